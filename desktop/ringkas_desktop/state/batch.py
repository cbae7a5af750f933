"""Many files, summarised one after another by a worker that lives only as long as that takes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ringkas.errors import Cancelled, RingkasError
from ringkas.progress import Stage
from ringkas.summary import Summary
from ringkas_desktop.work.jobs import FindDocuments, Open, Options, Outcome
from ringkas_desktop.work.worker import Worker


@dataclass(eq=False)
class Entry:
    path: Path
    options: Options
    outcome: Outcome | None = None
    error: RingkasError | None = None
    progress: tuple[Stage, int, int] | None = None
    password: str | None = field(default=None, repr=False)
    unsaved: bool = False  # it holds sentences that were added or removed by hand

    @property
    def pending(self) -> bool:
        return not (self.outcome or self.error)


class Batch(QObject):
    listed = Signal()
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self.entries: list[Entry] = []
        self.active = False

    @property
    def working(self) -> bool:
        return self.worker.busy

    @property
    def summaries(self) -> tuple[Summary, ...]:
        return tuple(entry.outcome.summary for entry in self.entries if entry.outcome)

    def start(self, paths: Sequence[Path], options: Options) -> None:
        self.clear()
        self.active = True
        self.worker.submit(
            FindDocuments(tuple(paths)),
            lambda found: self._list(found, options),
            lambda _: self._list(paths, options),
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

    def _list(self, paths: Sequence[Path], options: Options) -> None:
        self.entries = [Entry(path, options) for path in paths]
        self.listed.emit()
        self._read_next()

    def _read_next(self) -> None:
        if entry := next((entry for entry in self.entries if entry.pending), None):
            self._read(entry)
        else:
            self.worker.stop()
        self.changed.emit()

    def _read(self, entry: Entry) -> None:
        def finish(outcome: Outcome) -> None:
            entry.outcome = entry.outcome or outcome  # the reader may have got there first
            self._read_next()

        def fail(error: RingkasError) -> None:
            entry.error = error
            self._read_next()

        def advance(stage: Stage, done: int, total: int) -> None:
            entry.progress = (stage, done, total)
            self.changed.emit()

        entry.progress = (Stage.READING, 0, 0)
        self.worker.submit(Open(entry.path, entry.options), finish, fail, advance)
