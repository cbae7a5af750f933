"""The open document, the options that shape its summary, and the summary that results."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from ringkas.document import Document, Sentence
from ringkas.errors import RingkasError
from ringkas.progress import Stage
from ringkas.summary import Summary
from ringkas_desktop.language import tr
from ringkas_desktop.state.activity import Activity
from ringkas_desktop.state.shortenings import Shortenings
from ringkas_desktop.work.jobs import Options, Outcome, Summarize, TryGpu
from ringkas_desktop.work.worker import Ticket, Worker

PAUSE_BEFORE_SHORTENING_MS = 120
SENTENCES_AT_A_TIME = 32


class Session(QObject):
    """Key sentences follow every change at once. Shortened ones replace them after a pause."""

    document_changed = Signal()
    options_changed = Signal()
    summary_changed = Signal()

    def __init__(self, parent: QObject, engine: Worker, activity: Activity) -> None:
        super().__init__(parent)
        self._engine, self._activity = engine, activity
        self.outcome: Outcome | None = None
        self.password: str | None = None
        self.options = Options()
        self.passage_of: dict[int, int] = {}  # from a sentence's index to its passage's
        self._answered = self.options
        self._choosing: Ticket | None = None
        self._shortening: Ticket | None = None
        self._key_sentences: Outcome | None = None
        self._shortenings = Shortenings()
        self._when_settled: list[Callable[[Summary], object]] = []
        self._gpu_tried = False
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_BEFORE_SHORTENING_MS)
        self._pause.timeout.connect(self._start_shortening)

    @property
    def document(self) -> Document | None:
        return self.outcome.document if self.outcome else None

    @property
    def summary(self) -> Summary | None:
        return self.outcome.summary if self.outcome else None

    @property
    def settled(self) -> bool:
        return not (self._choosing or self._shortening or self._pause.isActive())

    def load(self, outcome: Outcome | None, options: Options, password: str | None = None) -> None:
        """Take up a document, given its key sentences; or, given nothing, put the last one down."""
        self._stop_shortening()
        self._engine.withdraw(self._choosing)
        self._choosing = None
        self._when_settled.clear()
        self._key_sentences, self._shortenings = outcome, Shortenings()
        self.outcome, self.password = outcome, password
        self.options, self._answered = options, replace(options, shorten=False)
        self._index_passages()
        self.document_changed.emit()
        self.options_changed.emit()
        self.summary_changed.emit()
        if outcome and options.shorten:
            self._pause.start()

    def shape(self, **changes: Any) -> None:
        """Change some options. All but the wording choose the sentences afresh."""
        options = replace(self.options, **changes)
        if options != self.options and changes.keys() - {"shorten", "device"}:
            options = replace(options, exactly=frozenset())
        self.use(options)

    def use(self, options: Options) -> None:
        if options == self.options or not self.outcome:
            return
        self.options = options
        self.options_changed.emit()
        self._stop_shortening()
        if not self._choosing:  # else it is asked for when that one is in: a drag keeps no queue
            self._choose()

    def when_settled(self, use: Callable[[Summary], object]) -> None:
        """Hand over the summary once it answers the options, so that no draft is ever saved."""
        self._when_settled.append(use)
        self._hand_over()

    def index_of(self, sentence: Sentence) -> int:
        assert self.document
        return bisect_left(self.document.sentences, sentence)

    def _choose(self) -> None:
        assert self.outcome
        asked = self.options
        options = replace(asked, shorten=False)
        if asked.shorten:  # as many sentences as will fit once they are shortened
            words = asked.words or self.outcome.default_words
            options = replace(options, words=round(words * self._shortenings.source_words_per_word))
        self._choosing = self._engine.submit(
            Summarize(self.outcome.document, options),
            lambda outcome: self._chosen(outcome, asked),
            self._failed,
        )
        self._activity.begin(tr("Finding the key sentences…"), self._give_up)

    def _chosen(self, outcome: Outcome, asked: Options) -> None:
        self._choosing, self._key_sentences = None, outcome
        self._activity.end()
        self._answered = replace(asked, shorten=False)
        if asked != self.options:
            self._choose()
        elif asked.shorten:
            self._pause.start()
        self._show(self._shortenings.draft(outcome) if asked.shorten else outcome)

    def _start_shortening(self) -> None:
        self._activity.begin(tr("Shortening the sentences…"), self._cancel_shortening)
        self._shorten()

    def _shorten(self) -> None:
        """A long summary goes a few sentences at a time, which the engine remembers."""
        assert self.document
        waiting = [index for index in self.passage_of if index not in self._shortenings.tried]
        total = len(self.passage_of)
        self._activity.advance(Stage.SHORTENING, total - len(waiting), total)
        options, on_done = self.options, self._shortened_all
        if len(waiting) > SENTENCES_AT_A_TIME:
            options = replace(options, exactly=frozenset(waiting[:SENTENCES_AT_A_TIME]))
            on_done = self._shortened_some
        self._shortenings.tried.update(waiting[:SENTENCES_AT_A_TIME])
        job = Summarize(self.document, options)
        self._shortening = self._engine.submit(job, on_done, self._shortening_failed)

    def _shortened_some(self, outcome: Outcome) -> None:
        assert self._key_sentences
        self._shortenings.learn(outcome, self._key_sentences)
        self._show(self._shortenings.draft(self._key_sentences))
        self._shorten()

    def _shortened_all(self, outcome: Outcome) -> None:
        assert self._key_sentences
        self._shortening = None
        self._activity.end()
        self._shortenings.learn(outcome, self._key_sentences)
        self._show(outcome)
        if not self._gpu_tried and self.options.device == "auto":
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
        self.shape(shorten=False)

    def _shortening_failed(self, error: RingkasError) -> None:
        self._shortening = None
        self._cancel_shortening()
        self._activity.fail(error)

    def _give_up(self) -> None:
        """Put the controls back to what the summary on screen answers."""
        self._engine.abort(self._choosing)
        self._choosing = None
        self._when_settled.clear()
        self._activity.end()
        self.options = self._answered
        self.options_changed.emit()

    def _failed(self, error: RingkasError) -> None:
        self._give_up()
        self._activity.fail(error)

    def _show(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self._index_passages()
        self.summary_changed.emit()
        self._hand_over()

    def _index_passages(self) -> None:
        self.passage_of = {
            self.index_of(source): index
            for index, passage in enumerate(self.summary.passages if self.summary else ())
            for source in passage.sources
        }

    def _hand_over(self) -> None:
        while self._when_settled and self.settled and self.summary:
            self._when_settled.pop(0)(self.summary)
