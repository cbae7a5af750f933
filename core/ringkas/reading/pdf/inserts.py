"""Put among a page's pieces what is not in its lines of text: a field's value, a bullet, a gap."""

from functools import cached_property
from statistics import median
from typing import NamedTuple

from ringkas.reading.pdf.geometry import (
    UPRIGHT,
    ByPlace,
    Rectangle,
    grown,
    middle_of,
    moved,
    turned,
)
from ringkas.reading.pdf.mending import Mending
from ringkas.reading.pdf.pages import ASCENT, DESCENT, USUAL_SIZE, WORD_GAP, Piece

# In ems:
_OFF_THE_LINE = 0.5
_OVERLAP = 0.5
_BELOW_MIDDLE = 0.3


class Insert(NamedTuple):
    """Its place is in the frame where the page's text is upright."""

    text: str
    box: Rectangle
    baseline: float
    size: float
    # It joins the line of a piece that is within so many ems before it, or after it.
    reach_back: float = 1
    reach_on: float = 1
    face: int = 0


class Beside(NamedTuple):
    """A piece, in the same frame."""

    order: int
    text: str
    box: Rectangle
    baseline: float
    size: float
    face: int


class Surroundings:
    """A page's upright pieces, by their place."""

    def __init__(self, pieces: list[Piece], turn: int) -> None:
        self._pieces, self._turn = pieces, turn
        boxes = [turned(piece[2], turn) if turn else piece[2] for piece in pieces]
        self.by_place = ByPlace(boxes, range(len(pieces)))

    @cached_property
    def usual_size(self) -> float:
        sizes = [piece[4] for piece in self._pieces for _ in piece[0].split()]
        return median(sizes or [USUAL_SIZE])

    def touching(self, area: Rectangle) -> list[Beside]:
        found = []
        for order in self.by_place.touching(area):
            text, turn, box, origin, size, face = self._pieces[order]
            if turn == self._turn:
                baseline = moved(*origin, UPRIGHT[turn])[1]
                found.append(Beside(order, text, turned(box, turn), baseline, size, face))
        return found

    def on_line(self, area: Rectangle, baseline: float, size: float) -> list[Beside]:
        row = area[0], baseline, area[2], baseline + size / 2
        return [p for p in self.touching(row) if abs(p.baseline - baseline) < _OFF_THE_LINE * size]

    def before(self, insert: Insert) -> Beside | None:
        left, size = insert.box[0], insert.size
        row = self.on_line(grown(insert.box, insert.reach_back * size, 0), insert.baseline, size)
        found = [p for p in row if p.box[0] < left and p.box[2] < left + _OVERLAP * size]
        return max(found, key=lambda p: p.box[2]) if found and insert.reach_back else None

    def after(self, insert: Insert) -> Beside | None:
        right, size = insert.box[2], insert.size
        row = self.on_line(grown(insert.box, insert.reach_on * size, 0), insert.baseline, size)
        found = [p for p in row if p.box[2] > right and p.box[0] > right - _OVERLAP * size]
        return min(found, key=lambda p: p.box[0]) if found and insert.reach_on else None

    def with_inserts(self, inserts: list[Insert]) -> list[Piece]:
        """Each insert is put next to its neighbour in the order of drawing, as if drawn there."""
        placed = [(float(order), piece) for order, piece in enumerate(self._pieces)]
        placed += map(self._placed, inserts)
        return [piece for _, piece in sorted(placed, key=lambda entry: entry[0])]

    def _placed(self, insert: Insert) -> tuple[float, Piece]:
        before, after = self.before(insert), self.after(insert)
        left = before.box[2] if before else insert.box[0]
        right = after.box[0] if after else insert.box[2]
        _, _, _, baseline, size, face = before or after or Beside(0, *insert[:4], 0)
        if before or after:
            order = before.order + 1 / 4 if before else after.order - 1 / 4 if after else 0
        else:
            above = self.touching((left, insert.box[3], right, insert.box[3] + 2 * size))
            order = (
                min(above, key=lambda p: p.baseline).order + 1 / 2 if above else len(self._pieces)
            )
        gaps = insert.box[0] - left, right - insert.box[2]
        lead, trail = (" " * (gap > WORD_GAP * size) for gap in gaps)
        box = left, baseline - DESCENT * size, max(left, right), baseline + ASCENT * size
        back, turn = UPRIGHT[-self._turn], self._turn
        origin = moved(left, baseline, back)
        return order, (
            lead + insert.text + trail,
            turn,
            turned(box, -turn),
            origin,
            size,
            face | insert.face,
        )


def baseline_in(box: Rectangle, size: float) -> float:
    """Of a line that runs through its middle."""
    return middle_of(box)[1] - _BELOW_MIDDLE * size


def part_line_at(mending: Mending, across: float, baseline: float, size: float) -> None:
    """Break the line that PDFium ran past that point, at the space that stands there."""
    row = across - size, baseline, across + size, baseline + size / 2
    on_line = [
        index
        for index in mending.near(row)
        if abs(mending.baseline(index) - baseline) < _OFF_THE_LINE * size
    ]
    before = [index for index in on_line if mending.ink(index)[2] <= across]
    if before:
        space = max(before, key=lambda index: mending.ink(index)[2]) + 1
        if mending.text[space : space + 1] == " ":
            mending.lift([space])
