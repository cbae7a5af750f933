"""How much each sentence has to do with the reader's focus words."""

import re
from typing import NamedTuple

import numpy as np

from ringkas.language.terms import Floats, Terms
from ringkas.ranking.body import Body

_SEPARATORS = re.compile(r"[\s,;，、；]+")
_NEIGHBOUR, _HEADING = 0.1, 0.5  # the relevance of being beside a mention, or under one


class Focus(NamedTuple):
    relevance: Floats  # of each sentence, from 0 to 1
    missing: list[str]  # the words that do not occur, as they were typed


def focus_on(body: Body, words: str) -> Focus:
    typed = list(dict.fromkeys(filter(None, _SEPARATORS.split(words))))
    relevance = np.zeros(body.size)
    missing: list[str] = []
    if not typed:
        return Focus(relevance, missing)
    query, headings = Terms(typed, body.language), Terms(body.headings, body.language)
    is_telling = query.weigh(query.is_word & ~query.is_stop) > 0
    for word, telling in zip(typed, is_telling, strict=True):
        if is_telling.any() and not telling:
            continue
        mentions = _mentions(body.terms, word)
        nearby = _NEIGHBOUR * np.convolve(mentions, [1, 0, 1])[1:-1]
        found = np.max([mentions, nearby, _HEADING * _mentions(headings, word)[body.section]], 0)
        if found.any():
            relevance += found * np.log(1 + body.size / found.sum())
        else:
            missing.append(word)
    return Focus(relevance / max(relevance.max(), 1e-9), missing)


def _mentions(terms: Terms, word: str) -> Floats:
    """One for each sentence that holds all of a typed word, which may be several terms."""
    parts = np.unique(terms.spell(word))
    held = terms.per_sentence(np.isin(terms.cell_term, parts))
    mentions: Floats = 1.0 * (held == max(1, len(parts)))
    return mentions
