"""The key facts of what is open. They follow the summary, so that they never hold it up."""

from PySide6.QtCore import QObject, Signal

from ringkas.errors import RingkasError
from ringkas.facts import Fact
from ringkas_desktop.state.activity import Activity
from ringkas_desktop.state.session import Session
from ringkas_desktop.work.jobs import FindFacts
from ringkas_desktop.work.protocol import BareFacts
from ringkas_desktop.work.worker import Ticket, Worker


class KeyFacts(QObject):
    changed = Signal()

    def __init__(self, session: Session, engine: Worker, activity: Activity) -> None:
        super().__init__(session)
        self._session, self._engine, self._activity = session, engine, activity
        self.found: tuple[Fact, ...] = ()
        self._scope: object = None
        self._ticket: Ticket | None = None
        session.summary_changed.connect(self._follow)

    @property
    def settled(self) -> bool:
        return self._ticket is None

    def _follow(self) -> None:
        summary = self._session.summary
        documents = self._session.documents
        scope = summary and (documents, summary.request.pages, summary.request.section)
        if scope == self._scope:
            return
        self._engine.withdraw(self._ticket)
        self._scope = scope
        self._show(())
        if summary:
            job = FindFacts(tuple(document.id for document in documents), summary.request)
            self._ticket = self._engine.submit(job, self._found, self._failed, documents=documents)

    def _found(self, bare: BareFacts) -> None:
        self._show(bare.restored(self._session.documents))

    def _failed(self, error: RingkasError) -> None:
        self._ticket = None
        self._activity.fail(error)

    def _show(self, facts: tuple[Fact, ...]) -> None:
        self._ticket, self.found = None, facts
        self.changed.emit()
