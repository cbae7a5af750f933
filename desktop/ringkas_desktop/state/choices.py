"""Sentences that the reader added or removed by hand, with undo."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from ringkas_desktop.state.session import Session
from ringkas_desktop.work.jobs import Options

Step = tuple[Options, Options]  # before and after


class Choices(QObject):
    changed = Signal()
    made = Signal(bool)  # whether the sentence was added

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self._saved = session.options
        session.document_changed.connect(self._start_afresh)

    @property
    def unsaved(self) -> bool:
        now = self._session.options
        chosen = bool(now.pinned or now.excluded)
        return chosen and (now.pinned, now.excluded) != (self._saved.pinned, self._saved.excluded)

    def mark_saved(self, options: Options) -> None:
        self._saved = options

    def can_toggle(self, sentence: int) -> bool:
        """A summary is never empty, and holds only the document's prose."""
        document = self._session.document
        return bool(document and document.sentences[sentence].body) and self._in() != {sentence}

    def toggle(self, sentence: int) -> None:
        outcome, before = self._session.outcome, self._session.options
        if not outcome or not self.can_toggle(sentence):
            return
        adding, this = sentence not in self._in(), {sentence}
        exactly = self._in() ^ this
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

    def _in(self) -> frozenset[int]:
        return self._session.options.exactly or frozenset(self._session.passage_of)

    def _step_back(self, source: list[Step], target: list[Step]) -> None:
        if not source:
            return
        before, after = source.pop()
        target.append((after, before))
        now = self._session.options
        exactly = before.exactly if now == after else frozenset()
        self._session.use(
            replace(now, pinned=before.pinned, excluded=before.excluded, exactly=exactly)
        )
        self.changed.emit()

    def _start_afresh(self) -> None:
        self.done.clear()
        self.undone.clear()
        self._saved = self._session.options
        self.changed.emit()
