"""Edmundson (1969): a weighted sum of Cue, Key, Title and Location."""

import numpy as np

from ringkas.language.terms import Flags, Floats, tokenize
from ringkas.ranking.body import Body, closes, opens
from ringkas.ranking.luhn import frequent_terms


def cue(body: Body) -> Floats:
    """Bonus words less stigma words."""
    terms, language = body.terms, body.language
    bonus, stigma = terms.listed_in(language.bonus), terms.listed_in(language.stigma)
    return terms.weigh(bonus) - terms.weigh(stigma)


def key(body: Body) -> Floats:
    """The frequencies of the frequent words that are not cue words."""
    terms = body.terms
    is_cue = terms.listed_in(f"{body.language.bonus} {body.language.stigma}")
    return terms.weigh(terms.frequency * (frequent_terms(terms) & ~is_cue))


def title(body: Body) -> Floats:
    """Content words of the title, and at half the weight those of the headings."""
    terms = body.terms
    weights = np.maximum(terms.found_in(body.title), 0.5 * terms.found_in(" ".join(body.headings)))
    return terms.weigh(weights * terms.is_content)


def under_telling_heading(body: Body) -> Flags:
    """Mark the sentences of sections such as "Introduction" and "Conclusion"."""
    language = body.language
    telling = set(language.stems(language.headings.split()))
    stems = (language.stems(tokenize(heading.lower())) for heading in body.headings)
    return np.array([not telling.isdisjoint(heading) for heading in stems])[body.section]


def location(body: Body) -> Floats:
    """A point each for a telling heading, the first or last paragraph, and a paragraph's edge."""
    paragraph = body.paragraph
    is_outer = (paragraph == paragraph[0]) | (paragraph == paragraph[-1])
    at_edge: Floats = np.maximum(opens(paragraph), 0.5 * closes(paragraph))
    points: Floats = at_edge + is_outer + under_telling_heading(body)
    return points


def score(body: Body) -> Floats:
    """The four parts weigh the same, once each is scaled so that its largest is one."""
    parts = np.array([part(body) for part in (cue, key, title, location)])
    scores: Floats = (parts / np.maximum(np.abs(parts).max(axis=1, keepdims=True), 1e-9)).sum(0)
    return scores
