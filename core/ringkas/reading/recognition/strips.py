"""Cut a line of text out of a picture: level, evenly lit, dark on light and trimmed."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ringkas.reading.recognition.finding import Course
from ringkas.reading.recognition.networks import Floats

_REACH, _OVERRUN = 1.9, 1.3  # cores to each side of a line's middle, and past each end
_FEWEST_ROWS, _MOST_ROWS = 12, 96
_PATCH = 1  # times the strip's height, along which the light is taken to be even
_PAPER, _FULL_INK = 75, 98  # percentiles of lightness, and of darkness
_FAINTEST = 0.08  # of the paper's lightness
INKED = 0.45  # of full ink
_BEND, _FEWEST_BENDS = 2, 3  # times the strip's height, that is taken to be straight
_MATCHINGS = 3
_LEVEL = 0.05  # of the strip's height: a line that wanders less is left as it is
_RISING, _STANDING = 0.04, 0.5  # of the ink in a full row
_ACCENT = 0.6  # cores
_BARE = 0.002  # of the ink in the fullest row


class Strip(NamedTuple):
    ink: Floats  # by row and column, from 0 on bare paper to 1
    pixel: float  # its side, in the picture's pixels
    left: float  # where the ink starts and ends, past the course's ends, in the picture's pixels
    right: float
    top: float  # of its tall letters, and the line on which they stand, below the course
    baseline: float


def cut(picture: Image.Image, course: Course) -> Strip:
    reach, overrun = _REACH * course.core, _OVERRUN * course.core
    pixel = float(np.clip(1, 2 * reach / _MOST_ROWS, 2 * reach / _FEWEST_ROWS))
    ink = _unbent(inkiness(_levelled(picture, course, reach, overrun, pixel)))
    top, bottom = _own_rows(ink)
    inked = np.flatnonzero(ink[top:bottom].max(axis=0) > INKED / 2)
    first, last = (inked[0], inked[-1] + 1) if len(inked) else (0, ink.shape[1])
    ends = overrun - first * pixel, overrun - (ink.shape[1] - last) * pixel
    levels = (float(row * pixel - reach) for row in top + _letter_rows(ink[top:bottom]))
    above = _accent_rows(ink[:top], course.core / pixel)
    return Strip(ink[top - above : bottom + 1, first:last], pixel, *ends, *levels)


def _letter_rows(ink: Floats) -> NDArray[np.intp]:
    """The top of the tall letters, and the row below which there are only tails."""
    rows = np.maximum(ink - INKED / 2, 0).sum(axis=1)
    full = np.sort(rows)[len(rows) * 3 // 4]
    top = np.argmax(rows >= _RISING * full)
    return np.array([top, len(rows) - np.argmax(rows[::-1] >= _STANDING * full)])


def _unbent(ink: Floats) -> Floats:
    """The detector draws a line straighter than it is, so each patch is matched to the others."""
    height, width = ink.shape
    edges = np.linspace(0, width, width // (_BEND * height) + 1).astype(int)
    if len(edges) <= _FEWEST_BENDS:
        return ink
    patches = np.add.reduceat(np.maximum(ink - INKED / 2, 0), edges[:-1], axis=1)
    most, each = height // 6, np.arange(len(edges) - 1)
    tried = np.array(sorted(range(-most, most + 1), key=abs))
    moved = patches[np.clip(np.arange(height) + tried[:, None], 0, height - 1)]  # [try, row, patch]
    best, central = np.zeros_like(each), np.hanning(height)
    for _ in range(_MATCHINGS):
        best = ((moved[best, :, each].mean(axis=0) * central) @ moved).argmax(axis=0)
    drops = tried[best]
    drops[1:-1] = np.median([drops[:-2], drops[1:-1], drops[2:]], axis=0)
    if np.ptp(drops) <= _LEVEL * height:
        return ink
    smooth = np.interp(np.arange(width), (edges[:-1] + edges[1:]) / 2, drops)
    rows = np.clip(np.arange(height)[:, None] + smooth, 0, height - 1)
    upper, lower = (
        np.take_along_axis(ink, way(rows).astype(int), 0) for way in (np.floor, np.ceil)
    )
    return np.asarray(upper + (lower - upper) * (rows % 1), np.float32)


def _accent_rows(above: Floats, core: float) -> int:
    """An accent floats over its capital, with a bare row on each side of it."""
    inked = above[::-1][: int(_ACCENT * core) + 1].max(axis=1) > INKED
    ends = np.flatnonzero(inked[:-1] & ~inked[1:])
    return int(ends[0]) + 1 if len(ends) else 0


def _levelled(
    picture: Image.Image, course: Course, reach: float, overrun: float, pixel: float
) -> Floats:
    points = course.x + 1j * course.y
    ahead = np.gradient(points)
    ahead /= abs(ahead)
    points[[0, -1]] += overrun * ahead[[0, -1]] * [-1, 1]
    along = np.rint(np.cumsum([0, *abs(np.diff(points))]) / pixel).astype(int).tolist()
    upper, lower = points - 1j * reach * ahead, points + 1j * reach * ahead
    height = max(round(2 * reach / pixel), 1)
    quads = np.stack([upper[:-1], lower[:-1], lower[1:], upper[1:]], axis=1).view(float).tolist()
    mesh = [((a, 0, b, height), quad) for (a, b), quad in zip(pairwise(along), quads, strict=True)]
    corner = np.clip(quads[0][:2], 0, np.subtract(picture.size, 1)).astype(int).tolist()
    level = picture.transform(
        (along[-1], height),
        Image.Transform.MESH,
        mesh,
        Image.Resampling.BILINEAR,
        fillcolor=picture.getpixel(corner),
    )
    return np.asarray(level, np.float32)


def inkiness(tones: Floats) -> Floats:
    height, width = tones.shape
    sample = tones[:, :: max(height // 12, 1)]
    quietest = np.argsort(abs(np.diff(sample)).sum(axis=1))[: height // 4 + 1]
    if sample[height // 3 : -height // 3].mean() > np.median(sample[quietest].mean(axis=1)):
        tones = 255 - tones  # light letters on a dark ground
    patches = np.array_split(tones[::2, ::2], max(width // (_PATCH * height), 1), axis=1)
    papers = [np.sort(patch, axis=None)[patch.size * _PAPER // 100] for patch in patches]
    middles = (np.arange(len(papers)) + 0.5) * width / len(papers)
    paper = np.interp(np.arange(width), middles, papers).astype(np.float32)
    ink = 1 - tones / np.maximum(paper, 1)
    full = max(float(np.percentile(ink[height // 3 : -height // 3, ::2], _FULL_INK)), _FAINTEST)
    return np.asarray(np.clip(ink / full, 0, 1))


def _own_rows(ink: Floats) -> tuple[int, int]:
    """From the middle out to a bare row, or else to the barest one before the next line."""
    rows = np.maximum(ink - INKED / 2, 0).sum(axis=1)
    middle, core = len(rows) // 2, int(len(rows) / _REACH / 2)

    def extent(outwards: Floats) -> int:
        beyond = outwards[core // 2 :]
        if not len(beyond):
            return len(outwards)
        return core // 2 + int(np.argmax(beyond <= beyond.min() + _BARE * rows.max()))

    return middle - extent(rows[:middle][::-1]), middle + max(extent(rows[middle:]), 1)
