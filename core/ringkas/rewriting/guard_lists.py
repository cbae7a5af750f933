"""Finding the entries of a language's `guard.toml` among a sentence's words."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import accumulate

import numpy as np

from ringkas.language.languages import language_of, word_lists
from ringkas.models.arrays import Array
from ringkas.rewriting.tokens import Word


class Listed:
    """`listed["terms"]` or `listed["terms.duty"]`: for each word, whether an entry covers it."""

    def __init__(self, words: Sequence[Word], language: str) -> None:
        self.words, self.language = words, language
        self.forms = [word.form for word in words]
        self._text = " ".join(self.forms)
        self._starts = list(accumulate((len(form) + 1 for form in self.forms[:-1]), initial=0))
        self._found: dict[str, Array] = {}

    def __getitem__(self, name: str) -> Array:
        if name not in self._found:
            covered = self._found[name] = np.zeros(len(self.forms), bool)
            for first, stop in self.entries(name):
                covered[first:stop] = True
        return self._found[name]

    def entries(self, name: str) -> list[tuple[int, int]]:
        """Where each starts and stops, in words."""
        matches = _pattern(self.language, name).finditer(self._text)
        return [(self._word_at(match.start(1)), self._word_at(match.end(1))) for match in matches]

    @cached_property
    def content(self) -> Array:
        """For each word, whether it is more than a stop word, a number or a mark."""
        stop = language_of(self.language).stop
        return np.array(
            [f not in stop and f != "'s" and any(map(str.isalpha, f)) for f in self.forms]
        )

    def _word_at(self, place: int) -> int:
        return bisect_left(self._starts, place)

    def rule(self, name: str) -> bool:
        return bool(word_lists(self.language, "guard")[name])


@cache
def _pattern(language: str, name: str) -> re.Pattern[str]:
    table, _, key = name.partition(".")
    lists = word_lists(language, "guard")[table]
    text = ",".join([lists[key]] if key else lists.values())
    entries = sorted(filter(None, map(str.strip, re.split("[,\n]", text))), key=len, reverse=True)
    either = "|".join(map(re.escape, entries)).replace(r"\*", r"\S*").replace(r"\#", r"\d\S*")
    return re.compile(rf"(?<!\S)(?=({either or '(?!)'})(?!\S))")
