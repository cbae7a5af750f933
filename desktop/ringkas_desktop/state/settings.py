"""What is remembered between runs: choices and file names, never text or passwords."""

import json
from collections.abc import Container
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

from PySide6.QtCore import QIODevice, QLockFile, QSaveFile

from ringkas.exporting.formats import OPTIONAL_PARTS
from ringkas.models.devices import DEVICES
from ringkas.ranking.methods import METHODS

MOST_RECENT_FILES = 5
LOCK_MS = 200
TEXT_SIZES = (80, 90, 100, 110, 125, 150, 175, 200)
_ALLOWED: dict[str, Container[object]] = {
    "language": ("system", "en", "ms"),
    "theme": ("system", "light", "dark"),
    "text_size": TEXT_SIZES,
    "method": METHODS,
    "device": DEVICES,
    "summary_share": range(10, 91),
}


def stepped(sizes: tuple[int, ...], size: int, steps: int) -> int:
    """The next size up or down. No steps means back to 100."""
    return sizes[min(max(sizes.index(size) + steps, 0), len(sizes) - 1)] if steps else 100


@dataclass
class Settings:
    file: Path | None = None  # with none, nothing is remembered
    language: str = "system"
    theme: str = "system"
    text_size: int = 100
    method: str = "auto"
    device: str = "auto"
    shorten: bool = False
    show_pages: bool = True
    full_text: bool = False
    left_out: list[str] = field(default_factory=list)  # of saved files
    summary_share: int = 42  # percent of the window's width
    geometry: str = ""
    recent: list[str] = field(default_factory=list)
    further: dict[str, list[str]] = field(default_factory=dict)  # photos joined to a recent file

    def __post_init__(self) -> None:
        self._saved = self._values()

    @classmethod
    def load(cls, file: Path) -> Self:
        """Keep each stored value that makes sense, and the default for any that does not."""
        settings = cls(file)
        with suppress(OSError, ValueError, RecursionError):
            stored = json.loads(file.read_bytes())
            for name, default in settings._values().items():
                value = stored.get(name) if isinstance(stored, dict) else None
                if type(value) is type(default) and value in _ALLOWED.get(name, (value,)):
                    setattr(settings, name, value)
        settings.recent = _names_in(settings.recent)[:MOST_RECENT_FILES]
        settings.further = {name: _names_in(rest) for name, rest in settings.further.items()}
        settings.left_out = [part for part in OPTIONAL_PARTS if part in settings.left_out]
        settings._saved = settings._values()
        return settings

    def save(self) -> None:
        """Only what this window changed, so that it undoes nothing of another's.

        Settings that cannot be written are no reason to trouble the reader.
        """
        if not self.file:
            return
        with suppress(OSError):
            self.file.parent.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(f"{self.file}.lock")
        lock.tryLock(LOCK_MS)
        before, merged = self._saved, self.load(self.file)._values()
        added = [name for name in self.recent if name not in merged["recent"] + before["recent"]]
        opened = self.recent[:1] if self.recent[:1] != before["recent"][:1] else []
        gone = set(before["recent"]) - set(self.recent)
        recent = [name for name in (*opened, *added, *merged["recent"]) if name not in gone]
        self.recent = list(dict.fromkeys(recent))[:MOST_RECENT_FILES]
        ours = {n: rest for n, rest in self.further.items() if rest != before["further"].get(n)}
        further = merged["further"] | ours
        self.further = {name: further[name] for name in self.recent if further.get(name)}
        merged |= {name: value for name, value in self._values().items() if value != before[name]}
        out = QSaveFile(str(self.file))
        if out.open(QIODevice.OpenModeFlag.WriteOnly):
            out.write(
                json.dumps(
                    merged | {"recent": self.recent, "further": self.further}, indent=2
                ).encode()
            )
            if out.commit():
                self._saved = self._values()
        lock.unlock()

    def forget_recent(self) -> None:
        """Those that other windows have added too."""
        self.save()
        self.recent = []
        self.save()

    def files_of(self, recent: Path) -> tuple[Path, ...]:
        return recent, *map(Path, self.further.get(str(recent), ()))

    def remember(self, path: Path, *further: Path) -> None:
        self.further[str(path)] = list(map(str, further))
        others = [name for name in self.recent if name != str(path)]
        self.recent = [str(path), *others][:MOST_RECENT_FILES]

    def _values(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if name != "file"}


def _names_in(stored: object) -> list[str]:
    names = stored if isinstance(stored, list) else []
    return [name for name in names if isinstance(name, str) and "\0" not in name]
