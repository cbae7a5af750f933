"""Starts a worker process, talks to it and ends it."""

import multiprocessing
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

from ringkas_desktop.work.channel import Channel
from ringkas_desktop.work.messages import Progressed, Request
from ringkas_desktop.work.process import GRACE_SECONDS, serve


class Link(threading.Thread):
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
