"""Put sentences in order of merit, allowing for what the ones before have already said.

The order does not depend on the length asked for, so a longer summary only adds sentences.
"""

from collections.abc import Callable, Iterator

import numpy as np

from ringkas.language.terms import Flags, Floats
from ringkas.ranking.body import Body
from ringkas.ranking.learned import Forecast

_ONE_AT_A_TIME = 24  # later sentences come in growing batches, which keeps the order near linear

_KEY, _PHRASING = 0.1, 0.6  # the weights of the sentence's forecasts, beside that of its words
_OVERHEAD = 3  # words added to each sentence's cost, so that scraps do not win
_SAID = 0.3  # what is left of a term's freshness each time that it is used
_LEANING = 0.7  # what is left of the merit of a sentence that lacks its neighbour
_ZONES = 10
# How steeply merit falls with the sentences taken from the same section, and from the same zone.
_SECTION_CROWDING = 0.1
_ZONE_CROWDING = {2_000: 0.0, 5_000: 0.05, 15_000: 0.15, 40_000: 0.4}  # by the document's words


def by_score(scores: Floats) -> list[int]:
    """Ties go to the earlier sentence."""
    return list(np.argsort(-scores.round(12), kind="stable").tolist())


def by_merit(body: Body, forecast: Forecast, bias: Floats) -> Iterator[int]:
    """Greedily, by how much of a sentence a person's summary would still want, for its length.

    `bias` multiplies each sentence's merit.
    """
    terms = body.terms
    repeat = np.minimum(forecast.repeat[terms.cell_term], 0.999)
    fading = repeat**terms.cell_count
    mentions = (1 - fading) / (1 - repeat)  # 1 + repeat + repeat² ..., once for each occurrence
    length = terms.per_sentence(terms.cell_count)
    cost = length + _OVERHEAD
    as_a_whole = _KEY * forecast.key + _PHRASING * forecast.phrasing * length / cost
    share = terms.unit_vectors**2
    room = _room_finder(body)
    wanted, fresh = forecast.mention.copy(), np.ones(terms.term_count)
    taken = np.zeros(body.size, bool)
    while (given := int(taken.sum())) < body.size:
        merit = terms.per_sentence(wanted[terms.cell_term] * mentions) / cost
        merit += as_a_whole * terms.per_sentence(fresh[terms.cell_term] * share)
        merit *= bias * room(taken) * np.where(body.leans & ~np.roll(taken, 1), _LEANING, 1)
        for best in _best(np.where(taken, -1, merit), max(1, (given - _ONE_AT_A_TIME) // 3)):
            for sentence in _with_neighbours(best, body.leans, taken):
                yield sentence
                row = terms.row(sentence)
                wanted[terms.cell_term[row]] *= fading[row]
                fresh[terms.cell_term[row]] *= _SAID
                taken[sentence] = True


def _room_finder(body: Body) -> Callable[[Flags], Floats]:
    """From the sentences taken to a factor that favours the parts still to be covered."""
    words = body.words.sum()
    zone = (np.cumsum(body.words) - body.words) * _ZONES // (words + 1)
    steepness = np.interp(words, list(_ZONE_CROWDING), list(_ZONE_CROWDING.values()))

    def room(taken: Flags) -> Floats:
        in_zone = (1 + np.bincount(zone, taken)) ** -steepness
        in_section = (1 + np.bincount(body.section, taken)) ** -_SECTION_CROWDING
        factors: Floats = in_zone[zone] * in_section[body.section]
        return factors

    return room


def _best(merit: Floats, count: int) -> list[int]:
    return [int(merit.argmax())] if count == 1 else by_score(merit)[:count]


def _with_neighbours(sentence: int, leans: Flags, taken: Flags) -> list[int]:
    """A sentence that is not yet taken, after the one or two that it leans on."""
    if taken[sentence]:
        return []
    first = sentence
    while leans[first] and not taken[first - 1] and first > sentence - 2:
        first -= 1
    return list(range(first, sentence + 1))
