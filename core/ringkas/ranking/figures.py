"""The dates, times and amounts in a sentence, as values that can be compared."""

import re
from collections.abc import Iterable
from functools import cache
from math import inf, isfinite
from typing import NamedTuple

from ringkas.language.languages import word_lists

DATE, TIME, COUNT, LABEL = "date", "time", "count", "label"  # other kinds are units, as "%" is
_ROUGHLY = 0.15  # how far from "about 200" a number may lie
_SHORT_SCALES = {"k": 1e3, "m": 1e6, "bn": 1e9}  # as in "$2.7m"
_YEARS = range(1500, 2100)
_NUMBER = r"\d{1,3}(?:,\d{3}){1,5}(?:\.\d{1,9})?|\d{1,15}(?:\.\d{1,9})?"
_DAY = r"[0-3]?\d(?:st|nd|rd|th|hb)?"
_LAST_WORD = re.compile(r"(\w+)\.? $")

Range = tuple[float, float]
_ANY: Range = (-inf, inf)


class Figure(NamedTuple):
    kind: str
    # What it allows: one range, or for a date those of its weekday, day, month and year.
    ranges: tuple[Range, ...]
    role: str  # "by", "from", "to" or none
    start: int
    end: int

    def fits(self, other: "Figure") -> bool:
        """Could both be true of one thing?"""
        pairs = zip(self.ranges, other.ranges, strict=True)
        return self.kind == other.kind and all(a[0] <= b[1] and b[0] <= a[1] for a, b in pairs)

    def bears_out(self, other: "Figure") -> bool:
        """It takes more than fitting: "Monday" does not bear out "3 March", nor "under 16"
        "under 12"."""
        if not self.fits(other):
            return False
        if self.kind == DATE:
            return any(_ANY not in pair for pair in zip(self.ranges, other.ranges, strict=True))
        ends = [abs(end) for end in (*self.ranges[0], *other.ranges[0]) if isfinite(end)]
        if len(ends) == 2:  # both are open-ended
            return self.ranges == other.ranges
        return len(ends) == 4 or min(ends) >= (1 - _ROUGHLY) * max(ends)

    def is_implied_by(self, other: "Figure") -> bool:
        """It is the same figure, or a date that leaves out the other's weekday or year."""
        pairs = zip(self.ranges, other.ranges, strict=True)
        return self.kind == other.kind and all(own in (_ANY, theirs) for own, theirs in pairs)

    @property
    def is_a_day(self) -> bool:
        return self.kind == DATE and self.ranges[:2] != (_ANY, _ANY)


def _either(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"


def _numbered(entries: Iterable[str]) -> dict[str, int]:
    return {word: number for number, entry in enumerate(entries, 1) for word in entry.split()}


def _exactly(value: float | None) -> Range:
    return _ANY if value is None else (value, value)


class FigureReader:
    """For one language. Where it has no lists, only digits are read."""

    def __init__(self, code: str) -> None:
        lists = word_lists(code, "figures")
        self._months = _numbered(lists.get("months", ()))
        self._weekdays = _numbered(lists.get("weekdays", ()))
        self._afternoon = lists.get("afternoon", [])
        self._adding = {word: n for n, word in enumerate(lists.get("counting", "").split())}
        self._adding |= lists.get("adding", {})
        scales = lists.get("multiplying", {})
        self._multiplying = scales | _SHORT_SCALES
        self._units = {word: u for u, words in lists.get("units", {}).items() for word in words}
        self._roles = {word: r for r, words in lists.get("roles", {}).items() for word in words}
        self._hedges = {word: h for h in ("about", "over", "under") for word in lists.get(h, ())}
        self._labels = frozenset(lists.get("labels", "").split())
        self.words = frozenset({*self._months, *self._weekdays, *self._adding, *scales})

        # A month has a capital, or "may" and "march" would be dates.
        month = rf"(?-i:(?=[A-Z]))(?:{_either(self._months)})\b"
        weekday, scale = _either(self._weekdays), _either(scales)
        spelt = _either(self._adding)
        clock, day = (
            _either(lists.get(name, ())) for name in ("before_a_time", "before_a_weekday")
        )
        half = _either([*lists.get("morning", ()), *self._afternoon])
        self._pattern = re.compile(
            rf"""(?<![\w.,])(?:(?P<role>{_either(self._roles)})\ )?
            (?:(?P<hedge>{_either(self._hedges)})\ )?
            (?: (?:(?:{clock})\ )?(?P<hour>[012]?\d)(?=:\d\d|(?:\.\d\d)?\ ?(?:{half})(?!\w))
                (?:[:.](?P<minute>\d\d))?(?:\ ?(?P<half>{half}))?
              | (?P<dmy>[0-3]?\d[/.-][0-3]?\d[/.-](?:\d\d){{1,2}})
              | (?:(?:(?:{day})\ )?(?P<weekday>{weekday}),?\ )?
                (?:(?P<day>{_DAY})\ (?:of\ )?)?(?P<month>{month})
                (?(day)|(?:\.?\ (?P<late_day>{_DAY})\b)?)(?:,?\ (?P<year>\d{{4}}))?
                (?:\ \((?:{weekday})\))?
              | (?:(?:{day})\ )?(?P<lone_weekday>{weekday})
              | (?:(?P<currency>RM|Rp|[$£€¥])\ ?)?
                (?P<number>(?:[-−]?(?:{_NUMBER})|{spelt})(?:[ -](?:{spelt}|{scale})\b){{0,8}})
                (?(currency)(?P<short>{_either(_SHORT_SCALES)})?)
                (?:\ ?(?P<unit>%|{_either(self._units)}))?
            )(?!\w)""",
            re.IGNORECASE | re.VERBOSE,
        )

    def figures_in(self, text: str) -> list[Figure]:
        return [self._figure(match) for match in self._pattern.finditer(text)]

    def _figure(self, match: re.Match[str]) -> Figure:
        found = {name: text.lower() for name, text in match.groupdict().items() if text}
        ranges: tuple[Range, ...]
        if "hour" in found:
            kind, ranges = TIME, (_exactly(self._minutes(found)),)
        elif "number" not in found:
            kind, ranges = DATE, tuple(map(_exactly, self._date(found)))
        else:
            kind, ranges = self._number(found, match.string[: match.start()][-24:])
        return Figure(kind, ranges, self._roles.get(found.get("role", ""), ""), *match.span())

    def _minutes(self, found: dict[str, str]) -> int:
        hour = int(found["hour"])
        if "half" in found:
            hour = hour % 12 + 12 * (found["half"] in self._afternoon)
        return 60 * hour + int(found.get("minute", 0))

    def _date(self, found: dict[str, str]) -> tuple[int | None, ...]:
        if "dmy" in found:
            first, second, year = map(int, re.split(r"\D", found["dmy"]))
            day_and_month = (second, first) if second > 12 else (first, second)
            return None, *day_and_month, year if year > 99 else 2000 + year
        day = re.sub(r"\D", "", found.get("day") or found.get("late_day", ""))
        return (
            self._weekdays.get(found.get("weekday") or found.get("lone_weekday", "")),
            int(day) if day else None,
            self._months.get(found.get("month", "")),
            int(found["year"]) if "year" in found else None,
        )

    def _number(self, found: dict[str, str], before: str) -> tuple[str, tuple[Range, ...]]:
        written, unit = found["number"], found.get("currency") or found.get("unit", "")
        value, rounding = self._value(f"{written} {found.get('short', '')}".strip())
        hedge = self._hedges.get(found.get("hedge", ""))
        if not unit and not hedge:
            if len(written) == 4 and written.isdecimal() and int(written) in _YEARS:
                return DATE, (_ANY, _ANY, _ANY, _exactly(value))
            word = _LAST_WORD.search(before)
            if word and "role" not in found and written[0].isdecimal():
                is_name = word.start() > 0 and word[1][0].isupper()
                if is_name or word[1].lower() in self._labels:
                    return LABEL, (_exactly(value),)
        slack = max(rounding, _ROUGHLY * abs(value) * (hedge == "about"))
        low = -inf if hedge == "under" else value - slack
        high = inf if hedge == "over" else value + slack
        return self._units.get(unit, unit) or COUNT, ((low, high),)

    def _value(self, written: str) -> tuple[float, float]:
        """The number, and how far it may have been rounded: "8.6 million" by 50,000."""
        first, *rest = re.split(r"(?<=\w)[ -]", written)
        parts = [self._adding.get(first, 0.0)]
        if first[-1].isdecimal():
            parts = [float(first.replace(",", "").replace("−", "-"))]
        scale = 1.0
        for word in rest:
            if word in self._adding:
                parts.append(self._adding[word])
            elif word in self._multiplying:
                scale, smaller = self._multiplying[word], parts.pop()
                while parts and parts[-1] < scale:
                    smaller += parts.pop()
                parts.append(smaller * scale)
        is_rounded = first[-1].isdecimal() and len(rest) == 1
        return sum(parts), is_rounded * scale / 2 / 10 ** len(first.partition(".")[2])


figure_reader = cache(FigureReader)
