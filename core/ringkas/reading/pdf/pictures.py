"""Tell a picture of text from a photograph or a chart, in a small part of recognition's time."""

import ctypes
from bisect import bisect
from collections.abc import Iterator
from itertools import groupby
from zlib import crc32

import pypdfium2
import pypdfium2.raw as api

from ringkas.reading.pdf.geometry import (
    Rectangle,
    area_of,
    common,
    grown,
    height_of,
    turned,
    union,
    width_of,
)
from ringkas.reading.pdf.inserts import Surroundings
from ringkas.reading.pdf.pages import PAGE_PICTURE
from ringkas.reading.pdf.painting import Painted, Painting, as_object
from ringkas.reading.pdf.snapshots import Snapshot, left_out

_NARROWEST, _LOWEST = 120, 9  # points
_MOST_OVERPRINTED = 0.1  # of its area: under more real text, a picture is only a ground
_HUGE, _FINEST = 50_000_000, 18  # pixels in all, and to a point
_SEAM = 1.5  # points between the strips of one picture

_SCALE, _GLANCE = 1.7, 60  # pixels to a point, and along a page
_SAMPLE_STEP = 97  # pixels
_GROUND_TONES, _INK_CONTRAST = 30, 60  # of 255
_LEAST_GROUND = 0.55  # of the pixels
_STRIP = 80  # points: narrow enough for a skewed line to stay clear of the next
_LOWEST_LINE, _HIGHEST_LINE = 3.5, 30  # points
_CLEAR = 0.04  # of a row of pixels: the ink of a frame's sides, or of a few letters' tails
_FEWEST_STROKES = 3
_STROKES_IN_SQUARE = 0.6  # at least, along as much of a line of text as it is high
_STROKES_IN_LETTER = 1.5
_FEWEST_LETTERS, _MANY_LETTERS = 30, 500
_MOSTLY_TEXT, _PARTLY_TEXT = 0.7, 0.3  # of the ink
_DARKEST_PAPER, _PAPER_TONES = 130, 60
_DARK_QUANTILE, _LIGHT_QUANTILE = 0.25, 0.9


def pictures_of_text(
    page: pypdfium2.PdfPage, painting: Painting, around: Surroundings, seen: set[int]
) -> list[Rectangle]:
    """`seen` gathers the pictures already looked at, such as a letterhead on every page."""
    found = []
    for box, parts in _whole_pictures(painting):
        if width_of(box) < _NARROWEST or height_of(box) < _LOWEST:
            continue
        is_the_page = not painting.order and area_of(box) > PAGE_PICTURE * area_of(painting.crop)
        if is_the_page or any(map(_is_artwork, parts)):
            continue
        overprinted = sum(area_of(common(piece.box, box)) for piece in around.touching(box))
        if overprinted > _MOST_OVERPRINTED * area_of(box):
            continue
        if (fingerprint := hash(tuple(map(_checksum, parts)))) not in seen:
            seen.add(fingerprint)
            with left_out(painting.order):
                found += [box] * holds_text(page, box)
    return found


def is_paper(page: pypdfium2.PdfPage) -> bool:
    """Is it mostly of one light tone?"""
    box = whole_page(page)
    tones = Snapshot(page, box, _GLANCE / max(page.get_size()), grey=True).tones(box)
    dark, light = (tones[int(share * len(tones))] for share in (_DARK_QUANTILE, _LIGHT_QUANTILE))
    return dark > max(_DARKEST_PAPER, light - _PAPER_TONES)


def whole_page(page: pypdfium2.PdfPage) -> Rectangle:
    return turned(page.get_bbox(), page.get_rotation() // 90)


def holds_text(page: pypdfium2.PdfPage, box: Rectangle) -> bool:
    """Text is ink on a plain ground, in low bands that are crossed by many strokes."""
    snapshot = Snapshot(page, box, _SCALE, grey=True)
    rows = snapshot.rows(box)
    sample = sorted(b"".join(rows)[::_SAMPLE_STEP])
    ground = sample[len(sample) // 2] if sample else 0
    plain = bisect(sample, ground + _GROUND_TONES) - bisect(sample, ground - _GROUND_TONES)
    if plain <= _LEAST_GROUND * len(sample):
        return False
    as_ink = bytes(abs(tone - ground) > _INK_CONTRAST for tone in range(256))
    rows = [row.translate(as_ink) for row in rows]
    strip = max(int(_STRIP * snapshot.scale), 1)
    letters = ink = 0.0
    for left in range(0, len(rows[0]), strip):
        for strokes, band_ink in _lines([row[left : left + strip] for row in rows], snapshot.scale):
            letters, ink = letters + strokes / _STROKES_IN_LETTER, ink + band_ink
    least = _PARTLY_TEXT if letters >= _MANY_LETTERS else _MOSTLY_TEXT
    return letters >= _FEWEST_LETTERS and ink > least * sum(row.count(1) for row in rows)


def _lines(rows: list[bytes], scale: float) -> Iterator[tuple[int, int]]:
    """The strokes and the ink of each line of text that crosses a strip of the picture."""
    counted = [(row.count(b"\0\1"), row.count(1)) for row in rows]
    width = len(rows[0])
    for _, band in groupby(counted, lambda row: row[1] < _CLEAR * width):
        strokes, ink = zip(*band, strict=True)
        dense = max(strokes) > max(_STROKES_IN_SQUARE * width / len(strokes), _FEWEST_STROKES)
        if dense and _LOWEST_LINE < len(strokes) / scale < _HIGHEST_LINE:
            yield max(strokes), sum(ink)


def _whole_pictures(painting: Painting) -> list[tuple[Rectangle, list[Painted]]]:
    """A scanner may draw one picture as several strips or layers."""
    whole: list[tuple[Rectangle, list[Painted]]] = []
    for part in painting.of_type(api.FPDF_PAGEOBJ_IMAGE):
        if whole and area_of(common(grown(part.box, _SEAM, _SEAM), whole[-1][0])):
            whole[-1][1].append(part)
            whole[-1] = union((whole[-1][0], part.box)), whole[-1][1]
        else:
            whole.append((part.box, [part]))
    return whole


def _is_artwork(picture: Painted) -> bool:
    """Is it far finer than any scan of a page? Such a picture is also slow to unpack."""
    width, height = ctypes.c_uint(), ctypes.c_uint()
    api.FPDFImageObj_GetImagePixelSize(as_object(picture.address), width, height)
    return width.value * height.value > max(_HUGE, _FINEST**2 * area_of(picture.box))


def _checksum(picture: Painted) -> int:
    item = as_object(picture.address)
    data = ctypes.create_string_buffer(api.FPDFImageObj_GetImageDataRaw(item, None, 0))
    api.FPDFImageObj_GetImageDataRaw(item, data, len(data))
    return crc32(data)
