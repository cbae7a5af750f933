"""What is remembered between runs: choices and file names, never text or passwords."""

import json
from collections.abc import Container
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Self

from PySide6.QtCore import QIODevice, QSaveFile

from ringkas.models.devices import DEVICES
from ringkas.ranking.methods import METHODS

MOST_RECENT_FILES = 5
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
    summary_share: int = 42  # percent of the window's width
    geometry: str = ""
    recent: list[str] = field(default_factory=list)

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
        names = [name for name in settings.recent if isinstance(name, str) and "\0" not in name]
        settings.recent = names[:MOST_RECENT_FILES]
        return settings

    def save(self) -> None:
        """Settings that cannot be written are no reason to trouble the reader."""
        if not self.file:
            return
        with suppress(OSError):
            self.file.parent.mkdir(parents=True, exist_ok=True)
        out = QSaveFile(str(self.file))
        if out.open(QIODevice.OpenModeFlag.WriteOnly):
            out.write(json.dumps(self._values(), indent=2).encode())
            out.commit()

    def remember(self, path: Path) -> None:
        others = [name for name in self.recent if name != str(path)]
        self.recent = [str(path), *others][:MOST_RECENT_FILES]

    def _values(self) -> dict[str, object]:
        return {name: value for name, value in asdict(self).items() if name != "file"}
