"""The number that each page of a PDF goes by."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ringkas.document import Kind
from ringkas.reading.outline.numbers import divisions, in_roman, names, roman_value
from ringkas.reading.pdf.layout_words import PAGE_NUMBER
from ringkas.reading.raw_blocks import RawBlock

_NUMERAL = re.compile(r"((?:[A-Z]{1,2}|\d{1,2})[-–])?(?:([0-9]{1,5})|([ivxlc]{1,7}|[IVXLC]{1,7}))")
_WORD = re.compile(r"[^\s|•·/()\[\]]+")
_DASHES = "-–—"
_BAND = 12  # points within which two numbers stand at one height
_WIDEST_GAP = 4  # pages between two numbers that bear each other out
_FEWEST_AMONG_WORDS = 3  # pages, for a number in a running header
_CARRIED, _CARRIED_TO_THE_FIRST = 2, 8  # pages beyond the last that prints a number
_MOST, _FEW = 0.5, 0.1  # of the pages


class _Count(NamedTuple):
    """A way of counting pages: the number of one is its place in the file plus the offset."""

    prefix: str  # of "A-3"
    style: str  # "1", "i" or "I"
    offset: int

    def label(self, page: int) -> str:
        value = page + self.offset
        if self.style == "1":
            return self.prefix + str(value)
        return in_roman(value).upper() if self.style == "I" else in_roman(value)


class _Sighting(NamedTuple):
    page: int
    counting: _Count
    band: int
    alone: bool  # on its line


def page_labels(
    blocks: Sequence[RawBlock], page_count: int, stated: Sequence[str]
) -> tuple[str, ...]:
    """`stated` are the file's own labels. A page whose number is in doubt has its place."""
    margins = [
        (box.page, round(box.top / _BAND), block.text[start:end])
        for block in blocks
        if block.mark and block.mark.kind is Kind.FURNITURE
        for start, end, box in block.lines
    ]
    counts = _counts(list(_sightings(margins)), page_count)
    pages = range(1, page_count + 1)
    if stated and _are_borne_out(stated, counts, margins):
        return tuple(stated[page - 1] or str(page) for page in pages)
    if _rise(counts):  # or else it is several papers in one file, which may each start anywhere
        counts = _carried(counts, page_count)
    else:
        counts |= _between(counts)
    return tuple(counts[p].label(p) if p in counts else str(p) for p in pages) if counts else ()


def _are_borne_out(
    stated: Sequence[str], counts: dict[int, _Count], margins: list[tuple[int, int, str]]
) -> bool:
    if counts:
        wrong = sum(count.label(p).lower() != stated[p - 1].lower() for p, count in counts.items())
        return wrong <= _FEW * len(counts)
    shown = {page for page, _, text in margins if f" {stated[page - 1]} " in f" {text} "}
    return len(shown) > _MOST * len(stated)


def _sightings(margins: list[tuple[int, int, str]]) -> Iterator[_Sighting]:
    repeats = Counter(text for _, _, text in margins)
    for page, band, text in margins:
        words = [word for word in (word.strip(_DASHES) for word in _WORD.findall(text)) if word]
        if not words:
            continue
        if alone := bool(PAGE_NUMBER.fullmatch(text)) or len(words) == 1:
            numerals = [next(filter(_NUMERAL.fullmatch, words), words[-1].removeprefix("p."))]
        elif repeats[text] == 1:  # a year or a chapter's number is the same on the next page
            numerals = list(_among_words(words))
        else:
            continue
        for found in filter(None, map(_NUMERAL.fullmatch, numerals)):
            prefix, digits, letters = found.groups("")
            style = "1" if digits else "i" if letters.islower() else "I"
            if value := int(digits) if digits else roman_value(letters):
                yield _Sighting(page, _Count(prefix, style, value - page), band, alone)


def _among_words(words: list[str]) -> Iterator[str]:
    """The first word, the last, and one after "page"."""
    yield words[0]
    for before, word in pairwise(words[:-1]):
        if _NUMERAL.fullmatch(word) and PAGE_NUMBER.fullmatch(f"{before} {word}"):
            yield word
    label = words[-2].rstrip(".").casefold()
    is_labelled = label in names("other_numbers", "labels") or label in divisions()
    if not (is_labelled or label.endswith(":")):
        yield words[-1]


def _counts(sightings: list[_Sighting], page_count: int) -> dict[int, _Count]:
    """Of the pages that print their number. It counts on from its neighbours', at their height."""
    alike: dict[tuple[_Count, int], list[_Sighting]] = defaultdict(list)
    for sighting in sightings:
        alike[sighting.counting, sighting.band].append(sighting)
    best: dict[int, tuple[int, bool, _Count]] = {}
    bands = Counter[int]()
    for (count, band), seen in alike.items():
        pages = sorted({sighting.page for sighting in seen})
        near = {p for pair in pairwise(pages) if pair[1] - pair[0] <= _WIDEST_GAP for p in pair}
        alone = all(sighting.alone for sighting in seen)
        if alone or len(near) >= min(_FEWEST_AMONG_WORDS, page_count):
            bands[band] += len(near)
            for page in near:
                best[page] = max(best.get(page, (0, False, count)), (len(near), alone, count))
    counts = {page: count for page, (_, _, count) in best.items()}
    # Once its place is known, a number needs no neighbour: a file may hold only some pages.
    for band, by_page in _by_band(sightings).items():
        if len(by_page) > max(_MOST * page_count, _FEWEST_AMONG_WORDS) and _rise(by_page):
            bands[band] += len(by_page)
    in_place: dict[int, set[_Count]] = defaultdict(set)
    for page, count, band, _ in sightings:
        if page not in counts and bands[band] > max(1, _FEW * len(counts)):
            in_place[page].add(count)
    filled = _between(counts)
    lone = {page: found.pop() for page, found in in_place.items() if len(found) == 1}
    return counts | {page: count for page, count in lone.items() if page not in filled}


def _by_band(sightings: list[_Sighting]) -> dict[int, dict[int, _Count]]:
    bands: dict[int, dict[int, _Count]] = defaultdict(dict)
    for page, count, band, _ in sightings:
        bands[band][page] = count
    return bands


def _rise(counts: dict[int, _Count]) -> bool:
    """Do the numbers of each style rise from page to page, all but a few?"""
    falls = sum(
        counts[a][:2] == counts[b][:2] and a + counts[a].offset >= b + counts[b].offset
        for a, b in pairwise(sorted(counts))
    )
    return falls <= _FEW * len(counts)


def _between(counts: dict[int, _Count]) -> dict[int, _Count]:
    return {
        page: counts[first]
        for first, last in pairwise(sorted(counts))
        if counts[first] == counts[last]
        for page in range(first + 1, last)
    }


def _carried(counts: dict[int, _Count], page_count: int) -> dict[int, _Count]:
    """Over the pages that print no number, as far as that is sure."""
    carried = counts | _between(counts)
    for before, page in pairwise([0, *sorted(counts)]):
        count, earlier = counts[page], counts.get(before)
        first, reach = 1 - count.offset, _CARRIED
        if earlier and earlier[:2] == count[:2] and before + earlier.offset < page + count.offset:
            # Blank pages were left out, or plates put in: only a chapter's opening is sure.
            first, reach = before + earlier.offset + 1 - count.offset, 1
        elif first > before and (page - first <= _CARRIED_TO_THE_FIRST or first == 1):
            reach = page - first
        for other in range(max(page - reach, first, before + 1), page):
            carried.setdefault(other, count)
    for page, after in pairwise([*sorted(counts), page_count + 1]):
        if after > page_count or counts[after][:2] != counts[page][:2]:
            for other in range(page + 1, min(page + 1 + _CARRIED, after)):
                carried.setdefault(other, counts[page])
    return carried
