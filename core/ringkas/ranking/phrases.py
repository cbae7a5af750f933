"""Key phrases: recurring runs of words that rank high in the graph of neighbouring words."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from ringkas.errors import ModelUnavailable
from ringkas.language.terms import Flags, Floats, Ints, Terms, sorted_with_places, totals
from ringkas.language.words import is_unspaced
from ringkas.ranking.body import Body, closes, opens
from ringkas.ranking.learned import embedding_rows, known_names, load_ranker
from ringkas.ranking.pagerank import pagerank

_FEWEST, MOST_PHRASES = 5, 10
_BY_LENGTH = (1.0, 2.4, 1.9, 1.5)  # a factor for phrases of one to four words
_WINDOW = 2
_HYPHENS = "-‐‑"
_SHORTLIST = 40  # of each length


class _Candidate(NamedTuple):
    score: float
    starts: Ints  # the tokens at which it occurs
    length: int


class _Stream:
    """The tokens without hyphens, and where a phrase may start, go on and end."""

    def __init__(self, terms: Terms) -> None:
        is_hyphen = terms.flags(_HYPHENS)[terms.token_term]
        kept = ~is_hyphen if is_hyphen.any() else slice(None)
        self.term, self.form = terms.token_term[kept], terms.token_form[kept]
        self.sentence = terms.token_sentence[kept]
        self.is_content: Flags = terms.is_content[self.term]
        self.may_start: Flags = self.is_content & ~np.roll(is_hyphen, 1)[kept]
        self.may_end: Flags = self.is_content & ~np.roll(is_hyphen, -1)[kept]
        self.goes_on: Flags = (
            self.is_content & np.roll(self.is_content, -1) & ~closes(self.sentence)
        )


def key_phrases(body: Body) -> tuple[str, ...]:
    """Five to ten, best first, as the document spells them; fewer if the text has no more."""
    terms = body.terms
    if not terms.is_content.any():
        return ()
    # Each occurrence of a phrase earns its share of its words' rank.
    weights = word_ranks(body) * _rarity(terms) / np.maximum(terms.frequency, 1)
    stream = _Stream(terms)
    candidates = sorted(_candidates(stream, weights), key=lambda c: -c.score)
    count = int(np.clip(body.words.sum() // 150, _FEWEST, MOST_PHRASES))
    return tuple(islice(_distinct(candidates, stream, body), count))


def word_ranks(body: Body) -> Floats:
    """PageRank of the content terms, linked when they are near each other in a sentence. Jumps
    favour the words of the title, the headings and the opening."""
    terms = body.terms
    is_content = terms.is_content[terms.token_term]
    term, sentence = terms.token_term[is_content], terms.token_sentence[is_content]
    gaps = range(1, _WINDOW + 1)
    near = {gap: sentence[:-gap] == sentence[gap:] for gap in gaps}
    size = terms.term_count
    teleport = totals(term, 1 / (sentence + body.size / 4), size)
    del sentence
    left = np.concatenate([term[:-gap][near[gap]] for gap in gaps])
    right = np.concatenate([term[gap:][near[gap]] for gap in gaps])
    del term

    def links_times(ranks: Floats) -> Floats:
        return totals(left, ranks[right], size) + totals(right, ranks[left], size)

    teleport *= 1 + 4 * terms.found_in(body.title) + terms.found_in(" ".join(body.headings))
    return pagerank(links_times, teleport, tolerance=1e-2)


def _rarity(terms: Terms) -> Floats:
    """Less for words that most documents use, which the ranker's vocabulary lists first."""
    try:
        vocabulary = load_ranker().vocabulary
    except ModelUnavailable:
        return np.ones(terms.term_count)
    rows = embedding_rows(known_names(terms), vocabulary)
    rarity: Floats = np.where(rows > 0, rows / len(vocabulary), 1) ** 0.3
    return rarity


def _candidates(stream: _Stream, weights: Floats) -> Iterator[_Candidate]:
    starts = np.flatnonzero(stream.may_start)
    opens_run = ~np.roll(stream.goes_on, 1) | opens(stream.sentence)
    phrase, weight = np.zeros(len(starts), np.intp), np.zeros(len(starts))
    for length in range(1, len(_BY_LENGTH) + 1):
        ends = starts + length - 1
        term, going, may_end = stream.term[ends], stream.goes_on[ends], stream.may_end[ends]
        weight += weights[term]
        places, edges = _alike(phrase * len(weights) + term)
        del ends, term
        counts = np.diff(edges)
        phrase[places] = np.repeat(np.arange(len(counts)), counts)
        # A phrase that stands between stop words or marks is more likely to be a whole one.
        shares = np.where(opens_run[starts], 1, 0.5) * np.where(going, 0.15, 1) * weight * may_end
        scores = totals(phrase, shares, len(counts))
        scores *= (1 - 0.9 / counts) * _BY_LENGTH[length - 1]
        for best in _highest(scores):
            found = starts[places[edges[best] : edges[best + 1]]]
            yield _Candidate(float(scores[best]), found, length)
        del places, edges, counts, shares, scores  # a book's are large
        starts, phrase, weight = starts[going], phrase[going], weight[going]


def _alike(keys: Ints) -> tuple[Ints, Ints]:
    """The places of the keys, with equal ones together, and the edges of those groups."""
    ordered, places = sorted_with_places(keys)
    return places, np.append(np.flatnonzero(opens(ordered)), len(keys))


def _highest(scores: Floats) -> list[int]:
    """The shortlist, best first. Ties go to the earlier."""
    least = np.partition(scores, -_SHORTLIST)[-_SHORTLIST] if len(scores) > _SHORTLIST else 0
    high = np.flatnonzero((scores >= least) & (scores > 0))
    return list(high[np.argsort(-scores[high], kind="stable")[:_SHORTLIST]].tolist())


def _distinct(candidates: list[_Candidate], stream: _Stream, body: Body) -> Iterator[str]:
    """Spell each candidate, but for those that are part of a better one or add little to it."""
    chosen: list[set[int]] = []
    for _, starts, length in candidates:
        parts = set(stream.term[starts[0] : starts[0] + length].tolist())
        used = [other for other in chosen if parts & other]
        if len(used) > 1 or any(parts <= other or len(parts & other) > 1 for other in used):
            continue
        text = _spelling(starts, length, stream, body)
        if (
            text
            and len(text) > 2 - is_unspaced(text)
            and not re.search(body.language.not_a_topic, text)
        ):
            chosen.append(parts)
            yield text


def _spelling(starts: Ints, length: int, stream: _Stream, body: Body) -> str | None:
    """The commonest way in which it is written, away from the start of a sentence if possible."""
    inner = starts[stream.sentence[starts] == stream.sentence[starts - 1]]
    starts = (inner if len(inner) else starts)[:200]
    spellings = [tuple(row) for row in stream.form[starts[:, None] + np.arange(length)].tolist()]
    commonest = Counter(spellings).most_common(1)[0][0]
    words: list[str] = [body.terms.forms[form] for form in commonest]
    text, *rest = words
    sentence = body.texts[stream.sentence[starts[spellings.index(commonest)]]]
    for word in rest:
        # Character pairs overlap by one.
        tails = (word[1:], word) if is_unspaced(word) else (j + word for j in (" ", *_HYPHENS, ""))
        if not (tail := next((tail for tail in tails if text + tail in sentence), None)):
            return None
        text += tail
    return text
