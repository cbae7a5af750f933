"""Lines that run down a sheet whose rows are level: the margin of its print, and its sides."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from ringkas.reading.photos.ink import Mask, Values

_EDGE, _EDGE_WIDTH = 22, 4  # tones of 255, within so many pixels
_CLEAR_ROW = 0.1  # of the ink of a full row
_LOWEST_LINE = 3  # pixels
_FEWEST_LINES = 5
_ON_LINE = 2  # pixels
_STEEPEST = 0.5
_TRIED = 20  # points, of which each pair proposes a line
_AGREEING = 0.55  # of the points
_OUTLYING = 2  # percent of the print, at each end
_BEYOND_PRINT = 0.15  # of the picture's height: how far the sides are followed


class Upright(NamedTuple):
    """In pixels: x = start + slope * y."""

    start: float
    slope: float


def find_uprights(letters: Mask, ground: Values) -> tuple[Upright | None, Upright | None]:
    """One on the left and one on the right. Outside the picture, the ground is not a number."""
    down, across = np.nonzero(letters)
    if not len(down):
        return None, None
    middle = int(np.median(across))
    edges = np.zeros_like(letters)
    edges[:, _EDGE_WIDTH:] = abs(ground[:, _EDGE_WIDTH:] - ground[:, :-_EDGE_WIDTH]) > _EDGE
    beyond = [np.maximum.accumulate(half, 1) for half in (edges[:, middle::-1], edges[:, middle:])]
    left, right = middle - (~beyond[0]).sum(1), middle + (~beyond[1]).sum(1)
    on_sheet = letters & ~np.hstack([beyond[0][:, :0:-1], beyond[1]])
    reach = _BEYOND_PRINT * len(letters)
    top, foot = np.percentile(down, (_OUTLYING, 100 - _OUTLYING))
    rows = np.arange(max(int(top - reach), 0), min(int(foot + reach), len(letters)))

    def side(places: np.ndarray, is_seen: Mask) -> Upright | None:
        seen = rows[is_seen[rows]]
        return _through(places[seen], seen, len(rows))

    margin = _margin(on_sheet)
    return margin or side(left, beyond[0][:, -1]), side(right, beyond[1][:, -1])


def _margin(letters: Mask) -> Upright | None:
    counts = letters.sum(1)
    is_print = counts > _CLEAR_ROW * np.percentile(counts, 100 - _OUTLYING)
    bands = np.flatnonzero(np.diff(is_print, prepend=False, append=False)).reshape(-1, 2)
    bands = bands[bands[:, 1] - bands[:, 0] >= _LOWEST_LINE]
    starts = np.array([letters[top:foot].any(0).argmax() for top, foot in bands])
    return _through(starts, bands.mean(1), len(bands))


def _through(across: np.ndarray, down: np.ndarray, expected: int) -> Upright | None:
    """The straight line that most of the expected points lie on, if there is one."""
    best = np.zeros(len(down), bool)
    for one, other in combinations(range(0, len(down), len(down) // _TRIED + 1), 2):
        slope = (across[other] - across[one]) / (down[other] - down[one])
        near = abs(across[one] + slope * (down - down[one]) - across) <= _ON_LINE
        if abs(slope) < _STEEPEST and near.sum() > best.sum():
            best = near
    if best.sum() < max(_AGREEING * expected, _FEWEST_LINES):
        return None
    slope, start = np.polyfit(down[best], across[best], 1)
    return Upright(float(start), float(slope))
