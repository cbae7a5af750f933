"""The words of `languages/*/layout.toml`. A page is laid out before its language is known."""

import re

from ringkas.language.languages import in_any_language


def _words(name: str) -> tuple[str, ...]:
    return in_any_language("layout", name)


def _any_word(name: str) -> str:
    return "|".join(map(re.escape, _words(name)))


def _any_pattern(name: str) -> str:
    return "|".join(_words(name))


BEFORE_LAST_ITEM = tuple(" " + word for word in _words("last_item_joiners"))
BEFORE_ITEM = (":", ";", *(";" + word for word in BEFORE_LAST_ITEM))
ONE_LETTER_WORDS = _words("one_letter_words")
AFTER_APOSTROPHE = _words("after_apostrophe")
PAGE_NUMBER = re.compile(
    rf"[-–—\[( ]*(?:(?:{_any_word('page_words')}) ?)?(?:\d{{1,5}}|[ivxlc]{{1,7}})"
    rf"(?: ?(?:/|{_any_word('page_count_words')}) ?\d+)?[-–—\]) ]*",
    re.IGNORECASE,
)
MASTHEAD = re.compile(rf"issn|www\.|https?:|{_any_pattern('mastheads')}", re.IGNORECASE)
HEADING_NUMBER = re.compile(rf"(?:[IVX]{{1,4}}|[A-H])\. |{_any_pattern('heading_numbers')}")
NOTE_LABEL = re.compile(rf"\W{{0,3}}(?:{_any_pattern('note_labels')}) ?[:!–—-] ", re.IGNORECASE)
ORDER = re.compile(rf"\b(?:{_any_pattern('orders')})\b", re.IGNORECASE)
REDACTION_LABEL = re.compile(rf"\W*(?:{_any_pattern('redaction_labels')})\W*", re.IGNORECASE)
