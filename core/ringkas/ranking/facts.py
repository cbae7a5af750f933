"""Which sentences are key facts, and of what kinds."""

import re

import numpy as np

from ringkas.facts import KINDS
from ringkas.language.particulars import particulars_in
from ringkas.language.terms import Floats
from ringkas.ranking.adjustments import in_an_example
from ringkas.ranking.body import Body
from ringkas.ranking.verdicts import Judge, is_understood

# The chance of asking something of its reader from which a document has facts, by its words.
# A letter gets the benefit of the doubt.
_PRACTICAL = {400: 0.08, 1000: 0.3, 3000: 0.5}
_MOST_PIECES = 2000  # that the encoder reads: the whole of a few pages
_WORTH_READING = 0.03
_LISTED, _ALSO_OF_KIND = 0.3, 0.6
_TELEPHONE = re.compile(r"\d(?:[ -]?\d){6}")


def find_facts(body: Body, device: str) -> list[tuple[int, tuple[str, ...], float]]:
    """Each fact's index in the body, its kinds with the chief one first, and its weight."""
    least = np.interp(body.total_words, list(_PRACTICAL), list(_PRACTICAL.values()))
    if not is_understood(body) or (judge := body.once(Judge)).genre.practical < least:
        return []
    likeliest = np.argsort(-judge.skimmed.fact, kind="stable")
    likeliest = likeliest[judge.skimmed.fact[likeliest] > _WORTH_READING]
    verdicts = judge.after_reading(likeliest, _MOST_PIECES * body.effort, device)
    weights = verdicts.fact * np.sqrt(verdicts.point)
    listed = set(np.flatnonzero((verdicts.fact >= _LISTED) & ~body.once(in_an_example)).tolist())
    for opening, items in body.items_under.items():
        if opening in listed and listed.isdisjoint(items):  # it is shown through one of them
            listed.update(sorted(items, key=lambda item: -verdicts.fact[item])[:1])
        listed.discard(opening)
    return [
        (at, _kinds(verdicts.kinds[at], body.texts[at]), float(weights[at]))
        for at in sorted(listed)
    ]


def _kinds(chances: Floats, text: str) -> tuple[str, ...]:
    if _TELEPHONE.search(text) and not particulars_in(text):  # its figures pass for a date or sum
        chances = chances * [kind not in ("date", "money") for kind in KINDS]
    chief, *others = sorted(zip(-chances, KINDS, strict=True))
    return (chief[1], *(kind for chance, kind in others if -chance >= _ALSO_OF_KIND))
