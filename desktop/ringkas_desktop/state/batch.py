"""Many files, summarised one after another by a worker that lives only as long as that takes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ringkas.errors import Cancelled, RingkasError
from ringkas.progress import Stage
from ringkas.request import Request
from ringkas.summary import Summary
from ringkas_desktop.work.jobs import FindDocuments, Listing, Open
from ringkas_desktop.work.worker import Worker


@dataclass(eq=False)
class Entry:
    path: Path
    summary: Summary | None = None
    error: RingkasError | None = None
    progress: tuple[Stage, int, int] | None = None
    password: str | None = field(default=None, repr=False)
    unsaved: bool = False  # it holds sentences that were added or removed by hand
    skipped: bool = False  # it was in a folder, and is not named as a document is

    @property
    def pending(self) -> bool:
        return not (self.summary or self.error or self.skipped)


class Batch(QObject):
    listed = Signal()
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self.entries: list[Entry] = []
        self.active = False
        self._request = Request()

    @property
    def working(self) -> bool:
        return self.worker.busy

    @property
    def summaries(self) -> tuple[Summary, ...]:
        return tuple(entry.summary for entry in self.entries if entry.summary)

    def start(self, paths: Sequence[Path], request: Request) -> None:
        self.clear()
        self.active, self._request = True, request
        self.worker.submit(
            FindDocuments(tuple(paths)),
            self._list,
            lambda _: self._list(Listing(list(paths), [])),
        )
        self.changed.emit()

    def cancel(self) -> None:
        self.worker.stop()
        for entry in self.entries:
            if entry.pending:
                entry.error = Cancelled()
        self.changed.emit()

    def clear(self) -> None:
        self.worker.stop()
        self.entries, self.active = [], False
        self.listed.emit()

    def _list(self, listing: Listing) -> None:
        self.entries = [Entry(path) for path in listing.documents]
        self.entries += [Entry(path, skipped=True) for path in listing.skipped]
        self.listed.emit()
        self._read_next()

    def _read_next(self) -> None:
        if entry := next((entry for entry in self.entries if entry.pending), None):
            self._read(entry)
        else:
            self.worker.stop()
        self.changed.emit()

    def _read(self, entry: Entry) -> None:
        def finish(summary: Summary) -> None:
            entry.summary = entry.summary or summary  # the reader may have got there first
            self._read_next()

        def fail(error: RingkasError) -> None:
            entry.error = error
            self._read_next()

        def advance(stage: Stage, done: int, total: int) -> None:
            entry.progress = (stage, done, total)
            self.changed.emit()

        entry.progress = (Stage.READING, 0, 0)
        self.worker.submit(Open(entry.path, self._request), finish, fail, advance)
