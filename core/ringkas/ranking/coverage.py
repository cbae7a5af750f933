"""How much a sentence would add to an overview, given the lines that it has already."""

from math import prod

import numpy as np

from ringkas.language.languages import word_lists
from ringkas.language.terms import Floats, Ints, totals
from ringkas.ranking.pool import Pool

# Log odds, by the columns of `_signs`: that a person's overview has a term, and has it once more.
_MENTION = np.array([3.0, 0.55, 0.55, -0.2, 0.65, 0.5, -0.6, 0.25])
_REPEAT = np.array([1.5, 0.9, 1.2, -0.3, 0.15, -0.5, -0.6, 0.5])
_HALF_POSITION = 5  # the sentence at which a mention counts half as early
_LIKELIEST_REPEAT = 0.95
_SPENT = 0.01  # what is always left of a term's worth
_OVERHEAD = 3  # words added to each sentence's cost, so that scraps do not win

# How well coverage suits the documents, by each of three signs.
_BY_KINSHIP = {0.1: 0.0, 0.3: 1.0}
_BY_REPORTING = {0.0: 0.0, 0.002: 1.0}  # the share of words such as "said"
_BY_LENGTH = {2000: 1.0, 4000: 0.0}  # in words, on average


class Coverage:
    """A term is worth the chance that a person's overview would still want it."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        signs = _signs(pool)
        self._worth = _chance(signs, _MENTION)
        self._repeat = np.minimum(_chance(signs, _REPEAT), _LIKELIEST_REPEAT)
        self._least = self._worth * _SPENT
        self._rows: dict[int, tuple[Ints, Floats, Floats]] = {}

    def gain(self, sentence: int) -> float:
        """For each of its words. It never rises."""
        terms, mentions, _ = self._row(sentence)
        return float(self._worth[terms] @ mentions)

    def add(self, sentence: int) -> None:
        terms, _, fading = self._row(sentence)
        self._worth[terms] = np.maximum(self._worth[terms] * fading, self._least[terms])

    def _row(self, sentence: int) -> tuple[Ints, Floats, Floats]:
        if sentence not in self._rows:
            document, at = self._pool.locate(sentence)
            own = self._pool.bodies[document].terms
            terms = self._pool.term_numbers[document][own.cell_term[own.row(at)]]
            counts, repeat = own.cell_count[own.row(at)], self._repeat[terms]
            fading: Floats = np.power(repeat, counts)
            mentions = (1 - fading) / (1 - repeat)  # 1 + repeat + repeat² ...
            self._rows[sentence] = terms, mentions / (counts.sum() + _OVERHEAD), fading
        return self._rows[sentence]


def suitability(pool: Pool) -> float:
    """From 0 to 1: are these reports of one event, whose words tell what matters?

    In letters and papers they do not, and each document's own order knows better.
    """
    words = 1 + sum(body.total_words for body in pool.bodies)
    reporting = 0.0
    for body in pool.bodies:
        verbs = word_lists(body.language.code, "claims").get("reporting", "")
        reporting += body.terms.frequency[body.terms.listed_in(verbs)].sum()
    signs = (
        (np.median(_kinship(pool)), _BY_KINSHIP),
        (reporting / words, _BY_REPORTING),
        (words / len(pool.bodies), _BY_LENGTH),
    )
    return prod(float(np.interp(x, list(table), list(table.values()))) for x, table in signs)


def _kinship(pool: Pool) -> Floats:
    """For each document, the cosine between its topics and those of all the rest."""
    vectors = []
    for body, numbers in zip(pool.bodies, pool.term_numbers, strict=True):
        terms, merged = np.unique(numbers, return_inverse=True)
        values = totals(merged, body.terms.frequency * body.terms.is_content, len(terms))
        vectors.append((terms, values / max(float(np.linalg.norm(values)), 1)))
    total = np.zeros(pool.term_count)
    for terms, values in vectors:
        total[terms] += values
    square = float(total @ total)
    with_all = np.array([total[terms] @ values for terms, values in vectors])
    own = np.array([values @ values for _, values in vectors])
    cosines: Floats = (with_all - own) / np.sqrt(np.maximum(square - 2 * with_all + own, 1e-6))
    return cosines


def _signs(pool: Pool) -> Floats:
    is_stop, uses, early, holders = np.zeros((4, pool.term_count))
    for body, numbers in zip(pool.bodies, pool.term_numbers, strict=True):
        terms = body.terms
        is_stop[numbers] = terms.is_stop
        np.add.at(uses, numbers, terms.frequency)
        np.add.at(early, numbers, terms.per_term(1 / (1 + terms.cell_sentence / _HALF_POSITION)))
        holders[numbers] += 1
    documents, words = len(pool.bodies), 1 + sum(body.total_words for body in pool.bodies)
    uses, early = np.log(uses + 0.02), np.log(early / documents + 0.02)
    ones = np.ones(pool.term_count)
    sizes = np.log([np.maximum(holders, 1), words * ones, documents * ones])
    return np.stack([ones, is_stop, uses, is_stop * uses, early, *sizes], axis=1)


def _chance(signs: Floats, weights: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-(signs * weights).sum(axis=1)))
    return chances
