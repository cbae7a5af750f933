"""Wrapped plain text. The engine counts characters and Qt counts UTF-16 units: they meet here."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontInfo,
    QFontMetricsF,
    QPainter,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)

from ringkas.document import Span
from ringkas_desktop.look.theme import colours


def line_height(font: QFont, leading: float) -> int:
    """The same for every typeface at one size, unless the typeface needs more."""
    return round(max(QFontInfo(font).pixelSize() * leading, QFontMetricsF(font).height()))


class Paragraph:
    def __init__(
        self,
        text: str,
        font: QFont,
        width: float,
        leading: float = 1.55,
        bold: Sequence[Span] = (),
        own: Sequence[Span] = (),
    ) -> None:
        self.text = text
        self._step = line_height(font, leading)
        self._layout = QTextLayout(text, font)
        self._layout.setCacheEnabled(True)
        if bold or own:
            self._layout.setFormats([*self._ranges(bold, _bold()), *self._ranges(own, _own())])
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTextDirection(Qt.LayoutDirection.LayoutDirectionAuto)
        self._layout.setTextOption(option)
        self.height = 0
        self._layout.beginLayout()
        while (line := self._layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, self.height + (self._step - line.height()) // 2))
            self.height += self._step
        self._layout.endLayout()

    def draw(self, painter: QPainter, corner: QPointF, colour: str) -> None:
        painter.setPen(QColor(colour))
        self._layout.draw(painter, corner)

    def rects(self, start: int, end: int) -> list[QRectF]:
        """One for each line that the characters from `start` to `end` lie on."""
        start, end = self._to_qt(max(start, 0)), self._to_qt(max(end, 0))
        found = []
        for number in range(self._layout.lineCount()):
            line = self._layout.lineAt(number)
            first, last = line.textStart(), line.textStart() + line.textLength()
            if start < last and end > first:
                ends = [line.cursorToX(at)[0] for at in (max(start, first), min(end, last))]  # type: ignore[index]
                box = QRectF(
                    min(ends), number * self._step + 1, abs(ends[1] - ends[0]), self._step - 2
                )
                ink = line.naturalTextRect()
                found.append(box & QRectF(ink.left(), box.top(), ink.width(), box.height()))
        return [box for box in found if not box.isEmpty()]

    def index_at(self, point: QPointF) -> int:
        """The gap between characters that is nearest to the point."""
        number = min(max(int(point.y() // self._step), 0), self._layout.lineCount() - 1)
        units = self._layout.lineAt(number).xToCursor(point.x())
        return len(self._utf16(len(self.text))[: 2 * units].decode("utf-16-le", "surrogatepass"))

    def _ranges(
        self, spans: Sequence[Span], look: QTextCharFormat
    ) -> Iterator[QTextLayout.FormatRange]:
        for start, end in spans:
            found = QTextLayout.FormatRange()
            found.start, found.length = self._to_qt(start), self._to_qt(end) - self._to_qt(start)
            found.format = look
            yield found

    def _to_qt(self, index: int) -> int:
        return len(self._utf16(index)) // 2

    def _utf16(self, end: int) -> bytes:
        return self.text[:end].encode("utf-16-le", "surrogatepass")


def _bold() -> QTextCharFormat:
    look = QTextCharFormat()
    look.setFontWeight(QFont.Weight.Bold)
    return look


def _own() -> QTextCharFormat:
    """The reader's own words, told apart by more than their colour."""
    look = QTextCharFormat()
    look.setFontItalic(True)
    look.setForeground(QColor(colours().own))
    return look
