"""The pictures of the pages near the view, and where spans of text lie on them."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from ringkas.document import Box, Document, Span
from ringkas.errors import RingkasError
from ringkas_desktop.work.page_jobs import DrawPage, LocateSpans, MeasurePages, Picture
from ringkas_desktop.work.protocol import Job
from ringkas_desktop.work.worker import Result, Ticket, Worker

Wants = dict[int, list[Span]]  # for each page, the most urgent first, the spans to locate


class PageStore(QObject):
    """Asks for one thing at a time, so that pages which have scrolled past are never drawn."""

    measured = Signal()
    arrived = Signal()
    failed = Signal(object)

    def __init__(self, parent: QObject, worker: Worker) -> None:
        super().__init__(parent)
        self._worker = worker
        self._ticket: Ticket | None = None
        self.sizes: list[tuple[float, float]] = []
        self.images: dict[int, QImage] = {}
        self.boxes: dict[int, dict[Span, list[Box]]] = {}
        self._drawn_for: dict[int, int] = {}
        self._wants: Wants = {}
        self._width = 0
        self._pdf: tuple[str, str | None] | None = None  # the document's id, and its password
        self._lent: list[Document] = []
        self.destroyed.connect(lambda: worker.withdraw(self._ticket))

    def open(self, document: Document | None, password: str | None = None) -> None:
        self._worker.withdraw(self._ticket)
        self._ticket, self.sizes = None, []
        # Drawing needs no sentences, and pickling a book's would hold the window up.
        self._lent = [replace(document, sentences=(), blocks=())] if document else []
        self._pdf = (self._lent[0].id, password) if document else None
        self.want({}, 0)
        if self._pdf:
            self._submit(MeasurePages(*self._pdf), self._measure)

    def want(self, wants: Wants, width: int) -> None:
        """Have these pages drawn, at a width in device pixels, and forget all others."""
        self._wants, self._width = wants, width
        for kept in (self.images, self.boxes, self._drawn_for):
            for page in kept.keys() - wants.keys():
                del kept[page]
        self._ask()

    def _ask(self) -> None:
        for page, spans in self._wants.items():
            if self._ticket or not self._pdf:
                return
            known = self.boxes.get(page, {})
            if self._drawn_for.get(page) != self._width:
                self._draw(DrawPage(*self._pdf, page, self._width))
            elif missing := tuple(span for span in spans if span not in known):
                self._locate(LocateSpans(*self._pdf, page, missing))

    def _draw(self, job: DrawPage) -> None:
        def keep(picture: Picture) -> None:
            width, height, stride, pixels = picture
            image = QImage(pixels, width, height, stride, QImage.Format.Format_RGB32)
            self.images[job.page], self._drawn_for[job.page] = image.copy(), job.width
            self._go_on()

        self._submit(job, keep)

    def _locate(self, job: LocateSpans) -> None:
        def keep(boxes: list[list[Box]]) -> None:
            self.boxes.setdefault(job.page, {}).update(zip(job.spans, boxes, strict=True))
            self._go_on()

        self._submit(job, keep)

    def _submit(self, job: Job[Result], on_done: Callable[[Result], None]) -> None:
        self._ticket = self._worker.submit(job, on_done, self._fail, documents=self._lent)

    def _measure(self, sizes: list[tuple[float, float]]) -> None:
        self._ticket, self.sizes = None, sizes
        self.measured.emit()

    def _go_on(self) -> None:
        self._ticket = None
        self.arrived.emit()
        self._ask()

    def _fail(self, error: RingkasError) -> None:
        self._ticket = self._pdf = None
        self.failed.emit(error)
