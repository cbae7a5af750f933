"""What the window and a worker say to each other."""

from typing import Any, NamedTuple

from ringkas.errors import RingkasError
from ringkas.progress import Stage
from ringkas_desktop.work.jobs import Job


class Request(NamedTuple):
    number: int
    job: Job[Any]


class Progressed(NamedTuple):
    stage: Stage
    done: int
    total: int


class Finished(NamedTuple):
    result: Any


class Failed(NamedTuple):
    error: RingkasError
