"""Where a .doc file keeps its text and what belongs to it, as in [MS-DOC] 2.4 and 2.5."""

import struct
from bisect import bisect_right
from collections.abc import Iterator
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

import olefile

_PAGE = 512  # bytes
_WHICH_TABLE, _STORY_LENGTHS, _PLACES = 0x0B, 0x4C, 0x9A  # in the file's opening block
_ONE_BYTE_TEXT = 1 << 30
_RUN_ENTRY, _PARAGRAPH_ENTRY, _PIECE = 1, 13, 8  # bytes


class Part(IntEnum):
    """Each one's turn in the list of places."""

    STYLES = 1
    RUN_PAGES = 12
    PARAGRAPH_PAGES = 13
    FONTS = 15
    PIECES = 33
    SHAPES = 40
    TEXT_BOXES = 56
    LISTS = 73
    LIST_USES = 74


class Stretch(NamedTuple):
    """Text with the same settings, within one paragraph."""

    start: int  # in characters
    text: str
    run: bytes  # packed settings
    paragraph: bytes  # the number of its style, and its packed settings


class _Piece(NamedTuple):
    start: int
    end: int
    offset: int
    width: int  # of a character
    edits: bytes  # settings that a quick save added


class Bytes:
    """Read from front to back."""

    def __init__(self, data: bytes, at: int = 0) -> None:
        self._data, self.at = data, at

    def take(self, size: int) -> bytes:
        self.at += size
        return self._data[self.at - size : self.at]

    def numbers(self, layout: str) -> tuple[int, ...]:
        return struct.unpack("<" + layout, self.take(struct.calcsize("<" + layout)))

    def counted(self) -> bytes:
        return self.take(*self.numbers("H"))

    def string(self, *, closed: bool = False) -> str:
        (length,) = self.numbers("H")
        return self.take(2 * (length + closed))[: 2 * length].decode("utf-16-le", "replace")


class DocStreams:
    def __init__(self, container: olefile.OleFileIO) -> None:
        self._main: bytes = container.openstream("WordDocument").read()
        name = "1Table" if self._main[_WHICH_TABLE] & 2 else "0Table"
        self._table: bytes = container.openstream(name).read()
        self.data: bytes = container.openstream("Data").read() if container.exists("Data") else b""
        lengths = struct.unpack_from("<6I", self._main, _STORY_LENGTHS)
        self.text_end: int = lengths[0]
        self.boxes_start: int = sum(lengths)
        self._pieces = list(self._read_pieces())
        self._runs = self._settings(Part.RUN_PAGES, _RUN_ENTRY)
        self._paragraphs = self._settings(Part.PARAGRAPH_PAGES, _PARAGRAPH_ENTRY)

    def part(self, part: Part) -> Bytes | None:
        start, size = self._place(part)
        return Bytes(self._table, start) if size else None

    def entries(self, part: Part, size: int) -> Iterator[tuple[int, int, bytes]]:
        """Of a part that gives stretches of text an entry each: start, end and entry."""
        start, length = self._place(part)
        return _entries(self._table[start : start + length], size)

    def stretches(self, start: int, end: int) -> Iterator[Stretch]:
        first = max(bisect_right(self._pieces, start, key=lambda piece: piece.start) - 1, 0)
        for piece in (self._pieces[at] for at in range(first, len(self._pieces))):
            at, stop = max(start, piece.start), min(end, piece.end)
            if piece.start >= end:
                return
            while at < stop:
                offset = piece.offset + (at - piece.start) * piece.width
                run_end, run = _found(self._runs, offset)
                paragraph_end, paragraph = _found(self._paragraphs, offset)
                length = min(stop - at, -((offset - min(run_end, paragraph_end)) // piece.width))
                data = self._main[offset : offset + length * piece.width]
                if not data:
                    raise ValueError("the text lies outside its stream")
                text = data.decode("cp1252" if piece.width == 1 else "utf-16-le", "replace")
                yield Stretch(at, text, run + piece.edits, paragraph)
                at += length

    def _place(self, part: Part) -> tuple[int, int]:
        return struct.unpack_from("<II", self._main, _PLACES + 8 * part)

    def _read_pieces(self) -> Iterator[_Piece]:
        source, edits = Bytes(self._table, self._place(Part.PIECES)[0]), []
        while source.numbers("B") == (1,):
            edits.append(source.counted())
        for start, end, entry in _entries(source.take(*source.numbers("I")), _PIECE):
            offset, edit = struct.unpack("<2xIH", entry)
            width = 1 if offset & _ONE_BYTE_TEXT else 2
            offset = offset if width == 2 else (offset - _ONE_BYTE_TEXT) // 2
            yield _Piece(start, end, offset, width, edits[edit >> 1] if edit & 1 else b"")

    def _settings(self, part: Part, entry_size: int) -> list[tuple[int, bytes]]:
        """Where each run or paragraph ends in the main stream, and its packed settings."""
        found = []
        for number in {int.from_bytes(entry, "little") for _, _, entry in self.entries(part, 4)}:
            page = self._main[number * _PAGE : (number + 1) * _PAGE]
            for _, end, entry in _entries(page[: 4 + page[-1] * (4 + entry_size)], entry_size):
                at = 2 * entry[0]
                size = page[at] if at else 0
                if at and part is Part.PARAGRAPH_PAGES:
                    at, size = (at, 2 * size - 1) if size else (at + 1, 2 * page[at + 1])
                found.append((end, page[at + 1 : at + 1 + size]))
        return [*sorted(found), (1 << 32, b"")]


def _entries(data: bytes, size: int) -> Iterator[tuple[int, int, bytes]]:
    count = (len(data) - 4) // (4 + size)
    source = Bytes(data)
    for start, end in pairwise(source.numbers(f"{count + 1}I")):
        yield start, end, source.take(size)


def _found(settings: list[tuple[int, bytes]], offset: int) -> tuple[int, bytes]:
    return settings[bisect_right(settings, offset, key=lambda entry: entry[0])]
