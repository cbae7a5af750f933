"""Whether a typed line goes on with the paragraph before it."""

import re
from itertools import pairwise

from ringkas.language.phrasing import Phrasing
from ringkas.language.sentences import is_finished
from ringkas.reading import governing
from ringkas.reading.headings import looks_like_heading
from ringkas.reading.raw_blocks import BULLET, NUMBERING, takes_no_space
from ringkas.reading.wording import is_name

_JOINING = Phrasing(r"(?:^| )<joining>$", cased=True)
_ITEM = re.compile(rf"(?![A-Za-z]{{2,}}+[ ,])(?:{BULLET.pattern}|{NUMBERING.pattern})")
# In characters.
_LAST_WORD = 12
_WIDEST_WRAP, _NARROWEST_WRAP = 140, 45
_LONGEST_NAME = 6  # words
# Of the width at which the lines were wrapped.
_FULL, _NEARLY_FULL, _OVERFULL = 0.85, 0.8, 1.15
_LEAST_WRAPPED = 0.3  # of the text
_FULL_LINES_TO_A_BREAK = 5


def breaks_mid_sentence(line: str, following: str) -> bool:
    """Does it stop at a word such as "the" or "from", and the next line not start afresh?"""
    ending = line[-_LAST_WORD:]
    if not _JOINING.search(ending) or "; " in ending:
        return False
    # "What it is used for / This medicine eases pain."
    return not (
        following[0].isupper() and following[:2] != "I " and governing.SUBJECT.match(following)
    )


def forbids_next(line: str) -> bool:
    """Does it stop at "must not" or "not to"? Joined to its first item, it would lose the rest."""
    if not line[-1].isalpha():
        return False
    ending = " ".join(line.rsplit(" ", 2)[-2:])
    return governing.is_waiting(ending) and governing.is_denying(ending)


def is_item(line: str) -> bool:
    return bool(_ITEM.match(line))


class Wrapping:
    def __init__(self, lines: list[str]) -> None:
        self._cased = any(line != line.lower() for line in lines)
        self._width = _wrap_width([line for line in lines if line])
        self._double_spaced = bool(self._width) and not any(a and b for a, b in pairwise(lines))

    def runs_on(self, held: list[str], line: str, blanks: int, among_items: bool) -> bool:
        """`among_items` says that the lines held are one of the plain lines after a colon."""
        last = held[-1]
        lower = self._cased and line[0].islower()
        if blanks > self._double_spaced:
            broken = lower and (last[-1].isalpha() or last[-1] == ",")
            return broken and not (among_items or NUMBERING.match(line) or opens_items(held))
        full = bool(self._width) and len(last) + len(line.partition(" ")[0]) >= _FULL * self._width
        if is_item(line):
            return _only_looks_like_item(held, line, full)
        if _is_in_link(last):
            return True
        if not lower and forbids_next(last):
            return False
        is_wrapped = full and self._width > _NARROWEST_WRAP
        if among_items:
            return (is_wrapped and last[-1] not in ":;.") or breaks_mid_sentence(last, line)
        if opens_items(held):
            return is_wrapped and (last[-1] != ":" or len(line) > _NEARLY_FULL * self._width)
        if full or lower:
            return True
        if is_finished(last):
            return False
        if len(last) > _NARROWEST_WRAP / 2 and breaks_mid_sentence(last, line):
            return True
        # No heading has a sentence's end inside it, or comes second in a paragraph.
        holds_an_end = ". " in last[_LAST_WORD:] and not is_name(last)
        if self._width:
            is_heading = not holds_an_end and looks_like_heading(last)
            return not (is_heading or len(last) < self._width / 2 or last[-1] == ":")
        is_prose = len(held) > 1 or holds_an_end
        return is_prose and (last[-1] == "," or (last[-1].isalnum() and _is_wrappable(last)))


def _only_looks_like_item(held: list[str], line: str, full: bool) -> bool:
    """As the second line of "The fee rises to / 45. Pay it by May." does."""
    last = held[-1]
    if is_finished(last) or last[-1] in ":;":
        return False
    is_amount = line[0].isdigit() and line[:2] not in ("1.", "1)") and last[-1].islower()
    if is_item(held[0]):
        return is_amount and breaks_mid_sentence(last, line)
    if is_amount:
        return full or not looks_like_heading(last, _LONGEST_NAME)
    return full and line[0].isascii() and not governing.is_waiting(last)


def opens_items(held: list[str]) -> bool:
    last = held[-1]
    if last[-1] in ":.":
        return last[-1] == ":"
    short = len(held) == 1 and len(last) < _NARROWEST_WRAP and last[0].isupper()
    return short and (
        governing.names_a_side(last)
        or (governing.is_waiting(last) and governing.is_qualifying(last))
    )


def _is_in_link(line: str) -> bool:
    """Does it stop inside a Markdown link, or hold one that makes it longer than it shows?"""
    return "[" in line and (
        line.rfind("[") > line.rfind("]") or ("](" in line and not is_finished(line))
    )


def _is_wrappable(line: str) -> bool:
    return _NARROWEST_WRAP <= len(line) <= _WIDEST_WRAP


def _is_broken(line: str, following: str) -> bool:
    if len(line) > _WIDEST_WRAP or line[-1] in ".!?:;。！？":
        return False
    if following[0].islower() or takes_no_space(following[0]):
        return True
    # Before a name, only its length and its wording show that a line was wrapped.
    ends_soon = len(following) <= _OVERFULL * len(line) and (
        is_finished(following) or ". " in following
    )
    return (
        ends_soon
        and _is_wrappable(line)
        and not (is_item(line) or line[0] == "#" or is_name(line) or is_finished(line))
    )


def _wrap_width(lines: list[str]) -> int:
    """The width at which the lines were wrapped, or 0 if they were not."""
    broken = sorted(len(line) for line, following in pairwise(lines) if _is_broken(line, following))
    if not broken:
        return 0
    width = broken[len(broken) * 3 // 4]
    full = [line for line in lines if _NEARLY_FULL * width < len(line) < _OVERFULL * width]
    unfinished = sum(not is_finished(line) for line in full)
    wrapped = sum(map(len, full)) > _LEAST_WRAPPED * sum(map(len, lines))
    regular = unfinished * 2 >= len(full) and len(broken) * _FULL_LINES_TO_A_BREAK >= len(full)
    return width if wrapped and regular else 0
