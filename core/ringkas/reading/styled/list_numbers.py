"""The numbers that a program puts before clauses and list items."""

import re
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from ringkas.reading.symbol_fonts import as_drawn

DEEPEST = 10  # levels of a list

_PLACE = re.compile(r"%(\d)")
_EMPTY_BOXES, _TICKS_AND_CROSSES = frozenset("☐□❏❐❑❒◻▢⬜"), frozenset("☑☒✓✔✅✗✘✕✖❌×")
_ROMAN = dict(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        ("M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"),
        strict=True,
    )
)
_LARGEST_IN_LETTERS = 3999
_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class Numerals(Enum):
    DIGITS = auto()  # also stands in for words, and for the numerals of other scripts
    TWO_DIGITS = auto()
    ROMAN = auto()
    LETTERS = auto()  # Z, AA, AB
    REPEATED_LETTERS = auto()  # Z, AA, BB
    NONE = auto()


class NumberStyle(NamedTuple):
    numerals: Numerals = Numerals.DIGITS
    lower_case: bool = False

    def write(self, number: int) -> str:
        if self.numerals is Numerals.NONE:
            return ""
        if self.numerals is Numerals.TWO_DIGITS:
            return f"{number:02}"
        if self.numerals is Numerals.DIGITS or not 0 < number <= _LARGEST_IN_LETTERS:
            return str(number)
        text = _roman(number) if self.numerals is Numerals.ROMAN else self._letters(number)
        return text.lower() if self.lower_case else text

    def _letters(self, number: int) -> str:
        rounds, place = divmod(number - 1, len(_ALPHABET))
        if self.numerals is Numerals.REPEATED_LETTERS or not rounds:
            return _ALPHABET[place] * (rounds + 1)
        return self._letters(rounds) + _ALPHABET[place]


# As HTML and OpenDocument name a style by its first number.
BY_FIRST_NUMBER = {
    "1": NumberStyle(),
    "a": NumberStyle(Numerals.LETTERS, lower_case=True),
    "A": NumberStyle(Numerals.LETTERS),
    "i": NumberStyle(Numerals.ROMAN, lower_case=True),
    "I": NumberStyle(Numerals.ROMAN),
}


class ListLevel(NamedTuple):
    template: str = ""  # "%1.%2" for the numbers of the first two levels
    style: NumberStyle = NumberStyle()
    start: int = 1
    legal: bool = False  # shows every level in digits
    restarts_after: int = DEEPEST  # an item of this many outer levels


Levels = Callable[[int], ListLevel | None]  # of a list, each by its place from 0


class Item(NamedTuple):
    depth: int  # from 1
    label: str = ""


class ListCounter:
    """Counts through the items of one list."""

    def __init__(self) -> None:
        self._counts: dict[int, int] = {}

    def item(self, levels: Levels, at: int, number: int | None = None) -> Item:
        """The next item of the level `at`, from 0. A `number` restarts the count there."""
        counts, level = self._counts, levels(at) or ListLevel()
        counts[at] = counts.get(at, level.start - 1) + 1 if number is None else number
        for inner in [inner for inner in counts if inner > at]:
            if at < (levels(inner) or level).restarts_after:
                del counts[inner]

        def written(place: re.Match[str]) -> str:
            outer = int(place[1]) - 1
            style, start = (levels(outer) or ListLevel())[1:3]
            if level.legal and style.numerals is not Numerals.TWO_DIGITS:
                style = NumberStyle()
            return style.write(counts.setdefault(outer, start))

        return Item(at + 1, level.template and _PLACE.sub(written, level.template).strip())


class RunningCounter(ListCounter):
    """Counts through a shape on a slide. Like paragraphs count on, whatever lists they are in."""

    def __init__(self) -> None:
        super().__init__()
        self._last: dict[int, ListLevel | None] = {}

    def item(self, levels: Levels, at: int, number: int | None = None) -> Item:
        if self._last.get(at) != (level := levels(at)):
            self._counts.pop(at, None)
        self._last[at] = level
        return super().item(levels, at, number)


def label_of_bullet(bullet: str, font: str = "") -> str:
    """A bullet is dropped, unless it says something: a box, a tick, a cross or a word."""
    sign = as_drawn(bullet.strip(), font).rstrip("\ufe0f")
    if sign in _EMPTY_BOXES:
        return "☐"
    says = sign in _TICKS_AND_CROSSES or (len(sign) > 1 and any(map(str.isalnum, sign)))
    return sign if says else ""


def tick_box(ticked: bool) -> str:
    return " ☑ " if ticked else " ☐ "


def _roman(number: int) -> str:
    text = ""
    for value, numeral in _ROMAN.items():
        times, number = divmod(number, value)
        text += numeral * times
    return text
