"""A line of an e-mail, and what its wording alone shows it to be."""

import re
from functools import partial
from typing import NamedTuple

from ringkas.language.phrasing import Phrasing
from ringkas.language.sentences import is_finished

phrasing = partial(Phrasing, topic="mail")

QUOTE_MARKS = re.compile(r" {0,3}(?:> ?)*")
ADDRESS = re.compile(r"\w@[\w-]+\.\w")
CLOCK_TIME = re.compile(r"\b\d{1,2}(?::\d\d|\.\d\d ?(?:[ap]m|ptg|pg)\b)", re.IGNORECASE)
DELIMITER = "--"  # of a signature

# Plain text has stars where a label was bold, and a table's row has a bar after it.
HEADER_LINE = phrasing(
    r"\*?(?:(?P<sender><from_labels>)|(?P<sent><sent_labels>)|(?P<date><date_labels>)"
    r"|(?P<subject><subject_labels>)|<other_labels>) ?\*?:\*?(?: \|)? ?"
)
SEPARATOR = phrasing(
    r"[-_=* ]{0,40}(?:(?P<forward><forward_separators>)|<reply_separators>)(?::| ?[-_=*]{2,40})"
)
ATTRIBUTION = phrasing(
    r"(?:-+ ?)?(?P<on><on_a_date> )?.{1,300} <wrote>(?:(?: <on_a_date> .{1,60})? ?:| ?-{2,9})"
)
DEVICE = phrasing(r"\W{0,3}<devices>")
POSTSCRIPT = phrasing(r"[(*]?<postscripts>")
# With the writer's name, if that is on the same line.
SIGN_OFF = phrasing(
    r"\W{0,2}(?:<sign_offs>|(?P<thanks><thanks>))"
    r"(?:\W{0,3}|[,.!] (?P<name>(?:(?-i:[A-Z(])[\w'’.()-]{0,25}+ ?){1,4}))"
)
DATED = phrasing(r"<on_a_date> (?:<days>|\d|\w+ \d)")
_RULE = re.compile(r"[-_=*]{2,}")
_FULL_LINE, _HALF_LINE, _WIDEST_WRAP = 55, 30, 130  # characters


class Line(NamedTuple):
    """A paragraph, or a short line that stands by itself."""

    text: str
    depth: int = 0  # in quotations


def runs_on(last: str, line: str) -> bool:
    """Was the line wrapped from the one before it?"""
    if _stands_alone(line) or SEPARATOR.fullmatch(last) or ATTRIBUTION.fullmatch(last):
        return False
    if _RULE.fullmatch(last) or DEVICE.fullmatch(last):
        return False
    if HEADER_LINE.match(last) and last[-1] in ",;<":
        return True
    if ATTRIBUTION.fullmatch(f"… {line}"):  # its start may be on the line above, or may not
        starts_above = DATED.match(last) or last[-1] in "<>" or line[0] == "<"
        return bool(starts_above) and not is_finished(last)
    if line[0].islower() or line[0] == "<":
        return len(last) >= _HALF_LINE
    return _FULL_LINE <= len(last) <= _WIDEST_WRAP


def _stands_alone(line: str) -> bool:
    return bool(
        line[0] == ">"
        or _RULE.fullmatch(line)
        or (line[0].isupper() and (DATED.match(line) or POSTSCRIPT.match(line)))
        or (not line[0].islower() and (HEADER_LINE.match(line) or SIGN_OFF.fullmatch(line)))
        or SEPARATOR.fullmatch(line)
        or DEVICE.fullmatch(line)
    )
