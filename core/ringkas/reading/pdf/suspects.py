"""The text that a page's reader may not see. Only this is worth rendering."""

import ctypes
from collections import defaultdict
from collections.abc import Iterator
from itertools import compress, groupby, repeat
from operator import itemgetter
from typing import Any

import pypdfium2
import pypdfium2.raw as api

from ringkas.reading.pdf import quick_calls
from ringkas.reading.pdf.geometry import (
    ByPlace,
    Rectangle,
    common,
    contains,
    grown,
    middle_of,
    transformed,
)
from ringkas.reading.pdf.painting import Painting, as_object
from ringkas.reading.pdf.shapes import WHITE, Colour, Patch, clip_of, is_like_colour

_OPAQUE = 200  # of 255
_FAINT = 25  # of 255: the opacity of text that may not show
_GRAZE = 1.5  # points by which a patch may overlap text and hide nothing
_SPILL = 4  # points by which text may run out of its clip and lose no letter
_MANY_TEXTS = 10
_LAYER_MARK = "OC\0".encode("utf-16-le")


def unpainted(painting: Painting, colours: dict[int, Colour]) -> set[int]:
    """The text objects that are drawn with no ink."""
    return {
        text
        for text, mode in zip(
            painting.order, map(quick_calls.render_mode, painting.order), strict=True
        )
        if mode == api.FPDF_TEXTRENDERMODE_INVISIBLE or not (mode or colours[text][3])
    }


def covered(
    page: pypdfium2.PdfPage, painting: Painting, patches: list[Patch], pieces: ByPlace[Any]
) -> dict[int, list[Patch]]:
    """The text objects over which something opaque is painted, with what that is."""
    first = min(painting.order.values(), default=0)
    found = defaultdict(list)
    for patch in patches:
        inside = grown(patch.box, -_GRAZE, -_GRAZE)
        see_through = patch.colour and patch.colour[3] < _OPAQUE
        if patch.order < first or see_through or not pieces.touching(inside):
            continue
        under = [t for t in painting.texts.touching(inside) if painting.order[t] < patch.order]
        if len(under) > _MANY_TEXTS and patch.picture and _is_watermark(page, patch.picture):
            continue
        for text in under:
            found[text].append(patch)
    return found


def like_their_ground(
    painting: Painting, colours: dict[int, Colour], patches: list[Patch]
) -> Iterator[int]:
    """The text objects whose colour is that of the paper, or of a patch under them."""
    inks = set(colours.values())
    pale = {ink for ink in inks if is_like_colour(ink, WHITE) or ink[3] < _FAINT}
    alike = [p for p in patches if p.colour and any(is_like_colour(p.colour, ink) for ink in inks)]
    if not (pale or alike):
        return
    grounds = ByPlace([patch.box for patch in patches], patches)

    def stands_out(text: int, part: Rectangle) -> bool:
        under = grounds.touching(middle_of(part) * 2)
        earlier = [patch for patch in under if patch.order < painting.order[text]]
        ground = max(earlier, key=lambda patch: patch.order).colour if earlier else WHITE
        return not ground or not is_like_colour(ground, colours[text])

    for text, ink in colours.items():
        if ink in pale and (ink[3] < _FAINT or not stands_out(text, painting.boxes[text])):
            yield text
    for patch in alike:
        for text in painting.texts.touching(grown(patch.box, -_GRAZE, -_GRAZE)):
            if not stands_out(text, common(patch.box, painting.boxes[text])):
                yield text


def clipped(painting: Painting) -> Iterator[int]:
    """The text objects that lie partly outside what the page, or their form, lets show."""
    for group in painting.groups:
        clips = list(map(quick_calls.clip, group.texts))
        innermost = [count - 1 for count in map(quick_calls.clip_count, clips)]
        # The objects under one clip share the address of its path.
        paths = map(quick_calls.clip_segment, clips, innermost, repeat(0))
        for path, under in groupby(zip(paths, group.texts, strict=True), itemgetter(0)):
            texts = [text for _, text in under] if path else []
            limit = transformed(clip_of(texts[0]), group.matrix) if texts else painting.crop
            if not contains(limit, painting.crop):
                boxes = painting.boxes
                yield from (
                    t for t in texts if not contains(grown(limit, _SPILL, _SPILL), boxes[t])
                )


def layers(painting: Painting, of_forms: bool) -> list[list[int]]:
    """The text objects of each part that the file can switch off: a layer, or a form."""
    marked = defaultdict(list)
    for text in compress(painting.order, map(quick_calls.mark_count, painting.order)):
        for place in range(quick_calls.mark_count(text)):
            marked[quick_calls.mark(text, place)].append(text)
    forms = [group.texts for group in painting.groups if of_forms and group.form]
    return forms + [texts for mark, texts in marked.items() if _is_layer(mark)]


def _is_layer(mark: int) -> bool:
    name, length = (ctypes.c_ushort * len(_LAYER_MARK))(), ctypes.c_ulong()
    typed = ctypes.cast(mark, api.FPDF_PAGEOBJECTMARK)
    api.FPDFPageObjMark_GetName(typed, name, ctypes.sizeof(name), length)
    return bytes(name)[: length.value] == _LAYER_MARK


def _is_watermark(page: pypdfium2.PdfPage, picture: int) -> bool:
    """Can every part of it be seen through?"""
    raw = api.FPDFImageObj_GetRenderedBitmap(page.pdf, page, as_object(picture))
    if not raw:
        return False
    bitmap = pypdfium2.PdfBitmap.from_raw(raw)
    opacities = bytes(bitmap.buffer)[3::4]
    return bitmap.mode == "BGRA" and not opacities.translate(None, bytes(range(_OPAQUE)))
