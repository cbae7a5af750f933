"""Cut a page's characters into pieces of text, each with its place and type.

Each question to PDFium costs a microsecond, so most lines are measured as a whole, and only those
that may hold a gap or a raised mark are looked into.
"""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from ringkas.reading.pdf.characters import Characters
from ringkas.reading.pdf.geometry import Rectangle
from ringkas.reading.pdf.pages import (
    BOLD,
    DINGBATS,
    INDEX_SIZE,
    ITALIC,
    RAISED,
    WIDE_GAP,
    Piece,
)

_LINE = re.compile(r"[^\s\ufffe](?:[^\r\n\ufffe]*[^\s\ufffe])?\ufffe?")
_WORD = re.compile(r"\S+")
_BRACKETS_OR_STARS = r"(?:\[[^\]\r]{1,16}\])+|[*∗†‡]+"
_MARK = re.compile(
    rf"{_BRACKETS_OR_STARS}|(?<=\n)[a-z](?=[A-Z])|(?P<number>−?\d+(?:[,.–−-]\d+)*(?:[a-z](?![a-z]))?)"
)
# Each stands for one mended character, so that every character keeps its index.
_DROPPED, _SEVERAL = "\u200b", "¤"
_NO_INK = " " + _DROPPED
# In ems:
_DENSEST_WITH_GAP = 0.56  # the width of a character
_USUAL_CHARACTER, _USUAL_SPACE = 0.5, 0.5
_LARGEST_OVER_INDEX = 1.5
_MOST_RUNS_ASKED = 8
_TELLS_SIZE = 20  # characters of a piece whose size is that of the running text


class PieceReader:
    def __init__(self, page: Characters, crop: Rectangle) -> None:
        self.page, self.crop = page, crop
        self._text, self._last_size = page.text, 0.0
        self._changes: dict[int, str] = {}
        self.lines = {line.span(): self._cut(*line.span()) for line in _LINE.finditer(page.text)}
        self.pieces = list(chain.from_iterable(self.lines.values()))

    def mended(self, changes: dict[int, str]) -> list[Piece]:
        """Only the lines that have changed are read again."""
        text = list(self._text)
        for index, new in changes.items():
            text[index] = _SEVERAL if new[1:] else new or _DROPPED
        self._text, self._changes, pieces = "".join(text), changes, []
        for line in _LINE.finditer(self._text):
            start, end = span = line.span()
            if span in self.lines and line[0] == self.page.text[start:end]:
                pieces += self.lines[span]
            elif line[0].strip(_NO_INK):
                pieces += self._cut(start, end)
        return pieces

    def _cut(self, start: int, end: int) -> list[Piece]:
        page, (left, bottom, right, top) = self.page, self.crop
        runs = page.count_runs(start, end)
        box = page.run(0) if runs == 1 else self._extent(start, end)
        if box[2] < left or box[0] > right or box[3] < bottom or box[1] > top:
            return []
        middle = self._middle(start, end)
        turn, size = page.direction_and_size(middle)
        length = box[3] - box[1] if turn % 2 else box[2] - box[0]
        sparse = length > _DENSEST_WITH_GAP * size * (end - start)
        if runs == 1 and not sparse:
            return [self._piece(start, end, box, middle, turn, size, False)]
        cuts = {start, end}
        if sparse or (runs > 1 and self._may_have_gap(runs, turn, size)):
            cuts.update(self._gaps(start, end, turn, size, length))
        if runs > 1:
            cuts.update(self._marks(start, end, turn), self._end_of_lead(start, end))
        if len(cuts) == 2:
            return [self._piece(start, end, box, middle, turn, size, mixed=runs > 1)]
        return list(self._parts(sorted(cuts), mixed=runs > 1))

    def _parts(self, cuts: list[int], mixed: bool) -> Iterator[Piece]:
        for start, end in pairwise(cuts):
            end = start + len(self._text[start:end].rstrip())
            start = end - len(self._text[start:end].lstrip())
            if self._text[start:end].strip(_NO_INK):
                middle = self._middle(start, end)
                turn, size = self.page.direction_and_size(middle)
                yield self._piece(start, end, self._extent(start, end), middle, turn, size, mixed)

    def _piece(
        self, start: int, end: int, box: Rectangle, at: int, turn: int, size: float, mixed: bool
    ) -> Piece:
        page, text = self.page, self._text
        face = page.face(at)
        if mixed and end - start > 2:
            if face:
                face &= page.face(start) & page.face(end - 1)
            # The middle character may be an index or a small capital.
            if size != self._last_size or text[at].isupper():
                first, last = page.size(start), page.size(end - 1)
                if size < last == self._last_size < _LARGEST_OVER_INDEX * size:
                    at, size = end - 1, last
                elif size < first < _LARGEST_OVER_INDEX * size and (
                    first in (last, self._last_size) or text[at].isupper()
                ):
                    at, size = start, first
        if end - start > _TELLS_SIZE:
            self._last_size = size
        # A box that hugs the ink leaves a gap, so each piece remembers whether a space came first.
        start -= start > 0 and text[start - 1] == " "
        words = text[start:end]
        if self._changes:
            words = "".join(map(self._changes.get, range(start, end), words))
        return words, turn, box, page.origin(at), size, face

    def _may_have_gap(self, runs: int, turn: int, size: float) -> bool:
        """Between the runs of text that PDFium last counted. Of many, it is not asked."""
        if turn or runs > _MOST_RUNS_ASKED:
            return True
        boxes = map(self.page.run, range(runs))
        return any(abs(after[0] - box[2]) > WIDE_GAP * size for box, after in pairwise(boxes))

    def _gaps(self, start: int, end: int, turn: int, size: float, length: float) -> Iterator[int]:
        """The start of each word that stands well apart from the one before."""
        words = [word.span() for word in _WORD.finditer(self._text, start, end)]
        if len(words) < 2:
            return
        page, along = self.page, turn % 2
        places = [page.origin(first)[along] for first, _ in words]
        character = min(length / (end - start), _USUAL_CHARACTER * size)
        for index in range(1, len(words)):
            (first, last), following = words[index - 1], words[index][0]
            usual = (last - first) * character + _USUAL_SPACE * size
            if abs(places[index] - places[index - 1]) > usual:
                before, after = page.ink(last - 1), page.ink(following)
                gap = max(after[along] - before[along + 2], before[along] - after[along + 2])
                if gap > WIDE_GAP * size:
                    yield following

    def _marks(self, start: int, end: int, turn: int) -> Iterator[int]:
        """The bounds of each number or star in smaller type than its neighbour."""
        page = self.page
        for mark in _MARK.finditer(self._text, start, end):
            first, last = mark.span()
            if mark["number"] and last - first > 1 and page.count_runs(first, last) > 1:
                yield from self._changes_of_level(first, last, turn)
            beside = max(first - 2, start) if first > start else min(last + 1, end - 1)
            beside += self._text[beside] == " "
            if page.size(first) < INDEX_SIZE * page.size(beside):
                yield from (first, last)

    def _changes_of_level(self, start: int, end: int, turn: int) -> Iterator[int]:
        """Inside a number, where a power or a footnote's mark would change its value."""
        page, up = self.page, 1 - turn % 2
        for before, index in pairwise(range(start, end)):
            small, large = sorted((page.size(before), page.size(index)))
            step = abs(page.origin(index)[up] - page.origin(before)[up])
            if small < INDEX_SIZE * large or step > RAISED * large:
                yield from (index, end)

    def _end_of_lead(self, start: int, end: int) -> Iterator[int]:
        """Where a bullet, or the bold or italic words that open a line, give way to plain ones."""
        may_lead = not self._text[start].islower() or self._text.startswith(" ", start + 1)
        if may_lead and (face := self.page.face(start) & (BOLD | ITALIC | DINGBATS)):
            for word in _WORD.finditer(self._text, start, end):
                if not self.page.face(word.start()) & face:
                    yield word.start()
                    return

    def _middle(self, start: int, end: int) -> int:
        """A character near the middle that has ink."""
        middle = (start + end - 1) // 2
        if self._text[middle] not in _NO_INK:
            return middle
        if rest := self._text[middle:end].lstrip(_NO_INK):
            return end - len(rest)
        return start + len(self._text[start:middle].rstrip(_NO_INK)) - 1

    def _extent(self, start: int, end: int) -> Rectangle:
        a, b = self.page.ink(start), self.page.ink(end - 1)
        return min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])
