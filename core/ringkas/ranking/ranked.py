"""What is worked out once for a document, and remembered for as long as the document lives."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import count, islice
from typing import TypeVar
from weakref import WeakKeyDictionary

import numpy as np

from ringkas.document import Document
from ringkas.ranking import edmundson, lead, learned, lexrank, luhn
from ringkas.ranking.body import Body, Pages
from ringkas.ranking.focus import focus_on
from ringkas.ranking.ordering import by_merit, by_score, without_repeats
from ringkas.ranking.phrases import key_phrases
from ringkas.ranking.standing import standing

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")

_CLASSIC = {
    "lead": lead.score,
    "luhn": luhn.score,
    "edmundson": edmundson.score,
    "lexrank": lexrank.score,
}
_FOCUS_PULL = 4.0
_REMEMBERED = 8
# In a book each step of the order takes a millisecond, too long to leave to the length slider.
_BOOK, _READY = 1500, 300  # sentences


class Order:
    """Indices into `document.sentences`, best first, each worked out when it is first needed."""

    def __init__(self, source: Iterator[int], ready: int, missing_words: list[str]) -> None:
        self.missing_words = missing_words
        self._source = source
        self._known = list(islice(source, ready))

    def __iter__(self) -> Iterator[int]:
        for rank in count():
            if rank == len(self._known):
                if (place := next(self._source, None)) is None:
                    return
                self._known.append(place)
            yield self._known[rank]


class Ranked:
    """A document, or a range of its pages, ranked as a text in its own right."""

    def __init__(self, body: Body) -> None:
        self.body = body
        self._orders: dict[tuple[str, str], Order] = {}

    @cached_property
    def key_phrases(self) -> tuple[str, ...]:
        return key_phrases(self.body)

    @cached_property
    def _forecast(self) -> learned.Forecast:
        return learned.forecast(self.body)

    def order(self, method: str, focus: str) -> Order:
        return _recall(self._orders, (method, focus), lambda: self._new_order(method, focus))

    def _new_order(self, method: str, focus: str) -> Order:
        body = self.body
        relevance, missing = focus_on(body, focus)
        pull = 1 + _FOCUS_PULL * relevance
        if method in _CLASSIC:
            # Ranks, since the methods' scores have no scale in common.
            ranks = np.argsort(by_score(_CLASSIC[method](body)))
            best_first = iter(by_score((2 - ranks / body.size) * pull))
        else:
            best_first = by_merit(body, self._forecast, standing(body) * pull)
        places: list[int] = body.places.tolist()
        source = map(places.__getitem__, without_repeats(best_first, body.terms))
        return Order(source, _READY if body.size > _BOOK else 0, missing)


_RANKED: WeakKeyDictionary[Document, dict[Pages, Ranked]] = WeakKeyDictionary()


def ranked(document: Document, pages: Pages = None) -> Ranked:
    return _recall(_RANKED.setdefault(document, {}), pages, lambda: Ranked(Body(document, pages)))


def _recall(memory: dict[_Key, _Value], key: _Key, make: Callable[[], _Value]) -> _Value:
    """Keeps the few that were used last."""
    memory[key] = memory.pop(key) if key in memory else make()
    if len(memory) > _REMEMBERED:
        del memory[next(iter(memory))]
    return memory[key]
