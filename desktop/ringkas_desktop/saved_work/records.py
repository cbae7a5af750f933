"""A request as records. They hold places and what the reader typed, never the document's text."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from ringkas.document import Document, digest_of
from ringkas.request import Anchor, Request
from ringkas_desktop.saved_work.store import Record

# A piece of work has one record of each of these at most: the last that any window wrote.
SINGLE = frozenset({"length", "pages", "section", "by_chapter", "focus", "exactly", "place"})
TYPED = frozenset({"edit", "note", "title", "question", "focus"})
WRITTEN = frozenset({"edit", "note", "title"})
BY_HAND = WRITTEN | {"pinned", "excluded", "marked"}
MAY_KEEP_WORDS = Record("may_keep_words", "true")  # as the reader said, of a locked document

_FINGERPRINT_LENGTH = 8


def file_of(documents: Sequence[Document]) -> Path | None:
    """By which work is found once its text has changed. An attachment has none of its own."""
    return documents[0].source if len(documents) == 1 and not documents[0].attachment else None


def key_of(documents: Sequence[Document]) -> str:
    hashes = [document.content_hash for document in in_stored_order(documents)]
    return hashes[0] if len(hashes) == 1 else digest_of(" ".join(hashes))


def in_stored_order(documents: Sequence[Document]) -> list[Document]:
    return sorted(documents, key=lambda document: document.content_hash)


def fingerprint(text: str) -> str:
    """Enough to find a sentence again in a changed file, and too short to give it back."""
    return digest_of(text)[:_FINGERPRINT_LENGTH]


def records_of(
    documents: Sequence[Document], request: Request, place: Anchor | None, locked: bool
) -> list[Record]:
    """A locked document's have no fingerprints, by which a guess at its words could be checked."""
    values = _values(in_stored_order(documents), request, place, locked)
    return [Record(kind, json.dumps(value)) for kind, value in values]


def _values(
    documents: Sequence[Document], request: Request, place: Anchor | None, locked: bool
) -> Iterator[tuple[str, object]]:
    numbers = {document.content_hash: number for number, document in enumerate(documents)}

    def mark(text: str) -> str | None:
        return None if locked else fingerprint(text)

    def stored(anchor: Anchor | None) -> list[object] | None:
        if anchor is None:
            return None
        number, span = numbers[anchor.document], (anchor.start, anchor.end)
        return [number, *span, mark(documents[number].text_of(span))]

    lengths = {unit: getattr(request, unit) for unit in ("words", "sentences", "percent")}
    yield from (("length", [unit, size]) for unit, size in lengths.items() if size)
    if request.pages:
        yield "pages", request.pages
    if section := request.section:
        yield "section", [section.start, mark(section.title)]
    if request.by_chapter:
        yield "by_chapter", True
    if focus := request.focus:  # a key phrase is the document's own text
        start = documents[0].text.find(focus)
        yield "focus", focus if start < 0 else [0, start, start + len(focus), mark(focus)]
    if request.exactly:
        yield "exactly", sorted([numbers[a.document], a.start, a.end] for a in request.exactly)
    if place:
        yield "place", stored(place)
    for kind in ("pinned", "excluded", "marked"):
        yield from ((kind, stored(anchor)) for anchor in sorted(getattr(request, kind)))
    yield from (("question", question) for question in request.questions)
    yield from (("edit", [stored(edit.anchor), edit.rewording]) for edit in request.edits)
    yield from (("note", [stored(note.anchor), note.text]) for note in request.notes)
    if request.title:
        yield "title", [mark(title_of(documents)), request.title]


def title_of(documents: Sequence[Document]) -> str:
    """What a reader's title is a rewording of. A file's name would not survive renaming."""
    return (documents[0].title or "") if len(documents) == 1 else ""
