"""The window's handle on a worker process."""

import itertools
import multiprocessing
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from ringkas.errors import RingkasError
from ringkas.messages import Message
from ringkas.progress import Progress, unreported
from ringkas_desktop.work.channel import Channel, Failed, Finished, Progressed, Request
from ringkas_desktop.work.jobs import Job
from ringkas_desktop.work.process import GRACE_SECONDS, serve

Result = TypeVar("Result")


def ignore(_: object) -> None:
    """The callback for an answer that nobody needs."""


@dataclass(eq=False)
class Ticket:
    job: Job[Any]
    on_done: Callable[[Any], object]
    on_failed: Callable[[RingkasError], object]
    on_progress: Progress
    number: int = field(default_factory=itertools.count().__next__)


class Worker(QObject):
    """Runs jobs in turn. The process starts when needed, so also after a crash or a `stop`."""

    _heard = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: deque[Ticket] = deque()
        self._running: Ticket | None = None
        self._link: _Link | None = None
        self._ending: list[_Link] = []
        self._heard.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._running is not None

    @property
    def pid(self) -> int | None:
        return self._link.process.pid if self._link else None

    def submit(
        self,
        job: Job[Result],
        on_done: Callable[[Result], object] = ignore,
        on_failed: Callable[[RingkasError], object] = ignore,
        on_progress: Progress = unreported,
    ) -> Ticket:
        ticket = Ticket(job, on_done, on_failed, on_progress)
        self._waiting.append(ticket)
        self._start_next()
        return ticket

    def withdraw(self, ticket: Ticket | None) -> None:
        """Hear no more of a job. If it has begun, it ends at its next progress report."""
        if ticket and ticket in self._waiting:
            self._waiting.remove(ticket)
        elif ticket and ticket is self._running and self._link:
            ticket.on_done, ticket.on_failed, ticket.on_progress = ignore, ignore, unreported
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
        if self._link and self._link.has_died():
            self._release()
        self._link = self._link or _Link(self._heard.emit)
        self._running = self._waiting.popleft()
        self._link.requests.put(Request(self._running.number, self._running.job))

    def _deliver(self, number: int, reply: Progressed | Finished | Failed | None) -> None:
        ticket = self._running
        if not ticket or ticket.number != number:
            return
        if isinstance(reply, Progressed):
            ticket.on_progress(*reply)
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


class _Link(threading.Thread):
    """One life of the process. All waiting and pickling happens here, off the window's thread."""

    def __init__(self, tell: Callable[[int, object], None]) -> None:
        super().__init__(daemon=True)
        self.requests: SimpleQueue[Request | None] = SimpleQueue()
        self._tell = tell
        context = multiprocessing.get_context("spawn")
        self._jobs, jobs = context.Pipe()
        lifeline, self._lifeline = context.Pipe(duplex=False)
        self._far_ends = (jobs, lifeline)
        self.process = context.Process(target=serve, args=self._far_ends, name="Ringkas worker")
        self.start()

    def has_died(self) -> bool:
        return self.process.exitcode is not None

    def withdraw(self, number: int) -> None:
        with suppress(OSError):
            self._lifeline.send_bytes(b"%d" % number)

    def end(self) -> None:
        self._lifeline.close()
        self.requests.put(None)
        last_resort = threading.Timer(1.5 * GRACE_SECONDS, self._kill)
        last_resort.daemon = True
        last_resort.start()

    def run(self) -> None:
        with suppress(OSError):  # a process that cannot start is reported as one that stopped
            self.process.start()
        for end in self._far_ends:
            end.close()
        channel = Channel(self._jobs)
        for request in iter(self.requests.get, None):
            try:
                channel.send(request)
                while isinstance(reply := channel.receive(), Progressed):
                    self._tell(request.number, reply)
            except Exception:  # a closed pipe, or half a message from a dying process
                reply = None
            self._tell(request.number, reply)
        self._jobs.close()
        if self.process.pid:
            self.process.join()

    def _kill(self) -> None:
        if self.process.pid:
            self.process.kill()
