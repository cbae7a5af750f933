"""The parts of a .docx file, and the settings that their elements hold."""

import posixpath
from functools import lru_cache

from ringkas.reading.styled.packages import Element, Package, local_name


class Links:
    """From one part to others."""

    def __init__(self, package: Package, part: str) -> None:
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", name + ".rels")
        links = package.tree(listing).iter("{*}Relationship") if listing in package else ()
        self._package, self._part = package, part
        self._links = [(k.get("Id"), k.get("Type", ""), k.get("Target", "")) for k in links]
        self._targets = {identifier: target for identifier, _, target in self._links}

    def of_kind(self, kind: str) -> list[str]:
        targets = (target for _, type_, target in self._links if type_.endswith("/" + kind))
        return list(filter(None, map(self._part_at, targets)))

    def trees(self, kind: str) -> list[Element]:
        return [self._package.tree(name) for name in self.of_kind(kind)]

    def part(self, identifier: str) -> str | None:
        return self._part_at(self._targets.get(identifier, ""))

    def _part_at(self, target: str) -> str | None:
        name = self._package.linked(target, self._part)
        return name if name in self._package else None


def attribute(element: Element, name: str = "val") -> str:
    found: str = element.get(_beside(element.tag, name), "")
    return found


def only_value(setting: Element) -> str:
    """Of a setting that has at most one attribute. It is quicker not to ask for that by name."""
    values: list[str] = setting.values()
    return attribute(setting) if len(values) > 1 else "".join(values)


def children(element: Element | None) -> dict[str, Element]:
    return {} if element is None else {local_name(child.tag): child for child in element}


def settings_of(element: Element, name: str) -> dict[str, Element]:
    """Of a paragraph or a cell, whose first child holds them."""
    for first in element:
        return children(first) if local_name(first.tag) == name else {}
    return {}


def value(settings: dict[str, Element], name: str) -> str:
    return only_value(settings[name]) if name in settings else ""


def is_on(setting: Element | None) -> bool:
    return setting is not None and only_value(setting) not in ("0", "false", "off")


@lru_cache(maxsize=1024)
def _beside(tag: str, name: str) -> str:
    """The name in the tag's own namespace, in which alone strict files differ."""
    return tag[: tag.find("}") + 1] + name
