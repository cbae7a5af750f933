"""Lists, and the openings that their items cannot be read without."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field

from ringkas.document import HEADINGS, PROSE, Block, ItemList, Kind, Span
from ringkas.language.phrasing import Phrasing
from ringkas.language.sentences import is_finished
from ringkas.language.words import count_words
from ringkas.reading import governing
from ringkas.reading.governing import LIST_PAUSES
from ringkas.reading.labels import Number, follows, number_of

_ANSWER = Phrasing(r"<answers>[.,!]")
_ITEM_LINK = Phrasing(r"<item_links>\W?")
_ILLUSTRATION = Phrasing(r"\b<illustrations>\b")
# A list's opening may be parted from its first item by these, and not by a table or by code.
_INTERRUPTIONS = (Kind.FURNITURE, Kind.FOOTNOTE, Kind.CAPTION, Kind.ASIDE, Kind.IMPRINT)
_LONGEST_FRAGMENT, _LONGEST_LABEL, _LONGEST_UNMARKED_OPENING = 8, 3, 20  # words
_DEEPEST = 8  # lists within lists


@dataclass
class _OpenList:
    level: int  # as the format gave it
    number: Number  # of its latest item
    outer: tuple[Span, ...]  # the openings of the lists that it is in
    opening: Span | None
    is_topic: bool  # its opening only says what it is about, which a whole sentence does itself
    items: list[int] = field(default_factory=list)


class ListFinder:
    """`sentences` has the spans of each block's sentences, and `cells` names its table cell.

    Nothing before one of the blocks in `fresh` leads on to it.
    """

    def __init__(
        self,
        text: str,
        blocks: Sequence[Block],
        sentences: Sequence[Sequence[Span]],
        cells: dict[int, object],
        fresh: Container[int],
    ) -> None:
        self._text, self._blocks, self._sentences = text, blocks, sentences
        self._lists: list[_OpenList] = []
        self._open: list[_OpenList] = []
        self._paused: list[_OpenList] = []  # lists that a paragraph has broken into
        self.openings: dict[int, tuple[Span, ...]] = {}  # of each block, outermost first
        before: int | None = None
        for index, block in enumerate(blocks):
            if index in fresh:
                self._open, self._paused, before = [], [], None
            if block.kind in _INTERRUPTIONS or not sentences[index]:
                continue
            if cells and cells.get(index) != cells.get(index - 1):
                self._open, self._paused = [], []
                before = None if index - 1 in cells else before
            if block.kind is Kind.LIST_ITEM:
                self._add_item(index, before)
            elif block.kind in HEADINGS:
                self._open, self._paused = [], []
            elif block.kind in PROSE:
                if self._open and _ITEM_LINK.fullmatch(self._words(block)):
                    continue
                if self._open:
                    self._open, self._paused = [], self._open
                if before is not None and text[blocks[before].end - 1] in ":：?":
                    self._lead_paragraph(index, before)
            before = index

    @property
    def lists(self) -> tuple[ItemList, ...]:
        return tuple(ItemList(found.opening, tuple(found.items)) for found in self._lists)

    def _words(self, span: Span | Block) -> str:
        return self._text[span[0] : span[1]]

    def _lead_paragraph(self, index: int, before: int) -> None:
        """With words that stop at a colon before it, or the question that it says yes or no to."""
        kind, last = self._blocks[before].kind, self._sentences[before][-1]
        words, paragraph = self._words(last), self._words(self._blocks[index])
        if words[-1] == "?":
            leads = kind in PROSE + HEADINGS and bool(_ANSWER.match(paragraph))
        else:
            leads = kind in PROSE and _leads_paragraph(words, paragraph)
        if leads:
            self.openings[index] = (*self.openings.get(before, ()), last)[-_DEEPEST:]

    def _add_item(self, index: int, before: int | None) -> None:
        block = self._blocks[index]
        numbers = [found.number for found in self._open + self._paused]
        number = number_of(self._words(block.label) if block.label else "", numbers)
        if not self._open and self._paused and self._resumes(index, number, before):
            self._open, self._paused = self._paused, []
        while self._open and 0 < block.level < self._open[-1].level:
            self._open.pop()
        depth = self._depth_of(block, number)
        if depth is None or self._is_opened_anew(depth, number, before):
            self._begin_list(index, number, before)
        else:
            del self._open[depth + 1 :]
        current = self._open[-1]
        current.number = number
        current.items.append(index)
        lead_in = current.outer
        if current.opening and (not current.is_topic or self._is_fragment(index)):
            lead_in += (current.opening,)
        if lead_in:
            self.openings[index] = lead_in

    def _resumes(self, index: int, number: Number, before: int | None) -> bool:
        """Does the item go on with a list that a paragraph broke into, to explain its last item?"""
        if number.style:
            return not number.is_first
        items = self._paused[-1].items
        if before is None or self._paused[-1].number.style or items[-1] != before - 1:
            return False
        last = self._words(self._sentences[before][-1])
        if not is_finished(last) or governing.points_ahead(last):
            return False
        takes_turns = len(items) == 1 or items[-1] - items[-2] > 1
        return takes_turns or self._text[self._sentences[index][0][0]].islower()

    def _depth_of(self, block: Block, number: Number) -> int | None:
        """Of the open list that the item goes on with: the one that it counts on from, if any."""
        alike = []
        for depth, found in reversed(list(enumerate(self._open))):
            if block.level > found.level > 0:
                break
            if found.number.style == number.style:
                if follows(number.counter, found.number.counter):
                    return depth
                alike.append(depth)
        return alike[0] if alike else None

    def _is_opened_anew(self, depth: int, number: Number, before: int | None) -> bool:
        """Where nothing shows depth, an item that stops at a colon opens those after it."""
        if before is None or self._blocks[before].kind is not Kind.LIST_ITEM:
            return False
        has_colon = self._text[self._blocks[before].end - 1] == ":"
        is_innermost = depth == len(self._open) - 1
        if number.style:
            return number.is_first and "." not in number.counter and (has_colon or not is_innermost)
        return has_colon and is_innermost

    def _begin_list(self, index: int, number: Number, before: int | None) -> None:
        level = self._blocks[index].level
        opening, is_topic = (
            (None, False) if before is None else self._opening(index, number, before)
        )
        if self._open and level <= self._open[-1].level:
            parent = self._open[-1].number
            is_clause = number.style[:1].isdigit() and not (opening and number.is_first)
            if is_clause and not number.counter.startswith(parent.counter + "."):
                self._open, opening = [], None  # the next clause, after the items of the last
            elif opening and not (number.style or parent.style) and before is not None:
                # Of bullets at one depth, "Don't:" takes the place of "Do:".
                own = self._open[-1].opening
                if len(self._open) > 1 and self._open[-2].level == level and own:
                    self._open.pop()
                    self.openings[before] = tuple(
                        span for span in self.openings.get(before, ()) if span != own
                    )
        del self._open[_DEEPEST:]
        outer = (
            self.openings.get(before, ()) if before is not None and (opening or self._open) else ()
        )
        if self._open and self._open[-1].is_topic:
            outer = self._open[-1].outer
        if opening and self._text[opening[0]].isupper():
            outer = tuple(span for span in outer if not _only_announces(self._words(span)))
        self._open.append(_OpenList(level, number, outer[-_DEEPEST:], opening, is_topic))
        self._lists.append(self._open[-1])

    def _opening(self, index: int, number: Number, before: int) -> tuple[Span | None, bool]:
        """The words that open the list, and whether they only name its topic."""
        block, spans = self._blocks[before], self._sentences[before]
        item, last = self._words(self._sentences[index][0]), self._words(spans[-1])
        if block.kind in HEADINGS:
            is_topic = not (last.endswith(LIST_PAUSES) or governing.is_unfinished_heading(last))
            return (block.start, block.end), is_topic
        if block.kind not in PROSE or governing.is_greeting(last) or not _has_letters(last):
            return None, False
        if len(spans) > 1 and governing.points_ahead(earlier := self._words(spans[-2])):
            # "Avoid the following. They can harm you:"
            if governing.is_qualifying(earlier) and not governing.is_qualifying(last):
                end = spans[-1][1] if last.endswith(LIST_PAUSES) else spans[-2][1]
                return (spans[-2][0], end), False
            if is_finished(last) and not governing.points_ahead(last) and not number.style:
                return spans[-2], True
        if last.endswith(LIST_PAUSES):
            return spans[-1], False
        if number.style and not number.is_first:
            return None, False
        if item[0].islower() or (
            not is_finished(last) and (self._open or governing.is_waiting(last))
        ):
            return spans[-1], False
        announces = governing.points_ahead(last)
        if governing.is_qualifying(last) and (announces or not is_finished(last)):
            return spans[-1], False
        is_bulleted = not (number.style or self._open)
        if is_bulleted and count_words(last) <= _LONGEST_UNMARKED_OPENING:
            return spans[-1], bool(governing.SUBJECT.match(item)) or not governing.is_denying(last)
        return (spans[-1] if announces or not is_finished(last) else None), True

    def _is_fragment(self, index: int) -> bool:
        item = self._words(self._sentences[index][0])
        if item[0].islower():
            return True
        if len(self._sentences[index]) > 1:
            return False
        is_whole = is_finished(item) or item.endswith(LIST_PAUSES)
        return count_words(item) <= (_LONGEST_LABEL if is_whole else _LONGEST_FRAGMENT)


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _only_announces(opening: str) -> bool:
    """As "The parties agree as follows:" does, which a clause's own items do not need."""
    return governing.is_announcing(opening) and not governing.is_qualifying(opening)


def _leads_paragraph(opening: str, paragraph: str) -> bool:
    if governing.is_greeting(opening) or _ILLUSTRATION.search(opening) or not _has_letters(opening):
        return False
    if governing.is_qualifying(opening) or governing.is_waiting(opening):
        return True
    goes_on = not paragraph[0].isupper() or count_words(opening) <= _LONGEST_LABEL
    return paragraph[-1] != ":" and (goes_on or governing.is_announcing(opening))
