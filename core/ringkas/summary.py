"""A summary: the one value that feeds the screen, the clipboard and every export."""

from dataclasses import dataclass
from typing import Literal

from ringkas.document import Document, Sentence
from ringkas.messages import Message

Span = tuple[int, int]


@dataclass(frozen=True)
class Passage:
    text: str
    sources: tuple[Sentence, ...]
    page: int | None
    kept: tuple[Span, ...]  # the parts of the document's text that it repeats
    shortened: bool = False
    heading: str | None = None  # of its section, in a long document


@dataclass(frozen=True)
class Summary:
    document: Document
    passages: tuple[Passage, ...]
    key_phrases: tuple[str, ...] = ()
    device: Literal["cpu", "gpu"] = "cpu"
    notices: tuple[Message, ...] = ()  # the document's own come first
