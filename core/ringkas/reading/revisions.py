"""Tracked deletions in .rtf and .doc files, which the converter would show as ordinary text.

They are turned into struck-out text, which it does mark, and which is then left out.
"""

import io
import re
import struct
from collections.abc import Iterator

import olefile

_DELETED, _STRUCK = 0x0800, 0x0837  # sprmCFRMarkDel and sprmCFStrike, in [MS-DOC]
_OPERAND_SIZES = (1, 1, 2, 4, 2, 2, None, 3)  # by a property's top three bits
_PAGE = 512


def strike_rtf_deletions(data: bytes) -> bytes:
    return re.sub(rb"\\\\|\\deleted(?![a-z])", lambda m: m[0].replace(b"deleted", b"strike"), data)


def strike_doc_deletions(data: bytes) -> bytes:
    file = io.BytesIO(data)
    with olefile.OleFileIO(file, write_mode=True) as container:
        stream = bytearray(container.openstream("WordDocument").read())
        table = container.openstream("1Table" if stream[0x0B] & 2 else "0Table").read()
        start, size = struct.unpack_from("<II", stream, 0xFA)  # of the list of formatting pages
        count = (size - 4) // 8
        for page in set(struct.unpack_from(f"<{count}I", table, start + 4 * (count + 1))):
            for at in _properties(stream, (page & 0x3FFFFF) * _PAGE):
                if struct.unpack_from("<H", stream, at)[0] == _DELETED:
                    struct.pack_into("<H", stream, at, _STRUCK)
        container.write_stream("WordDocument", bytes(stream))
        return file.getvalue()


def _properties(stream: bytearray, page: int) -> Iterator[int]:
    """Where each property of each run on a page of character formatting begins."""
    runs = stream[page + _PAGE - 1]
    offsets = page + 4 * (runs + 1)
    for offset in filter(None, stream[offsets : offsets + runs]):
        at = page + 2 * offset + 1
        end = at + stream[at - 1]
        while at + 2 < end:
            yield at
            at += 2 + (_OPERAND_SIZES[stream[at + 1] >> 5] or 1 + stream[at + 2])
