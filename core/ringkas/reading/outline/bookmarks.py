"""Where each of a PDF's bookmarks, or of the entries in an EPUB's contents, is printed."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ringkas.document import Kind
from ringkas.reading.outline.numbers import bare_title, heading_number, names
from ringkas.reading.raw_blocks import OutlineEntry, RawBlock
from ringkas.reading.wording import is_caption, is_name

_FILE_OR_ANCHOR = re.compile(r"\.(?:pdf|docx?|rtf|x?html?|indd|tiff?|jpe?g|png)\b|^\S*_\S*$", re.I)
_NOT_LETTERS = re.compile(r"[\W\d_]+")
_LONGEST_TITLE, _LONGEST_WITH_FULL_STOP = 200, 70  # characters
_SHORTEST_PARTIAL = 12  # characters of a title that is enough to know it by
_MOST_BLOCKS_IN_TITLE = 3
_NEAR, _MOST_ON_A_PAGE = 4, 60  # blocks
_LEAST_SOUND = 0.5  # of the bookmarks
_FEWEST_ASTRAY = 3
_MOST_AT_ONE_PLACE = 0.6  # of the bookmarks, where no heading bears them out


class Located(NamedTuple):
    bookmark: OutlineEntry
    blocks: range  # that print its title, which may be none


def locate_bookmarks(blocks: Sequence[RawBlock]) -> dict[int, Located]:
    """By the block at which each one's section starts. None if most of them are junk."""
    marks = [(at, mark) for at, block in enumerate(blocks) for mark in block.entries]
    marks = [(at, mark) for at, mark in marks if not is_caption(mark.title)]
    search, located = _Search(blocks), {}
    unprinted: list[tuple[int, OutlineEntry]] = []
    for at, mark in marks:
        if _is_a_paragraph(mark.title):
            continue
        if printed := search.printed(mark.title, at):
            located[printed.start] = Located(mark, printed)
        elif not _is_unnamed(mark.title):
            unprinted.append((at, mark))
    places = {at for at, _ in unprinted}
    if len(unprinted) >= _FEWEST_ASTRAY and len(places) + len(located) < (
        1 - _MOST_AT_ONE_PLACE
    ) * len(marks):
        return located
    for at, mark in unprinted:
        if at not in search.taken:
            located.setdefault(at, Located(mark, range(at, at)))
    return located if len(located) >= max(2, _LEAST_SOUND * len(marks)) else {}


def _is_a_paragraph(title: str) -> bool:
    """Word makes a bookmark of all that has a heading's style."""
    is_sentence = title.endswith(".") and not is_name(title)
    return len(title) > (_LONGEST_WITH_FULL_STOP if is_sentence else _LONGEST_TITLE)


def _is_unnamed(title: str) -> bool:
    words = _NOT_LETTERS.sub(" ", title).strip().casefold()
    return not words or words in names("unnamed_bookmarks") or bool(_FILE_OR_ANCHOR.search(title))


class _Search:
    def __init__(self, blocks: Sequence[RawBlock]) -> None:
        self._blocks = blocks
        self._titles: dict[int, str] = {}
        self.taken: set[int] = set()

    def printed(self, title: str, pointed: int) -> range | None:
        wanted, partly = bare_title(title).replace(" ", ""), None
        number = heading_number(title)
        for at in self._around(pointed):
            text = self._blocks[at].text
            if number and not number.rest:  # "Chapter 3" or "3"
                own = heading_number(text)
                if (
                    own
                    and own.value == number.value
                    and own.depth == number.depth
                    and (not number.division or number.style == own.style)
                ):
                    return self._take(range(at, at + 1))
            elif wanted and (found := self._title_at(at)):
                if whole := self._whole(wanted, at):
                    return self._take(whole)
                shorter, longer = sorted((found, wanted), key=len)
                if len(shorter) >= _SHORTEST_PARTIAL and longer.startswith(shorter):
                    partly = partly or (range(at, at + 1) if self._is_heading(at) else None)
        return partly and self._take(partly)

    def _take(self, printed: range) -> range:
        self.taken.update(printed)
        return printed

    def _whole(self, wanted: str, start: int) -> range | None:
        text = ""
        for at in range(start, min(start + _MOST_BLOCKS_IN_TITLE, len(self._blocks))):
            text += self._title_at(at) or "\n"
            if text == wanted:
                return range(start, at + 1)
            if not wanted.startswith(text):
                break
        return None

    def _title_at(self, at: int) -> str:
        if at not in self._titles:
            text = self._blocks[at].text
            is_short = len(text) <= _LONGEST_TITLE
            self._titles[at] = bare_title(text).replace(" ", "") if is_short else ""
        return "" if at in self.taken else self._titles[at]

    def _is_heading(self, at: int) -> bool:
        mark = self._blocks[at].mark
        return bool(mark and mark.kind is Kind.HEADING)

    def _around(self, pointed: int) -> Iterator[int]:
        """From where it points to the end of that page and just past it, and then back."""
        blocks, page = self._blocks, self._blocks[pointed].page
        reach = range(
            max(pointed - _MOST_ON_A_PAGE, 0), min(pointed + _MOST_ON_A_PAGE, len(blocks))
        )
        near = [at for at in reach if blocks[at].page == page] if page else [pointed]
        onward = range(pointed, min(near[-1] + _NEAR, len(blocks)))
        for at in (*onward, *range(pointed - 1, near[0] - 1, -1)):
            mark = blocks[at].mark
            if at not in self.taken and not (mark and mark.kind is Kind.FURNITURE):
                yield at
