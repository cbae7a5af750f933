"""Edmundson (1969): a weighted sum of Cue, Key, Title and Location."""

import numpy as np

from ringkas.language.terms import Floats
from ringkas.ranking.body import Body, closes, opens
from ringkas.ranking.luhn import frequent_terms


def cue(body: Body) -> Floats:
    """Bonus words less stigma words."""
    terms, lexicon = body.terms, body.lexicon
    bonus, stigma = terms.found_in(lexicon.bonus), terms.found_in(lexicon.stigma)
    return terms.weigh(bonus) - terms.weigh(stigma)


def key(body: Body) -> Floats:
    """The frequencies of the frequent words that are not cue words."""
    terms = body.terms
    is_cue = terms.found_in(f"{body.lexicon.bonus} {body.lexicon.stigma}")
    return terms.weigh(terms.frequency * (frequent_terms(terms) & ~is_cue))


def title(body: Body) -> Floats:
    """Content words of the title, and at half the weight those of the headings."""
    terms = body.terms
    weights = np.maximum(terms.found_in(body.title), 0.5 * terms.found_in(" ".join(body.headings)))
    return terms.weigh(weights * terms.is_content)


def location(body: Body) -> Floats:
    """A point each for a telling heading, the first or last paragraph, and a paragraph's edge."""
    lexicon, paragraph = body.lexicon, body.paragraph
    telling = set(lexicon.stems(lexicon.headings.split()))
    is_telling = np.array(
        [not telling.isdisjoint(lexicon.stems(h.lower().split())) for h in body.headings], float
    )
    is_outer = (paragraph == paragraph[0]) | (paragraph == paragraph[-1])
    points: Floats = is_telling[body.section] + is_outer
    return points + np.maximum(opens(paragraph), 0.5 * closes(paragraph))


def score(body: Body) -> Floats:
    """The four parts weigh the same, once each is scaled so that its largest is one."""
    parts = np.array([part(body) for part in (cue, key, title, location)])
    scores: Floats = (parts / np.maximum(np.abs(parts).max(axis=1, keepdims=True), 1e-9)).sum(0)
    return scores
