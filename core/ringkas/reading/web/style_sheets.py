"""Which declarations of a page's style sheets hold for each of its elements."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import cssselect2
import tinycss2

from ringkas.reading.styled.packages import Element
from ringkas.reading.web.declarations import PROPERTIES, Declarations, Declared

LinkedSheet = Callable[[str], str | None]  # its text, if the file has it

_Ranked = tuple[tuple[bool, str, str], ...]  # is it important, the property and its value
_ON_SCREEN = re.compile(r"(?:^|,)\s*(?:only +)?(?:all|screen|\(min-width|not +print|$)", re.I)
_ONLY_WHEN = re.compile(r"\((?!min-width)")
_CLASS, _NOT_PLAIN = re.compile(r"\.([\w-]+)"), re.compile(r"[(\[\\]|/\*")
_BEFORE = ("marker", "before")
_TIDILY = {"skip_comments": True, "skip_whitespace": True}


class _Rule(NamedTuple):
    selector: str
    classes: frozenset[str]  # without which it cannot match. Most of a site's rules lack one.
    declared: _Ranked


class StyleSheets:
    def __init__(self, root: Element, linked: LinkedSheet) -> None:
        self.are_complete = True  # or else the page's colours are not all known
        self.generated: dict[Element, list[Declarations]] = {}  # for what stands before each
        self._matched: dict[Element, _Ranked] = {}
        rules = [rule for text in self._texts(root, linked) for rule in _rules(text)]
        classes = set(" ".join(root.xpath("//@class")).split()) if rules else set()
        if rules := [rule for rule in rules if rule.classes <= classes]:
            self._match(root, rules)

    def of(self, element: Element) -> Declared:
        matched, own = self._matched.get(element, ()), element.get("style")
        return _in_order(matched + _own(own) if own else matched)

    def _match(self, root: Element, rules: list[_Rule]) -> None:
        matcher = cssselect2.Matcher()
        for rule in rules:
            for selector in _selectors(rule.selector):
                matcher.add_selector(selector, rule.declared)
        for wrapper in cssselect2.ElementWrapper.from_html_root(root).iter_subtree():
            parts: dict[str | None, _Ranked] = {}
            for _, _, part, declared in matcher.match(wrapper):
                parts[part] = parts.get(part, ()) + declared
            if None in parts:
                self._matched[wrapper.etree_element] = parts[None]
            if before := [dict(_in_order(parts[part])) for part in _BEFORE if part in parts]:
                self.generated[wrapper.etree_element] = before

    def _texts(self, root: Element, linked: LinkedSheet) -> Iterator[str]:
        for element in root.iter("style", "link"):
            is_sheet = element.tag == "style" or element.get("rel", "").lower() == "stylesheet"
            is_inert = element.getparent().tag in ("noscript", "template")
            if is_sheet and not is_inert and _is_for_screens(element.get("media", "")):
                text = (
                    element.text or ""
                    if element.tag == "style"
                    else linked(element.get("href", ""))
                )
                self.are_complete &= text is not None and "@import" not in text
                yield text or ""


@lru_cache(maxsize=8)  # a book's chapters share theirs
def _rules(text: str) -> list[_Rule]:
    return list(_rules_among(tinycss2.parse_stylesheet(text, **_TIDILY)))


def _rules_among(rules: Iterable[Any]) -> Iterator[_Rule]:
    for rule in rules:
        if rule.type == "qualified-rule" and (declared := _declared(rule.content)):
            selectors = tinycss2.serialize(rule.prelude)
            if _NOT_PLAIN.search(selectors):
                yield _Rule(selectors, frozenset(), declared)
            else:
                for one in selectors.split(","):
                    yield _Rule(one, frozenset(_CLASS.findall(one)), declared)
        elif rule.type == "at-rule" and rule.content:
            name, condition = rule.lower_at_keyword, tinycss2.serialize(rule.prelude)
            if name == "layer" or (name == "media" and _is_for_screens(condition)):
                yield from _rules_among(tinycss2.parse_rule_list(rule.content, **_TIDILY))


@lru_cache(maxsize=1024)
def _selectors(text: str) -> list[Any]:
    try:
        return list(cssselect2.compile_selector_list(text))
    except (cssselect2.SelectorError, SyntaxError):  # Python compiles none of over about 60 steps
        return []  # as a browser does


@lru_cache(maxsize=1024)
def _in_order(declared: _Ranked) -> Declared:
    return tuple((name, value) for _, name, value in sorted(declared, key=lambda found: found[0]))


@lru_cache(maxsize=1024)
def _own(style: str) -> _Ranked:
    return _declared(style)


def _declared(content: object) -> _Ranked:
    return tuple(
        (found.important, found.lower_name, tinycss2.serialize(found.value).strip())
        for found in tinycss2.parse_blocks_contents(content, **_TIDILY)
        if found.type == "declaration" and found.lower_name in PROPERTIES
    )


def _is_for_screens(media: str) -> bool:
    """For a wide one, as a laptop has."""
    return bool(_ON_SCREEN.search(media)) and not _ONLY_WHEN.search(media)
