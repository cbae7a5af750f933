"""A file as the readers get it: unlocked, and as bytes, text or a package when they ask."""

import io
import re
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ringkas.errors import RingkasError
from ringkas.progress import Progress
from ringkas.reading import limits, refusals
from ringkas.reading.old_formats import BEFORE_WORD_6, is_old_compound

if TYPE_CHECKING:
    from ringkas.reading.styled.packages import Package

ZIP, COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"

_HEAD_BYTES = 1024
_WIDEST_CHARACTER = 4  # bytes
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\ufffd]")
_SAMPLE = 20_000  # characters that tell text from other data
_MOST_CONTROLS = 0.05  # of the sample


class SourceFile:
    def __init__(
        self, path: Path, password: str | None, progress: Progress, held: bytes | None = None
    ) -> None:
        """`held` is the content of a file that is in memory alone. `path` then only names it."""
        self.path, self.password, self.progress, self.held = path, password, progress, held
        self.head = self.first(_HEAD_BYTES)
        if BEFORE_WORD_6.match(self.head):
            raise refusals.old_format(path)
        if self.head.startswith(COMPOUND):
            self.data = _unlocked(self.data, path, password)
            self.head = self.data[:_HEAD_BYTES]

    def first(self, count: int) -> bytes:
        if self.held is not None:
            return self.held[:count]
        with self.path.open("rb") as file:
            return file.read(count)

    @property
    def size(self) -> int:
        return self.path.stat().st_size if self.held is None else len(self.held)

    @cached_property
    def data(self) -> bytes:
        return self.path.read_bytes() if self.held is None else self.held

    @cached_property
    def package(self) -> "Package":
        from ringkas.reading.styled.packages import Package

        return Package(self.data, self.path)

    @cached_property
    def text(self) -> str:
        text = decoded(self.first(_WIDEST_CHARACTER * (limits.CHARACTERS + 2)))
        sample = text[:_SAMPLE]
        if len(_CONTROLS.findall(sample)) > _MOST_CONTROLS * len(sample):
            raise refusals.unsupported(self.path)
        limits.check_characters(len(text), self.path)
        return text


def decoded(data: bytes) -> str:
    import chardet

    encoding = chardet.detect(data, max_bytes=len(data) or 1, prefer_superset=True)["encoding"]
    return data.decode(encoding or "utf-8", "replace")


def _unlocked(data: bytes, path: Path, password: str | None) -> bytes:
    """A locked Word file of any age is a compound file, as is an open one of the old kind."""
    import msoffcrypto
    from msoffcrypto.exceptions import DecryptionError, FileFormatError, InvalidKeyError

    unlocked = io.BytesIO()
    try:
        if is_old_compound(data):
            raise refusals.old_format(path)
        file = msoffcrypto.OfficeFile(io.BytesIO(data))
        if not file.is_encrypted():
            return data
        if not password:
            raise refusals.locked(path, password)
        file.load_key(password=password)
        file.decrypt(unlocked)
    except RingkasError:
        raise
    except InvalidKeyError:
        raise refusals.locked(path, password) from None
    except DecryptionError:
        raise refusals.restricted(path) from None
    except FileFormatError:  # of no kind that has a password, such as Outlook's mail
        return data
    except Exception:  # a damaged container makes it raise errors of every kind
        raise refusals.damaged(path) from None
    return unlocked.getvalue()
