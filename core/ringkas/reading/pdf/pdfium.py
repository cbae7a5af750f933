"""Positioned text from PDFium.

Each question to PDFium costs a microsecond, so most lines are measured as a whole, and only those
that may hold a gap or a raised mark are looked into.
"""

import ctypes
import re
from collections.abc import Iterator
from contextlib import closing
from functools import lru_cache
from itertools import pairwise
from math import hypot

import pypdfium2
import pypdfium2.raw as api

from ringkas.reading.pdf.pages import (
    BOLD,
    DINGBATS,
    ITALIC,
    Extracted,
    Piece,
    Rectangle,
    face_of,
    main_turn,
    turn_of,
    upright,
)

_LINE = re.compile(r"[^\s\ufffe](?:[^\r\n\ufffe]*[^\s\ufffe])?\ufffe?")
_WORD = re.compile(r"\S+")
_MARK = re.compile(
    r"(?:\[[^\]\r]{1,16}\])+|(?<!\d)(?<!\d,)−?\d{1,3}(?:[,–-]\d{1,3})*(?!\d)|[*∗†‡]+"
)
# TeX's older fonts keep their ligatures among the control codes.
_LIGATURES = dict(zip("\x0b\x0c\x0e\x0f\x1b\x1c\x1d\x1e\x1f", "ﬀﬁﬃﬄﬀﬁﬂﬃﬄ", strict=True))
_TEX_LIGATURE = re.compile(f"[{''.join(_LIGATURES)}](?:(?=[a-z])|(?<=[a-z].))")
_WIDE_GAP = 0.8  # of the type's size
_DENSEST_WITH_GAP = 0.56  # width of a character, of the type's size


def extract_page(page: pypdfium2.PdfPage, number: int) -> Extracted:
    crop, rotation = page.get_bbox(), page.get_rotation() // 90
    reader = _read_upright(page, crop, rotation)
    shown, white, hidden = (_amount(p) for p in (reader.shown, reader.white, reader.hidden))
    if hidden > shown + white:  # the text layer of a scan
        return Extracted(number, crop, rotation, reader.shown + reader.hidden, recognised=True)
    pieces = reader.shown
    if white < shown and any(piece[0].count(" ") > 3 for piece in reader.white):
        pieces += _against_colour(page, crop, reader.white)
    else:
        pieces += reader.white
    return Extracted(number, crop, rotation, pieces)


def _read_upright(page: pypdfium2.PdfPage, crop: Rectangle, rotation: int) -> "_PageReader":
    """PDFium orders a line's words as the page is shown, so turn it until its text is upright."""
    for _ in range(2):
        with closing(page.get_textpage()) as text_page:
            reader = _PageReader(text_page, crop)
            reader.read()
        if (turn := main_turn(reader.shown + reader.hidden)) == rotation:
            break
        page.set_rotation(90 * (rotation := turn))
    return reader


def characters_of(text_page: pypdfium2.PdfTextPage) -> str:
    """The page's text, one character for each of PDFium's."""
    count = text_page.count_chars()
    buffer = (ctypes.c_ushort * (2 * count + 1))()
    written = api.FPDFText_GetText(text_page, 0, count, buffer) - 1
    text = bytes(buffer)[: 2 * max(written, 0)].decode("utf-16-le", "surrogatepass")
    if len(text) == count:
        return text
    codes = (api.FPDFText_GetUnicode(text_page.raw, index) for index in range(count))
    text = "".join(chr(code) if 0 < code < 0x110000 else "\ufffd" for code in codes)
    return text.replace("\x02", "\ufffe")


@lru_cache(maxsize=1024)
def _scaled(size: float, a: float, b: float, c: float, d: float) -> tuple[int, float]:
    """The direction and size of type once its matrix is applied."""
    scale = abs(a * d - b * c) / (hypot(a, b) or 1)
    return turn_of(a * size, b * size), round(abs(size) * scale, 1)


def _amount(pieces: list[Piece]) -> int:
    return sum([len(piece[0]) for piece in pieces])


def _against_colour(page: pypdfium2.PdfPage, crop: Rectangle, white: list[Piece]) -> list[Piece]:
    """White text is seen only where the page behind it is not white."""
    scale = 300 / max(crop[2] - crop[0], crop[3] - crop[1])
    bitmap = page.render(scale, rotation=-page.get_rotation() % 360, grayscale=True)
    seen = []
    for piece in white:
        left, bottom, right, top = piece[2]
        x, y = upright((left + right) / 2, (bottom + top) / 2, 0, crop)
        at = min(int(y * scale), bitmap.height - 1) * bitmap.stride + int(x * scale)
        if min(bitmap.buffer[max(at - 3, 0) : at + 4], default=0) < 250:
            seen.append(piece)
    return seen


class _PageReader:
    def __init__(self, text_page: pypdfium2.PdfTextPage, crop: Rectangle) -> None:
        self.shown: list[Piece] = []
        self.white: list[Piece] = []
        self.hidden: list[Piece] = []
        self._page, self._crop = text_page.raw, crop
        self._text = _TEX_LIGATURE.sub(lambda code: _LIGATURES[code[0]], characters_of(text_page))
        self._numbers = [ctypes.c_double() for _ in range(4)]
        self._to_numbers = [ctypes.byref(number) for number in self._numbers]
        self._colour = [ctypes.c_uint() for _ in range(4)]
        self._to_colour = [ctypes.byref(part) for part in self._colour]
        self._last_size = 0.0
        self._matrix = api.FS_MATRIX()
        self._name = ctypes.create_string_buffer(128)

    def read(self) -> None:
        page, (left, bottom, right, top) = self._page, self._crop
        for line in _LINE.finditer(self._text):
            start, end = line.span()
            runs = api.FPDFText_CountRects(page, start, end - start)
            if runs == 1:
                api.FPDFText_GetRect(page, 0, *self._to_numbers)
                x0, y1, x1, y0 = self._numbers
                box = x0.value, y0.value, x1.value, y1.value
            else:
                box = self._extent(start, end)
            if box[2] < left or box[0] > right or box[3] < bottom or box[1] > top:
                continue
            middle = self._middle(start, end)
            turn, size = self._direction_and_size(middle)
            length = box[3] - box[1] if turn % 2 else box[2] - box[0]
            cuts = {start, end}
            sparse = length > _DENSEST_WITH_GAP * size * (end - start)
            if sparse or (runs > 1 and self._may_have_gap(runs, turn, size)):
                cuts.update(self._gaps(start, end, turn, size, length))
            elif runs == 1:
                self._add(start, end, box, middle, turn, size, mixed=False)
                continue
            if runs > 1:
                cuts.update(self._marks(start, end), self._end_of_lead(start, end))
            for first, last in pairwise(sorted(cuts)):
                if len(cuts) > 2:
                    last = first + len(self._text[first:last].rstrip())
                    first = last - len(self._text[first:last].lstrip())
                    if first == last:
                        continue
                    box, middle = self._extent(first, last), self._middle(first, last)
                    turn, size = self._direction_and_size(middle)
                self._add(first, last, box, middle, turn, size, mixed=runs > 1)

    def _add(
        self, start: int, end: int, box: Rectangle, at: int, turn: int, size: float, mixed: bool
    ) -> None:
        page, text = self._page, self._text
        face = self._face(at)
        if mixed and end - start > 2:
            if face:
                face &= self._face(start) & self._face(end - 1)
            # The middle character may be an index or a small capital.
            if size != self._last_size or text[at].isupper():
                first, last = (self._direction_and_size(index)[1] for index in (start, end - 1))
                if size < last == self._last_size < 1.5 * size:
                    at, size = end - 1, last
                elif size < first < 1.5 * size and (
                    first in (last, self._last_size) or text[at].isupper()
                ):
                    at, size = start, first
        if end - start > 20:
            self._last_size = size
        # A box that hugs the ink leaves a gap, so each piece remembers whether a space came first.
        spaced = start > 0 and text[start - 1] == " "
        piece = (text[start - spaced : end], turn, box, self._origin(at), size, face)
        mode = api.FPDFTextObj_GetTextRenderMode(api.FPDFText_GetTextObject(page, at))
        red, green, blue, opacity = self._colour
        painted = api.FPDFText_GetFillColor(page, at, *self._to_colour)
        if mode == api.FPDF_TEXTRENDERMODE_INVISIBLE or (
            painted and not opacity.value and not mode
        ):
            self.hidden.append(piece)
        elif painted and red.value > 250 and green.value > 250 and blue.value > 250 and not mode:
            self.white.append(piece)
        else:
            self.shown.append(piece)

    def _may_have_gap(self, runs: int, turn: int, size: float) -> bool:
        """Between the runs of text that PDFium last counted. Of many, it is not asked."""
        if turn or runs > 8:
            return True
        left, _, right, _ = self._numbers
        reach = None
        for run in range(runs):
            api.FPDFText_GetRect(self._page, run, *self._to_numbers)
            if reach is not None and abs(left.value - reach) > _WIDE_GAP * size:
                return True
            reach = right.value
        return False

    def _gaps(self, start: int, end: int, turn: int, size: float, length: float) -> Iterator[int]:
        """The start of each word that stands well apart from the one before."""
        words = [word.span() for word in _WORD.finditer(self._text, start, end)]
        if len(words) < 2:
            return
        along = turn % 2
        places = [self._origin(first)[along] for first, _ in words]
        character = min(length / (end - start), 0.5 * size)
        for index in range(1, len(words)):
            (first, last), following = words[index - 1], words[index][0]
            if abs(places[index] - places[index - 1]) > (last - first) * character + 0.5 * size:
                before, after = self._box(last - 1), self._box(following)
                gap = max(after[along] - before[along + 2], before[along] - after[along + 2])
                if gap > _WIDE_GAP * size:
                    yield following

    def _marks(self, start: int, end: int) -> Iterator[int]:
        """The bounds of each number or star in smaller type than its neighbour."""
        for mark in _MARK.finditer(self._text, start, end):
            first, last = mark.span()
            beside = max(first - 2, start) if first > start else min(last + 1, end - 1)
            beside += self._text[beside] == " "
            if self._direction_and_size(first)[1] < 0.86 * self._direction_and_size(beside)[1]:
                yield from (first, last)

    def _end_of_lead(self, start: int, end: int) -> Iterator[int]:
        """Where a bullet, or the bold or italic words that open a line, give way to plain ones."""
        may_lead = not self._text[start].islower() or self._text.startswith(" ", start + 1)
        if may_lead and (face := self._face(start) & (BOLD | ITALIC | DINGBATS)):
            for word in _WORD.finditer(self._text, start, end):
                if not self._face(word.start()) & face:
                    yield word.start()
                    return

    def _middle(self, start: int, end: int) -> int:
        middle = (start + end - 1) // 2
        while self._text[middle] == " ":
            middle += 1
        return middle

    def _direction_and_size(self, index: int) -> tuple[int, float]:
        matrix = self._matrix
        api.FPDFText_GetMatrix(self._page, index, matrix)
        size = api.FPDFText_GetFontSize(self._page, index)
        turn, size = _scaled(size, matrix.a, matrix.b, matrix.c, matrix.d)
        if not 2 < size < 500:  # a font with a scale of its own
            _, bottom, _, top = self._box(index, loose=True)
            size = max(round(top - bottom), 1)
        return turn, size

    def _face(self, index: int) -> int:
        found = api.FPDFText_GetFontInfo(self._page, index, self._name, 128, None)
        return face_of(self._name.value.decode("latin-1")) if 0 < found <= 128 else 0

    def _origin(self, index: int) -> tuple[float, float]:
        api.FPDFText_GetCharOrigin(self._page, index, self._to_numbers[0], self._to_numbers[1])
        return self._numbers[0].value, self._numbers[1].value

    def _box(self, index: int, loose: bool = False) -> Rectangle:
        if loose:
            api.FPDFText_GetLooseCharBox(self._page, index, box := api.FS_RECTF())
            return box.left, box.bottom, box.right, box.top
        api.FPDFText_GetCharBox(self._page, index, *self._to_numbers)
        left, right, bottom, top = self._numbers
        return left.value, bottom.value, right.value, top.value

    def _extent(self, start: int, end: int) -> Rectangle:
        a, b = self._box(start), self._box(end - 1)
        return min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])
