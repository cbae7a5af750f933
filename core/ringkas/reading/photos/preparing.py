"""From a picture file to its finished pages. This runs in a child process."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from ringkas.reading.photos import decoding
from ringkas.reading.photos.paging import page_of
from ringkas.reading.photos.straightening import LONG, find_print, straightened

_PAGE_SHAPE = 1.5  # height for width, of the parts of a long picture
_SHORTEST_PART = 600  # pixels
_SEARCHED = 0.3  # of a part's height, for the gap at which to cut
_GAP = 0.04  # of its width: a wider gap is no better
_FEW_TONES = [round(tone / 85) * 85 for tone in range(256)]  # keep a turned fax's edges smooth


def prepare(path: Path, data: bytes) -> Iterator[int | bytes]:
    """The number of pictures in the file, and then each page as a PDF."""
    with decoding.checked(path):
        yield decoding.count_pages(data, path)
        for picture in decoding.pages_in(data):
            is_fax = picture.mode == "L" and picture.getcolors(2) is not None
            for part in _parts(straightened(picture)):
                yield page_of(part.point(_FEW_TONES) if is_fax else part, is_line_art=is_fax)


def shows_print(path: Path, data: bytes) -> bool:
    with decoding.checked(path):
        if decoding.count_pages(data, path) > 1:
            return True
        return find_print(next(decoding.pages_in(data)))[1].are_print


def _parts(picture: Image.Image) -> Iterator[Image.Image]:
    """A long picture is cut between its lines, in the widest gap near the foot of each page."""
    width, top = picture.width, 0
    height = max(int(_PAGE_SHAPE * width), _SHORTEST_PART)
    while picture.height - top > height * LONG / _PAGE_SHAPE:
        start = top + int((1 - _SEARCHED) * height)
        rows = np.asarray(picture.crop((0, start, width, top + height)).convert("L"), np.int32)
        cut = start + _clearest(np.square(np.diff(rows)).sum(1), int(_GAP * width) + 1)
        yield picture.crop((0, top, width, cut))
        top = cut
    yield picture.crop((0, top, width, picture.height))


def _clearest(detail: np.ndarray, reach: int) -> int:
    """The row with the least detail in it, and far less so, around it."""
    around = np.convolve(np.pad(detail, reach, "maximum"), np.ones(2 * reach + 1), "valid")
    return int(np.argmin(detail + around / (2 * reach + 1) / reach))
