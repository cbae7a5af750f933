"""What a PowerPoint slide takes from its layout, its master and their theme."""

from functools import cache

from ringkas.reading.styled.looks import UNKNOWN, Colour, hex_colour
from ringkas.reading.styled.packages import Element, attributes, local_name
from ringkas.reading.word.docx_parts import Links, children

_FILLS = ("noFill", "solidFill", "gradFill", "blipFill", "pattFill", "grpFill")
_PLAIN_BACKGROUND = "1001"  # the first of a theme's backgrounds
# A master has one placeholder of each of these types, and a body for all the rest.
_ON_A_MASTER = {"ctrTitle": "title"} | {n: n for n in ("title", "dt", "ftr", "hdr", "sldNum")}


class Sheet:
    """A slide, a layout or a master. Each is `based_on` the next."""

    def __init__(self, root: Element, links: Links, based_on: "Sheet | None") -> None:
        self.root, self.links = root, links
        self.lineage: list[Sheet] = [self, *(based_on.lineage if based_on else ())]
        self._theme: Element = based_on._theme if based_on else _first(self.links.trees("theme"))
        own = _first([*self.root.iterfind("{*}clrMap"), *self.root.iterfind("{*}clrMapOvr/*")])
        self._colour_names: dict[str, str] = attributes(own)
        if based_on and not self._colour_names:
            self._colour_names = based_on._colour_names
        self._placeholders: dict[tuple[str, str], Element] = {}
        for shape in self.root.iterfind("{*}cSld/{*}spTree/{*}sp"):
            if (about := placeholder_of(shape)) is not None:
                self._placeholders.setdefault(("idx", about.get("idx", "0")), shape)
                self._placeholders.setdefault(("type", _type_on_master(about)), shape)
        self._in_theme = cache(self._theme_colour)

    def models_of(self, shape: Element) -> list[Element]:
        """The shape, and the placeholders whose place and styles it takes."""
        models = [shape]
        for sheet in self.lineage[1:]:
            if (about := placeholder_of(models[-1])) is not None:
                model = sheet._placeholders.get(("type", _type_on_master(about)))
                if sheet is not self.lineage[-1] and "idx" in about:
                    model = sheet._placeholders.get(("idx", about["idx"]), model)
                models += [] if model is None else [model]
        return models

    def master_style(self, placeholder: dict[str, str] | None) -> Element:
        type_ = "" if placeholder is None else _type_on_master(placeholder)
        name = type_ if type_ in ("title", "body") else "other"
        return self.lineage[-1].root.find(f"{{*}}txStyles/{{*}}{name}Style")

    def background(self) -> Colour:
        for sheet in self.lineage:
            if (own := sheet.root.find("{*}cSld/{*}bg/*")) is not None:
                if own.get("idx") == _PLAIN_BACKGROUND:
                    return self.colour(own) if self._has_plain_background() else UNKNOWN
                return self.fill(fill_of(own)) or UNKNOWN
        return UNKNOWN

    def fill(self, fill: Element) -> Colour | None:
        """None for no fill."""
        name = "noFill" if fill is None else local_name(fill.tag)
        return None if name == "noFill" else self.colour(fill) if name == "solidFill" else UNKNOWN

    def colour(self, holder: Element) -> Colour:
        """One that is lightened, shaded or part clear is not told."""
        colour = _first(holder)
        if colour is None or len(colour):
            return UNKNOWN
        if local_name(colour.tag) == "schemeClr":
            return self._in_theme(colour.get("val", ""))
        return _stated(colour)

    def _theme_colour(self, name: str) -> Colour:
        scheme = None if self._theme is None else self._theme.find("*/{*}clrScheme")
        return _stated(_first(children(scheme).get(self._colour_names.get(name, name), ())))

    def _has_plain_background(self) -> bool:
        first = None if self._theme is None else self._theme.find("*/*/{*}bgFillStyleLst/*")
        return (
            first is not None and local_name(first.tag) == "solidFill" and not first.findall("*/*")
        )


def placeholder_of(shape: Element) -> dict[str, str] | None:
    found = shape.find("*/{*}nvPr/{*}ph")
    return None if found is None else attributes(found)


def fill_of(settings: Element) -> Element:
    own = () if settings is None else settings
    return next((child for child in own if local_name(child.tag) in _FILLS), None)


def _type_on_master(placeholder: dict[str, str]) -> str:
    return _ON_A_MASTER.get(placeholder.get("type", ""), "body")


def _stated(colour: Element) -> Colour:
    about = attributes(colour)
    return hex_colour(about.get("lastClr") or about.get("val", "")) or UNKNOWN


def _first(elements: Element) -> Element:
    return next(iter(elements), None)
