"""Telling a line of authors' names from a subtitle, a workplace or an address."""

import re
from functools import cache

from ringkas.language.languages import in_any_language

_MOST_WORDS = 7  # in one name
_MARKS = r"[\d*∗⋆†‡§¶#$+✉¹²³⁴⁵⁶⁷⁸⁹⁰]"
_LONGEST_LIST = 800  # characters


@cache
def citation_words(name: str) -> frozenset[str]:
    return frozenset(in_any_language("citation", name))


@cache
def any_of(name: str) -> str:
    """A pattern for the entries of a list in the languages' `citation.toml`."""
    entries = sorted(citation_words(name), key=len, reverse=True)
    return rf"(?i:\b(?:{'|'.join(map(re.escape, entries))})\b)"


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower())


def without_label(text: str) -> str | None:
    """What follows "By" or "Authors:", if the text opens so."""
    label = re.match(rf"{any_of('author_labels')}:? ", text)
    return text[label.end() :] if label else None


def is_workplace(text: str) -> bool:
    return not citation_words("workplaces").isdisjoint(words_of(text))


def names_in(text: str) -> list[str]:
    """The names, if the text is a list of people and nothing else."""
    if len(text) > _LONGEST_LIST:
        return []
    text = re.sub(r" [\w.-]+@[\w.-]+$", "", text)
    if re.search(r"\d{3}|\w@\w", text):
        return []
    text = re.sub(rf"{_MARKS}+|\([^()]*\)", " ", without_label(text) or text)
    names = []
    for part in re.split(rf"[,;&·•|]|{any_of('conjunctions')}", text):
        words = [w for w in part.split() if w.lower().rstrip(".") not in citation_words("honours")]
        while words and len(words[-1]) == 1 and words[-1].islower():  # a workplace's mark
            words.pop()
        if words and not _is_name(words):
            return []
        names += [" ".join(words)] if words else []
    return list(dict.fromkeys(names))


def opening_name(text: str) -> list[str]:
    """The name that it may open with, even if the rest is no list of names."""
    first = text.partition(",")[0]
    return [] if is_workplace(first) else names_in(" ".join(first.split()[:2]))


def _is_name(words: list[str]) -> bool:
    def fits(word: str) -> bool:
        if word.rstrip(".") in citation_words("particles"):
            return word is not words[-1]
        is_common = word.lower() in citation_words("not_in_names") or is_workplace(word)
        is_spelt = re.fullmatch(r"(?:al-|d['’])?([^\W\d_])(?:[^\W\d_]|[-.'’/])*", word)
        return bool(is_spelt and is_spelt[1].isupper()) and not is_common

    is_whole = any(len(word.strip(".")) > 1 and "." not in word[:-1] for word in words)
    ends_in_acronym = words[-1].isupper() and 2 <= len(words[-1]) <= 3 and not words[0].isupper()
    if ends_in_acronym and words[-1].isalpha():
        return False
    return 2 <= len(words) <= _MOST_WORDS and is_whole and all(map(fits, words))
