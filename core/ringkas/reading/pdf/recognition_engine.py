"""rapidocr, with the models that came in its package. Left to itself, it would download others."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ringkas.errors import ModelUnavailable
from ringkas.messages import Message

LONGEST_SIDE = 2000  # pixels

_CHECKSUMS = "default_models.yaml"
# With its own limit, it would enlarge a low picture many times before looking for lines.
_OPTIONS = {
    "Global.use_cls": False,
    "Global.log_level": "critical",
    "Det.limit_type": "max",
    "Det.limit_side_len": LONGEST_SIDE,
}


def can_recognise() -> bool:
    return find_spec("rapidocr") is not None


@cache
def engine() -> Any:
    from ringkas.models.runtime import onnx_runtime

    models = {f"{part}.model_path": str(_whole_model(part.lower())) for part in ("Det", "Rec")}
    onnx_runtime()  # before rapidocr starts it, with its telemetry on
    from rapidocr import RapidOCR

    return RapidOCR(params=_OPTIONS | models)


def package_folder() -> Path:
    package = find_spec("rapidocr")
    assert package and package.origin
    return Path(package.origin).parent


def _whole_model(part: str) -> Path:
    from hashlib import sha256

    folder = package_folder()
    for model in sorted(folder.glob(f"models/*_{part}_*.onnx"), reverse=True):
        try:
            if (
                sha256(model.read_bytes()).hexdigest().encode()
                in (folder / _CHECKSUMS).read_bytes()
            ):
                return model
        except OSError:
            break
    raise ModelUnavailable(
        Message("The model that reads scans is missing or damaged. Install Ringkas again.")
    )
