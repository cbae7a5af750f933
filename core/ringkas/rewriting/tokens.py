"""The words that a model copies. A number, a hyphenated name or an address is one word."""

import re
from typing import NamedTuple

_MARKS = r"\u0300-\u036f\u00ad"
_WORD = re.compile(
    rf"""
    (?:https?://|www\.)\S*[\w/]
    | (?:[^\W\d_]\.){{2,}}
    | ['’][sS]\b
    | [$£€¥]?\w[\w{_MARKS}]*
      (?:(?:[-‐‑–./&@+]|['’](?![sS]\b)|(?<=\d)[,:](?=\d))\w[\w{_MARKS}]*)*%?
    | --+ | \.\.+ | `` | '' | \S
    """,
    re.VERBOSE,
)
_PLAIN = str.maketrans("‘’“”‐‑", "''\"\"--", "\u00ad")


class Word(NamedTuple):
    form: str  # what the model sees: lower case, with plain quotes and dashes
    start: int
    end: int


def split_words(text: str, offset: int = 0) -> list[Word]:
    """Words and punctuation marks, with their places in the text plus `offset`."""
    return [
        Word(_form(match[0]), offset + match.start(), offset + match.end())
        for match in _WORD.finditer(text)
    ]


def is_punctuation(form: str) -> bool:
    return not form.strip(".,;:!?\"'`()[]-")


def _form(word: str) -> str:
    if word in ("``", "''"):
        return '"'
    return "--" if not word.strip("—–―-") and word != "-" else word.lower().translate(_PLAIN)
