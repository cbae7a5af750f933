"""Counting words, also in the scripts that put no spaces between them."""

import re

# Thai, Lao, Burmese, Khmer, kana and Han.
UNSPACED_CHARACTERS = "\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30ff\u3400-\u9fff"
UNSPACED = re.compile(f"[{UNSPACED_CHARACTERS}]+")
_WORD_BETWEEN = re.compile(r"[^\W_]\S*")


def is_unspaced(text: str) -> bool:
    """Does it hold a script that is written without spaces?"""
    return not text.isascii() and UNSPACED.search(text) is not None


def count_words(text: str) -> int:
    """Words as a word processor counts them; without spaces, two characters make a word."""
    if not is_unspaced(text):
        return len(text.split())
    rest, runs = UNSPACED.subn(" ", text)
    return (len(text) - len(rest) + runs + 1) // 2 + len(_WORD_BETWEEN.findall(rest))
