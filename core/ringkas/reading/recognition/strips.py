"""Cut a line of text out of a picture: level, evenly lit, dark on light and trimmed."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image

from ringkas.reading.recognition.finding import Course
from ringkas.reading.recognition.networks import Floats

_REACH, _OVERRUN = 1.9, 1.3  # cores to each side of a line's middle, and past each end
_FEWEST_ROWS, _MOST_ROWS = 12, 96
_PATCH = 3  # times the strip's height, along which the light is taken to be even
_PAPER, _FULL_INK = 75, 98  # percentiles of lightness, and of darkness
_FAINTEST = 0.08  # of the paper's lightness
INKED = 0.45  # of full ink
_STANDING = 0.5  # of the ink in a full row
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
    ink = inkiness(_levelled(picture, course, reach, overrun, pixel))
    top, bottom = _own_rows(ink)
    inked = np.flatnonzero(ink[top:bottom].max(axis=0) > INKED / 2)
    first, last = (inked[0], inked[-1] + 1) if len(inked) else (0, ink.shape[1])
    ends = overrun - first * pixel, overrun - (ink.shape[1] - last) * pixel
    levels = (float(row * pixel - reach) for row in (top, top + _standing_row(ink[top:bottom])))
    above = _accent_rows(ink[:top], course.core / pixel)
    return Strip(ink[top - above : bottom + 1, first:last], pixel, *ends, *levels)


def _standing_row(ink: Floats) -> int:
    """Below it are only the tails of a few letters."""
    rows = ink.sum(axis=1)
    return (
        int(np.flatnonzero(rows >= _STANDING * np.median(rows[rows >= rows.mean() - 1e-3]))[-1]) + 1
    )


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
