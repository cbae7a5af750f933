"""A page as positioned text, whichever library read it.

Layout works in the frame in which the page's text is upright: points from the top left.
"""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from ringkas.document import Box

Rectangle = tuple[float, float, float, float]
SLANTED = -1
BOLD, ITALIC, TYPEWRITER, DINGBATS = 1, 2, 4, 8  # the flags of a face
USUAL_SIZE = 10.0  # points
USUAL_PITCH, LETTER_WIDTH = 1.2, 0.55  # ems, that is, multiples of the type's size
LONG_LINE = 25  # characters: more than a label or a table's cell has

Piece = tuple[str, int, Rectangle, tuple[float, float], float, int]
"""Text in PDF space: the text, its direction in quarter turns anticlockwise (or `SLANTED`), its
left, bottom, right and top, a point on its baseline, its size and its face."""

_BOLD = re.compile(r"bold|black|heavy|demi|medi(?!um)|cmbx|sfbx|cmb10|[-.+]bd?$|-bdit", re.I)
_ITALIC = re.compile(r"ital|oblique|cmti|sfti|[-.]it?$", re.I)
_DINGBATS = re.compile(r"dingbat|wingding|webding", re.I)
_TYPEWRITER = re.compile(r"mono(?!type)|courier|consol|cmtt|sftt|nimbusmon|typewriter|menlo", re.I)


class Extracted(NamedTuple):
    """What a library found on a page, in drawing order."""

    number: int
    crop: Rectangle
    rotation: int  # in quarter turns clockwise
    pieces: list[Piece]
    recognised: bool = False  # from a picture, so that its sizes are rough
    missed: bool = False  # it shows something that could not be read
    skew: float = 0  # by which a scan was straightened, in radians


@dataclass(slots=True, eq=False)
class TextLine:
    text: str
    left: float
    right: float
    baseline: float
    size: float
    face: int
    turn: int
    order: int  # of drawing
    noted: bool = False  # opens with a raised mark, as a footnote does
    run_in: "TextLine | None" = None  # a heading with which it opens
    cell: bool = False  # drawn in one row with others, from which a gap parts it

    @property
    def width(self) -> float:
        return self.right - self.left


@dataclass(slots=True, eq=False)
class Page:
    number: int
    width: float
    height: float
    turn: int
    rotation: int
    recognised: bool
    skew: float
    lines: list[TextLine] = field(default_factory=list)
    apart: list[TextLine] = field(default_factory=list)  # sideways text, and line numbers

    def box_of(self, line: TextLine) -> Box:
        width, height = self.width, self.height
        if (line.turn - self.turn) % 2:
            width, height = height, width
        left, right = line.left, line.right
        top, bottom = line.baseline - 0.85 * line.size, line.baseline + 0.25 * line.size
        if self.skew:
            across, down = self.skew * (top - height / 2), self.skew * (width - left - right) / 2
            left, top, right, bottom = left + across, top + down, right + across, bottom + down
        for _ in range((self.rotation - line.turn) % 4):
            left, top, right, bottom = height - bottom, left, height - top, right
            width, height = height, width
        return Box(self.number, left, top, right, bottom)


@cache
def face_of(font_name: str) -> int:
    patterns = ((_BOLD, BOLD), (_ITALIC, ITALIC), (_TYPEWRITER, TYPEWRITER), (_DINGBATS, DINGBATS))
    return sum(face for pattern, face in patterns if pattern.search(font_name))


def turn_of(across: float, up: float) -> int:
    """The direction of text whose baseline runs along this vector."""
    if abs(up) <= 0.2 * abs(across):
        return 0 if across >= 0 else 2
    if abs(across) <= 0.2 * abs(up):
        return 1 if up > 0 else 3
    return SLANTED


def main_turn(pieces: list[Piece]) -> int:
    """The direction of most of the text."""
    return max(range(4), key=lambda turn: sum([len(p[0]) for p in pieces if p[1] == turn]))


def upright(x: float, y: float, turn: int, crop: Rectangle) -> tuple[float, float]:
    """A point of PDF space in the frame where text of that direction is upright."""
    left, bottom, right, top = crop
    if turn == 0:
        return x - left, top - y
    if turn == 1:
        return y - bottom, x - left
    return (right - x, y - bottom) if turn == 2 else (top - y, right - x)


def upright_page(extracted: Extracted) -> Page:
    crop = extracted.crop
    lines = []
    for order, (text, turn, (x0, y0, x1, y1), (x, y), size, face) in enumerate(extracted.pieces):
        if turn == 0:
            left, right, baseline = x0 - crop[0], x1 - crop[0], crop[3] - y
        else:
            left, right = sorted((upright(x0, y0, turn, crop)[0], upright(x1, y1, turn, crop)[0]))
            baseline = upright(x, y, turn, crop)[1]
        text = "•" if face & DINGBATS and len(text.strip()) == 1 else text
        lines.append(TextLine(text, left, right, baseline, size, face, turn, order))
    turn = main_turn(extracted.pieces)
    width, height = crop[2] - crop[0], crop[3] - crop[1]
    if turn % 2:
        width, height = height, width
    page = Page(
        extracted.number,
        width,
        height,
        turn,
        extracted.rotation,
        extracted.recognised,
        extracted.skew,
    )
    for line in lines:
        (page.lines if line.turn == turn else page.apart).append(line)
    if extracted.recognised and page.lines:
        _even_out_sizes(page.lines)
    return page


def _even_out_sizes(lines: list[TextLine]) -> None:
    usual = sorted(line.size for line in lines)[len(lines) // 2]
    for line in lines:
        if 0.72 * usual < line.size < 1.3 * usual:
            line.size = usual
