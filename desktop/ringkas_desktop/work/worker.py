"""The window's handle on a worker process."""

import itertools
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from ringkas.document import Document
from ringkas.errors import RingkasError
from ringkas.messages import Message
from ringkas.progress import PageRead, Progress, unreported
from ringkas_desktop.work.protocol import Assigned, Failed, Finished, Job, Progressed

if TYPE_CHECKING:
    from ringkas_desktop.work.link import Link

Result = TypeVar("Result")


def ignore(_: object) -> None:
    """The callback for an answer that nobody needs."""


@dataclass(eq=False)
class Ticket:
    job: Job[Any]
    on_done: Callable[[Any], object]
    on_failed: Callable[[RingkasError], object]
    on_progress: Progress
    documents: Sequence[Document]
    on_page: Callable[[PageRead], object]
    number: int = field(default_factory=itertools.count().__next__)


class Worker(QObject):
    """Runs jobs in turn. The process starts when needed, so also after a crash or a `stop`."""

    _heard = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: deque[Ticket] = deque()
        self._running: Ticket | None = None
        self._link: Link | None = None
        self._ending: list[Link] = []
        self._heard.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._running is not None

    @property
    def pid(self) -> int | None:
        return self._link.child.pid if self._link and self._link.child else None

    def submit(
        self,
        job: Job[Result],
        on_done: Callable[[Result], object] = ignore,
        on_failed: Callable[[RingkasError], object] = ignore,
        on_progress: Progress = unreported,
        documents: Sequence[Document] = (),
        on_page: Callable[[PageRead], object] = ignore,
    ) -> Ticket:
        """`documents` are those that the job names by id, in case the process lacks them."""
        ticket = Ticket(job, on_done, on_failed, on_progress, documents, on_page)
        self._waiting.append(ticket)
        self._start_next()
        return ticket

    def withdraw(self, ticket: Ticket | None) -> None:
        """Hear no more of a job. If it has begun, it ends at its next progress report."""
        if ticket and ticket in self._waiting:
            self._waiting.remove(ticket)
        elif ticket and ticket is self._running and self._link:
            ticket.on_done, ticket.on_failed, ticket.on_progress = ignore, ignore, unreported
            ticket.on_page = ignore
            self._link.withdraw(ticket.number)

    def abort(self, ticket: Ticket | None) -> None:
        """Withdraw a job at once, even from inside a stuck native call, by ending its process."""
        self.withdraw(ticket)
        if ticket and ticket is self._running:
            self._release()
            self._running = None
            self._start_next()

    def stop(self) -> None:
        """Forget every job and give back the process's memory."""
        self._waiting.clear()
        self._running = None
        self._release()

    def join(self) -> None:
        for link in self._ending:
            link.join()

    def _release(self) -> None:
        if self._link:
            self._link.end()
            self._ending = [*(link for link in self._ending if link.is_alive()), self._link]
            self._link = None

    def _start_next(self) -> None:
        if self._running or not self._waiting:
            return
        if self._link and self._link.is_broken:
            self._release()
        if not self._link:
            from ringkas_desktop.work.link import Link  # not before the window has appeared

            self._link = Link(self._heard.emit)
        self._running = self._waiting.popleft()
        self._link.assign(
            Assigned(self._running.number, self._running.job), self._running.documents
        )

    def _deliver(
        self, link: "Link", reply: Progressed | PageRead | Finished | Failed | None
    ) -> None:
        ticket = self._running
        if not ticket or link is not self._link:
            return
        if isinstance(reply, Progressed):
            ticket.on_progress(*reply)
            return
        if isinstance(reply, PageRead):
            ticket.on_page(reply)
            return
        self._running = None
        if reply is None:
            self._release()
            reply = Failed(_crash())
        self._start_next()
        if isinstance(reply, Finished):
            ticket.on_done(reply.result)
        else:
            ticket.on_failed(reply.error)


def _crash() -> RingkasError:
    return RingkasError(
        Message(
            "The work stopped unexpectedly. Your files are unchanged. Try again, and if it "
            "stops again, try another copy of the file."
        )
    )
