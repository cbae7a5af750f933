"""A document as it was read: one frozen text, and spans into it."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from ringkas.messages import Message


class Role(StrEnum):
    TITLE = "title"
    HEADING = "heading"
    PARAGRAPH = "paragraph"
    LIST_ITEM = "list item"
    ASIDE = "aside"  # shown, but never summarised: footnotes, captions, references and the like


class Block(NamedTuple):
    """A paragraph or heading. Blocks are in order, with a blank line between them in the text."""

    start: int
    end: int
    role: Role
    level: int = 0  # of a heading, from 1


class Sentence(NamedTuple):
    start: int
    end: int
    page: int | None  # where it starts, from 1
    body: bool  # may it enter a summary?
    block: int  # its place in `Document.blocks`


class Box(NamedTuple):
    """A rectangle in points from the top left of a page as it is shown, that is, once rotated."""

    page: int
    left: float
    top: float
    right: float
    bottom: float


class PrintedLines:
    """Where each printed line of a PDF lies in the text and on its page. Packed, to pickle fast."""

    def __init__(self) -> None:
        self._starts, self._ends, self._pages = array("i"), array("i"), array("i")
        self._edges = array("f")

    def add(self, start: int, end: int, box: Box) -> None:
        """Lines are added in the order of the text."""
        self._starts.append(start)
        self._ends.append(end)
        self._pages.append(box.page)
        self._edges.extend(box[1:])

    def page_at(self, offset: int) -> int | None:
        return self._pages[max(bisect_right(self._starts, offset) - 1, 0)] if self._pages else None

    def within(self, start: int, end: int) -> Iterator[tuple[int, int, Box]]:
        """The start, end and box of each line that the span touches."""
        for index in range(bisect_right(self._ends, start), bisect_right(self._starts, end - 1)):
            box = Box(self._pages[index], *self._edges[4 * index : 4 * index + 4])
            yield self._starts[index], self._ends[index], box


@dataclass(frozen=True, eq=False, repr=False)
class Document:
    """Compared by identity, so that work done on one can be remembered cheaply."""

    title: str | None
    language: str
    text: str
    sentences: tuple[Sentence, ...]
    blocks: tuple[Block, ...]
    notices: tuple[Message, ...] = ()
    source: Path | None = None
    page_count: int | None = None  # set for a PDF only
    lines: PrintedLines = field(default_factory=PrintedLines)
    stamp: tuple[int, int] | None = None  # of the source, when it was read

    def source_changed(self) -> bool:
        """Has the file been replaced or removed? Its pages then no longer fit the boxes."""
        try:
            return self.source is not None and stamp_of(self.source) != self.stamp
        except OSError:
            return True

    def text_of(self, span: Sentence | Block) -> str:
        return self.text[span.start : span.end]

    def __repr__(self) -> str:
        return f"<Document {self.title!r}: {len(self.sentences)} sentences in {self.language}>"


def stamp_of(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns
