"""What the rules for a block's kind go by: its mark, its label, its shape and its neighbours."""

import re
from collections.abc import Iterator, Sequence

from ringkas.document import HEADINGS, PROSE, Kind, Span
from ringkas.language.sentences import is_finished
from ringkas.language.words import count_words
from ringkas.reading import governing
from ringkas.reading.governing import SUBJECT, Reach
from ringkas.reading.headings import is_section_name, looks_like_heading, numbered_level
from ringkas.reading.labels import find_labels
from ringkas.reading.raw_blocks import RawBlock
from ringkas.reading.wording import is_name, notice_cues_in

# In characters.
_LONGEST_LINE = 120  # that may be a heading
_LONGEST_ITEM = 400  # that has neither bullet nor number
_SHORTEST_PROSE = 60
_HEADINGS_IN_A_ROW = 2
_SPEAKER = re.compile(r"[^:]{1,30}: ")
_SENTENCE_BREAK = re.compile(r"[a-z][.!?] [A-Z]")
_OPEN_ENDED = re.compile(r"[;,](?: \w+)?$")


class Evidence:
    def __init__(self, blocks: Sequence[RawBlock], has_title: bool) -> None:
        self.blocks = blocks
        self.has_title = has_title  # from outside the text
        self.texts = [block.text for block in blocks]
        self.labels: dict[int, Span] = find_labels(blocks)
        # What each block has been decided to be, or until then seems to be.
        self.kinds = [block.mark.kind if block.mark else Kind.PARAGRAPH for block in blocks]
        self.short = [index for index, text in enumerate(self.texts) if len(text) < _LONGEST_LINE]
        cues = notice_cues_in("\n".join(self.texts))
        self.cued = sorted(
            {at for cue in cues for at, text in enumerate(self.texts) if cue in text}
        )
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
        return self.kinds[index] is Kind.PARAGRAPH and not self.blocks[index].mark

    def _numbered(self) -> Iterator[int]:
        return filter(self._is_plain, self.labels)

    def _opens_items(self, index: int) -> bool:
        after = index + 1
        return after < len(self.texts) and (
            self.kinds[after] is Kind.LIST_ITEM or self.texts[after][0].islower()
        )

    def _warnings(self) -> Iterator[int]:
        """Whole commands, which capitals or bold type have made to look like headings."""
        for index in self.short:
            text = self.texts[index]
            if self.kinds[index] is Kind.HEADING:
                loud = text[-1] in ".!" or text.isupper()
            else:
                loud = self._is_plain(index) and not is_finished(text) and not text.istitle()
            if loud and index and governing.is_command(text) and not self._opens_items(index):
                yield index

    def _governing_lines(self) -> Iterator[int]:
        for index in self.short:
            text = self.texts[index]
            if (
                not (is_finished(text) or text[0].islower() or index in self.labels)
                and self._is_plain(index)
                and index + 1 < len(self.texts)
                and not self.blocks[index].in_table
                and _is_governing_line(text)
            ):
                yield index

    def _listed_lines(self) -> Iterator[int]:
        """Items without bullets: lines that are alike, after words that wait for them."""
        for index, text in enumerate(self.texts[:-1]):
            kind = self.kinds[index]
            if (text[-1] == "." and len(text) > _LONGEST_LINE) or not self._is_plain(index + 1):
                continue
            if kind in HEADINGS:
                opens = governing.is_waiting(text) and governing.reach_of(text) > Reach.NOTHING
            elif kind is Kind.PARAGRAPH or (kind is Kind.LIST_ITEM and index in self.labels):
                opens = _opens_lines(text)
            else:
                continue
            if opens:
                yield from self._lines_after(index)

    def _lines_after(self, opening: int) -> range:
        texts, start = self.texts, opening + 1
        words = texts[opening].rpartition(". ")[2]
        needed = governing.is_waiting(words) or governing.is_qualifying(words)
        first, end = texts[start], start
        while (
            end < len(texts)
            and self._is_plain(end)
            and self.blocks[end].in_table == self.blocks[opening].in_table
            and len(texts[end]) < _LONGEST_ITEM
            and (
                end == start or self.blocks[end].follows_blank <= self.blocks[end - 1].follows_blank
            )
            and not texts[end].endswith(":")
            and (end == start or _goes_on(texts[end], texts[end - 1], first, needed))
        ):
            end += 1
        if end - start > 1 and end < len(texts) and self._heads_what_follows(end - 1, start):
            end -= 1
        is_list = end - start > 1 or (needed and self.kinds[opening] not in HEADINGS)
        return range(start, end if is_list or governing.is_waiting(words) else start)

    def _heads_what_follows(self, last: int, first: int) -> bool:
        """The last of some short lines may be no item, but the heading of the text after it."""
        text, items = self.texts[last], self.texts[first:last]
        if self._has_marked_headings or not looks_like_heading(text):
            return False
        words = count_words(text)
        stands_out = words > 1 and is_name(text) and not any(map(is_name, items))
        return stands_out or is_section_name(text) or words < min(3, *map(count_words, items))

    def _heading_lines(self) -> Iterator[int]:
        """If the document marks none, a short, unfinished line before prose is a heading."""
        if self._has_marked_headings or any(block.lines for block in self.blocks[:1]):
            return
        settled = {*self.warnings, *self.listed_lines}
        room = 0
        for index in range(len(self.texts) - 1, -1, -1):
            kind, text = self.kinds[index], self.texts[index]
            if kind not in PROSE:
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


def _is_governing_line(text: str) -> bool:
    if governing.names_a_side(text):
        return " " not in text or not governing.is_waiting(text) or not SUBJECT.match(text)
    return (
        looks_like_heading(text)
        and not governing.is_command(text)
        and governing.reach_of(text) >= Reach.SECTION
    )


def _opens_lines(text: str) -> bool:
    if text.endswith((":", "：", ":-", "…", "...")):
        return not governing.is_greeting(text)
    if is_finished(text):
        return governing.is_announcing(text) and governing.is_qualifying(text)
    return len(text) < _LONGEST_LINE and governing.is_waiting(text) and not is_name(text)


def _goes_on(text: str, before: str, first: str, needed: bool) -> bool:
    """Is it one more item of the list that `first` began?"""
    if _OPEN_ENDED.search(before):
        return True
    if first[0].islower() and not text[0].isdigit():
        return text[0].islower() and (needed or not is_finished(before))
    if SUBJECT.match(text) and not SUBJECT.match(first):
        # "A fever" may follow "Chest pain", but "A nurse will call you." does not.
        return not (is_finished(text) or is_finished(first) or text[-1] == ",")
    if not is_finished(first):
        return not _SENTENCE_BREAK.search(text) and text[-1] not in ".,"
    longer = _SENTENCE_BREAK.search(text) and not _SENTENCE_BREAK.search(first)
    return needed and is_finished(text) and not (longer and SUBJECT.match(text))
