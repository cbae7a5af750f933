"""The lines with which a mail program opens an earlier message."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ringkas.reading.mail.lines import (
    ADDRESS,
    ATTRIBUTION,
    CLOCK_TIME,
    DATED,
    HEADER_LINE,
    SEPARATOR,
    Line,
    phrasing,
)

_PREFIX = phrasing(
    r"(?:\[[^\]]{1,30}\] ?){0,3}(?:(?P<forward><forward_prefixes>)|<reply_prefixes>) ?(?:\[\d+\])?:"
)
_RECENT_DATE = re.compile(r"\b(?:199|20\d)\d\b|\b\d{1,2}[/.]\d{1,2}[/.]\d\d\b")
_LONGEST_ATTRIBUTION = 320  # characters
_MOST_HEADER_LINES = 16


class Opening(NamedTuple):
    start: int
    end: int
    is_sure: bool = True  # or else prose may introduce a quotation in the same words
    forwards: bool = False
    subject: str = ""
    is_header: bool = False  # of labelled lines alone, as may stand above the newest message too


def is_forward(subject: str) -> bool:
    return bool((prefix := _PREFIX.match(subject)) and prefix["forward"])


def follows_another(subject: str) -> bool:
    """Is it the subject of a reply or a forward?"""
    return bool(_PREFIX.match(subject))


def has_recent_date(text: str) -> bool:
    return bool(_RECENT_DATE.search(text))


def find_openings(lines: Sequence[Line], expected: bool = False) -> Iterator[Opening]:
    """They are `expected` in a reply or a forward, where less is needed to tell one."""
    at = 0
    while at < len(lines):
        if separator := SEPARATOR.fullmatch(lines[at].text):
            end, subject, _ = _header(lines, at + 1)
            yield Opening(at, end, forwards=bool(separator["forward"]), subject=subject)
        elif opening := _header_opening(lines, at, expected) or _attribution(lines, at, expected):
            yield opening
            end, expected = opening.end, expected or follows_another(opening.subject)
        else:
            end = at + 1
        at = end


def _header(lines: Sequence[Line], start: int) -> tuple[int, str, dict[str, str]]:
    """Where the labelled lines end, their subject, and their values by the kind of label."""
    values: dict[str, str] = {}
    end = start
    for line in lines[start : start + _MOST_HEADER_LINES]:
        if not (label := HEADER_LINE.match(line.text)) or label.lastgroup in values:
            break
        if label.lastgroup == "date" and "sent" in values:
            break  # the message itself opens with the date of something
        if label.lastgroup:
            values[label.lastgroup] = line.text[label.end() :]
        end += 1
    return end, values.get("subject", ""), values


def _header_opening(lines: Sequence[Line], start: int, expected: bool) -> Opening | None:
    """A memo or a ticket has such labels too, but no address and no time of sending."""
    end, subject, values = _header(lines, start)
    if "sender" not in values or len(values) < 2:
        is_top = not start and follows_another(subject)
        return Opening(start, end, subject=subject, is_header=True) if is_top else None
    has_time = CLOCK_TIME.search(values.get("date", "") + values.get("sent", ""))
    is_mail = ADDRESS.search(values["sender"]) or follows_another(subject)
    if is_mail or (has_time and ("sent" in values or subject)) or (subject and expected):
        return Opening(start, end, subject=subject, is_header=True)
    return None


def _attribution(lines: Sequence[Line], at: int, expected: bool) -> Opening | None:
    """Such as "On Monday, Lee wrote:". In any language, its address or time gives it away."""
    text, depth = lines[at]
    if text[-1] not in ":-：" or len(text) > _LONGEST_ATTRIBUTION:
        return None
    worded, has_address = ATTRIBUTION.fullmatch(text), ADDRESS.search(text)
    has_time = CLOCK_TIME.search(text) and has_recent_date(text)
    if at + 1 < len(lines) and lines[at + 1].depth > depth:
        is_sure = bool(has_time or (has_address and (worded or has_recent_date(text))))
        return Opening(at, at + 1, is_sure) if worded or is_sure else None
    if worded and (has_address or (worded["on"] and has_time) or (expected and DATED.match(text))):
        return Opening(at, at + 1)
    return None
