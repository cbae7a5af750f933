"""Choose a file's reader by its content. Each reader is imported on first use."""

import io
import re
from pathlib import Path

from ringkas.errors import RingkasError
from ringkas.progress import Progress
from ringkas.reading import limits, refusals
from ringkas.reading.isolation import isolated
from ringkas.reading.plain import read_plain
from ringkas.reading.raw_blocks import RawDocument

_PDF = re.compile(rb"(?:^|[\n\r\0]|\xef\xbb\xbf)\s*%PDF-\d")
_ZIP, _COMPOUND, _RTF = b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", b"{\\rtf"
_HTML = re.compile(
    r"\s*+(?:<\?xml[^>]*+>\s*+)?(?:<!--.*?-->\s*+){0,5}<(?:!doctype html|html|head|body|meta)\b",
    re.IGNORECASE | re.DOTALL,
)
_HTML_FRAGMENT = re.compile(r"\s*<(?:div|p|h1|article|section|title|main)[ >].*</", re.I | re.S)
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\ufffd]")
_WIDEST_CHARACTER = 4  # bytes


def read_file(path: Path, password: str | None, progress: Progress) -> RawDocument:
    with path.open("rb") as file:
        head = file.read(1024)
    if head.startswith(_ZIP):
        return _read_package(path, path.read_bytes())
    if head.startswith(_COMPOUND):
        data = _unlocked(path, password)
        return _read_package(path, data) if data.startswith(_ZIP) else _read_office(path, data)
    if head.lstrip().startswith(_RTF):
        return _read_office(path, path.read_bytes().lstrip())
    if _PDF.search(head):
        from ringkas.reading.pdf.reader import read_pdf

        return read_pdf(path, password, progress)
    return _read_text(path)


def _read_text(path: Path) -> RawDocument:
    import chardet

    with path.open("rb") as file:
        data = file.read(_WIDEST_CHARACTER * limits.CHARACTERS + 8)
    encoding = chardet.detect(data, max_bytes=len(data) or 1, prefer_superset=True)["encoding"]
    text = data.decode(encoding or "utf-8", "replace")
    if len(_CONTROLS.findall(opening := text[:20_000])) > len(opening) / 20:
        raise refusals.unsupported(path)
    limits.check_characters(len(text), path)
    if _HTML.match(opening) or (_HTML_FRAGMENT.match(opening) and text.rstrip().endswith(">")):
        from ringkas.reading.web import read_web_page

        return read_web_page(text, path)
    return read_plain(text)


def _read_package(path: Path, data: bytes) -> RawDocument:
    import lzma
    import zipfile
    import zlib

    from lxml import etree

    from ringkas.reading.word import main_part, read_word

    faults = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, etree.LxmlError, EOFError)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as package:
            # zipfile never unpacks more than a part declares.
            limits.check_part(max((part.file_size for part in package.filelist), default=0), path)
            if part := main_part(package):
                return read_word(package, part, path)
    except (*faults, OSError, RuntimeError, ValueError):
        raise refusals.damaged(path) from None
    return _read_office(path, data)


def _read_office(path: Path, data: bytes) -> RawDocument:
    from ringkas.reading.office import read_office

    (reading,) = isolated(read_office, path, data)
    return reading


def _unlocked(path: Path, password: str | None) -> bytes:
    """A locked Word file of any age is a compound file, as is an open one of the old kind."""
    import msoffcrypto
    from msoffcrypto.exceptions import DecryptionError, FileFormatError, InvalidKeyError

    data, unlocked = path.read_bytes(), io.BytesIO()
    try:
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
    except FileFormatError:
        raise refusals.unsupported(path) from None
    except Exception:  # a damaged container makes it raise errors of every kind
        raise refusals.damaged(path) from None
    return unlocked.getvalue()
