"""Sentences that the reader added or removed by hand, with undo."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from ringkas.lead_ins import Openings
from ringkas.request import Anchor, Request
from ringkas_desktop.state.session import Session

Step = tuple[Request, Request]  # before and after


class Choices(QObject):
    changed = Signal()
    made = Signal(bool)  # whether the sentence was added

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self._saved = session.request
        session.document_changed.connect(self._start_afresh)

    @property
    def unsaved(self) -> bool:
        now = self._session.request
        chosen = bool(now.pinned or now.excluded)
        return chosen and (now.pinned, now.excluded) != (self._saved.pinned, self._saved.excluded)

    def mark_saved(self, request: Request) -> None:
        self._saved = request

    def can_toggle(self, sentence: int) -> bool:
        """A summary is never empty, and a lead-in leaves it only with its items."""
        return sentence not in self._session.lead_ins and self._in() != {sentence}

    def toggle(self, sentence: int) -> None:
        document, before = self._session.document, self._session.request
        if not document or not self.can_toggle(sentence):
            return

        def anchors(places: set[int]) -> frozenset[Anchor]:
            return frozenset(Anchor.of(document, document.sentences[place]) for place in places)

        # A lead-in comes in with its first item.
        sentence = next(iter(Openings(document).items_of(sentence)), sentence)
        adding, this = sentence not in self._in(), anchors({sentence})
        exactly = anchors(self._in() ^ {sentence})
        after = replace(
            before,
            pinned=before.pinned | this if adding else before.pinned - this,
            excluded=before.excluded - this if adding else before.excluded | this,
            exactly=exactly,
        )
        self.done.append((before, after))
        self.undone.clear()
        self._session.use(after)
        self.changed.emit()
        self.made.emit(adding)

    def undo(self) -> None:
        self._step_back(self.done, self.undone)

    def redo(self) -> None:
        self._step_back(self.undone, self.done)

    def _in(self) -> set[int]:
        """The sentences of the summary, once it has caught up with the reader's last change."""
        document, exactly = self._session.document, self._session.request.exactly
        if document and exactly:
            return {place for anchor in exactly for place in anchor.places_in(document)}
        return set(self._session.passage_of)

    def _step_back(self, source: list[Step], target: list[Step]) -> None:
        if not source:
            return
        before, after = source.pop()
        target.append((after, before))
        now = self._session.request
        exactly = before.exactly if now == after else frozenset()
        self._session.use(
            replace(now, pinned=before.pinned, excluded=before.excluded, exactly=exactly)
        )
        self.changed.emit()

    def _start_afresh(self) -> None:
        self.done.clear()
        self.undone.clear()
        self._saved = self._session.request
        self.changed.emit()
