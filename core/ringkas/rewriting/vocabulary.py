"""Words to the numbers that a model takes. Training and the app share these."""

import json
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

PADDING, END, UNKNOWN = 0, 1, 2
RESERVED = ["<pad>", "<end>", "<unknown>"]
CLOSING_WORDS = (*RESERVED, ".")  # all that a model which leaves words out may write of its own

_AFTER_NO_SPACE = frozenset([*".,);:?!", "'s"])
_LONGEST_INITIALS = 4


class Special(NamedTuple):
    """The pieces that stand for no word."""

    opening: Sequence[int]
    closing: int
    unknown: int
    padding: int


_LOWER_CASE = Special((), END, UNKNOWN, PADDING)


class Vocabulary(Protocol):
    generated: Sequence[str]  # what a model may write without copying; starts with RESERVED
    special: Special

    def pieces(self, spelling: str) -> list[int]:
        """The encoder's input for one word."""

    def previous(self, form: str) -> int:
        """The decoder's input once it has written this word."""


class WordVocabulary:
    """One number a word. Rare words share hashed numbers, so the decoder can tell them apart."""

    FILE = "words.json"
    BUCKETS = 500
    special = _LOWER_CASE

    def __init__(self, words: Sequence[str], generated: int) -> None:
        self._words = list(words)
        self._numbers = {word: number for number, word in enumerate(words)}
        self.generated: Sequence[str] = self._words[:generated]

    @classmethod
    def load(cls, folder: Path) -> "WordVocabulary":
        return cls(**json.loads((folder / cls.FILE).read_bytes()))

    def save(self, folder: Path) -> Path:
        fields = {"words": self._words, "generated": len(self.generated)}
        (folder / self.FILE).write_text(json.dumps(fields), "utf-8")
        return folder / self.FILE

    @property
    def size(self) -> int:
        return len(self._words) + self.BUCKETS

    def pieces(self, spelling: str) -> list[int]:
        return [self.previous(spelling.lower())]

    def previous(self, form: str) -> int:
        if form in self._numbers:
            return self._numbers[form]
        return len(self._words) + zlib.crc32(form.encode(errors="replace")) % self.BUCKETS


class T5Vocabulary:
    """The pieces of a folder whose backbone is T5."""

    FILE = "pieces.model"
    generated: Sequence[str] = CLOSING_WORDS
    special = _LOWER_CASE

    def __init__(self, folder: Path) -> None:
        from sentencepiece import SentencePieceProcessor

        self._splitter = SentencePieceProcessor(model_proto=(folder / self.FILE).read_bytes())

    def pieces(self, spelling: str) -> list[int]:
        return _split(self._splitter, spelling.lower()) or [UNKNOWN]

    def previous(self, form: str) -> int:
        return _closing_word(form)


class BilingualVocabulary:
    """The shared encoder's pieces, which tell capitals from small letters."""

    generated: Sequence[str] = CLOSING_WORDS

    def __init__(self, splitter: Any) -> None:
        self._splitter = splitter
        self.special = Special([splitter.bos_id()], splitter.eos_id(), splitter.unk_id(), -1)

    def pieces(self, spelling: str) -> list[int]:
        # The encoder hardly knows words in capitals.
        if spelling.isupper() and len(spelling) > _LONGEST_INITIALS and spelling.isalpha():
            spelling = spelling.title()
        return _split(self._splitter, spelling) or [self.special.unknown]

    def previous(self, form: str) -> int:
        return _closing_word(form)


def _split(splitter: Any, spelling: str) -> list[int]:
    if spelling in _AFTER_NO_SPACE:
        return [splitter.piece_to_id(piece) for piece in spelling]
    return list(splitter.encode(spelling.encode(errors="replace")))


def _closing_word(form: str) -> int:
    """Such a decoder reads a copied word from the encoder, and not from its own table."""
    return CLOSING_WORDS.index(form) if form in CLOSING_WORDS else UNKNOWN


def encode(vocabulary: Vocabulary, spellings: Sequence[str]) -> tuple[list[int], list[int]]:
    """The encoder's input for these words, and the place of each word's first piece in it."""
    pieces, starts = list(vocabulary.special.opening), []
    for spelling in spellings:
        starts.append(len(pieces))
        pieces += vocabulary.pieces(spelling)
    return [*pieces, vocabulary.special.closing], starts
