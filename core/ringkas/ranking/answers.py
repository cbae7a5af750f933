"""The sentences that answer a reader's question."""

from collections.abc import Sequence

import numpy as np

from ringkas.ranking.body import Body
from ringkas.ranking.focus import focus_on

MOST_ANSWERS = 3


def find_answers(
    bodies: Sequence[Body], question: str, device: str
) -> tuple[list[tuple[int, int]], bool]:
    """The best first, each as a body's number and a sentence of it, and whether they are sure."""
    found = []
    for number, body in enumerate(bodies):
        relevance, missing = focus_on(body, question.replace("?", " "))
        relevance[list(body.items_under)] = 0
        for at in np.argsort(-relevance, kind="stable")[:MOST_ANSWERS].tolist():
            if relevance[at]:
                found.append((len(missing), -relevance[at], number, at))
    best = sorted(found)[:MOST_ANSWERS]
    return [(number, at) for *_, number, at in best], bool(best) and not best[0][0]
