"""The summary on screen. It keeps its place while passages come and go around it."""

from bisect import bisect_left

from PySide6.QtCore import QEvent, QModelIndex, QPoint, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QListView

from ringkas.summary import Passage, parts_of
from ringkas_desktop.document.toggle_button import ToggleButton
from ringkas_desktop.look.controls import arrived_by_keyboard
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.summary.header import Header
from ringkas_desktop.summary.rows import PADDING, Index, RowPainter, Rows
from ringkas_desktop.translation import tr

CRAMPED_HEIGHT = 600


class PassageList(QListView):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._session = workspace, workspace.session
        self.setAccessibleName(tr("Summary"))
        self.setProperty("kind", "plain")
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAutoScroll(False)
        self.setMouseTracking(True)
        self.verticalScrollBar().setSingleStep(32)
        self.rows = Rows(self)
        self._painter = RowPainter(self, self.rows)
        self.header = Header(self.viewport(), workspace)
        self.toggle = ToggleButton(self.viewport(), workspace)
        self._passages: tuple[Passage, ...] = ()
        self._anchor: tuple[int, int] | None = None  # a passage's offset, and its place on screen
        self._adjusting = False
        self._again = QTimer(self, singleShot=True, interval=1)
        self._again.timeout.connect(self._lay_out)
        self.setModel(self.rows)
        self.setItemDelegate(self._painter)
        self.clicked.connect(self._go_to_source)
        self.verticalScrollBar().valueChanged.connect(self._note_place)
        self._session.document_changed.connect(self._start_at_top)
        self._session.summary_changed.connect(self._refill)
        workspace.text_size_changed.connect(self._lay_out)
        workspace.spotlight.moved.connect(self._follow_spotlight)
        self._refill()

    def _start_at_top(self) -> None:
        self.verticalScrollBar().setValue(0)
        self._anchor = None

    def _refill(self) -> None:
        summary = self._session.summary
        self._passages = summary.passages if summary else ()
        self._lay_out(refill=True)
        self._select(self._spotlit_row())

    def _lay_out(self, refill: bool = False) -> None:
        bar, width = self.verticalScrollBar(), self.viewport().width()
        self._adjusting, value = True, bar.value()
        scale = self._workspace.settings.text_size / 100
        self.header.refresh(scale, cramped=self.window().height() < CRAMPED_HEIGHT)
        if refill:
            self.rows.fill(self.header.title.text(), parts_of(self._passages))
        document = self._session.document
        self._painter.prepare(width, scale, (document and document.page_count) or 0)
        self._painter.header_height = self.header.heightForWidth(width)
        self.doItemsLayout()
        if self._anchor and self._passages:
            offset, y = self._anchor
            index = bisect_left(self._passages, offset, key=lambda p: p.sources[0].start)
            value = bar.value() + self._text_top(min(index + 1, len(self._passages))) - y
        bar.setValue(value)
        self.header.setGeometry(0, -bar.value(), width, self._painter.header_height)
        self._adjusting = False
        if self._painter.estimated:
            self._again.start()

    def _text_top(self, row: int) -> int:
        return self._painter.text_rect(row, self.visualRect(self.rows.index(row))).top()

    def _note_place(self) -> None:
        self.toggle.hide()
        if not self._adjusting:
            row = self.indexAt(QPoint(0, 0)).row()
            offset = self._passages[row - 1].sources[0].start if row > 0 else None
            self._anchor = None if offset is None else (offset, self._text_top(row))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def _sentence_of(self, index: Index) -> int | None:
        if index.row() < 1:
            return None
        return self._session.index_of(self._passages[index.row() - 1].sources[0])

    def _spotlit_row(self) -> int:
        sentence = self._workspace.spotlight.sentence
        return -1 if sentence is None else self._session.passage_of.get(sentence, -2) + 1

    def _select(self, row: int) -> None:
        self._adjusting = True
        self.setCurrentIndex(self.rows.index(row))
        self._adjusting = False

    def _follow_spotlight(self) -> None:
        if (row := self._spotlit_row()) != self.currentIndex().row():
            self._select(row)
            rect, room = self.visualRect(self.currentIndex()), self.viewport().rect()
            if row > 0 and not room.contains(rect):
                bar, above = self.verticalScrollBar(), max(room.height() - rect.height(), 0) // 3
                bar.setValue(bar.value() + rect.top() - above)

    def _go_to_source(self, index: QModelIndex) -> None:
        self._workspace.spotlight.point_at(self._sentence_of(index), reveal=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex()
        sentence = self._sentence_of(before)
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and sentence is not None:
            self._workspace.choices.toggle(sentence)
            after = before.siblingAtRow(before.row() + 1)
            self._workspace.spotlight.point_at(self._sentence_of(after))
            return
        super().keyPressEvent(event)
        if self.currentIndex().row() == 0:  # the header is not a passage to stop on
            self.scrollToTop()
            self._select(1)
        if self.currentIndex() != before or event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.scrollTo(self.currentIndex())
            self._go_to_source(self.currentIndex())

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Show where the keyboard has arrived."""
        if arrived_by_keyboard(event) and self.currentIndex().row() < 1 and self._passages:
            self._select(max(self.indexAt(QPoint(0, 0)).row(), 1))
            self._workspace.spotlight.point_at(self._sentence_of(self.currentIndex()))
        super().focusInEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if (sentence := self._sentence_of(index)) is None:
            self.toggle.hide()
        elif sentence != self.toggle.sentence:
            rect = self._painter.text_rect(index.row(), self.visualRect(index))
            y = rect.bottom() - PADDING - self._painter.line // 2 + 2
            self.toggle.offer(sentence, QPoint(rect.right() - 21, y))

    def leaveEvent(self, event: QEvent) -> None:
        self.toggle.hide()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if (sentence := self._sentence_of(index)) is not None:
            self._workspace.spotlight.point_at(sentence)
            self.toggle.show_menu(
                sentence, self._passages[index.row() - 1].whole_text, event.globalPos()
            )
