"""Text recognition, for pages that are pictures and for pictures of text on other pages."""

from math import sqrt
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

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
from ringkas.reading.pdf.snapshots import Snapshot, left_out
from ringkas.reading.raw_blocks import takes_no_space

if TYPE_CHECKING:
    from ringkas.reading.recognition.lines import Sheet

_LONGEST_SIDE = 2200  # pixels
_BORDER = 6  # points round a picture: a line at the very edge is not found
_CLEAR, _SURE = 0.8, 0.93  # confidences
_SPARSEST = 3  # times the length that its letters need: then those of another alphabet are lost
_READ_SHARE = 0.85  # of the lines' length, that is clear
_LYING = 4  # the most thickness for its length, which a lone 1 or I has
_SHORTEST_LINE = 9  # times its thickness: shorter ones may be a signature, a seal or a logo
_LETTER, _CAPITAL, _RISE = 0.45, 0.7, 0.75  # ems: two widths, and the height of a tall letter
_BELOW_MIDDLE = 0.3  # ems to the baseline


class _Recognised(NamedTuple):
    text: str
    confidence: float
    middle: tuple[float, float]  # of its baseline
    length: float
    thickness: float  # an em, as its height tells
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
    shown = turn = page.get_rotation() // 90
    snapshot, sheet = _looked_at(page, whole_page(page))
    for quarters in (1, 2):
        if sheet.is_sideways() if quarters == 1 else sheet.is_upside_down():
            turn = (turn + quarters) % 4
            page.set_rotation(90 * turn)
            snapshot, sheet = _looked_at(page, whole_page(page))
    lines, missed = _readable(_read(snapshot, sheet))
    longest = sorted(lines, key=lambda line: -line.length)[: len(lines) // 2 + 1]
    skew = fmean([line.slope for line in longest] or [0])
    crop = page.get_bbox()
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
            snapshot, sheet = _looked_at(page, grown(picture, _BORDER, _BORDER))
            lines, unread = _readable(_read(snapshot, sheet))
            pieces += [_piece(line, turn, PICTURED) for line in lines]
            missed = missed or unread
    return printed._replace(pieces=pieces, missed=missed)


def _looked_at(page: pypdfium2.PdfPage, area: Rectangle) -> tuple[Snapshot, "Sheet"]:
    from ringkas.reading.recognition.lines import Sheet

    side = max(page.get_size())
    snapshot = Snapshot(page, area, _LONGEST_SIDE / side, grey=True)
    return snapshot, Sheet(snapshot.bitmap.to_pil(), side * snapshot.scale)


def _read(snapshot: Snapshot, sheet: "Sheet") -> list[_Recognised]:
    found, scale = [], snapshot.scale
    for text, confidence, (x, y), length, rise, slope in sheet.read():
        middle = snapshot.left + x / scale, snapshot.top - y / scale
        sides = length / scale, rise / _RISE / scale
        found.append(_Recognised(text, confidence, middle, *sides, -slope))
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
    # A line's height varies with its letters' shapes, and its length with their widths.
    size = round(max(sqrt(line.thickness * line.length / line.ems), 1), 1)
    reach, (x, y) = max(line.length / 2, 1), line.middle
    bottom = y + (_BELOW_MIDDLE - 1 / 2) * size
    box = turned((x - reach, bottom, x + reach, bottom + size), -turn)
    origin = moved(x, y, UPRIGHT[-turn])
    return " " + line.text, SLANTED if turn_of(1, line.slope) else turn, box, origin, size, face
