"""The summary as the rows of a list, and how a row is drawn. Row 0 holds the header."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ringkas.summary import Passage
from ringkas_desktop.language import tr
from ringkas_desktop.look.theme import colours, font
from ringkas_desktop.look.typesetting import Paragraph, line_height

Index = QModelIndex | QPersistentModelIndex
LEFT, PADDING = 22, 6
SECONDS_TO_TYPESET = 0.012  # in one turn of the event loop; other rows are estimated until the next
_LEADING = 1.5


class Row(NamedTuple):
    text: str
    heading: str = ""
    page: int | None = None


class Rows(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []

    def fill(self, title: str, passages: Sequence[Passage]) -> None:
        self.beginResetModel()
        self.rows, heading = [Row(title)], None
        for passage in passages:
            new = passage.heading if passage.heading != heading else None
            self.rows.append(Row(passage.text, new or "", passage.page))
            heading = passage.heading
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        text, heading, page = self.rows[index.row()]
        return "\n".join(
            filter(None, (heading, text, tr("Page {page}", page=page) if page else ""))
        )


class RowPainter(QStyledItemDelegate):
    def __init__(self, parent: QObject, rows: Rows) -> None:
        super().__init__(parent)
        self._rows = rows
        self._typeset: dict[tuple[str, bool], Paragraph] = {}
        self._shape: tuple[int, float, int] | None = None
        self._deadline = 0.0
        self.header_height = 0
        self.estimated = False
        self.prepare(0, 1, 0)

    def prepare(self, width: int, scale: float, last_page: int) -> None:
        """Call before each layout of the list."""
        if self._shape != (width, scale, last_page) or len(self._typeset) > 2000:
            self._shape = (width, scale, last_page)
            self._typeset.clear()
            self._fonts = {False: font(1.1 * scale), True: font(scale, bold=True)}
            self._page_font = font(0.9 * scale)
            label = QFontMetrics(self._page_font).horizontalAdvance(tr("p. {page}", page=last_page))
            self._width = max(width - LEFT - max(label + 26 if last_page else 0, 42), 80)
            self.line = line_height(self._fonts[False], _LEADING)
        self._deadline, self.estimated = time.perf_counter() + SECONDS_TO_TYPESET, False

    def text_rect(self, row: int, rect: QRect) -> QRect:
        """The part of a row that is below its heading."""
        heading = self._rows.rows[row].heading
        above = self._paragraph(heading, heading=True).height + 2 * PADDING if heading else 0
        return rect.adjusted(0, above, 0, 0)

    def _paragraph(self, text: str, *, heading: bool = False) -> Paragraph:
        if (text, heading) not in self._typeset:
            paragraph = Paragraph(text, self._fonts[heading], self._width, _LEADING)
            self._typeset[text, heading] = paragraph
        return self._typeset[text, heading]

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        if index.row() == 0:
            return QSize(1, self.header_height)
        text, heading, _ = self._rows.rows[index.row()]
        if (text, False) not in self._typeset and time.perf_counter() > self._deadline:
            self.estimated = True
            return QSize(1, 3 * self.line)
        above = self._paragraph(heading, heading=True).height + 2 * PADDING if heading else 0
        return QSize(1, above + self._paragraph(text).height + 2 * PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if index.row() == 0:
            return
        theme, (text, heading, page) = colours(), self._rows.rows[index.row()]
        rect = self.text_rect(index.row(), option.rect)
        painter.save()
        painter.setClipRect(option.rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_ground(painter, QRectF(rect).adjusted(10, 1, -4, -1), option.state)
        if heading:
            corner = QPointF(LEFT, option.rect.top() + 2 * PADDING)
            self._paragraph(heading, heading=True).draw(painter, corner, theme.accent)
        self._paragraph(text).draw(painter, QPointF(LEFT, rect.top() + PADDING), theme.text)
        if page:
            painter.setFont(self._page_font)
            painter.setPen(QColor(theme.muted))
            place = QRect(0, rect.top() + PADDING + 1, rect.width() - 12, self.line)
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(place, right, tr("p. {page}", page=page))
        painter.restore()

    def _paint_ground(self, painter: QPainter, rect: QRectF, state: QStyle.StateFlag) -> None:
        theme, selected = colours(), state & QStyle.StateFlag.State_Selected
        if selected or state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.highlight_left_out if selected else theme.window))
            painter.drawRoundedRect(rect, 6, 6)
        if selected:
            focused = state & QStyle.StateFlag.State_HasFocus
            painter.setBrush(QColor(theme.accent if focused else theme.mark))
            painter.drawRoundedRect(QRectF(rect.left(), rect.top(), 3, rect.height()), 1.5, 1.5)
