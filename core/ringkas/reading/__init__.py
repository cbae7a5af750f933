"""From a file or a string to a `Document`."""

import os
from pathlib import Path

from ringkas.document import Document
from ringkas.progress import Progress, unreported
from ringkas.reading.assembling import assemble
from ringkas.reading.plain import read_plain

SUFFIXES = (".pdf", ".docx", ".doc", ".odt", ".rtf", ".epub", ".html", ".htm", ".md", ".txt")


def parse(text: str, title: str | None = None, language: str | None = None) -> Document:
    """Read plain text or Markdown."""
    reading = read_plain(text)
    reading.title = title or reading.title
    return assemble(reading, language)


def read(
    path: str | os.PathLike[str], password: str | None = None, *, progress: Progress = unreported
) -> Document:
    path = Path(path)
    if path.suffix == ".pdf":
        import pypdfium2

        text = "\n".join(p.get_textpage().get_text_range() for p in pypdfium2.PdfDocument(path))
    else:
        text = path.read_text("utf-8", "replace")
    return assemble(read_plain(text), source=path)
