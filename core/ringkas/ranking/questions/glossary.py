"""The English of Malay words, by which both languages share one table of meanings."""

from collections.abc import Sequence
from functools import cache

from ringkas.language.languages import language_of
from ringkas_resources import FOLDER

MALAY = ("ms", "id")

_LONGEST_PHRASE = 3  # words
_CLITICS = ("nya", "lah", "kah")
_ABSORBED = ("", "t", "k")  # "menolak" is from "tolak", which the stemmer leaves as "olak"


@cache
def glossary() -> dict[str, str]:
    lines = (FOLDER / "languages" / "ms" / "glossary.txt").read_text("utf-8").splitlines()
    return dict(line.split(": ") for line in lines if not line.startswith("#"))


def english_of(words: Sequence[str]) -> list[str]:
    """Each lower-case word's senses or else its root's, with commas between, or an empty string."""
    senses = glossary()

    def english(word: str, stem: str) -> str:
        bare = word[:-3] if word.endswith(_CLITICS) else word
        roots = [letter + stem for letter in _ABSORBED] if stem != word else []
        return next((senses[known] for known in (word, bare, *roots) if known in senses), "")

    return list(map(english, words, language_of("ms").stems(words)))


def word_for_word(words: Sequence[str]) -> list[str]:
    """In English, with phrases taken whole. A word that it does not know stays as it is."""
    senses, singly = glossary(), english_of(words)
    english, at = [], 0
    while at < len(words):
        phrases = (words[at : at + length] for length in range(_LONGEST_PHRASE, 1, -1))
        phrase = next((phrase for phrase in phrases if " ".join(phrase) in senses), [words[at]])
        found = senses.get(" ".join(phrase)) or singly[at] or words[at]
        english += found.split(",")[0].split()
        at += len(phrase)
    return english
