"""Where the lines of text run, from the detector's map of their cores."""

from collections.abc import Iterator
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ringkas.reading.recognition.networks import Floats, detector

_SIDES = 960, 1280  # pixels along a page: for most, and for one in small print
_MOST_PIXELS = 1_100_000  # each takes the detector about 200 bytes
_THINNEST_CORE = 3.6  # pixels: thinner ones run together or break up
_BLOCK = 32  # pixels, of which the detector takes whole numbers
_IN_CORE, _LIKELY = 0.3, 0.5  # its confidence in a pixel, and in a line
_FEWEST_PIXELS = 6
_TALL = 3  # times as high as it is wide: more than a lone letter
_STRETCH = 8  # of a line's thickness, along which it is taken to be straight
_MOST_BENDS = 5


class Course(NamedTuple):
    """The middle of a line of text, from its left end, in the picture's pixels."""

    x: Floats
    y: Floats
    core: float  # the thickness of the detector's mark, which is about that of a small letter
    is_tall: bool  # then it is no line until the picture is turned, and x and y span its height

    @property
    def length(self) -> float:
        return float(np.hypot(np.diff(self.x), np.diff(self.y)).sum())


def find_lines(picture: Image.Image, page_side: float) -> list[Course]:
    """`page_side` is the longer side of the page that the picture is part of, in its pixels."""
    for side in _SIDES:
        scale = min(side / page_side, sqrt(_MOST_PIXELS / (picture.width * picture.height)))
        courses = _courses(picture, scale)
        small = sum(c.length for c in courses if c.core * scale < _THINNEST_CORE)
        if small <= sum(course.length for course in courses) / 4:
            break
    return courses


def _courses(picture: Image.Image, scale: float) -> list[Course]:
    width, height = (max(round(side * scale / _BLOCK), 1) * _BLOCK for side in picture.size)
    tones = np.asarray(picture.resize((width, height), Image.Resampling.BILINEAR), np.float32)
    chances = detector()(tones / 127.5 - 1)[0]
    across, down = picture.width / width, picture.height / height
    return [
        _course(rows, columns, chances[rows, columns], across, down)
        for rows, columns in _patches(chances > _IN_CORE)
        if len(rows) >= _FEWEST_PIXELS and chances[rows, columns].mean() > _LIKELY
    ]


def _patches(marked: NDArray[np.bool]) -> Iterator[tuple[NDArray[np.intp], NDArray[np.intp]]]:
    """The rows and columns of each set of pixels that touch."""
    rows, edges = np.nonzero(np.diff(marked, axis=1, prepend=False, append=False))
    rows, starts, ends = rows[::2], edges[::2], edges[1::2]
    stride = marked.shape[1] + 1
    above = (rows - 1) * stride
    firsts = np.searchsorted(rows * stride + ends, above + starts, "right").tolist()
    lasts = np.searchsorted(rows * stride + starts, above + ends, "left").tolist()
    joined = list(range(len(rows)))

    def root(run: int) -> int:
        while joined[run] != run:
            joined[run] = joined[joined[run]]
            run = joined[run]
        return run

    for run, (first, last) in enumerate(zip(firsts, lasts, strict=True)):
        for touched in range(first, last):
            joined[root(run)] = root(touched)
    patch = np.repeat(np.array([root(run) for run in range(len(rows))], int), ends - starts)
    order = np.argsort(patch, kind="stable")
    all_rows, all_columns = (places[order] for places in np.nonzero(marked))
    for start, end in pairwise(np.flatnonzero(np.diff(patch[order], prepend=-1, append=-1))):
        yield all_rows[start:end], all_columns[start:end]


def _course(
    rows: NDArray[np.intp], columns: NDArray[np.intp], chances: Floats, across: float, down: float
) -> Course:
    left, top = columns.min(), rows.min()
    width, height = columns.max() + 1 - left, rows.max() + 1 - top
    if height > _TALL * width:
        x, y = np.full(2, left + width / 2), np.array([top, top + height])
        return Course(x * across, y * down, len(rows) / height * across, is_tall=True)
    weights = np.bincount(columns - left, chances)
    middles = np.bincount(columns - left, chances * (rows + 0.5)) / weights
    core = float(np.median(np.bincount(columns - left)))
    stretches = int(width / core / _STRETCH)
    curve = np.polynomial.Polynomial.fit(
        np.arange(width) + 0.5, middles, min(stretches, _MOST_BENDS), (0, width), w=weights
    )
    x = np.linspace(0, width, 2 + 2 * stretches)
    return Course((left + x) * across, curve(x) * down, core * down, is_tall=False)
