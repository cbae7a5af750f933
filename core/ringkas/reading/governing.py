"""Wording that governs the lines after it: "Myth", "Do not", "See a doctor if", "You must not:"."""

from enum import IntEnum

from ringkas.language.phrasing import Phrasing
from ringkas.language.sentences import is_finished
from ringkas.language.words import count_words

_NUMBER = r"(?:(?:\w+ )?\(?(?:\d[\d.]*|[A-Z]|[IVX]+)[.):]? (?:[–—-] )?)?"
_SERIAL = r"(?: ?(?:#|no\.? ?)?\d{1,3})?"
_LONGEST_HEADING = 160  # characters
_LONGEST_SIDE_NAME = 40  # characters
_MOST_WAITING_WORDS = 3
_FEWEST_WARNING_WORDS = 3
LIST_PAUSES = (":", "：", "—", "–", "-", "…", "...")

_UNTRUE = Phrasing(rf"{_NUMBER}(?:<qualifiers> )*<untrue>\b{_SERIAL}")
_EXCLUDING = Phrasing(
    rf"{_NUMBER}(?:<qualifiers> )*(?:<excluding>|<negations> \w+)(?: \S+){{0,3}}\W*$"
    r"|.*\b(?:<excluding>|<negations>(?: \w+){1,3})\W*$"
)
_DENYING = Phrasing(r"\b(?=\w)(?:<negations>|<excluding>|<untrue>)\b(?!-)")
_CONDITION = Phrasing(r"\b(?=\w)<conditions>\b")
_OPENS_WITH_CONDITION = Phrasing(rf"{_NUMBER}<conditions>\b")
_AFFIRMING = Phrasing(rf"{_NUMBER}<affirming>{_SERIAL}\W*")
_TWO_SIDED = Phrasing(rf"\b<two_sided>\b|^{_NUMBER}<explaining>\b")
_WAITING = Phrasing(r"(?:\S+ ){0,2}?\W*<waiting>$")
_ASKING = Phrasing(rf"{_NUMBER}<asking>\b")
_COMMAND = Phrasing(r"<commands>\b(?![.,-])")
_ANNOUNCING = Phrasing(r"\b<announcing>\b")
_POINTING = Phrasing(r"\b(?:<announcing>|<pointing>)\b")
_GREETING = Phrasing(r"<greetings>\b(?: ?\S+){0,4}[:,]$")
_DENIAL = Phrasing(
    r"(?!.*\b(?:<asking>|<relatives>|<announcing>|<pointing>|<conditions>)\b).+ <is_not> \w"
)
SUBJECT = Phrasing(r"<subjects>\b")


class Reach(IntEnum):
    """How much of what stands under a heading cannot be read without it."""

    NOTHING = 0
    BESIDE_OPPOSITE = 1  # "Fact": its lines, where a heading such as "Myth" is next to it
    SHORT_SECTION = 2  # its lists, and its paragraphs unless they are an essay on the subject
    SECTION = 3
    SUBSECTIONS = 4


def reach_of(heading: str) -> Reach:
    if len(heading) > _LONGEST_HEADING:
        return Reach.NOTHING
    if _AFFIRMING.fullmatch(heading):
        return Reach.SECTION if is_waiting(heading) else Reach.BESIDE_OPPOSITE
    if not (is_qualifying(heading) or is_unfinished_heading(heading)) or _TWO_SIDED.search(heading):
        return Reach.NOTHING
    if untrue := _UNTRUE.match(heading):
        # Under "Myth: butter cools a burn" stands the answer, as it does in subsections.
        stated = heading[untrue.end() :].lstrip()
        return Reach.NOTHING if stated[2:] and not stated[0].isalpha() else Reach.SECTION
    if _EXCLUDING.match(heading) or _OPENS_WITH_CONDITION.match(heading):
        return Reach.SUBSECTIONS
    return Reach.SHORT_SECTION


def is_unfinished_heading(heading: str) -> bool:
    if not is_waiting(heading):
        return False
    return names_a_side(heading) or (" " in heading and not _ASKING.match(heading))


def is_denying(text: str) -> bool:
    return bool(_DENYING.search(text))


def is_qualifying(text: str) -> bool:
    """Does it deny, exclude or set a condition?"""
    return is_denying(text) or is_conditional(text)


def is_conditional(text: str) -> bool:
    return bool(_CONDITION.search(text))


def is_waiting(text: str) -> bool:
    """Does it stop at a word that needs more, as "See a doctor if" and "You must not:" do?"""
    words = text.rstrip(":：—–-…., ").rsplit(" ", _MOST_WAITING_WORDS)
    return bool(_WAITING.match(" ".join(words[-_MOST_WAITING_WORDS:])))


def is_announcing(sentence: str) -> bool:
    return bool(_ANNOUNCING.search(sentence))


def points_ahead(sentence: str) -> bool:
    """Does it speak of a list, given that one follows?"""
    return bool(_POINTING.search(sentence))


def is_greeting(text: str) -> bool:
    return bool(_GREETING.match(text))


def is_command(text: str) -> bool:
    """Is it a whole warning, as "Do not run the engine indoors" is and "Do not" is not?"""
    return (
        bool(_COMMAND.match(text))
        and count_words(text) >= _FEWEST_WARNING_WORDS
        and (is_finished(text) or not is_waiting(text))
        and not text.endswith(LIST_PAUSES)
    )


def is_whole_denial(text: str) -> bool:
    """As "The deposit is not refundable" is, and "Losses that are not covered" is not."""
    return bool(_DENIAL.match(text)) and not (is_waiting(text) or text.endswith(LIST_PAUSES))


_SIDE = (
    rf"(?:(?:<qualifiers> )*(?:<untrue>|<excluding>)|<affirming>"
    rf"|(?:\w+ )?<negations>(?: <affirming>| <waiting>)?)"
    rf"{_SERIAL}"
)
_SIDE_NAME = Phrasing(rf"{_SIDE}[:!.…]*")


def names_a_side(text: str) -> bool:
    """Is it nothing but a word such as "Myth", "Fact", "Do", "Don't" or "Not covered"?"""
    return len(text) < _LONGEST_SIDE_NAME and bool(_SIDE_NAME.fullmatch(text))
