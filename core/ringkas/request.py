"""What a reader asks for: one value for the API, the command line, the window and saved work."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from ringkas.document import Document, Section, Sentence
from ringkas.errors import InvalidOption
from ringkas.messages import Message
from ringkas.own_words import Rewording

Pages = tuple[int, int] | None

_ANCHORED = ("pinned", "excluded", "exactly", "marked")
OWN_WORK = (*_ANCHORED, "edits", "notes", "title")  # the fields that the reader sets by hand


class Anchor(NamedTuple):
    """A stretch of a document's text. It holds however that text is split into sentences."""

    document: str  # its `content_hash`
    start: int
    end: int

    @classmethod
    def of(cls, document: Document, sentence: Sentence) -> Self:
        return cls(document.content_hash, sentence.start, sentence.end)

    def places_in(self, document: Document) -> list[int]:
        """The sentences that lie mostly within it, or within which it mostly lies."""
        if self.document != document.content_hash:
            return []
        sentences = document.sentences
        first = bisect_right(sentences, self.start, key=lambda sentence: sentence.end)
        stop = bisect_left(sentences, self.end, key=lambda sentence: sentence.start)
        return [place for place in range(first, stop) if self._covers(sentences[place])]

    def _covers(self, sentence: Sentence) -> bool:
        shared = min(self.end, sentence.end) - max(self.start, sentence.start)
        return 2 * shared >= min(self.end - self.start, sentence.end - sentence.start)


class Edit(NamedTuple):
    anchor: Anchor
    rewording: Rewording  # of the anchored text


class Note(NamedTuple):
    anchor: Anchor | None  # None once its sentence is no longer in the document
    text: str


@dataclass(frozen=True)
class Request:
    method: str = "auto"
    # The length, given at most one way. By default it suits the document.
    words: int | None = None
    sentences: int | None = None
    percent: float | None = None
    at_most: bool = False  # `words` is a limit, and not a length to come near
    # The scope.
    pages: Pages = None  # the first and the last
    section: Section | None = None
    by_chapter: bool = False  # the length then applies to each chapter
    focus: str | None = None
    questions: tuple[str, ...] = ()  # whose answers come with the summary
    # The reader's changes.
    pinned: frozenset[Anchor] = frozenset()
    excluded: frozenset[Anchor] = frozenset()
    exactly: frozenset[Anchor] = frozenset()  # these and no others, whatever the length
    marked: frozenset[Anchor] = frozenset()  # highlighted by the reader
    edits: tuple[Edit, ...] = ()  # an edited sentence is in the summary, as is one with a note
    notes: tuple[Note, ...] = ()
    title: Rewording | None = None  # of the document's name
    # Shortening.
    rewrite: bool = False
    model: str | None = None
    guard: bool = True
    device: str = "auto"

    def __post_init__(self) -> None:
        given = [size for size in (self.words, self.sentences, self.percent) if size is not None]
        if len(given) > 1:
            raise InvalidOption(
                Message("Give the length one way only: words, sentences or percent.")
            )
        if self.percent is not None and not 0 < self.percent <= 100:
            raise InvalidOption(Message("The percentage must be above 0 and at most 100."))
        if self.percent is None and given and not given[0] >= 1:
            raise InvalidOption(Message("The length must be at least 1."))
        if self.section and self.by_chapter:
            raise InvalidOption(Message("Choose one section, or notes for every chapter."))
        # Lists and paths, as callers and JSON give them, become values that can be hashed.
        settle = object.__setattr__
        settle(self, "pages", tuple(self.pages) if self.pages else None)
        settle(self, "section", Section._make(self.section) if self.section else None)
        questions = [self.questions] if isinstance(self.questions, str) else self.questions
        settle(self, "questions", tuple(questions))
        settle(self, "model", None if self.model is None else str(self.model))
        for name in _ANCHORED:
            settle(self, name, frozenset(map(Anchor._make, getattr(self, name))))

    @property
    def written_on(self) -> frozenset[Anchor]:
        """The sentences that the reader has edited or put a note under."""
        edited = (edit.anchor for edit in self.edits if edit.anchor not in self.excluded)
        return frozenset([*edited, *(note.anchor for note in self.notes if note.anchor)])

    def differs_in_more_than(self, other: "Request", *names: str) -> bool:
        """Apart from those fields, and what the reader did by hand."""
        ignored = {*names, *OWN_WORK}
        return any(getattr(other, n) != v for n, v in vars(self).items() if n not in ignored)

    def to_json(self) -> dict[str, Any]:
        """Plain values, for `json.dumps`."""
        return vars(self) | {name: sorted(getattr(self, name)) for name in _ANCHORED}

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> Self:
        title = fields.get("title")
        written = {
            "edits": tuple(Edit(Anchor(*a), Rewording.from_json(r)) for a, r in fields["edits"]),
            "notes": tuple(Note(a and Anchor(*a), text) for a, text in fields["notes"]),
            "title": title and Rewording.from_json(title),
        }
        return cls(**{**fields, **written})
