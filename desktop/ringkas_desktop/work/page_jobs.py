"""Jobs that draw a PDF. They have a worker of their own, so pages appear while the engine works."""

import math
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from ringkas.document import Box, Span
from ringkas.errors import UnreadableFile
from ringkas.messages import Message
from ringkas_desktop.work.protocol import Workbench

if TYPE_CHECKING:
    from pypdfium2 import PdfDocument

MOST_PIXELS = 10_000_000  # of one page; past this it is drawn smaller and stretched


class Picture(NamedTuple):
    width: int
    height: int
    stride: int
    pixels: bytes  # blue, green, red and a spare byte


@dataclass(frozen=True)
class _PdfJob:
    document: str  # its id
    password: str | None = field(repr=False)

    @contextmanager
    def _opened(self, bench: Workbench) -> Iterator["PdfDocument"]:
        """Opened for each job, so that the reader is free to move or replace the file."""
        from pypdfium2 import PdfDocument, PdfiumError

        document = bench.document(self.document)
        if document.source_changed():  # the highlights would land on other words
            raise UnreadableFile(
                Message(
                    "The file has been moved or changed, so its earlier text is shown instead. "
                    "Open it again to see its pages."
                )
            )
        try:
            with closing(PdfDocument(document.pdf, password=self.password)) as pdf:
                pdf.init_forms()  # or what was typed into a form is not drawn
                yield pdf
        except (OSError, PdfiumError) as error:
            raise UnreadableFile(
                Message("The pages of this file cannot be drawn, so its text is shown instead.")
            ) from error


@dataclass(frozen=True)
class MeasurePages(_PdfJob):
    def run(self, bench: Workbench) -> list[tuple[float, float]]:
        with self._opened(bench) as pdf:
            return [pdf.get_page_size(index) for index in range(len(pdf))]


@dataclass(frozen=True)
class DrawPage(_PdfJob):
    page: int
    width: int  # in device pixels

    def run(self, bench: Workbench) -> Picture:
        with self._opened(bench) as pdf:
            page = pdf[self.page - 1]
            width, height = page.get_size()
            scale = min(self.width / width, math.sqrt(MOST_PIXELS / (width * height)))
            # PDFium's size is rounded up, and one pixel too many would blur the whole page.
            bitmap = page.render(scale=scale * (1 - 1e-9), prefer_bgrx=True)
            return Picture(bitmap.width, bitmap.height, bitmap.stride, bytes(bitmap.buffer))


@dataclass(frozen=True)
class LocateSpans(_PdfJob):
    page: int
    spans: tuple[Span, ...]

    def run(self, bench: Workbench) -> list[list[Box]]:
        from ringkas.reading import boxes_of

        return boxes_of(bench.document(self.document), self.spans, self.page, self.password)
