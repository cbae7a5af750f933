"""The PDFium functions that are called for every object or line of a page.

These take and give plain addresses, which costs half as much as pypdfium2's typed pointers, and
an address can be a dictionary's key.
"""

import ctypes
from collections.abc import Callable
from ctypes import c_int, c_void_p
from typing import Any

import pypdfium2.raw as api


def address_of(pointer: Any) -> int:
    return ctypes.cast(pointer, c_void_p).value or 0


def places_in(array: "ctypes.Array[Any]") -> tuple[int, ...]:
    start, size = ctypes.addressof(array), ctypes.sizeof(array)
    return tuple(range(start, start + size, size // len(array)))


def _plain(function: Any, result: Any, *arguments: Any) -> Callable[..., Any]:
    return ctypes.PYFUNCTYPE(result, c_void_p, *arguments)(address_of(function))


_FOUR_RESULTS = (c_void_p,) * 4

page_object = _plain(api.FPDFPage_GetObject, c_void_p, c_int)
form_object = _plain(api.FPDFFormObj_GetObject, c_void_p, ctypes.c_ulong)
form_object_count = _plain(api.FPDFFormObj_CountObjects, c_int)
object_type = _plain(api.FPDFPageObj_GetType, c_int)
set_active = _plain(api.FPDFPageObj_SetIsActive, c_int, c_int)
mark_count = _plain(api.FPDFPageObj_CountMarks, c_int)
mark = _plain(api.FPDFPageObj_GetMark, c_void_p, ctypes.c_ulong)
clip = _plain(api.FPDFPageObj_GetClipPath, c_void_p)
clip_count = _plain(api.FPDFClipPath_CountPaths, c_int)
clip_segment = _plain(api.FPDFClipPath_GetPathSegment, c_void_p, c_int, c_int)
render_mode = _plain(api.FPDFTextObj_GetTextRenderMode, c_int)
font = _plain(api.FPDFTextObj_GetFont, c_void_p)
text_object = _plain(api.FPDFText_GetTextObject, c_void_p, c_int)
character_matrix = _plain(api.FPDFText_GetMatrix, c_int, c_int, c_void_p)
character_size = _plain(api.FPDFText_GetFontSize, ctypes.c_double, c_int)
character_origin = _plain(api.FPDFText_GetCharOrigin, c_int, c_int, c_void_p, c_void_p)
character_box = _plain(api.FPDFText_GetCharBox, c_int, c_int, *_FOUR_RESULTS)
run_count = _plain(api.FPDFText_CountRects, c_int, c_int, c_int)
run_box = _plain(api.FPDFText_GetRect, c_int, c_int, *_FOUR_RESULTS)
_bounds = _plain(api.FPDFPageObj_GetBounds, c_int, *_FOUR_RESULTS)
_fill_colour = _plain(api.FPDFPageObj_GetFillColor, c_int, *_FOUR_RESULTS)

# PDFium is never called from two threads at once, so one place for each kind of result is enough.
_EDGES, _CHANNELS = (ctypes.c_float * 4)(), (ctypes.c_uint * 4)()
_TO_EDGES, _TO_CHANNELS = places_in(_EDGES), places_in(_CHANNELS)


def bounds(item: int) -> tuple[float, float, float, float]:
    _bounds(item, *_TO_EDGES)
    left, bottom, right, top = _EDGES[:]
    return left, bottom, right, top


def fill_colour(item: int) -> tuple[int, ...]:
    """Red, green, blue and opacity. What sets no colour is black."""
    return tuple(_CHANNELS[:]) if _fill_colour(item, *_TO_CHANNELS) else (0, 0, 0, 255)
