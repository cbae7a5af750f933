"""Everything that one window holds, and the moves between its screens."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ringkas.request import Request
from ringkas.summary import Summary
from ringkas_desktop.state.activity import Activity
from ringkas_desktop.state.batch import Batch, Entry
from ringkas_desktop.state.choices import Choices
from ringkas_desktop.state.key_facts import KeyFacts
from ringkas_desktop.state.opening import Opening
from ringkas_desktop.state.session import Session
from ringkas_desktop.state.settings import TEXT_SIZES, Settings, stepped
from ringkas_desktop.state.spotlight import Spotlight
from ringkas_desktop.translation import tr
from ringkas_desktop.work.jobs import Prepare, Summarize
from ringkas_desktop.work.protocol import BareSummary
from ringkas_desktop.work.worker import Ticket, Worker
from ringkas_resources import FOLDER

SAMPLE = FOLDER / "samples" / "Cooling Our Streets.pdf"


class Screen(Enum):
    WELCOME = auto()
    OPENING = auto()
    READING = auto()
    FILES = auto()


class Workspace(QObject):
    changed = Signal()
    text_size_changed = Signal()

    def __init__(self, parent: QObject, settings: Settings, may_discard: Callable[[], bool]):
        super().__init__(parent)
        self.settings = settings
        self._may_discard = may_discard
        self.engine, self.painter = Worker(self), Worker(self)
        self.activity = Activity(self)
        self.session = Session(self, self.engine, self.activity)
        self.choices = Choices(self.session)
        self.facts = KeyFacts(self.session, self.engine, self.activity)
        self.spotlight = Spotlight(self.session)
        self.opening = Opening(self, self.engine)
        self.batch = Batch(self)
        self._joining: Ticket | None = None
        self.batch.listed.connect(self._stop_joining)
        self.opening.opened.connect(self._take_up)
        self.opening.changed.connect(self.changed)
        self.batch.changed.connect(self.changed)
        self.session.summary_changed.connect(self._keep_in_list)

    @property
    def screen(self) -> Screen:
        if self.opening.job:
            return Screen.OPENING
        if self.session.document:
            return Screen.READING
        return Screen.FILES if self.batch.active else Screen.WELCOME

    def prepare(self) -> None:
        self.engine.submit(Prepare("ringkas.reading"))
        self.engine.submit(Prepare("ringkas.summarizing"))

    def open_paths(self, paths: Sequence[Path]) -> None:
        paths = [path.absolute() for path in paths]
        if not paths or not self.may_leave():
            return
        if len(paths) == 1 and not _is_folder(paths[0]):
            self._open(paths[0])
        else:
            self.opening.cancel()
            self._put_down()
            self.batch.start(paths, self._usual_request())

    def open_text(self, text: str) -> None:
        if self.may_leave():
            self._open(text)

    def open_entry(self, entry: Entry) -> None:
        if entry.summary:
            self._take_up(entry.summary, entry.password)
        else:
            self._open(entry.path)

    def open_together(self, question: str | None = None) -> None:
        """One overview of the listed documents, and the answer to a question about them all."""
        passwords = {e.summary.document: e.password for e in self.batch.entries if e.summary}
        documents = {document.id: document for document in passwords}

        def take_up(bare: BareSummary) -> None:
            self.activity.end()
            self.session.load(bare.restored(documents.__getitem__), passwords)
            self.changed.emit()
            if question:
                self.session.ask(question)

        self._stop_joining()
        job = Summarize(tuple(documents), self._usual_request(), most_new=0)
        self._joining = self.engine.submit(job, take_up, self.activity.fail, documents=[*passwords])
        self.activity.begin(tr("Finding the key sentences…"), self._stop_joining)

    def _stop_joining(self) -> None:
        self.engine.abort(self._joining)
        self._joining = None
        self.activity.end()

    def go_back(self) -> None:
        """One step towards the welcome screen."""
        if self.screen is Screen.OPENING:
            self.opening.cancel()
        elif self.screen is Screen.READING and self._may_put_down():
            self._put_down()
        elif self.screen is Screen.FILES and self.may_leave():
            self.batch.clear()
        self.changed.emit()

    def _may_put_down(self) -> bool:
        """The list keeps what the reader did to one of its files, and not to their overview."""
        return bool(self._entry()) or not self.choices.unsaved or self._may_discard()

    def may_leave(self) -> bool:
        unsaved = self.choices.unsaved or any(entry.unsaved for entry in self.batch.entries)
        return not unsaved or self._may_discard()

    def saving(self) -> Callable[[], None]:
        """What to call once the summaries, as they are now, have been saved."""
        request, entry = self.session.request, self._entry()
        entries = [entry] if entry else [] if self.session.summary else list(self.batch.entries)

        def note_saved() -> None:
            self.choices.mark_saved(request)
            for each in entries:
                each.unsaved = False

        return note_saved

    def step_text_size(self, steps: int) -> None:
        self.settings.text_size = stepped(TEXT_SIZES, self.settings.text_size, steps)
        self.text_size_changed.emit()

    def shut_down(self) -> None:
        workers = self.findChildren(Worker)
        for worker in workers:
            worker.stop()
        for worker in workers:
            worker.join()

    def _usual_request(self) -> Request:
        settings = self.settings
        return Request(method=settings.method, rewrite=settings.shorten, device=settings.device)

    def _open(self, source: Path | str) -> None:
        self.activity.dismiss()
        self.opening.start(source, self._usual_request())
        if isinstance(source, Path) and source.suffix.lower() == ".pdf":
            self.painter.submit(Prepare("pypdfium2"))

    def _take_up(self, summary: Summary, password: str | None) -> None:
        self._stop_joining()
        self.session.load(summary, {summary.document: password})
        source = summary.document.source
        if source and source != SAMPLE:
            self.settings.remember(source)
        if not self._entry():
            self.batch.clear()
        self.changed.emit()

    def _put_down(self) -> None:
        if entry := self._entry():
            entry.unsaved = entry.unsaved or self.choices.unsaved
        self.activity.dismiss()
        self.session.load(None, {})

    def _entry(self) -> Entry | None:
        """The open document's place in the list of files."""
        documents = self.session.documents
        source = documents[0].source if len(documents) == 1 else None
        return next((entry for entry in self.batch.entries if entry.path == source), None)

    def _keep_in_list(self) -> None:
        if entry := self._entry():
            entry.summary, entry.password = self.session.summary, self.session.password
            entry.error, entry.skipped = None, False


def name_of(source: Path | str | None) -> str:
    return source.name if isinstance(source, Path) else tr("Pasted text")


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:  # reading it will say what is wrong
        return False
