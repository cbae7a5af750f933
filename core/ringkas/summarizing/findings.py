"""What has been worked out for one document. The document keeps it, so both go together."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Self, TypeVar

from ringkas.document import Document, Section, Sentence
from ringkas.lead_ins import Openings
from ringkas.ranking.body import Body
from ringkas.ranking.orders import Order
from ringkas.recalling import Recent
from ringkas.request import Pages, Request
from ringkas.summary import Wording

_REMEMBERED_SCOPES, _REMEMBERED_ORDERS, _REMEMBERED_OTHERS = 8, 8, 256

Value = TypeVar("Value")


@dataclass
class Shortenings:
    """What one model on one provider has made of the sentences that it was given."""

    rewriter: object = None
    wordings: dict[Sentence, Wording] = field(default_factory=dict)


class Scope:
    """A document, a section or a range of pages, ranked as a text in its own right."""

    def __init__(self, body: Body) -> None:
        self.body = body
        self._orders = Recent(_REMEMBERED_ORDERS)

    def order(self, request: Request) -> Order:
        key = (request.method, request.focus or "")
        return self._orders.recall(key, lambda: Order(self.body, *key, request.device))


class Findings:
    """It holds no `Document`: a cycle would keep a book in memory after its last use."""

    def __init__(self, document: Document) -> None:
        self.openings = Openings(document)
        self._scopes, self._others = Recent(_REMEMBERED_SCOPES), Recent(_REMEMBERED_OTHERS)

    @classmethod
    def of(cls, document: Document) -> Self:
        if cls not in document.memo:
            document.memo[cls] = cls(document)
        findings: Self = document.memo[cls]
        return findings

    def scope(
        self, document: Document, pages: Pages = None, section: Section | None = None
    ) -> Scope:
        return self._scopes.recall(
            (pages, section), lambda: Scope(Body(document, pages, self.openings, section))
        )

    def chapters(self, document: Document, pages: Pages) -> list[Scope]:
        """Together they get the close reading that one document would."""
        effort = 1 / len(document.chapters)
        return self._scopes.recall(
            (pages, "chapters"),
            lambda: [
                Scope(Body(document, pages, self.openings, c, effort)) for c in document.chapters
            ],
        )

    def shortenings(self, request: Request) -> Shortenings:
        return self.recall((request.model, request.guard, request.device), Shortenings)

    def recall(self, key: Hashable, make: Callable[[], Value]) -> Value:
        return self._others.recall(key, make)
