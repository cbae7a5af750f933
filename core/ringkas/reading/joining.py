"""Join wrapped lines, keeping or dropping each line-end hyphen as its word requires."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise

from ringkas.language.phrasing import plain_words
from ringkas.reading.raw_blocks import takes_no_space

_HEAD = re.compile(r"[^\W\d_]+")
_PUNCTUATION = ".,;:!?()[]\"'“”‘’—"

# In characters.
_SCRIPT_WITHIN = 40  # of the line's end, where the script is looked for
_LONGEST_AFFIX = 3  # a half as short as this may be a word by chance
_LONGEST_SYLLABLES = 5  # a half longer than this is hardly part of a word
_SHORTEST_STEM = 8
_SMALL_VOCABULARY = 1500  # words
_LEAST_SEEN_WHOLE = 0.1  # of the broken words, in a document that hyphenates


class Joiner:
    """Decides by the document's own vocabulary."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = list(lines)

    def join(self, lines: list[str]) -> str:
        return (
            "".join([self.ending(line, following) for line, following in pairwise(lines)])
            + lines[-1]
        )

    def ending(self, line: str, following: str) -> str:
        """The line as it must stand for the following one to be put straight after it."""
        last = line[-1]
        if last in "-‐" and len(line) > 1 and line[-2] != " ":
            head = _HEAD.match(following)
            if (
                head
                and head[0] in plain_words("conjunctions")
                and following[head.end() :][:1] == " "
            ):
                return line + " "
            return line[:-1] if head and self._is_one_word(line[:-1], following, head[0]) else line
        if last in "—–/" and line[-2:-1] != " ":
            return line
        if takes_no_space(last) and any(map(takes_no_space, following[:_SCRIPT_WITHIN])):
            return line
        if takes_no_space(following[0]) and any(map(takes_no_space, line[-_SCRIPT_WITHIN:])):
            return line
        return line + " "

    def _is_one_word(self, line: str, following: str, head: str) -> bool:
        word = line.rpartition(" ")[2].lower()
        tail = match[0][::-1] if (match := _HEAD.match(word[::-1])) else ""
        if not tail or "/" in word:
            return False
        after = following[len(head) : len(head) + 1]
        cases_differ = head[0].isupper() != line[-1].isupper()
        head, words = head.lower(), self._words
        joined, hyphenated = words[tail + head], words[f"{tail}-{head}"]
        if joined or hyphenated:
            return joined >= hyphenated
        root = _LONGEST_AFFIX + 1
        reduplicated = min(len(tail), len(head)) >= root and (
            tail[-root:] in head or head[:root] in tail
        )
        if reduplicated or cases_differ or after.isdigit() or len(tail) < 2 or not self._hyphenates:
            return False
        if (
            head in plain_words("word_endings")
            or tail in plain_words("prefixes")
            or self._is_stem(tail + head)
        ):
            return True
        return not self._is_compound(tail, head, word.endswith("-" + tail) or after == "-")

    def _is_compound(self, tail: str, head: str, among_hyphens: bool) -> bool:
        """For a word seen nowhere else: are its halves words by themselves?"""
        known = [half for half in (tail, head) if self._words[half]]
        shorter = min(len(tail), len(head))
        participle = min(len(tail) - 1, len(head)) > _LONGEST_AFFIX and tail.endswith("ed")
        if (
            participle
            or tail in plain_words("compound_openers")
            or head in plain_words("compound_closers")
        ):
            return bool(known)
        if len(known) == 2:
            return among_hyphens or shorter > _LONGEST_AFFIX
        return bool(known) and shorter > _LONGEST_SYLLABLES

    def _is_stem(self, word: str) -> bool:
        forms = (word + "s", word[:-1], word[:-2], word[:-3], word + "d", word + "ed")
        return len(word) >= _SHORTEST_STEM and any(self._words[form] for form in forms)

    @cached_property
    def _words(self) -> Counter[str]:
        """The whole words: the two halves of a broken one are left out."""
        text = re.sub(r"[-‐]\n", "\0", "\n".join(self._lines).lower())
        words: Counter[str] = Counter()
        for word, count in Counter(text.split()).items():
            words[word.strip(_PUNCTUATION)] += count
        return words

    @cached_property
    def _hyphenates(self) -> bool:
        """Does the document break words at all? If not, every line-end hyphen is a real one."""
        broken = [word.split("\0")[:2] for word in self._words if "\0" in word]
        seen = sum(self._words[tail + head] > 0 for tail, head in broken)
        halves = sum(not (self._words[tail] or self._words[head]) for tail, head in broken)
        return seen > _LEAST_SEEN_WHOLE * len(broken) or (
            len(self._words) < _SMALL_VOCABULARY and halves * 2 > len(broken)
        )
