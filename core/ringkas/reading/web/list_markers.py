"""What a browser puts before an item: a list's own numbers, or a style sheet's counters."""

import re
from dataclasses import dataclass

from ringkas.reading.styled.list_numbers import (
    BY_FIRST_NUMBER,
    NumberStyle,
    Numerals,
    label_of_bullet,
)
from ringkas.reading.styled.looks import whole_number
from ringkas.reading.styled.packages import Element
from ringkas.reading.web.declarations import Declarations

_STYLES = {
    **BY_FIRST_NUMBER,
    "decimal": NumberStyle(),
    "decimal-leading-zero": NumberStyle(Numerals.TWO_DIGITS),
    **dict.fromkeys(("lower-alpha", "lower-latin"), BY_FIRST_NUMBER["a"]),
    **dict.fromkeys(("upper-alpha", "upper-latin"), BY_FIRST_NUMBER["A"]),
    "lower-roman": BY_FIRST_NUMBER["i"],
    "upper-roman": BY_FIRST_NUMBER["I"],
}
_BULLETS = ("none", "disc", "circle", "square")
_STEP = re.compile(r"([a-zA-Z_][\w-]*)(?: +(-?\d{1,9}))?")
_CONTENT = re.compile(
    r"""counter(s?)\( *([\w-]+) *(?:, *"([^"]*)" *)?(?:, *([\w-]+) *)?\)|\w+\([^)]*\)|"([^"]*)\""""
)


@dataclass(slots=True)
class HtmlList:
    style: str
    number: int  # of the next item
    step: int = 1

    @classmethod
    def of(cls, element: Element, declared: Declarations) -> "HtmlList":
        style = _style_named(element, declared) or ("1" if element.tag == "ol" else "disc")
        if element.get("reversed") is None:
            return cls(style, whole_number(element.get("start"), 1))
        return cls(style, whole_number(element.get("start"), len(element.findall("li"))), -1)

    def label(self, item: Element, declared: Declarations) -> str:
        number = whole_number(item.get("value"), self.number)
        self.number = number + self.step
        style = _style_named(item, declared) or self.style
        if style in _STYLES:
            return _STYLES[style].write(number) + "."
        return label_of_bullet(style.strip('"')) if style.startswith('"') else ""


class Counters:
    def __init__(self) -> None:
        # Each count lasts as long as the element that holds the one that began it.
        self._counts: dict[str, list[tuple[Element, int]]] = {}

    def label(self, element: Element, declared: Declarations, parts: list[Declarations]) -> str:
        """Count the element, and give what the `parts` that stand before it show."""
        text = ""
        self._step(element, declared)
        for part in parts:
            self._step(element, part)
            text = self._content(part).strip() or text
        return text if not text or text.isdigit() else label_of_bullet(text)

    def _step(self, element: Element, declared: Declarations) -> None:
        if "counter-reset" not in declared and "counter-increment" not in declared:
            return
        holder = element.getparent()
        for name, value in _STEP.findall(declared.get("counter-reset", "")):
            counts = self._counts.setdefault(name, [])
            if counts and counts[-1][0] is holder:
                counts.pop()
            counts.append((holder, int(value or 0)))
        for name, value in _STEP.findall(declared.get("counter-increment", "")):
            counts = self._counts.setdefault(name, [])
            owner, count = counts.pop() if counts else (holder, 0)
            counts.append((owner, count + int(value or 1)))

    def leave(self, element: Element) -> None:
        for counts in self._counts.values():
            if counts and counts[-1][0] is element:
                counts.pop()

    def _content(self, declared: Declarations) -> str:
        """The text that a style sheet generates."""
        pieces = []
        for nested, name, between, style, words in _CONTENT.findall(declared.get("content", "")):
            counts = [count for _, count in self._counts.get(name, ())] or [0]
            numbers = map(
                _STYLES.get(style, NumberStyle()).write, counts if nested else counts[-1:]
            )
            pieces.append(between.join(numbers) if name else words)
        return "".join(pieces)


def _style_named(element: Element, declared: Declarations) -> str:
    value = declared.get("list-style-type") or declared.get("list-style", "")
    named = (word for word in value.split() if word in _STYLES or word in _BULLETS)
    return value if value.startswith('"') else next(named, "") or element.get("type", "")
