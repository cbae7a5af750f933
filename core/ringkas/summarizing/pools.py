"""What a length is filled from: a document, some pages, a chapter, or several documents as one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ringkas.document import Document
from ringkas.progress import Progress, Stage
from ringkas.ranking.body import Body
from ringkas.ranking.orders import Order
from ringkas.ranking.overview import OverviewLine, overview
from ringkas.recalling import Replayed
from ringkas.request import Request
from ringkas.summarizing.checking import check_bodies
from ringkas.summarizing.findings import Findings


class Pick(NamedTuple):
    """A sentence of one of the documents."""

    document: int
    place: int  # in its `sentences`


class Pool(NamedTuple):
    bodies: Sequence[Body]  # one for each document
    orders: Sequence[Order]
    overview: Replayed[list[OverviewLine]] | None = None  # of several documents
    places: range | None = None  # of a chapter's sentences

    @property
    def total_words(self) -> int:
        return sum(body.total_words for body in self.bodies)

    def holds(self, pick: Pick) -> bool:
        return self.places is None or pick.place in self.places

    def everything(self) -> Iterator[Pick]:
        return (Pick(n, place) for n, body in enumerate(self.bodies) for place in body.standing)

    def best_first(self) -> Iterator[list[Pick]]:
        """Each list is taken whole or not at all, as the two sides of a disagreement are."""
        if self.overview is None:
            return ([Pick(0, place)] for place in self.orders[0])
        return ([Pick(line.document, line.place) for line in lines] for lines in self.overview)


def pools_for(documents: Sequence[Document], request: Request, progress: Progress) -> list[Pool]:
    """One pool, or with `by_chapter` one for each chapter that has any text."""
    if request.by_chapter:
        return _chapters(documents[0], request, progress)
    bodies, orders = [], []
    for done, document in enumerate(documents):
        progress(Stage.RANKING, done, len(documents))
        scope = Findings.of(document).scope(document, request.pages, request.section)
        check_bodies([scope.body], request, document)
        bodies.append(scope.body)
        orders.append(scope.order(request))
    if len(documents) == 1:
        return [Pool(bodies, orders)]
    key = ("overview", *(document.id for document in documents), request.method, request.focus)
    lines = overview(bodies, orders, keep_orders=request.method != Request.method)
    return [Pool(bodies, orders, Findings.of(documents[0]).recall(key, lambda: Replayed(lines)))]


def _chapters(document: Document, request: Request, progress: Progress) -> list[Pool]:
    chapters, pools = Findings.of(document).chapters(document, request.pages), []
    check_bodies([scope.body for scope in chapters], request, document)
    for done, (chapter, scope) in enumerate(zip(document.chapters, chapters, strict=True)):
        progress(Stage.RANKING, done, len(chapters))
        if scope.body.standing:
            places = document.places_within((chapter.start, chapter.end))
            pools.append(Pool([scope.body], [scope.order(request)], places=places))
    return pools
