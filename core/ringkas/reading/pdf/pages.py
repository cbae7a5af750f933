"""A page as positioned text, whichever library read it.

Layout works in the frame in which the page's text is upright: points from the top left.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from ringkas.document import Box
from ringkas.reading.pdf.geometry import UPRIGHT, Rectangle, Rule, moved, turned, union
from ringkas.reading.raw_blocks import TICK_BOXES

SLANTED = -1
# The flags of a face. The last two are for text filled into a form, and for text in a picture.
BOLD, ITALIC, TYPEWRITER, DINGBATS, ENTERED, PICTURED = 1, 2, 4, 8, 16, 32
UNTICKED, TICKED = "☐", "☑"
EMPTY_BOXES = ("☐", "□")
TICKS = ("x", "X", "×", "/", "√", "✓", "✔", "✕", "✖", "✗", "✘")
SAYING_SIGNS = TICK_BOXES + "←→↑↓①②③④⑤⑥⑦⑧⑨⑩❶❷❸❹❺❻❼❽❾❿"  # dingbats that are more than bullets
USUAL_SIZE = 10.0  # points
PAGE_PICTURE = 0.7  # of a page's area
# In ems, that is, multiples of the type's size:
USUAL_PITCH, LETTER_WIDTH = 1.2, 0.55
ASCENT, DESCENT = 0.7, 0.2
WORD_GAP, WIDE_GAP = 0.15, 0.8
RAISED, INDEX_SIZE = 0.15, 0.87
DROP_CAPITAL = 1.6
TALLEST_INLINE_BOX = 1.6
LONG_LINE = 25  # characters: more than a label or a table's cell has

Piece = tuple[str, int, Rectangle, tuple[float, float], float, int]
"""Text in PDF space: the text, its direction in quarter turns anticlockwise (or `SLANTED`), its
left, bottom, right and top, a point on its baseline, its size and its face."""
RIGHT_TO_LEFT = re.compile("[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")

_BOX_ABOVE, _BOX_BELOW = 0.85, 0.25  # ems from the baseline
_OVERLAP = 0.5  # ems by which a character may reach back into its piece
_LEVEL = 0.2  # the steepest slope of text that is not slanted
_SMALLEST_EVEN, _LARGEST_EVEN = 0.72, 1.3  # of the usual size of recognised lines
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
    # In the frame of `geometry.turned`:
    pictures: Sequence[Rectangle] = ()  # that seem to hold text
    rules: Sequence[Rule] = ()
    walls: Sequence[Rule] = ()  # upright rules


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
    rules: list[Rule] = field(default_factory=list)  # from the top
    walls: list[Rule] = field(default_factory=list)  # from the left

    def box_of(self, line: TextLine) -> Box:
        width, height = self.width, self.height
        if (line.turn - self.turn) % 2:
            width, height = height, width
        left, right = line.left, line.right
        top, bottom = line.baseline - _BOX_ABOVE * line.size, line.baseline + _BOX_BELOW * line.size
        if not (self.skew or self.rotation or line.turn):
            return Box._make((self.number, left, top, right, bottom))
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
    if abs(up) <= _LEVEL * abs(across):
        return 0 if across >= 0 else 2
    if abs(across) <= _LEVEL * abs(up):
        return 1 if up > 0 else 3
    return SLANTED


def characters_in(pieces: Iterable[Piece]) -> int:
    return sum([len(piece[0]) for piece in pieces])


def main_turn(pieces: list[Piece]) -> int:
    """The direction of most of the text."""
    if not any(map(itemgetter(1), pieces)):
        return 0
    return max(range(4), key=lambda turn: characters_in(p for p in pieces if p[1] == turn))


def run_together(characters: Iterable[Piece]) -> Iterator[Piece]:
    """Make one piece of the characters that follow one another on a baseline."""
    piece: Piece | None = None
    reach = level = 0.0
    for character in characters:
        text, turn, box, origin, size, face = character
        start, _, end, _ = turned(box, turn)
        baseline, gap = moved(*origin, UPRIGHT[turn])[1], (start - reach) / size
        in_line = piece and turn == piece[1] and abs(baseline - level) < RAISED * size
        if piece and in_line and -_OVERLAP < gap < WIDE_GAP:
            text = piece[0] + " " * (gap > WORD_GAP) + text
            piece = (
                text,
                turn,
                union((piece[2], box)),
                piece[3],
                max(size, piece[4]),
                face & piece[5],
            )
        else:
            if piece:
                yield piece
            piece, level = character, baseline
        reach = end
    if piece:
        yield piece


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
        if face & DINGBATS and len(sign := text.strip()) == 1 and sign not in SAYING_SIGNS:
            text = "•"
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
    _even_out_sizes([line for line in page.lines if page.recognised or line.face & PICTURED])
    left, _, _, top = turned(crop, turn)
    page.rules = sorted(Rule(top - y, x0 - left, x1 - left) for y, x0, x1 in extracted.rules)
    page.walls = sorted(Rule(x - left, top - y1, top - y0) for x, y0, y1 in extracted.walls)
    return page


def _even_out_sizes(lines: list[TextLine]) -> None:
    usual = sorted(line.size for line in lines)[len(lines) // 2] if lines else 0
    for line in lines:
        if _SMALLEST_EVEN * usual < line.size < _LARGEST_EVEN * usual:
            line.size = usual
