"""The blocks that a printed list of contents names."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ringkas.document import HEADINGS, Kind
from ringkas.reading.outline.numbers import bare_title
from ringkas.reading.raw_blocks import RawBlock

_PAGE = re.compile(r"(?:^|[ .·…_])(?:\d{1,4}|[ivxl]{1,6})$")
_LEADER = " .·…_"
_FRONT, _AT_THE_START = 0.3, 40  # of the blocks, or else so many of them
_MOST_PASSED_OVER = 3  # blocks in a row that are no entries
_LONGEST_OTHER = 200  # characters of such a block
_MOST_NAMESAKES = 20
_FEWEST_FOUND = 3


def listed_blocks(
    blocks: Sequence[RawBlock], kinds: Sequence[Kind], candidates: Sequence[int]
) -> set[int]:
    """Those of the candidates that bear the entries' titles, in the entries' order."""
    front = kinds[: max(int(_FRONT * len(kinds)), _AT_THE_START)]
    if Kind.CONTENTS not in front:
        return set()
    start = front.index(Kind.CONTENTS)
    end = _end_of_entries(blocks, kinds, start)
    by_title: dict[str, list[int]] = defaultdict(list)
    for at in candidates[bisect_left(candidates, end) :]:
        by_title[bare_title(blocks[at].text)].append(at)
    namesakes = []
    for title in _titles(blocks[start:end]):
        if title and (places := by_title.get(title, [])[:_MOST_NAMESAKES]):
            namesakes.append([at for at in places if kinds[at] in HEADINGS] or places)
    found = _in_order(namesakes)
    return found if len(found) >= _FEWEST_FOUND else set()


def _end_of_entries(blocks: Sequence[RawBlock], kinds: Sequence[Kind], start: int) -> int:
    end = start + 1
    for at in range(start, len(blocks)):
        text = blocks[at].text
        if kinds[at] is Kind.CONTENTS or (kinds[at] not in HEADINGS and _has_page(text)):
            end = at + 1
        elif len(text) > _LONGEST_OTHER or at - end >= _MOST_PASSED_OVER:
            break
    return end


def _has_page(text: str) -> bool:
    return " " in text and bool(_PAGE.search(text[-8:]))


def _titles(entries: Sequence[RawBlock]) -> Iterator[str]:
    """A PDF's block may hold several entries, and an entry may have two lines."""
    lines = [
        text
        for block in entries
        for text in [block.text[start:end] for start, end, _ in block.lines] or [block.text]
    ]
    for line, following in pairwise([*lines, ""]):
        yield bare_title(_without_page(line))
        if _has_page(line):
            continue
        if following[:1].isalpha() and entries[0].lines:
            yield bare_title(f"{line} {_without_page(following)}")


def _without_page(line: str) -> str:
    tail = line[-8:]
    found = _PAGE.search(tail) if " " in line or "." in line else None
    return line[: len(line) - len(tail) + found.start()].rstrip(_LEADER) if found else line


def _in_order(namesakes: list[list[int]]) -> set[int]:
    """The most places, one from each list at most, that rise from list to list."""
    ends: list[int] = []  # the lowest last place of a chain of each length
    before: dict[int, int | None] = {}
    for places in namesakes:
        for place in reversed(places):
            length = bisect_left(ends, place)
            if ends[length : length + 1] != [place]:
                before[place] = ends[length - 1] if length else None
                ends[length : length + 1] = [place]
    chain, last = set(), ends[-1] if ends else None
    while last is not None:
        chain.add(last)
        last = before[last]
    return chain
