"""A question as it is searched for: its language, its words spelt right, and their meanings."""

import re
from collections.abc import Container, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from ringkas.language.languages import language_of, word_lists
from ringkas.language.terms import tokenize
from ringkas.models.arrays import Array
from ringkas.ranking.body import Body
from ringkas.ranking.questions.glossary import MALAY, english_of, glossary, word_for_word
from ringkas.ranking.questions.lexicon import Lexicon
from ringkas.ranking.questions.spelling import corrected

MOST_WORDS = 20  # the most telling, of a long question

_COMMON = 8000  # English words; a rarer one in the table may be a name, or chance
_WORD = re.compile(r"\w+")


class Query(NamedTuple):
    readings: tuple[str, ...]  # as typed but spelt right, and a Malay one in English too
    language: str
    words: list[str]  # in lower case
    vectors: Array
    weights: Array


def understand(
    question: str, bodies: Sequence[Body], lexicon: Lexicon, language: str | None = None
) -> Query:
    typed = _words(question)
    language = language or _language(typed, bodies[0].language.code, lexicon)
    written = frozenset().union(*(body.once(_written_words) for body in bodies))
    right = {word: _spelt_right(word, language, written, lexicon) for word in typed}
    slips = {word: meant for word, meant in right.items() if word != meant}
    readings = [_WORD.sub(lambda word: slips.get(word[0].lower(), word[0]), question)]
    words = [right[word] for word in typed]
    if language in MALAY:
        if len(words) > 1 and words[-1] in word_lists("ms", "questions")["closing"]:
            words.pop()
        readings.append(" ".join(word_for_word(words)))
    words = list(dict.fromkeys(words))
    vectors, weights = lexicon.look_up(words, language)
    weights[[word in _framing_words() for word in words]] = weights.min(initial=1)
    kept = np.sort(np.argsort(-weights, kind="stable")[:MOST_WORDS])
    return Query(tuple(readings), language, [words[i] for i in kept], vectors[kept], weights[kept])


def only_frames(word: str) -> bool:
    """Does it only make a question of a topic, as "happens" does in "what happens if"?"""
    return word.lower() in _framing_words()


@cache
def _framing_words() -> frozenset[str]:
    lists = (word_lists(code, "questions")["framing"] for code in ("en", "ms"))
    return frozenset(" ".join(lists).split())


def _words(text: str) -> list[str]:
    return [token for token in tokenize(text.lower()) if token[0].isalnum()]


def _written_words(body: Body) -> frozenset[str]:
    return frozenset([*map(str.lower, body.terms.forms), *_words(" ".join(body.headings))])


def _language(words: Sequence[str], of_document: str, lexicon: Lexicon) -> str:
    """Words of both, such as "air" and "cat", leave it to the document."""
    malay = sum(map(bool, english_of(words)))
    english = sum(lexicon.ranks.get(word, _COMMON) < _COMMON for word in words)
    return "ms" if malay + (of_document in MALAY) > english else "en"


def _spelt_right(word: str, language: str, written: Container[str], lexicon: Lexicon) -> str:
    if word in written or word in _framing_words():
        return word
    if lexicon.look_up([word, *language_of("en").stems([word])], language)[0].any():
        return word
    common = dict(islice(lexicon.ranks.items(), _COMMON))
    return corrected(
        word, written, common | dict.fromkeys(glossary() if language in MALAY else (), 0)
    )
