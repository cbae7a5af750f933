"""OpenDocument slides, read from their XML."""

import re
from collections.abc import Iterator
from functools import cache
from math import cos, sin

from ringkas.reading.opendocument.odf_text import (
    CONTENT,
    SHAPES,
    STYLE_HOLDERS,
    OdfText,
    is_of_type,
)
from ringkas.reading.raw_blocks import RawBlock, RawDocument
from ringkas.reading.slides.deck import Deck
from ringkas.reading.slides.shapes import Backdrop, Frame, Role, Shape, grouped
from ringkas.reading.source_file import SourceFile
from ringkas.reading.styled.looks import UNKNOWN, WHITE, Colour, hex_colour, in_points
from ringkas.reading.styled.packages import (
    Element,
    Package,
    attributes,
    damage_reported,
    forget,
    holder_of,
    local_name,
)

_ROLES = {
    "title": Role.TITLE,
    "subtitle": Role.SUBTITLE,
    **dict.fromkeys(("footer", "header"), Role.FOOTER),
    **dict.fromkeys(("date-time", "page-number"), Role.FIELD),
}
_DRAWN = (*SHAPES, "path", "regular-polygon", "connector", "line")
_USUAL_SIZE = (794, 447)  # points
_TURNED = re.compile(r"rotate ?\((-?\d{1,3}(?:\.\d*)?)\)")
_MOVED = re.compile(r"translate ?\(([^ ,)]+)[ ,]+([^ )]+)\)")


def read(source: SourceFile) -> RawDocument | None:
    with damage_reported(source.path):
        if not is_of_type(source, "presentation"):
            return None
        deck = Deck(source.path, *_USUAL_SIZE)
        _OdpReader(source.package, deck).read()
        return deck.finished()


class _OdpReader:
    def __init__(self, package: Package, deck: Deck) -> None:
        self._package, self._deck, self._text = package, deck, OdfText(package, deck)
        self._styles, shared = self._text.styles, self._text.shared_styles
        self._masters, self._layouts = (
            {attributes(found).get("name"): found for found in shared.iter("{*}" + name)}
            for name in ("master-page", "page-layout")
        )
        self._decoration = cache(self._frames_drawn_by)

    def read(self) -> None:
        for element in self._package.elements(CONTENT, (*STYLE_HOLDERS, "page")):
            holder = holder_of(element)
            if holder == "presentation":
                self._add_slide(element)
                forget(element)
            elif holder == "document-content":
                self._styles.add(element)

    def _add_slide(self, page: Element) -> None:
        master = self._masters.get(attributes(page).get("master-page-name"))
        own, inherited = self._page_settings(page), self._page_settings(master)
        if own.get("visibility") == "hidden":
            self._deck.add_hidden_slide()
            return
        layout = self._layouts.get(attributes(master).get("page-layout-name"), ())
        paper = attributes(next(iter(layout), None))
        width, height = (in_points(paper.get(f"page-{side}", "")) for side in ("width", "height"))
        if width and height:
            self._deck.screen = Frame(0, 0, width, height)
        colour = _fill(inherited | own)
        backdrop = Backdrop(WHITE if colour is None else colour, self._decoration(master))
        self._deck.add_slide(self._shapes(page, backdrop), list(self._notes(page)))

    def _page_settings(self, page: Element) -> dict[str, str]:
        return self._styles.settings("drawing-page", attributes(page).get("style-name", ""))

    def _frames_drawn_by(self, master: Element) -> list[Frame]:
        drawn = [] if master is None else [e for e in master if local_name(e.tag) in _DRAWN]
        return [
            self._frame(about)
            for about in map(attributes, drawn)
            if "class" not in about or _fill(self._settings(about)) is not None
        ]

    def _notes(self, page: Element) -> Iterator[RawBlock]:
        for frame in page.iterfind("{*}notes/{*}frame"):
            if attributes(frame).get("class") == "notes":
                yield from self._text.drawn_text(frame, UNKNOWN)

    def _shapes(self, holder: Element, behind: Backdrop) -> list[Shape]:
        shapes = []
        for element in holder:
            name, about = local_name(element.tag), attributes(element)
            if about.get("display") in ("none", "printer") or about.get("placeholder") == "true":
                continue
            if name in ("g", "a"):
                members = self._shapes(element, behind)
                shapes += grouped(members)
            elif name in _DRAWN and (frame := self._frame(about)).meets(self._deck.screen):
                is_text = name != "frame" or element.find("{*}text-box") is not None
                ground = behind.ground(frame, _fill(self._settings(about)) if is_text else UNKNOWN)
                if blocks := self._text.drawn_text(element, ground):
                    shapes.append(
                        Shape(frame, blocks, _ROLES.get(about.get("class", ""), Role.TEXT))
                    )
        return shapes

    def _settings(self, about: dict[str, str]) -> dict[str, str]:
        name = about.get("style-name", "")
        return self._styles.settings(self._styles.family_of_shape(name), name)

    def _frame(self, about: dict[str, str]) -> Frame:
        """All of the slide, for a shape that does not say where it is."""
        width, height = (in_points(about.get(side, "")) for side in ("width", "height"))
        if width is None or height is None:
            return self._deck.screen
        turned, moved = (step.search(about.get("transform", "")) for step in (_TURNED, _MOVED))
        corner = moved.groups() if moved else (about.get("x", ""), about.get("y", ""))
        left, top = (in_points(length) or 0 for length in corner)
        angle = float(turned[1]) if turned else 0
        corners = [(x, y) for x in (0, width) for y in (0, height)]
        across = [left + x * cos(angle) + y * sin(angle) for x, y in corners]
        down = [top + y * cos(angle) - x * sin(angle) for x, y in corners]
        return Frame(min(across), min(down), max(across), max(down))


def _fill(settings: dict[str, str]) -> Colour | None:
    """None for no fill."""
    kind = settings.get("fill", "none")
    if kind == "none":
        return None
    is_plain = kind == "solid" and settings.get("opacity", "100%") == "100%"
    return (hex_colour(settings.get("fill-color", "")) if is_plain else None) or UNKNOWN
