"""A scroll bar that shows where the highlights and the matches are."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollBar

from ringkas_desktop.look.theme import colours

_PLACES = 400


class MarkedScrollBar(QScrollBar):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "marked")
        self.highlights: set[float] = set()
        self.matches: set[float] = set()

    def mark(self, highlights: Iterable[float], matches: Iterable[float]) -> None:
        """Each is a share of the document's height."""
        self.highlights = {round(share * _PLACES) / _PLACES for share in highlights}
        self.matches = {round(share * _PLACES) / _PLACES for share in matches}
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            for shares, colour in (
                (self.highlights, colours().mark),
                (self.matches, colours().found_mark),
            ):
                for share in shares:
                    box = QRectF(1, round(share * (self.height() - 3)), 6, 3)
                    painter.fillRect(box, QColor(colour))
