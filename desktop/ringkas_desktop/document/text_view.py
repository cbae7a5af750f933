"""Any document as clean text. Only the paragraphs near the view are typeset, so size is no cost."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, islice

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QMouseEvent, QPainter, QResizeEvent

from ringkas.document import HEADINGS, PROSE, Block, Document, Kind, Span
from ringkas_desktop.document.highlighting import highlights
from ringkas_desktop.document.view import DocumentView
from ringkas_desktop.look.theme import colours, font
from ringkas_desktop.look.typesetting import Paragraph, line_height
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.translation import tr

LONGEST_PIECE = 4000  # characters; a longer paragraph is typeset in pieces
CHARACTERS_PER_LINE = 76
MARGIN, TOP = 44, 16


class _Style:
    def __init__(self, scale: float, *, heading: bool = False, indent: int = 0) -> None:
        self.font: QFont = font(scale, bold=heading)
        self.leading = 1.3 if heading else 1.6
        self.line = line_height(self.font, self.leading)
        self.above = round(self.line * (0.95 if heading else 0.3 if indent else 0.55))
        self.indent = round(indent * scale)
        sample = "the quick brown fox jumps over the lazy dog "
        self.character = QFontMetricsF(self.font).horizontalAdvance(sample) / len(sample)


class TextView(DocumentView):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, tr("The document's text"))
        self.viewport().setCursor(Qt.CursorShape.IBeamCursor)
        self._pieces: list[Block] = []
        self._dividers: dict[int, str] = {}  # by the offset at which each part starts
        self._heights: list[int] = []  # estimates, until a piece has been typeset
        self._tops = [TOP]
        self._typeset: dict[int, Paragraph] = {}
        self._left = self._width = self._selecting_from = 0
        self._settling = False
        self._restyle()
        workspace.text_size_changed.connect(self._restyle)

    def show_document(self, document: Document | None) -> None:
        self.document, self.selection = document, None
        self._pieces, self._heights, self._tops = [], [], [TOP]
        self.marks.setValue(0)
        self._pieces = list(_pieces_of(document)) if document else []
        self._dividers = dict(_dividers_of(document)) if document else {}
        self._lay_out()

    def _restyle(self) -> None:
        scale = 1.15 * self.workspace.settings.text_size / 100
        self._body = _Style(scale)
        self._headings = [_Style(scale * size, heading=True) for size in (1.6, 1.28, 1.12, 1)]
        self._others = {kind: _Style(scale * 0.86) for kind in Kind if kind not in PROSE}
        self._others[Kind.QUOTED_MAIL] = _Style(scale * 0.86, indent=20)
        self._others[Kind.LIST_ITEM] = _Style(scale, indent=20)
        self._lay_out()

    def _style(self, piece: Block) -> _Style:
        if piece.kind in (Kind.TITLE, Kind.HEADING):
            return self._headings[0 if piece.kind is Kind.TITLE else min(piece.level or 1, 3)]
        return self._others.get(piece.kind, self._body)

    def _above(self, piece: Block) -> int:
        if piece.start in self._dividers:
            return 2 * self._others[Kind.FURNITURE].line
        return self._style(piece).above

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        room = self.viewport().width()
        widest = round(CHARACTERS_PER_LINE * self._body.character)
        self._width = max(min(room - 2 * MARGIN, widest), 100)
        self._left = (room - self._width) // 2
        anchor = self._piece_at(self.view.top())
        share = (self.view.top() - self._tops[anchor]) / (self._heights or [1])[anchor]
        self._typeset.clear()
        self._heights = [self._estimate(piece) for piece in self._pieces]
        self._tops = list(accumulate(self._heights, initial=TOP))
        if self._pieces:
            self._paragraph(anchor)
            self._settle(anchor, share * self._heights[anchor] if self.view.top() else -TOP)
        self.mark_scroll_bar()

    def _estimate(self, piece: Block) -> int:
        style = self._style(piece)
        lines = int((piece.end - piece.start) * style.character * 1.04 / self._width) + 1
        return self._above(piece) + lines * style.line

    def _paragraph(self, index: int) -> Paragraph:
        if index not in self._typeset:
            assert self.document
            piece = self._pieces[index]
            style, text = self._style(piece), self.document.text_of(piece).replace("\n", "\u2028")
            paragraph = Paragraph(text, style.font, self._width - style.indent, style.leading)
            self._typeset[index] = paragraph
            self._heights[index] = self._above(piece) + paragraph.height
        return self._typeset[index]

    def _settle(self, anchor: int, depth: float) -> None:
        """Put the top of the view `depth` below a piece's top, and typeset what is around it."""
        near, room = {}, self.viewport().height()
        for indices, reach in (
            (range(anchor, len(self._pieces)), depth + 1.3 * room),
            (range(anchor - 1, -1, -1), room),
        ):
            for index in indices:
                near[index] = self._paragraph(index)
                reach -= self._heights[index]
                if reach < 0:
                    break
        self._typeset = near
        first, last = min(near), max(near)
        if any(
            self._tops[i + 1] - self._tops[i] != self._heights[i] for i in range(first, last + 1)
        ):
            self._tops = list(accumulate(self._heights, initial=TOP))
        self._settling = True
        self.set_content_size(0, self._tops[-1] + 3 * TOP)
        self.marks.setValue(round(self._tops[anchor] + depth))
        self._settling = False

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        if self._pieces and not self._settling:
            anchor = self._piece_at(self.view.top())
            at_end = self.marks.value() == self.marks.maximum()
            self._settle(anchor, self.view.top() - self._tops[anchor])
            if at_end:
                self.marks.setValue(self.marks.maximum())

    def _piece_at(self, y: float) -> int:
        return max(min(bisect_right(self._tops, y), len(self._heights)) - 1, 0)

    def _piece_holding(self, offset: int) -> int:
        return max(bisect_right(self._pieces, offset, key=lambda piece: piece.start) - 1, 0)

    def _pieces_in_view(self) -> range:
        return range(self._piece_at(self.view.top()), self._piece_at(self.view.bottom()) + 1)

    def _corner(self, index: int) -> QPointF:
        piece = self._pieces[index]
        indent = self._style(piece).indent
        return QPointF(self._left + indent, self._tops[index] + self._above(piece))

    def sentences_in_view(self) -> Sequence[int]:
        if not self._pieces:
            return ()
        shown, at = self._pieces_in_view(), self.spotlight.sentence_at
        return range(at(self._pieces[shown[0]].start), at(self._pieces[shown[-1]].end) + 1)

    def rects_of(self, span: Span) -> list[QRectF]:
        rects = []
        for index in range(self._piece_holding(span[0]), self._piece_holding(span[1]) + 1):
            if paragraph := self._typeset.get(index):
                start, corner = self._pieces[index].start, self._corner(index)
                lines = paragraph.rects(span[0] - start, span[1] - start)
                rects += [line.translated(corner) for line in lines]
        return rects

    def estimate_y(self, offset: int) -> float:
        index = self._piece_holding(offset)
        start, end, *_ = self._pieces[index]
        return self._tops[index] + self._heights[index] * (offset - start) / max(end - start, 1)

    def margin_x(self, point: QPointF) -> float:
        return self._left - MARGIN / 2

    def reveal(self, span: Span, *, at_top: bool = False) -> None:
        index = self._piece_holding(span[0])
        if index not in self._pieces_in_view():
            self._settle(index, -self.view.height() * 0.3)
        self.scroll_to(self.rects_of(span), at_top)

    def paint(self, painter: QPainter) -> None:
        theme = colours()
        painter.fillRect(self.view, QColor(theme.surface))
        self.paint_highlights(painter, highlights(self.workspace, self.sentences_in_view(), theme))
        self.paint_highlights(painter, [(self.selection, theme.found)] if self.selection else [])
        for index in self._pieces_in_view():
            piece, paragraph = self._pieces[index], self._paragraph(index)
            colour = theme.muted if piece.kind not in PROSE + HEADINGS else theme.text
            paragraph.draw(painter, self._corner(index), colour)
            if piece.start in self._dividers:
                self._paint_divider(painter, self._dividers[piece.start], self._tops[index])
            if piece.kind is Kind.LIST_ITEM and not piece.label:
                style = self._style(piece)
                painter.setBrush(QColor(colour))
                centre = self._corner(index) + QPointF(-0.6 * style.indent, 0.53 * style.line)
                painter.drawEllipse(centre, style.line / 16, style.line / 16)
        self.paint_underlines(painter, theme)

    def _paint_divider(self, painter: QPainter, name: str, top: int) -> None:
        theme, style = colours(), self._others[Kind.FURNITURE]
        line = QRectF(self._left, top + 0.8 * style.line, self._width, style.line)
        taken = QFontMetricsF(style.font).horizontalAdvance(name + "  ")
        rule = QRectF(line.left() + taken, line.center().y(), line.width() - taken, 1)
        painter.save()
        painter.setFont(style.font)
        painter.setPen(QColor(theme.muted))
        painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, name)
        painter.fillRect(rule, QColor(theme.outline))
        painter.restore()

    def _offset_at(self, event: QMouseEvent) -> int:
        point = event.position() + self.view.topLeft()
        index = self._piece_at(point.y())
        within = self._paragraph(index).index_at(point - self._corner(index))
        return self._pieces[index].start + within

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._pieces and event.button() == Qt.MouseButton.LeftButton:
            self.selection, self._selecting_from = None, self._offset_at(event)
            self.redraw()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not (self._pieces and event.buttons() & Qt.MouseButton.LeftButton):
            super().mouseMoveEvent(event)
            return
        y = event.position().y()
        beyond = min(y, 0) + max(y - self.view.height(), 0)
        self.marks.setValue(self.marks.value() + round(beyond / 2))
        start, end = sorted((self._selecting_from, self._offset_at(event)))
        self.selection = (start, end) if end - start > 1 else None  # less is an unsteady click
        self.redraw()


def _dividers_of(document: Document) -> Iterator[tuple[int, str]]:
    for block in islice((b for b in document.blocks if b.kind is Kind.QUOTED_MAIL), 1):
        yield block.start, tr("Earlier message")
    if not document.slide_count:
        return
    for _, sentences in groupby(document.sentences, lambda sentence: sentence.page):
        first = next(sentences)
        number = first.page_label or ""
        yield document.blocks[first.block].start, tr("Slide {number}", number=number)
    yield from ((start, tr("Speaker's notes")) for start, _ in document.speaker_notes)


def _pieces_of(document: Document) -> Iterator[Block]:
    sentences = document.sentences
    for block in document.blocks:
        while block.end - block.start > LONGEST_PIECE:
            limit = block.start + LONGEST_PIECE
            cut = sentences[bisect_right(sentences, limit, key=lambda s: s.start) - 1].start
            cut = cut if block.start < cut <= limit else limit
            yield block._replace(end=cut)
            block = block._replace(start=cut)
        yield block
