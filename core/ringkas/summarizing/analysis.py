"""The owner of the pipeline: it answers requests about one document or several."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest

from ringkas.document import Document
from ringkas.errors import InvalidOption
from ringkas.language.words import count_words
from ringkas.messages import Hint, Message
from ringkas.models.devices import RanOn
from ringkas.progress import Progress, Stage, unreported
from ringkas.ranking.body import Body
from ringkas.ranking.orders import Order
from ringkas.ranking.phrases import MOST_PHRASES, key_phrases
from ringkas.request import Request
from ringkas.summarizing.checking import check_body, check_request
from ringkas.summarizing.findings import Findings
from ringkas.summarizing.selecting import Selector
from ringkas.summary import Counts, Passage, Summary, Wording

_LONG_DOCUMENT = 1000  # words, from which passages carry their headings


class Analysis:
    """What it works out stays with each document, so a second request only selects again."""

    def __init__(self, documents: Document | Sequence[Document]) -> None:
        given = [documents] if isinstance(documents, Document) else documents
        self.documents = tuple(dict.fromkeys(given))
        if not self.documents:
            raise InvalidOption(Message("There is no document to summarise. Open one first."))

    def summarize(
        self, request: Request, progress: Progress = unreported, *, most_new: int | None = None
    ) -> Summary:
        """`most_new` asks for a draft, in which no more sentences than that are newly shortened.
        `Summary.counts.waiting` then says how many are still as written."""
        documents = self.documents
        check_request(request, documents)
        bodies, orders = [], []
        for done, document in enumerate(documents):
            progress(Stage.RANKING, done, len(documents))
            findings = Findings.of(document)
            bodies.append(body := findings.body(document, request.pages))
            check_body(body, request.pages)
            orders.append(findings.order(body, request))
        progress(Stage.RANKING, len(documents), len(documents))

        selector = Selector(documents, bodies, orders, request)
        notices = [*self._reading_notices(), *_ranking_notices(orders, request)]
        device: RanOn = "cpu"
        if request.rewrite:
            from ringkas.summarizing.fitting import fit

            lines, waiting, device, hints = fit(selector, request, progress, most_new)
            notices += hints
        else:
            picks, waiting = selector.select(selector.written_words), 0
            lines = [
                (pick.document, Wording.quoting(documents[pick.document], selector.sentence(pick)))
                for pick in picks
            ]
        passages = tuple(_passage(documents[n], bodies[n], wording) for n, wording in lines)
        counts = Counts(
            _words_in(passages),
            sum(body.total_words for body in bodies),
            sum(len(body.standing) for body in bodies),
            waiting,
        )
        scope = tuple(self._scope(request, orders))
        phrases = _key_phrases(bodies)
        return Summary(documents, passages, request, counts, phrases, scope, device, tuple(notices))

    def _reading_notices(self) -> Iterator[Message]:
        for document in self.documents:
            for notice in document.notices:
                if len(self.documents) > 1:
                    notice = Message("{name}: {notice}", name=document.name, notice=notice)
                yield notice

    def _scope(self, request: Request, orders: Sequence[Order]) -> Iterator[Message]:
        if request.pages and (count := self.documents[0].page_count):
            first, last = request.pages[0], min(request.pages[1], count)
            if first == last and count > 1:
                yield Message("Only page {page} of {count}", page=first, count=count)
            elif (first, last) != (1, count):
                yield Message(
                    "Only pages {first} to {last} of {count}", first=first, last=last, count=count
                )
        if request.focus and any(order.is_focused for order in orders):
            yield Message("Focused on “{words}”", words=request.focus)


def _passage(document: Document, body: Body, wording: Wording) -> Passage:
    is_long = body.total_words >= _LONG_DOCUMENT
    heading = body.heading_over(wording.sources[0].block) if is_long else None
    return Passage.of(document, wording, heading)


def _words_in(passages: Sequence[Passage]) -> int:
    lead_ins = {(passage.document, passage.lead_in or "") for passage in passages}
    texts = [passage.labelled_text for passage in passages] + [text for _, text in lead_ins]
    return sum(map(count_words, texts))


def _key_phrases(bodies: Sequence[Body]) -> tuple[str, ...]:
    in_turn = chain.from_iterable(zip_longest(*(body.once(key_phrases) for body in bodies)))
    return tuple(islice(dict.fromkeys(filter(None, in_turn)), MOST_PHRASES))


def _ranking_notices(orders: Sequence[Order], request: Request) -> Iterator[Message]:
    yield from dict.fromkeys(notice for order in orders for notice in order.notices)
    missing = [w for w in orders[0].missing_words if all(w in o.missing_words for o in orders)]
    if words := ", ".join(missing):
        if request.pages:
            yield Hint("Not found on these pages: {words}. Try other focus words.", words=words)
        else:
            yield Hint("Not found in the main text: {words}. Try other focus words.", words=words)
