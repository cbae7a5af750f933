"""The parts of an equation in one line of text, written so that no number changes its value."""

import re

from ringkas.reading.styled.looks import Look, Run, Shift
from ringkas.reading.superscripts import as_one_term, fraction, index, power

# An equation's parts are written from the inside out. Until a fraction knows its neighbours,
# it stands between these.
_OPEN, _CLOSE = "\ufdd3\ufdd4"
_FRACTION = re.compile(f"{_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}")
_OF_NUMBERS = re.compile(r"\d+/\d+|.")
_INVISIBLE_OPERATORS = dict.fromkeys(range(0x2061, 0x2065))


def over(top: str, bottom: str, *, ruled: bool = True) -> str:
    top, bottom = finished(top), finished(bottom)
    return _OPEN + fraction("", top, bottom) + _CLOSE if ruled else f"{top}, {bottom}"


def with_scripts(base: str, lowered: str, raised: str) -> str:
    lowered, raised = finished(lowered), finished(raised)
    base = f"({finished(base)})" if _OPEN in base and not base.endswith(")") else base
    if raised in ("∘", "o") and base[-1:].isdigit():
        return base + "°"
    return base + (index(lowered) if lowered else "") + (power(raised) if raised else "")


def root(base: str, degree: str = "") -> str:
    degree = finished(degree)
    return (f" {power(degree)}" if degree else "") + "√" + as_one_term(finished(base))


def finished(equation: str, before: str = "") -> str:
    """`before` is the text that the equation follows, which may end in a whole number."""
    text = before[-1:] + equation.translate(_INVISIBLE_OPERATORS).strip()

    def settled(found: re.Match[str]) -> str:
        start, end = found.span()
        left, right = text[max(start - 1, 0) : start], text[end : end + 1]
        touches = any(side.isalnum() or side in (_OPEN, _CLOSE) for side in (left, right))
        if not _OF_NUMBERS.fullmatch(found[1]) or (right.isalnum() and len(found[1]) > 1):
            return f"({found[1]})" if touches else found[1]
        return " " * (len(found[1]) > 1 and (left.isalnum() or left == _CLOSE)) + found[1]

    return _FRACTION.sub(settled, text)[len(before[-1:]) :]


def add_equation(runs: list[Run], equation: str, look: Look) -> None:
    text = finished(equation, runs[-1][0] if runs else "")
    runs.append((text, look._replace(font="", shift=Shift.LEVEL, in_equation=True)))
