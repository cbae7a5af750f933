"""What the styles of an OpenDocument file do to its text, and how they number its lists."""

import re
from functools import cache
from typing import NamedTuple

from ringkas.reading.raw_blocks import Mark
from ringkas.reading.styled.list_numbers import (
    BY_FIRST_NUMBER,
    DEEPEST,
    Levels,
    ListLevel,
    NumberStyle,
    Numerals,
    label_of_bullet,
)
from ringkas.reading.styled.looks import (
    DEEPEST_BASE,
    UNKNOWN,
    Changes,
    Colour,
    Look,
    Shift,
    hex_colour,
    in_points,
    shift_of_percent,
    whole_number,
)
from ringkas.reading.styled.packages import Element, attributes, local_name
from ringkas.reading.styled.style_names import depth_of_style, mark_of_style

OUTLINE = ""  # names the list style that numbers the headings

_SHIFTS = {"super": Shift.RAISED, "sub": Shift.LOWERED}
_BOLD = ("bold", "600", "700", "800", "900")


class OdtParagraphStyle(NamedTuple):
    look: Look
    mark: Mark | None
    level: int  # of a heading
    depth: int  # that the style's name gives an item
    ground: Colour | None
    list_style: str | None


class OdtStyles:
    def __init__(self) -> None:
        self._styles: dict[tuple[str, str], Element] = {}
        self._fonts: dict[str, str] = {}
        self._lists: dict[str, Element] = {}
        self.paragraph, self.span = cache(self._paragraph), cache(self._span)
        self.ground, self.levels = cache(self._ground), cache(self._levels)
        self.settings = cache(self._settings)

    def add(self, holder: Element) -> None:
        for element in holder:
            name, about = local_name(element.tag), attributes(element)
            if name in ("style", "default-style"):
                self._styles[about.get("family", ""), about.get("name", "")] = element
            elif name == "font-face":
                self._fonts[about.get("name", "")] = about.get("font-family", "")
            elif name in ("list-style", "outline-style"):
                self._lists[about.get("name", "") if name == "list-style" else OUTLINE] = element

    def lies_behind(self, name: str) -> bool:
        """Is a shape of this style behind the text?"""
        own = (style.find("{*}graphic-properties") for style in self._lineage("graphic", name)[-1:])
        return any(attributes(settings).get("run-through") == "background" for settings in own)

    def family_of_shape(self, name: str) -> str:
        return "presentation" if ("presentation", name) in self._styles else "graphic"

    def list_of_shape(self, name: str) -> str:
        """The name of the list style that a shape's style holds, if it holds one."""
        for style in reversed(self._lineage(self.family_of_shape(name), name)):
            if (held := style.find("{*}graphic-properties/{*}list-style")) is not None:
                self._lists[key := f"of {name}"] = held
                return key
        return ""

    def _settings(self, family: str, name: str) -> dict[str, str]:
        """Of a shape or a slide itself, and not of its text."""
        own = ("{*}graphic-properties", "{*}drawing-page-properties")
        parts = (part for style in self._lineage(family, name) for part in style.iterchildren(own))
        return {key: value for part in parts for key, value in attributes(part).items()}

    def _paragraph(self, name: str, shape: str = "") -> OdtParagraphStyle:
        look, depth, list_style = Look(), 0, None
        for style in self._lineage(self.family_of_shape(shape), shape):
            look = self._changed(look, style)
        named: tuple[Mark | None, int] = mark_of_style(name) or (None, 0)
        for style in self._lineage("paragraph", name):
            about = attributes(style)
            shown = about.get("display-name") or about.get("name", "").replace("_20_", " ")
            look = self._changed(look, style)
            named, depth = mark_of_style(shown) or named, depth_of_style(shown) or depth
            list_style = about.get("list-style-name", list_style)
        return OdtParagraphStyle(look, *named, depth, self.ground("paragraph", name), list_style)

    def _span(self, look: Look, names: str) -> Look:
        for name in names.split():
            for style in self._lineage("text", name):
                look = self._changed(look, style)
        return look

    def _ground(self, family: str, name: str) -> Colour | None:
        ground = None
        for style in self._lineage(family, name):
            for settings in style:
                if local_name(settings.tag) != "text-properties":
                    ground = ground_of(settings, ground)
        return ground

    def _lineage(self, family: str, name: str) -> list[Element]:
        """The family's default, the styles that it is based on, and last itself."""
        lineage: list[Element] = []
        while name and len(lineage) < DEEPEST_BASE and (family, name) in self._styles:
            lineage.insert(0, self._styles[family, name])
            name = attributes(lineage[0]).get("parent-style-name", "")
        default = self._styles.get((family, "")) if family == "paragraph" else None
        return lineage if default is None else [default, *lineage]

    def _changed(self, look: Look, style: Element) -> Look:
        about = attributes(style.find("{*}text-properties"))
        changes: Changes = {}
        if "display" in about:
            changes["hidden"] = about["display"] == "none"
        lines = [
            about[k] for k in ("text-line-through-style", "text-line-through-type") if k in about
        ]
        if lines:
            changes["struck"] = "none" not in lines
        if "font-weight" in about:
            changes["bold"] = about["font-weight"] in _BOLD
        if size := in_points(about.get("font-size", ""), look.size):
            changes["size"] = size
        if font := self._font(about):
            changes["font"] = font
        if "text-position" in about:
            changes["shift"] = _shift(about["text-position"].partition(" ")[0])
        if about.get("use-window-font-color") == "true":
            changes["colour"] = None
        elif "color" in about:
            changes["colour"] = hex_colour(about["color"])
        if "background-color" in about:
            changes["highlight"] = hex_colour(about["background-color"])
        return look.changed(changes)

    def _font(self, about: dict[str, str]) -> str:
        name = about.get("font-name", "")
        return self._fonts.get(name) or name or about.get("font-family", "")

    def _levels(self, name: str) -> Levels:
        levels = {}
        for element in self._lists.get(name, ()):
            about = attributes(element)
            at = whole_number(about.get("level"), 1) - 1
            if "bullet-char" in about:
                font = self._font(attributes(element.find("{*}text-properties")))
                label = label_of_bullet(about["bullet-char"], font)
                levels[at] = ListLevel(label, NumberStyle(Numerals.NONE))
            elif "num-format" in about and 0 <= at < DEEPEST:
                levels[at] = _numbered_level(about, at)
        return levels.get


def ground_of(settings: Element, otherwise: Colour | None = None) -> Colour | None:
    about = attributes(settings)
    pictured = "href" in attributes(settings.find("{*}background-image"))
    if about.get("fill") not in (None, "none", "solid") or pictured:
        return UNKNOWN
    if about.get("fill") == "solid":
        return hex_colour(about.get("fill-color", "")) or UNKNOWN
    return hex_colour(about["background-color"]) if "background-color" in about else otherwise


def _shift(position: str) -> Shift:
    return _SHIFTS.get(position) or shift_of_percent(in_points(position, 100) or 0)


def _numbered_level(about: dict[str, str], at: int) -> ListLevel:
    first = about["num-format"]
    style = BY_FIRST_NUMBER.get(first, NumberStyle(Numerals.DIGITS if first else Numerals.NONE))
    if first.startswith("01"):
        style = NumberStyle(Numerals.TWO_DIGITS)
    elif style.numerals is Numerals.LETTERS and about.get("num-letter-sync") == "true":
        style = style._replace(numerals=Numerals.REPEATED_LETTERS)
    shown = range(max(at + 1 - whole_number(about.get("display-levels"), 1), 0), at + 1)
    numbers = ".".join(f"%{level + 1}" for level in shown if first)
    template = about.get("num-prefix", "") + numbers + about.get("num-suffix", "")
    # LibreOffice also writes the whole pattern, as "%1%.%2%", for it may have other signs between.
    template = re.sub(r"(%\d)%", r"\1", about.get("num-list-format", "")) or template
    start = whole_number(about.get("start-value"), 1)
    return ListLevel(template, style, start, about.get("is-legal") == "true")
