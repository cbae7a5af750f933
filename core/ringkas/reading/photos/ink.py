"""Tell print from the paper that it is on, and from the table around it."""

from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Values = NDArray[np.float32]
Mask = NDArray[np.bool_]

_WORKING_PIXELS = 1_200_000
_STROKE = 5  # pixels on each side: a wider mark is ground
_BLOCK = 8  # pixels, about a letter
_LEAST_CONTRAST, _INK_SHARE = 14, 0.16  # of 255, and of the ground's tone
_FAINTEST_CORNER = 7  # squared tones, of the weaker direction's change
_LIGHTEST, _AS_LIGHT = 96, 0.8  # a percentile of the ground, and a share of its tone
_FAINTEST_MARK = 0.4  # of the print's contrast
_ONE_WAY = 0.1  # of the stronger direction's change: less is an edge, or the grain of wood


class Ink(NamedTuple):
    """A small copy of a picture, taken apart."""

    letters: Mask  # the strokes of print
    marks: Mask  # all that could be writing, also in shadow or light on dark
    ground: Values  # the picture without its print
    plain: Mask  # with neither print nor speckles

    def on_lightest_ground(self) -> "Ink":
        """Leaves out the speckles of a worktop or a carpet, and with them any print in shadow."""
        lightest = np.percentile(self.ground[::_BLOCK, ::_BLOCK], _LIGHTEST)
        return self._replace(letters=self.letters & (self.ground > _AS_LIGHT * lightest))


def find_ink(picture: Image.Image) -> Ink:
    scale = min(sqrt(_WORKING_PIXELS / (picture.width * picture.height)), 1)
    size = (max(round(side * scale / _BLOCK), 2) * _BLOCK for side in picture.size)
    small = picture.convert("L").resize((next(size), next(size)), Image.Resampling.BOX)
    tones = np.asarray(small)
    if _is_light_on_dark(small):
        tones = 255 - tones
    ground = (255 - _spread(255 - _spread(tones))).astype(np.float32)
    strokes = ground - tones > np.maximum(_INK_SHARE * ground, _LEAST_CONTRAST)
    corners = _corners(tones.astype(np.float32))
    ink = Ink(strokes & (corners > 0), corners > 0, ground, corners == 0)
    if (on_paper := ink.on_lightest_ground().letters).any():
        contrast = corners / np.maximum(ground, 1)  # which a shadow leaves as it is
        return ink._replace(marks=contrast > _FAINTEST_MARK * np.median(contrast[on_paper]))
    return ink


def _is_light_on_dark(small: Image.Image) -> bool:
    """Print lies further from its surroundings' tone than the paper between it does."""
    around = np.asarray(small.filter(ImageFilter.BoxBlur(_STROKE)), np.float32)
    apart = np.asarray(small) - around
    return bool((apart * apart * apart).sum() > 0)


def _spread(tones: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """The lightest tone near each pixel."""
    for _ in ("down", "across"):
        padded = np.pad(tones, ((_STROKE, _STROKE), (0, 0)), "edge")
        shifted = [padded[step : step + len(tones)] for step in range(2 * _STROKE + 1)]
        tones = np.ascontiguousarray(np.maximum.reduce(shifted).T)
    return tones


def _corners(tones: Values) -> Values:
    """How much the tone changes in every direction, as among letters. Along an edge it is 0."""
    down, across = np.array(np.gradient(tones))

    def in_blocks(values: Values) -> Values:
        return np.asarray(Image.fromarray(values).reduce(_BLOCK))

    xx, yy, xy = in_blocks(across * across), in_blocks(down * down), in_blocks(across * down)
    mean, spread = (xx + yy) / 2, np.hypot((xx - yy) / 2, xy)
    is_corner = mean - spread > np.maximum(_ONE_WAY * (mean + spread), _FAINTEST_CORNER)
    found: Values = np.sqrt((mean - spread) * is_corner)
    return found.repeat(_BLOCK, 0).repeat(_BLOCK, 1)
