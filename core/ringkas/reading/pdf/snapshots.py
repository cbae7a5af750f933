"""What part of a page looks like, for what only a rendering can settle."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from math import ceil, floor, sqrt

import pypdfium2
import pypdfium2.raw as api

from ringkas.reading.pdf import quick_calls
from ringkas.reading.pdf.geometry import Rectangle, area_of, common, height_of, turned, width_of

_MOST_PIXELS = 8_000_000
_LONGEST_SIDE = 8_000  # pixels


class Snapshot:
    """Places are in the frame of the page as it is now turned."""

    def __init__(
        self, page: pypdfium2.PdfPage, area: Rectangle, scale: float, *, grey: bool = False
    ) -> None:
        whole = turned(page.get_bbox(), page.get_rotation() // 90)
        area = common(area, whole)
        longest = max(width_of(area), height_of(area), 1)
        self.scale = scale = min(
            scale, sqrt(_MOST_PIXELS / (area_of(area) or 1)), _LONGEST_SIDE / longest
        )
        left, top = floor((area[0] - whole[0]) * scale), floor((whole[3] - area[3]) * scale)
        self.left, self.top = whole[0] + left / scale, whole[3] - top / scale
        width, height = (ceil(side(area) * scale) + 1 for side in (width_of, height_of))
        layout = api.FPDFBitmap_Gray if grey else api.FPDFBitmap_BGR
        self.bitmap = pypdfium2.PdfBitmap.new_native(width, height, layout)
        self.bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        size = (round(side(whole) * scale) for side in (width_of, height_of))
        api.FPDF_RenderPageBitmap(self.bitmap, page, -left, -top, *size, 0, api.FPDF_ANNOT)
        self._pixels = bytes(self.bitmap.buffer)

    def rows(self, box: Rectangle) -> list[bytes]:
        """The pixels that the box touches, from the top."""
        bitmap, scale = self.bitmap, self.scale
        left = max(floor((box[0] - self.left) * scale), 0) * bitmap.n_channels
        right = min(max(ceil((box[2] - self.left) * scale), 0), bitmap.width) * bitmap.n_channels
        top = max(floor((self.top - box[3]) * scale), 0)
        bottom = min(ceil((self.top - box[1]) * scale), bitmap.height)
        starts = range(top * bitmap.stride, bottom * bitmap.stride, bitmap.stride)
        return [self._pixels[start + left : start + right] for start in starts]

    def tones(self, box: Rectangle) -> list[int]:
        """From the darkest. A box off the page has the paper's."""
        return sorted(b"".join(self.rows(box))) or [255]


@contextmanager
def left_out(objects: Collection[int]) -> Iterator[None]:
    """Meanwhile, the page is rendered without them."""
    for address in objects:
        quick_calls.set_active(address, False)
    try:
        yield
    finally:
        for address in objects:
            quick_calls.set_active(address, True)
