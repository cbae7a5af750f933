"""A picture file's pages: turned by their tag, opaque, and no finer than reading needs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from warnings import catch_warnings

import numpy as np
from PIL import ExifTags, Image, ImageSequence, ImageStat, JpegImagePlugin, PngImagePlugin
from PIL.TiffImagePlugin import X_RESOLUTION, Y_RESOLUTION, TiffImageFile

from ringkas.errors import RingkasError
from ringkas.reading import limits, refusals

Size = tuple[int, int]
Area = tuple[int, int, int, int]

_FINE_ENOUGH = 2400  # pixels along the shorter side
_STRIP = 128  # rows that are converted at once, so that a large picture is never copied
_GLANCE = 300  # pixels
_PREVIEW_OR_MASK = 0b101  # of a TIFF page's kind
_MOST_STRETCH = 4.5  # a fax has up to four times as many dots across as down
_PALE = 160  # of 255
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = range(5, 9)


@contextmanager
def checked(path: Path) -> Iterator[None]:
    """Meanwhile our limits hold in place of Pillow's, which a phone's camera can exceed."""
    usual, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, limits.JPEG_MEGAPIXELS * 1_000_000
    try:
        with catch_warnings(action="ignore"):
            yield
    except (RingkasError, MemoryError):
        raise
    except Image.DecompressionBombError:
        raise limits.too_many_pixels(path, limits.JPEG_MEGAPIXELS) from None
    except Exception as error:  # the decoders raise errors of every kind
        raise refusals.damaged(path) from error
    finally:
        Image.MAX_IMAGE_PIXELS = usual


def count_pages(data: bytes, path: Path) -> int:
    """Checks every limit, and decodes nothing."""
    if _is_heif(data):
        import pi_heif

        limits.check_pixels(pi_heif.open_heif(data).size, path, limits.MEGAPIXELS)
        return 1
    count = 0
    for count, frame in enumerate(_frames(data), 1):
        limits.check_pages(count, path, limits.PICTURES)
        if isinstance(frame, JpegImagePlugin.JpegImageFile):
            limits.check_pixels(frame.size, path, limits.JPEG_MEGAPIXELS)
        limits.check_pixels(_drafted(frame).size, path, limits.MEGAPIXELS)
    if not count:
        raise refusals.damaged(path)
    return count


def pages_in(data: bytes) -> Iterator[Image.Image]:
    """Each is grey or RGB."""
    if _is_heif(data):
        yield _heif_page(data)
    else:
        yield from map(_page, _frames(data))


def _is_heif(data: bytes) -> bool:
    return data[4:8] == b"ftyp"


def _frames(data: bytes) -> Iterator[Image.Image]:
    """Only a TIFF has pages. A JPEG's other pictures are previews, depth and brightness maps."""
    if data.startswith(b"\xff"):
        yield JpegImagePlugin.JpegImageFile(BytesIO(data))
    elif data.startswith(b"\x89"):
        yield PngImagePlugin.PngImageFile(BytesIO(data))
    else:
        file = TiffImageFile(BytesIO(data))
        for _ in ImageSequence.Iterator(file):
            is_extra = file.tag_v2.get(ExifTags.Base.NewSubfileType, 0) & _PREVIEW_OR_MASK
            if not is_extra or not file.is_animated:
                yield file


def _heif_page(data: bytes) -> Image.Image:
    """The library turns it. The other pictures in the file are of the same scene."""
    import pi_heif

    file = pi_heif.open_heif(data)
    pixels = np.asarray(file)
    return _reduced(file.size, lambda area: Image.fromarray(pixels[area[1] : area[3], : area[2]]))


def _page(frame: Image.Image) -> Image.Image:
    stretch = _stretch(frame) if isinstance(frame, TiffImageFile) else 1
    _drafted(frame).load()  # which turns a TIFF, and takes its tag away
    page = _reduced(frame.size, frame.crop, frame)
    if stretch != 1:
        size = page.width / min(stretch, 1), page.height * max(stretch, 1)
        page = page.resize((round(size[0]), round(size[1])), Image.Resampling.BILINEAR)
    turn = _TURNS.get(_orientation(frame))
    return page if turn is None else page.transpose(turn)


def _drafted(frame: Image.Image) -> Image.Image:
    factor = _reduction(frame.size)
    frame.draft(None, (frame.width // factor, frame.height // factor))
    return frame


def _orientation(frame: Image.Image) -> int:
    try:
        return int(frame.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, ValueError, TypeError):  # a spoilt tag spoils no picture
        return 1


def _stretch(frame: TiffImageFile) -> float:
    """How many times taller than wide its dots are, as it will be shown."""
    across, down = (float(frame.tag_v2.get(tag) or 1) for tag in (X_RESOLUTION, Y_RESOLUTION))
    stretch = down / across if _orientation(frame) in _SIDEWAYS else across / down
    return stretch if 1 / _MOST_STRETCH < stretch < _MOST_STRETCH else 1


def _reduction(size: Size) -> int:
    return max(min(size) // _FINE_ENOUGH, 1)


def _reduced(
    size: Size, crop: Callable[[Area], Image.Image], whole: Image.Image | None = None
) -> Image.Image:
    (width, height), factor = size, _reduction(size)
    sample = crop((0, 0, 1, 1))
    if whole:
        sample = whole.resize((_GLANCE, _GLANCE), Image.Resampling.NEAREST)
    eight_bit = _converter(sample)
    page = Image.new(eight_bit(sample).mode, (-(-width // factor), -(-height // factor)))
    for top in range(0, height, _STRIP * factor):
        strip = crop((0, top, width, min(top + _STRIP * factor, height)))
        page.paste(eight_bit(strip).reduce(factor), (0, top // factor))
    return page


def _converter(sample: Image.Image) -> Callable[[Image.Image], Image.Image]:
    if sample.mode.startswith(("I", "F")):  # a scanner may use only 12 of its 16 bits
        white = float(np.asarray(sample).max()) or 1
        return lambda part: Image.fromarray(
            (np.asarray(part) * (255 / white)).clip(0, 255).astype(np.uint8)
        )
    mode = "L" if sample.mode in ("1", "L", "LA") else "RGB"
    if not sample.has_transparency_data:
        return lambda part: part.convert(mode)
    ground = _ground_for(sample.convert("RGBA"))

    def on_ground(part: Image.Image) -> Image.Image:
        behind = Image.new("RGBA", part.size, ground)
        return Image.alpha_composite(behind, part.convert("RGBA")).convert(mode)

    return on_ground


def _ground_for(sample: Image.Image) -> str:
    """White, unless the picture is mostly clear and what is drawn on it is pale."""
    seen = sample.getchannel("A")
    drawn = ImageStat.Stat(sample.convert("L"), seen)
    is_clear = 0 < drawn.count[0] < sample.width * sample.height / 4
    return "black" if is_clear and drawn.mean[0] > _PALE else "white"
