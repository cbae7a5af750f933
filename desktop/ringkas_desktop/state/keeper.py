"""Saves the reader's work as they go. The store is used only on a thread of its own."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from ringkas.document import Document
from ringkas.messages import Message
from ringkas.request import Anchor
from ringkas_desktop.saved_work import records
from ringkas_desktop.saved_work.store import Record, Store, StoreSetAside, StoreUnavailable
from ringkas_desktop.state.session import Session

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from ringkas_desktop.saved_work.restoring import Restored

PAUSE_MS = 400  # before a scroll or a drag of the slider is saved
RETRY_MS = 5000

Result = TypeVar("Result")


class _Work(NamedTuple):
    key: str
    path: Path | None
    records: list[Record]


class Keeper(QObject):
    troubled = Signal(object)  # a message
    _finished = Signal(object)  # something to call on the window's thread

    def __init__(
        self, session: Session, file: Path | None, may_keep_words: Callable[[], bool]
    ) -> None:
        super().__init__(session)
        self.store = Store(file) if file else None
        self._session, self._ask_to_keep_words = session, may_keep_words
        self.place: Anchor | None = None
        self._keeps_words: dict[str, bool] = {}  # of locked documents, once the reader has said
        self._latest: dict[str, list[Record]] = {}  # with any words that are not to be kept
        self._exported: set[Record] = set()
        self._trouble: Message | None = None
        # These two belong to the store's thread.
        self._stored: dict[str, frozenset[Record]] = {}
        self._unwritten: dict[str, _Work] = {}
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self.save)
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self._write_soon)
        self._finished.connect(lambda call: call(), Qt.ConnectionType.QueuedConnection)
        session.request_changed.connect(self._save_soon)

    @cached_property
    def _thread(self) -> "Executor":
        from concurrent.futures import ThreadPoolExecutor  # not before the window has appeared

        return ThreadPoolExecutor(1)

    def take_up(self, documents: Sequence[Document], restored: "Restored") -> None:
        """For documents that were just read, with what the store held for them."""
        key = records.key_of(documents)
        if records.MAY_KEEP_WORDS in restored.stored:
            self._keeps_words[key] = True
        self._thread.submit(self._stored.__setitem__, key, restored.stored)

    def move_to(self, place: Anchor | None) -> None:
        self.place = place
        self._save_soon()

    def save(self) -> None:
        self._pause.stop()
        session = self._session
        if not (documents := session.documents):
            return
        key = records.key_of(documents)
        found = records.records_of(documents, session.request, self.place, session.is_locked)
        self._latest[key] = found
        if session.is_locked:
            found = self._allowed(key, found)
        path = records.file_of(documents)
        self._thread.submit(self._unwritten.__setitem__, key, _Work(key, path, found))
        self._write_soon()

    def would_be_lost(self) -> bool:
        """Is anything that the reader did by hand neither in the store nor in a saved file?"""
        self.finish()
        stored = self._thread.submit(self._stored.copy).result()
        return any(
            record.kind in records.BY_HAND
            for key, latest in self._latest.items()
            for record in set(latest).difference(stored.get(key, ()), self._exported)
        )

    def give_up_unsaved(self) -> None:
        self._latest.clear()

    def exporting(self) -> Callable[[], None]:
        """What to call once the summary, as it is now, is safe in a file."""
        self.save()
        documents = self._session.documents
        keys = [records.key_of(documents)] if documents else self._latest
        now = {record for key in keys for record in self._latest[key]}
        return lambda: self._exported.update(now)

    def count_written(self, paths: Sequence[Path], use: Callable[[dict[Path, int]], None]) -> None:
        """Hand over the number of notes and edits on each file that has saved work."""

        def count(store: Store) -> None:
            latest = {path: store.keys_at(path)[:1] for path in paths}
            counts = {path: _written_in(store, keys) for path, keys in latest.items() if keys}
            self._finished.emit(partial(use, counts))

        self._thread.submit(self._with_store, count)

    def erase(self, keys_in: Callable[[Store], Sequence[str]], confirm: Callable[[], bool]) -> bool:
        """Unless notes would go and `confirm` says no, or the store cannot be written."""
        self.save()
        if not self.store:
            self._latest.clear()
            return True
        found = self._wait(lambda store: (keys := keys_in(store), _written_in(store, keys)))
        if found is None or (found[1] and not confirm()):
            return False
        keys = found[0]

        def erase(store: Store) -> bool:
            store.erase(keys)
            for key in keys:
                self._stored.pop(key, None)
                self._unwritten.pop(key, None)
            return True

        for key in keys:
            self._latest.pop(key, None)
            self._keeps_words.pop(key, None)
        return bool(self._wait(erase))

    def finish(self) -> None:
        """Wait until everything has been written, or has failed to be."""
        self._session.finishing.emit()
        self.save()
        self._thread.submit(lambda: None).result()

    def _save_soon(self) -> None:
        if not self._pause.isActive():
            self._pause.start()

    def _allowed(self, key: str, found: list[Record]) -> list[Record]:
        if key not in self._keeps_words and any(record.kind in records.TYPED for record in found):
            self._keeps_words[key] = False  # and nothing asks again while the question is open
            self._keeps_words[key] = bool(self.store) and self._ask_to_keep_words()
        if self._keeps_words.get(key):
            return [*found, records.MAY_KEEP_WORDS]
        return [record for record in found if record.kind not in records.TYPED]

    def _write_soon(self) -> None:
        self._thread.submit(self._with_store, self._write_all)

    def _wait(self, use: Callable[[Store], Result]) -> Result | None:
        self._trouble = None  # the reader asked for this, so a failure is always told
        return self._thread.submit(self._with_store, use).result()

    def _with_store(self, use: Callable[[Store], Result]) -> Result | None:
        try:
            return use(self.store) if self.store else None
        except StoreUnavailable as error:
            if isinstance(error, StoreSetAside):
                self._stored.clear()
            self._finished.emit(partial(self._tell, error.message))
            return None

    def _write_all(self, store: Store) -> None:
        for work in list(self._unwritten.values()):
            before, now = self._stored.get(work.key, frozenset()), frozenset(work.records)
            if before or now:
                added = [record for record in work.records if record not in before]
                replaced = {record.kind for record in added} & records.SINGLE
                store.write(work.key, work.path, added, before - now, replaced)
            self._stored[work.key] = now
            del self._unwritten[work.key]

    def _tell(self, trouble: Message) -> None:
        self._retry.start()
        if trouble != self._trouble:
            self._trouble = trouble
            self.troubled.emit(trouble)


def _written_in(store: Store, keys: Sequence[str]) -> int:
    return sum(record.kind in records.WRITTEN for key in keys for record in store.records(key))
