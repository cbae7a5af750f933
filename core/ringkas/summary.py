"""A summary: the one value that feeds the screen, the clipboard and every export."""

from dataclasses import dataclass
from typing import Literal, Self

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

    @classmethod
    def quoting(cls, document: Document, sentence: Sentence) -> Self:
        """The sentence just as it is."""
        span = (sentence.start, sentence.end)
        return cls(document.text_of(sentence), (sentence,), sentence.page, (span,))


@dataclass(frozen=True)
class Summary:
    document: Document
    passages: tuple[Passage, ...]
    key_phrases: tuple[str, ...] = ()
    device: Literal["cpu", "gpu"] = "cpu"
    notices: tuple[Message, ...] = ()  # the document's own come first
