"""How much each sentence has to do with the reader's focus words."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from ringkas.errors import ModelUnavailable
from ringkas.language.terms import Floats, Terms, tokenize
from ringkas.ranking.body import Body

_SEPARATORS = re.compile(r"[\s,;，、；?\ud800-\udfff]+")  # a lone surrogate has no stem
_NEIGHBOUR, _HEADING = 0.1, 0.5  # the relevance of being beside a mention, or under one
_RELATED, _ALIKE = 0.55, 0.75  # the cosines at which another word starts to count, and counts most
_BY_MEANING = 0.7  # of a mention of the word itself


class Focus(NamedTuple):
    relevance: Floats  # of each sentence, from 0 to 1
    missing: list[str]  # the words that nothing matches, as they were typed


def focus_on(body: Body, words: str) -> Focus:
    typed = _telling(body, filter(None, _SEPARATORS.split(words)))
    if not typed:
        return Focus(np.zeros(body.size), [])
    found = _written(body, typed)
    with suppress(ModelUnavailable):
        found = np.maximum(found, _meant(body, typed, words))
    relevance = _weighed(found)
    missing = [word for word, row in zip(typed, found, strict=True) if not row.any()]
    return Focus(relevance / max(relevance.max(), 1e-9), missing)


def mentions_of(body: Body, text: str) -> Floats:
    """For each sentence, how much it holds of a text's own words. It needs no model."""
    words = [token for token in tokenize(text) if token[0].isalnum()]
    return _weighed(_written(body, _telling(body, words))) if words else np.zeros(body.size)


def _telling(body: Body, words: Iterable[str]) -> list[str]:
    """Without stop words and those that frame a question, unless there are no others."""
    if not (typed := list(dict.fromkeys(words))):
        return []
    from ringkas.ranking.questions.query import only_frames

    query = Terms(typed, body.language)
    has_content = query.weigh(query.is_word & ~query.is_stop) > 0
    pairs = zip(typed, has_content, strict=True)
    return [word for word, content in pairs if content and not only_frames(word)] or typed


def _written(body: Body, typed: list[str]) -> Floats:
    """[word, sentence, where]: in the sentence, and in its heading."""
    headings = Terms(body.headings, body.language)
    rows = [[_mentions(body.terms, w), _mentions(headings, w)[body.section]] for w in typed]
    return np.array(rows).transpose(0, 2, 1)


def _meant(body: Body, typed: list[str], words: str) -> Floats:
    """The same for the word spelt right, its translation, and words that go with it."""
    from ringkas.models.pieces import LANGUAGES
    from ringkas.ranking.questions.lexicon import load_lexicon
    from ringkas.ranking.questions.query import understand
    from ringkas.ranking.questions.searching import index_of

    found = np.zeros((len(typed), body.size, 2))
    if body.language.code in LANGUAGES:
        lexicon = load_lexicon()
        language = understand(words, [body], lexicon).language
        for row, word in zip(found, typed, strict=True):
            if (query := understand(word, [body], lexicon, language)).words:
                near = index_of(body, lexicon).matches(query).near.min(0)
                row[:, 0], row[:, 1] = near[:, 0], near[:, 2] * (body.section > 0)
    return np.interp(found, [_RELATED, _ALIKE], [0, _BY_MEANING])


def _weighed(found: Floats) -> Floats:
    """A word counts for more when fewer sentences have it."""
    relevance = np.zeros(found.shape[1])
    for mentions, in_heading in found.transpose(0, 2, 1):
        nearby = _NEIGHBOUR * np.convolve(mentions, [1, 0, 1])[1:-1]
        if (row := np.max([mentions, nearby, _HEADING * in_heading], 0)).any():
            relevance += row * np.log(1 + len(row) / row.sum())
    return relevance


def _mentions(terms: Terms, word: str) -> Floats:
    """One for each sentence that holds all of a typed word, which may be several terms."""
    parts = np.unique(terms.spell(word))
    held = terms.per_sentence(np.isin(terms.cell_term, parts))
    mentions: Floats = 1.0 * (held == max(1, len(parts)))
    return mentions
