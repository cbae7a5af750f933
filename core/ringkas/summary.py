"""A summary: the one value that feeds the screen, the clipboard and every export."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Literal, NamedTuple, Self

from ringkas.document import Document, Sentence, Span
from ringkas.lead_ins import label_of, lead_in_of, lead_in_spans
from ringkas.messages import Message
from ringkas.request import Anchor, Request


class Wording(NamedTuple):
    """The words that stand for one sentence, or for a few."""

    text: str
    sources: tuple[Sentence, ...]
    kept: tuple[Span, ...]  # the parts of the document's text that it repeats

    @classmethod
    def quoting(cls, document: Document, sentence: Sentence) -> Self:
        """The sentence just as it is."""
        return cls(document.text_of(sentence), (sentence,), ((sentence.start, sentence.end),))


@dataclass(frozen=True)
class Passage:
    document: Document = field(repr=False, compare=False)
    text: str
    sources: tuple[Sentence, ...]
    page: int | None
    kept: tuple[Span, ...]
    shortened: bool = False
    heading: str | None = None  # of its section, in a long document
    label: str | None = None  # its clause or item number, or its tick box
    lead_in: str | None = None  # the words that it cannot be read without

    @classmethod
    def of(cls, document: Document, wording: Wording, heading: str | None = None) -> Self:
        text, sources, kept = wording
        first = sources[0]
        label, lead_in = label_of(document, first), lead_in_of(document, first)
        shortened = text != document.text_of(first)
        return cls(document, text, sources, first.page, kept, shortened, heading, label, lead_in)

    @property
    def anchors(self) -> tuple[Anchor, ...]:
        return tuple(Anchor.of(self.document, source) for source in self.sources)

    @property
    def lead_in_spans(self) -> list[Span]:
        return lead_in_spans(self.document, self.sources[0])

    @property
    def labelled_text(self) -> str:
        return f"{self.label} {self.text}" if self.label else self.text

    @property
    def whole_text(self) -> str:
        """For showing it by itself."""
        return f"{self.lead_in}\n{self.labelled_text}" if self.lead_in else self.labelled_text


class Part(NamedTuple):
    """The passages that come from one document and stand under one heading."""

    document: Document
    heading: str | None
    passages: tuple[Passage, ...]

    def by_lead_in(self) -> Iterator[tuple[str | None, list[Passage]]]:
        """Runs of passages, each with the lead-in that they share, less what the heading says."""
        for lead_in, run in groupby(self.passages, lambda passage: passage.lead_in):
            passages = list(run)
            if lead_in and self.heading:
                outermost = self.document.text_of(passages[0].lead_in_spans[0])
                if self.heading.endswith(outermost) and lead_in.startswith(self.heading):
                    lead_in = lead_in.removeprefix(self.heading).lstrip(" –")
            yield lead_in or None, passages


def parts_of(passages: Sequence[Passage]) -> tuple[Part, ...]:
    runs = groupby(passages, lambda passage: (passage.document, passage.heading))
    return tuple(Part(*key, tuple(run)) for key, run in runs)


class Counts(NamedTuple):
    words: int  # of the summary, with its labels and lead-ins
    scope_words: int  # of the text that it was chosen from
    scope_sentences: int
    waiting: int = 0  # sentences of a draft that have still to be shortened


@dataclass(frozen=True)
class Summary:
    documents: tuple[Document, ...]
    passages: tuple[Passage, ...]
    request: Request
    counts: Counts
    key_phrases: tuple[str, ...] = ()
    scope: tuple[Message, ...] = ()  # how it falls short of being about the whole
    device: Literal["cpu", "gpu"] = "cpu"
    notices: tuple[Message, ...] = ()  # the documents' own come first

    @property
    def document(self) -> Document:
        return self.documents[0]

    @property
    def parts(self) -> tuple[Part, ...]:
        return parts_of(self.passages)

    def highlights(self, document: Document) -> list[Span]:
        """What it shows of a document's text, lead-ins included: in order, and none overlapping."""
        own = [passage for passage in self.passages if passage.document is document]
        spans = {(span[0], span[1]) for p in own for span in (*p.sources, *p.lead_in_spans)}
        merged: list[Span] = []
        for start, end in sorted(spans):
            if merged and start < merged[-1][1]:
                start, end = merged[-1][0], max(merged.pop()[1], end)
            merged.append((start, end))
        return merged

    def about(self, documents: Sequence[Document]) -> Self:
        """The same summary, with each of its documents exchanged for another."""
        new = dict(zip(self.documents, documents, strict=True))
        passages = tuple(replace(p, document=new[p.document]) for p in self.passages)
        return replace(self, documents=tuple(documents), passages=passages)
