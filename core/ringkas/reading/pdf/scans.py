"""Text recognition, for pages that are pictures and for pictures of text on other pages."""

from math import atan2, dist, sqrt
from statistics import fmean
from typing import NamedTuple

import pypdfium2

from ringkas.reading.pdf.geometry import (
    UPRIGHT,
    Rectangle,
    grown,
    middle_of,
    moved,
    turned,
)
from ringkas.reading.pdf.pages import PICTURED, SLANTED, Extracted, Piece, main_turn, turn_of
from ringkas.reading.pdf.painting import Painting
from ringkas.reading.pdf.pictures import whole_page
from ringkas.reading.pdf.recognition_engine import LONGEST_SIDE, engine
from ringkas.reading.pdf.snapshots import Snapshot, left_out
from ringkas.reading.raw_blocks import takes_no_space

_BORDER = 6  # points round a picture: a line at the very edge is not found
_CLEAR, _SURE = 0.8, 0.93  # confidences
_SPARSEST = 2.5  # times the length that its letters need: then those of another alphabet are lost
_UPRIGHT_SHARE, _READ_SHARE = 0.7, 0.85  # of the lines' length, that is clear
_LYING = 1.5  # the most thickness for its length
_SHORTEST_LINE = 8  # times its thickness: shorter ones may be a signature, a seal or a logo
# A box's height varies with its letters' tails, and its length with their widths. In ems:
_LETTER, _CAPITAL = 0.45, 0.7
_TYPE_IN_BOX = 0.8
_MARGIN, _BELOW_MIDDLE = 0.3, 0.3


class _Recognised(NamedTuple):
    text: str
    confidence: float
    middle: tuple[float, float]
    length: float
    thickness: float
    slope: float

    @property
    def ems(self) -> float:
        return sum(
            1 if takes_no_space(c) else _CAPITAL if c.isupper() else _LETTER for c in self.text
        )

    def is_read(self, confidence: float) -> bool:
        lying = self.thickness < _LYING * self.length
        whole = self.length < _SPARSEST * self.thickness * self.ems
        return lying and whole and self.confidence >= confidence


def recognise_page(page: pypdfium2.PdfPage, number: int) -> Extracted:
    """Read the page as it is shown, or else turned, since scanners are often fed sideways."""
    shown = page.get_rotation() // 90

    def turned_by(quarters: int) -> list[_Recognised]:
        page.set_rotation((shown + quarters) % 4 * 90)
        return _recognise(page, whole_page(page))

    attempts = {0: turned_by(0)}
    tall = sum(line.thickness > line.length for line in attempts[0]) > len(attempts[0]) / 2
    for quarters in (1, 3) if tall else (2,):
        if max(_share_read(lines, _CLEAR) for lines in attempts.values()) < _UPRIGHT_SHARE:
            attempts[quarters] = turned_by(quarters)
    quarters = max(attempts, key=lambda quarters: _share_read(attempts[quarters], _SURE))
    lines, missed = _readable(attempts[quarters])
    longest = sorted(lines, key=lambda line: -line.length)[: len(lines) // 2 + 1]
    skew = fmean([line.slope for line in longest] or [0])
    crop, turn = page.get_bbox(), (shown + quarters) % 4
    centre = middle_of(turned(crop, turn))
    pieces = [_piece(_straightened(line, skew, centre), turn, 0) for line in lines]
    return Extracted(number, crop, shown, pieces, recognised=True, missed=missed, skew=skew)


def recognise_pictures(page: pypdfium2.PdfPage, printed: Extracted) -> Extracted:
    """The page with the text of its pictures as well."""
    turn = main_turn(printed.pieces)
    page.set_rotation(90 * turn)
    pieces, missed = list(printed.pieces), False
    with left_out(Painting(page, turn).order):
        for picture in printed.pictures:
            lines, unread = _readable(_recognise(page, grown(picture, _BORDER, _BORDER)))
            pieces += [_piece(line, turn, PICTURED) for line in lines]
            missed = missed or unread
    return printed._replace(pieces=pieces, missed=missed)


def _recognise(page: pypdfium2.PdfPage, area: Rectangle) -> list[_Recognised]:
    snapshot = Snapshot(page, area, LONGEST_SIDE / max(page.get_size()))
    result = engine()(snapshot.bitmap.to_numpy(), text_score=0.0)
    if getattr(result, "txts", None) is None:
        return []
    found, left, top, scale = [], snapshot.left, snapshot.top, snapshot.scale
    for corners, text, confidence in zip(result.boxes, result.txts, result.scores, strict=True):
        points = [(left + float(x) / scale, top - float(y) / scale) for x, y in corners]
        (x0, y0), (x1, y1) = points[:2]
        middle = fmean(x for x, _ in points), fmean(y for _, y in points)
        sides = dist(points[0], points[1]), dist(points[0], points[3])
        found.append(_Recognised(text.strip(), confidence, middle, *sides, atan2(y1 - y0, x1 - x0)))
    return found


def _share_read(lines: list[_Recognised], confidence: float) -> float:
    total = sum(max(line.length, line.thickness) for line in lines)
    return sum(line.length for line in lines if line.is_read(confidence)) / total if total else 1.0


def _readable(lines: list[_Recognised]) -> tuple[list[_Recognised], bool]:
    """The lines that can be trusted, and whether lines of text are left unread."""
    long = [line for line in lines if line.length > _SHORTEST_LINE * line.thickness]
    # In an alphabet that the model lacks, it is fairly confident of letters that look alike.
    least = _CLEAR if _share_read(long, _SURE) > 1 / 2 else _SURE
    share = _share_read(long, least)
    return [line for line in lines if share and line.is_read(least)], share < _READ_SHARE


def _straightened(line: _Recognised, skew: float, centre: tuple[float, float]) -> _Recognised:
    """As it would lie had the page been scanned straight."""
    x, y = line.middle
    return line._replace(middle=(x + skew * (y - centre[1]), y - skew * (x - centre[0])))


def _piece(line: _Recognised, turn: int, face: int) -> Piece:
    size = round(max(sqrt(_TYPE_IN_BOX * line.thickness * line.length / line.ems), 1), 1)
    reach = max(line.length / 2 - _MARGIN * size, 1)  # less the margin that the detector adds
    x, y = line.middle
    box = turned((x - reach, y - size / 2, x + reach, y + size / 2), -turn)
    origin = moved(x, y - _BELOW_MIDDLE * size, UPRIGHT[-turn])
    return " " + line.text, SLANTED if turn_of(1, line.slope) else turn, box, origin, size, face
