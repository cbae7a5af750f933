"""The inside of a worker process."""

import _thread
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
import warnings
from contextlib import suppress

from ringkas.errors import Cancelled, RingkasError
from ringkas.progress import Stage
from ringkas_desktop.faults import report_fault
from ringkas_desktop.work.channel import Channel, Pipe
from ringkas_desktop.work.messages import Failed, Finished, Progressed, Request

GRACE_SECONDS = 1.0  # for a stopped job to remove its half-written file
SECONDS_BETWEEN_REPORTS = 0.05


def serve(jobs: Pipe, lifeline: Pipe) -> None:
    # The ranker's products are small: more threads only wait for each other on a busy laptop.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Libraries quote the document in their complaints.
    logging.disable()
    warnings.simplefilter("ignore")
    channel, watch = Channel(jobs), _Watch(lifeline)
    with suppress(EOFError, OSError, KeyboardInterrupt):
        if sys.platform != "win32":
            os.setpgid(0, 0)  # so that its own children can be ended with it
        signal.signal(signal.SIGINT, signal.default_int_handler)
        watch.start()
        while True:
            channel.send(_answer(channel.receive(), channel, watch))
    _end()


def _end() -> None:
    """Without waiting for any library's threads, and leaving no process behind."""
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGKILL)
    for child in multiprocessing.active_children():
        child.kill()
    os._exit(0)


def _answer(request: Request, channel: Channel, watch: "_Watch") -> Finished | Failed:
    reported = 0.0

    def progress(stage: Stage, done: int, total: int) -> None:
        nonlocal reported
        if watch.withdrawn == request.number:
            raise Cancelled
        if time.monotonic() - reported > SECONDS_BETWEEN_REPORTS or done == 0:
            reported = time.monotonic()
            channel.send(Progressed(stage, done, total))

    try:
        return Finished(request.job.run(progress))
    except RingkasError as error:
        return Failed(error)
    except Exception as error:
        return Failed(report_fault(error))


class _Watch(threading.Thread):
    """Hears which job is no longer wanted, and ends the process when the window lets go or dies."""

    def __init__(self, lifeline: Pipe) -> None:
        super().__init__(daemon=True)
        self._lifeline = lifeline
        self.withdrawn: int | None = None

    def run(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                self.withdrawn = int(self._lifeline.recv_bytes())
        if sys.platform == "win32":
            _thread.interrupt_main()
        else:
            os.kill(os.getpid(), signal.SIGINT)  # a real signal also ends a wait
        time.sleep(GRACE_SECONDS)
        _end()
