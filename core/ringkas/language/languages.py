"""What is known of a language's words: its lists and its stemmer."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import Stemmer  # type: ignore[import-not-found]

from ringkas_resources import FOLDER

_SHARED_LISTS = {"id": "ms"}
_SHARED_STEMMERS = {"ms": "id", "nb": "no", "nn": "no"}


@dataclass(frozen=True)
class Language:
    """The lists of `languages/XX/words.toml`. Other languages have stop words alone."""

    code: str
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
            stemmer = Stemmer.Stemmer(_SHARED_STEMMERS.get(self.code, self.code), 0)
        except KeyError:
            return list(words)
        return list(stemmer.stemWords(words))


@cache
def language_of(language: str) -> Language:
    if not (lists := word_lists(language, "words")):
        import stopwordsiso

        return Language(language, frozenset(stopwordsiso.stopwords(language)))
    return Language(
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


class SentenceWords(NamedTuple):
    """The lists of `languages/XX/sentences.toml`."""

    before_name: frozenset[str]
    before_number: frozenset[str]
    anywhere: frozenset[str]
    openers: frozenset[str]
    subordinators: frozenset[str]
    abbreviations: frozenset[str]  # of all three kinds
    common: frozenset[str]  # its short names, and the stop words


@cache
def sentence_words(code: str) -> SentenceWords:
    """With the English ones, which texts in any language borrow."""

    def gathered(name: str, topic: str = "sentences") -> frozenset[str]:
        lists = (word_lists(source, topic).get(name, "") for source in (code, "en"))
        return frozenset(" ".join(lists).split())

    kinds = [gathered(name) for name in ("before_name", "before_number", "anywhere")]
    return SentenceWords(
        kinds[0],
        kinds[1],
        kinds[2],
        gathered("openers"),
        gathered("subordinators"),
        abbreviations=frozenset().union(*kinds),
        common=gathered("short_names") | gathered("stop", "words"),
    )


@cache
def word_lists(code: str, topic: str) -> dict[str, Any]:
    """The lists in `languages/CODE/TOPIC.toml`, or none if the language has no such file."""
    path = FOLDER / "languages" / _SHARED_LISTS.get(code, code) / f"{topic}.toml"
    return tomllib.loads(path.read_text("utf-8")) if path.is_file() else {}


@cache
def in_any_language(topic: str, name: str) -> tuple[str, ...]:
    """A list of every language, for what is decided before the text's language is known."""
    codes = sorted(path.parent.name for path in FOLDER.glob(f"languages/*/{topic}.toml"))
    return tuple(entry for code in codes for entry in word_lists(code, topic).get(name, ()))
