"""Several documents' sentences in one numbering, and which of them speak of the same thing."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from ringkas.language.terms import Flags, Ints
from ringkas.ranking.agreement import Verdict, verdict
from ringkas.ranking.body import Body
from ringkas.ranking.claims import Claim, Claims, lexicon_of

# These two bound the work for a sentence, which keeps the whole linear.
_MOST_LOOKED_UP = 4000  # sentences that share a term with it, by its rarest terms
_MOST_COMPARED = 100
_BRIEF = 3  # terms; one in common is enough between two sentences of no more
_ALIKE = 0.5  # of the shorter sentence's terms, which two must share to be worth comparing


class Bearing(NamedTuple):
    """What the other documents say of a sentence. Each list has the closest first."""

    saying_it: list[int]
    contradicting: list[int]
    varying: list[int]
    sayers: float  # how many documents say it, with its own


class Pool:
    """A sentence's number runs on from one body to the next, and a term's is the same in all."""

    def __init__(self, bodies: Sequence[Body]) -> None:
        self.bodies = bodies
        sizes = [body.size for body in bodies]
        self.starts: list[int] = np.cumsum([0, *sizes]).tolist()
        self.size = self.starts[-1]
        self.document: Ints = np.repeat(np.arange(len(bodies)), sizes)
        self._claims = [Claims(body) for body in bodies]
        self._bearings: dict[int, Bearing] = {}

        numbers: defaultdict[str, int] = defaultdict(count().__next__)

        def numbered(names: Sequence[str]) -> Ints:
            return np.array([numbers[name] for name in names], np.intp)

        self.term_numbers = [numbered(body.terms.names) for body in bodies]
        topic_numbers = [numbered(_common_names(body)) for body in bodies]
        self.term_count = len(numbers)
        cells = []
        for body, start, common in zip(bodies, self.starts, topic_numbers, strict=False):
            terms = body.terms
            is_topic = _is_topic(body)[terms.cell_term]
            keys = (terms.cell_sentence + start) * self.term_count + common[terms.cell_term]
            cells.append(np.unique(keys[is_topic]))
        sentence, self._topics = np.divmod(np.concatenate(cells), self.term_count)
        self._rows = np.searchsorted(sentence, np.arange(self.size + 1))
        self._lengths = np.diff(self._rows)
        self._holders = sentence[np.argsort(self._topics, kind="stable")]
        self._frequency = np.bincount(self._topics, minlength=self.term_count)
        self._columns = np.cumsum(self._frequency) - self._frequency

    def locate(self, sentence: int) -> tuple[int, int]:
        """Its document, and its number in that one's body."""
        document = int(self.document[sentence])
        return document, sentence - self.starts[document]

    def claim(self, sentence: int) -> Claim:
        document, at = self.locate(sentence)
        return self._claims[document][at]

    def bearing(self, sentence: int) -> Bearing:
        if sentence not in self._bearings:
            self._bearings[sentence] = self._compare(sentence)
        return self._bearings[sentence]

    def _compare(self, sentence: int) -> Bearing:
        alike = self._alike(sentence)
        compared = alike[:_MOST_COMPARED]
        found: defaultdict[Verdict, list[int]] = defaultdict(list)
        for other in compared.tolist():
            found[verdict(self.claim(sentence), self.claim(other))].append(other)
        sayers = set(self.document[found[Verdict.SAYS_IT]].tolist())

        def of_the_rest(others: list[int]) -> list[int]:
            """A document that also says it is speaking of something else there."""
            return [other for other in others if self.document[other] not in sayers]

        # Where there were too many to compare, those compared stand for all.
        scale = len(alike) / max(1, len(compared))
        estimate = min(len(sayers) * scale, len(set(self.document[alike].tolist())))
        return Bearing(
            found[Verdict.SAYS_IT],
            of_the_rest(found[Verdict.CONTRADICTS]),
            of_the_rest(found[Verdict.VARIES]),
            1 + (estimate if len(sayers) > _MOST_COMPARED / 2 else len(sayers)),
        )

    def _alike(self, sentence: int) -> Ints:
        """The other documents' sentences with many of its terms, the closest first."""
        terms = self._topics[self._rows[sentence] : self._rows[sentence + 1]]
        if not len(terms):
            return terms
        terms = terms[np.argsort(self._frequency[terms], kind="stable")]
        terms = terms[: max(1, np.searchsorted(np.cumsum(self._frequency[terms]), _MOST_LOOKED_UP))]
        starts = self._columns[terms]
        ends = starts + np.minimum(self._frequency[terms], _MOST_LOOKED_UP)
        holders = [self._holders[start:end] for start, end in zip(starts, ends, strict=True)]
        others, shared = np.unique(np.concatenate(holders), return_counts=True)
        lengths = self._lengths[others]
        is_alike = shared >= _ALIKE * np.minimum(lengths, len(terms))
        is_alike &= (shared > 1) | (np.maximum(lengths, len(terms)) <= _BRIEF)
        is_alike &= self.document[others] != self.document[sentence]
        closeness = (shared / (lengths + len(terms)))[is_alike]
        alike: Ints = others[is_alike][np.argsort(-closeness, kind="stable")]
        return alike


def _common_names(body: Body) -> list[str]:
    common = lexicon_of(body.language.code).common_stem
    return [common.get(name, name) for name in body.terms.names]


def _is_topic(body: Body) -> Flags:
    """Mark the terms that say what a sentence is about, which its figures do not."""
    lexicon, terms = lexicon_of(body.language.code), body.terms
    is_letters = np.fromiter(map(str.isalpha, terms.names), bool, terms.term_count)
    marked: Flags = terms.is_content & is_letters & ~terms.flags(lexicon.no_topics)
    return marked
