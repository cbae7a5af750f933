"""A PDF's real pages, with the highlights laid over them."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QPainter, QResizeEvent

from ringkas.document import Box, Document, Span
from ringkas_desktop.document.highlighting import highlights
from ringkas_desktop.document.page_store import PageStore
from ringkas_desktop.document.view import DocumentView
from ringkas_desktop.look.theme import PAPER, colours
from ringkas_desktop.state.settings import stepped
from ringkas_desktop.state.workspace import Workspace
from ringkas_desktop.translation import tr

ZOOMS = (50, 65, 80, 100, 125, 150, 200, 300)  # percent of the width that fits
GAP = 18
WIDEST_FIT = 1000


class PageView(DocumentView):
    moved = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, tr("The document's pages"))
        self.zoom = 100
        self.store = PageStore(self, workspace.painter)
        self.store.measured.connect(self._index_sentences)
        self.store.measured.connect(self._lay_out)
        self.store.arrived.connect(self.redraw)
        self._sentences_on: dict[int, list[int]] = {}
        self._tops: list[int] = []
        self._sizes: list[tuple[int, int]] = []
        self._content_width = 0
        self._revealing: tuple[Span, bool] | None = None  # until the pages are measured

    def show_document(self, document: Document | None) -> None:
        self.document, self.zoom, self._revealing = document, 100, None
        self._tops, self._sizes = [], []
        self._sentences_on = defaultdict(list)
        self.set_content_size(0, 0)
        self.marks.mark((), ())
        self.store.open(document, self.workspace.session.password)

    @property
    def page(self) -> int:
        if self.marks.value() == self.marks.maximum() > 0:
            return len(self._sizes)
        return self._page_at(self.view.top() + self.view.height() / 3)

    def go_to_page(self, page: int) -> None:
        if 1 <= page <= len(self._sizes):
            self.marks.setValue(self._tops[page - 1] - GAP // 2)

    def step_zoom(self, steps: int) -> None:
        self.zoom = stepped(ZOOMS, self.zoom, steps)
        self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        if not self.store.sizes:
            return
        share = self.view.top() / max(self.content_height, 1)
        room = self.viewport().width()
        width = max(min(room - 2 * GAP, WIDEST_FIT) * self.zoom // 100, 50)
        # Every page is fitted by itself, or one wide table would shrink a whole report.
        self._sizes = [(width, round(width * min(h / max(w, 1), 20))) for w, h in self.store.sizes]
        self._tops = list(accumulate((height + GAP for _, height in self._sizes), initial=GAP))
        widened = self._content_width != max(width + 2 * GAP, room)
        self._content_width = max(width + 2 * GAP, room)
        self.set_content_size(self._content_width, self._tops[-1])
        self.marks.setValue(round(share * self.content_height))
        if widened:
            self.horizontalScrollBar().setValue(self.horizontalScrollBar().maximum() // 2)
        self.mark_scroll_bar()
        self.moved.emit()
        if self._revealing:
            self.reveal(self._revealing[0], at_top=self._revealing[1])

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.moved.emit()

    def _page_at(self, y: float) -> int:
        return max(min(bisect_right(self._tops, y + GAP), len(self._sizes)), 1)

    def _pages_in_view(self) -> range:
        last = min(self._page_at(self.view.bottom()), len(self._sizes))
        return range(self._page_at(self.view.top()), last + 1)

    def _sheet(self, page: int) -> QRectF:
        width, height = self._sizes[page - 1]
        return QRectF((self._content_width - width) // 2, self._tops[page - 1], width, height)

    def sentences_in_view(self) -> Sequence[int]:
        return sorted(
            {index for page in self._pages_in_view() for index in self._sentences_on[page]}
        )

    def rects_of(self, span: Span) -> list[QRectF]:
        located = self.store.boxes
        return [self._rect(box) for page in sorted(located) for box in located[page].get(span, ())]

    def _rect(self, box: Box) -> QRectF:
        page = min(box.page, len(self._sizes))  # the file may have changed since it was read
        sheet = self._sheet(page)
        scale = sheet.width() / max(self.store.sizes[page - 1][0], 1)
        rect = QRectF(QPointF(box.left, box.top) * scale, QPointF(box.right, box.bottom) * scale)
        return rect.translated(sheet.topLeft())

    def _index_sentences(self) -> None:
        """Not on opening, when a book gives the window enough to do."""
        for index, sentence in enumerate(self.document.sentences if self.document else ()):
            first = sentence.page or 1
            for page in range(first, max(self._page_at_offset(sentence.end - 1), first) + 1):
                self._sentences_on[page].append(index)

    def _page_at_offset(self, offset: int) -> int:
        return (self.document and self.document.lines.page_at(offset)) or 1

    def _lines_of(self, span: Span) -> Iterator[Box]:
        """Whole lines, which are known without asking the worker."""
        assert self.document
        return (box for _, _, box in self.document.lines.within(*span))

    def estimate_y(self, offset: int) -> float:
        line = next(self._lines_of((offset, offset + 100)), None)
        page = min(self._page_at_offset(offset), len(self._sizes))
        share = line.top / max(self.store.sizes[page - 1][1], 1) if line else 0
        return self._tops[page - 1] + self._sizes[page - 1][1] * share

    def margin_x(self, point: QPointF) -> float:
        sheet = self._sheet(self._page_at(point.y()))
        return sheet.left() + 18 if point.x() < sheet.center().x() else sheet.right() - 18

    def reveal(self, span: Span, *, at_top: bool = False) -> None:
        self._revealing = None if self._sizes else (span, at_top)
        if self._sizes:
            self.scroll_to([self._rect(line) for line in self._lines_of(span)], at_top)

    def _ask_for_pages(self) -> None:
        shown, wants = self._pages_in_view(), {}
        for page in (*shown, shown.stop, shown.start - 1):
            if 1 <= page <= len(self._sizes):
                sentences = self._sentences_on[page]
                tinted = (span for span, _ in highlights(self.workspace, sentences, PAPER))
                wants[page] = list(dict.fromkeys([*map(self.span_of, sentences), *tinted]))
        if wants:
            self.store.want(wants, round(self._sizes[0][0] * self.devicePixelRatioF()))

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(self.view, QColor(colours().desk))
        self._ask_for_pages()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for page in self._pages_in_view():
            sheet = self._sheet(page)
            painter.fillRect(sheet.adjusted(-1, -1, 1, 2), QColor(colours().line))
            if image := self.store.images.get(page):
                painter.drawImage(sheet, image)
            else:
                painter.fillRect(sheet, QColor(PAPER.surface))
        # Like a highlighter pen: ink stays black, and strokes that overlap get no darker.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Darken)
        self.paint_highlights(painter, highlights(self.workspace, self.sentences_in_view(), PAPER))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        for page in self._pages_in_view():
            painter.fillRect(self._sheet(page), QColor(colours().sheet))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        self.paint_underlines(painter, PAPER)
