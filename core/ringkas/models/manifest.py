"""A model's folder, and the `model.json` that vouches for its files and names its inputs."""

import json
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from ringkas.errors import ModelUnavailable
from ringkas.messages import Message
from ringkas_resources import FOLDER

SHIPPED_MODELS = FOLDER / "models"
MANIFEST = "model.json"
FORMAT = 1

_MOST_LOADED = 8
_CHUNK_BYTES = 1 << 20

Loaded = TypeVar("Loaded")


class Manifest(NamedTuple):
    folder: Path
    backbone: str  # the kind of network
    # For each graph or table, the names of its inputs in order. Folders of 1.0 have none here.
    inputs: Mapping[str, Sequence[str]]


def write_manifest(
    folder: Path, backbone: str, inputs: Mapping[str, Sequence[str]], files: Iterable[Path]
) -> None:
    checksums = {path.name: _checksum(path) for path in files}
    fields = {"format": FORMAT, "backbone": backbone, "inputs": inputs, "checksums": checksums}
    (folder / MANIFEST).write_text(json.dumps(fields, indent=1) + "\n", "utf-8")


def load_model(folder: Path, build: Callable[..., Loaded], *arguments: str) -> Loaded:
    """`build(manifest, *arguments)` on a folder whose files are whole, or else `ModelUnavailable`.

    A model is loaded once, and again when `train` has written its folder anew.
    """
    try:
        return cast(Loaded, _load(folder, (folder / MANIFEST).stat().st_mtime_ns, build, arguments))
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise unavailable(folder) from error


@lru_cache(maxsize=_MOST_LOADED)
def _load(folder: Path, written: int, build: Callable[..., Any], arguments: tuple[str]) -> Any:
    fields = json.loads((folder / MANIFEST).read_bytes())
    sums = fields["checksums"]
    if fields["format"] != FORMAT or any(_checksum(folder / name) != sums[name] for name in sums):
        raise unavailable(folder)
    return build(Manifest(folder, fields["backbone"], fields.get("inputs", {})), *arguments)


def _checksum(path: Path) -> int:
    total = 0
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK_BYTES):
            total = zlib.crc32(chunk, total)
    return total


def unavailable(folder: Path) -> ModelUnavailable:
    if folder.parent == SHIPPED_MODELS:
        return ModelUnavailable(
            Message(
                "Ringkas's model “{name}” is missing or damaged. Install Ringkas again.",
                name=folder.name,
            )
        )
    return ModelUnavailable(
        Message(
            "The model in {name} is missing or damaged. "
            "Choose a folder that ringkas-cli train wrote, or use key sentences.",
            name=str(folder),
        )
    )
