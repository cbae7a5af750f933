"""How slow work reports on itself. A callback stops the work by raising `Cancelled`."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Stage(StrEnum):
    READING = "reading"
    RECOGNISING = "recognising"
    RANKING = "ranking"
    SHORTENING = "shortening"


Progress = Callable[[Stage, int, int], None]
"""Called with the stage, the steps done and the steps in all."""


def unreported(stage: Stage, done: int, total: int) -> None:
    """The callback for a caller who does not watch."""


class PageRead(NamedTuple):
    """A first look at a scanned page. The document's own text may be ordered otherwise."""

    number: int
    paragraphs: tuple[str, ...]


@dataclass(frozen=True)
class WatchingPages:
    """A `Progress` that is also given each page of a scan as soon as it has been recognised."""

    progress: Progress
    on_page: Callable[[PageRead], object]

    def __call__(self, stage: Stage, done: int, total: int) -> None:
        self.progress(stage, done, total)
