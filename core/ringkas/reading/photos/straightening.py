"""Show a sheet as if it had been photographed squarely from above.

A view is a matrix that takes a point of the picture to the sheet. Both are measured from the
picture's middle, in halves of its longer side.
"""

from math import cos, hypot, pi, sin

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from ringkas.reading.photos.ink import Ink, Mask, find_ink
from ringkas.reading.photos.slant import Rows, Slant
from ringkas.reading.photos.uprights import find_uprights

Matrix = NDArray[np.float64]
Bounds = tuple[float, float, float, float]  # left, top, right, bottom

LONG = 2.4  # times its width: a longer picture is a scrolled screenshot or a till roll
_SHORTER_SIDE, _WIDEST = 1800, 4000  # pixels of the result
_FOCAL_LENGTH = 1.5  # of a phone's main camera
_TRUST_IN_CAMERA, _TRUST_IN_SQUARENESS = 0.05, 0.005  # against 1 for a line that was seen
_PLUMB = 0.012  # a slope that is not worth correcting
_NEAREST_HORIZON = 0.3  # the least depth of a corner, where the middle's is 1
_FURTHEST = 1.2  # to which bare paper is followed
_PAPER_TONES, _SOME_PAPER = 0.8, 0.1  # of the paper's tone, and of the fullest row of paper
_SOME_MARGIN = 0.2  # of the plainest row
_PLAIN_AMONG_SPECKLES = 0.15  # of the area
_BORDER = 0.02
_GLANCE = 32  # pixels
_STEP = 4  # pixels between the points that are looked at


def find_print(picture: Image.Image) -> tuple[Ink, Rows]:
    ink = find_ink(picture)
    if (rows := Rows(ink.letters)).are_print:
        return ink, rows
    fewer = ink.on_lightest_ground()
    return max((ink, rows), (fewer, Rows(fewer.letters)), key=lambda found: found[1].distinctness)


def straightened(picture: Image.Image) -> Image.Image:
    ink, rows = find_print(picture)
    slant = rows.slant
    if slant is None or (picture.height > LONG * picture.width and abs(slant.angle) > pi / 4):
        slant = Slant()
    view = _view(ink, slant) if (ink.letters & ink.marks).any() else np.eye(3)
    if not np.allclose(view, view.round()):
        return _drawn(picture, view, _bounds(ink, view))
    picture = picture.rotate(round(slant.angle / (pi / 2)) * 90, expand=True)
    return _shrunk(picture, _scale_for(*picture.size))


def _view(ink: Ink, slant: Slant) -> Matrix:
    c, s = cos(slant.angle), sin(slant.angle)
    turned = np.array([[c, s, 0], [-s, c, 0], [0, 0, 1]])
    level = np.array([[1, 0, 0], [0, 1, 0], [slant.lean, 0, 1]]) @ turned
    shear, tilt = _shear_and_tilt(ink, level, slant)
    plumb = np.array([[1, -shear, 0], [0, 1, 0], [0, tilt, 1]])
    # What is seen at a slant is shortened.
    depths = _FOCAL_LENGTH * slant.lean, _FOCAL_LENGTH * (tilt + slant.lean * shear)
    stretched = np.diag([hypot(1, depths[0]), hypot(1, shear, depths[1]), 1])
    corners = _frame(ink.ground.shape[::-1]) @ _corners(*ink.ground.shape[::-1])
    views = (stretched @ plumb @ level, level, turned)
    return next(view for view in views if (view @ corners)[2].min() > _NEAREST_HORIZON)


def _shear_and_tilt(ink: Ink, level: Matrix, slant: Slant) -> tuple[float, float]:
    """A line down the sheet that crosses the middle at x has the slope shear + tilt * x."""
    size = ink.ground.shape[::-1]
    across, down = _moved(level @ _frame(size) @ _corners(*size)).clip(-_FURTHEST, _FURTHEST)
    left, top, unit = across.min(), down.min(), max(size) / 2
    bounds = left, top, across.max(), down.max()
    letters, ground = (
        np.asarray(_warped(Image.fromarray(part), level, bounds, unit, fill))
        for part, fill in ((ink.letters.astype(np.float32), 0), (ink.ground, np.nan))
    )
    found = find_uprights(letters > 1 / 2, ground)
    lines = [(line.start / unit + left - line.slope * top, line.slope) for line in found if line]
    is_level = not slant.lean and not slant.angle % (pi / 2)
    # On a page that is square already, a slanting line beside a plumb margin is a decoration.
    if all(abs(slope) < _PLUMB for _, slope in lines[: 1 if is_level else 2]):
        return 0, 0
    # With one line only, the rest follows from a sheet's sides being square to its rows.
    steepness = _FOCAL_LENGTH**2 * slant.lean
    camera = _TRUST_IN_CAMERA * np.array([1 + steepness * slant.lean, steepness])
    terms = np.array([*([1, x] for x, _ in lines), camera, [0, _TRUST_IN_SQUARENESS]])
    shear, tilt = np.linalg.lstsq(terms, np.array([*(slope for _, slope in lines), 0, 0]))[0]
    return float(shear), float(tilt)


def _bounds(ink: Ink, view: Matrix) -> Bounds:
    """Of the paper, and of anything anywhere that could be writing."""
    size = ink.ground.shape[::-1]

    def places(mask: Mask) -> Matrix:
        down, across = np.nonzero(mask[::_STEP, ::_STEP])
        points = np.stack([across * _STEP, down * _STEP, np.ones_like(down)])
        return _moved(view @ _frame(size) @ points)

    def ends_of(mask: Mask, share: float) -> Matrix:
        """The two corners around the rows and columns that have that share of the fullest's."""
        ends = []
        for along in places(mask).clip(-_FURTHEST, _FURTHEST):
            counts, edges = np.histogram(along, max(size) // (4 * _STEP))
            full = np.flatnonzero(counts >= share * counts.max())
            ends.append(edges[[full[0], full[-1] + 1]])
        return np.array(ends)

    tone = np.median(ink.ground[ink.letters & ink.marks])
    is_paper = ink.ground >= _PAPER_TONES * tone
    kept = np.hstack([ends_of(is_paper, _SOME_PAPER), places(ink.marks)])
    if ink.plain.any():
        sheet = ends_of(ink.plain, _SOME_MARGIN)
        kept = sheet if _is_speckled(ink, _outside(sheet, view, size)) else kept
    (left, top), (right, bottom) = kept.min(1) - _BORDER, kept.max(1) + _BORDER
    return left, top, right, bottom


def _outside(corners: Matrix, view: Matrix, size: tuple[int, ...]) -> Mask:
    (left, right), (top, bottom) = corners
    around = np.array([[left, right, right, left], [top, top, bottom, bottom], [1, 1, 1, 1]])
    outline = _moved(np.linalg.inv(view @ _frame(size)) @ around)
    mask = Image.new("1", (size[0], size[1]), 1)
    ImageDraw.Draw(mask).polygon(outline.T.ravel().tolist(), 0)
    return np.asarray(mask)


def _is_speckled(ink: Ink, area: Mask) -> bool:
    """As a worktop or a carpet is: marked all over, and with no rows of print."""
    if not area.any() or ink.plain[area].mean() > _PLAIN_AMONG_SPECKLES:
        return False
    return Rows(ink.letters & area).slant is None


def _drawn(picture: Image.Image, view: Matrix, bounds: Bounds) -> Image.Image:
    unit = max(picture.size) / 2
    scale = _scale_for(unit * (bounds[2] - bounds[0]), unit * (bounds[3] - bounds[1]))
    picture = _shrunk(picture, scale)
    return _warped(picture, view, bounds, max(picture.size) / 2, _rim_colour(picture))


def _scale_for(width: float, height: float) -> float:
    return min(1, _SHORTER_SIDE / min(width, height), _WIDEST / width)


def _shrunk(picture: Image.Image, scale: float) -> Image.Image:
    width, height = (max(round(side * scale), 1) for side in picture.size)
    return picture.resize((width, height), Image.Resampling.BICUBIC)


def _rim_colour(picture: Image.Image) -> tuple[int, ...]:
    """To fill the corners that turning leaves."""
    pixels = np.atleast_3d(np.asarray(picture.resize((_GLANCE, _GLANCE), Image.Resampling.NEAREST)))
    rim = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    return tuple(map(int, np.median(rim, 0)))


def _warped(
    picture: Image.Image, view: Matrix, bounds: Bounds, unit: float, fill: float | tuple[int, ...]
) -> Image.Image:
    left, top, right, bottom = bounds
    size = round((right - left) * unit), round((bottom - top) * unit)
    to_sheet = np.array([[1 / unit, 0, left], [0, 1 / unit, top], [0, 0, 1]])
    back = np.linalg.inv(view @ _frame(picture.size)) @ to_sheet
    terms = (back / back[2, 2]).ravel()[:8].tolist()
    smoothing = Image.Resampling.BILINEAR if picture.mode == "F" else Image.Resampling.BICUBIC
    return picture.transform(size, Image.Transform.PERSPECTIVE, terms, smoothing, fillcolor=fill)


def _frame(size: tuple[int, ...]) -> Matrix:
    """From pixels to the measure that views use."""
    (width, height), longer = size, max(size)
    return np.array(
        [[2 / longer, 0, -width / longer], [0, 2 / longer, -height / longer], [0, 0, 1]]
    )


def _corners(width: int, height: int) -> Matrix:
    return np.array([[0, width, width, 0], [0, 0, height, height], [1, 1, 1, 1]], float)


def _moved(points: Matrix) -> Matrix:
    flat: Matrix = points[:2] / np.maximum(points[2], _NEAREST_HORIZON)
    return flat
