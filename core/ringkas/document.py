"""A document as it was read: one frozen text, and spans into it."""

from dataclasses import dataclass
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

    def text_of(self, span: Sentence | Block) -> str:
        return self.text[span.start : span.end]

    def __repr__(self) -> str:
        return f"<Document {self.title!r}: {len(self.sentences)} sentences in {self.language}>"
