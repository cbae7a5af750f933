"""Find words in the document."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from ringkas_desktop.look.controls import STRETCH, Label, announce, icon_button, row, text_box
from ringkas_desktop.state.spotlight import MOST_MATCHES, Spotlight
from ringkas_desktop.translation import tr


class FindBar(QFrame):
    closed = Signal()

    def __init__(self, spotlight: Spotlight, place: Callable[[], int]) -> None:
        super().__init__()
        self._spotlight, self._place = spotlight, place
        self.setProperty("kind", "top")
        self.box = text_box(tr("Find in the document"))
        self.box.setMaximumWidth(340)
        self.box.textChanged.connect(self._find)
        self.count = Label(muted=True)
        layout = row(
            self.box,
            icon_button("up", tr("Find previous"), lambda: spotlight.step_match(-1)),
            icon_button("down", tr("Find next"), lambda: spotlight.step_match(1)),
            self.count,
            STRETCH,
            icon_button("close", tr("Close Find"), self.put_away),
            gap=4,
            margins=(12, 6, 8, 6),
        )
        layout.setStretchFactor(self.box, 4)
        self.setLayout(layout)
        spotlight.moved.connect(self._show_count)
        self.hide()

    def bring_out(self) -> None:
        self.show()
        self.box.setFocus()
        self.box.selectAll()

    def put_away(self) -> None:
        self.box.clear()
        if not self.isHidden():
            self.hide()
            self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            backwards = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._spotlight.step_match(-1 if backwards else 1)
            announce(self, self.count.text())
        else:
            super().keyPressEvent(event)

    def _find(self, words: str) -> None:
        self._spotlight.find(words, self._place() if words else 0)

    def _show_count(self) -> None:
        found = len(self._spotlight.matches)
        total = f"{found:,}+" if found >= MOST_MATCHES else f"{found:,}"
        if found:
            self.count.setText(
                tr("{number} of {total}", number=self._spotlight.match + 1, total=total)
            )
        else:
            self.count.setText(tr("Not found") if self.box.text().strip() else "")
