"""The one thing that the window has to say at present: work under way, a result or a failure."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from ringkas.errors import RingkasError
from ringkas.messages import Message
from ringkas.progress import Stage
from ringkas_desktop.translation import say, tr

QUIET_MS = 400  # a job that is quicker than this shows no progress at all
BRIEF_MS = 5000

Offer = tuple[str, Callable[[], object]]  # a button's text, and what it does


class News(NamedTuple):
    text: str
    action: Offer | None = None
    steps: tuple[int, int] | None = None  # done and in all, while work is under way
    failed: bool = False
    lasting: bool = False  # new work does not clear it


def stage_name(stage: Stage) -> str:
    return {
        Stage.READING: tr("Reading…"),
        Stage.RECOGNISING: tr("Recognising the text…"),
        Stage.RANKING: tr("Finding the key sentences…"),
        Stage.SHORTENING: tr("Shortening the sentences…"),
    }[stage]


class Activity(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.news: News | None = None
        self._work: News | None = None
        self._quiet = QTimer(self, singleShot=True, interval=QUIET_MS)
        self._quiet.timeout.connect(lambda: self._show(self._work))
        self._brief = QTimer(self, singleShot=True, interval=BRIEF_MS)
        self._brief.timeout.connect(self.dismiss)

    def begin(self, text: str, cancel: Callable[[], object]) -> None:
        self._work = News(text, (tr("Cancel"), cancel), steps=(0, 0))
        self._quiet.start()
        if self.news and self.news.failed and not self.news.lasting:
            self.dismiss()

    def advance(self, stage: Stage, done: int, total: int) -> None:
        if self._work:
            self._work = self._work._replace(text=stage_name(stage), steps=(done, total))
            if not self._quiet.isActive():
                self._show(self._work)

    def end(self) -> None:
        self._work = None
        self._quiet.stop()
        if self.news and self.news.steps:
            self.dismiss()

    def tell(self, text: str, action: Offer | None = None, *, brief: bool = False) -> None:
        self._show(News(text, action))
        if brief:
            self._brief.start()

    def fail(self, error: RingkasError) -> None:
        self.end()
        self._show(News(say(error.message), failed=True))

    def warn(self, message: Message) -> None:
        self._show(News(say(message), failed=True, lasting=True))

    def dismiss_offer(self) -> None:
        """A brief offer, such as to undo, lapses with the reader's next change."""
        if self._brief.isActive():
            self.dismiss()

    def dismiss(self) -> None:
        self._show(None)

    def _show(self, news: News | None) -> None:
        self._brief.stop()
        self.news = news
        self.changed.emit()
