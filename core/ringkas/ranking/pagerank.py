"""PageRank on a graph that is given by its effect on a vector, and so never built."""

from collections.abc import Callable

import numpy as np

from ringkas.language.terms import Floats

_DAMPING = 0.85
_MOST_ROUNDS = 100


def pagerank(
    multiply: Callable[[Floats], Floats], teleport: Floats, tolerance: float = 1e-6
) -> Floats:
    """`multiply` applies the symmetric weight matrix. Jumps land in proportion to `teleport`."""
    jumps: Floats = teleport / teleport.sum()
    degree = multiply(np.ones(len(teleport)))
    share = np.divide(1, degree, out=np.zeros(len(degree)), where=degree > 1e-9)
    ranks = jumps
    for _ in range(_MOST_ROUNDS):
        followed = _DAMPING * multiply(ranks * share)
        previous, ranks = ranks, followed + (1 - followed.sum()) * jumps
        if np.abs(ranks - previous).sum() < tolerance:
            break
    return ranks
