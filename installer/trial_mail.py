"""Small .eml files, and .msg files packed as [MS-OXMSG] and [MS-CFB] describe."""

import struct
from collections.abc import Iterable, Mapping
from email.message import EmailMessage
from typing import Any

Properties = Mapping[int, int | str | bytes]

SUBJECT, BODY, HTML, RTF, CLASS, SENDER = 0x37, 0x1000, 0x1013, 0x1009, 0x1A, 0xC1A
CODE_PAGE, HTML_CODE_PAGE, NAME, DATA = 0x3FFD, 0x3FDE, 0x3707, 0x3701

_SECTOR, _SMALL_SECTOR, _LARGEST_SMALL, _FREE, _END = 512, 64, 4095, 0xFFFFFFFF, 0xFFFFFFFE


def message(
    plain: str | None = None,
    html: str | None = None,
    subject: str = "Roof",
    attached: Iterable[tuple[str, bytes | EmailMessage]] = (),
    **content: Any,
) -> EmailMessage:
    made = EmailMessage()
    made["From"], made["To"] = "Dana <dana@example.org>", "lee@example.org"
    made["Subject"], made["MIME-Version"] = subject, "1.0"
    if plain is not None:
        made.set_content(plain, **content)
    if html is not None:
        (made.set_content if plain is None else made.add_alternative)(html, "html", **content)
    for name, data in attached:
        if isinstance(data, EmailMessage):
            made.add_attachment(data)
        else:
            made.add_attachment(data, "application", "octet-stream", filename=name)
    return made


def eml(*parts: Any, **options: Any) -> bytes:
    return message(*parts, **options).as_bytes()


class EightBit(bytes):
    """A string in the message's code page."""


def msg(properties: Properties, attached: Iterable[tuple[str, bytes | Properties]] = ()) -> bytes:
    """`attached` has a name with bytes, or with the properties of a message."""
    tree = _storage(properties, 32)
    for number, (name, content) in enumerate(attached):
        if isinstance(content, bytes):
            part = _storage({NAME: name, DATA: content}, 8)
        else:
            part = _storage({NAME: name}, 8) | {"__substg1.0_3701000D": _storage(content, 24)}
        tree[f"__attach_version1.0_#{number:08X}"] = part
    return _compound(tree)


def _storage(properties: Properties, offset: int) -> dict[str, Any]:
    kinds = {int: 0x3, str: 0x1F, EightBit: 0x1E, bytes: 0x102}
    streams, table = {}, bytes(offset)
    for tag, value in properties.items():
        kind = kinds[type(value)]
        if not isinstance(value, int):
            data = value.encode("utf-16-le") if isinstance(value, str) else value
            streams[f"__substg1.0_{tag:04X}{kind:04X}"], value = data, len(data)
        table += struct.pack("<HHIQ", kind, tag, 6, value)
    return streams | {"__properties_version1.0": table}


class _Sectors:
    def __init__(self, size: int) -> None:
        self.size, self.content = size, b""
        self.chain: list[int] = []

    def add(self, data: bytes) -> int:
        start, count = len(self.chain), -(-len(data) // self.size)
        self.chain += [*range(start + 1, start + count), _END] if count else []
        self.content += data.ljust(count * self.size, b"\0")
        return start if count else _END

    def table(self) -> bytes:
        table = struct.pack(f"<{len(self.chain)}I", *self.chain)
        return table + b"\xff" * (-len(table) % _SECTOR)


def _compound(tree: dict[str, Any]) -> bytes:
    """Of up to 7 MB."""
    large, small = _Sectors(_SECTOR), _Sectors(_SMALL_SECTOR)
    # Each has its name, kind, next entry, first child, start and size.
    entries: list[list[Any]] = [["Root Entry", 5, _FREE, _FREE, _END, 0]]

    def add(storage: dict[str, Any], parent: list[Any]) -> None:
        link = parent, 3
        for name, content in storage.items():
            link[0][link[1]] = len(entries)
            entries.append(entry := [name, 1, _FREE, _FREE, 0, 0])
            if isinstance(content, dict):
                add(content, entry)
            else:
                sectors = large if len(content) > _LARGEST_SMALL else small
                entry[1], entry[4], entry[5] = 2, sectors.add(content), len(content)
            link = entry, 2

    add(tree, entries[0])
    entries[0][4:] = large.add(small.content), len(small.content)
    small_table, directory = large.add(small.table()), b""
    for name, kind, *fields in entries:
        named = (name + "\0").encode("utf-16-le")
        directory += struct.pack("<64sHBB3I36xIQ", named, len(named), kind, 1, _FREE, *fields)
    first = large.add(directory)
    tables = range(len(large.chain), len(large.chain) + len(large.chain) // 127 + 1)
    large.chain += [0xFFFFFFFD] * len(tables)
    counts = len(tables), first, 0, 4096, small_table, len(small.table()) // _SECTOR, _END, 0
    head = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(16)
    head += struct.pack(f"<5H10x{8 + len(tables)}I", 0x3E, 3, 0xFFFE, 9, 6, *counts, *tables)
    return head.ljust(_SECTOR, b"\xff") + large.content + large.table()
