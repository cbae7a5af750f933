"""Rectangles on a page, with y running upward as in PDF."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property
from math import isqrt
from typing import Generic, NamedTuple, TypeVar

Rectangle = tuple[float, float, float, float]  # left, bottom, right, top
Matrix = tuple[float, float, float, float, float, float]
Item = TypeVar("Item")

# For text that runs in each direction, in quarter turns anticlockwise, what stands it upright.
UPRIGHT: tuple[Matrix, ...] = (
    (1, 0, 0, 1, 0, 0),
    (0, -1, 1, 0, 0, 0),
    (-1, 0, 0, -1, 0, 0),
    (0, 1, -1, 0, 0, 0),
)

_TALL = 30  # points
_CROWDED = 200  # items at about one height, from which they are sought from left to right too
_SEARCHES_BEFORE_SORTING = 8


class Rule(NamedTuple):
    level: float  # its height on the page, or for an upright one its distance from the left
    start: float
    end: float


def moved(x: float, y: float, matrix: Matrix) -> tuple[float, float]:
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def combined(first: Matrix, then: Matrix) -> Matrix:
    linear = (*then[:4], 0, 0)
    return (*moved(*first[:2], linear), *moved(*first[2:4], linear), *moved(*first[4:], then))


def around(points: Iterable[tuple[float, float]]) -> Rectangle:
    across, up = zip(*points, strict=True)
    return min(across), min(up), max(across), max(up)


def transformed(box: Rectangle, matrix: Matrix) -> Rectangle:
    if matrix == UPRIGHT[0]:
        return box
    return around([moved(x, y, matrix) for x in box[::2] for y in box[1::2]])


def turned(box: Rectangle, turn: int) -> Rectangle:
    """In the frame where text of that direction is upright. The negative turn takes it back."""
    return transformed(box, UPRIGHT[turn])


def union(boxes: Iterable[Rectangle]) -> Rectangle:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)


def common(one: Rectangle, other: Rectangle) -> Rectangle:
    """Where they overlap. If they do not, its area is 0."""
    left, bottom = max(one[0], other[0]), max(one[1], other[1])
    return left, bottom, max(min(one[2], other[2]), left), max(min(one[3], other[3]), bottom)


def grown(box: Rectangle, across: float, up: float) -> Rectangle:
    return box[0] - across, box[1] - up, box[2] + across, box[3] + up


def width_of(box: Rectangle) -> float:
    return box[2] - box[0]


def height_of(box: Rectangle) -> float:
    return box[3] - box[1]


def area_of(box: Rectangle) -> float:
    return width_of(box) * height_of(box)


def middle_of(box: Rectangle) -> tuple[float, float]:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def contains(outer: Rectangle, box: Rectangle) -> bool:
    return outer[0] <= box[0] and outer[1] <= box[1] and outer[2] >= box[2] and outer[3] >= box[3]


def is_centred_in(box: Rectangle, outer: Rectangle) -> bool:
    x, y = middle_of(box)
    return outer[0] <= x <= outer[2] and outer[1] <= y <= outer[3]


class ByPlace(Generic[Item]):
    """Finds the items that touch a rectangle, without looking at every one."""

    def __init__(self, boxes: Iterable[Rectangle], items: Iterable[Item]) -> None:
        self._placed = list(zip(boxes, items, strict=True))
        self._searches = 0

    @cached_property
    def _sorted(
        self,
    ) -> tuple[list[float], list[tuple[Rectangle, Item]], list[tuple[Rectangle, Item]]]:
        """The bottoms of the low items, those items, and the tall ones."""
        placed = sorted(self._placed, key=lambda entry: entry[0][1])
        low = [entry for entry in placed if height_of(entry[0]) <= _TALL]
        tall = [entry for entry in placed if height_of(entry[0]) > _TALL]
        return [box[1] for box, _ in low], low, tall

    @cached_property
    def _strips(self) -> tuple[list[float], list[list[int]]]:
        """Where upright strips part, and the low items that reach into each, by their turns."""
        boxes = [box for box, _ in self._sorted[1]]
        lefts, width = sorted(box[0] for box in boxes), sum(map(width_of, boxes)) / len(boxes)
        edges = lefts[:1]
        for left in lefts[:: isqrt(len(lefts))]:
            if left > edges[-1] + width:  # or else each item would be in many
                edges.append(left)
        strips: list[list[int]] = [[] for _ in range(len(edges) + 1)]
        for turn, box in enumerate(boxes):
            first, last = sorted(bisect_right(edges, side) for side in box[::2])
            for strip in strips[first : last + 1]:
                strip.append(turn)
        return edges, strips

    def _in_strips(self, left: float, right: float, start: int, end: int) -> list[int]:
        edges, strips = self._strips
        turns: set[int] = set()
        first, last = sorted(bisect_right(edges, side) for side in (left, right))
        for strip in strips[first : last + 1]:
            turns.update(strip[bisect_left(strip, start) : bisect_left(strip, end)])
        return sorted(turns)

    def touching(self, area: Rectangle) -> list[Item]:
        left, bottom, right, top = area
        near = self._placed
        self._searches += 1
        if self._searches > _SEARCHES_BEFORE_SORTING:
            bottoms, low, tall = self._sorted
            start, end = bisect_left(bottoms, bottom - _TALL), bisect_right(bottoms, top)
            if end - start > _CROWDED:
                near = [low[turn] for turn in self._in_strips(left, right, start, end)] + tall
            else:
                near = low[start:end] + tall
        return [
            item
            for box, item in near
            if box[3] >= bottom and box[0] <= right and box[2] >= left and box[1] <= top
        ]
