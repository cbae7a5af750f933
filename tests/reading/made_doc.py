"""Small .doc files, packed as [MS-DOC] and [MS-CFB] describe."""

import struct
from itertools import accumulate

FONTS = ("Times New Roman", "Symbol", "Wingdings")
_SECTOR, _FREE, _END, _TEXT_AT = 512, 0xFFFFFFFF, 0xFFFFFFFE, 1024


def sprm(code, *values, layout="B"):
    return struct.pack(f"<H{layout}", code, *values)


def string(text):
    return struct.pack("<H", len(text)) + text.encode("utf-16-le")


def doc(paragraphs, *, styles=(), lists=(), data=b"", box=None):
    """Each paragraph is its runs, as (text, settings) with its last character, and its settings.

    `styles` are (name, character settings) of paragraph styles, from 1. `lists` has the levels of
    each, as (text, code of its numerals). `box` is a paragraph in a text box.
    """
    story = [*paragraphs, *([box] if box else [])]
    runs = [run for its_runs, _ in story for run in its_runs]
    text = "".join(words for words, _ in runs)
    length = sum(len(words) for its_runs, _ in paragraphs for words, _ in its_runs)
    main = bytearray(_TEXT_AT) + text.encode("utf-16-le")
    main += bytes(-len(main) % _SECTOR)

    def pages(lengths, contents, entry_size):
        edges, numbers = list(accumulate((2 * n for n in lengths), initial=_TEXT_AT)), []
        for start, end, content in zip(edges, edges[1:], contents, strict=False):
            numbers.append(len(main) // _SECTOR)
            head = struct.pack(f"<IIB{entry_size - 1}x", start, end, 16).ljust(32, b"\0")
            main.extend((head + content).ljust(_SECTOR - 1, b"\0") + b"\1")
        return struct.pack(f"<{len(edges) + len(numbers)}I", *edges, *numbers)

    padded = [(settings or b"\0\0") + bytes(len(settings) % 2) for _, settings in story]
    fonts = [bytes(39) + (name + "\0").encode("utf-16-le") for name in FONTS]
    parts = {
        1: _styles(styles),
        12: pages([len(words) for words, _ in runs], [bytes([len(s)]) + s for _, s in runs], 1),
        13: pages(
            [sum(len(words) for words, _ in its_runs) for its_runs, _ in story],
            [bytes([0, len(settings) // 2]) + settings for settings in padded],
            13,
        ),
        15: struct.pack("<HH", len(fonts), 0) + b"".join(bytes([len(f)]) + f for f in fonts),
        33: struct.pack("<BI2I2xI2x", 2, 16, 0, len(text), _TEXT_AT),
        **_lists(lists),
    }
    if box:
        parts[40] = struct.pack("<2II22x", text.index("\x08"), length, 7)
        parts[56] = struct.pack("<3I14xI26x", 0, *[len(text) - length] * 2, 7)
    table = b""
    for turn, part in parts.items():
        struct.pack_into("<II", main, 0x9A + 8 * turn, len(table), len(part))
        table += part
    struct.pack_into("<HH", main, 0, 0xA5EC, 0xC1)
    struct.pack_into("<I", main, 0x4C, length)
    return compound({"WordDocument": bytes(main), "0Table": table, "Data": data})


def _styles(styles):
    packed = struct.pack("<HHH", 4, len(styles) + 1, 10)
    for name, settings in [("Normal", b""), *styles]:
        entry = struct.pack("<HH6x", 0xFFE, 0xFFF1) + string(name) + b"\0\0"
        entry += struct.pack("<HHH", 2, 0, len(settings)) + settings
        packed += struct.pack("<H", len(entry)) + entry
    return packed


def _lists(lists):
    heads = b"".join(struct.pack("<I24x", key) for key, _ in enumerate(lists))
    levels = b"".join(
        struct.pack("<iB23x", 1, code) + string(text)
        for given in lists
        for text, code in [*given, *[("", 255)] * (9 - len(given))]
    )
    uses = b"".join(struct.pack("<I12x", key) for key, _ in enumerate(lists))
    return {
        73: struct.pack("<H", len(lists)) + heads + levels,
        74: struct.pack("<I", len(lists)) + uses + bytes(4 * len(lists)),
    }


def compound(streams):
    """Each stream is padded to a size that needs no table of small sectors."""

    def entry(name, kind, right, child, start, size):
        named = (name + "\0").encode("utf-16-le")
        fields = (named, len(named), kind, 1, _FREE, right, child, start, size)
        return struct.pack("<64sHBB3I36xIQ", *fields)

    chain, content = [0xFFFFFFFD, _END], b""
    directory = entry("Root Entry", 5, _FREE, 1, _END, 0)
    for place, (name, stream) in enumerate(streams.items(), 1):
        stream = stream.ljust(max(4096, len(stream) + -len(stream) % _SECTOR), b"\0")
        right = place + 1 if place < len(streams) else _FREE
        directory += entry(name, 2, right, _FREE, len(chain), len(stream))
        chain += [*range(len(chain) + 1, len(chain) + len(stream) // _SECTOR), _END]
        content += stream
    head = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(16)
    head += struct.pack("<5H6x10I", 0x3E, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, _END, 0, _END, 0, 0)
    table = struct.pack(f"<{len(chain)}I", *chain).ljust(_SECTOR, b"\xff")
    return head.ljust(_SECTOR, b"\xff") + table + directory.ljust(_SECTOR, b"\0") + content
