"""The shapes that are drawn near a page's text, sorted by what each may mean."""

import ctypes
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from math import inf
from typing import Any, NamedTuple

import pypdfium2.raw as api

from ringkas.reading.pdf import quick_calls
from ringkas.reading.pdf.geometry import (
    UPRIGHT,
    ByPlace,
    Matrix,
    Rectangle,
    Rule,
    around,
    combined,
    common,
    contains,
    grown,
    height_of,
    middle_of,
    moved,
    width_of,
)
from ringkas.reading.pdf.painting import Painted, Painting, as_object, matrix_of

Colour = tuple[int, ...]  # red, green, blue and opacity
Points = list[tuple[float, float]]

WHITE: Colour = (255, 255, 255, 255)
THIN = 3.0  # points: the thickest rule

_SAME_COLOUR = 40  # of 255, in each channel
_NEAR_TEXT = 36  # points
_LARGEST_SPOT = 24  # points
_SMALLEST_WHITE_RULE = 12  # points: a shorter white stroke may be the tick in a dark box
_SQUARISH = 1.6
_SHORTEST_RULE = 2.5  # points
_IN_LINE = 0.6  # points by which two parts of one rule may miss each other
_CORNERS = 5  # segments of a rectangle, the first of which only moves to it
_MOST_SEGMENTS = 2000  # of a path that is worth taking apart


class Patch(NamedTuple):
    """An area that may hide what was painted before it, and is the ground of what comes after."""

    box: Rectangle
    order: float
    colour: Colour | None = None  # where it has just one
    picture: int | None = None
    path: Painted | None = None  # where it is the whole of one


class Spot(NamedTuple):
    """Something small: a bullet, a tick box or a tick."""

    box: Rectangle
    solid: bool
    closed: bool


@dataclass(slots=True)
class Shapes:
    patches: list[Patch] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    walls: list[Rule] = field(default_factory=list)  # upright rules

    def add_stroke(self, box: Rectangle) -> None:
        """A straight line, if it is level or upright."""
        x, y = middle_of(box)
        if height_of(box) <= THIN and width_of(box) >= max(_SHORTEST_RULE, 2 * height_of(box)):
            self.rules.append(Rule(y, box[0], box[2]))
        elif width_of(box) <= THIN < height_of(box):
            self.walls.append(Rule(x, box[1], box[3]))

    def add_spot(self, box: Rectangle, solid: bool, closed: bool) -> bool:
        short, long = sorted((width_of(box), height_of(box)))
        if is_spot := long <= _LARGEST_SPOT and long < _SQUARISH * short:
            self.spots.append(Spot(box, solid, closed))
        return is_spot


def is_like_colour(one: Colour, other: Colour) -> bool:
    return all(abs(a - b) < _SAME_COLOUR for a, b in zip(one[:3], other[:3], strict=True))


def shapes_near(text: ByPlace[Any], painting: Painting) -> Shapes:
    shapes = Shapes()
    for item in painting.others:
        if not text.touching(grown(item.box, _NEAR_TEXT, _NEAR_TEXT)):
            continue
        if item.type == api.FPDF_PAGEOBJ_PATH:
            _add_path(shapes, item, painting.crop)
        elif height_of(item.box) <= THIN:  # some programs draw a rule as a picture
            shapes.add_stroke(item.box)
        else:
            picture = item.address if item.type == api.FPDF_PAGEOBJ_IMAGE else None
            shapes.patches.append(Patch(item.box, item.order, picture=picture))
            shapes.add_spot(item.box, solid=True, closed=True)
    return shapes


def joined(rules: Iterable[Rule]) -> list[Rule]:
    """A rule is often drawn in parts, one for each word or cell."""
    whole: list[Rule] = []
    for rule in sorted(rules, key=lambda rule: (round(rule.level / _IN_LINE), rule.start)):
        last = whole[-1] if whole else None
        if (
            last
            and abs(rule.level - last.level) < _IN_LINE
            and last.start <= rule.start < last.end + THIN
        ):
            whole[-1] = last._replace(end=max(last.end, rule.end))
        else:
            whole.append(rule)
    return whole


def points_of(segments: Iterable[Any], matrix: Matrix) -> Iterator[tuple[int, float, float]]:
    """The type and the end of each segment of a path."""
    x, y = ctypes.c_float(), ctypes.c_float()
    for segment in segments:
        api.FPDFPathSegment_GetPoint(segment, x, y)
        yield api.FPDFPathSegment_GetType(segment), *moved(x.value, y.value, matrix)


def is_plain_box(patch: Patch) -> bool:
    """Is it surely an opaque rectangle, which hides all that is under it?"""
    if not patch.path or patch.path.in_form:
        return False
    address, path = patch.path.address, as_object(patch.path.address)
    if quick_calls.mark_count(address) or api.FPDFPageObj_HasTransparency(path):
        return False
    found = [
        api.FPDFPath_GetPathSegment(path, at) for at in range(api.FPDFPath_CountSegments(path))
    ]
    points = [point[1:] for point in points_of(found, matrix_of(address))]
    upright = all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise([*points, points[0]]))
    return upright and contains(clip_of(address), quick_calls.bounds(address))


def clip_of(address: int) -> Rectangle:
    """The box outside which an object does not show, in the space of its form."""
    clip = ctypes.cast(quick_calls.clip(address), api.FPDF_CLIPPATH)
    limit: Rectangle = -inf, -inf, inf, inf
    for path in range(api.FPDFClipPath_CountPaths(clip)):
        if 0 < (length := api.FPDFClipPath_CountPathSegments(clip, path)) <= _MOST_SEGMENTS:
            segments = (api.FPDFClipPath_GetPathSegment(clip, path, at) for at in range(length))
            limit = common(limit, around(point[1:] for point in points_of(segments, UPRIGHT[0])))
    return limit


def _add_path(shapes: Shapes, item: Painted, crop: Rectangle) -> None:
    path, filled, stroked = as_object(item.address), ctypes.c_int(), ctypes.c_int()
    api.FPDFPath_GetDrawMode(path, filled, stroked)
    colour = quick_calls.fill_colour(item.address) if filled else None
    segments = api.FPDFPath_CountSegments(path)
    if not stroked and segments <= _CORNERS:
        if colour:
            _add_filled(shapes, Patch(item.box, item.order, colour, path=item))
        return
    if not colour and contains(grown(item.box, -1, -1), crop):
        return  # a printer's marks, round the page
    if segments > _MOST_SEGMENTS:
        shapes.patches.append(Patch(item.box, item.order, colour))
        return
    matrix = combined(matrix_of(item.address), item.matrix)
    api.FPDFPageObj_GetStrokeWidth(path, pen := ctypes.c_float())
    reach = pen.value * abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]) ** 0.5 / 2
    parts: list[Points] = []
    found = (api.FPDFPath_GetPathSegment(path, at) for at in range(segments))
    straight = True
    for kind, x, y in points_of(found, matrix):
        if kind == api.FPDF_SEGMENT_MOVETO or not parts:
            parts.append([])
        parts[-1].append((x, y))
        straight = straight and kind != api.FPDF_SEGMENT_BEZIERTO
    api.FPDFPageObj_GetStrokeColor(path, *(ink := [ctypes.c_uint() for _ in WHITE]))
    shows = not is_like_colour(tuple(channel.value for channel in ink), WHITE)
    for points in parts:
        box = around(points)
        if colour:
            _add_filled(shapes, Patch(box, item.order, colour))
        if stroked and 2 * reach > THIN:  # as with a marker pen
            shapes.patches.append(Patch(grown(box, reach, reach), item.order))
        elif stroked and (shows or max(width_of(box), height_of(box)) < _SMALLEST_WHITE_RULE):
            _add_outline(shapes, points, straight)


def _add_outline(shapes: Shapes, points: Points, straight: bool) -> None:
    box = around(points)
    if shapes.add_spot(
        box, solid=False, closed=len(points) >= _CORNERS - 1 and points[0] == points[-1]
    ):
        return
    if min(width_of(box), height_of(box)) <= THIN:
        shapes.add_stroke(box)
        return
    for ends in pairwise(points):
        side = around(ends)
        if straight or min(width_of(side), height_of(side)) < _IN_LINE < _NEAR_TEXT < width_of(
            side
        ):
            shapes.add_stroke(side)


def _add_filled(shapes: Shapes, patch: Patch) -> None:
    box, colour = patch.box, patch.colour
    if not colour or not colour[3]:
        return
    seen = not is_like_colour(colour, WHITE)
    if min(width_of(box), height_of(box)) > THIN:
        shapes.patches.append(patch)
    if seen and not shapes.add_spot(box, solid=True, closed=True):
        shapes.add_stroke(box)
