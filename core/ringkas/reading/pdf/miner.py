"""Positioned text from pdfminer.six, for a file or page that PDFium cannot open or decode."""

import logging
from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTComponent, LTFigure
from pdfminer.pdffont import PDFFont
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.utils import Matrix, translate_matrix

from ringkas.reading.pdf.miner_unseen import as_shown
from ringkas.reading.pdf.pages import Extracted, Piece, face_of, run_together, turn_of
from ringkas.reading.symbol_fonts import without_private_codes

logging.getLogger("pdfminer").setLevel(logging.CRITICAL)  # its warnings quote the document


class _Collector(PDFPageAggregator):
    def render_char(
        self,
        matrix: Matrix,
        font: PDFFont,
        fontsize: float,
        scaling: float,
        rise: float,
        *rest: Any,
    ) -> float:
        """Put a raised character's rise into its matrix, where its baseline is looked for."""
        raised = translate_matrix(matrix, (0, rise))
        return super().render_char(raised, font, fontsize, scaling, 0, *rest)

    def handle_undefined_char(self, font: PDFFont, cid: int) -> str:
        return "\ufffd"


class Miner:
    def __init__(self, file: BinaryIO, password: str | None) -> None:
        self._pages = list(PDFPage.get_pages(file, password=password or ""))
        self._resources = PDFResourceManager()

    def __len__(self) -> int:
        return len(self._pages)

    def extract_page(self, number: int) -> Extracted:
        page = self._pages[number - 1]
        rotation, page.rotate = page.rotate // 90, 0
        collector = _Collector(self._resources)
        PDFPageInterpreter(self._resources, collector).process_page(page)
        (x, y, _, _), (left, bottom, right, top) = page.mediabox, page.cropbox
        crop = (left - x, bottom - y, right - x, top - y)
        shown = (
            _piece(character, text)
            for character, text in as_shown(list(_painted(collector.get_result())))
            if crop[0] <= character.x0 <= crop[2] and crop[1] <= character.y0 <= crop[3]
        )
        pieces = [piece for piece in run_together(shown) if piece[0].strip()]
        return Extracted(number, crop, rotation, pieces)


def _painted(items: Iterable[LTComponent]) -> Iterator[LTComponent]:
    for item in items:
        yield from _painted(item) if isinstance(item, LTFigure) else [item]


def _piece(character: LTChar, text: str) -> Piece:
    a, b, _, _, x, y = character.matrix
    turn, font = turn_of(a, b), character.fontname
    size = max(round(character.width if turn % 2 else character.height, 1), 1)
    text = without_private_codes(text, font)
    return text, turn, character.bbox, (x, y), size, face_of(font)
