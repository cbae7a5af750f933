"""The formats that are read. A file's content chooses among them, and never its name."""

import re
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from ringkas.reading import refusals
from ringkas.reading.plain import read_plain
from ringkas.reading.raw_blocks import RawDocument
from ringkas.reading.source_file import COMPOUND, ZIP, SourceFile

Reader = Callable[[SourceFile], RawDocument | None]


class Format(NamedTuple):
    suffixes: tuple[str, ...]  # that the window offers
    opening: bytes  # a pattern that the file's first bytes match
    read: Reader  # gives None if, on a closer look, the file is of another format


def reader_in(module: str) -> Reader:
    """The function `read` of a module, which is imported on first use."""

    def read(source: SourceFile) -> RawDocument | None:
        reader: Reader = import_module(module, __package__).read
        return reader(source)

    return read


def _read_pdf(source: SourceFile) -> RawDocument:
    from ringkas.reading.pdf.reader import read_pdf

    return read_pdf(source.path, source.password, source.progress, source.held)


_PDF = rb"(?s:.*[\n\r\0]|\xef\xbb\xbf)?\s*%PDF-\d"
_TAG = rb"[\s\0\xef\xbb\xbf\xfe\xff]*(?:<|$)"  # in UTF-8 or UTF-16
MAIL_FIELDS = rb"(?:\xef\xbb\xbf)?\s*(?:From .*\n)?[\w-]{1,60}:.*(?:\n[ \t].*)*(?:\n[\w-]{1,60}:|$)"
_JPEG_PNG_TIFF = rb"\xff\xd8\xff|\x89PNG\r\n|II[*+]\0|MM\0[*+]"
_HEIC = rb"(?s:....ftyp(?:he[iv][cmsx]|m[is]f1))"

PICTURES = Format(
    (".jpg", ".jpeg", ".png", ".heic", ".heif", ".tif", ".tiff"),
    _JPEG_PNG_TIFF + b"|" + _HEIC,
    reader_in(".photos.reader"),
)

# The first that takes a file reads it.
FORMATS = [
    Format((".docx",), ZIP, reader_in(".word.docx")),
    Format((".odt",), ZIP, reader_in(".opendocument.odt")),
    Format((".epub",), ZIP, reader_in(".web.epub")),
    Format((".doc",), COMPOUND, reader_in(".word.doc")),
    Format((".pptx", ".ppsx"), ZIP, reader_in(".slides.pptx")),
    Format((".odp",), ZIP, reader_in(".slides.odp")),
    Format((".ppt", ".pps"), COMPOUND, reader_in(".slides.ppt")),
    Format((".msg",), COMPOUND, reader_in(".mail.msg")),
    Format((".rtf",), rb"\s*\{\\rtf", reader_in(".word.rtf")),
    PICTURES,
    Format((".eml",), MAIL_FIELDS, reader_in(".mail.eml")),
    Format((".pdf",), _PDF, _read_pdf),
    Format((".html", ".htm"), _TAG, reader_in(".web.page")),
    Format((".md", ".txt", ".srt", ".vtt"), b"", lambda source: read_plain(source.text)),
]


def suffixes() -> tuple[str, ...]:
    """Of the files to offer in an open dialog, or to take from a dropped folder."""
    return tuple(suffix for format_ in FORMATS for suffix in format_.suffixes)


def is_picture(source: SourceFile) -> bool:
    return bool(re.match(PICTURES.opening, source.head))


def read_file(source: SourceFile) -> RawDocument:
    for _, opening, read in FORMATS:
        if re.match(opening, source.head) and (found := read(source)):
            return found
    raise refusals.unsupported(source.path)


def read_pictures(sources: list[SourceFile]) -> RawDocument:
    """As the pages of one document."""
    from ringkas.reading.photos.reader import read

    for source in sources:
        if not is_picture(source):
            raise refusals.not_a_picture(source.path)
    return read(*sources)
