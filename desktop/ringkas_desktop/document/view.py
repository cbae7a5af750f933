"""What the page view and the text view share: pointing at sentences, and showing the highlights."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from ringkas.document import Document, Span
from ringkas.summary import Passage, Wording
from ringkas_desktop.document.scroll_marks import MarkedScrollBar
from ringkas_desktop.document.toggle_button import ToggleButton
from ringkas_desktop.look.controls import announce, arrived_by_keyboard
from ringkas_desktop.look.theme import Colours
from ringkas_desktop.state.session import Place
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.translation import tr

DWELL_MS = 160  # so that the pointer can cross other sentences on its way to the button
_WHEEL_NOTCH = 120


class DocumentView(QAbstractScrollArea):
    """Draws only what is in view. Positions are measured from the top of the content."""

    zoomed = Signal(int)

    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__()
        self.workspace, self.spotlight = workspace, workspace.spotlight
        self.document: Document | None = None
        self.content_height = 0
        self.selection: Span | None = None
        self.setAccessibleName(name)
        self.setAccessibleDescription(tr("The left and right arrow keys move between sentences."))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.marks = MarkedScrollBar()
        self.setVerticalScrollBar(self.marks)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.marks.setSingleStep(32)
        self.horizontalScrollBar().setSingleStep(32)
        self.viewport().setMouseTracking(True)
        self.toggle = ToggleButton(self.viewport(), workspace)
        self._pointer = QPointF()
        self._wheel = 0
        self._dwell = QTimer(self, singleShot=True, interval=DWELL_MS)
        self._dwell.timeout.connect(self._offer_toggle)
        self.spotlight.moved.connect(self.redraw)
        self.spotlight.matches_changed.connect(self.mark_scroll_bar)
        workspace.session.summary_changed.connect(self.mark_scroll_bar)

    def show_document(self, document: Document | None) -> None:
        raise NotImplementedError

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def sentences_in_view(self) -> Sequence[int]:
        raise NotImplementedError

    def rects_of(self, span: Span) -> list[QRectF]:
        """Of the parts of the span that are in or near the view."""
        raise NotImplementedError

    def estimate_y(self, offset: int) -> float:
        raise NotImplementedError

    def margin_x(self, point: QPointF) -> float:
        """Where a button can stand beside the text at this point."""
        raise NotImplementedError

    def reveal(self, span: Span, *, at_top: bool = False) -> None:
        raise NotImplementedError

    @property
    def view(self) -> QRectF:
        corner = QPointF(self.horizontalScrollBar().value(), self.marks.value())
        return QRectF(corner, self.viewport().size().toSizeF())

    def span_of(self, sentence: int) -> Span:
        assert self.document
        return self.document.sentences[sentence][:2]

    def sentence_at(self, point: QPointF) -> int | None:
        for sentence in self.sentences_in_view():
            rects = self.rects_of(self.span_of(sentence))
            if any(rect.adjusted(-2, -3, 2, 3).contains(point) for rect in rects):
                return sentence
        return None

    def first_sentence_in_view(self) -> int:
        view, sentences = self.view, self.sentences_in_view()
        for sentence in sentences:
            if any(rect.top() >= view.top() for rect in self.rects_of(self.span_of(sentence))[:1]):
                return sentence
        return sentences[0] if sentences else 0

    def set_content_size(self, width: int, height: int) -> None:
        self.content_height = height
        for bar, content, room in (
            (self.horizontalScrollBar(), width, self.viewport().width()),
            (self.marks, height, self.viewport().height()),
        ):
            bar.setRange(0, max(content - room, 0))
            bar.setPageStep(round(room * 0.9))

    def scroll_to(self, rects: Sequence[QRectF], at_top: bool) -> None:
        """Leave the view alone if the rectangles are in it already."""
        view = self.view
        if rects and (at_top or not all(view.contains(rect) for rect in rects)):
            self.marks.setValue(round(rects[0].top() - (8 if at_top else view.height() * 0.3)))
            self.horizontalScrollBar().setValue(round(rects[0].center().x() - view.width() / 2))

    def redraw(self) -> None:
        self.viewport().update()

    def mark_scroll_bar(self) -> None:
        summary = self.workspace.session.summary
        if summary and self.document is self.workspace.session.document and self.content_height:
            self.marks.mark(
                (
                    self._share(p.sources[0].start)
                    for p in summary.passages
                    if p.document is self.document
                ),
                (self._share(start) for start, _ in self.spotlight.matches),
            )
        self.redraw()

    def _share(self, offset: int) -> float:
        return self.estimate_y(offset) / self.content_height

    def paint_highlights(self, painter: QPainter, highlights: Iterable[tuple[Span, str]]) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        for span, colour in highlights:
            painter.setBrush(QColor(colour))
            for rect in self.rects_of(span):
                painter.drawRoundedRect(rect.adjusted(-1.5, 0, 1.5, 0), 2.5, 2.5)

    def paint_underlines(self, painter: QPainter, colours: Colours) -> None:
        """So that the current sentence is told by more than its colour."""
        for sentence, pen in (
            (
                self.toggle.place and self.toggle.place.sentence,
                QPen(QColor(colours.muted), 1, Qt.PenStyle.DotLine),
            ),
            (self.spotlight.sentence, QPen(QColor(colours.accent), 1)),
        ):
            painter.setPen(pen)
            for rect in self.rects_of(self.span_of(sentence)) if sentence is not None else ():
                painter.drawLine(rect.bottomLeft(), rect.bottomRight())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.document and self.document is self.workspace.session.document:
            with QPainter(self.viewport()) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(-self.view.topLeft())
                self.paint(painter)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.toggle.hide()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position()
        self._dwell.start()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and not self.selection:
            self._pointer = event.position()
            self.spotlight.point_at(self.sentence_at(self._pointer + self.view.topLeft()))
            self._offer_toggle()

    def leaveEvent(self, event: QEvent) -> None:
        self._dwell.stop()
        self.toggle.hide()

    def _offer_toggle(self) -> None:
        point = self._pointer + self.view.topLeft()
        sentence = self.sentence_at(point)
        if (
            self.document
            and sentence is not None
            and (self.document, sentence) != self.toggle.place
        ):
            rects = self.rects_of(self.span_of(sentence))
            line = min(rects, key=lambda rect: abs(rect.center().y() - point.y()))
            x = min(max(self.margin_x(point) - self.view.left(), 14), self.view.width() - 14)
            self.toggle.offer(
                Place(self.document, sentence),
                QPoint(round(x), round(line.center().y() - self.view.top())),
            )

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        sentence = self.spotlight.sentence
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            sentence = self.sentence_at(event.pos().toPointF() + self.view.topLeft())
        if sentence is not None and self.document:
            self.spotlight.point_at(sentence)
            wording = Wording.quoting(self.document, self.document.sentences[sentence])
            selected = self.document.text_of(self.selection) if self.selection else ""
            passage = Passage.of(self.document, wording)
            self.toggle.show_menu(passage, event.globalPos(), selected=selected)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if arrived_by_keyboard(event):
            self._step_sentence(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        match event.key():
            case Qt.Key.Key_Left:
                self._step_sentence(-1)
            case Qt.Key.Key_Right:
                self._step_sentence(1)
            case Qt.Key.Key_Home:
                self.marks.setValue(0)
            case Qt.Key.Key_End:
                self.marks.setValue(self.marks.maximum())
            case Qt.Key.Key_Space:
                self.marks.setValue(self.marks.value() + self.marks.pageStep())
            case _:
                super().keyPressEvent(event)

    def _step_sentence(self, steps: int) -> None:
        if not self.document:
            return
        current = self.spotlight.sentence
        if current is None or current not in self.sentences_in_view():
            current, steps = self.first_sentence_in_view(), 0
        current = min(max(current + steps, 0), len(self.document.sentences) - 1)
        self.spotlight.point_at(current, reveal=True)
        text = self.document.text_of(self.document.sentences[current])
        in_summary = current in self.workspace.session.passage_of
        announce(self, tr("In the summary: {text}", text=text) if in_summary else text)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
            return
        self._wheel += event.angleDelta().y()
        if steps := int(self._wheel / _WHEEL_NOTCH):
            self._wheel = 0
            self.zoomed.emit(steps)
