"""Sentences that say again what a better one has said."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from unicodedata import category

import numpy as np

from ringkas.language.languages import word_lists
from ringkas.ranking.body import Body

_NEARLY_ALL = 0.64  # of a sentence's terms, which another must have to be nearly the same
_LOOK_BACK = 12  # sentences compared per term, which keeps the check linear
_SIGNS = frozenset("%-")


class _Said(NamedTuple):
    words: frozenset[int]
    topic: frozenset[int]  # its words without the stop words
    particulars: tuple[str, ...]  # its lead-in, tick box, negations, numbers and names, in order


def without_repeats(order: Iterable[int], body: Body) -> Iterator[int]:
    """Leave out what has the very words of an earlier sentence, and put last what has only a few
    more or fewer. Sentences that differ in a particular, or swap a word, are never repeats."""
    reader = _Reader(body)
    rarity = body.terms.sentence_frequency.tolist()
    seen: set[_Said] = set()
    holders: defaultdict[int, list[_Said]] = defaultdict(list)
    nearly_repeated = []
    for sentence in order:
        if (said := reader.said_in(sentence)) in seen:
            continue
        seen.add(said)
        # Two sets this much alike share one of the rarest terms of each.
        enough = int(len(said.topic) * (1 - _NEARLY_ALL)) + 1
        rarest = sorted(sorted(said.topic), key=rarity.__getitem__)[:enough]
        if any(_is_near(said, other) for term in rarest for other in holders[term][-_LOOK_BACK:]):
            nearly_repeated.append(sentence)
            continue
        for term in rarest:
            holders[term].append(said)
        yield sentence
    yield from nearly_repeated


def _is_near(one: _Said, other: _Said) -> bool:
    if one.particulars != other.particulars:
        return False
    fewer, more = sorted((one.topic, other.topic), key=len)
    return fewer <= more and len(fewer) > _NEARLY_ALL * len(more)


class _Reader:
    def __init__(self, body: Body) -> None:
        self._body, self._terms = body, body.terms
        lists = word_lists(body.language.code, "contrasts")
        # Where nobody has listed a language's negations, any stop word may be one.
        self._contrasts = frozenset(" ".join(lists.values()).split()) or body.language.stop
        self._starts = np.searchsorted(self._terms.token_sentence, np.arange(body.size + 1))

    def said_in(self, sentence: int) -> _Said:
        terms = self._terms
        row = terms.cell_term[terms.row(sentence)]
        tokens = terms.token_form[self._starts[sentence] : self._starts[sentence + 1]].tolist()
        forms = (terms.forms[token] for token in tokens)
        particulars = [f.lower() for at, f in enumerate(forms) if self._is_particular(f, at == 0)]
        return _Said(
            frozenset(row.tolist()),
            frozenset(row[~terms.is_stop[row]].tolist()),
            (self._body.contexts.get(sentence, ""), *particulars),
        )

    def _is_particular(self, form: str, opens: bool) -> bool:
        if form.islower() and form.isalpha():
            return form in self._contrasts
        if not form[0].isalnum():
            return form in _SIGNS or category(form[0])[0] == "S"
        word = form.lower()
        if word in self._contrasts or not form.isalpha():
            return True
        return word != form and not (opens and word in self._body.language.stop)
