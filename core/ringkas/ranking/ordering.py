"""Put sentences in order of merit, allowing for what the ones before have already said.

The order does not depend on the length asked for, so a longer summary only adds sentences.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from ringkas.language.terms import Flags, Floats, Terms
from ringkas.ranking.body import Body
from ringkas.ranking.learned import Forecast

_SAME = 0.8  # the cosine between two sentences' sets of terms at which one repeats the other
_LOOK_BACK = 12  # sentences compared per term, which keeps the check linear
_ONE_AT_A_TIME = 24  # later sentences come in growing batches, which keeps the order near linear
_ZONES = 10
# By the document's words: how steeply merit falls with the sentences taken from the same zone.
_CROWDING = ([2_000, 5_000, 15_000, 40_000], [0.0, 0.05, 0.15, 0.4])


@dataclass(frozen=True)
class Taste:
    """How a forecast becomes a sentence's merit. Tuned on held-out training documents."""

    key: float = 0.15
    phrasing: float = 0.5
    overhead: float = 3.0  # words added to each sentence's cost, so that scraps do not win
    freshness: float = 1.0
    section: float = 0.1
    leaning: float = 0.7  # what is left of the merit of a sentence that lacks its neighbour


def by_score(scores: Floats) -> list[int]:
    """Ties go to the earlier sentence."""
    return list(np.argsort(-scores.round(12), kind="stable").tolist())


def by_merit(body: Body, forecast: Forecast, bias: Floats, taste: Taste = Taste()) -> Iterator[int]:
    """Greedily, by how much of a sentence a person's summary would still want, for its length.

    `bias` multiplies each sentence's merit.
    """
    terms = body.terms
    repeat = np.minimum(forecast.repeat[terms.cell_term], 0.999)
    fading = repeat**terms.cell_count
    mentions = (1 - fading) / (1 - repeat)
    length = terms.per_sentence(terms.cell_count)
    cost = length + taste.overhead
    as_a_whole = taste.key * forecast.key + taste.phrasing * forecast.phrasing * length / cost
    share = terms.unit_vectors**2
    zone = (np.cumsum(body.words) - 1) * _ZONES // max(1, body.words.sum())
    crowding = np.interp(body.words.sum(), *_CROWDING)
    wanted, unsaid = forecast.mention.copy(), np.ones(terms.term_count)
    taken = np.zeros(body.size, bool)
    while (given := int(taken.sum())) < body.size:
        merit = terms.per_sentence(wanted[terms.cell_term] * mentions) / cost
        merit += as_a_whole * terms.per_sentence(unsaid[terms.cell_term] * share) ** taste.freshness
        merit *= bias * np.where(body.leans & ~np.roll(taken, 1), taste.leaning, 1)
        merit /= (1 + np.bincount(zone[taken], minlength=_ZONES)[zone]) ** crowding
        merit /= (1 + np.bincount(body.section, taken)[body.section]) ** taste.section
        for best in _best(np.where(taken, -1, merit), max(1, (given - _ONE_AT_A_TIME) // 3)):
            for sentence in _with_neighbours(best, body.leans, taken):
                yield sentence
                row = terms.row(sentence)
                wanted[terms.cell_term[row]] *= fading[row]
                unsaid[terms.cell_term[row]] *= 0.3
                taken[sentence] = True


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


def without_repeats(order: Iterable[int], terms: Terms) -> Iterator[int]:
    """Leave out each sentence that says nearly the same as an earlier one."""
    is_telling = terms.is_content | terms.is_number
    rarity = terms.sentence_frequency.tolist()
    seen: set[frozenset[int]] = set()
    holders: defaultdict[int, list[frozenset[int]]] = defaultdict(list)
    for sentence in order:
        row = terms.cell_term[terms.row(sentence)]
        said = frozenset(row[is_telling[row]].tolist() or row.tolist())
        # Two sets this much alike share one of the rarest terms of each.
        rarest = sorted(sorted(said), key=rarity.__getitem__)[: int(len(said) * (1 - _SAME**2)) + 1]
        if said in seen or any(
            len(said & other) ** 2 > _SAME**2 * len(said) * len(other)
            for term in rarest
            for other in holders[term][-_LOOK_BACK:]
        ):
            continue
        seen.add(said)
        for term in rarest:
            holders[term].append(said)
        yield sentence
