"""The records of a .ppt file, and which of them are current, as in [MS-PPT] 2.1.2 and 2.3."""

import struct
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

_HEADER = struct.Struct("<HHI")
_CURRENT_EDIT = 16  # bytes into the stream "Current User"
_ID_BITS = 20


class Type(IntEnum):
    DOCUMENT_FACTS = 0x03E9
    SLIDE_FACTS = 0x03EF
    ENVIRONMENT = 0x03F2
    SLIDE_ENTRY = 0x03F3
    SHOW_SETTINGS = 0x03F9
    DRAWING = 0x040C
    FONTS = 0x07D5
    OBJECT_LINK = 0x0BC1
    PLACEHOLDER = 0x0BC3
    OUTLINE_LINK = 0x0F9E
    TEXT_HEADER = 0x0F9F
    WIDE_TEXT = 0x0FA0
    TEXT_STYLES = 0x0FA1
    MASTER_STYLE = 0x0FA3
    NARROW_TEXT = 0x0FA8
    NUMBERING = 0x0FAC
    FONT = 0x0FB7
    SLIDE_LIST = 0x0FF0
    EDIT = 0x0FF5
    TAGS = 0x1388
    BINARY_TAG = 0x138A
    TAG_DATA = 0x138B
    SHAPES = 0xF002
    GROUP = 0xF003
    SHAPE = 0xF004
    GROUP_UNITS = 0xF009
    SETTINGS = 0xF00B
    TEXT_BOX = 0xF00D
    PLACE_IN_GROUP = 0xF00F
    PLACE = 0xF010
    SHAPE_DATA = 0xF011
    LATER_SETTINGS = 0xF122


class Record(NamedTuple):
    type: int
    instance: int
    data: memoryview

    def children(self) -> Iterator["Record"]:
        at = 0
        while at + _HEADER.size <= len(self.data):
            yield (child := record_at(self.data, at))
            at += _HEADER.size + len(child.data)

    def all(self, type_: Type, *inner: Type) -> Iterator["Record"]:
        """Its children of a type, or theirs of the next."""
        for child in self.children():
            if child.type == type_:
                yield from child.all(*inner) if inner else (child,)

    def first(self, *path: Type) -> "Record":
        return next(self.all(*path), MISSING)

    def numbers(self, layout: str) -> tuple[int, ...]:
        """All 0 for a record that is missing."""
        return struct.unpack_from("<" + layout, self.data or bytes(struct.calcsize("<" + layout)))


MISSING = Record(0, 0, memoryview(b""))


def record_at(data: memoryview, at: int) -> Record:
    version, type_, size = _HEADER.unpack_from(data, at)
    start = at + _HEADER.size
    return Record(type_, version >> 4, data[start : start + size])


def current_records(stream: bytes, user: bytes) -> tuple[Record, dict[int, Record]]:
    """The document, and its slides by their ids. A quick save leaves old ones in the file."""
    data, records, documents = memoryview(stream), dict[int, Record](), []
    (at,) = struct.unpack_from("<I", user, _CURRENT_EDIT)
    edits, directories = set[int](), set[int]()
    while at and at not in edits:
        edits.add(at)
        if (edit := record_at(data, at)).type != Type.EDIT:
            raise ValueError("the latest edit is not where the file says")
        at, directory, document = edit.numbers("8x3I")
        documents.append(document)
        if directory not in directories:
            directories.add(directory)
            for name, place in _places(record_at(data, directory)):
                records.setdefault(name, record_at(data, place))
    return records[documents[0]], records


def _places(directory: Record) -> Iterator[tuple[int, int]]:
    numbers = iter(directory.numbers(f"{len(directory.data) // 4}I"))
    for entry in numbers:
        count, first = divmod(entry, 1 << _ID_BITS)
        yield from zip(range(first, first + count), numbers, strict=False)
