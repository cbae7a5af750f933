"""Continuous LexRank (Erkan and Radev 2004): PageRank over the cosines between sentences."""

import numpy as np

from ringkas.language.terms import Floats, totals
from ringkas.ranking.body import Body
from ringkas.ranking.pagerank import pagerank


def score(body: Body) -> Floats:
    terms = body.terms
    vectors = terms.unit_vectors
    used = vectors > 0
    value, sentence, term = vectors[used], terms.cell_sentence[used], terms.cell_term[used]

    def cosines_times(ranks: Floats) -> Floats:
        # With unit rows in X, the cosines are X Xᵀ, so two sparse products do for the n² matrix.
        through_terms = totals(term, value * ranks[sentence], terms.term_count)
        return totals(sentence, value * through_terms[term], body.size)

    return pagerank(cosines_times, np.ones(body.size))
