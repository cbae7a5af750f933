"""How near every sentence's words come to a question's. It takes a moment even in a book."""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from ringkas.language.terms import Terms
from ringkas.models.arrays import Array
from ringkas.models.pieces import sums_of_runs, unit
from ringkas.ranking.body import Body
from ringkas.ranking.questions.lexicon import Lexicon
from ringkas.ranking.questions.query import Query

_LEVELS = np.float32(127)  # a body keeps its words' vectors in int8
_NOTHING = "-"
_SHARPNESS = 4.0  # how much more a close word counts than a distant one
_PART_SHARES = np.array([1.0, 0.5, 0.3], np.float32)  # a sentence, its lead-in and its heading
_WORD_SHARE, _NEIGHBOUR_SHARE = 0.5, 0.2


class Matches(NamedTuple):
    """The last two axes run over sentences and their parts, and a third over a query's words."""

    same: Array  # does it hold the word's stem?
    near: Array  # the cosine of its nearest word
    whole: Array  # the cosine of all its words to all the query's


class _Texts:
    def __init__(self, terms: Terms, lexicon: Lexicon) -> None:
        self._terms = terms
        forms = [form.lower() for form in terms.forms]
        vectors, weights = lexicon.look_up(forms, terms.language.code)
        lengths = np.bincount(terms.token_sentence, minlength=terms.sentence_count)
        self._starts = np.cumsum(lengths) - lengths
        self._words = (vectors * _LEVELS).round().astype(np.int8)
        self._wholes = unit(sums_of_runs(vectors * weights[:, None], terms.token_form, lengths))

    def matches(self, query: Query) -> Matches:
        terms = self._terms
        same = terms.spell(" ".join(query.words))[:, None] == terms.token_term
        near = (query.vectors @ self._words.T.astype(np.float32) / _LEVELS)[:, terms.token_form]
        same, near = (np.maximum.reduceat(x, self._starts, axis=1) for x in (same, near))
        whole = self._wholes @ unit(query.weights @ query.vectors)
        return Matches(same, np.maximum(near, same), whole)


class Index:
    """A body's words with their vectors."""

    def __init__(self, lexicon: Lexicon, body: Body) -> None:
        headings = [" ".join(heading.split()) for heading in [body.title, *body.headings[1:]]]
        lead_ins = {at: " ".join(lead_in.split()) for at, lead_in in body.lead_ins.items()}
        self.contexts = list(dict.fromkeys(["", *headings, *lead_ins.values()]))
        numbers = {context: number for number, context in enumerate(self.contexts)}
        self.lead_in = np.zeros(body.size, np.intp)
        self.lead_in[list(lead_ins)] = [numbers[lead_in] for lead_in in lead_ins.values()]
        self.heading = np.array([numbers[heading] for heading in headings])[body.section]
        self._sentences = _Texts(body.terms, lexicon)
        contexts = Terms([context or _NOTHING for context in self.contexts], body.language)
        self._contexts = _Texts(contexts, lexicon)

    def matches(self, query: Query) -> Matches:
        pairs = zip(self._sentences.matches(query), self._contexts.matches(query), strict=True)
        lead_in, heading = self.lead_in, self.heading
        return Matches(*(np.stack([s, c[..., lead_in], c[..., heading]], -1) for s, c in pairs))


def index_of(body: Body, lexicon: Lexicon) -> Index:
    return body.once(_indexer(lexicon))


@cache
def _indexer(lexicon: Lexicon) -> partial[Index]:
    return partial(Index, lexicon)


def search(bodies: Sequence[Body], query: Query, lexicon: Lexicon) -> tuple[Matches, Array]:
    """The matches and a score for the sentences of all the bodies, one body after another."""
    same, near, whole = zip(*(index_of(b, lexicon).matches(query) for b in bodies), strict=True)
    matches = Matches(np.hstack(same), np.hstack(near), np.vstack(whole))
    closeness = np.exp(_SHARPNESS * matches.near)
    # A word counts for less where every sentence has one like it.
    surprise = np.log((closeness / closeness[..., :1].mean(1, keepdims=True) + 1) / 2)
    by_word = np.tensordot(query.weights / query.weights.sum(), surprise, 1)
    scores = (matches.whole + _WORD_SHARE * by_word) @ _PART_SHARES
    return matches, scores + np.convolve(scores, [_NEIGHBOUR_SHARE, 0, _NEIGHBOUR_SHARE])[1:-1]
