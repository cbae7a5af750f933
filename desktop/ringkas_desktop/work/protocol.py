"""What the window and a worker say to each other."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Protocol, Self, TypeVar

from ringkas.document import Document
from ringkas.errors import RingkasError
from ringkas.facts import Fact
from ringkas.progress import PageRead, Stage
from ringkas.summary import Summary, moved

Result_co = TypeVar("Result_co", covariant=True)


class Workbench(Protocol):
    """What a worker offers the job that it runs."""

    def progress(self, stage: Stage, done: int, total: int) -> None: ...

    def show_page(self, page: PageRead) -> None: ...

    def document(self, id: str) -> Document:
        """With its analysis, if the worker holds it. Otherwise the window is asked for it."""

    def hold(self, document: Document) -> None: ...


class Job(Protocol[Result_co]):
    def run(self, bench: Workbench) -> Result_co: ...


class BareSummary(NamedTuple):
    """A summary whose documents are named by id, so that a new length for a book costs little."""

    ids: tuple[str, ...]
    of_blanks: Summary

    @classmethod
    def of(cls, summary: Summary) -> Self:
        blanks = _blanks(summary.documents)
        return cls(tuple(document.id for document in summary.documents), summary.about(blanks))

    def restored(self, document_of: Callable[[str], Document]) -> Summary:
        return self.of_blanks.about(list(map(document_of, self.ids)))


class BareFacts(NamedTuple):
    """Key facts without their documents, likewise."""

    blanks: Sequence[Document]
    of_blanks: tuple[Fact, ...]

    @classmethod
    def of(cls, facts: Sequence[Fact], documents: Sequence[Document]) -> Self:
        blanks = _blanks(documents)
        return cls(blanks, _moved(facts, documents, blanks))

    def restored(self, documents: Sequence[Document]) -> tuple[Fact, ...]:
        return _moved(self.of_blanks, self.blanks, documents)


def _blanks(documents: Sequence[Document]) -> list[Document]:
    return [Document(None, "", "", (), ()) for _ in documents]


def _moved(
    facts: Sequence[Fact], old: Sequence[Document], new: Sequence[Document]
) -> tuple[Fact, ...]:
    passages = moved([fact.passage for fact in facts], dict(zip(old, new, strict=True)))
    return tuple(replace(fact, passage=p) for fact, p in zip(facts, passages, strict=True))


# From the window. It also sends the `Document` that a worker wants.
class Assigned(NamedTuple):
    number: int
    job: Job[Any]


class Withdrawn(NamedTuple):
    number: int


# From the worker. It also sends each `PageRead` of a scan.
class Wanted(NamedTuple):
    id: str


class Progressed(NamedTuple):
    stage: Stage
    done: int
    total: int


class Finished(NamedTuple):
    result: Any


class Failed(NamedTuple):
    error: RingkasError
