"""A body's sentences in order of merit by any method, each worked out when it is first needed."""

from collections.abc import Iterable, Iterator
from importlib import import_module

import numpy as np

from ringkas.errors import ModelUnavailable
from ringkas.language.terms import Floats
from ringkas.messages import Hint, Message
from ringkas.ranking.body import Body
from ringkas.ranking.focus import focus_on
from ringkas.ranking.methods import WITHOUT_A_MODEL
from ringkas.ranking.ordering import by_score
from ringkas.ranking.repeats import without_repeats
from ringkas.recalling import Replayed

_FOCUS_PULL = 4.0
_MINOR_PULL = 0.5
# In a book each step of the order takes a millisecond, too long to leave to the length slider.
_BOOK, _READY = 1500, 300  # sentences


class Order(Replayed[int]):
    """Places in `document.sentences`, best first. A lead-in is there through its first item."""

    def __init__(self, body: Body, method: str, focus: str, device: str) -> None:
        relevance, self.missing_words = focus_on(body, focus)
        self.is_focused = bool(relevance.any())
        self.notices: tuple[Message, ...] = ()
        pull = (1 + _FOCUS_PULL * relevance) * np.where(body.minor, _MINOR_PULL, 1)
        try:
            best_first = _best_first(body, method, pull, device)
        except ModelUnavailable as error:
            best_first = _best_first(body, WITHOUT_A_MODEL, pull, device)
            fallback = Hint("These key sentences were chosen by a simpler method, LexRank.")
            self.notices = (Hint(error.message.template, **error.message.values), fallback)
        places: list[int] = body.places.tolist()
        distinct = without_repeats(_standing(best_first, body), body)
        super().__init__(map(places.__getitem__, distinct), _READY * (body.size > _BOOK))


def _best_first(body: Body, method: str, pull: Floats, device: str) -> Iterable[int]:
    module = import_module(f"{__package__}.{method}")
    if hasattr(module, "best_first"):
        order: Iterable[int] = module.best_first(body, pull, device)
        return order
    # Ranks, since the methods' scores have no scale in common.
    ranks = np.argsort(by_score(body.once(module.score)))
    return by_score((2 - ranks / body.size) * pull)


def _standing(best_first: Iterable[int], body: Body) -> Iterator[int]:
    """A lead-in gives its turn to its first item, unless an item has brought it already."""
    given: set[int] = set()
    for sentence in best_first:
        items = body.items_under.get(sentence, [sentence])
        if items and given.isdisjoint(items):
            given.add(items[0])
            yield items[0]
