"""The order in which a slide's shapes are read. A file has them in the order of their making.

Clear lanes part the shapes into rows or columns, and those again. A group is read as one.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from ringkas.language.words import count_words
from ringkas.reading.governing import names_a_side
from ringkas.reading.slides.shapes import Shape, ungrouped

_ACROSS, _DOWN = 0, 1
_MARGIN, _WIDEST_MARGIN = 0.15, 18  # of a shape's side, and in points, that text seldom fills
_LONGEST_LABEL = 4  # words
_CLEARLY_WIDER = 1.5  # times the gap between rows, a gap parts columns
_MOST_SHAPES, _DEEPEST = 300, 12  # past which shapes are read from the top down


def in_reading_order(shapes: Sequence[Shape], depth: int = 0) -> Iterator[Shape]:
    """Without their groups."""
    parts = _parted(shapes) if 1 < len(shapes) <= _MOST_SHAPES and depth < _DEEPEST else []
    if len(parts) > 1:
        for part in parts:
            yield from in_reading_order(part, depth + 1)
        return
    for shape in sorted(shapes, key=lambda shape: (shape.frame.top, shape.frame.left)):
        yield from in_reading_order(shape.members) if shape.members else (shape,)


def _parted(shapes: Sequence[Shape]) -> list[list[Shape]]:
    rows, columns = _lanes(shapes, _DOWN), _lanes(shapes, _ACROSS)
    if len(columns) < 2:
        return _with_columns_whole(rows)
    if len(rows) < 2:
        return columns
    # Labels stand over their columns, or before their rows.
    over, before = _as_labels(rows[0]), _as_labels(columns[0])
    if over != before:
        return columns if over > before else rows
    if len(rows[0]) == 1 or len(columns[0]) == 1:
        return columns
    return columns if _gap(columns, _ACROSS) > _CLEARLY_WIDER * _gap(rows, _DOWN) else rows


def _with_columns_whole(rows: list[list[Shape]]) -> list[list[Shape]]:
    """A line across the slide, over or under some columns, does not make rows of them."""
    bands = rows[:1]
    for above, row in pairwise(rows):
        together = bands[-1] + row
        if len(above) > 1 and len(_lanes(together, _ACROSS)) > 1:
            bands[-1] = together
        else:
            bands.append(row)
    return bands


def _lanes(shapes: Sequence[Shape], axis: int) -> list[list[Shape]]:
    lanes: list[list[Shape]] = []
    reach = float("-inf")
    for shape in sorted(shapes, key=lambda shape: _extent(shape, axis)):
        start, end = _extent(shape, axis)
        if start > reach or not lanes:
            lanes.append([])
        lanes[-1].append(shape)
        reach = max(reach, end)
    return lanes


def _extent(shape: Shape, axis: int) -> tuple[float, float]:
    start, end = shape.frame[axis], shape.frame[axis + 2]
    margin = min(_MARGIN * (end - start), _WIDEST_MARGIN)
    return start + margin, end - margin


def _gap(lanes: list[list[Shape]], axis: int) -> float:
    """The narrowest."""
    return min(
        max(min(s.frame[axis] for s in after) - max(s.frame[axis + 2] for s in before), 0)
        for before, after in pairwise(lanes)
    )


def _as_labels(shapes: list[Shape]) -> int:
    """2 if all are such as "Do" and "Don't", 1 if all are a few words, and otherwise 0."""
    blocks = list(chain.from_iterable(shape.blocks for shape in ungrouped(shapes)))
    if len(shapes) < 2 or len(blocks) > len(shapes):
        return 0
    if all(names_a_side(block.text) for block in blocks):
        return 2
    return all(count_words(block.text) <= _LONGEST_LABEL for block in blocks)
