"""The lists that a .docx file defines."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property

from ringkas.reading.styled.list_numbers import DEEPEST, ListLevel
from ringkas.reading.styled.looks import whole_number
from ringkas.reading.styled.packages import Element, local_name
from ringkas.reading.word.docx_parts import Links, attribute, children, is_on, value
from ringkas.reading.word.numbering import STYLE_CODES, WordList, list_level


class DocxLists:
    """Each is worked out when a paragraph first uses it, for files define many that none does."""

    def __init__(self, links: Links) -> None:
        self._links = links

    def __call__(self, identifier: int) -> WordList | None:
        if (instance := self._parts.get(("num", str(identifier)))) is None:
            return None
        definition = self._parts.get(("abstractNum", value(children(instance), "abstractNumId")))
        if style := value(children(definition), "numStyleLink"):
            named = (link for link in self._named("styleLink") if attribute(link) == style)
            definition = next((link.getparent() for link in named), None)
        levels = _by_level(() if definition is None else definition.iterchildren("{*}lvl"))
        starts = {}
        for at, override in _by_level(instance.iterchildren("{*}lvlOverride")).items():
            settings = children(override)
            if "lvl" in settings:
                levels[at] = settings["lvl"]
            if "startOverride" in settings:
                starts[at] = whole_number(value(settings, "startOverride"), 1)

        @cache
        def level(at: int) -> ListLevel | None:
            return _level(levels[at], starts.get(at)) if at in levels else None

        return WordList(definition, level, dict(starts))

    @cached_property
    def levels_of_styles(self) -> dict[str, int]:
        """A level may name its paragraph style, which then need not name the level."""
        return {attribute(style): _place(style.getparent()) for style in self._named("pStyle")}

    @cached_property
    def _trees(self) -> list[Element]:
        return self._links.trees("numbering")

    @cached_property
    def _parts(self) -> dict[tuple[str, str], Element]:
        parts = ((local_name(part.tag), part) for tree in self._trees for part in tree)
        return {(name, attribute(part, name + "Id")): part for name, part in parts}

    def _named(self, name: str) -> Iterator[Element]:
        return (element for tree in self._trees for element in tree.iter("{*}" + name))


def _place(level: Element) -> int:
    return whole_number(attribute(level, "ilvl"), 0)


def _by_level(elements: Iterable[Element]) -> dict[int, Element]:
    return {_place(element): element for element in elements}


def _level(element: Element, start: int | None) -> ListLevel:
    settings, fonts = children(element), next(element.iter("{*}rFonts"), None)
    return list_level(
        value(settings, "lvlText"),
        STYLE_CODES.get(value(settings, "numFmt"), 0),
        "" if fonts is None else attribute(fonts, "ascii"),
        whole_number(value(settings, "start"), 0) if start is None else start,
        is_on(settings.get("isLgl")),
        whole_number(value(settings, "lvlRestart"), DEEPEST),
    )
