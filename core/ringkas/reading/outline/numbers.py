"""The number that a heading opens with: "3.1", "IV.", "CHAPTER TWO", "Bahagian II"."""

import re
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from ringkas.language.languages import in_any_language

LONGEST_HEADING_LINE = 160  # characters

_ROMAN = re.compile(r"(?=.)(c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_TENS = ("", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc")
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_AFTER = r"(?:[.:)]?(?: [–—|-] ?| |$)|[.:–—-](?=[^\W\d]))"
_COUNTER = re.compile(
    rf"(\(?)(?:((?:\d{{1,3}}\.|[A-Z]\.)*)(\d{{1,3}})|([IVXLC]{{1,8}}|[ivx]{{1,5}}|[A-Za-z])){_AFTER}"
)
_FIRST_WORD = re.compile(r"([^\W\d_]{3,})\.? ?")
_IN_WORDS = [re.compile(rf"([^\W\d]+(?:[ -][^\W\d]+){{{more}}}){_AFTER}") for more in (2, 1, 0)]
_SIGNS = re.compile(r"[\W_]+")
_ROUND = 20  # from which a number's words may have a unit after them


class Division(IntEnum):
    UNNAMED = 0
    PARTS = 1
    CHAPTERS = 2
    SECTIONS = 3
    APPENDICES = 4


class HeadingNumber(NamedTuple):
    division: Division
    style: str  # alike for the headings of one series: "bab", "1", "I", "(a", "3.1"
    value: int
    depth: int  # 2 for "3.1"
    rest: str  # the title


@cache
def names(*lists: str) -> frozenset[str]:
    return frozenset(entry for name in lists for entry in in_any_language("outline", name))


@cache
def divisions() -> dict[str, Division]:
    return {word: division for division in Division for word in names(division.name.lower())}


@cache
def _numbers_in_words() -> dict[str, int]:
    entries = (entry.split(", ") for entry in in_any_language("outline", "numbers"))
    return {word: int(value) for value, *words in entries for word in words}


def roman_value(text: str) -> int:
    """0 if it is no Roman number."""
    found = _ROMAN.fullmatch(text.lower())
    return 100 * len(found[1]) + 10 * _TENS.index(found[2]) + _UNITS.index(found[3]) if found else 0


def in_roman(value: int) -> str:
    return "c" * (value // 100) + _TENS[value // 10 % 10] + _UNITS[value % 10]


def heading_number(text: str) -> HeadingNumber | None:
    if not (found := _FIRST_WORD.match(text)):
        return _counted(text)
    if division := divisions().get(word := found[1].lower()):
        rest = text[found.end() :]
        number = _counted(rest) or _spelt(rest)
        if not number or number.rest[:1].islower():  # "Chapter 3 describes"
            return None
        style = word + (number.style if number.depth > 1 else "")
        return number._replace(division=division, style=style)
    if word in _numbers_in_words():  # "ELEVEN", but not "Two Sisters"
        number = _spelt(text)
        return number if number and not number.rest else None
    return _counted(text) if word[0] in "ivxlc" and not found[1].istitle() else None


def _counted(text: str) -> HeadingNumber | None:
    if not (found := _COUNTER.match(text)):
        return None
    bracket, stem, digits, letters = found.groups("")
    rest = text[found.end() :]
    if digits == "0" and stem[:1].isdigit() and stem.count(".") == 1:  # "2.0 Method"
        stem, digits = "", stem[:-1]
    if digits:
        style, value = stem + "1", int(digits)
    elif letters.islower() and ")" not in found[0] and "." not in found[0]:
        return None
    elif len(letters) > 1 or letters in "IVXivx":
        style, value = "I" if letters.isupper() else "i", roman_value(letters)
        if not value:  # "CIVIL WAR"
            return None
    else:
        style, value = "A" if letters.isupper() else "a", ord(letters.lower()) - ord("a") + 1
    return HeadingNumber(Division.UNNAMED, bracket + style, value, stem.count(".") + 1, rest)


def _spelt(text: str) -> HeadingNumber | None:
    values = _numbers_in_words()
    for found in filter(None, (pattern.match(text) for pattern in _IN_WORDS)):
        words = found[1].lower().replace("-", " ")
        tens, _, unit = words.rpartition(" ")
        is_compound = values.get(tens, 0) >= _ROUND and 0 < values.get(unit, 0) < 10
        if value := values[tens] + values[unit] if is_compound else values.get(words):
            return HeadingNumber(Division.UNNAMED, "1", value, 1, text[found.end() :])
    return None


def bare_title(text: str) -> str:
    """In lower case, without its number or signs: what stays the same wherever it is named."""
    for _ in range(2):  # "VII A Sudden Shock" is printed as "A Sudden Shock" too
        if not (number := heading_number(text)) or not number.rest:
            break
        text = number.rest
    return _SIGNS.sub(" ", text).strip().casefold()
