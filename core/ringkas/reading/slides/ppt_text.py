"""The paragraphs of a .ppt shape, with their looks, bullets and numbers: [MS-PPT] 2.9."""

import struct
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ringkas.reading.slides.numbering import automatic_number, next_item
from ringkas.reading.slides.ppt_records import MISSING, Record, Type
from ringkas.reading.styled.block_writer import Paragraph
from ringkas.reading.styled.list_numbers import ListLevel, RunningCounter, label_of_bullet
from ringkas.reading.styled.looks import UNKNOWN, Look, Run, shift_of_percent
from ringkas.reading.symbol_fonts import without_private_codes
from ringkas.reading.word.doc_streams import Bytes

Settings = dict[str, int]
MasterStyles = dict[int, list[Settings]]  # for each type of text, of each level

TITLE, BODY, NOTES, OTHER, SUBTITLE, COVER_TITLE = 0, 1, 2, 4, 5, 6  # types of text

_BASED_ON = {SUBTITLE: BODY, COVER_TITLE: TITLE, 7: BODY, 8: BODY}
# Each setting is there if one of its bits is set in the mask that comes before them.
_OF_PARAGRAPHS = (
    *((0xF, "H", "bullet_flags"), (1 << 7, "H", "bullet"), (1 << 4, "H", "bullet_font")),
    *((1 << 6, "H", ""), (1 << 5, "I", "")),
    *((1 << bit, "H", "") for bit in (11, 12, 13, 14, 8, 10, 15)),
    *((1 << 20, "H", "tabs"), (1 << 16, "H", ""), (7 << 17, "H", ""), (1 << 21, "H", "")),
)
_OF_RUNS = (
    *((0xFFFF, "H", "flags"), (1 << 16, "H", "font"), (1 << 21, "H", ""), (1 << 22, "H", "")),
    *((1 << 23, "H", "symbol_font"), (1 << 17, "H", "size"), (1 << 18, "I", "")),
    (1 << 19, "h", "shift"),
)
_OF_NUMBERS = (
    (1 << 23, "H", ""),
    *((1 << 25, "H", "is_numbered"), (1 << 24, "H", "scheme"), (1 << 24, "H", "start")),
)
_AFTER_NUMBERS = (
    ((1 << 20, "I", ""),),
    (*((1 << bit, "H", "") for bit in (0, 1, 2, 6)), (1 << 5, "I", ""), (1 << 9, "I", "tabs")),
)
_FLAGS = {
    "bullet_flags": {"has_bullet": 1},
    "flags": {"bold": 1, "struck": 1 << 8, "numbering": 15 << 10},
}
_SCHEMES = (
    *("alphaLc", "alphaUc", "ParenR", "", "romanLcParenBoth", "romanLcParenR", "romanLc"),
    *("romanUc", "alphaLcParenBoth", "alphaLcParenR", "alphaUcParenBoth", "alphaUcParenR"),
    *("ParenBoth", "Plain", "romanUcParenBoth", "romanUcParenR"),
)
_LEVELS = 9
_DIGITS = 3  # the usual scheme
_SIGNS = str.maketrans("\v\n", "\n ")


class Text(NamedTuple):
    type: int
    units: bytes = b""  # in UTF-16, by whose units its styles count
    styles: Record = MISSING


def texts_in(records: Sequence[Record]) -> list[Text]:
    texts: list[Text] = []
    for record in records:
        if record.type == Type.TEXT_HEADER:
            texts.append(Text(record.numbers("I")[0]))
        elif texts and record.type == Type.WIDE_TEXT:
            texts[-1] = texts[-1]._replace(units=bytes(record.data))
        elif texts and record.type == Type.NARROW_TEXT:
            texts[-1] = texts[-1]._replace(units=str(record.data, "latin-1").encode("utf-16-le"))
        elif texts and record.type == Type.TEXT_STYLES:
            texts[-1] = texts[-1]._replace(styles=record)
    return texts


def master_styles(master: Record) -> MasterStyles:
    styles: MasterStyles = {}
    for record in master.all(Type.MASTER_STYLE):
        source, levels = Bytes(bytes(record.data)), styles.setdefault(record.instance, [])
        with suppress(struct.error):  # styles that stop short spoil no words
            for _ in range(min(*source.numbers("H"), _LEVELS)):
                source.take(2 * (record.instance in _BASED_ON))
                own = _settings(source, _OF_PARAGRAPHS) | _settings(source, _OF_RUNS)
                levels.append(levels[-1] | own if levels else own)
    return styles


def paragraphs_of(
    text: Text, master: MasterStyles, fonts: dict[int, str], numbering: Record
) -> Iterator[Paragraph]:
    units = text.units
    of_paragraphs, of_runs = _stretches(text)
    numbers, counter, end = _numbers(numbering), RunningCounter(), -1
    for line in units.decode("utf-16-le", "replace").split("\r"):
        start = end + 1
        end = start + len(line.encode("utf-16-le")) // 2
        if not line.strip():
            continue
        own = of_paragraphs[_holding(of_paragraphs, start)][1]
        level, style = min(own.get("level", 0), _LEVELS - 1), Settings()
        for type_ in (_BASED_ON.get(text.type), text.type):
            if type_ is not None and (levels := master.get(type_)):
                style |= levels[min(level, len(levels) - 1)]
        runs: list[Run] = []
        first, at = _holding(of_runs, start), start
        for stop, changes in of_runs[first : _holding(of_runs, end - 1) + 1]:
            words = units[2 * at : 2 * min(stop, end)].decode("utf-16-le", "replace")
            runs.append(_run(words, style | changes, fonts))
            at = stop
        number = numbers.get(of_runs[first][1].get("numbering", 0), {})
        bullet = _bullet(style | own | number, fonts, level)
        yield Paragraph(runs, item=next_item(counter, level, bullet), ground=UNKNOWN)


def _run(words: str, style: Settings, fonts: dict[int, str]) -> Run:
    look = Look(
        size=style.get("size") or 18,
        bold=bool(style.get("bold")),
        struck=bool(style.get("struck")),
        shift=shift_of_percent(style.get("shift", 0)),
        font=fonts.get(style.get("font", -1), ""),
    )
    symbol_font = fonts.get(style.get("symbol_font", -1), look.font)
    return without_private_codes(words.translate(_SIGNS), symbol_font), look


def _bullet(style: Settings, fonts: dict[int, str], level: int) -> ListLevel | None:
    if not style.get("has_bullet"):
        return None
    if style.get("is_numbered"):
        scheme = style.get("scheme", _DIGITS)
        name = _SCHEMES[scheme if scheme < len(_SCHEMES) else _DIGITS]
        return automatic_number(name, style.get("start", 1), level)
    font = fonts.get(style.get("bullet_font", -1), "")
    return ListLevel(label_of_bullet(chr(style.get("bullet", 0)), font))


def _stretches(text: Text) -> tuple[list[tuple[int, Settings]], list[tuple[int, Settings]]]:
    """Where each stretch of like paragraphs ends, and its settings; and the same of runs."""
    source, length = Bytes(bytes(text.styles.data)), len(text.units) // 2
    of_paragraphs: list[tuple[int, Settings]] = []
    of_runs: list[tuple[int, Settings]] = []
    with suppress(struct.error):
        end = 0
        while end <= length:
            count, level = source.numbers("IH")
            end += count
            of_paragraphs.append((end, _settings(source, _OF_PARAGRAPHS) | {"level": level}))
        end = 0
        while end <= length:
            end += source.numbers("I")[0]
            of_runs.append((end, _settings(source, _OF_RUNS)))
    rest = (1 << 62, Settings())
    return [*of_paragraphs, rest], [*of_runs, rest]


def _holding(stretches: list[tuple[int, Settings]], at: int) -> int:
    return bisect_right(stretches, at, key=lambda stretch: stretch[0])


def _numbers(numbering: Record) -> dict[int, Settings]:
    """Automatic numbers came later, and are kept apart. A run names its entry."""
    source, entries = Bytes(bytes(numbering.data)), dict[int, Settings]()
    with suppress(struct.error):
        while source.at < len(numbering.data):
            entries[len(entries)] = _settings(source, _OF_NUMBERS)
            for fields in _AFTER_NUMBERS:
                _settings(source, fields)
    return entries


def _settings(source: Bytes, fields: Sequence[tuple[int, str, str]]) -> Settings:
    (mask,), settings = source.numbers("I"), Settings()
    for bits, layout, name in fields:
        if mask & bits:
            (value,) = source.numbers(layout)
            if name == "tabs":  # or tags: a count of entries that follow
                source.take(4 * value)
            elif name in _FLAGS:
                flags = _FLAGS[name].items()
                settings |= {flag: (value & at) // (at & -at) for flag, at in flags if mask & at}
            elif name:
                settings[name] = value
    return settings
