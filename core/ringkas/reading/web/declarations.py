"""What CSS declarations, and the tags and attributes that do the same, do to an element's text."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from ringkas.reading.styled.looks import (
    BLACK,
    UNKNOWN,
    Changes,
    Colour,
    Look,
    Shift,
    hex_colour,
    in_points,
    shift_by,
)
from ringkas.reading.styled.packages import Element

Declarations = dict[str, str]
Declared = tuple[tuple[str, str], ...]  # properties and values, of which the later wins

_FADING_IN = {"transition", "transition-property", "animation", "animation-name"}
PROPERTIES = frozenset(
    (
        *_FADING_IN,
        *("display", "visibility", "opacity", "clip", "overflow", "height", "max-height", "float"),
        *("position", "left", "top", "text-indent", "text-decoration", "text-decoration-line"),
        *("color", "background", "background-color", "background-image", "text-shadow"),
        *("font-family", "font-size", "font-weight", "vertical-align", "content"),
        *("list-style", "list-style-type", "counter-reset", "counter-increment"),
    )
)

_OF_TAGS: dict[str, Declarations] = {
    **{tag: {"text-decoration": "line-through"} for tag in ("s", "strike", "del")},
    **{tag: {"font-weight": "bold"} for tag in ("b", "strong")},
    "a": {"color": "#0000ee"},
    "sup": {"vertical-align": "super"},
    "sub": {"vertical-align": "sub"},
    "small": {"font-size": "smaller"},
    "mark": {"background-color": "#ffff00"},
}
_OF_ATTRIBUTES = {
    **{"color": "color", "text": "color", "face": "font-family"},
    **{"bgcolor": "background-color", "background": "background-image"},
}
_SHIFTS = {"super": Shift.RAISED, "sub": Shift.LOWERED}
_SIZES = {
    "smaller": "83%",
    "larger": "120%",
    "large": "14pt",
    "x-large": "18pt",
    "xx-large": "24pt",
}
_RELATIVE = re.compile(r"[\d.]+(?:em|%)")
_BOLD = ("bold", "bolder", "600", "700", "800", "900")
_OFF_THE_PAGE = -700  # points
_NO_GROUND = ("none", "transparent", "inherit", "initial", "unset")


class ElementStyle(NamedTuple):
    declared: Declarations
    is_out_of_sight: bool  # with all that it holds
    ground: Colour | None
    look: Callable[[Look, bool], Look]  # from the look round it, and whether it is inline


def style_of(element: Element, by_sheets: Declared = ()) -> ElementStyle:
    by_markup = [(_OF_ATTRIBUTES[k], v) for k, v in element.items() if k in _OF_ATTRIBUTES]
    return _style(element.tag, *by_markup, *by_sheets)


@lru_cache(maxsize=1024)
def _style(tag: str, *given: tuple[str, str]) -> ElementStyle:
    declared = _OF_TAGS.get(tag, {}) | dict(given)
    look = lru_cache(partial(_changed_look, declared))
    return ElementStyle(declared, _is_out_of_sight(declared), _ground(declared), look)


def _is_out_of_sight(declared: Declarations) -> bool:
    def length(name: str) -> float | None:
        return in_points(declared.get(name, ""), Look().size)

    placed = declared.get("position") in ("absolute", "fixed")
    moved = ["text-indent", *(("left", "top") if placed else ())]
    return (
        declared.get("display", "").lower() == "none"
        or (length("opacity") == 0 and not declared.keys() & _FADING_IN)
        or (placed and declared.get("clip", "").startswith(("rect(0", "rect(1px")))
        or (declared.get("overflow") == "hidden" and 0 in (length("height"), length("max-height")))
        or any((length(name) or 0) < _OFF_THE_PAGE for name in moved)
    )


def _changed_look(declared: Declarations, look: Look, inline: bool) -> Look:
    changes: Changes = {}
    lines = declared.get("text-decoration-line") or declared.get("text-decoration", "")
    if "line-through" in lines.lower():
        changes["struck"] = True
    if (size := declared.get("font-size")) and (look.size or not _RELATIVE.fullmatch(size)):
        points = in_points(_SIZES.get(size, size), look.size)
        changes["size"] = Look().size if points is None else points
    if "visibility" in declared:
        changes["hidden"] = declared["visibility"].lower() in ("hidden", "collapse")
    if "font-weight" in declared:
        changes["bold"] = declared["font-weight"] in _BOLD
    if "font-family" in declared:
        changes["font"] = declared["font-family"].partition(",")[0]
    if declared.get("color", "inherit") != "inherit":
        changes["colour"] = _colour(declared["color"])
    ground = _ground(declared)
    if declared.get("text-shadow", "none") != "none":
        changes["colour"] = UNKNOWN
    elif declared.get("color") == "transparent":
        changes |= {"hidden": True} if ground is None else {"colour": ground}
    elif _painted(declared) == "currentcolor":
        changes["colour"] = ground = BLACK
    if inline and (shift := _shift(declared, look)):
        changes["shift"] = shift
    if ground is not None:
        changes["highlight"] = ground if inline else None
    return look.changed(changes)


def _ground(declared: Declarations) -> Colour | None:
    if declared.get("background-image", "none") != "none":
        return UNKNOWN
    if (value := _painted(declared)) in _NO_GROUND:
        return UNKNOWN if declared.get("position") in ("absolute", "fixed") else None
    return _colour(value)


def _painted(declared: Declarations) -> str:
    return (declared.get("background-color") or declared.get("background", "none")).lower()


def _shift(declared: Declarations, look: Look) -> Shift:
    if declared.get("position") == "relative" and "top" in declared:
        return shift_by(-(in_points(declared["top"], look.size) or 0))
    value = declared.get("vertical-align", "")
    if value in ("top", "text-top") and "font-size" in declared:
        return Shift.RAISED
    return _SHIFTS.get(value) or shift_by(in_points(value, look.size) or 0)


@lru_cache(maxsize=256)
def _colour(value: str) -> Colour:
    from tinycss2.color3 import parse_color

    found = hex_colour(value) or parse_color(value)
    if not isinstance(found, tuple):
        return UNKNOWN
    if len(found) == len("rgb"):
        return found
    return tuple(round(255 * part) for part in found[:3]) if found[3] == 1 else UNKNOWN
