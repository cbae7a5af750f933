"""Everything that one window holds, and the moves between its screens."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QObject, Signal

from ringkas.document import Attachment, Document, Source, name_of_source
from ringkas.request import Anchor, Request
from ringkas.summary import Summary
from ringkas_desktop.saved_work.records import file_of, key_of
from ringkas_desktop.saved_work.store import Store
from ringkas_desktop.state.activity import Activity
from ringkas_desktop.state.batch import Batch, Entry
from ringkas_desktop.state.choices import Choices
from ringkas_desktop.state.history import History
from ringkas_desktop.state.keeper import Keeper
from ringkas_desktop.state.key_facts import KeyFacts
from ringkas_desktop.state.opening import Opening
from ringkas_desktop.state.session import Session
from ringkas_desktop.state.settings import TEXT_SIZES, Settings, stepped
from ringkas_desktop.state.spotlight import Spotlight
from ringkas_desktop.translation import say, tr, worded
from ringkas_desktop.work.jobs import Open, Opened, OpenTogether, Prepare
from ringkas_desktop.work.protocol import BareSummary
from ringkas_desktop.work.worker import Ticket, Worker
from ringkas_resources import FOLDER

if TYPE_CHECKING:
    from ringkas_desktop.saved_work.restoring import Restored

SAVED_WORK = "work.sqlite3"
SAMPLE = FOLDER / "samples" / "Cooling Our Streets.pdf"


class Screen(Enum):
    WELCOME = auto()
    OPENING = auto()
    READING = auto()
    FILES = auto()


class Questions(Protocol):
    """What has to be put to the reader."""

    def may_discard(self) -> bool: ...
    def may_keep_words(self) -> bool: ...
    def may_erase_notes(self) -> bool: ...


class Workspace(QObject):
    changed = Signal()
    text_size_changed = Signal()
    recent_counted = Signal(object)  # the notes and edits on each recent file

    def __init__(self, parent: QObject, settings: Settings, questions: Questions):
        super().__init__(parent)
        self.settings, self._questions = settings, questions
        self.engine, self.painter = Worker(self), Worker(self)
        self.activity = Activity(self)
        self.session = Session(self, self.engine, self.activity)
        self.choices = Choices(self.session)
        self.history = History(self.session)
        file = settings.file and settings.file.with_name(SAVED_WORK)
        self.keeper = Keeper(self.session, file, questions.may_keep_words)
        self.keeper.troubled.connect(self.activity.warn)
        self.choices.made.connect(self.keeper.save)
        self.choices.written.connect(self.keeper.save)
        self.facts = KeyFacts(self.session, self.engine, self.activity)
        self.spotlight = Spotlight(self.session)
        self.opening = Opening(self, self.engine)
        self.batch = Batch(self)
        self._joining: Ticket | None = None
        self.batch.listed.connect(self._stop_joining)
        self.opening.opened.connect(self._take_up_opened)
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
            self.batch.start(
                paths, lambda path: Open(path, self._usual_request(), self.keeper.store)
            )

    def open_recent(self, path: Path) -> None:
        if len(files := self.settings.files_of(path)) == 1:
            self.open_paths(files)
        elif self.may_leave():
            self._open(files)

    def join_photos(self) -> None:
        """Read the listed photos as the pages of one document."""
        if self.may_leave():
            photos = self.batch.photos
            self.batch.cancel()
            self._open(photos)

    def open_text(self, text: str | bytes) -> None:
        """Or a picture of text, as its file would hold it."""
        if self.may_leave():
            self._open(text)

    def open_attachment(self, attachment: Attachment) -> None:
        if self.may_leave():
            self._open(attachment)

    def open_entry(self, entry: Entry) -> None:
        if entry.summary:
            restored, entry.restored = entry.restored, None
            self._take_up(
                entry.summary, {entry.summary.document: entry.password}, entry.place, restored
            )
        else:
            self._open(entry.path)

    def open_together(self, question: str | None = None) -> None:
        """One overview of the listed documents, and the answer to a question about them all."""
        passwords = {e.summary.document: e.password for e in self.batch.entries if e.summary}
        documents = {document.id: document for document in passwords}

        def take_up(result: tuple[BareSummary, "Restored"]) -> None:
            bare, restored = result
            self._take_up(bare.restored(documents.__getitem__), passwords, None, restored)
            if question:
                self.session.ask(question)

        self._stop_joining()
        job = OpenTogether(tuple(documents), self._usual_request(), self.keeper.store)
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
        elif self.session.document and (attachment := self.session.document.attachment):
            if self.may_leave():
                self._open(attachment.mail)
                self._put_down()  # or an e-mail that has gone would leave no way out
        elif self.screen is Screen.READING and self._entry():
            self.session.when_settled(lambda _: self._put_down())  # the list keeps the summary
        elif self.screen is Screen.READING and self.may_leave():
            self._put_down()
        elif self.screen is Screen.FILES and self.may_leave():
            self.batch.clear()
        self.changed.emit()

    def may_leave(self) -> bool:
        if self.keeper.would_be_lost() and not self._questions.may_discard():
            return False
        self.keeper.give_up_unsaved()
        return True

    def start_again(self) -> None:
        """Erase the work on what is open, and on what its file held before."""
        documents = self.session.documents
        source = file_of(documents)

        def keys_in(store: Store) -> list[str]:
            return [key_of(documents), *(store.keys_at(source) if source else ())]

        if self.keeper.erase(keys_in, self._questions.may_erase_notes):
            self.keeper.place = None
            self.session.use(self._usual_request())
            self.history.clear()

    def forget(self, path: Path) -> None:
        if self.keeper.erase(lambda store: store.keys_at(path), self._questions.may_erase_notes):
            self.settings.recent = [name for name in self.settings.recent if name != str(path)]
            self.settings.save()
            self.changed.emit()

    def forget_everything(self) -> None:
        if self.keeper.erase(Store.all_keys, self._questions.may_erase_notes):
            if self.keeper.store:
                self.keeper.store.erase_what_was_set_aside()
            self.settings.forget_recent()
            self.changed.emit()

    def step_text_size(self, steps: int) -> None:
        self.settings.text_size = stepped(TEXT_SIZES, self.settings.text_size, steps)
        self.text_size_changed.emit()

    def shut_down(self) -> None:
        self.keeper.finish()
        workers = self.findChildren(Worker)
        for worker in workers:
            worker.stop()
        for worker in workers:
            worker.join()

    def _usual_request(self) -> Request:
        settings = self.settings
        return Request(
            method=settings.method, at_most=True, rewrite=settings.shorten, device=settings.device
        )

    def _open(self, source: Source) -> None:
        self.activity.dismiss()
        self.opening.start(Open(source, self._usual_request(), self.keeper.store, most_new=0))
        if isinstance(source, Path) and source.suffix.lower() == ".pdf":
            self.painter.submit(Prepare("pypdfium2"))

    def _take_up_opened(self, opened: Opened, password: str | None) -> None:
        summary, restored = opened
        self._take_up(summary, {summary.document: password}, restored.place, restored)
        if not (self._entry() or summary.document.attachment):
            self.batch.clear()

    def _take_up(
        self,
        summary: Summary,
        passwords: Mapping[Document, str | None],
        place: Anchor | None,
        restored: "Restored | None",
    ) -> None:
        self._stop_joining()
        self.keeper.finish()
        if restored:
            self.keeper.take_up(summary.documents, restored)
        self.keeper.place = place
        self.session.load(summary, passwords)
        source = summary.document.source
        if source and source != SAMPLE and len(summary.documents) == 1:
            self.settings.remember(*summary.document.files)
        self.changed.emit()
        if restored and restored.notice:
            self.activity.tell(say(restored.notice))

    def _put_down(self) -> None:
        self.keeper.finish()
        if entry := self._entry():
            entry.place = self.keeper.place
        self.activity.dismiss()
        self.session.load(None, {})
        self.changed.emit()

    def _entry(self) -> Entry | None:
        """The open document's place in the list of files."""
        documents = self.session.documents
        files = documents[0].files if file_of(documents) else ()
        return next((entry for entry in self.batch.entries if (entry.path,) == files), None)

    def _keep_in_list(self) -> None:
        if entry := self._entry():
            entry.summary, entry.password = self.session.summary, self.session.password
            entry.error, entry.skipped = None, False


def name_of(source: Source) -> str:
    return worded(name_of_source(source))


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:  # reading it will say what is wrong
        return False
