"""Headings whose numbers count on from one another."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable
from operator import attrgetter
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
        value = item.number.value
        if fits := [run for run in alike if 0 < value - run[-1].number.value <= _WIDEST_STEP]:
            max(fits, key=lambda run: (run[-1].number.value, run[-1].place)).append(item)
        else:
            alike[:] = [*alike[-_MOST_OPEN:], [item]]
            runs[item.number.style].append(alike[-1])
    return [series for of_style in runs.values() for series in _merged(of_style) if len(series) > 1]


def _merged(runs: list[Series]) -> list[Series]:
    widest = max(runs, key=lambda run: run[-1].place - run[0].place)
    start, apart = widest[0].place, []
    earlier = [run for run in reversed(runs) if run[0].place < start]
    for run in earlier + [run for run in runs if run[0].place > start]:
        at = bisect_left(widest, run[0].place, key=attrgetter("place"))
        if _fits(run, widest, at):
            widest[at:at] = run
        else:
            apart.append(run)
    return [widest, *apart]


def _fits(run: Series, series: Series, at: int) -> bool:
    """In a gap of the series, or straight before or after it."""
    first, last = run[0].number.value, run[-1].number.value
    if at == len(series):
        return first == series[-1].number.value + 1
    if run[-1].place > series[at].place:
        return False
    if at == 0:
        return last + 1 == series[0].number.value
    return series[at - 1].number.value < first and last < series[at].number.value
