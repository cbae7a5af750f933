"""Luhn (1958): a sentence is as good as its densest cluster of significant words."""

import numpy as np

from ringkas.language.terms import Flags, Floats, Terms
from ringkas.ranking.body import Body, closes, opens

_LONGEST_GAP = 4
_SIGNIFICANT_SHARE = 0.1


def frequent_terms(terms: Terms) -> Flags:
    """The most frequent tenth of the content stems, with ties, of those that occur twice."""
    frequency = terms.frequency * terms.is_content
    descending = np.sort(frequency)[::-1]
    cutoff = descending[int(_SIGNIFICANT_SHARE * terms.is_content.sum())]
    return frequency >= max(2.0, float(cutoff))


def score(body: Body) -> Floats:
    terms = body.terms
    is_word = terms.is_word[terms.token_term]
    positions = np.flatnonzero(frequent_terms(terms)[terms.token_term[is_word]])
    sentence = terms.token_sentence[is_word][positions]
    after_gap = np.diff(positions, prepend=0) > _LONGEST_GAP + 1
    window = np.cumsum(opens(sentence) | after_gap, dtype=np.intp)
    first, last = np.flatnonzero(opens(window)), np.flatnonzero(closes(window))
    density = (last - first + 1) ** 2 / (positions[last] - positions[first] + 1)
    scores = np.zeros(body.size)
    np.maximum.at(scores, sentence[first], density)
    return scores
