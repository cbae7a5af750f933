"""A trained model's folder, and its two ONNX graphs running on one provider."""

import json
import zlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from ringkas.errors import ModelUnavailable
from ringkas.messages import Message
from ringkas.rewriting.arrays import Array, padded
from ringkas.rewriting.providers import CPU, open_session
from ringkas.rewriting.vocabulary import PieceVocabulary, Vocabulary, WordVocabulary, encode
from ringkas_resources import FOLDER

SHIPPED = {name: FOLDER / "models" / name for name in ("t5", "bilstm")}
DEFAULT = SHIPPED["t5"]
MANIFEST = "model.json"
FORMAT = 1


class GpuFailed(Exception):
    """The work has to be done again on the CPU."""


def graph_name(part: str, integer: bool) -> str:
    """The CPU multiplies the int8 weights as they are; a GPU turns them to floats first."""
    return f"{part}.{'int8' if integer else 'float'}.onnx"


def checksum(path: Path) -> int:
    total = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            total = zlib.crc32(block, total)
    return total


class Network:
    def __init__(self, folder: Path, provider: str = CPU) -> None:
        self.provider = provider
        try:
            manifest = json.loads((folder / MANIFEST).read_bytes())
            sums = manifest["checksums"]
            if manifest["format"] != FORMAT or any(checksum(folder / n) != sums[n] for n in sums):
                raise ValueError("the files are not those that were exported")
            self.in_order: bool = manifest["backbone"] == "t5"
            self.vocabulary: Vocabulary = (
                PieceVocabulary.load(folder) if self.in_order else WordVocabulary.load(folder)
            )
        except (OSError, ValueError, LookupError, TypeError) as error:
            raise _unavailable(folder) from error
        try:
            self._encoder = open_session(folder / graph_name("encoder", provider == CPU), provider)
            self._decoder = open_session(folder / graph_name("decoder", provider == CPU), provider)
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            raise _unavailable(folder) if provider == CPU else GpuFailed() from error

    def encode(self, sources: Sequence[Sequence[str]]) -> dict[str, Array]:
        """The encoder's outputs for a batch of sources, with `starts` for the decoder."""
        pieces, starts = zip(*(encode(self.vocabulary, forms) for forms in sources), strict=True)
        inputs = {"pieces": padded(pieces), "starts": padded(starts, -1)}
        return self._run(self._encoder, inputs) | {"starts": inputs["starts"]}

    def decode(self, inputs: dict[str, Array]) -> dict[str, Array]:
        return self._run(self._decoder, inputs)

    def _run(self, session: Any, inputs: dict[str, Array]) -> dict[str, Array]:
        try:
            outputs = session.run(None, {i.name: inputs[i.name] for i in session.get_inputs()})
        except Exception as error:
            if self.provider == CPU:
                raise
            raise GpuFailed from error
        return {o.name: value for o, value in zip(session.get_outputs(), outputs, strict=True)}


def load_network(folder: Path, provider: str = CPU) -> Network:
    """Loaded once, and again when `train` has written the folder anew."""
    try:
        return _load(folder, provider, (folder / MANIFEST).stat().st_mtime_ns)
    except OSError as error:
        raise _unavailable(folder) from error


@lru_cache(maxsize=4)
def _load(folder: Path, provider: str, written: int) -> Network:
    return Network(folder, provider)


def _unavailable(folder: Path) -> ModelUnavailable:
    if folder in SHIPPED.values():
        return ModelUnavailable(
            Message(
                "The model that shortens sentences is missing or damaged. "
                "Use key sentences, or install Ringkas again."
            )
        )
    return ModelUnavailable(
        Message(
            "The model in {name} is missing or damaged. "
            "Choose a folder that ringkas-cli train wrote, or use key sentences.",
            name=str(folder),
        )
    )
