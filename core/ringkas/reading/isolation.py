"""Run a native reader in a child process, so that its crash becomes an error message."""

import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from ringkas import child_processes
from ringkas.child_processes import Channel, Child
from ringkas.errors import RingkasError
from ringkas.reading import refusals

Result = TypeVar("Result")
Results = Callable[[], Iterator[Any]]


def isolated(
    reader: Callable[..., Iterator[Result]], path: Path, *arguments: object
) -> Generator[Result, None, None]:
    """The reader's results as they come. Closing this stops the child."""
    results = partial(reader, path, *arguments)
    if getattr(sys, "frozen", False) and not child_processes.CAN_FORK:
        # The installed Windows app is slow to start again. There, ctypes turns a fault in PDFium
        # into an exception, and the window reads in a worker of its own.
        yield from _guarded(results, path)
        return
    with closing(Child(partial(_send_results, results, path), may_fork=True)) as child:
        while True:
            try:
                result = child.channel.receive()
            except EOFError:
                raise refusals.crashed(path) from None
            if isinstance(result, RingkasError):
                raise result
            if result is None:
                return
            yield result


def _guarded(results: Results, path: Path) -> Iterator[Any]:
    try:
        yield from results()
    except (RingkasError, GeneratorExit, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in Rust is no Exception
        raise refusals.crashed(path) from error


def _send_results(results: Results, path: Path, parent: Channel) -> None:
    child_processes.silence(1, 2)  # native libraries' complaints may quote the document
    try:
        for result in _guarded(results, path):
            parent.send(result)
        parent.send(None)
    except RingkasError as error:
        parent.send(error)
