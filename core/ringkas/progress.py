"""How slow work reports on itself. A callback stops the work by raising `Cancelled`."""

from collections.abc import Callable
from enum import StrEnum


class Stage(StrEnum):
    READING = "reading"
    RECOGNISING = "recognising"
    RANKING = "ranking"
    SHORTENING = "shortening"


Progress = Callable[[Stage, int, int], None]
"""Called with the stage, the steps done and the steps in all."""


def unreported(stage: Stage, done: int, total: int) -> None:
    """The callback for a caller who does not watch."""
