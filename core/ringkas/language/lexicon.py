"""What is known of a language's words: its lists and its stemmer."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import Stemmer  # type: ignore[import-not-found]

from ringkas_resources import FOLDER

_SHARED_LISTS = {"id": "ms"}
_SHARED_STEMMERS = {"ms": "id", "nb": "no", "nn": "no"}


@dataclass(frozen=True)
class Lexicon:
    """The lists of `languages/XX/words.toml`. Other languages have stop words alone."""

    language: str
    stop: frozenset[str] = frozenset()
    bonus: str = ""
    stigma: str = ""
    headings: str = ""
    abstracts: tuple[str, ...] = ()
    leaning: tuple[str, ...] = ()
    standalone: tuple[str, ...] = ()
    signposts: tuple[str, ...] = ()
    pointing: str = r"https?://|www\.|@\w+[.-]\w"
    not_a_topic: str = "(?!)"

    def stems(self, words: Iterable[str]) -> list[str]:
        """The stems of lower-case words, or the words themselves where there is no stemmer."""
        try:
            stemmer = Stemmer.Stemmer(_SHARED_STEMMERS.get(self.language, self.language), 0)
        except KeyError:
            return list(words)
        return list(stemmer.stemWords(words))


@cache
def lexicon_of(language: str) -> Lexicon:
    path = FOLDER / "languages" / _SHARED_LISTS.get(language, language) / "words.toml"
    if not path.is_file():
        import stopwordsiso

        return Lexicon(language, frozenset(stopwordsiso.stopwords(language)))
    lists = tomllib.loads(path.read_text(encoding="utf-8"))
    return Lexicon(
        language,
        stop=frozenset(lists["stop"].split()),
        bonus=lists["bonus"],
        stigma=lists["stigma"],
        headings=lists["headings"],
        abstracts=tuple(lists["abstracts"]),
        leaning=tuple(lists["leaning"]),
        standalone=tuple(lists["standalone"]),
        signposts=tuple(lists["signposts"]),
        pointing=lists["pointing"],
        not_a_topic=lists["not_a_topic"],
    )
