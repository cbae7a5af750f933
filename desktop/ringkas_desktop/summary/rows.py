"""The summary as the rows of a list, and how a row is drawn. Row 0 holds the header."""

import time
from collections.abc import Iterator, Sequence
from enum import Enum, auto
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

from ringkas.summary import Part
from ringkas_desktop.look.theme import colours, font
from ringkas_desktop.look.typesetting import Paragraph, line_height
from ringkas_desktop.translation import tr

Index = QModelIndex | QPersistentModelIndex
LEFT, PADDING, INDENT = 22, 6, 20
SECONDS_TO_TYPESET = 0.012  # in one turn of the event loop; other rows are estimated until the next
_LEADING = 1.5


class Row(NamedTuple):
    text: str
    page: int | None = None
    heading: str = ""  # above it, in the first row of a part
    lead_in: str = ""  # above it, in the first of the rows that share one
    indented: bool = False  # it stands beneath a lead-in


def rows_of(parts: Sequence[Part]) -> Iterator[Row]:
    for part in parts:
        heading = part.heading or ""
        for lead_in, passages in part.by_lead_in():
            for place, passage in enumerate(passages):
                above = "" if place else lead_in or ""
                yield Row(passage.labelled_text, passage.page, heading, above, bool(lead_in))
                heading = ""


class _Face(Enum):
    TEXT = auto()
    INDENTED = auto()
    HEADING = auto()
    LEAD_IN = auto()


class Rows(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []

    def fill(self, title: str, parts: Sequence[Part]) -> None:
        self.beginResetModel()
        self.rows = [Row(title), *rows_of(parts)]
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        row = self.rows[index.row()]
        page = tr("Page {page}", page=row.page) if row.page else ""
        return "\n".join(filter(None, (row.heading, row.lead_in, row.text, page)))


class RowPainter(QStyledItemDelegate):
    def __init__(self, parent: QObject, rows: Rows) -> None:
        super().__init__(parent)
        self._rows = rows
        self._typeset: dict[tuple[str, _Face], Paragraph] = {}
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
            self._fonts = dict.fromkeys(_Face, font(1.1 * scale))
            self._fonts[_Face.HEADING] = font(scale, bold=True)
            self._fonts[_Face.LEAD_IN] = font(1.1 * scale, bold=True)
            self._page_font = font(0.9 * scale)
            label = QFontMetrics(self._page_font).horizontalAdvance(tr("p. {page}", page=last_page))
            self._width = max(width - LEFT - max(label + 26 if last_page else 0, 42), 80)
            self.line = line_height(self._fonts[_Face.TEXT], _LEADING)
        self._deadline, self.estimated = time.perf_counter() + SECONDS_TO_TYPESET, False

    def text_rect(self, row: int, rect: QRect) -> QRect:
        """The part of a row that is below its heading and lead-in."""
        return rect.adjusted(0, self._above(self._rows.rows[row]), 0, 0)

    def _above(self, row: Row) -> int:
        heading = self._paragraph(row.heading, _Face.HEADING).height if row.heading else 0
        lead_in = self._paragraph(row.lead_in, _Face.LEAD_IN).height if row.lead_in else 0
        return (heading and heading + 2 * PADDING) + (lead_in and lead_in + PADDING)

    def _paragraph(self, text: str, face: _Face) -> Paragraph:
        if (text, face) not in self._typeset:
            width = self._width - INDENT * (face is _Face.INDENTED)
            self._typeset[text, face] = Paragraph(text, self._fonts[face], width, _LEADING)
        return self._typeset[text, face]

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        if index.row() == 0:
            return QSize(1, self.header_height)
        row = self._rows.rows[index.row()]
        text = row.text, _Face.INDENTED if row.indented else _Face.TEXT
        if text not in self._typeset and time.perf_counter() > self._deadline:
            self.estimated = True
            return QSize(1, 3 * self.line)
        return QSize(1, self._above(row) + self._paragraph(*text).height + 2 * PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if index.row() == 0:
            return
        theme, (text, page, heading, lead_in, indented) = colours(), self._rows.rows[index.row()]
        rect = self.text_rect(index.row(), option.rect)
        painter.save()
        painter.setClipRect(option.rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_ground(painter, QRectF(rect).adjusted(10, 1, -4, -1), option.state)
        if heading:
            corner = QPointF(LEFT, option.rect.top() + 2 * PADDING)
            self._paragraph(heading, _Face.HEADING).draw(painter, corner, theme.accent)
        if lead_in:
            opening = self._paragraph(lead_in, _Face.LEAD_IN)
            opening.draw(painter, QPointF(LEFT, rect.top() - opening.height), theme.text)
        if indented:  # a rule ties each item to its lead-in, which may have scrolled away
            painter.fillRect(QRect(LEFT + 4, rect.top(), 2, rect.height()), QColor(theme.mark))
        corner = QPointF(LEFT + INDENT * indented, rect.top() + PADDING)
        face = _Face.INDENTED if indented else _Face.TEXT
        self._paragraph(text, face).draw(painter, corner, theme.text)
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
