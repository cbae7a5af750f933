"""Run a native reader in a child process, so that its crash becomes an error message."""

import gc
import os
import pickle
import signal
import sys
import warnings
from collections.abc import Callable, Generator, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, Any, TypeVar

from ringkas.errors import RingkasError
from ringkas.reading import refusals

Result = TypeVar("Result")
Job = Callable[[], Iterator[Any]]

CAN_FORK = sys.platform == "linux"  # macOS has fork, but its system libraries do not survive it


def isolated(
    reader: Callable[..., Iterator[Result]], path: Path, *arguments: object
) -> Generator[Result, None, None]:
    """The reader's results as they come. Closing this stops the child."""
    job = partial(reader, path, *arguments)
    child: AbstractContextManager[IO[bytes]]
    if CAN_FORK:
        child = _forked(job, path)
    elif getattr(sys, "frozen", False):
        # The installed Windows app has no Python to start. There, ctypes turns a fault in PDFium
        # into an exception, and the window reads in a worker of its own.
        yield from _guarded(job, path)
        return
    else:
        child = _started(job, path)
    with child as pipe:
        while True:
            try:
                result = pickle.load(pipe)
            except (EOFError, pickle.UnpicklingError):
                raise refusals.crashed(path) from None
            if isinstance(result, RingkasError):
                raise result
            if result is None:
                return
            yield result


def _guarded(job: Job, path: Path) -> Iterator[Any]:
    try:
        yield from job()
    except (RingkasError, GeneratorExit, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in Rust is no Exception
        raise refusals.crashed(path) from error


def _serve(job: Job, path: Path, descriptor: int) -> None:
    try:
        with os.fdopen(descriptor, "wb") as pipe:
            # Native libraries print their complaints, which may quote the document.
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, 1)
            os.dup2(nowhere, 2)
            try:
                for result in _guarded(job, path):
                    pickle.dump(result, pipe)
                    pipe.flush()
                pickle.dump(None, pipe)
            except RingkasError as error:
                pickle.dump(error, pipe)
    finally:
        os._exit(0)


@contextmanager
def _forked(job: Job, path: Path) -> Iterator[IO[bytes]]:
    source, sink = os.pipe()
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        child = os.fork()  # it takes no lock that another thread of ours could hold
    if not child:
        gc.freeze()  # or collecting would copy the parent's memory, and finalise its objects
        os.close(source)
        _serve(job, path, sink)
    os.close(sink)
    try:
        with os.fdopen(source, "rb") as pipe:
            yield pipe
    finally:
        with suppress(ProcessLookupError, ChildProcessError):  # our host may reap its children
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)


@contextmanager
def _started(job: Job, path: Path) -> Iterator[IO[bytes]]:
    """Not by multiprocessing, which would run the caller's own script again."""
    import subprocess

    command = [sys.executable, "-P", "-c", f"from {__name__} import serve_input; serve_input()"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.stdin and child.stdout
        try:
            with child.stdin:
                pickle.dump((job, path), child.stdin)
            yield child.stdout
        finally:
            child.kill()


def serve_input() -> None:
    job, path = pickle.load(sys.stdin.buffer)
    _serve(job, path, os.dup(1))
