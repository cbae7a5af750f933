"""What each block cannot be read without: the headings that govern it, and its lists' openings."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ringkas.document import HEADINGS, PROSE, Block, ItemList, Kind, Span
from ringkas.language.phrasing import Phrasing
from ringkas.language.sentences import is_finished
from ringkas.language.words import count_words
from ringkas.reading import governing
from ringkas.reading.governing import LIST_PAUSES, Reach
from ringkas.reading.labels import Number, number_of
from ringkas.reading.raw_blocks import NUMBERING

_ANSWER = Phrasing(r"<answers>[.,!]")
_ITEM_LINK = Phrasing(r"<item_links>\W?")
# A list's opening may be parted from its first item by these, and not by a table or by code.
_INTERRUPTIONS = (Kind.FURNITURE, Kind.FOOTNOTE, Kind.CAPTION, Kind.ASIDE, Kind.IMPRINT)
_LONGEST_SHORT_SECTION = 1200  # characters of its paragraphs
_LONGEST_FRAGMENT = 8  # words
_DEEPEST = 8  # lists within lists, or headings under headings


@dataclass
class _OpenList:
    level: int  # as the format gave it
    number: Number  # of its latest item
    opening: Span | None
    lead_in: tuple[Span, ...]  # with those of the lists that it is in
    items: list[int] = field(default_factory=list)


class LeadIns:
    """`sentences` has the spans of each block's sentences, and `cells` names its table cell."""

    def __init__(
        self,
        text: str,
        blocks: Sequence[Block],
        sentences: Sequence[Sequence[Span]],
        cells: dict[int, object],
    ) -> None:
        self._text, self._blocks, self._sentences, self._cells = text, blocks, sentences, cells
        self._lists: list[_OpenList] = []
        self._open: list[_OpenList] = []
        self._paused: list[_OpenList] = []  # numbered lists that a paragraph has broken into
        self.openings: dict[int, tuple[Span, ...]] = {}
        self._find_openings()
        self.headings = self._find_headings()

    @property
    def lists(self) -> tuple[ItemList, ...]:
        return tuple(ItemList(found.opening, tuple(found.items)) for found in self._lists)

    def _words(self, span: Span | Block) -> str:
        return self._text[span[0] : span[1]]

    def _find_openings(self) -> None:
        before: int | None = None
        for index, block in enumerate(self._blocks):
            if block.kind in _INTERRUPTIONS or not self._sentences[index]:
                continue
            if self._cells and self._cells.get(index) != self._cells.get(index - 1):
                self._open, self._paused = [], []
                before = None if index - 1 in self._cells else before
            if block.kind is Kind.LIST_ITEM:
                self._add_item(index, before)
            elif block.kind in HEADINGS:
                self._open, self._paused = [], []
            elif block.kind in PROSE:
                if self._open and _ITEM_LINK.fullmatch(self._words(block)):
                    continue
                if self._open:
                    self._open, self._paused = [], self._open
                if before is not None and (opening := self._opening_of_paragraph(index, before)):
                    self.openings[index] = (*self.openings.get(before, ()), opening)[-_DEEPEST:]
            before = index

    def _opening_of_paragraph(self, index: int, before: int) -> Span | None:
        """Words that stop at a colon before it, or the question that it says yes or no to."""
        block, last = self._blocks[before], self._sentences[before][-1]
        ending = self._text[last[1] - 1]
        if ending == "?":
            asked = _ANSWER.match(self._text, self._sentences[index][0][0])
            return last if asked and block.kind in PROSE + HEADINGS else None
        if ending not in ":：" or block.kind not in PROSE:
            return None
        words = self._words(last)
        return (
            None
            if governing.is_greeting(words)
            or (self._words(self._blocks[index])[-1] == ":" and not governing.is_qualifying(words))
            else last
        )

    def _add_item(self, index: int, before: int | None) -> None:
        block = self._blocks[index]
        label = self._words(block.label) if block.label else ""
        number = number_of(label, [found.number for found in self._open + self._paused])
        if not self._open and number.style and not number.is_first:
            self._open = self._paused
        while self._open and block.level < self._open[-1].level and block.level:
            self._open.pop()
        depth = self._depth_of(block, number)
        if depth is not None and not self._is_opened_anew(depth, number, before):
            del self._open[depth + 1 :]
        else:
            self._begin_list(index, number, before)
        current = self._open[-1]
        current.number = number
        current.items.append(index)
        if current.lead_in:
            self.openings[index] = current.lead_in

    def _depth_of(self, block: Block, number: Number) -> int | None:
        """Of the open list that the item goes on with."""
        for depth in range(len(self._open) - 1, -1, -1):
            found = self._open[depth]
            if block.level > found.level > 0:
                return None
            if found.number.style == number.style:
                return depth
        return None

    def _is_opened_anew(self, depth: int, number: Number, before: int | None) -> bool:
        """Where nothing shows depth, an item that stops at a colon opens those after it."""
        if before is None or self._blocks[before].kind is not Kind.LIST_ITEM:
            return False
        nested = depth < len(self._open) - 1
        if number.style:
            return number.is_first and "." not in number.counter and nested
        return not nested and self._words(self._blocks[before])[-1] == ":"

    def _begin_list(self, index: int, number: Number, before: int | None) -> None:
        block = self._blocks[index]
        opening = None if before is None else self._opening_of_list(index, number, before)
        if self._open and block.level <= self._open[-1].level:
            parent = self._open[-1]
            if number.style[:1].isdigit() and not number.counter.startswith(
                parent.number.counter + "."
            ):
                if not (opening and number.is_first):
                    self._open, opening = [], None  # the next clause, after the items of the last
            elif not number.style and not parent.number.style and len(self._open) > 1:
                self._open.pop()
        del self._open[_DEEPEST:]
        outer = self._open[-1].lead_in if self._open else ()
        if opening and self._open and self._stands_alone(opening):
            outer = tuple(span for span in outer if self._is_needed(span))
        elif opening and not self._open and before is not None:
            outer = self.openings.get(before, ())
        found = _OpenList(block.level, number, opening, (*outer, opening) if opening else outer)
        self._open.append(found)
        self._lists.append(found)

    def _stands_alone(self, opening: Span) -> bool:
        return self._text[opening[0]].isupper()

    def _is_needed(self, opening: Span) -> bool:
        words = self._words(opening)
        return governing.is_qualifying(words) or not governing.is_announcing(words)

    def _opening_of_list(self, index: int, number: Number, before: int) -> Span | None:
        block, spans = self._blocks[before], self._sentences[before]
        item, last = self._words(self._sentences[index][0]), self._words(spans[-1])
        goes_on = item[0].islower()
        if block.kind in HEADINGS:
            needed = goes_on or _is_fragment(item) or governing.is_waiting(last)
            return (block.start, block.end) if needed else None
        if (
            block.kind not in PROSE
            or governing.is_greeting(last)
            or (last.lower() == last.upper() and last.isascii())
        ):
            return None
        if len(spans) > 1 and not governing.is_qualifying(last):
            earlier = self._words(spans[-2])
            if governing.is_announcing(earlier) and governing.is_qualifying(earlier):
                return (spans[-2][0], spans[-1][1]) if last.endswith(LIST_PAUSES) else spans[-2]
        if last.endswith(LIST_PAUSES):
            return spans[-1]
        if number.style and not number.is_first:
            return None
        if not is_finished(last):
            opens = goes_on or _is_fragment(item) or governing.is_waiting(last)
            return spans[-1] if opens or governing.is_qualifying(last) or self._open else None
        bulleted = not number.style and not self._open
        if bulleted and (_is_fragment(item) or governing.is_qualifying(last)):
            return spans[-1]
        announces = governing.is_announcing(last) and (
            governing.is_qualifying(last) or not is_finished(item)
        )
        return spans[-1] if goes_on or announces else None

    def _find_headings(self) -> dict[int, tuple[Span, ...]]:
        blocks = self._blocks
        places = [index for index, block in enumerate(blocks) if block.kind in HEADINGS]
        reaches = [governing.reach_of(self._words(blocks[index])) for index in places]
        found: dict[int, tuple[Span, ...]] = {}
        above: list[Block] = []
        for at, (index, reach) in enumerate(zip(places, reaches, strict=True)):
            heading = blocks[index]
            while above and (above[-1].level >= heading.level or len(above) > _DEEPEST):
                above.pop()
            if reach is Reach.BESIDE_OPPOSITE:
                opposed = max(reaches[max(at - 1, 0) : at + 2]) > Reach.BESIDE_OPPOSITE
                reach = Reach.SECTION if opposed else Reach.NOTHING
                above = [] if opposed else above
            if reach or above:
                under = range(index + 1, places[at + 1] if at + 1 < len(places) else len(blocks))
                outer = tuple((block.start, block.end) for block in above)
                found |= dict.fromkeys(under, outer)
                own = (*outer, (heading.start, heading.end))
                found |= dict.fromkeys(self._governed(index, under, reach), own)
            if reach is Reach.SUBSECTIONS and heading.kind is Kind.HEADING:
                above.append(heading)
        return found

    def _governed(self, index: int, under: range, reach: Reach) -> list[int]:
        if reach is Reach.NOTHING:
            return []
        heading, blocks = self._blocks[index], self._blocks
        words = self._words(heading)
        prose = [at for at in under if blocks[at].kind in PROSE]
        if index in self._cells:
            prose = [at for at in prose if self._cells.get(at) == self._cells[index]]
        prose = prose[: self._next_clause(words, prose)]
        paragraphs = [at for at in prose if blocks[at].kind is Kind.PARAGRAPH]
        items = [at for at in prose if blocks[at].kind is not Kind.PARAGRAPH]
        if reach is Reach.SHORT_SECTION or heading.kind is Kind.TITLE:
            length = sum(blocks[at].end - blocks[at].start for at in paragraphs)
            is_headline = heading.kind is Kind.TITLE and not governing.names_a_side(words)
            if length > _LONGEST_SHORT_SECTION or is_headline:
                return (
                    [at for at in items if at not in self.openings or at == prose[0]]
                    if not (items and items[0] == prose[0])
                    else items
                )
        if items and items[0] == prose[0] and not governing.is_waiting(words):
            return prose if governing.is_conditional(words) else items
        if items and items[0] == prose[0]:
            # "Do not" goes with its items, and would reverse the paragraph that follows them.
            return [at for at in items if not paragraphs or at < paragraphs[0]]
        return prose

    def _next_clause(self, heading: str, prose: list[int]) -> int:
        """Clause 3.2 is not under a heading numbered 3.1."""
        if label := NUMBERING.match(heading):
            style = number_of(label[0]).style
            for count, index in enumerate(prose):
                if span := self._blocks[index].label:
                    number = number_of(self._words(span))
                    if number.style == style and "." in number.counter:
                        return count
        return len(prose)


def _is_fragment(item: str) -> bool:
    return (
        not is_finished(item)
        and (count_words(item) <= _LONGEST_FRAGMENT or not governing.SUBJECT.match(item))
        and not item.endswith(LIST_PAUSES)
    )
