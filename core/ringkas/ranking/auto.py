"""The default method: the ranker's forecast, adjusted, and followed greedily."""

from collections.abc import Iterator

from ringkas.language.terms import Floats
from ringkas.ranking import learned
from ringkas.ranking.adjustments import adjustments
from ringkas.ranking.body import Body
from ringkas.ranking.ordering import by_merit


def best_first(body: Body, pull: Floats, device: str) -> Iterator[int]:
    return by_merit(body, body.once(learned.forecast), body.once(adjustments) * pull)
