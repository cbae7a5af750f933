"""Which declarations of a page's style sheets hold for each of its elements."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any

import cssselect2
import tinycss2

from ringkas.reading.styled.packages import Element
from ringkas.reading.web.declarations import PROPERTIES, Declarations

LinkedSheet = Callable[[str], str | None]  # its text, if the file has it

_Declared = tuple[tuple[bool, str, str], ...]  # is it important, the property and its value
_ON_SCREEN = re.compile(r"(?:^|,)\s*(?:only +)?(?:all|screen|\(min-width|not +print|$)", re.I)
_ONLY_WHEN = re.compile(r"\((?!min-width)")
_TIDILY = {"skip_comments": True, "skip_whitespace": True}


class StyleSheets:
    def __init__(self, root: Element, linked: LinkedSheet) -> None:
        self.are_complete = True  # or else the page's colours are not all known
        self._matched: dict[Element, list[Any]] = {}
        matcher, used = cssselect2.Matcher(), False
        for text in self._texts(root, linked):
            for selector, declared in _rules(text):
                matcher.add_selector(selector, declared)
                used = True
            self.are_complete &= "@import" not in text
        for wrapper in (
            cssselect2.ElementWrapper.from_html_root(root).iter_subtree() if used else ()
        ):
            if found := matcher.match(wrapper):
                self._matched[wrapper.etree_element] = found

    def of(self, element: Element, part: str | None = None) -> Declarations:
        """For the element, or for a part of it such as "before"."""
        rules = self._matched.get(element, ())
        declared = [d for _, _, pseudo, some in rules if pseudo == part for d in some]
        if part is None and (own := element.get("style")):
            declared += _own(own)
        return {name: value for _, name, value in sorted(declared, key=lambda found: found[0])}

    def _texts(self, root: Element, linked: LinkedSheet) -> Iterator[str]:
        for element in root.iter("style", "link"):
            parent = element.getparent()
            if not _is_for_screens(element.get("media", "")) or parent.tag in (
                "noscript",
                "template",
            ):
                continue
            if element.tag == "style":
                yield element.text or ""
            elif element.get("rel", "").lower() == "stylesheet":
                text = linked(element.get("href", ""))
                self.are_complete &= text is not None
                yield text or ""


@lru_cache(maxsize=8)  # a book's chapters share theirs
def _rules(text: str) -> list[tuple[Any, _Declared]]:
    return list(_compiled(tinycss2.parse_stylesheet(text, **_TIDILY)))


def _compiled(rules: Iterable[Any]) -> Iterator[tuple[Any, _Declared]]:
    for rule in rules:
        if rule.type == "qualified-rule" and (declared := _declared(rule.content)):
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:
                continue  # as a browser does
            yield from ((selector, declared) for selector in selectors)
        elif rule.type == "at-rule" and rule.content:
            name, condition = rule.lower_at_keyword, tinycss2.serialize(rule.prelude)
            if name == "layer" or (name == "media" and _is_for_screens(condition)):
                yield from _compiled(tinycss2.parse_rule_list(rule.content, **_TIDILY))


@lru_cache(maxsize=1024)
def _own(style: str) -> _Declared:
    return _declared(style)


def _declared(content: object) -> _Declared:
    return tuple(
        (found.important, found.lower_name, tinycss2.serialize(found.value).strip())
        for found in tinycss2.parse_blocks_contents(content, **_TIDILY)
        if found.type == "declaration" and found.lower_name in PROPERTIES
    )


def _is_for_screens(media: str) -> bool:
    """For a wide one, as a laptop has."""
    return bool(_ON_SCREEN.search(media)) and not _ONLY_WHEN.search(media)
