"""A list of passages on screen. It keeps its place while passages come and go around it."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QListView

from ringkas.summary import Passage
from ringkas_desktop.document.toggle_button import ToggleButton
from ringkas_desktop.look.controls import arrived_by_keyboard
from ringkas_desktop.state.session import Place, place_of
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.summary.header import Header
from ringkas_desktop.summary.row_painter import PADDING, RowPainter
from ringkas_desktop.summary.rows import Index, Row, Rows
from ringkas_desktop.translation import say

CRAMPED_HEIGHT = 600


class PassageList(QListView):
    edit_wanted = Signal(QModelIndex)

    def __init__(self, workspace: Workspace, name: str, *, with_header: bool = False) -> None:
        super().__init__()
        self._workspace, self._session = workspace, workspace.session
        self.setAccessibleName(name)
        self.setProperty("kind", "plain")
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAutoScroll(False)
        self.setMouseTracking(True)
        self.verticalScrollBar().setSingleStep(32)
        self.rows = Rows(self)
        self._painter = RowPainter(self, self.rows)
        self.header = Header(self.viewport(), workspace) if with_header else None
        self.toggle = ToggleButton(self.viewport(), workspace)
        self._held: tuple[Passage, int] | None = None  # the top passage, and its place on screen
        self._adjusting = False
        self._again = QTimer(self, singleShot=True, interval=1)
        self._again.timeout.connect(self._lay_out)
        self.setModel(self.rows)
        self.setItemDelegate(self._painter)
        self.clicked.connect(self._go_to_source)
        self.verticalScrollBar().valueChanged.connect(self._note_place)
        self._session.opened.connect(self.start_at_top)
        workspace.text_size_changed.connect(self._lay_out)
        workspace.spotlight.moved.connect(self._follow_spotlight)

    def start_at_top(self) -> None:
        self.verticalScrollBar().setValue(0)
        self._held = None

    def fill(self, rows: Iterable[Row]) -> None:
        self._lay_out(list(rows))
        self._select(self._spotlit_row())

    def _lay_out(self, rows: list[Row] | None = None) -> None:
        bar, width = self.verticalScrollBar(), self.viewport().width()
        self._adjusting, value = True, bar.value()
        scale = self._workspace.settings.text_size / 100
        if self.header:
            self.header.refresh(scale, cramped=self.window().height() < CRAMPED_HEIGHT)
        if rows is not None:
            self.rows.fill(self.header.title.text() if self.header else self.accessibleName(), rows)
        self._painter.prepare(width, scale, self._widest_page())
        self._painter.header_height = self.header.heightForWidth(width) if self.header else PADDING
        self.doItemsLayout()
        if self._held and (row := self._row_near(self._held[0])):
            value = bar.value() + self._text_top(row) - self._held[1]
        bar.setValue(value)
        if self.header:
            self.header.setGeometry(0, -bar.value(), width, self._painter.header_height)
        self._adjusting = False
        if self._painter.estimated:
            self._again.start()

    def _widest_page(self) -> str:
        """Of the documents and not of the rows, so that the text keeps its width as they change."""
        paged = [document for document in self._session.documents if document.last_page]
        digits = {d: "0" * max(map(len, d.page_labels or [str(d.last_page)])) for d in paged}
        places = (say(d.place_named(digits[d], bool(d.speaker_notes))) for d in paged)
        times = (d.sentences[-1].time_named for d in self._session.documents if d.sentences)
        return max([*places, *map(say, filter(None, times))], key=len, default="")

    def _row_near(self, passage: Passage) -> int | None:
        """Its own row, or that of the passage which now comes next in its document."""
        start = passage.sources[0].start
        gaps = {
            number: shown.sources[0].start - start
            for number, row in enumerate(self.rows.rows)
            if (shown := row.passage) and shown.document is passage.document
        }
        return min(gaps, key=lambda number: (gaps[number] < 0, abs(gaps[number])), default=None)

    def _text_top(self, row: int) -> int:
        return self._painter.text_rect(row, self.visualRect(self.rows.index(row))).top()

    def _note_place(self) -> None:
        self.toggle.hide()
        if not self._adjusting:
            top = self.indexAt(QPoint(0, 0))
            passage = self._passage_at(top)
            self._held = (passage, self._text_top(top.row())) if passage else None

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def _passage_at(self, index: Index) -> Passage | None:
        return self.rows.rows[index.row()].passage if index.isValid() else None

    def _place_at(self, index: Index) -> Place | None:
        passage = self._passage_at(index)
        return place_of(passage) if passage else None

    def _spotlit_row(self) -> int:
        document, sentence = self._session.document, self._workspace.spotlight.sentence
        if not document or sentence is None:
            return -1
        spotlit = document.sentences[sentence]
        rows = [
            number
            for number, row in enumerate(self.rows.rows)
            if row.passage and row.passage.document is document and spotlit in row.passage.sources
        ]
        current = self.currentIndex().row()
        return current if current in rows else next(iter(rows), -1)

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
        if place := self._place_at(index):
            self._workspace.spotlight.go_to(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex()
        super().keyPressEvent(event)
        if self.currentIndex().row() == 0:  # the header is not a passage to stop on
            self.scrollToTop()
            self._select(1)
        if self.currentIndex() != before or event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.scrollTo(self.currentIndex())
            self._go_to_source(self.currentIndex())

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Show where the keyboard has arrived."""
        if arrived_by_keyboard(event) and self.currentIndex().row() < 1 and self.rows.rows[1:]:
            self._select(max(self.indexAt(QPoint(0, 0)).row(), 1))
            self._workspace.spotlight.go_to(self._place_at(self.currentIndex()), reveal=False)
        super().focusInEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if (place := self._place_at(index)) is None:
            self.toggle.hide()
        elif place != self.toggle.place:
            rect = self._painter.text_rect(index.row(), self.visualRect(index))
            y = rect.bottom() - PADDING - self._painter.line // 2 + 2
            self.toggle.offer(place, QPoint(rect.right() - 21, y))

    def leaveEvent(self, event: QEvent) -> None:
        self.toggle.hide()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if index.row() > 0:
            row = self.rows.rows[index.row()]
            if row.passage:
                self._workspace.spotlight.go_to(self._place_at(index), reveal=False)
            edit = partial(self.edit_wanted.emit, index) if self.header else None
            self.toggle.show_menu(
                row.passage, event.globalPos(), question=row.question, note=row.note, edit=edit
            )
