"""Undo and redo, of every change that the reader makes to a summary."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from ringkas.request import Request
from ringkas_desktop.state.session import Session

# A run of changes within one of these, as a drag of the slider is, is undone as one.
_GRADUAL = ({"words", "sentences", "percent"}, {"focus"}, {"pages"})


class History(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.done: list[Request] = []
        self.undone: list[Request] = []
        self._run: set[str] | None = None
        self._stepping = False
        session.opened.connect(self.clear)
        session.used.connect(self._record)

    def undo(self) -> None:
        self._step(self.done, self.undone)

    def redo(self) -> None:
        self._step(self.undone, self.done)

    def clear(self) -> None:
        self.done.clear()
        self.undone.clear()
        self._run = None
        self.changed.emit()

    def _record(self, before: Request, after: Request) -> None:
        names = {name for name, value in vars(after).items() if value != getattr(before, name)}
        if self._stepping or names == {"device"}:
            return
        run = next((fields for fields in _GRADUAL if names - {"exactly"} <= fields), None)
        if run is None or run is not self._run:
            self.done.append(before)
        self._run = run
        self.undone.clear()
        self.changed.emit()

    def _step(self, source: list[Request], target: list[Request]) -> None:
        if source:
            now, self._run, self._stepping = self._session.request, None, True
            target.append(now)
            self._session.use(replace(source.pop(), device=now.device))
            self._stepping = False
            self.changed.emit()
