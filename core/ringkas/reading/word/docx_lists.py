"""The lists that a .docx file defines."""

from functools import cached_property

from ringkas.reading.styled.list_numbers import DEEPEST, ListLevel
from ringkas.reading.styled.looks import whole_number
from ringkas.reading.styled.packages import Element
from ringkas.reading.word.docx_parts import Links, attribute, children, is_on, value
from ringkas.reading.word.numbering import STYLE_CODES, WordList, list_level


class DocxLists:
    """Each is worked out when a paragraph first uses it, for files define many that none does."""

    def __init__(self, links: Links) -> None:
        self._links = links

    def __call__(self, identifier: int) -> WordList | None:
        if (instance := self._instances.get(identifier)) is None:
            return None
        definition = self._definitions.get(value(children(instance), "abstractNumId"))
        if style := value(children(definition), "numStyleLink"):
            definition = self._by_style.get(style)
        levels = {} if definition is None else dict(map(_level, definition.iterfind("{*}lvl")))
        restarts = {}
        for override in instance.iterfind("{*}lvlOverride"):
            at, settings = whole_number(attribute(override, "ilvl"), 0), children(override)
            if "lvl" in settings:
                levels[at] = _level(settings["lvl"])[1]
            if "startOverride" in settings and at in levels:
                restarts[at] = whole_number(value(settings, "startOverride"), 1)
                levels[at] = levels[at]._replace(start=restarts[at])
        return WordList(definition, levels, restarts)

    @cached_property
    def _parts(self) -> list[Element]:
        return [part for tree in self._links.trees("numbering") for part in tree]

    @cached_property
    def _instances(self) -> dict[int, Element]:
        return {whole_number(attribute(part, "numId"), 0): part for part in self._parts}

    @cached_property
    def _definitions(self) -> dict[str, Element]:
        return {attribute(part, "abstractNumId"): part for part in self._parts}

    @cached_property
    def _by_style(self) -> dict[str, Element]:
        return {value(children(part), "styleLink"): part for part in self._parts}

    @cached_property
    def levels_of_styles(self) -> dict[str, int]:
        """A level may name its paragraph style, which then need not name the level."""
        styles = (style for part in self._parts for style in part.iterfind("{*}lvl/{*}pStyle"))
        return {attribute(s): whole_number(attribute(s.getparent(), "ilvl"), 0) for s in styles}


def _level(element: Element) -> tuple[int, ListLevel]:
    settings, fonts = children(element), element.find("{*}rPr/{*}rFonts")
    return whole_number(attribute(element, "ilvl"), 0), list_level(
        value(settings, "lvlText"),
        STYLE_CODES.get(value(settings, "numFmt"), 0),
        "" if fonts is None else attribute(fonts, "ascii"),
        whole_number(value(settings, "start"), 0),
        is_on(settings.get("isLgl")),
        whole_number(value(settings, "lvlRestart"), DEEPEST),
    )
