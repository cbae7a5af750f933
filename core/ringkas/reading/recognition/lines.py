"""The lines of text in a grey picture: what each says, and where."""

from functools import cached_property
from math import atan2
from typing import NamedTuple

from PIL import Image

from ringkas.reading.recognition.finding import Course, find_lines
from ringkas.reading.recognition.lettering import read_line, share_known
from ringkas.reading.recognition.strips import Strip, cut

_SAMPLED_LINES, _SAMPLED_LENGTH = 4, 14  # the longest, and in times their height
_PLAINLY_UPRIGHT = 0.5  # of the sample, that the quick reader is sure of
_CLEARER = 0.03  # in confidence


class Line(NamedTuple):
    """In the picture's pixels."""

    text: str
    confidence: float
    middle: tuple[float, float]  # of its baseline
    length: float
    rise: float  # of its tall letters above the baseline
    slope: float  # in radians, clockwise


class Sheet:
    def __init__(self, picture: Image.Image, page_side: float) -> None:
        """`page_side` is the longer side of the page that the picture is part of, in its pixels."""
        self._picture, self._courses = picture, find_lines(picture, page_side)

    def is_sideways(self) -> bool:
        lengths = [(c.length if c.is_tall else -c.length) for c in self._courses]
        return sum(lengths) > 0

    def is_upside_down(self) -> bool:
        inks = sorted((strip.ink for _, strip in self._strips), key=lambda ink: -ink.shape[1])
        sample = [ink[:, : _SAMPLED_LENGTH * len(ink)] for ink in inks[:_SAMPLED_LINES]]
        if sum(map(share_known, sample)) >= _PLAINLY_UPRIGHT * len(sample):
            return False
        gain = sum(
            read_line(ink[::-1, ::-1]).confidence - read_line(ink).confidence for ink in sample
        )
        return gain > _CLEARER * len(sample)

    def read(self) -> list[Line]:
        return [_line(course, strip) for course, strip in self._strips]

    @cached_property
    def _strips(self) -> list[tuple[Course, Strip]]:
        return [(c, cut(self._picture, c)) for c in self._courses if not c.is_tall]


def _line(course: Course, strip: Strip) -> Line:
    x, y = course.x, course.y
    middle = float(x.mean() + (strip.right - strip.left) / 2), float(y.mean() + strip.baseline)
    length, slope = float(strip.ink.shape[1] * strip.pixel), atan2(y[-1] - y[0], x[-1] - x[0])
    return Line(*read_line(strip.ink), middle, length, strip.baseline - strip.top, slope)
