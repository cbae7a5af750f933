"""The default method: what the reader needs to know, and what a person's summary would hold."""

from collections.abc import Iterator

import numpy as np

from ringkas.language.terms import Floats
from ringkas.ranking import learned
from ringkas.ranking.adjustments import adjustments, forecast_adjustments
from ringkas.ranking.body import Body
from ringkas.ranking.ordering import Merits, by_merit
from ringkas.ranking.points import Points, worth_per_word
from ringkas.ranking.verdicts import Judge, is_understood

_MOST_SAY = 0.95  # that points have beside the forecast, in an everyday document
_DOUBTFUL = (0.1, 0.4)  # the chances of being one between which their say rises from nothing
_MOST_PIECES = 1400  # that the encoder reads of an everyday document: about fifty sentences
_ONLY_SKIMMED = 1500  # sentences, among which a few dozen read closely change little
_BOOK = 3000  # sentences: points were labelled in texts a twentieth as long, and would slow it


def best_first(body: Body, pull: Floats, device: str) -> Iterator[int]:
    forecast = body.once(learned.forecast)
    has_points = is_understood(body) and body.size <= _BOOK
    points, say = _points(body, device) if has_points else (None, 0.0)
    bias = body.once(adjustments) * body.once(forecast_adjustments) ** (1 - say)
    return by_merit(body, Merits(forecast, points, say, bias), pull)


def _points(body: Body, device: str) -> tuple[Points | None, float]:
    """The same whatever the focus, so that the encoder reads a document once."""
    judge = body.once(Judge)
    everyday = float(np.interp(judge.genre.everyday, _DOUBTFUL, (0, 1)))
    if not everyday:
        return None, 0.0
    promise = worth_per_word(judge.skimmed, body)
    pieces = _MOST_PIECES * everyday * body.effort * (body.size <= _ONLY_SKIMMED)
    verdicts = judge.after_reading(np.argsort(-promise, kind="stable"), pieces, device)
    return Points(verdicts, body), _MOST_SAY * everyday
