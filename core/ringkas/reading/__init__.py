"""From a file or a string to a `Document`.

`formats` chooses a reader, which gives raw blocks; `assembling` decides what each is, makes one
text of them and finds its sentences.
"""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ringkas.document import Box, Document, stamp_of
from ringkas.progress import Progress, Stage, unreported
from ringkas.reading import limits, refusals
from ringkas.reading.assembling import assemble
from ringkas.reading.formats import read_file, suffixes
from ringkas.reading.plain import read_plain
from ringkas.reading.source_file import SourceFile

__all__ = ["boxes_of", "parse", "read", "suffixes"]


def parse(text: str, title: str | None = None, language: str | None = None) -> Document:
    """Read plain text or Markdown."""
    limits.check_characters(len(text), None)
    reading = read_plain(text)
    reading.title = title or reading.title
    return assemble(reading, language)


def read(
    path: str | os.PathLike[str], password: str | None = None, *, progress: Progress = unreported
) -> Document:
    """Read a file of any supported format. Its content decides which, not its name."""
    path = Path(path).absolute()
    progress(Stage.READING, 0, 1)
    try:
        size, _ = stamp = stamp_of(path)
        if not path.is_file():
            raise refusals.folder(path)
        limits.check_file(size, path)
        reading = read_file(SourceFile(path, password, progress))
    except (FileNotFoundError, NotADirectoryError):
        raise refusals.missing(path) from None
    except OSError as error:
        raise refusals.inaccessible(path) from error
    document = replace(assemble(reading), source=path, stamp=stamp)
    if not any(sentence.body for sentence in document.sentences):
        raise refusals.empty(path)
    return document


def boxes_of(
    document: Document, spans: Sequence[tuple[int, int]], page: int, password: str | None = None
) -> list[list[Box]]:
    """For each span of `document.text`, its boxes on that page of a PDF, one for each line."""
    from ringkas.reading.pdf.boxes import find_boxes

    return find_boxes(document, spans, page, password)
