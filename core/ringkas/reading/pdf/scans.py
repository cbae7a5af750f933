"""Text recognition for pages that are pictures. Its models come inside the rapidocr package."""

from functools import cache
from importlib.util import find_spec
from math import atan2, dist, sqrt
from statistics import fmean
from typing import Any, NamedTuple

import pypdfium2

from ringkas.reading.pdf.pages import Extracted, Piece, turn_of
from ringkas.reading.raw_blocks import is_unspaced

_LONGER_SIDE = 2000  # pixels
_LEAST_CONFIDENCE = 0.8


class _Found(NamedTuple):
    text: str
    confidence: float
    middle: tuple[float, float]
    length: float
    thickness: float
    slope: float

    @property
    def is_clear(self) -> bool:
        lying = self.thickness < 1.5 * self.length
        return lying and bool(self.text) and self.confidence >= _LEAST_CONFIDENCE


def can_recognise() -> bool:
    return find_spec("rapidocr") is not None


def recognise_page(page: pypdfium2.PdfPage, number: int) -> Extracted:
    """Read the page as it is shown, or else turned, since scanners are often fed sideways."""
    width, height = page.get_size()
    scale = _LONGER_SIDE / max(width, height)
    attempts = {0: _recognise(page, scale, 0)}
    tall = sum(line.thickness > line.length for line in attempts[0]) > len(attempts[0]) / 2
    for quarters in (1, 3) if tall else (2,):
        if max(map(_clear_share, attempts.values())) < 0.7:
            attempts[quarters] = _recognise(page, scale, quarters)
    quarters = max(attempts, key=lambda quarters: _clear_share(attempts[quarters]))
    lines = [line for line in attempts[quarters] if line.is_clear]
    if quarters % 2:
        width, height = height, width
    longest = sorted(lines, key=lambda line: -line.length)[: len(lines) // 2 + 1]
    skew = fmean([line.slope for line in longest] or [0])
    pieces = [_piece(line, skew, (width / 2, height / 2)) for line in lines]
    return Extracted(
        number, (0, 0, width, height), -quarters % 4, pieces, recognised=True, skew=skew
    )


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.use_cls": False, "Global.log_level": "critical"})


def _recognise(page: pypdfium2.PdfPage, scale: float, quarters: int) -> list[_Found]:
    bitmap = page.render(scale, rotation=90 * quarters)
    result = _engine()(bitmap.to_numpy(), text_score=0.0)
    if getattr(result, "txts", None) is None:
        return []
    found = []
    for corners, text, confidence in zip(result.boxes, result.txts, result.scores, strict=True):
        points = [(float(x) / scale, float(bitmap.height - y) / scale) for x, y in corners]
        (x0, y0), (x1, y1) = points[:2]
        middle = fmean(x for x, _ in points), fmean(y for _, y in points)
        sides = dist(points[0], points[1]), dist(points[0], points[3])
        found.append(_Found(text.strip(), confidence, middle, *sides, atan2(y1 - y0, x1 - x0)))
    return found


def _clear_share(lines: list[_Found]) -> float:
    total = sum(max(line.length, line.thickness) for line in lines)
    return sum(line.length for line in lines if line.is_clear) / total if total else 1.0


def _piece(line: _Found, skew: float, centre: tuple[float, float]) -> Piece:
    """The line as it would lie had the page been scanned straight."""
    x, y = line.middle
    x, y = x + skew * (y - centre[1]), y - skew * (x - centre[0])
    # A box's height varies with its letters' tails, and its length with their widths.
    ems = sum(1 if is_unspaced(letter) else 0.45 + 0.25 * letter.isupper() for letter in line.text)
    size = round(max(sqrt(0.8 * line.thickness * line.length / ems), 1), 1)
    reach = max(line.length / 2 - 0.3 * size, 1)  # less the margin that the detector adds
    box = (x - reach, y - size / 2, x + reach, y + size / 2)
    return " " + line.text, turn_of(1, line.slope), box, (x, y - 0.3 * size), size, 0
