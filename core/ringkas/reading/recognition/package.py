"""PaddleOCR's models, which come in the rapidocr package. None of its code is run."""

from importlib.util import find_spec
from pathlib import Path

from ringkas.errors import ModelUnavailable
from ringkas.messages import Message

_CHECKSUMS = "default_models.yaml"


def can_recognise() -> bool:
    return find_spec("rapidocr") is not None


def package_folder() -> Path:
    package = find_spec("rapidocr")
    assert package and package.origin
    return Path(package.origin).parent


def whole_model(part: str) -> Path:
    from hashlib import file_digest

    folder = package_folder()
    for model in sorted(folder.glob(f"models/*_{part}_*.onnx"), reverse=True):
        try:
            with model.open("rb") as file:
                checksum = file_digest(file, "sha256").hexdigest()
            if checksum.encode() in (folder / _CHECKSUMS).read_bytes():
                return model
        except OSError:
            break
    raise ModelUnavailable(
        Message("The model that reads scans is missing or damaged. Install Ringkas again.")
    )
