"""The one way to run a child process: for readers, the GPU's trial and the window's workers.

Not by multiprocessing, which runs the caller's own script again and bars its workers from having
children.
"""

import gc
import os
import pickle
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, NoReturn
from weakref import WeakSet

CAN_FORK = sys.platform == "linux"  # macOS has fork, but its system libraries do not survive it
CHILD_FLAG = "--ringkas-child"  # on which an installed program, having no Python, calls `serve`

_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
_KILL = 9
_STANDARD_INPUT = -10  # Windows' name for it


class Channel:
    """One end of the pipes between a parent and its child."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming, self._outgoing = incoming, outgoing
        _OPEN_CHANNELS.add(self)

    @property
    def descriptors(self) -> list[int]:
        return [pipe.fileno() for pipe in (self._incoming, self._outgoing) if not pipe.closed]

    def send(self, message: object) -> None:
        """Raises `OSError` once either end has closed."""
        data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
        try:
            self._outgoing.write(data)
            self._outgoing.flush()
        except ValueError as error:
            raise BrokenPipeError from error

    def receive(self) -> Any:
        """Raises `EOFError` once the other end has closed or died."""
        try:
            return pickle.load(self._incoming)
        except pickle.UnpicklingError as error:  # half a message
            raise EOFError from error

    def hang_up(self) -> None:
        """Send no more, which the other end hears as `EOFError`."""
        with suppress(OSError):
            self._outgoing.close()

    def close(self) -> None:
        self.hang_up()
        self._incoming.close()


_OPEN_CHANNELS: WeakSet[Channel] = WeakSet()

Task = Callable[[Channel], object]


class Child:
    """A process that runs a task, which is given its end of the channel.

    A fork starts at once. It suits a task that takes no lock which another thread may hold.
    """

    def __init__(self, task: Task, *, may_fork: bool = False) -> None:
        self._process = None
        if may_fork and CAN_FORK:
            self.pid, self.channel = _fork(task)
            return
        import subprocess

        frozen = getattr(sys, "frozen", False)
        self._process = process = subprocess.Popen(
            [sys.executable, *([CHILD_FLAG] if frozen else ["-P", "-c", _START, *sys.path])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if sys.stderr else subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert process.stdin and process.stdout
        self.pid, self.channel = process.pid, Channel(process.stdout, process.stdin)
        with suppress(OSError):  # one that died at once is noticed as any other
            self.channel.send(task)

    def kill(self) -> None:
        if self._process:
            self._process.kill()
        else:
            with suppress(ProcessLookupError):
                os.kill(self.pid, _KILL)

    def close(self) -> None:
        """End the process, and wait until it has gone."""
        self.kill()
        self.channel.close()
        if self._process:
            self._process.wait()
        else:
            with suppress(ChildProcessError):  # our host may reap its children
                os.waitpid(self.pid, 0)


def _fork(task: Task) -> tuple[int, Channel]:
    (from_parent, to_child), (from_child, to_parent) = os.pipe(), os.pipe()
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        pid = os.fork()
    if pid:
        os.close(from_parent)
        os.close(to_parent)
        return pid, _channel(from_child, to_child)
    try:
        gc.freeze()  # or collecting would copy the parent's memory, and finalise its objects
        # Held open here, the parent's pipes would hide its death from those at their other ends.
        for descriptor in {to_child, from_child}.union(*(c.descriptors for c in _OPEN_CHANNELS)):
            os.close(descriptor)
        task(_channel(from_parent, to_parent))
    finally:
        os._exit(0)


def _channel(incoming: int, outgoing: int) -> Channel:
    return Channel(os.fdopen(incoming, "rb"), os.fdopen(outgoing, "wb"))


def serve() -> NoReturn:
    """The inside of a child that was started afresh. It waits for no library's threads."""
    try:
        channel = _channel(os.dup(0), os.dup(1))
        silence(0, 1)
        if sys.platform == "win32":
            import ctypes
            import msvcrt

            # A library that loads looks at standard input, and would wait while a thread reads it.
            ctypes.windll.kernel32.SetStdHandle(_STANDARD_INPUT, msvcrt.get_osfhandle(0))
        channel.receive()(channel)
    finally:
        os._exit(0)


def silence(*descriptors: int) -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in descriptors:
        os.dup2(nowhere, descriptor)
