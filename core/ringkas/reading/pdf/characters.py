"""A page's characters as PDFium gives them, and the mends to make before its lines are read."""

import ctypes
import re
from functools import lru_cache
from math import hypot

import pypdfium2
import pypdfium2.raw as api

from ringkas.reading.pdf import quick_calls
from ringkas.reading.pdf.geometry import (
    Rectangle,
)
from ringkas.reading.pdf.pages import face_of, turn_of

BROKEN_WORD = "\ufffe"  # PDFium's sign for a hyphen that ends a line

# TeX's older fonts keep their ligatures among the control codes.
_LIGATURES = dict(zip("\x0b\x0c\x0e\x0f\x1b\x1c\x1d\x1e\x1f", "ﬀﬁﬃﬄﬀﬁﬂﬃﬄ", strict=True))
_TEX_LIGATURE = re.compile(f"[{''.join(_LIGATURES)}](?:(?=[a-z])|(?<=[a-z].))")
_LEAST_SIZE, _MOST_SIZE = 2, 500  # points: beyond these, the font has a scale of its own
_LONGEST_FONT_NAME = 128
_LAST_CODE = 0x10FFFF


def characters_of(text_page: pypdfium2.PdfTextPage) -> str:
    """The page's text, one character for each of PDFium's."""
    count = text_page.count_chars()
    buffer = (ctypes.c_ushort * (2 * count + 1))()
    written = api.FPDFText_GetText(text_page, 0, count, buffer) - 1
    text = bytes(buffer)[: 2 * max(written, 0)].decode("utf-16-le", "surrogatepass")
    if len(text) == count:
        return text
    codes = (api.FPDFText_GetUnicode(text_page.raw, index) for index in range(count))
    text = "".join(chr(code) if 0 < code <= _LAST_CODE else "\ufffd" for code in codes)
    return text.replace("\x02", BROKEN_WORD)


class Characters:
    """Places are in PDF space."""

    def __init__(self, text_page: pypdfium2.PdfTextPage) -> None:
        self.raw = text_page.raw
        self.text = characters_of(text_page)
        if any(map(self.text.__contains__, _LIGATURES)):
            self.text = _TEX_LIGATURE.sub(lambda code: _LIGATURES[code[0]], self.text)
        self._address = quick_calls.address_of(self.raw)
        self._numbers, self._matrix = (ctypes.c_double * 4)(), (ctypes.c_float * 6)()
        self._to_numbers = quick_calls.places_in(self._numbers)
        self._to_matrix = ctypes.addressof(self._matrix)
        self._font_names: dict[int | None, str] = {None: ""}

    def owner(self, index: int) -> int:
        """The text object that draws it."""
        return quick_calls.text_object(self._address, index) or 0

    def direction_and_size(self, index: int) -> tuple[int, float]:
        quick_calls.character_matrix(self._address, index, self._to_matrix)
        turn, size = _scaled(quick_calls.character_size(self._address, index), *self._matrix[:4])
        if not _LEAST_SIZE < size < _MOST_SIZE:
            _, bottom, _, top = self.room(index)
            size = round(max(top - bottom, 1))
        return turn, size

    def size(self, index: int) -> float:
        return self.direction_and_size(index)[1]

    def font(self, index: int) -> str:
        return self.font_name(quick_calls.font(quick_calls.text_object(self._address, index)))

    def font_name(self, font: int) -> str:
        if font not in self._font_names:
            name = ctypes.create_string_buffer(_LONGEST_FONT_NAME)
            api.FPDFFont_GetBaseFontName(ctypes.cast(font, api.FPDF_FONT), name, len(name))
            self._font_names[font] = name.value.decode("latin-1")
        return self._font_names[font]

    def face(self, index: int) -> int:
        font = quick_calls.font(quick_calls.text_object(self._address, index))
        return face_of(self._font_names.get(font) or self.font_name(font))

    def origin(self, index: int) -> tuple[float, float]:
        quick_calls.character_origin(self._address, index, *self._to_numbers[:2])
        return self._numbers[0], self._numbers[1]

    def ink(self, index: int) -> Rectangle:
        quick_calls.character_box(self._address, index, *self._to_numbers)
        left, right, bottom, top = self._numbers[:]
        return left, bottom, right, top

    def room(self, index: int) -> Rectangle:
        """What the font allows it, from its origin to that of the next."""
        api.FPDFText_GetLooseCharBox(self.raw, index, box := api.FS_RECTF())
        return box.left, box.bottom, box.right, box.top

    def count_runs(self, start: int, end: int) -> int:
        """A run is drawn in one go, and so in one type."""
        return int(quick_calls.run_count(self._address, start, end - start))

    def run(self, number: int) -> Rectangle:
        """Of those last counted."""
        quick_calls.run_box(self._address, number, *self._to_numbers)
        left, top, right, bottom = self._numbers[:]
        return left, bottom, right, top

    def is_inferred(self, index: int) -> bool:
        """Is it a space or a line break that PDFium put in for a gap?"""
        return bool(api.FPDFText_IsGenerated(self.raw, index) == 1)


@lru_cache(maxsize=1024)
def _scaled(size: float, a: float, b: float, c: float, d: float) -> tuple[int, float]:
    """The direction and size of type once its matrix is applied."""
    scale = abs(a * d - b * c) / (hypot(a, b) or 1)
    return turn_of(a * size, b * size), round(abs(size) * scale, 1)
