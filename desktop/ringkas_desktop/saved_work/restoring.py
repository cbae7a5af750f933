"""From stored records back to a request, for the same text or for one that has changed."""

import json
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from ringkas.document import Document
from ringkas.messages import Message
from ringkas.own_words import Rewording
from ringkas.request import Anchor, Edit, Note, Request
from ringkas_desktop.saved_work.records import (
    BY_HAND,
    file_of,
    fingerprint,
    in_stored_order,
    key_of,
    title_of,
)
from ringkas_desktop.saved_work.store import Record, Store, StoreUnavailable


class Restored(NamedTuple):
    request: Request
    place: Anchor | None = None
    stored: frozenset[Record] = frozenset()  # under this text's own key
    notice: Message | None = None


def restore(store: Store | None, documents: Sequence[Document], usual: Request) -> Restored:
    """A text is known by its content. Failing that, a changed file is known by its path."""
    if store is None:
        return Restored(usual)
    try:
        records, source = store.records(key_of(documents)), file_of(documents)
        is_changed = not records and len(documents) == 1
        for key in store.keys_at(source)[:1] if is_changed and source else ():
            records = store.records(key)
    except StoreUnavailable as error:
        return Restored(usual, notice=error.message)
    reader = _Reader(in_stored_order(documents), usual, is_changed)
    understood = frozenset(filter(reader.take, records))
    if not is_changed:
        return Restored(reader.request(), reader.place, understood)
    notice = Message("This file has changed. Your work is kept wherever it still matches.")
    is_told = any(record.kind in BY_HAND for record in records)
    return Restored(reader.request(), reader.place, notice=notice if is_told else None)


class _Reader:
    def __init__(self, documents: Sequence[Document], usual: Request, is_changed: bool) -> None:
        self._documents, self._request, self._is_changed = documents, usual, is_changed
        self.place: Anchor | None = None

    def request(self) -> Request:
        """Two windows may each have chosen sentences. A sentence that either added stays."""
        request = self._request
        excluded = request.excluded - request.pinned
        exactly = request.exactly and (request.exactly | request.pinned) - excluded
        return replace(request, excluded=excluded, exactly=exactly)

    def take(self, record: Record) -> bool:
        """One that makes no sense is passed over, and so is left in the store as it is."""
        with suppress(ValueError, TypeError, LookupError):
            self._request = replace(self._request, **self._changes(record))
            return True
        return False

    def _changes(self, record: Record) -> dict[str, Any]:
        request, first = self._request, self._documents[0]
        match record.kind, json.loads(record.value):
            case "length", ["words" | "sentences" | "percent" as unit, size]:
                return {unit: size}
            case "pages", [int(start), int(end)]:
                return {} if self._is_changed else {"pages": (start, end)}
            case "section", [int(start), mark]:
                alike = (s for s in first.sections if self._fits(s.title, mark))
                return {"section": min(alike, key=lambda s: abs(s.start - start), default=None)}
            case "by_chapter", True:
                return {"by_chapter": bool(first.chapters)}
            case "focus", str(focus):
                return {"focus": focus}
            case "focus", [_, int(start), int(end), mark]:
                phrase = first.text[start:end]
                return {"focus": phrase if self._fits(phrase, mark) else None}
            case "exactly", [*places]:
                anchors = (self._anchor([*place, None]) for place in places)
                return {} if self._is_changed else {"exactly": frozenset(anchors)}
            case "place", place:
                self.place = self._anchor(place)
                return {}
            case "pinned" | "excluded" | "marked" as kind, place:
                return {kind: getattr(request, kind) | ({self._anchor(place)} - {None})}
            case "question", str(question):
                return {"questions": (*request.questions, question)}
            case "note", [place, str(text)]:
                return self._noted(place and self._anchor(place), text)
            case "edit", [place, pieces]:
                return self._edited(self._anchor(place), Rewording.from_json(pieces))
            case "title", [mark, pieces]:
                title = Rewording.from_json(pieces)
                is_free = not request.title and self._fits(title_of(self._documents), mark)
                return {"title": title} if is_free else self._noted(None, title.typed)
            case "may_keep_words", True:
                return {}
        raise ValueError(record.kind)

    def _edited(self, anchor: Anchor | None, rewording: Rewording) -> dict[str, Any]:
        """What cannot be an edit any more, or is a second window's, is kept as a note."""
        edits = self._request.edits
        if anchor and all(edit.anchor != anchor for edit in edits):
            return {"edits": (*edits, Edit(anchor, rewording))}
        return self._noted(anchor, rewording.typed)

    def _noted(self, anchor: Anchor | None, text: str) -> dict[str, Any]:
        return {"notes": (*self._request.notes, Note(anchor, text))} if text else {}

    def _fits(self, text: str, mark: str | None) -> bool:
        return not self._is_changed or fingerprint(text) == mark

    def _anchor(self, stored: Sequence[Any]) -> Anchor | None:
        number, start, end, mark = stored
        document = self._documents[number]
        if not self._is_changed:
            return Anchor(document.content_hash, int(start), int(end))
        return min(self._by_fingerprint[mark], key=lambda a: abs(a.start - start), default=None)

    @cached_property
    def _by_fingerprint(self) -> defaultdict[str, list[Anchor]]:
        (document,), found = self._documents, defaultdict(list)
        for sentence in document.sentences:
            found[fingerprint(document.text_of(sentence))].append(Anchor.of(document, sentence))
        return found
