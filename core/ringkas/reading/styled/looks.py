"""How a run of text looks, as far as that changes what it says or whether it is seen."""

import re
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

Colour = tuple[int, ...]  # red, green and blue to 255
BLACK, WHITE = (0, 0, 0), (255, 255, 255)
UNKNOWN: Colour = ()  # of a ground that is a picture or a pattern, or that cannot be told
DEEPEST_BASE = 20  # styles, each based on the next

_ALIKE = 24  # the most that each of red, green and blue differs where the eye sees no letters
_HEX = re.compile(r"#?([0-9a-fA-F]{6})")
_LENGTH = re.compile(r"(-?\d{0,6}\.?\d+)([a-z%]*)")
_POINTS_IN = {"pt": 1, "px": 0.75, "": 0.75, "in": 72, "cm": 28.35, "mm": 2.835, "rem": 12}
_OF_THE_TYPE = {"em": 1, "%": 0.01}
_MOST_DIGITS = 9
_LEAST_SHIFT = 2  # points above or below the line; less only evens out the type
_LEAST_PERCENT = 15  # the same, of the type size


class Shift(IntEnum):
    LOWERED = -1
    LEVEL = 0
    RAISED = 1


class Look(NamedTuple):
    size: float = 12  # points
    bold: bool = False
    hidden: bool = False
    struck: bool = False
    shift: Shift = Shift.LEVEL
    font: str = ""
    colour: Colour | None = None  # None where the program picks one that stands out
    highlight: Colour | None = None  # behind these words alone
    in_equation: bool = False

    def changed(self, changes: "Changes") -> "Look":
        return _changed(self, *changes.items()) if changes else self


Changes = dict[str, Any]  # the fields of a `Look` that a style sets
Run = tuple[str, Look]


@lru_cache(maxsize=4096)
def _changed(look: Look, *changes: tuple[str, Any]) -> Look:
    return look._replace(**dict(changes))


@lru_cache(maxsize=256)
def are_alike(one: Colour, other: Colour) -> bool:
    return bool(one and other) and all(
        abs(a - b) <= _ALIKE for a, b in zip(one, other, strict=True)
    )


@lru_cache(maxsize=256)
def hex_colour(value: str) -> Colour | None:
    return tuple(bytes.fromhex(digits[1])) if (digits := _HEX.fullmatch(value)) else None


def shift_by(points: float) -> Shift:
    return Shift((points >= _LEAST_SHIFT) - (points <= -_LEAST_SHIFT))


def shift_of_percent(percent: float) -> Shift:
    return Shift((percent >= _LEAST_PERCENT) - (percent <= -_LEAST_PERCENT))


def in_points(length: str, type_size: float = 0) -> float | None:
    """Of a length such as "2.5cm", or "120%" of the type size."""
    if not (found := _LENGTH.fullmatch(length)):
        return None
    unit = _POINTS_IN.get(found[2]) or type_size * _OF_THE_TYPE.get(found[2], 0)
    return float(found[1]) * unit if unit else None


def whole_number(value: str | None, otherwise: int) -> int:
    """Of a few digits, and no more than any setting needs."""
    digits = (value or "").removeprefix("-")
    return int(value or 0) if digits.isdecimal() and len(digits) <= _MOST_DIGITS else otherwise
