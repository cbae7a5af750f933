"""A summary: the one value that feeds the screen, the clipboard and every export."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Literal, NamedTuple, Self

from ringkas.document import Document, Sentence, Span
from ringkas.lead_ins import label_of, lead_in_of, lead_in_spans
from ringkas.messages import Message
from ringkas.request import Anchor, Note, Request


class Wording(NamedTuple):
    """The words that stand for one sentence, or for a few."""

    text: str
    sources: tuple[Sentence, ...]
    kept: tuple[Span, ...]  # the parts of the document's text that it repeats

    @classmethod
    def quoting(cls, document: Document, *sentences: Sentence) -> Self:
        """A sentence, or some that follow one another, just as they are."""
        span = sentences[0].start, sentences[-1].end
        return cls(document.text_of(span), sentences, (span,))


@dataclass(frozen=True)
class Passage:
    document: Document = field(repr=False, compare=False)
    text: str
    sources: tuple[Sentence, ...]
    page: int | None
    kept: tuple[Span, ...]
    shortened: bool = False
    heading: str | None = None  # of its section, in a long document. Ours is a `Message`.
    label: str | None = None  # its clause or item number, or its tick box
    lead_in: str | None = None  # the words that it cannot be read without
    standing: str | None = None  # among several documents: "shared" by most, or "disputed"
    edited: bool = False  # by the reader
    own: tuple[Span, ...] = ()  # the spans of its text that the reader typed
    notes: tuple[Note, ...] = ()

    @classmethod
    def of(
        cls,
        document: Document,
        wording: Wording,
        heading: str | None = None,
        standing: str | None = None,
    ) -> Self:
        text, sources, kept = wording
        first = sources[0]
        label, lead_in = label_of(document, first), lead_in_of(document, first)
        shortened = text != document.text_of((first.start, sources[-1].end))
        return cls(
            document, text, sources, first.page, kept, shortened, heading, label, lead_in, standing
        )

    @property
    def page_label(self) -> str | None:
        return self.document.page_label(self.page) if self.page else None

    @property
    def place(self) -> Message | None:
        """Such as "p. 4", "slide 4", "slide 4, notes" or "at 12:05"."""
        document, label = self.document, self.page_label
        in_notes = document.is_in_notes(self.sources[0].start)
        return document.place_named(label, in_notes) if label else self.sources[0].time_named

    @property
    def surroundings(self) -> str:
        """The document's own words here, with the sentence before and the sentence after."""
        sentences, first, last = self.document.sentences, self.sources[0], self.sources[-1]
        places = self.document.places_within((first.start, last.end))
        around = sentences[max(places.start - 1, 0) : places.stop + 1]
        return " ".join(self.document.text_of((around[0].start, around[-1].end)).split())

    @property
    def anchors(self) -> tuple[Anchor, ...]:
        return tuple(Anchor.of(self.document, source) for source in self.sources)

    @property
    def lead_in_spans(self) -> list[Span]:
        return lead_in_spans(self.document, self.sources[0])

    @property
    def change(self) -> Message | None:
        """Why it may not be quoted as the original."""
        if self.edited:
            return Message("edited")
        return Message("shortened") if self.shortened else None

    @property
    def labelled_text(self) -> str:
        return f"{self.label} {self.text}" if self.label else self.text


class Answer(NamedTuple):
    question: str
    passages: tuple[Passage, ...]  # at most three, and best first
    sure: bool  # if not, the documents may not answer the question


UNSURE = Message("The text may not answer this. These are the nearest passages.")
NO_ANSWER = Message("Nothing in the text comes near this question.")
MY_NOTE = Message("My note:")
LOOSE_NOTES = Message("Notes whose sentences have changed")
_STANDINGS = {
    "shared": Message("What most of them say"),
    "disputed": Message("Where they disagree"),
}


def doubt_about(answer: Answer) -> Message | None:
    return None if answer.sure else UNSURE if answer.passages else NO_ANSWER


class Part(NamedTuple):
    """The passages that stand under one heading. A heading of ours is a `Message`."""

    heading: str | None
    passages: tuple[Passage, ...]

    def by_lead_in(self) -> Iterator[tuple[str | None, list[Passage]]]:
        """Runs of passages, each with the lead-in that they share, less what the heading says."""
        for (document, lead_in), run in groupby(self.passages, lambda p: (p.document, p.lead_in)):
            passages = list(run)
            if lead_in and self.heading:
                outermost = document.text_of(passages[0].lead_in_spans[0])
                for said in (self.heading, self.heading.rpartition(" – ")[2]):
                    if said.endswith(outermost) and lead_in.startswith(said):
                        lead_in = lead_in.removeprefix(said).lstrip(" –")
                        break
            yield lead_in or None, passages


def names_of(documents: Sequence[Document]) -> dict[Document, str]:
    """A short name for each, by which its lines are told from the others'."""
    names, seen = {}, Counter[str]()
    for document in documents:
        name = document.file_name if document.source else document.name
        seen[name] += 1
        names[document] = f"{name} ({seen[name]})" if seen[name] > 1 else name
    return names


class Counts(NamedTuple):
    words: int  # of the summary, with its labels and lead-ins
    scope_words: int  # of the text that it was chosen from
    scope_sentences: int  # the most that a length in sentences can ask for
    saved_words: int = 0  # by shortening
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
    answers: tuple[Answer, ...] = ()
    marked: tuple[Passage, ...] = ()  # the reader's own highlights
    loose_notes: tuple[Note, ...] = ()  # whose sentences are no longer in the document

    @property
    def document(self) -> Document:
        return self.documents[0]

    @property
    def title(self) -> str:
        own = self.request.title
        return own.applied_to(self.usual_title)[0] if own else self.usual_title

    @property
    def usual_title(self) -> str:
        if count := len(self.documents[1:]):
            return Message("Overview of {count} documents", count=count + 1)
        return self.document.name

    @property
    def parts(self) -> tuple[Part, ...]:
        names = names_of(self.documents)

        def heading(passage: Passage) -> str | None:
            if passage.standing:
                return _STANDINGS[passage.standing]
            if len(names) > 1:
                return Message("From {name}", name=names[passage.document])
            return passage.heading

        return tuple(Part(key, tuple(run)) for key, run in groupby(self.passages, heading))

    def highlights(self, document: Document) -> list[Span]:
        """What it shows of a document's text, lead-ins included: in order, and none overlapping."""
        own = [passage for passage in self.passages if passage.document is document]
        spans = {(source.start, source.end) for passage in own for source in passage.sources}
        spans.update(span for passage in own for span in passage.lead_in_spans)
        merged: list[Span] = []
        for start, end in sorted(spans):
            if merged and start < merged[-1][1]:
                start, end = merged[-1][0], max(merged.pop()[1], end)
            merged.append((start, end))
        return merged

    def marks(self, document: Document) -> list[Span]:
        """What the reader highlighted in it, in order."""
        return [passage.kept[0] for passage in self.marked if passage.document is document]

    def about(self, documents: Sequence[Document]) -> Self:
        """The same summary, with each of its documents exchanged for another."""
        new = dict(zip(self.documents, documents, strict=True))
        answers = tuple(a._replace(passages=moved(a.passages, new)) for a in self.answers)
        return replace(
            self,
            documents=tuple(documents),
            passages=moved(self.passages, new),
            answers=answers,
            marked=moved(self.marked, new),
        )


def moved(passages: Sequence[Passage], new: Mapping[Document, Document]) -> tuple[Passage, ...]:
    return tuple(replace(passage, document=new[passage.document]) for passage in passages)
