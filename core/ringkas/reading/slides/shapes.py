"""What stands on a slide, whatever the format: shapes, their places, and what is behind them."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ringkas.reading.raw_blocks import RawBlock
from ringkas.reading.styled.looks import UNKNOWN, Colour

_MOST_COVERS = 100  # on a slide, past which no ground is told


class Frame(NamedTuple):
    """In points from the top left of the slide."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def area(self) -> float:
        return (self.right - self.left) * (self.bottom - self.top)

    def meets(self, other: "Frame") -> bool:
        across = self.left <= other.right and other.left <= self.right
        return across and self.top <= other.bottom and other.top <= self.bottom


class Scale(NamedTuple):
    """From the units of a file, or of a group's members, to points on the slide."""

    across: float
    down: float
    left: float = 0
    top: float = 0

    def inside(self, own: Frame | None, shown: Frame | None) -> "Scale":
        """Of a group, from its frame in its members' units and on the slide."""
        if not (own and shown and own.area):
            return self
        across = (shown.right - shown.left) / (own.right - own.left)
        down = (shown.bottom - shown.top) / (own.bottom - own.top)
        return Scale(across, down, shown.left - own.left * across, shown.top - own.top * down)

    def applied(self, frame: Frame) -> Frame:
        left, right = (self.left + x * self.across for x in (frame.left, frame.right))
        top, bottom = (self.top + y * self.down for y in (frame.top, frame.bottom))
        return Frame(left, top, right, bottom)


class Role(Enum):
    TEXT = auto()
    TITLE = auto()
    SUBTITLE = auto()
    FOOTER = auto()
    FIELD = auto()  # the date, or the slide's number


class Shape(NamedTuple):
    frame: Frame
    blocks: Sequence[RawBlock] = ()
    role: Role = Role.TEXT
    members: Sequence["Shape"] = ()  # of a group


def grouped(members: Sequence[Shape]) -> list[Shape]:
    """As one shape, which is as large as their text needs."""
    if len(members) < 2:
        return list(members)
    left, top, right, bottom = zip(*(shape.frame for shape in members), strict=True)
    return [Shape(Frame(min(left), min(top), max(right), max(bottom)), members=members)]


def ungrouped(shapes: Sequence[Shape]) -> Iterator[Shape]:
    for shape in shapes:
        yield from ungrouped(shape.members) if shape.members else (shape,)


class Backdrop:
    """The slide's own colour, and the pictures and filled shapes that have been drawn on it."""

    def __init__(self, colour: Colour, covers: Sequence[Frame] = ()) -> None:
        self._colour, self.covers = colour, list(covers[: _MOST_COVERS + 1])

    def ground(self, frame: Frame, fill: Colour | None) -> Colour:
        """Behind the text of the next shape to be drawn. A `fill` of None is clear."""
        if fill is not None:
            self.covers.append(frame)
            return fill
        is_covered = len(self.covers) > _MOST_COVERS or any(map(frame.meets, self.covers))
        return UNKNOWN if is_covered else self._colour
