"""Word's lists. Several may share one definition, and then count on from each other."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from ringkas.reading.styled.list_numbers import (
    DEEPEST,
    Item,
    Levels,
    ListCounter,
    ListLevel,
    NumberStyle,
    Numerals,
    label_of_bullet,
)

BULLET = 23
# By their names in .docx files, with their codes in .doc and .rtf files.
STYLE_CODES = {
    "upperRoman": 1,
    "lowerRoman": 2,
    "upperLetter": 3,
    "lowerLetter": 4,
    "decimalZero": 22,
    "bullet": BULLET,
    "none": 255,
}
_STYLES = {
    1: NumberStyle(Numerals.ROMAN),
    2: NumberStyle(Numerals.ROMAN, lower_case=True),
    3: NumberStyle(Numerals.REPEATED_LETTERS),
    4: NumberStyle(Numerals.REPEATED_LETTERS, lower_case=True),
    22: NumberStyle(Numerals.TWO_DIGITS),
    BULLET: NumberStyle(Numerals.NONE),
    255: NumberStyle(Numerals.NONE),
}
_PLACES = {level: f"%{level + 1}" for level in range(9)}  # as .doc and .rtf files write them


class WordList(NamedTuple):
    definition: object  # names the count that it shares
    levels: Levels
    restarts: dict[int, int]  # the first number of each level that starts afresh


class WordLists:
    def __init__(self, list_of: Callable[[int], WordList | None]) -> None:
        self._list_of = cache(list_of)
        self._counters: dict[object, ListCounter] = defaultdict(ListCounter)

    def item(self, identifier: int, level: int) -> Item:
        """Count a paragraph of that list."""
        level = min(max(level, 0), DEEPEST - 1)
        if not (found := self._list_of(identifier)):
            return Item(level + 1)
        restart = found.restarts.pop(level, None)
        return self._counters[found.definition].item(found.levels, level, restart)


def list_level(
    text: str, code: int, font: str, start: int, legal: bool, restarts_after: int = DEEPEST
) -> ListLevel:
    template = label_of_bullet(text, font) if code == BULLET else text.translate(_PLACES)
    return ListLevel(template, _STYLES.get(code, NumberStyle()), start, legal, restarts_after)
