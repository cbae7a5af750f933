"""The packed settings of characters, paragraphs and rows in a .doc file, as in [MS-DOC] 2.6."""

import struct
from collections.abc import Sequence
from enum import IntEnum

from ringkas.reading.styled.looks import Colour, Look, Shift, shift_by
from ringkas.reading.word.palette import COLOURS, shading
from ringkas.reading.word.paragraph_styles import ParagraphStyle
from ringkas.reading.word.stories import CellShape, RowShape

Properties = dict[int, bytes]  # each one's operand


class Sprm(IntEnum):
    DELETED = 0x0800
    FORM_DATA = 0x0806
    BOLD = 0x0835
    STRIKE = 0x0837
    VANISH = 0x083C
    HIGHLIGHT = 0x2A0C
    COLOUR_CODE = 0x2A42
    SCRIPT = 0x2A48
    DOUBLE_STRIKE = 0x2A53
    POSITION = 0x4845
    RUN_SHADING_OLD = 0x4866
    RUN_STYLE = 0x4A30
    SIZE = 0x4A43
    FONT = 0x4A4F
    COLOUR = 0x6870
    DATA_PLACE = 0x6A03
    SYMBOL = 0x6A09
    RUN_SHADING = 0xCA71

    IN_TABLE = 0x2416
    ROW_END = 0x2417
    INNER_CELL_END = 0x244B
    INNER_ROW_END = 0x244C
    LIST_LEVEL = 0x260A
    OUTLINE_LEVEL = 0x2640
    DROP_CAP = 0x442C
    SHADING_OLD = 0x442D
    LIST = 0x460B
    STORED_APART = 0x6646
    TABLE_DEPTH = 0x6649
    SHADING = 0xC64D

    HEADER_ROW = 0x3404
    CELLS = 0xD608
    CELL_SHADING_OLD = 0xD609
    CELL_SHADING = 0xD612


_OPERAND_SIZES = (1, 1, 2, 4, 2, 2, 0, 3)  # by a property's top three bits; 0 where it says itself
_SWITCHES = {Sprm.BOLD: "bold", Sprm.STRIKE: "struck", Sprm.VANISH: "hidden"}
_AS_THE_STYLE, _UNLIKE_THE_STYLE = 0x80, 0x81
_SHIFTS = {1: Shift.RAISED, 2: Shift.LOWERED}
_BY_CODE = dict(enumerate(COLOURS.values(), 1))
_CLEAR, _SOLID, _NO_SHADING = 0, 1, 0xFFFF
_SHADING_SIZE, _CELL_SIZE = 10, 20  # bytes
_JOINS_LEFT, _CONTINUES = 2, 1


def properties_of(packed: bytes) -> Properties:
    properties, at = {}, 0
    while at + 2 < len(packed):
        sprm, at = packed[at] | packed[at + 1] << 8, at + 2
        if sprm == Sprm.CELLS:
            size, at = int.from_bytes(packed[at : at + 2], "little") - 1, at + 2
        elif not (size := _OPERAND_SIZES[sprm >> 13]):
            size, at = packed[at], at + 1
        properties[sprm], at = packed[at : at + size], at + max(size, 0)
    return properties


def number(properties: Properties, sprm: Sprm, otherwise: int = 0) -> int:
    signed = sprm in (Sprm.POSITION, Sprm.LIST)
    operand = properties.get(sprm)
    return otherwise if operand is None else int.from_bytes(operand, "little", signed=signed)


def changed_look(look: Look, properties: Properties, fonts: Sequence[str]) -> Look:
    changes: dict[str, object] = {}
    for sprm, name in _SWITCHES.items():
        if (switch := number(properties, sprm, _AS_THE_STYLE)) != _AS_THE_STYLE:
            changes[name] = not getattr(look, name) if switch == _UNLIKE_THE_STYLE else bool(switch)
    if number(properties, Sprm.DOUBLE_STRIKE) & 1:
        changes["struck"] = True
    if number(properties, Sprm.DELETED) & 1:
        changes["hidden"] = True
    if size := number(properties, Sprm.SIZE):
        changes["size"] = size / 2
    if Sprm.SCRIPT in properties or Sprm.POSITION in properties:
        by_position = shift_by(number(properties, Sprm.POSITION) / 2)
        changes["shift"] = _SHIFTS.get(number(properties, Sprm.SCRIPT), by_position)
    if Sprm.FONT in properties:
        changes["font"] = font_named(number(properties, Sprm.FONT), fonts)
    if Sprm.COLOUR in properties:
        changes["colour"] = _colour(properties[Sprm.COLOUR])
    elif Sprm.COLOUR_CODE in properties:
        changes["colour"] = _BY_CODE.get(number(properties, Sprm.COLOUR_CODE))
    if highlight := _BY_CODE.get(number(properties, Sprm.HIGHLIGHT)):
        changes["highlight"] = highlight
    elif shade := properties.get(Sprm.RUN_SHADING) or properties.get(Sprm.RUN_SHADING_OLD):
        changes["highlight"] = _ground(shade)
    return look.changed(changes)


def changed_style(style: ParagraphStyle, properties: Properties) -> ParagraphStyle:
    shade = properties.get(Sprm.SHADING) or properties.get(Sprm.SHADING_OLD)
    return style.outlined(number(properties, Sprm.OUTLINE_LEVEL, -1))._replace(
        list_id=abs(number(properties, Sprm.LIST, style.list_id)),
        list_level=number(properties, Sprm.LIST_LEVEL, style.list_level),
        ground=_ground(shade) if shade else style.ground,
        is_drop_cap=bool(number(properties, Sprm.DROP_CAP) & 7),
    )


def row_shape(properties: Properties) -> RowShape:
    packed = properties.get(Sprm.CELLS, b"\0\0\0")
    _, *edges = struct.unpack_from(f"<{packed[0] + 1}h", packed, 1)
    settings = packed[3 + 2 * len(edges) :][::_CELL_SIZE]
    size = _SHADING_SIZE if Sprm.CELL_SHADING in properties else 2
    shades = properties.get(Sprm.CELL_SHADING, properties.get(Sprm.CELL_SHADING_OLD, b""))
    cells = []
    for at, edge in enumerate(edges):
        shade, merging = shades[at * size : (at + 1) * size], sum(settings[at : at + 1])
        continues, joins_left = merging >> 5 & 3 == _CONTINUES, merging & 3 >= _JOINS_LEFT
        cells.append(CellShape(edge, _ground(shade) if shade else None, continues, joins_left))
    return RowShape(cells, bool(number(properties, Sprm.HEADER_ROW)))


def font_named(place: int, fonts: Sequence[str]) -> str:
    return fonts[place] if place < len(fonts) else ""


def _colour(packed: bytes) -> Colour | None:
    red, green, blue, automatic = packed
    return None if automatic else (red, green, blue)


def _ground(shade: bytes) -> Colour | None:
    pattern = int.from_bytes(shade[-2:], "little")
    if pattern == _NO_SHADING:
        return None
    if len(shade) == _SHADING_SIZE:
        ink, fill = _colour(shade[:4]), _colour(shade[4:8])
    else:
        ink, fill = _BY_CODE.get(pattern & 31), _BY_CODE.get(pattern >> 5 & 31)
        pattern >>= 10
    return shading(fill, ink, clear=pattern == _CLEAR, solid=pattern == _SOLID)
