"""The open document, what the reader asks of it, and the summary that results."""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from ringkas.document import Document, Section, Sentence
from ringkas.errors import RingkasError
from ringkas.progress import Stage
from ringkas.request import OWN_WORK, Request
from ringkas.summary import Passage, Summary
from ringkas_desktop.state.activity import Activity
from ringkas_desktop.translation import tr
from ringkas_desktop.work.jobs import Summarize, TryGpu
from ringkas_desktop.work.worker import Ticket, Worker

PAUSE_BEFORE_SHORTENING_MS = 120
SENTENCES_AT_A_TIME = 32
_NO_LENGTH: dict[str, Any] = dict.fromkeys(("words", "sentences", "percent"))


class Place(NamedTuple):
    document: Document
    sentence: int


def place_of(passage: Passage, source: Sentence | None = None) -> Place:
    sentences = passage.document.sentences
    return Place(passage.document, bisect_left(sentences, (source or passage.sources[0])[:1]))


class Session(QObject):
    """A draft follows every change at once. Newly shortened sentences come after a pause."""

    opened = Signal()  # other documents, or none
    document_changed = Signal()  # the one that is shown
    request_changed = Signal()
    summary_changed = Signal()
    answered = Signal(object)
    used = Signal(object, object)  # the request before the reader's change, and after it
    finishing = Signal()  # whatever the reader is typing is needed now

    def __init__(self, parent: QObject, engine: Worker, activity: Activity) -> None:
        super().__init__(parent)
        self._engine, self._activity = engine, activity
        self.summary: Summary | None = None
        self.document: Document | None = None
        self._passwords: Mapping[Document, str | None] = {}
        self.request = Request()
        self.places: dict[Place, int] = {}  # from each sentence to its passage's index
        self.passage_of: dict[int, int] = {}  # the same, for the document that is shown
        self.lead_ins: set[Place] = set()  # the sentences that are shown as passages' lead-ins
        self._choosing: Ticket | None = None
        self._shortening: Ticket | None = None
        self._when_settled: list[Callable[[Summary], object]] = []
        self._awaited: str | None = None  # the question that was asked last
        self._given_up: Request | None = None
        self._gpu_tried = False
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_BEFORE_SHORTENING_MS)
        self._pause.timeout.connect(self._start_shortening)

    @property
    def documents(self) -> tuple[Document, ...]:
        return self.summary.documents if self.summary else ()

    @property
    def password(self) -> str | None:
        return self._passwords.get(self.document) if self.document else None

    @property
    def is_locked(self) -> bool:
        return any(self._passwords.values())

    @property
    def chapter_choice(self) -> tuple[Section | None, bool]:
        return self.request.section, self.request.by_chapter

    @property
    def settled(self) -> bool:
        return not (self._choosing or self._shortening or self._pause.isActive())

    def load(self, summary: Summary | None, passwords: Mapping[Document, str | None]) -> None:
        """Take up documents, given their summary; or, given nothing, put the last ones down."""
        self._stop_shortening()
        self._engine.withdraw(self._choosing)
        self._choosing = None
        self._when_settled.clear()
        self.summary, self._passwords, self._awaited = summary, passwords, None
        self.document = summary.document if summary else None
        self.request = summary.request if summary else Request()
        self._index_passages()
        self.opened.emit()
        self.document_changed.emit()
        self.request_changed.emit()
        self.summary_changed.emit()
        if self.request.rewrite:
            self._pause.start()

    def show(self, document: Document) -> None:
        if document is not self.document:
            self.document = document
            self._index_passages()
            self.document_changed.emit()

    def ask(self, question: str) -> None:
        self._awaited = question = " ".join(question.split())
        others = (asked for asked in self.request.questions if asked != question)
        self.change(questions=(*others, question))
        if self.settled:  # it was the last question already
            self._announce_answer()

    def forget(self, question: str) -> None:
        self.change(questions=tuple(q for q in self.request.questions if q != question))

    def choose_chapter(self, section: Section | None, by_chapter: bool = False) -> None:
        """At the length that suits it."""
        if (section, by_chapter) != self.chapter_choice:
            self.change(section=section, by_chapter=by_chapter, pages=None, words=None)

    def shorten(self, wanted: bool) -> None:
        """The same sentences stay, so that the reader sees what was saved."""
        request, summary = self.request, self.summary
        counted = request.sentences or request.percent == 100 or request.by_chapter
        if summary and summary.request == request and not counted:
            request = replace(request, words=None, percent=None, sentences=len(summary.passages))
        self.use(replace(request, rewrite=wanted))

    def change(self, **changes: Any) -> None:
        """Change some fields of the request. All but the wording choose the sentences afresh."""
        cleared = _NO_LENGTH if changes.keys() & _NO_LENGTH else {}
        request = replace(self.request, **cleared | changes)
        if request != self.request and changes.keys() - {"rewrite", "device", "questions"}:
            request = replace(request, exactly=frozenset())
        self.use(request)

    def use(self, request: Request) -> None:
        if request == self.request or not self.summary:
            return
        before, self.request = self.request, request
        self.used.emit(before, request)
        self.request_changed.emit()
        self._stop_shortening()
        if not self._choosing:  # else it is asked for when that one is in: a drag keeps no queue
            self._choose()

    def when_settled(self, use: Callable[[Summary], object]) -> None:
        """Hand over the summary once it answers the request, so that no draft is ever saved."""
        self.finishing.emit()
        self._when_settled.append(use)
        self._hand_over()

    def _submit(
        self,
        most_new: int,
        on_done: Callable[[Summary], None],
        on_failed: Callable[[RingkasError], None],
    ) -> Ticket:
        documents = {document.id: document for document in self.documents}
        return self._engine.submit(
            Summarize(tuple(documents), self.request, most_new),
            lambda bare: on_done(bare.restored(documents.__getitem__)),
            on_failed,
            documents=self.documents,
        )

    def _choose(self) -> None:
        self._choosing = self._submit(0, self._chosen, self._failed)
        self._activity.begin(tr("Finding the key sentences…"), self._give_up)

    def _chosen(self, summary: Summary) -> None:
        self._choosing = None
        self._activity.end()
        if summary.request != self.request:
            self._choose()
        elif summary.request.rewrite:
            self._pause.start()
        self._show(summary)

    def _start_shortening(self) -> None:
        self._activity.begin(tr("Shortening the sentences…"), self._cancel_shortening)
        self._shortening = self._submit(
            SENTENCES_AT_A_TIME, self._shortened, self._shortening_failed
        )

    def _shortened(self, summary: Summary) -> None:
        if waiting := summary.counts.waiting:
            total = len(summary.passages)
            self._activity.advance(Stage.SHORTENING, total - waiting, total)
            self._shortening = self._submit(
                SENTENCES_AT_A_TIME, self._shortened, self._shortening_failed
            )
        else:
            self._shortening = None
            self._activity.end()
        self._show(summary)
        if not (waiting or self._gpu_tried) and self.request.device == "auto":
            self._gpu_tried = True
            self._engine.submit(TryGpu())

    def _stop_shortening(self) -> None:
        self._pause.stop()
        self._engine.withdraw(self._shortening)
        self._shortening = None
        self._activity.end()

    def _cancel_shortening(self) -> None:
        self._engine.abort(self._shortening)
        self._when_settled.clear()
        self.change(rewrite=False)

    def _shortening_failed(self, error: RingkasError) -> None:
        self._shortening = None
        self._cancel_shortening()
        self._activity.fail(error)

    def _give_up(self) -> None:
        """Put the controls back to what the summary on screen answers, losing nothing by hand."""
        assert self.summary
        self._engine.abort(self._choosing)
        self._choosing = None
        self._when_settled.clear()
        self._activity.end()
        failed, own = self.request, {name: getattr(self.request, name) for name in OWN_WORK}
        self.request = replace(self.summary.request, **own)
        self.request_changed.emit()
        if self.request != self.summary.request and self._given_up != failed:
            self._given_up = self.request  # one more try
            self._choose()
        elif self.summary.counts.waiting:
            self._pause.start()

    def _failed(self, error: RingkasError) -> None:
        self._give_up()
        self._activity.fail(error)

    def _show(self, summary: Summary) -> None:
        self.summary = summary
        self._index_passages()
        self.summary_changed.emit()
        self._announce_answer()
        self._hand_over()

    def _announce_answer(self) -> None:
        for answer in self.summary.answers[-1:] if self.summary else ():
            if answer.question == self._awaited:
                self._awaited = None
                self.answered.emit(answer)

    def _index_passages(self) -> None:
        passages = self.summary.passages if self.summary else ()
        self.places = {
            place_of(passage, source): index
            for index, passage in enumerate(passages)
            for source in passage.sources
        }
        self.passage_of = {s: index for (d, s), index in self.places.items() if d is self.document}
        self.lead_ins = {
            Place(passage.document, place)
            for passage in passages
            for span in passage.lead_in_spans
            for place in passage.document.places_within(span)
        }

    def _hand_over(self) -> None:
        if (
            self._when_settled
            and self.settled
            and self.summary
            and self.summary.request != self.request
        ):
            self._choose()  # the last try failed
        while self._when_settled and self.settled and self.summary:
            self._when_settled.pop(0)(self.summary)
