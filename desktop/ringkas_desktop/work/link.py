"""One life of a worker process. All waiting and pickling happens off the window's thread."""

import threading
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from queue import SimpleQueue

from ringkas.child_processes import Child
from ringkas.document import Document
from ringkas_desktop.work.process import GRACE_SECONDS, serve
from ringkas_desktop.work.protocol import Assigned, Wanted, Withdrawn


class Link(threading.Thread):
    """`tell` hears this link and each reply, and then None when the process has gone."""

    def __init__(self, tell: Callable[["Link", object], None]) -> None:
        super().__init__(daemon=True)
        self.child: Child | None = None
        self.is_broken = False
        self._tell = tell
        self._outbox: SimpleQueue[object] = SimpleQueue()
        self._lent: dict[str, Document] = {}
        self.start()

    def assign(self, assigned: Assigned, documents: Iterable[Document]) -> None:
        self._lent = {document.id: document for document in documents}
        self._outbox.put(assigned)

    def withdraw(self, number: int) -> None:
        self._outbox.put(Withdrawn(number))

    def end(self) -> None:
        self._outbox.put(None)
        last_resort = threading.Timer(1.5 * GRACE_SECONDS, self._kill)
        last_resort.daemon = True
        last_resort.start()

    def run(self) -> None:
        # A process that cannot start, or that says what cannot be read, is one that stopped.
        with suppress(Exception), closing(Child(serve)) as self.child:
            threading.Thread(target=self._send, args=[self.child], daemon=True).start()
            self._listen(self.child)
        self.is_broken, self._lent = True, {}
        self._outbox.put(None)
        self._tell(self, None)

    def _listen(self, child: Child) -> None:
        try:
            while True:
                if isinstance(reply := child.channel.receive(), Wanted):
                    self._outbox.put(self._lent[reply.id])
                else:
                    self._tell(self, reply)
        finally:
            self.is_broken = True  # at once: a job given while the process is cleared up would fail

    def _send(self, child: Child) -> None:
        try:
            with suppress(OSError):
                while (message := self._outbox.get()) is not None:
                    child.channel.send(message)
        finally:
            child.channel.hang_up()

    def _kill(self) -> None:
        if self.child:
            self.child.kill()
