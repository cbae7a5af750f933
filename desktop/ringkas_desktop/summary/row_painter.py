"""How a row of the summary, the key facts or the answers is measured and drawn."""

import time
from enum import Enum, auto

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ringkas.document import Span
from ringkas_desktop.look.theme import colours, font
from ringkas_desktop.look.typesetting import Paragraph, line_height
from ringkas_desktop.summary.rows import Index, Row, Rows

LEFT, PADDING, INDENT = 22, 6, 20
SECONDS_TO_TYPESET = 0.012  # in one turn of the event loop; other rows are estimated until the next
_LEADING = 1.5
_MOST_TYPESET = 2000


class _Face(Enum):
    TEXT = auto()
    HEADING = auto()
    DOUBT = auto()
    LEAD_IN = auto()
    SOURCE = auto()


_Piece = tuple[
    str, _Face, int, tuple[Span, ...], tuple[Span, ...]
]  # with indent, bold and own words


class RowPainter(QStyledItemDelegate):
    def __init__(self, parent: QObject, rows: Rows) -> None:
        super().__init__(parent)
        self._rows = rows
        self._typeset: dict[_Piece, Paragraph] = {}
        self._shape: tuple[int, float, str] | None = None
        self._deadline = 0.0
        self.header_height = 0
        self.estimated = False
        self.prepare(0, 1, "")

    def prepare(self, width: int, scale: float, widest_page: str) -> None:
        """Call before each layout of the list."""
        if self._shape != (width, scale, widest_page) or len(self._typeset) > _MOST_TYPESET:
            self._shape = (width, scale, widest_page)
            self._typeset.clear()
            self._fonts = {
                _Face.TEXT: font(1.1 * scale),
                _Face.HEADING: font(scale, bold=True),
                _Face.DOUBT: font(scale),
                _Face.LEAD_IN: font(1.1 * scale, bold=True),
                _Face.SOURCE: font(0.9 * scale),
            }
            metrics = QFontMetrics(self._fonts[_Face.SOURCE])
            label = metrics.horizontalAdvance(widest_page)
            self._width = max(width - LEFT - max(label + 26 if widest_page else 0, 42), 80)
            self.line = line_height(self._fonts[_Face.TEXT], _LEADING)
        self._deadline, self.estimated = time.perf_counter() + SECONDS_TO_TYPESET, False

    def text_rect(self, row: int, rect: QRect) -> QRect:
        """The part of a row that is below its heading, doubt and lead-in."""
        return rect.adjusted(0, self._height_above(self._rows.rows[row]), 0, 0)

    def _height_above(self, row: Row) -> int:
        heights = sum(self._paragraph(piece).height + PADDING for piece in _above(row))
        return heights + PADDING * bool(row.heading)

    def _paragraph(self, piece: _Piece) -> Paragraph:
        if piece not in self._typeset:
            text, face, indent, strong, own = piece
            width = self._width - indent
            self._typeset[piece] = Paragraph(text, self._fonts[face], width, _LEADING, strong, own)
        return self._typeset[piece]

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        if index.row() == 0:
            return QSize(1, self.header_height)
        row = self._rows.rows[index.row()]
        pieces = _own(row)
        if pieces and pieces[0] not in self._typeset and time.perf_counter() > self._deadline:
            self.estimated = True
            return QSize(1, 3 * self.line)
        own = sum(self._paragraph(piece).height for piece in pieces)
        return QSize(1, self._height_above(row) + own + 2 * PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if index.row() == 0:
            return
        theme, row = colours(), self._rows.rows[index.row()]
        rect = self.text_rect(index.row(), option.rect)
        painter.save()
        painter.setClipRect(option.rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if row.passage or row.note:
            self._paint_ground(painter, QRectF(rect).adjusted(10, 1, -4, -1), option.state)
        if row.indented:  # a rule ties each item to its lead-in, which may have scrolled away
            painter.fillRect(
                QRect(LEFT + 4, rect.top(), 2, rect.height()),
                QColor(theme.own if row.note else theme.outline),
            )
        top = option.rect.top() + PADDING * (1 + bool(row.heading))
        self._paint_pieces(painter, _above(row), top, gap=PADDING)
        self._paint_pieces(painter, _own(row), rect.top() + PADDING, gap=0)
        if row.place:
            painter.setFont(self._fonts[_Face.SOURCE])
            painter.setPen(QColor(theme.muted))
            place = QRect(0, rect.top() + PADDING + 1, rect.width() - 12, self.line)
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(place, right, row.place)
        painter.restore()

    def _paint_pieces(self, painter: QPainter, pieces: list[_Piece], top: int, gap: int) -> None:
        theme = colours()
        inks = {_Face.HEADING: theme.accent, _Face.SOURCE: theme.muted}
        for piece in pieces:
            (_, face, indent, *_), paragraph = piece, self._paragraph(piece)
            if face is _Face.DOUBT:
                ground = QRect(LEFT - 6, top - 2, self._width + 12, paragraph.height + 4)
                painter.fillRect(ground, QColor(theme.notice))
            paragraph.draw(painter, QPointF(LEFT + indent, top), inks.get(face, theme.text))
            top += paragraph.height + gap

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


def _above(row: Row) -> list[_Piece]:
    faces = ((row.heading, _Face.HEADING), (row.doubt, _Face.DOUBT), (row.lead_in, _Face.LEAD_IN))
    return [(text, face, 0, (), ()) for text, face in faces if text]


def _own(row: Row) -> list[_Piece]:
    indent = INDENT * row.indented
    pieces = [
        (row.text, _Face.TEXT, indent, row.strong, row.own),
        (row.source, _Face.SOURCE, indent, (), ()),
    ]
    return [piece for piece in pieces if piece[0]]
