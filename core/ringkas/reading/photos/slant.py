"""Which way the lines of print run, and how they draw together when seen from one side."""

from collections.abc import Iterable
from itertools import product
from math import atan2, cos, hypot, pi, radians, sin
from typing import NamedTuple

import numpy as np

from ringkas.reading.photos.ink import Mask

_FEWEST_POINTS, _MOST_POINTS = 150, 14_000
_ROUGH_STEP = radians(1)
_TURN_STEP, _TURN_STEPS = radians(0.8), 12
_MOST_LEAN, _LEAN_STEPS = 0.45, 9  # a lean of 1 would put the horizon at the picture's edge
_REFINEMENTS = 4
_LINE_AND_GAP = 21  # pixels
_WORTH_TURNING, _WORTH_LEANING = 1.04, 1.08  # gains in sharpness
_CHANCE = 4  # times the sharpness of the usual direction, which any texture may have
_PRINT = 10  # and that which only rows of print have


class Slant(NamedTuple):
    """About the picture's middle, in halves of its longer side, with y running downward."""

    angle: float = 0
    lean: float = 0  # the lines meet at -1 / lean along that direction


class Rows:
    """Seen from the right direction, print falls into rows with clear gaps between them."""

    def __init__(self, letters: Mask) -> None:
        self._unit = max(letters.shape) / 2
        down, across = np.nonzero(letters)
        chance = np.random.default_rng(0)
        chosen = chance.permutation(len(down))[:_MOST_POINTS]
        # Spread within their pixels, or the grid itself would make rows.
        points = np.stack([across[chosen], down[chosen]]) + chance.random((2, len(chosen)))
        points = (points - np.array(letters.shape[::-1])[:, None] / 2) / self._unit
        self._middle = points.mean(1) if len(chosen) else np.zeros(2)
        self._x, self._y = (points - self._middle[:, None]).astype(np.float32)
        self._best, self.distinctness = Slant(), 0.0
        if len(chosen) >= _FEWEST_POINTS:
            self._search()

    @property
    def are_print(self) -> bool:
        return self.distinctness > _PRINT

    @property
    def slant(self) -> Slant | None:
        if self.distinctness < _CHANCE:
            return None
        angle, lean = self._best
        x, y = cos(angle) - lean * self._middle[0], sin(angle) - lean * self._middle[1]
        return Slant(atan2(y, x), lean / hypot(x, y)) if lean else self._best

    def _search(self) -> None:
        angles = np.arange(-pi / 4, 3 * pi / 4, _ROUGH_STEP)
        rough = [self._sharpness(Slant(angle)) for angle in angles]
        first = float(angles[np.argmax(rough)])
        # In a table, or when the lines draw together sharply, the columns may have stood out more.
        second = first + (pi / 2 if first < pi / 4 else -pi / 2)
        leaning = self._refined(self._sharpest(map(self._leaning_near, (first, second))), 1)
        beside = (leaning.angle + step * _TURN_STEP for step in range(-2, 3))
        turned = self._refined(self._sharpest(map(Slant, beside)), 0)
        self._best = Slant(round(turned.angle / (pi / 2)) * pi / 2)
        if self._sharpness(turned) > _WORTH_TURNING * self._sharpness(self._best):
            self._best = turned
        if self._sharpness(leaning) > _WORTH_LEANING * self._sharpness(self._best):
            self._best = leaning
        self.distinctness = self._sharpness(self._best) / (float(np.median(rough)) or 1)
        if abs(self._best.angle) > pi / 4 and self._is_upside_down():
            self._best = Slant(self._best.angle - pi, -self._best.lean)

    def _leaning_near(self, angle: float) -> Slant:
        angles = angle + _TURN_STEP * np.arange(-_TURN_STEPS, _TURN_STEPS + 1)
        leans = np.linspace(-_MOST_LEAN, _MOST_LEAN, 2 * _LEAN_STEPS + 1)
        return self._sharpest(map(Slant._make, product(angles.tolist(), leans.tolist())))

    def _refined(self, slant: Slant, may_lean: int) -> Slant:
        turn, lean = _TURN_STEP, may_lean * _MOST_LEAN / _LEAN_STEPS
        for _ in range(_REFINEMENTS):
            turn, lean = turn / 2, lean / 2
            steps = product(range(-2, 3), range(-2 * may_lean, 2 * may_lean + 1))
            around = [Slant(slant.angle + a * turn, slant.lean + b * lean) for a, b in steps]
            slant = self._sharpest(around)
        return slant

    def _sharpest(self, slants: Iterable[Slant]) -> Slant:
        return max(slants, key=self._sharpness)

    def _sharpness(self, slant: Slant) -> float:
        counts = self._counts(slant)
        detail = counts - np.convolve(counts, np.full(_LINE_AND_GAP, 1 / _LINE_AND_GAP), "same")
        detail = detail[1:] + detail[:-1]
        return float(detail @ detail)

    def _is_upside_down(self) -> bool:
        """Letters stand on a line, so a row ends more sharply than it starts.

        A wrong guess costs only time: recognition tries the other way up.
        """
        counts = self._counts(self._best)
        return bool(((counts[2:] - counts[:-2]) ** 3).sum() > 0)

    def _counts(self, slant: Slant) -> np.ndarray:
        """Of the points in each row."""
        c, s = cos(slant.angle), sin(slant.angle)
        depth = np.maximum(1 + slant.lean * (c * self._x + s * self._y), 1 - 2 * _MOST_LEAN)
        rows = (c * self._y - s * self._x) * self._unit / depth
        rows = (rows - rows.min()).astype(np.intp) + _LINE_AND_GAP
        return np.bincount(rows, minlength=rows.max() + _LINE_AND_GAP)
