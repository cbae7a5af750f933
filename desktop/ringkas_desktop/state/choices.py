"""Sentences that the reader added or removed by hand, with undo."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from ringkas.lead_ins import Openings
from ringkas.request import Anchor, Request
from ringkas_desktop.state.session import Place, Session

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
        session.opened.connect(self._start_afresh)

    @property
    def unsaved(self) -> bool:
        now = self._session.request
        chosen = bool(now.pinned or now.excluded)
        return chosen and (now.pinned, now.excluded) != (self._saved.pinned, self._saved.excluded)

    def mark_saved(self, request: Request) -> None:
        self._saved = request

    def can_toggle(self, place: Place) -> bool:
        """A summary is never empty, and a lead-in leaves it only with its items."""
        return place not in self._session.lead_ins and self._in() != {_anchor(place)}

    def toggle(self, place: Place) -> None:
        if not self.can_toggle(place):
            return
        # A lead-in comes in with its first item.
        items = Openings(place.document).items_of(place.sentence) or [place.sentence]
        before, this = self._session.request, {_anchor(place._replace(sentence=items[0]))}
        adding, exactly = self._in().isdisjoint(this), self._in() ^ this
        if (section := before.section) and not section.start <= min(this).start < section.end:
            before = replace(before, section=None)  # it would not show in this chapter's summary
        after = replace(
            before,
            pinned=before.pinned | this if adding else before.pinned - this,
            excluded=before.excluded - this if adding else before.excluded | this,
            exactly=exactly,
        )
        self.done.append((self._session.request, after))
        self.undone.clear()
        self._session.use(after)
        self.changed.emit()
        self.made.emit(adding)

    def undo(self) -> None:
        self._step_back(self.done, self.undone)

    def redo(self) -> None:
        self._step_back(self.undone, self.done)

    def _in(self) -> frozenset[Anchor]:
        """The sentences of the summary, once it has caught up with the reader's last change."""
        return self._session.request.exactly or frozenset(map(_anchor, self._session.places))

    def _step_back(self, source: list[Step], target: list[Step]) -> None:
        if not source:
            return
        before, after = source.pop()
        target.append((after, before))
        now = self._session.request
        if now.differs_in_more_than(after, "questions") or now.exactly != after.exactly:
            before = replace(
                now, pinned=before.pinned, excluded=before.excluded, exactly=frozenset()
            )
        self._session.use(replace(before, questions=now.questions))
        self.changed.emit()

    def _start_afresh(self) -> None:
        self.done.clear()
        self.undone.clear()
        self._saved = self._session.request
        self.changed.emit()


def _anchor(place: Place) -> Anchor:
    return Anchor.of(place.document, place.document.sentences[place.sentence])
