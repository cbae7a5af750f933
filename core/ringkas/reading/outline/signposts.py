"""What shows a block to be a heading, whatever its own type: a bookmark, the contents, a series."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, zip_longest

from ringkas.document import HEADINGS, PROSE, Kind
from ringkas.language.sentences import is_finished
from ringkas.reading.headings import LONGEST_TITLE, looks_like_heading
from ringkas.reading.outline.bookmarks import Located, locate_bookmarks
from ringkas.reading.outline.contents_page import PrintedContents
from ringkas.reading.outline.numbers import (
    LONGEST_HEADING_LINE,
    HeadingNumber,
    heading_number,
    names,
)
from ringkas.reading.outline.series import Numbered, Series, find_series
from ringkas.reading.raw_blocks import RawBlock
from ringkas.reading.wording import is_caption, is_name

# Layout takes a heading in an unusual type for one of these.
DOUBTFUL = (Kind.CODE, Kind.FORMULA, Kind.TABLE_DATA, Kind.BYLINE, Kind.ASIDE)
_OPEN = frozenset((*PROSE, *HEADINGS, *DOUBTFUL))
# In characters:
_TEXT_UNDER = {"named": 150, "heading": 150, "bare": 1000, "": 400}  # each one of a series
_QUOTES = "\"'“”‘’_*"
_FULL_OUTLINE = 8  # bookmarks, beside which no series is looked for
_MOST = 0.6  # of a series


def usual_names() -> frozenset[str]:
    return names("unnumbered_chapters", "paper_sections", "paper_cores")


class Signposts:
    """Each finding is made when it is first asked for, from the kinds as they then stand."""

    def __init__(self, blocks: Sequence[RawBlock], kinds: Sequence[Kind]) -> None:
        self._blocks, self._kinds = blocks, kinds
        self.contents = PrintedContents(blocks, kinds)

    @cached_property
    def located(self) -> dict[int, Located]:
        return locate_bookmarks(self._blocks)

    @cached_property
    def bookmarked(self) -> list[int]:
        printed = (at for found in self.located.values() for at in found.blocks)
        return [at for at in printed if self._kinds[at] in _OPEN and not self._is_title(at)]

    @cached_property
    def listed(self) -> set[int]:
        if self.located or Kind.CONTENTS not in self._kinds:
            return set()
        found = self.contents.listed(set(self._lines))
        return {at for at in found if not is_caption(self._blocks[at].text)}

    @cached_property
    def in_series(self) -> list[int]:
        """ "CHAPTER V" or "V" with text under it, the title beneath that, and a missing number."""
        if len(self.located) >= _FULL_OUTLINE:
            return []
        found = [(at, n) for at in self._lines if (n := heading_number(self._blocks[at].text))]
        numbered = [
            Numbered(at, number, self._sort_of(at, number, following))
            for (at, number), following in zip_longest(found, [number for _, number in found[1:]])
            if _may_number_a_heading(number)
        ]
        sorted_out = [item for item in numbered if item.look or self._stands_alone(item)]
        return [at for series in find_series(sorted_out) for at in self._headings_of(series)]

    @property
    def usual(self) -> Iterator[int]:
        """Such as "Conclusion" on a line of a PDF, in a type that seems to be the text's own."""
        for at, kind in enumerate(self._kinds):
            if kind is Kind.ASIDE and (block := self._blocks[at]).lines and block.text[0].isupper():
                is_usual = block.text.casefold() in usual_names()
                if is_usual and any(
                    len(b.text) > LONGEST_HEADING_LINE for b in self._blocks[at + 1 : at + 2]
                ):
                    yield at

    @cached_property
    def _lines(self) -> list[int]:
        return [
            at
            for at, (block, kind) in enumerate(zip(self._blocks, self._kinds, strict=True))
            if len(block.text) < LONGEST_HEADING_LINE and kind in _OPEN and not block.in_table
        ]

    @cached_property
    def _text_before(self) -> list[int]:
        return list(accumulate([len(block.text) for block in self._blocks], initial=0))

    def _is_title(self, at: int) -> bool:
        number = heading_number(self._blocks[at].text)
        return self._kinds[at] is Kind.TITLE and not (number and number.division)

    def _sort_of(self, at: int, number: HeadingNumber, following: HeadingNumber | None) -> str:
        if number.division:
            return "named"
        if not number.rest:
            return "bare"
        if self._kinds[at] in HEADINGS:
            return "heading"
        inner = [following, *(heading_number(b.text) for b in self._blocks[at + 1 : at + 2])]
        opens_clauses = number.style == "1" and any(
            other and (other.style, other.value) == (f"{number.value}.1", 1) for other in inner
        )
        return "heading" if opens_clauses else ""

    def _stands_alone(self, item: Numbered) -> bool:
        """Is it no item of a list: has neither neighbour a number of its style?"""
        beside = self._blocks[max(item.place - 1, 0) : item.place + 2]
        numbers = (heading_number(block.text) for block in beside)
        return sum(bool(number and number.style == item.number.style) for number in numbers) == 1

    def _headings_of(self, series: Series) -> Iterator[int]:
        sorts, places = [item.look for item in series], [item.place for item in series]
        usual = max(("named", "heading", "bare", ""), key=sorts.count)
        if not (usual or self._are_names(series)):
            return
        text = self._text_before[places[-1]] - self._text_before[places[0]]
        if text < _TEXT_UNDER[usual] * (len(series) - 1):
            return
        if usual == "bare" and not self._parts_the_text(series):
            return
        yield from (at for at in places if self._kinds[at] not in HEADINGS or usual == "named")
        alone = [item.place + 1 for item in series if not item.number.rest]
        titles = [at for at in alone if at < len(self._blocks) and self._may_be_title(at)]
        if len(titles) > _MOST * len(alone):
            yield from titles

    def _are_names(self, series: Series) -> bool:
        """ "4. Use of the Garden" is a heading, where "4. Take the tablets" is a step."""
        named = sum(is_name(item.number.rest) for item in series)
        return series[0].number.style in ("1", "I") and named > max(2, _MOST * len(series))

    def _parts_the_text(self, series: Series) -> bool:
        """Page numbers count on too, but fall in the middle of sentences."""
        if series[0].number.style == "I":
            return True
        before = [self._blocks[item.place - 1] for item in series if item.place]
        if any(block.lines for block in before):
            return all(self._blocks[item.place].size > before[-1].size for item in series)
        return series[0].number.value == 1 and all(is_finished(b.text) for b in before[1:])

    def _may_be_title(self, at: int) -> bool:
        text = self._blocks[at].text
        number = heading_number(text)
        is_numbered = number and (number.division or number.style[-1] == "1" or not number.rest)
        return self._kinds[at] in _OPEN and not is_numbered and _is_title_like(text)


def _may_number_a_heading(number: HeadingNumber) -> bool:
    is_item = not number.division and (number.style[0] == "(" or number.style.islower())
    return not is_item and _is_title_like(number.rest)


def _is_title_like(text: str) -> bool:
    words = text.strip(_QUOTES)
    if words.endswith((".", "!", "?")) and (words.isupper() or (is_name(words) and words == text)):
        words = words[:-1].strip(_QUOTES)
    return not text or looks_like_heading(words, LONGEST_TITLE)
