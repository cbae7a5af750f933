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
    spelling: str  # with plain quotes and dashes
    form: str  # the same in lower case
    start: int
    end: int


def split_words(text: str, offset: int = 0) -> list[Word]:
    """Words and punctuation marks, with their places in the text plus `offset`."""
    spelled = ((_spelling(match[0]), *match.span()) for match in _WORD.finditer(text))
    return [Word(s, s.lower(), offset + start, offset + end) for s, start, end in spelled]


def is_punctuation(form: str) -> bool:
    return not form.strip(".,;:!?\"'`()[]-")


def _spelling(word: str) -> str:
    if word in ("``", "''"):
        return '"'
    return "--" if not word.strip("—–―-") and word != "-" else word.translate(_PLAIN)
