"""Positioned text from pdfminer.six, for a file or page that PDFium cannot open or decode."""

import logging
from collections.abc import Iterable, Iterator
from math import hypot
from typing import Any, BinaryIO

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTComponent, LTFigure
from pdfminer.pdffont import PDFFont
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.utils import Matrix, translate_matrix

from ringkas.reading.pdf.pages import Extracted, Piece, face_of, turn_of, upright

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
            character
            for character in _characters(collector.get_result())
            if crop[0] <= character.x0 <= crop[2] and crop[1] <= character.y0 <= crop[3]
        )
        pieces = [piece for piece in _pieces(shown) if piece[0].strip()]
        return Extracted(number, crop, rotation, pieces)


def _characters(items: Iterable[LTComponent]) -> Iterator[LTChar]:
    for item in items:
        if isinstance(item, LTChar):
            yield item
        elif isinstance(item, LTFigure):
            yield from _characters(item)


def _pieces(characters: Iterable[LTChar]) -> Iterator[Piece]:
    """Run together the characters that follow one another on a baseline."""
    piece: Piece | None = None
    reach = level = 0.0
    for character in characters:
        a, b, _, _, x, y = character.matrix
        turn, text, box = turn_of(a, b), character.get_text(), character.bbox
        size = max(round(character.width if turn % 2 else character.height, 1), 1)
        along, baseline = upright(x, y, turn, (0, 0, 0, 0))
        face, gap = face_of(character.fontname), (along - reach) / size
        if piece and turn == piece[1] and abs(baseline - level) < 0.15 * size and -0.5 < gap < 0.8:
            old = piece[2]
            box = min(old[0], box[0]), min(old[1], box[1]), max(old[2], box[2]), max(old[3], box[3])
            text = piece[0] + " " * (gap > 0.15) + text
            piece = text, turn, box, piece[3], max(size, piece[4]), face & piece[5]
        else:
            if piece:
                yield piece
            piece, level = (text, turn, box, (x, y), size, face), baseline
        reach = along + character.adv * hypot(a, b)
    if piece:
        yield piece
