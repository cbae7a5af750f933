"""Text recognition for pages that are pictures. Its models come inside the rapidocr package."""

from functools import cache
from importlib.util import find_spec
from math import dist, sqrt
from typing import Any

import pypdfium2

from ringkas.reading.drafts import is_unspaced
from ringkas.reading.pdf.pages import Extracted, Piece, turn_of

_LONGER_SIDE = 2000  # pixels
_LEAST_CONFIDENCE = 0.8


def can_recognise() -> bool:
    return find_spec("rapidocr") is not None


def recognise_page(page: pypdfium2.PdfPage, number: int) -> Extracted:
    """Read the page as it is shown, or else turned, since scanners are often fed sideways."""
    width, height = page.get_size()
    scale = _LONGER_SIDE / max(width, height)
    best: tuple[float, int, list[Piece]] = (-1, 0, [])
    for quarters in (0, 1, 3, 2):
        bitmap = page.render(scale, rotation=90 * quarters)
        pieces, clear = _recognise(bitmap.to_numpy(), scale)
        best = max(best, (clear, quarters, pieces), key=lambda attempt: attempt[0])
        if clear > 0.7:
            break
    _, quarters, pieces = best
    crop = (0, 0, height, width) if quarters % 2 else (0, 0, width, height)
    return Extracted(number, crop, -quarters % 4, pieces, recognised=True)


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.use_cls": False, "Global.log_level": "critical"})


def _recognise(image: Any, scale: float) -> tuple[list[Piece], float]:
    """The lines that were read with confidence, and their share of all that was found."""
    result = _engine()(image, text_score=0.0)
    if getattr(result, "txts", None) is None:
        return [], 1.0
    pieces: list[Piece] = []
    found = clear = 0.0
    for corners, text, confidence in zip(result.boxes, result.txts, result.scores, strict=True):
        points = [(float(x) / scale, float(len(image) - y) / scale) for x, y in corners]
        length, thickness = dist(points[0], points[1]), dist(points[0], points[3])
        found += max(length, thickness)
        if confidence < _LEAST_CONFIDENCE or not text.strip() or thickness > 1.5 * length:
            continue
        clear += length
        xs, ys = [x for x, _ in points], [y for _, y in points]
        turn = turn_of(points[1][0] - points[0][0], points[1][1] - points[0][1])
        baseline = (min(xs), sum(ys) / 4 - 0.25 * thickness)
        box = (min(xs), min(ys), max(xs), max(ys))
        # A box's height varies with its letters' tails, and its length with their widths.
        ems = sum(1 if is_unspaced(character) else 0.47 for character in text)
        size = sqrt(0.8 * thickness * length / ems)
        pieces.append((text, turn, box, baseline, round(max(size, 1), 1), 0))
    return pieces, clear / found if found else 1.0
