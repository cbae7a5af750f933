"""Headings whose numbers count on from one another."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from ringkas.reading.outline.numbers import HeadingNumber

_WIDEST_STEP = 3  # since a heading or two may not have been found
_MOST_OPEN = 6  # series of one style that may still go on


class Numbered(NamedTuple):
    place: int
    number: HeadingNumber
    look: Hashable = None


Series = list[Numbered]


def find_series(items: Iterable[Numbered]) -> list[Series]:
    """Of two or more. Items that look alike come first, and others fill what those leave."""
    runs: dict[str, list[Series]] = defaultdict(list)
    open_runs: dict[tuple[str, Hashable], list[Series]] = defaultdict(list)
    for item in items:
        alike = open_runs[item.number.style, item.look]
        steps = [(item.number.value - run[-1].number.value, -at) for at, run in enumerate(alike)]
        if fits := [step for step in steps if 0 < step[0] <= _WIDEST_STEP]:
            alike[-min(fits)[1]].append(item)
        else:
            alike[:] = [*alike[-_MOST_OPEN:], [item]]
            runs[item.number.style].append(alike[-1])
    return [series for of_style in runs.values() for series in _merged(of_style) if len(series) > 1]


def _merged(runs: list[Series]) -> list[Series]:
    widest = max(runs, key=lambda run: run[-1].place - run[0].place)
    start, apart = widest[0].place, []
    earlier = [run for run in reversed(runs) if run[0].place < start]
    for run in earlier + [run for run in runs if run[0].place > start]:
        if all(_fits(item, widest) for item in run[1:-1] if item.place < widest[-1].place) and (
            _adjoins(run, widest) or (_fits(run[0], widest) and _fits(run[-1], widest))
        ):
            widest = sorted(widest + run, key=_place)
        else:
            apart.append(run)
    return [widest, *apart]


def _adjoins(run: Series, series: Series) -> bool:
    first, second = sorted((run, series), key=lambda items: items[0].place)
    end, start = first[-1], second[0]
    return end.place < start.place and start.number.value == end.number.value + 1


def _fits(item: Numbered, series: Sequence[Numbered]) -> bool:
    at = bisect_left(series, item.place, key=_place)
    return 0 < at < len(series) and (
        series[at - 1].number.value < item.number.value < series[at].number.value
    )


def _place(item: Numbered) -> int:
    return item.place
