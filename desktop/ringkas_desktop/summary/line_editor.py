"""The box in which the reader changes a line or the title, or writes a note."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from ringkas_desktop.look.theme import font
from ringkas_desktop.translation import tr

FEWEST_LINES = 3


class LineEditor(QPlainTextEdit):
    """Enter keeps what was typed, as does going elsewhere. Escape leaves the line as it was."""

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self._owner = owner
        self._original = ""
        self._keep: Callable[[str], None] | None = None
        self.setAccessibleName(tr("Your words"))
        self.setAccessibleDescription(tr("Enter keeps them. Escape cancels."))
        self.setPlaceholderText(tr("Enter keeps them. Escape cancels."))
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        self.hide()

    def open(self, over: QRect, scale: float, text: str, keep: Callable[[str], None]) -> None:
        self.finish()
        self._original, self._keep = text, keep
        self.setFont(font(1.1 * scale))
        self.setPlainText(text)
        self.moveCursor(QTextCursor.MoveOperation.End)
        line, room = self.fontMetrics().lineSpacing(), self._owner.height()
        height = min(max(over.height() + line, (FEWEST_LINES + 1) * line), room)
        self.setGeometry(over.left(), max(min(over.top(), room - height), 0), over.width(), height)
        self.show()
        self.setFocus()

    def finish(self, keeping: bool = True) -> None:
        keep, self._keep = self._keep, None
        if keep:
            if self.hasFocus():
                self._owner.setFocus()
            self.hide()
            if keeping and self.toPlainText() != self._original:
                keep(self.toPlainText())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            self.finish(keeping=event.key() != Qt.Key.Key_Escape)
        else:
            super().keyPressEvent(event)
            event.accept()  # or the list beneath would move on an arrow key

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.finish()
