"""What a heading's wording says."""

import re

from ringkas.language.phrasing import Phrasing
from ringkas.language.sentences import is_finished
from ringkas.language.words import count_words

LONGEST_HEADING, LONGEST_TITLE = 14, 24  # words
_CHARACTERS_TO_A_WORD = 8

_SECTION_NUMBER = re.compile(r"(\d{1,2}(?:\.\d{1,2})*)\.? ")
_NUMBERED = re.compile(r"\d{1,2}(?:\.|(?:\.\d+)+ )|1 |I\. ")
_SECTION_NAME = Phrasing(r"[\dIVX. ]*(?:<section_names>|<contents>|<divisions> [\dIVX]+\b.*)[.:]?")


def looks_like_heading(text: str, longest: int = LONGEST_HEADING) -> bool:
    return (
        0 < len(text) < _CHARACTERS_TO_A_WORD * longest
        and text[-1] not in ".,;:-—，；：。"
        and (not is_finished(text) or (text[-1] == "?" and text.istitle()))
        and not text[0].islower()
        and text[0].isalnum()
        and count_words(text) <= longest
    )


def is_section_name(text: str) -> bool:
    """Is it a heading that many documents have, and so no title?"""
    return bool(_SECTION_NAME.fullmatch(text))


def numbered_level(text: str) -> int:
    """2 for "3.1 Method", and 0 for a heading with no number."""
    number = _SECTION_NUMBER.match(text)
    return number[1].count(".") + 1 if number else 0


def can_be_title(heading: str) -> bool:
    return len(heading) > 2 and not (is_section_name(heading) or _NUMBERED.match(heading))
