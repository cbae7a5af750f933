"""Put sentences in order of merit, allowing for what the ones before have already said.

The order does not depend on the length asked for, so a longer summary only adds sentences.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from ringkas.language.terms import Flags, Floats, Ints, Terms
from ringkas.language.words import count_words
from ringkas.ranking.adjustments import in_abstract, under_recommendations
from ringkas.ranking.body import Body
from ringkas.ranking.learned import Forecast
from ringkas.ranking.points import Points

_ONE_AT_A_TIME = 24  # later sentences come in growing batches, which keeps the order near linear

_KEY, _PHRASING = 0.1, 0.6  # the weights of the sentence's forecasts, beside that of its words
_OVERHEAD = 3  # words added to each sentence's cost, so that scraps do not win
_SAID = 0.3  # what is left of a term's freshness each time that it is used
_LEANING = 0.7  # what is left of the merit of a sentence that lacks its neighbour
_FRESHNESS = 0.2  # how steeply a point's worth falls as its words are used by others
_STALE = 0.1  # the freshness of a sentence whose every word has been used
_MAJORITY = 0.5  # the points' say from which they choose the opening line, and what leans
_BEFORE_GIST = 20  # words: the very shortest summary needs its room for the points
_READS_WELL, _AHEAD = 0.6, 1.1  # the least bias of a gist, and its merit beside the best
_ZONES = 10
# How steeply merit falls with the sentences taken from the same section, and from the same zone.
_SECTION_CROWDING = {1_500: 0.0, 3_000: 0.1}
_ZONE_CROWDING = {2_000: 0.0, 5_000: 0.05, 15_000: 0.15, 40_000: 0.4}  # by the document's words
_ABSTRACT_CROWDING = 0.75  # what is left of an abstract's merit with each sentence taken from it
_ADVICE_SPACING = 4  # at least one sentence in so many is a recommendation, while any is left


def by_score(scores: Floats) -> list[int]:
    """Ties go to the earlier sentence."""
    return list(np.argsort(-scores.round(12), kind="stable").tolist())


class Merits(NamedTuple):
    forecast: Forecast
    points: Points | None  # where they have a say
    say: float  # that the points have, from 0 to 1; the forecast has the rest
    bias: Floats  # multiplies each sentence's merit


class _Unsaid:
    """How much of each sentence a person's summary would still want, for its length."""

    def __init__(self, terms: Terms, forecast: Forecast) -> None:
        self._terms = terms
        repeat = np.minimum(forecast.repeat[terms.cell_term], 0.999)
        self._fading = repeat**terms.cell_count
        self._mentions = (1 - self._fading) / (1 - repeat)  # 1 + repeat + repeat² ...
        length = terms.per_sentence(terms.cell_count)
        self._cost = length + _OVERHEAD
        self._as_a_whole = _KEY * forecast.key + _PHRASING * forecast.phrasing * length / self._cost
        self._share = terms.unit_vectors**2
        self._wanted, self._fresh = forecast.mention.copy(), np.ones(terms.term_count)

    def merit_and_freshness(self) -> tuple[Floats, Floats]:
        terms = self._terms
        words = terms.times(self._mentions, self._wanted) / self._cost
        freshness = terms.times(self._share, self._fresh)
        return words + self._as_a_whole * freshness, freshness

    def say(self, sentence: int) -> None:
        row = self._terms.row(sentence)
        said = self._terms.cell_term[row]
        self._wanted[said] *= self._fading[row]
        self._fresh[said] *= _SAID


def by_merit(body: Body, merits: Merits, pull: Floats) -> Iterator[int]:
    """Greedily. `pull` is the reader's focus, which may outweigh even the document's gist."""
    forecast, points, say, bias = merits
    unsaid, room = _Unsaid(body.terms, forecast), _room_finder(body)
    taken = np.zeros(body.size, bool)
    taken[list(body.items_under)] = True  # a lead-in comes with its items
    leans, gist = (points.leans, points.gist) if points and say > _MAJORITY else (body.leans, None)
    openings, unshown = taken.copy(), _lead_in_counter(body)
    advice = body.once(under_recommendations) & (bias > _READS_WELL) & ~openings
    while not taken.all():
        given, stranded = taken & ~openings, leans & ~np.roll(taken, 1)
        merit, freshness = unsaid.merit_and_freshness()
        lead_in_words = unshown(given)
        merit *= np.where(stranded, _LEANING, 1) / (1 + lead_in_words / (body.words + _OVERHEAD))
        if points:
            telling = points.per_word(given, stranded, lead_in_words)
            telling *= (freshness + _STALE) ** _FRESHNESS
            merit = merit ** (1 - say) * telling**say
        merit = np.where(taken, -1, merit * bias * room(given))
        waiting, due = advice & ~taken, (given.sum() + 1) // _ADVICE_SPACING
        if waiting.any() and np.count_nonzero(advice & taken) < due:
            merit[np.where(waiting, merit, -1).argmax()] = _AHEAD * merit.max()
        has_room = body.words @ given >= _BEFORE_GIST
        if gist is not None and has_room and not taken[gist] and bias[gist] > _READS_WELL:
            merit[gist] = _AHEAD * merit.max()
        for best in _best(merit * pull, max(1, (int(given.sum()) - _ONE_AT_A_TIME) // 3)):
            for sentence in _with_neighbours(best, leans, taken):
                yield sentence
                unsaid.say(sentence)
                taken[sentence] = True


def _lead_in_counter(body: Body) -> Callable[[Flags], Ints]:
    """From the sentences taken to the words of each sentence's lead-in that are not yet shown."""
    numbers = {text: at for at, text in enumerate(dict.fromkeys(["", *body.lead_ins.values()]))}
    lead_in = np.array([numbers[body.lead_ins.get(at, "")] for at in range(body.size)])
    words = np.array(list(map(count_words, numbers)))
    return lambda taken: np.where(np.bincount(lead_in, taken, len(words)), 0, words)[lead_in]


def _room_finder(body: Body) -> Callable[[Flags], Floats]:
    """From the sentences taken to a factor that favours the parts still to be covered."""
    words = body.words.sum()
    zone = (np.cumsum(body.words) - body.words) * _ZONES // (words + 1)
    by_zone, by_section = (
        np.interp(words, list(crowding), list(crowding.values()))
        for crowding in (_ZONE_CROWDING, _SECTION_CROWDING)
    )

    abstract = body.once(in_abstract)

    def room(taken: Flags) -> Floats:
        in_zone = (1 + np.bincount(zone, taken)) ** -by_zone
        in_section = (1 + np.bincount(body.section, taken)) ** -by_section
        factors: Floats = in_zone[zone] * in_section[body.section]
        factors[abstract] *= _ABSTRACT_CROWDING ** np.count_nonzero(taken & abstract)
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
