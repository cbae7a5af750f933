"""Which headings stand under which: by the bookmarks, else by their numbers, else by their type.

The headings that lead a stretch of text take one level, and the stretches between them the next.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ringkas.reading.outline.numbers import Division, names
from ringkas.reading.outline.openings import Opening, Prominence, numbered, series_in
from ringkas.reading.outline.series import find_series
from ringkas.reading.raw_blocks import BOLD_TYPE

_DEEPEST = 12  # times that a stretch is parted
# Of a stretch's text:
_WIDE, _NEARLY_ALL = 0.4, 0.8  # that a series runs through
_LATE = 0.35  # that stands before the first heading in some type
_FEW_BETWEEN = 1 / 3  # other headings in a series' type, to each of its own
_FEWEST_PAPER_NAMES, _FEWEST_PAPER_CORES = 3, 2
_FEWEST_LISTED = 3
_MOST_TRIED = 20  # series in a stretch


class _Inner(NamedTuple):
    """What the headings between those of a series have."""

    names: set[str]
    styles: set[str]  # of their numbers
    looks: set[Prominence]  # that are common among them


def give_levels(openings: Sequence[Opening], end: int, level: int = 1, depth: int = 0) -> None:
    """`end` is how much prose stands before the end of the stretch."""
    sorts = {(o.prominence, o.stated_level, o.number and o.first) for o in openings}
    if len(openings) < 2 or depth == _DEEPEST or (depth and len(sorts) == 1):
        for opening in openings:
            opening.level = level
        return
    leaders = _bookmarked(openings, end) or _by_number(openings, end)
    leaders = leaders or _by_type(openings, end, is_top=not depth)
    if depth and level == 1:  # a line of the cover is not over the preface
        leaders |= {opening for opening in openings if opening.is_usual}
    places = [place for place, opening in enumerate(openings) if opening in leaders]
    give_levels(openings[: places[0]], openings[places[0]].text_before, level, depth + 1)
    for place, following in pairwise([*places, len(openings)]):
        openings[place].level = level
        stop = openings[following].text_before if following < len(openings) else end
        give_levels(openings[place + 1 : following], stop, level + 1, depth + 1)


def _bookmarked(openings: Sequence[Opening], end: int) -> set[Opening]:
    top = min((opening.stated_level for opening in openings if opening.stated_level), default=0)
    if not top:
        return set()
    stated = [opening for opening in openings if opening.stated_level == top]
    leaders = set(stated)
    # Some files list every heading at one level.
    if series := _outer_series(stated, end)[0]:
        leaders -= {opening for opening in stated if _is_under(opening, series)}
    looks = {opening.prominence for opening in leaders}
    after = (opening for opening in openings if opening.first > stated[-1].first)
    leaders |= {o for o in after if o.surrounds and o.prominence in looks and not o.stated_level}
    for whole in series_in(openings):
        if 2 * len(leaders.intersection(whole)) > len(whole):
            leaders.update(opening for opening in whole if not opening.stated_level)
    return leaders


def _is_under(opening: Opening, series: list[Opening]) -> bool:
    number, lead = opening.number, series[0].number
    assert lead
    if opening.first < series[0].first:
        return False
    if number and number.depth > lead.depth:
        return True
    if number and opening.counted and number.style != lead.style:
        if Division.UNNAMED < lead.division < number.division < Division.APPENDICES:
            return True
        if lead.division is Division.PARTS and not number.division:
            return True
    is_lesser = opening.prominence.style < series[0].prominence.style
    return not number and opening.printed and opening.is_styled and is_lesser


def _outer_series(openings: Sequence[Opening], end: int) -> tuple[list[Opening], float]:
    """The first of the series that run through much of the stretch, and through how much."""
    length = max(end - openings[0].text_before, 1)
    found = find_series(numbered(openings))
    found.sort(key=lambda items: (items[0].number.depth, items[0].place))
    for items in found[:_MOST_TRIED]:
        series = [openings[item.place] for item in items]
        start, last = series[0].text_before, series[-1]
        later = openings[items[-1].place + 1 :]
        stop = next((opening.text_before for opening in later if _ends_series(opening, last)), end)
        usual = (last.text_before - start) / (len(series) - 1)
        if (share := (min(max(stop, last.text_before + usual), end) - start) / length) >= _WIDE:
            return series, share
    return [], 0


def _ends_series(opening: Opening, last: Opening) -> bool:
    number, lead = opening.number, last.number
    assert lead
    if number and number.depth > lead.depth:
        return False
    if lead.division:
        return opening.prominence > last.prominence and opening.is_styled == last.is_styled
    return opening.prominence >= last.prominence


def _by_number(openings: Sequence[Opening], end: int) -> set[Opening]:
    series, share = _outer_series(openings, end)
    if not series or _has_parents(series, share, openings):
        return set()
    first, last = series[0].first, series[-1].first
    leaders = set(series)
    look = Counter(opening.prominence for opening in series).most_common(1)[0][0]
    between = [o for o in openings if first < o.first < last and o not in leaders]
    if series[0].is_styled or look.size:  # in plain text, "#" may open a comment
        leaders |= {
            o for o in between if o.is_styled and not o.has_own_number and o.prominence >= look
        }
    leaders.update(_with_numbers_lost(series, between, look))
    inner = _Inner(
        {opening.name for opening in between},
        {opening.number.style for opening in between if opening.number},
        {
            other
            for other, count in Counter(opening.prominence for opening in between).items()
            if count > _FEW_BETWEEN * len(series)
        },
    )
    after = (opening for opening in openings if opening.first > last)
    return leaders | {o for o in after if _stands_beside(o, series[0], look, inner)}


def _with_numbers_lost(
    series: list[Opening], between: list[Opening], look: Prominence
) -> Iterator[Opening]:
    """Where one number is missing, the one heading in that type that has none."""
    alike = [o for o in between if o.prominence == look and not o.has_own_number]
    places = [opening.first for opening in alike]
    for before, after in pairwise(series):
        found = alike[bisect(places, before.first) : bisect(places, after.first)]
        assert before.number and after.number
        if after.number.value - before.number.value == len(found) + 1:
            yield from found


def _stands_beside(opening: Opening, first: Opening, look: Prominence, inner: _Inner) -> bool:
    """Of a heading after the last of a series."""
    number, lead, own = opening.number, first.number, opening.prominence
    assert lead
    if number:
        is_named_so = number.division is Division.APPENDICES or number.style == lead.style
        if number.division and number.depth == 1 and is_named_so:
            return True
        if number.depth > lead.depth or (opening.has_own_number and number.style in inner.styles):
            return False
        if opening.counted and number.style == "1" and not (look.size or opening.is_styled):
            return False
    if opening.is_usual and opening.name not in inner.names:
        is_apart = own not in inner.looks and own.own_line and lead.depth == 1
        return own.rough >= look.rough or is_apart
    # A long heading does not show whether it is centred.
    return own._replace(centred=True) >= look and (opening.is_styled or own not in inner.looks)


def _has_parents(series: list[Opening], share: float, openings: Sequence[Opening]) -> bool:
    """Does it stand under greater headings, such as a book's parts?"""
    best, first, last = max(o.prominence for o in series), series[0].first, series[-1].first
    best = best._replace(emphasis=BOLD_TYPE, centred=True)  # which are too slight to tell
    greater = [o for o in openings if o.prominence > best and not (o.is_usual or o.counted)]
    above = [opening for opening in greater if opening.first < first]
    if not above:
        return False
    alike = [opening for opening in greater if opening.prominence == above[-1].prominence]
    if above[-1].is_styled or any(first < opening.first < last for opening in alike):
        return True
    return share < _NEARLY_ALL and len(alike) > 1 and alike[-1].text_before > alike[0].text_before


def _by_type(openings: Sequence[Opening], end: int, is_top: bool) -> set[Opening]:
    def rank(opening: Opening) -> tuple[Prominence, int]:
        number = opening.number
        is_minor = number and (number.depth > 1 or (opening.counted and not number.division))
        return opening.prominence, -number.depth if number and is_minor else 0

    start, leaders = openings[0].text_before, list[Opening]()
    length = end - start
    by_rank: dict[tuple[Prominence, int], list[Opening]] = {}
    for opening in openings:
        by_rank.setdefault(rank(opening), []).append(opening)
    for best in sorted(by_rank, reverse=True):
        leaders = sorted(leaders + by_rank[best], key=lambda opening: opening.first)
        if not is_top or leaders[0].is_styled:
            break
        # A cover, a figure or an advertisement may have the largest type.
        places = {o.text_before - start for o in leaders if not o.surrounds}
        is_early = len(places) > 1 and min(places) <= _LATE * length
        if is_early and min(places - {0}) < (1 - _LATE) * length:
            break
    if leaders[0].is_styled:
        return set(leaders)
    listed = {opening for opening in leaders if opening.listed}
    if len(listed) >= _FEWEST_LISTED and not leaders[0].prominence.size:
        return listed | {opening for opening in leaders if opening.is_usual}
    return _main_in_a_paper(leaders) or set(leaders)


def _main_in_a_paper(alike: list[Opening]) -> set[Opening]:
    """Where one type serves two levels, what follows "Method" or "Results" stands under it."""
    cores, main, is_under = names("paper_cores"), set(), False
    known = {o for o in alike if o.name in names("paper_cores", "paper_sections") or o.is_usual}
    found = {opening.name for opening in known}
    if len(found) < _FEWEST_PAPER_NAMES or len(found & cores) < _FEWEST_PAPER_CORES:
        return set()
    for opening in alike:
        if opening in known:
            is_under = opening.name in cores
        if opening in known or not is_under:
            main.add(opening)
    return main
