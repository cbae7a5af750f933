"""Where a printed list of contents ends, and which blocks it names."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from ringkas.document import HEADINGS, Kind
from ringkas.language.sentences import is_finished
from ringkas.reading.outline.numbers import LONGEST_HEADING_LINE, bare_title, heading_number
from ringkas.reading.raw_blocks import RawBlock
from ringkas.reading.wording import is_contents_entry

_PAGE = re.compile(r"(?:[ .·…_](?:\d{1,4}|[ivxl]{1,6})|(?<=[^\W\d]{3})\d{1,3})$")
_FIGURES = re.compile("[0-9]{1,4}")
_PAGE_REACH = 8  # characters from the end
_LEADER = " .·…_|"
_FRONT, _AT_THE_START = 0.3, 40  # of the blocks, or else so many of them
_MOST_PASSED_OVER = 3  # blocks in a row that are no entries
_FIRST_ENTRIES = 12  # one of which the text opens with
_MOST_NAMESAKES = 40
_FEWEST_FOUND = 3


class PrintedContents:
    def __init__(self, blocks: Sequence[RawBlock], kinds: Sequence[Kind]) -> None:
        self._blocks, self._kinds = blocks, kinds

    @cached_property
    def _by_last_word(self) -> dict[str, list[int]]:
        """The short blocks. Their whole titles take much longer to work out."""
        places = defaultdict(list)
        for at, block in enumerate(self._blocks):
            if len(block.text) < LONGEST_HEADING_LINE and self._kinds[at] is not Kind.FURNITURE:
                places[_last_word(block.text)].append(at)
        return places

    def _namesakes(self, title: str, start: int) -> list[int]:
        alike = self._by_last_word.get(_last_word(title), []) if title else []
        first = bisect_left(alike, start)
        later = alike[first : first + _MOST_NAMESAKES]
        return [at for at in later if bare_title(self._blocks[at].text) == title]

    def true_end(self, start: int, end: int) -> int:
        """Of a list that seems to end there: after its last entry, and before the first heading."""
        first: dict[str, int] = {}  # the places of the first entries, by their titles
        for at in range(min(start + _FIRST_ENTRIES, end - 1), start, -1):
            first |= dict.fromkeys(_titles([self._blocks[at]]), at)
        passed_over = 0
        for at in range(end, len(self._blocks)):
            if self._kinds[at] is Kind.FURNITURE:
                continue
            if self._opens_text(at, first):
                break
            if self._is_entry(at, follows_one=not passed_over):
                end, passed_over = at + 1, 0
            elif passed_over == _MOST_PASSED_OVER or self._is_text(at):
                break
            else:
                passed_over += 1
        while end - 1 > start and self._opens_text(end - 1, first):
            end -= 1
        return end

    def _is_entry(self, at: int, follows_one: bool) -> bool:
        block = self._blocks[at]
        if is_contents_entry(block.text) or (follows_one and _goes_on(block, self._blocks[at - 1])):
            return True
        if self._is_text(at) or (self._is_text(at + 1) and not _has_page(block.text)):
            return False
        return any(self._namesakes(title, at + 1) for title in _titles([block]))

    def _is_text(self, at: int) -> bool:
        text = self._blocks[at].text if at < len(self._blocks) else "."
        is_long = len(text) >= LONGEST_HEADING_LINE
        return not _has_page(text) and (is_long or (is_finished(text) and text[-1] == "."))

    def _opens_text(self, at: int, first_entries: dict[str, int]) -> bool:
        text = self._blocks[at].text
        if _has_page(text):
            return False
        number = heading_number(text)
        if number and number.value == 1 and not number.rest:
            return at > min(first_entries.values(), default=at)
        entry = first_entries.get(bare_title(text), at)
        listed = heading_number(self._blocks[entry].text)
        differs = number and listed and number.depth > 1 and number[:4] != listed[:4]
        return entry < at and not differs

    def listed(self, candidates: set[int]) -> set[int]:
        """Those of the candidates that bear the entries' titles, in the entries' order."""
        kinds = self._kinds
        front = kinds[: max(int(_FRONT * len(kinds)), _AT_THE_START)]
        if Kind.CONTENTS not in front:
            return set()
        start = end = front.index(Kind.CONTENTS)
        marks = [block.mark for block in self._blocks[start : start + _MOST_PASSED_OVER]]
        if any(mark and mark.kind is Kind.CONTENTS for mark in marks):
            return set()  # a word processor made it from headings that are marked
        while Kind.CONTENTS in kinds[end : end + _MOST_PASSED_OVER]:
            end += 1
        namesakes = []
        for title in filter(None, _titles(self._blocks[start:end])):
            places = [at for at in self._namesakes(title, end) if at in candidates]
            namesakes.append([at for at in places if kinds[at] in HEADINGS] or places)
        found = _in_order(namesakes)
        return found if len(found) >= _FEWEST_FOUND else set()


def _goes_on(entry: RawBlock, before: RawBlock) -> bool:
    """Is it on the same page as the entry before, and does it lead to that one's or a later?"""
    pages = [block.text.rpartition(" ")[2] for block in (before, entry)]
    on_one_page = entry.page == before.page and _has_page(before.text) and _has_page(entry.text)
    return on_one_page and all(map(_FIGURES.fullmatch, pages)) and int(pages[0]) <= int(pages[1])


def _last_word(text: str) -> str:
    word = text.rpartition(" ")[2].casefold()
    return word if word.isalpha() else bare_title(text).rpartition(" ")[2]


def _has_page(line: str) -> bool:
    return len(_without_page(line)) < len(line)


def _without_page(line: str) -> str:
    found = _PAGE.search(line, max(len(line) - _PAGE_REACH, 0))
    if not found or ((number := heading_number(line)) and not number.rest):  # "Chapter 1"
        return line
    return line[: found.start()].rstrip(_LEADER)


def _titles(entries: Sequence[RawBlock]) -> Iterator[str]:
    """A PDF's block may hold several entries, and an entry may have two lines."""
    lines = [
        text
        for block in entries
        for text in [block.text[start:end] for start, end, _ in block.lines] or [block.text]
    ]
    for line, following in pairwise([*lines, ""]):
        if not line.isdigit():
            yield bare_title(title := _without_page(line))
            if title == line and following[:1].isalpha() and entries[0].lines:
                yield bare_title(f"{line} {_without_page(following)}")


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
