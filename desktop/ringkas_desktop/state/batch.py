"""Many files, summarised one after another by a worker that lives only as long as that takes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from ringkas.errors import Cancelled, RingkasError
from ringkas.progress import Stage
from ringkas.request import Anchor
from ringkas.summary import Summary
from ringkas_desktop.work.jobs import Open, Opened
from ringkas_desktop.work.listing import FindDocuments, Listed, LookForPrint
from ringkas_desktop.work.worker import Worker

if TYPE_CHECKING:
    from ringkas_desktop.saved_work.restoring import Restored


@dataclass(eq=False)
class Entry:
    path: Path
    is_picture: bool = False
    is_chosen: bool = True  # or else a picture is read only if a glance shows print
    skipped: bool = False  # it was in a folder, and does not seem to be a document
    summary: Summary | None = None
    place: Anchor | None = None  # where the reader was in it
    error: RingkasError | None = None
    progress: tuple[Stage, int, int] | None = None
    password: str | None = field(default=None, repr=False)
    restored: "Restored | None" = None  # until the reader first takes it up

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
        self._photos_apart = False

    @property
    def working(self) -> bool:
        return self.worker.busy

    @property
    def summaries(self) -> tuple[Summary, ...]:
        return tuple(entry.summary for entry in self.entries if entry.summary)

    @property
    def photos(self) -> tuple[Path, ...]:
        """Those that may be the pages of one document."""
        return tuple(
            entry.path
            for entry in self.entries
            if entry.is_picture and (entry.is_chosen or entry.summary) and not self._photos_apart
        )

    def start(self, paths: Sequence[Path], job_for: Callable[[Path], Open]) -> None:
        self.clear()
        self.active = True
        self.worker.submit(
            FindDocuments(tuple(paths)),
            lambda listing: self._list(listing, job_for),
            lambda _: self._list(list(map(Listed, paths)), job_for),
        )
        self.changed.emit()

    def keep_photos_apart(self) -> None:
        self._photos_apart = True
        self.changed.emit()

    def cancel(self) -> None:
        self.worker.stop()
        for entry in self.entries:
            if entry.pending:
                entry.error = Cancelled()
        self.changed.emit()

    def clear(self) -> None:
        self.worker.stop()
        self.entries, self.active, self._photos_apart = [], False, False
        self.listed.emit()

    def _list(self, listing: list[Listed], job_for: Callable[[Path], Open]) -> None:
        self._job_for = job_for
        self.entries = [Entry(**listed._asdict()) for listed in listing]
        self.listed.emit()
        self._read_next()

    def _read_next(self) -> None:
        if entry := next((entry for entry in self.entries if entry.pending), None):
            self._read(entry)
        else:
            self.worker.stop()
        self.changed.emit()

    def _read(self, entry: Entry) -> None:
        def finish(opened: Opened) -> None:
            if not entry.summary:  # the reader may have got there first
                entry.summary, entry.restored, entry.place = *opened, opened.restored.place
            self._read_next()

        def fail(error: RingkasError) -> None:
            entry.error = error
            self._read_next()

        def advance(stage: Stage, done: int, total: int) -> None:
            entry.progress = (stage, done, total)
            self.changed.emit()

        def read_if(wanted: bool) -> None:
            if wanted:
                self.worker.submit(self._job_for(entry.path), finish, fail, advance)
            else:
                entry.skipped = not entry.summary
                self._read_next()

        entry.progress = (Stage.READING, 0, 0)
        if entry.is_picture and not entry.is_chosen:
            self.worker.submit(LookForPrint(entry.path), read_if, lambda _: read_if(False))
        else:
            read_if(True)
