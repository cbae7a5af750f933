"""A box for a page. It shows and takes the printed numbers, and its value counts from 1."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QSpinBox

from ringkas.document import Document


class PageBox(QSpinBox):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._labels: tuple[str, ...] = ()
        self.setAccessibleName(name)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setKeyboardTracking(False)

    def show_page(self, document: Document, page: int) -> None:
        """Without telling anyone."""
        count = document.last_page or 1
        if (self._labels, self.maximum(), self.value()) != (document.page_labels, count, page):
            self._labels = document.page_labels
            with QSignalBlocker(self):
                self.setRange(1, count)
                self.setValue(page)
                self.lineEdit().setText(self.textFromValue(page))

    def textFromValue(self, value: int) -> str:
        return self._labels[value - 1] if 0 < value <= len(self._labels) else str(value)

    def valueFromText(self, text: str) -> int:
        """Of pages with the same number, the nearest. A number that none has counts pages."""
        typed = text.strip().casefold()
        pages = [page for page, label in enumerate(self._labels, 1) if label.casefold() == typed]
        if pages:
            return min(pages, key=lambda page: abs(page - self.value()))
        return max(min(int(typed), self.maximum()), 1) if typed.isdecimal() else self.value()

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        fits = len(text) <= max(map(len, self._labels), default=0) + len(str(self.maximum())) + 2
        return QValidator.State.Acceptable if fits else QValidator.State.Invalid, text, position
