"""What the rules for a block's kind go by: its mark, its label, its shape and its neighbours."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from ringkas.document import HEADINGS, PROSE, Kind, Span
from ringkas.language.phrasing import Phrasing, plain_words
from ringkas.language.sentences import is_finished
from ringkas.language.words import count_words
from ringkas.reading import governing
from ringkas.reading.governing import SUBJECT, Reach
from ringkas.reading.headings import is_section_name, looks_like_heading, numbered_level
from ringkas.reading.labels import find_labels
from ringkas.reading.outline.signposts import Signposts
from ringkas.reading.raw_blocks import SLIDE_TITLE, RawBlock
from ringkas.reading.wording import is_name
from ringkas.reading.wrapping import forbids_next

# In characters.
_LONGEST_LINE = 120  # that may be a heading
_LONGEST_NAME = 40  # such as "Contents" or "References"
_LONGEST_ITEM = 400  # that has neither bullet nor number
_SHORTEST_PROSE = 60

_LONGEST_GOVERNING_LINE, _SHORTEST_PHRASE = 8, 3  # words
_HEADINGS_IN_A_ROW = 2
_PAUSES = (":", "：", ":-", ":—", "…", "...")
_CLOSING = Phrasing(r"(?:<closing>|<negations>|\w+ <negations>)\b")
_SPEAKER = re.compile(r"[^:]{1,30}: ")
_SENTENCE_BREAK = re.compile(r"[a-z][.!?] [A-Z]")
_OPEN_ENDED = re.compile(r"[;,](?: \w+)?$")


class Evidence:
    def __init__(self, blocks: Sequence[RawBlock], has_title: bool) -> None:
        self.blocks = blocks
        self.has_title = has_title  # from outside the text
        self.texts = [block.text for block in blocks]
        self.labels: dict[int, Span] = find_labels(blocks)
        self.marked = {index for index, block in enumerate(blocks) if block.mark}
        # What each block has been decided to be, or until then seems to be.
        self.kinds = [block.mark.kind if block.mark else Kind.PARAGRAPH for block in blocks]
        self.signposts = Signposts(blocks, self.kinds)
        self.short = [index for index, text in enumerate(self.texts) if len(text) < _LONGEST_LINE]
        self.cued = holding(self.texts, plain_words("notice_cues"))
        self.very_short = [index for index in self.short if len(self.texts[index]) < _LONGEST_NAME]
        self._unfinished = [index for index in self.short if self.texts[index][-1] not in ".?!"]
        self._has_marked_headings = self.kinds.count(Kind.HEADING) > 1
        self.numbered = self._taken_for(Kind.LIST_ITEM, self._numbered())
        self.warnings = self._taken_for(Kind.PARAGRAPH, self._warnings())
        self.governing_lines = self._taken_for(Kind.HEADING, self._governing_lines())
        self.listed_lines = self._taken_for(Kind.LIST_ITEM, self._listed_lines())
        self.heading_lines = self._taken_for(Kind.HEADING, self._heading_lines())

    def _taken_for(self, kind: Kind, found: Iterator[int]) -> list[int]:
        places = []
        for index in found:
            self.kinds[index] = kind
            places.append(index)
        return places

    def _is_plain(self, index: int) -> bool:
        return self.kinds[index] is Kind.PARAGRAPH and index not in self.marked

    def _numbered(self) -> Iterator[int]:
        return filter(self._is_plain, self.labels)

    def _opens_items(self, index: int) -> bool:
        after = index + 1
        return after < len(self.texts) and (
            self.kinds[after] is Kind.LIST_ITEM or self.texts[after][0].islower()
        )

    def _warnings(self) -> Iterator[int]:
        """Whole commands and denials, which capitals or bold type make look like headings."""
        texts, kinds = self.texts, self.kinds
        loud = [at for at in self.short if kinds[at] is Kind.HEADING and _is_loud(texts[at])]
        loud = [at for at in loud if self.blocks[at].mark != SLIDE_TITLE]
        plain = [at for at in self._unfinished if self._is_plain(at) and not texts[at].istitle()]
        for index in loud + plain:
            text = texts[index]
            is_whole = governing.is_command(text) or (
                text.isupper() and governing.is_whole_denial(text)
            )
            if index and is_whole and not self._opens_items(index):
                yield index

    def _governing_lines(self) -> Iterator[int]:
        for index in self._unfinished:
            text = self.texts[index]
            if index + 1 == len(self.texts) or self.blocks[index].in_table:
                continue
            if self.blocks[index].side != self.blocks[index + 1].side:
                continue
            if self._is_plain(index):
                if _is_governing_line(text):
                    yield index
            # On a page, a lone "Myth" looks like a stray label.
            elif self.kinds[index] is Kind.ASIDE and self.kinds[index + 1] in PROSE:  # noqa: SIM102
                if text[0].isupper() and governing.names_a_side(text):
                    yield index

    def _listed_lines(self) -> Iterator[int]:
        """Items without bullets: lines that are alike, after words that wait for them."""
        paused = [
            at for at, text in enumerate(self.texts) if text.endswith(_PAUSES) or forbids_next(text)
        ]
        short = [self.texts[at] for at in self.short]
        announcing = [self.short[at] for at in holding(short, plain_words("announcing_cues"))]
        for index in sorted({*paused, *self._unfinished, *announcing} - {len(self.texts) - 1}):
            kind, text = self.kinds[index], self.texts[index]
            if not self._is_plain(index + 1):
                continue
            if kind in HEADINGS:
                opens = governing.is_unfinished_heading(text)
            else:
                is_prose = kind is Kind.PARAGRAPH or (kind in PROSE and index in self.labels)
                opens = is_prose and _opens_lines(text)
            # Someone who is cut short does not open a list of what the others say.
            if opens and (text.endswith(_PAUSES) or not self._is_among_speakers(index)):
                yield from self._lines_after(index)

    def _is_among_speakers(self, index: int) -> bool:
        turns = [bool(_SPEAKER.match(text)) for text in self.texts[max(index - 1, 0) : index + 2]]
        return self.kinds[index] not in HEADINGS and turns[-1] and any(turns[:-1])

    def _lines_after(self, opening: int) -> range:
        texts, start = self.texts, opening + 1
        words = texts[opening].rpartition(". ")[2]
        needed = governing.is_waiting(words) or governing.is_qualifying(words)
        end = start
        while end < len(texts) and self._may_be_item(end, opening):
            if end > start and not _goes_on(
                self.blocks[end], self.blocks[end - 1], texts[start], needed
            ):
                break
            end += 1
        if end - start > 1 and end < len(texts) and self._heads_what_follows(end - 1, start):
            end -= 1
        is_list = end - start > 1 or (needed and self.kinds[opening] not in HEADINGS)
        return range(start, end if is_list or governing.is_waiting(words) else start)

    def _may_be_item(self, index: int, opening: int) -> bool:
        text = self.texts[index]
        is_line = (
            self._is_plain(index)
            and (len(text) < _LONGEST_ITEM or text[0].islower())
            and text[-1] != ":"
        )
        block, first = self.blocks[index], self.blocks[opening]
        return is_line and block.cell == first.cell and block.side == first.side

    def _heads_what_follows(self, last: int, first: int) -> bool:
        """The last of some short lines may be no item, but the heading of the text after it."""
        text, items = self.texts[last], self.texts[first:last]
        if self._has_marked_headings or not looks_like_heading(text):
            return False
        words = count_words(text)
        stands_out = words > 1 and is_name(text) and not any(map(is_name, items))
        return (
            stands_out
            or is_section_name(text)
            or words < min(_SHORTEST_PHRASE, *map(count_words, items))
        )

    def _heading_lines(self) -> Iterator[int]:
        """If the document marks none, a short, unfinished line before prose is a heading."""
        if self._has_marked_headings or any(
            block.lines or block.slide for block in self.blocks[:1]
        ):
            return
        settled = {*self.warnings, *self.listed_lines}
        room = 0
        for index in range(len(self.texts) - 1, -1, -1):
            kind, text = self.kinds[index], self.texts[index]
            if kind not in PROSE:
                continue
            if text[-1] == ".":
                room = _HEADINGS_IN_A_ROW
                continue
            if not looks_like_heading(text) or index in settled or self.blocks[index].in_table:
                is_prose = len(text) > _SHORTEST_PROSE or is_finished(text) or text[-1] == ":"
                room = _HEADINGS_IN_A_ROW if is_prose or kind is Kind.LIST_ITEM else 0
                continue
            if kind is Kind.LIST_ITEM and (
                not numbered_level(text) or (index and self.kinds[index - 1] is Kind.LIST_ITEM)
            ):
                room = 1
                continue
            spoken = _SPEAKER.match(text) and index and not text.isupper()
            opened = index and kind is Kind.LIST_ITEM and self.texts[index - 1][-1] == ":"
            if (room or index == 0 < len(self.texts) - 1) and not spoken and not opened:
                yield index
            room = max(room - 1, 0)


def holding(texts: Sequence[str], cues: Iterable[str]) -> set[int]:
    """The places of the texts that hold any of these pieces."""
    whole, ends = "\n".join(texts), list(accumulate([len(text) + 1 for text in texts]))
    found = set()
    for cue in cues:
        at = whole.find(cue)
        while at >= 0:
            found.add(index := bisect_right(ends, at))
            at = whole.find(cue, ends[index])
    return found


def _is_loud(heading: str) -> bool:
    return heading[-1] in ".!" or heading.isupper()


def _is_governing_line(text: str) -> bool:
    if text[0].islower() or ": " in text:
        return False
    if governing.names_a_side(text):
        return text.count(" ") < 2 or not governing.is_waiting(text)
    return (
        looks_like_heading(text, _LONGEST_GOVERNING_LINE)
        and governing.reach_of(text) >= Reach.SECTION
        and not governing.is_command(text)
    )


def _opens_lines(text: str) -> bool:
    if text.endswith(_PAUSES):
        trails_off = text[-1] in ".…" and not governing.is_waiting(text)
        return not (trails_off or governing.is_greeting(text))
    if is_finished(text):
        return governing.is_announcing(text) and governing.is_qualifying(text)
    return governing.is_waiting(text) and not is_name(text)


def _goes_on(block: RawBlock, previous: RawBlock, first: str, needed: bool) -> bool:
    """Is it one more item of the list that `first` began?"""
    text, before = block.text, previous.text
    if block.follows_blank and not previous.follows_blank:
        return False
    if _OPEN_ENDED.search(before):
        return True
    if first[0].islower() and not text[0].isdigit():
        return text[0].islower() and (needed or not is_finished(before))
    if SUBJECT.match(text) and not SUBJECT.match(first):
        # "A fever" may follow "Chest pain", but "A nurse will call you." does not.
        return not (is_finished(text) or is_finished(first) or text[-1] == ",")
    if not is_finished(first):
        return not _SENTENCE_BREAK.search(text) and text[-1] not in ".,"
    if _CLOSING.match(text) and not _CLOSING.match(first):
        return False  # "Ring us if in doubt." is nothing that "You must not:" do
    longer = _SENTENCE_BREAK.search(text) and not _SENTENCE_BREAK.search(first)
    return needed and is_finished(text) and not (longer and SUBJECT.match(text))
