"""One file on its way to being open. What was open before stays until this one has been read."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ringkas.errors import RingkasError
from ringkas.progress import Stage
from ringkas.request import Request
from ringkas.summary import Summary
from ringkas_desktop.work.jobs import Open
from ringkas_desktop.work.worker import Ticket, Worker


class Opening(QObject):
    changed = Signal()
    opened = Signal(object, object)  # the summary and the password

    def __init__(self, parent: QObject, engine: Worker) -> None:
        super().__init__(parent)
        self._engine = engine
        self._ticket: Ticket | None = None
        self.job: Open | None = None
        self.error: RingkasError | None = None
        self.progress = (Stage.READING, 0, 0)

    def start(self, source: Path | str, request: Request, password: str | None = None) -> None:
        self._engine.abort(self._ticket)
        self.error = None
        self.job = Open(source, request, password, most_new=0)
        self._ticket = self._engine.submit(self.job, self._finish, self._fail, self._advance)
        self._advance(Stage.READING, 0, 0)

    def unlock(self, password: str) -> None:
        if self.job:
            self.start(self.job.source, self.job.request, password)

    def cancel(self) -> None:
        self._engine.abort(self._ticket)
        self._ticket = self.job = self.error = None
        self.changed.emit()

    def _advance(self, stage: Stage, done: int, total: int) -> None:
        self.progress = (stage, done, total)
        self.changed.emit()

    def _finish(self, summary: Summary) -> None:
        assert self.job
        self.opened.emit(summary, self.job.password)
        self.cancel()

    def _fail(self, error: RingkasError) -> None:
        self.error = error
        self.changed.emit()
