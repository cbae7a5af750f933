"""One file on its way to being open. What was open before stays until this one has been read."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from ringkas.errors import RingkasError
from ringkas.progress import PageRead, Stage
from ringkas_desktop.work.jobs import Open, Opened
from ringkas_desktop.work.worker import Ticket, Worker


class Opening(QObject):
    changed = Signal()
    opened = Signal(object, object)  # what was opened, and its password

    def __init__(self, parent: QObject, engine: Worker) -> None:
        super().__init__(parent)
        self._engine = engine
        self._ticket: Ticket | None = None
        self.job: Open | None = None
        self.error: RingkasError | None = None
        self.progress = (Stage.READING, 0, 0)
        self.pages: list[PageRead] = []  # of a scan, so far

    def start(self, job: Open) -> None:
        self._engine.abort(self._ticket)
        self.job, self.error, self.pages = job, None, []
        self._ticket = self._engine.submit(
            self.job, self._finish, self._fail, self._advance, on_page=self._add_page
        )
        self._advance(Stage.READING, 0, 0)

    def unlock(self, password: str) -> None:
        if self.job:
            self.start(replace(self.job, password=password))

    def cancel(self) -> None:
        self._engine.abort(self._ticket)
        self._ticket = self.job = self.error = None
        self.pages = []
        self.changed.emit()

    def _advance(self, stage: Stage, done: int, total: int) -> None:
        self.progress = (stage, done, total)
        self.changed.emit()

    def _add_page(self, page: PageRead) -> None:
        if self.progress[2] > 1:  # a lone page would only flash by
            self.pages.append(page)
            self.changed.emit()

    def _finish(self, opened: Opened) -> None:
        assert self.job
        self.opened.emit(opened, self.job.password)
        self.cancel()

    def _fail(self, error: RingkasError) -> None:
        self.error, self.pages = error, []
        self.changed.emit()
