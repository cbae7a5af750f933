"""Raised and lowered text. Footnote marks are dropped; powers and fractions keep their value."""

import re
import unicodedata
from functools import cache

from ringkas.language.languages import in_any_language

RAISED_MARK = re.compile(
    r" ?(?:[−–-]?\d{1,3}(?:[,–-] ?\d{1,3})*|[*∗†‡§]+|(?:\[[^\]]{1,40}\])+),? ?"
)
LOOK_BACK = 12  # characters before raised text that tell what it is

_NEVER_A_BASE = re.compile(r"(?<![\d.])(?:1[5-9]|20)\d\d$|\d,\d{3}$")  # a year, or a sum
_EXPONENT = re.compile(r"[−–-]?\d+")
_PLAIN = "0123456789+-–−=()abcdefghijklmnoprstuvwxyz"
_RAISED = str.maketrans(_PLAIN, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ")
_LOWERED = str.maketrans("0123456789+-–−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎")
_FRACTIONS = {unicodedata.normalize("NFKC", sign): sign for sign in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"}
_ONE_TERM = re.compile(r"[−-]?(?:\d+(?:[.,]\d+)*|[^\W\d]+)[⁰¹²³⁴-⁹₀-₉]*|\([^()]*\)")


def raised_text(before: str, raised: str) -> str:
    """What stays of raised text: "²" after "km", "th" after "4", nothing after "the report"."""
    before, words = before[-LOOK_BACK:], raised.strip()
    spacing = raised[len(raised.rstrip()) :]
    if RAISED_MARK.fullmatch(raised):
        exponent = _EXPONENT.match(words)
        if exponent and (not words[0].isdigit() or _is_base(before)):
            return words.translate(_RAISED) + spacing
        return spacing
    if words in ("o", "º") and before.rstrip()[-1:].isdigit():
        return "°" + spacing
    is_ending = len(words) > 1 and words.isalpha()
    if before[-1:].isdigit() and raised[:1].strip() and not is_ending:
        return power(words) + spacing if any(map(str.isalnum, words)) else raised
    return raised


def lowered_text(before: str, lowered: str) -> str:
    """Level with its line, as in "CO2", unless it would then join a number."""
    words = lowered.strip()
    if before[-1:].isdigit() and lowered[:1].isdigit():
        return index(words) + lowered[len(words) :]
    return lowered


def power(exponent: str) -> str:
    """In raised characters, or after "^" where Unicode lacks one."""
    if all(ord(character) in _RAISED for character in exponent):
        return exponent.translate(_RAISED)
    return "^" + as_one_term(exponent) if any(map(str.isalnum, exponent)) else exponent


def index(lowered: str) -> str:
    if all(ord(character) in _LOWERED for character in lowered):
        return lowered.translate(_LOWERED)
    return "_" + as_one_term(lowered)


def fraction(before: str, numerator: str, denominator: str) -> str:
    """Written so that a whole number before it keeps its value: "1½", "1 3/16"."""
    if sign := _FRACTIONS.get(f"{numerator}⁄{denominator}"):
        return sign
    return " " * before[-1:].isdigit() + f"{as_one_term(numerator)}/{as_one_term(denominator)}"


def as_one_term(expression: str) -> str:
    return expression if _ONE_TERM.fullmatch(expression) else f"({expression})"


def without_typed_marks(text: str) -> str:
    """Drop marks such as the "[12]" of "…the Sun.[12]"."""
    return _typed_marks().sub("", text) if "[" in text else text


def _is_base(before: str) -> bool:
    if before[-1:].isdigit():
        return not _NEVER_A_BASE.search(before)
    return bool(_unit_or_letter().search(before))


@cache
def _unit_or_letter() -> re.Pattern[str]:
    units, words = ("|".join(in_any_language("markup", name)) for name in ("units", "short_words"))
    return re.compile(
        rf"(?:(?<![\w.’'])(?!(?:{words})$)(?:[^\W\d]{{1,2}}|{units})|\d[a-z]{{1,2}}|[=−-])$"
    )


@cache
def _typed_marks() -> re.Pattern[str]:
    words = "|".join(in_any_language("markup", "typed_marks"))
    return re.compile(
        rf"""(?<=[a-z.,;:!?)"”'’])(?<!\b[a-z])(?:\[(?:\d{{1,3}}|[a-z]|{words})\])+(?= |$)"""
        r"|\[\^[\w-]{1,30}\]"
    )
