"""What the reader does to a summary by hand. None of it disturbs any other line."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from ringkas.lead_ins import Openings
from ringkas.own_words import Rewording
from ringkas.request import Anchor, Edit, Note
from ringkas_desktop.saved_work.records import title_of
from ringkas_desktop.state.session import Place, Session


class Choices(QObject):
    made = Signal(bool)  # whether a sentence was added, or removed
    written = Signal()
    wants_note = Signal(object)  # under this place

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session

    def can_toggle(self, place: Place) -> bool:
        """A summary is never empty, a lead-in goes with its items, and a note holds its line."""
        anchor = anchor_of(place)
        is_noted = any(note.anchor == anchor for note in self._session.request.notes)
        return not (is_noted or place in self._session.lead_ins or self._in() == {anchor})

    def toggle(self, place: Place) -> None:
        if self.can_toggle(place):
            anchor = anchor_of(standing_for(place))
            if adding := anchor not in self._in():
                self._keep(anchor, *self._rest_of_answer(anchor))
            else:
                request = self._session.request
                self._use(
                    pinned=request.pinned - {anchor},
                    excluded=request.excluded | {anchor},
                    exactly=self._in() - {anchor},
                )
            self.made.emit(adding)

    def edit(self, place: Place, text: str) -> None:
        """Typing the sentence's own words again, or nothing, takes the edit back."""
        anchor, text = anchor_of(place), " ".join(text.split())
        original = place.document.text[anchor.start : anchor.end]
        edits = [edit for edit in self._session.request.edits if edit.anchor != anchor]
        if text and text != original:
            edits.append(Edit(anchor, Rewording.between(original, text)))
        self._keep(anchor, edits=tuple(edits))
        self.written.emit()

    def write_note(self, place: Place | None, text: str, instead_of: Note | None = None) -> None:
        """With no text, the note that it stands instead of is removed."""
        notes, text = list(self._session.request.notes), " ".join(text.split())
        anchor = instead_of.anchor if instead_of else place and anchor_of(standing_for(place))
        at = notes.index(instead_of) if instead_of in notes else len(notes)
        notes[at : at + 1] = [Note(anchor, text)] if text else []
        if anchor:
            self._keep(anchor, notes=tuple(dict.fromkeys(notes)))
        else:
            self._use(notes=tuple(notes))
        self.written.emit()

    def retitle(self, text: str) -> None:
        summary, text = self._session.summary, " ".join(text.split())
        assert summary
        is_own = text and text != summary.usual_title
        self._use(title=Rewording.between(title_of(summary.documents), text) if is_own else None)
        self.written.emit()

    def toggle_mark(self, place: Place) -> None:
        self._use(marked=self._session.request.marked ^ {anchor_of(place)})
        self.written.emit()

    def _rest_of_answer(self, first: Anchor) -> tuple[Anchor, ...]:
        """An answer of two sentences is kept whole."""
        answers = self._session.summary.answers if self._session.summary else ()
        runs = (passage.anchors for answer in answers for passage in answer.passages)
        return next((run[1:] for run in runs if run[0] == first), ())

    def _keep(self, anchor: Anchor, *following: Anchor, **changes: Any) -> None:
        request, lines = self._session.request, self._in()
        if new := {anchor, *following} - lines:
            changes |= {"pinned": request.pinned | new, "excluded": request.excluded - new}
        if request.section and not request.section.start <= anchor.start < request.section.end:
            changes["section"] = None  # it would not show in this chapter's summary
        self._use(exactly=lines | new, **changes)

    def _use(self, **changes: Any) -> None:
        self._session.use(replace(self._session.request, **changes))

    def _in(self) -> frozenset[Anchor]:
        """The sentences of the summary, once it has caught up with the reader's last change."""
        return self._session.request.exactly or frozenset(map(anchor_of, self._session.places))


def anchor_of(place: Place) -> Anchor:
    return Anchor.of(place.document, place.document.sentences[place.sentence])


def standing_for(place: Place) -> Place:
    """A lead-in comes in with its first item."""
    items = Openings(place.document).items_of(place.sentence)
    return place._replace(sentence=items[0]) if items else place
