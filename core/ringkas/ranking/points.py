"""How much a sentence would tell the reader, for the words that it and its lead-in take."""

import numpy as np

from ringkas.language.terms import Flags, Floats, Ints
from ringkas.ranking.body import Body, opens
from ringkas.ranking.verdicts import Verdicts

_USEFUL = 0.3  # the weight of being useful, beside that of being a point
_OVERHEAD = 8  # words added to each sentence's cost, so that scraps do not win
_SURE_GIST = 0.12
_OPENING_WORDS = 400  # a gist after this many, or in the second half, opens nothing
_NEEDY = 0.5  # the chance of leaning at which a sentence brings the one before, however it opens
_PUZZLING = 0.5  # of its worth, which a lesser chance of leaning costs in proportion


def worth_per_word(verdicts: Verdicts, body: Body) -> Floats:
    worth: Floats = _worth(verdicts) / (body.words + _OVERHEAD)
    return worth


def _worth(verdicts: Verdicts) -> Floats:
    return verdicts.point ** (1 - _USEFUL) * verdicts.useful**_USEFUL


class Points:
    def __init__(self, verdicts: Verdicts, body: Body) -> None:
        self._worth, self._cost = _worth(verdicts), body.words + _OVERHEAD
        self._lead_in_worth = np.zeros(body.size)
        for opening, items in body.items_under.items():
            self._lead_in_worth[items] += self._worth[opening]

        self.leans: Flags = (body.leans | (verdicts.leaning > _NEEDY)) & ~opens(body.section)
        self._puzzling = _PUZZLING * verdicts.leaning * ~self.leans
        is_early = np.cumsum(body.words) - body.words <= min(_OPENING_WORDS, body.total_words / 2)
        gist = verdicts.gist * is_early
        self.gist = int(gist.argmax()) if gist.max() >= _SURE_GIST else None

    def per_word(self, taken: Flags, stranded: Flags, lead_in_words: Ints) -> Floats:
        """A lead-in counts until it is shown, and so does the sentence before a stranded one."""
        worth = self._worth + self._lead_in_worth * (lead_in_words > 0)
        worth *= 1 - self._puzzling * ~np.roll(taken, 1)
        cost = self._cost + lead_in_words
        ratio: Floats = (worth + np.roll(worth, 1) * stranded) / (
            cost + np.roll(cost, 1) * stranded
        )
        return ratio
