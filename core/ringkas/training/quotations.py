"""Matching a label's quotation with the sentence that it came from."""

import re

_TELLING_WORDS = 10  # from a quotation's middle, since its ends may have been cut otherwise


def plain(text: str) -> str:
    return " ".join(["", *re.findall(r"\w+", text.casefold()), ""])


def middle_of(quotation: str) -> str:
    words = plain(quotation).split()
    return plain(" ".join(words[max(0, len(words) - _TELLING_WORDS) // 2 :][:_TELLING_WORDS]))
