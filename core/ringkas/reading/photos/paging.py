"""Straightened pictures as the pages of a PDF."""

from collections.abc import Iterable, Mapping
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

import pypdfium2

if TYPE_CHECKING:
    from PIL.Image import Image

_WIDTH = 595  # points, until the size of the print is known
_JPEG_QUALITY = 85


class Fitting(NamedTuple):
    """How a page is to be shown, once its text has been read."""

    quarters: int  # turns clockwise
    scale: float


def page_of(picture: "Image", *, is_line_art: bool) -> bytes:
    """A PDF of one page. Line art is smaller and sharper when it is packed without loss."""
    with pypdfium2.PdfDocument.new() as pdf:
        image = pypdfium2.PdfImage.new(pdf)
        if is_line_art:
            image.set_bitmap(pypdfium2.PdfBitmap.from_pil(picture))
        else:
            picture.save(packed := BytesIO(), "JPEG", quality=_JPEG_QUALITY)
            image.load_jpeg(packed, inline=True)
        scale = _WIDTH / max(min(picture.size), max(picture.size) / 3)
        size = picture.width * scale, picture.height * scale
        image.set_matrix(pypdfium2.PdfMatrix().scale(*size))
        page = pdf.new_page(*size)
        page.insert_obj(image)
        page.gen_content()
        return _saved(pdf)


def bound(pages: Iterable[bytes]) -> bytes:
    with pypdfium2.PdfDocument.new() as pdf:
        for page in pages:
            with pypdfium2.PdfDocument(page) as one:
                pdf.import_pages(one)
        return _saved(pdf)


def fitted(data: bytes, fittings: Mapping[int, Fitting]) -> bytes:
    with pypdfium2.PdfDocument(data) as pdf:
        for number, (quarters, scale) in fittings.items():
            page = pdf[number - 1]
            next(page.get_objects()).transform(pypdfium2.PdfMatrix().scale(scale, scale))
            page.set_mediabox(*(scale * edge for edge in page.get_mediabox()))
            page.set_rotation(90 * quarters)
            page.gen_content()
            page.close()
        return _saved(pdf)


def _saved(pdf: pypdfium2.PdfDocument) -> bytes:
    pdf.save(out := BytesIO())
    return out.getvalue()
