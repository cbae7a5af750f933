"""The inside of a worker process."""

import _thread
import logging
import os
import signal
import sys
import threading
import time
import warnings
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from ringkas.child_processes import Channel
from ringkas.document import Document
from ringkas.errors import Cancelled, RingkasError
from ringkas.progress import PageRead, Stage
from ringkas_desktop.faults import report_fault
from ringkas_desktop.work.protocol import Assigned, Failed, Finished, Progressed, Wanted, Withdrawn

GRACE_SECONDS = 1.0  # for a stopped job to remove its half-written file
SECONDS_BETWEEN_REPORTS = 0.05
MOST_HELD = 2  # documents, each with its analysis, unless one job has needed more


def serve(window: Channel) -> None:
    # The ranker's products are small: more threads only wait for each other on a busy laptop.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Libraries quote the document in their complaints.
    logging.disable()
    warnings.simplefilter("ignore")
    listener = _Listener(window)
    bench = _Bench(window, listener)
    with suppress(EOFError, OSError, KeyboardInterrupt):
        if sys.platform != "win32":
            os.setpgid(0, 0)  # so that its own children can be ended with it
        signal.signal(signal.SIGINT, signal.default_int_handler)
        listener.start()
        while True:
            window.send(bench.answer(listener.next()))
    _end()


def _end() -> None:
    """Without waiting for any library's threads, and leaving no process behind."""
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGKILL)
    os._exit(0)


class _Listener(threading.Thread):
    """Hears the window while a job runs, and ends the process when the window lets go or dies."""

    def __init__(self, window: Channel) -> None:
        super().__init__(daemon=True)
        self._window = window
        self._inbox: SimpleQueue[object] = SimpleQueue()
        self.withdrawn: int | None = None

    def next(self) -> Any:
        if (message := self._inbox.get()) is None:
            raise KeyboardInterrupt
        return message

    def run(self) -> None:
        with suppress(Exception):
            while True:
                self._hear(self._window.receive())
        self._inbox.put(None)
        if sys.platform == "win32":
            _thread.interrupt_main()
        else:
            os.kill(os.getpid(), signal.SIGINT)  # a real signal also ends a wait
        time.sleep(GRACE_SECONDS)
        _end()

    def _hear(self, message: object) -> None:
        if isinstance(message, Withdrawn):
            self.withdrawn = message.number
        else:
            self._inbox.put(message)


class _Bench:
    def __init__(self, window: Channel, listener: _Listener) -> None:
        self._window, self._listener = window, listener
        self._held: dict[str, Document] = {}
        self._needed: set[str] = set()
        self._number, self._reported = 0, 0.0

    def answer(self, assigned: Assigned) -> Finished | Failed:
        self._number, self._needed = assigned.number, set()
        try:
            return Finished(assigned.job.run(self))
        except RingkasError as error:
            return Failed(error)
        except Exception as error:
            return Failed(report_fault(error))
        finally:
            while self._needed and len(self._held) > max(MOST_HELD, len(self._needed)):
                del self._held[next(iter(self._held))]

    def progress(self, stage: Stage, done: int, total: int) -> None:
        if self._listener.withdrawn == self._number:
            raise Cancelled
        if time.monotonic() - self._reported > SECONDS_BETWEEN_REPORTS or done == 0:
            self._reported = time.monotonic()
            self._window.send(Progressed(stage, done, total))

    def show_page(self, page: PageRead) -> None:
        self._window.send(page)

    def document(self, id: str) -> Document:
        if id in self._held:
            self.hold(self._held.pop(id))
        else:
            self._window.send(Wanted(id))
            self.hold(self._listener.next())
        return self._held[id]

    def hold(self, document: Document) -> None:
        self._held[document.id] = document
        self._needed.add(document.id)
