"""Footnote marks, which are dropped, and powers, which look the same and must be kept."""

import re

RAISED_MARK = re.compile(
    r" ?(?:[−–-]?\d{1,3}(?:[,–-] ?\d{1,3})*|[*∗†‡§]+|(?:\[[^\]]{1,20}\])+),? ?"
)

_BASE = re.compile(
    r"(?:(?<![\w.’'])(?:[^\W\d]{1,2}|hour|day|year|min|mol|sec)|\d[a-z]{1,2}|(?<!\d\d\d)\d|[=−-])$"
)
_SHORT_WORD = re.compile(r"\b(?:a[nst]|be|by|do|go|he|i[fnst]|me|no|o[fnr]|so|to|up|us|we)$")
_POWER = re.compile(r"[−–-]?\d+")
_RAISED = str.maketrans("0123456789-–−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻")
_TYPED_MARKS = re.compile(
    r"""(?<=[a-z.,;:!?)"”'’])(?<!\b[a-z])"""
    r"(?:\[(?:\d{1,3}|[a-z]|note \d+|citation needed)\])+(?= |$)|\[\^[\w-]{1,30}\]"
)


def raised_text(before: str, mark: str) -> str:
    """What stays of a raised mark: "²" after "km", and nothing after "the report"."""
    before, power = before[-6:], _POWER.match(mark.strip())
    spacing = mark[len(mark.rstrip()) :]
    if power and (
        not power[0][0].isdigit() or (_BASE.search(before) and not _SHORT_WORD.search(before))
    ):
        return mark.lstrip().translate(_RAISED)
    return spacing


def without_typed_marks(text: str) -> str:
    """Drop marks such as the "[12]" of "…the Sun.[12]"."""
    return _TYPED_MARKS.sub("", text) if "[" in text else text
