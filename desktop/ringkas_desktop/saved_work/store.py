"""The SQLite file that holds saved work. docs/architecture.md describes its format.

A piece of work is a set of records. Each window writes only those that it added or removed, so two
windows never undo each other.
"""

import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ringkas.document import digest_of
from ringkas.errors import RingkasError
from ringkas.messages import Message

if TYPE_CHECKING:
    from sqlite3 import Connection

VERSION = 1
SECONDS_TO_WAIT = 3  # for another window's write

_TABLES = (
    "CREATE TABLE works (key TEXT PRIMARY KEY, path TEXT, changed REAL NOT NULL)",
    "CREATE TABLE records (key TEXT NOT NULL, kind TEXT NOT NULL, value TEXT NOT NULL,"
    " UNIQUE (key, kind, value))",
)
_MAIN_CODE = 0xFF


class Record(NamedTuple):
    kind: str
    value: str  # JSON


class StoreUnavailable(RingkasError):
    """Nothing was read or written."""


class StoreSetAside(StoreUnavailable):
    """It was damaged. The next write starts a new one."""


class Store(NamedTuple):
    file: Path

    def records(self, key: str) -> list[Record]:
        """In the order in which they were written."""
        query = "SELECT kind, value FROM records WHERE key = ? ORDER BY rowid"
        return [Record(*row) for row in self._rows(query, key)]

    def keys_at(self, path: Path) -> list[str]:
        """Of the work on each text that the file has held, the latest first."""
        query = "SELECT key FROM works WHERE path = ? ORDER BY changed DESC"
        return [key for (key,) in self._rows(query, _digest(path))]

    def all_keys(self) -> list[str]:
        return [key for (key,) in self._rows("SELECT key FROM works")]

    def write(
        self,
        key: str,
        path: Path | None,
        added: Sequence[Record],
        removed: Collection[Record],
        replaced: Collection[str],
    ) -> None:
        """All of it or none. `replaced` names the kinds whose earlier records go."""
        digest = path and _digest(path)
        with self._transaction(writing=True) as store:
            if digest:  # a file that has moved takes its earlier texts' work along
                store.execute(
                    "UPDATE works SET path = ? WHERE (path, 1) IN"
                    " (SELECT path, works.changed <= own.changed FROM works own WHERE key = ?)",
                    (digest, key),
                )
            store.execute("REPLACE INTO works VALUES (?, ?, ?)", (key, digest, time.time()))
            where = "DELETE FROM records WHERE key = ? AND kind = ?"
            store.executemany(where, [(key, kind) for kind in replaced])
            store.executemany(f"{where} AND value = ?", [(key, *record) for record in removed])
            rows = [(key, *record) for record in added]
            store.executemany("INSERT OR IGNORE INTO records VALUES (?, ?, ?)", rows)

    def erase(self, keys: Collection[str]) -> None:
        if keys and self.file.exists():
            with self._transaction(writing=True) as store:
                for table in ("records", "works"):
                    store.executemany(f"DELETE FROM {table} WHERE key = ?", [(k,) for k in keys])

    def erase_what_was_set_aside(self) -> None:
        for copy in self.file.parent.glob(f"{self.file.name}.damaged-*"):
            copy.unlink(missing_ok=True)

    def _rows(self, query: str, *values: str) -> list[tuple[str, ...]]:
        if not self.file.exists():
            return []
        with self._transaction(writing=False) as store:
            return store.execute(query, values).fetchall() if _version(store) else []

    @contextmanager
    def _transaction(self, *, writing: bool) -> Iterator["Connection"]:
        import sqlite3

        damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        try:
            if writing and not self.file.exists():
                self.file.parent.mkdir(parents=True, exist_ok=True)
                self.file.touch(0o600)
            connection = sqlite3.connect(self.file, SECONDS_TO_WAIT, isolation_level=None)
            with closing(connection) as store:
                store.execute("PRAGMA secure_delete = ON")  # what is deleted is overwritten
                store.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                if _version(store) > VERSION:
                    raise _too_new()
                if writing and not _version(store):
                    for statement in (*_TABLES, f"PRAGMA user_version = {VERSION}"):
                        store.execute(statement)
                yield store
                store.execute("COMMIT")
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorcode", 0) & _MAIN_CODE in damage:
                raise self._set_aside() from error
            raise _not_usable() from error

    def _set_aside(self) -> StoreUnavailable:
        aside = self.file.with_name(f"{self.file.name}.damaged-{time.time_ns()}")
        try:
            self.file.rename(aside)
        except OSError:
            return _not_usable()
        return StoreSetAside(
            Message("Your saved work was damaged. It is set aside in {path}", path=str(aside))
        )


def _version(store: "Connection") -> int:
    return int(store.execute("PRAGMA user_version").fetchone()[0])


def _digest(path: Path) -> str:
    """So that the store names no file."""
    return digest_of(str(path))


def _too_new() -> StoreUnavailable:
    return StoreUnavailable(
        Message(
            "Your saved work is from a newer Ringkas, and is left as it is. "
            "Update Ringkas to continue it. Until then, save as Word."
        )
    )


def _not_usable() -> StoreUnavailable:
    return StoreUnavailable(
        Message("Your work cannot be kept just now. Free some disk space, or save as Word.")
    )
