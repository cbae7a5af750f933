"""A rule may strike words out, make a fraction, or part two cells."""

from collections.abc import Iterator
from itertools import chain

from ringkas.reading.pdf.geometry import Rectangle, Rule, height_of, middle_of, width_of
from ringkas.reading.pdf.inserts import Insert, Surroundings, part_line_at
from ringkas.reading.pdf.mending import Mending
from ringkas.reading.pdf.pages import TALLEST_INLINE_BOX
from ringkas.reading.superscripts import fraction

_CLOSING = ".,;:!?)"
_MARKED_BASELINE = (-0.15, 0.55)  # where it lies in a marked area, of that area's height
_STRUCK_SHARE = 0.75  # of a rule that overshoots its words
_LONGEST_BAR = 120  # points
_BESIDE_BAR = 12  # points
# In ems:
_LOWEST_STRIKE, _HIGHEST_STRIKE = 0.14, 0.55  # above the baseline
_OVERSHOOT = 2.5
_LOWEST_BAR, _HIGHEST_BAR = 0.12, 0.5
_TERM_HEIGHT = 1.0
_BAR_OVERHANG = 0.8


def drop_struck(
    mending: Mending, around: Surroundings, rules: list[Rule], marked: list[Rectangle]
) -> None:
    """An underline lies lower, and a rule of a table or a chart runs on past the words."""
    for area in marked:
        low, high = (area[1] + share * height_of(area) for share in _MARKED_BASELINE)
        on_line = [i for i in mending.near(area) if low < mending.baseline(i) < high]
        _drop(mending, _between(mending, on_line, area[0], area[2]))
    for level, start, end in rules:
        line = start, level, end, level
        if not any(_strikes(level, p.baseline, p.size) for p in around.touching(line)):
            continue
        size = mending.characters.size
        crossed = [i for i in mending.near(line) if _strikes(level, mending.baseline(i), size(i))]
        struck = _between(mending, crossed, start, end)
        if any(mending.text[index].isalnum() for index in struck):
            length, em = width_of(mending.extent(struck)), size(struck[0])
            if length > min(_STRUCK_SHARE * (end - start), end - start - _OVERSHOOT * em):
                _drop(mending, struck + _indices_among(mending, struck, start, end))


def _strikes(level: float, baseline: float, size: float) -> bool:
    return _LOWEST_STRIKE < (level - baseline) / size < _HIGHEST_STRIKE


def _between(mending: Mending, characters: list[int], start: float, end: float) -> list[int]:
    return sorted(index for index in characters if start < middle_of(mending.ink(index))[0] < end)


def _indices_among(mending: Mending, struck: list[int], start: float, end: float) -> list[int]:
    """Low and raised signs, such as a comma or a power, which the rule itself misses."""
    _, bottom, _, top = mending.extent(struck)
    inside = set(mending.near((start, bottom, end, top)))
    span = range(struck[0] - 1, struck[-1] + 2)
    return _between(mending, [index for index in span if index in inside], start, end)


def _drop(mending: Mending, struck: list[int]) -> None:
    mending.drop(struck)
    if struck and mending.text[max(struck) + 1 : max(struck) + 2] in _CLOSING:
        span = range(max(min(struck) - 1, 0), max(struck))
        mending.drop([i for i in span if mending.text[i] == " " and not mending.is_kept(i + 1)])


def stacked_fractions(
    mending: Mending, around: Surroundings, rules: list[Rule]
) -> Iterator[Insert]:
    """A short rule at mid height of a line, with a term just above it and one just below."""
    for level, start, end in rules:
        if end - start > _LONGEST_BAR:
            continue
        row = around.touching((start - _BESIDE_BAR, level, end + _BESIDE_BAR, level))
        line = next(
            (p for p in row if _LOWEST_BAR < (level - p.baseline) / p.size < _HIGHEST_BAR), None
        )
        if not line:
            continue
        reach = _TERM_HEIGHT * line.size
        areas = (start, level, end, level + reach), (start, level - reach, end, level)
        above, below = terms = [mending.within(area) for area in areas]
        if not (above and below) or mending.baseline(above[0]) < level:
            continue
        boxes = [mending.extent(term) for term in terms]
        if end - start - max(map(width_of, boxes)) < _BAR_OVERHANG * line.size and all(
            _stands_alone(mending, term) for term in terms
        ):
            text = fraction(
                mending.before(min(above + below)), mending.spell(above), mending.spell(below)
            )
            mending.lift(chain(above, below))
            yield Insert(text, (start, level, end, level), line.baseline, line.size)


def _stands_alone(mending: Mending, term: list[int]) -> bool:
    """Is it a whole of its own, and not part of the line above or below?"""
    baseline = mending.baseline(term[0])
    beside = [i for i in (term[0] - 2, term[0] - 1, term[-1] + 1) if 0 <= i < len(mending.text)]
    return term[-1] - term[0] < 2 * len(term) and not any(
        mending.text[index].isalpha() and abs(mending.baseline(index) - baseline) < 1
        for index in beside
    )


def part_cells(mending: Mending, around: Surroundings, walls: list[Rule]) -> None:
    for across, bottom, top in walls:
        for piece in around.touching((across, bottom, across, top)):
            if top - bottom > TALLEST_INLINE_BOX * piece.size and bottom < piece.baseline < top:
                part_line_at(mending, across, piece.baseline, piece.size)
