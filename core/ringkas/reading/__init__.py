"""From a file or a string to a `Document`.

`formats` chooses a reader, which gives raw blocks; `assembling` decides what each is, makes one
text of them and finds its sentences.
"""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from ringkas.document import Attachment, Box, Document, stamp_of
from ringkas.progress import Progress, Stage, unreported
from ringkas.reading import limits, refusals
from ringkas.reading.assembling import assemble
from ringkas.reading.attachments import read_attachment, with_attachments
from ringkas.reading.formats import MAIL_FIELDS, is_picture, read_file, read_pictures, suffixes
from ringkas.reading.name_order import in_name_order
from ringkas.reading.plain import read_plain
from ringkas.reading.raw_blocks import RawDocument
from ringkas.reading.source_file import SourceFile

__all__ = ["boxes_of", "parse", "parse_picture", "read", "shows_print", "suffixes"]

Named = str | os.PathLike[str]

_PASTED = Path("clipboard.png")  # as refusals name it
_OPENING = 1024  # characters


def parse(text: str, title: str | None = None, language: str | None = None) -> Document:
    """Read plain text or Markdown. It may be an e-mail, even with its encoding still on."""
    limits.check_characters(len(text), None)
    reading = _pasted_source(text) or read_plain(text)
    reading.title = title or reading.title
    return assemble(reading, language)


def _pasted_source(text: str) -> RawDocument | None:
    """Of an e-mail, as "Show original" gives it."""
    if not re.match(MAIL_FIELDS, text[:_OPENING].encode(errors="replace")):
        return None
    from ringkas.reading.mail import eml

    return eml.read_pasted(text)


def read(
    path: Named | Sequence[Named] | Attachment,
    password: str | None = None,
    *,
    progress: Progress = unreported,
) -> Document:
    """Read a file of any supported format. Its content decides which, not its name.

    Several pictures are read as the pages of one document, in the order of their names.
    One of an e-mail's `attachments` is read as a file is.
    """
    attachment = path if isinstance(path, Attachment) else None
    path = path.file if isinstance(path, Attachment) else path
    given = [path] if isinstance(path, str | os.PathLike) else path
    paths = in_name_order({Path(each).absolute() for each in given})
    if not paths:
        raise refusals.nothing_named()
    progress(Stage.READING, 0, 1)
    with _as_refusals(first := paths[0]):
        stamp = stamp_of(first)
        sources = [_source_at(each, password, progress) for each in paths]
        if attachment:
            reading = read_attachment(attachment, *sources)
        else:
            reading = read_file(*sources) if len(sources) == 1 else read_pictures(sources)
        reading, offered = with_attachments(reading, attachment or first, sources[0])
    document = _with_text(reading, first / attachment.name if attachment else first)
    document = replace(document, source=first, stamp=stamp, further=tuple(paths[1:]))
    return replace(document, attachment=attachment, attachments=offered)


def parse_picture(data: bytes, *, progress: Progress = unreported) -> Document:
    """Read the content of a picture file, such as the clipboard holds."""
    limits.check_file(len(data), _PASTED)
    return _with_text(read_pictures([SourceFile(_PASTED, None, progress, data)]), _PASTED)


def shows_print(picture: Path) -> bool:
    """Is it worth reading? A glance tells a letter from a holiday photo or a logo."""
    from ringkas.reading.photos import reader

    with _as_refusals(picture):
        source = _source_at(picture, None, unreported)
        return not is_picture(source) or reader.shows_print(source)


def _with_text(reading: RawDocument, path: Path) -> Document:
    document = assemble(reading)
    if not any(sentence.body for sentence in document.sentences):
        raise refusals.empty(path)
    return document


def _source_at(path: Path, password: str | None, progress: Progress) -> SourceFile:
    with _as_refusals(path):
        size, _ = stamp_of(path)
        if not path.is_file():
            raise refusals.folder(path)
        limits.check_file(size, path)
        return SourceFile(path, password, progress)


@contextmanager
def _as_refusals(path: Path) -> Iterator[None]:
    try:
        yield
    except (FileNotFoundError, NotADirectoryError):
        raise refusals.missing(path) from None
    except OSError as error:
        raise refusals.inaccessible(path) from error


def boxes_of(
    document: Document, spans: Sequence[tuple[int, int]], page: int, password: str | None = None
) -> list[list[Box]]:
    """For each span of `document.text`, its boxes on that page, one for each line."""
    from ringkas.reading.pdf.boxes import find_boxes

    return find_boxes(document, spans, page, password)
