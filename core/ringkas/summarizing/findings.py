"""What has been worked out for one document. The document keeps it, so both go together."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Self, TypeVar

from ringkas.document import Document, Sentence
from ringkas.lead_ins import Openings
from ringkas.ranking.body import Body
from ringkas.ranking.orders import Order
from ringkas.request import Pages, Request
from ringkas.summary import Wording

_REMEMBERED = 8  # ranges of pages, and orders

Key = TypeVar("Key")
Value = TypeVar("Value")


@dataclass
class Shortenings:
    """What one model on one provider has made of the sentences that it was given."""

    rewriter: object = None
    wordings: dict[Sentence, Wording] = field(default_factory=dict)


class Findings:
    """It holds no `Document`: a cycle would keep a book in memory after its last use."""

    def __init__(self, document: Document) -> None:
        self.openings = Openings(document)
        self._bodies: dict[Pages, Body] = {}
        self._orders: dict[tuple[Pages, str, str], Order] = {}
        self._shortenings: dict[tuple[str | None, bool, str], Shortenings] = {}

    @classmethod
    def of(cls, document: Document) -> Self:
        if cls not in document.memo:
            document.memo[cls] = cls(document)
        findings: Self = document.memo[cls]
        return findings

    def body(self, document: Document, pages: Pages) -> Body:
        """A range of pages is ranked as a text in its own right."""
        return _recall(self._bodies, pages, lambda: Body(document, pages, self.openings))

    def order(self, body: Body, request: Request) -> Order:
        key = (request.pages, request.method, request.focus or "")
        return _recall(self._orders, key, lambda: Order(body, *key[1:], request.device))

    def shortenings(self, request: Request) -> Shortenings:
        key = (request.model, request.guard, request.device)
        return _recall(self._shortenings, key, Shortenings)


def _recall(memory: dict[Key, Value], key: Key, make: Callable[[], Value]) -> Value:
    """Keeps the few that were used last."""
    memory[key] = memory.pop(key) if key in memory else make()
    if len(memory) > _REMEMBERED:
        del memory[next(iter(memory))]
    return memory[key]
