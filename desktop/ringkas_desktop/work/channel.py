"""The pipe between the window and a worker."""

import io
import pickle
from typing import Any, Protocol

from ringkas.document import Document
from ringkas_desktop.work.messages import Failed, Finished, Progressed, Request


class Pipe(Protocol):
    """What `multiprocessing.Pipe` gives, whose class differs between systems."""

    def send_bytes(self, buf: bytes, /) -> None: ...
    def recv_bytes(self) -> bytes: ...
    def close(self) -> None: ...


class Channel:
    """One end of a pipe, on which the document in hand crosses only once.

    After that it goes by reference. So a new length for a book costs a few bytes, and the worker
    sees the same `Document` each time, for which the engine has remembered its ranking.
    """

    def __init__(self, pipe: Pipe) -> None:
        self._pipe = pipe
        self._shared: Document | None = None

    def send(self, message: Request | Progressed | Finished | Failed) -> None:
        buffer = io.BytesIO()
        _Pickler(buffer, self._shared).dump(message)
        self._pipe.send_bytes(buffer.getvalue())
        self._note(message)

    def receive(self) -> Any:
        message = _Unpickler(self._pipe.recv_bytes(), self._shared).load()
        self._note(message)
        return message

    def _note(self, message: object) -> None:
        match message:
            case Request(job=job):
                self._shared = getattr(job, "document", self._shared)
            case Finished(result=result):
                self._shared = getattr(result, "document", self._shared)


class _Pickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO, shared: Document | None) -> None:
        super().__init__(file, pickle.HIGHEST_PROTOCOL)
        self._shared = shared

    def persistent_id(self, obj: object) -> str | None:
        return "shared" if obj is self._shared and obj is not None else None


class _Unpickler(pickle.Unpickler):
    def __init__(self, data: bytes, shared: Document | None) -> None:
        super().__init__(io.BytesIO(data))
        self._shared = shared

    def persistent_load(self, pid: object) -> Document | None:
        return self._shared
