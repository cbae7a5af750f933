"""Words to the numbers that a model takes. Training and the app share these."""

import json
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

PADDING, END, UNKNOWN = 0, 1, 2
RESERVED = ["<pad>", "<end>", "<unknown>"]


class Vocabulary(Protocol):
    generated: Sequence[str]  # what a model may write without copying; starts with RESERVED

    @property
    def size(self) -> int: ...

    def pieces(self, form: str) -> list[int]:
        """The encoder's input for one word."""

    def previous(self, form: str) -> int:
        """The decoder's input once it has written this word."""

    def save(self, folder: Path) -> Path: ...


class WordVocabulary:
    """One number a word. Rare words share hashed numbers, so the decoder can tell them apart."""

    FILE = "words.json"
    BUCKETS = 500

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

    def pieces(self, form: str) -> list[int]:
        return [self.previous(form)]

    def previous(self, form: str) -> int:
        if form in self._numbers:
            return self._numbers[form]
        return len(self._words) + zlib.crc32(form.encode(errors="replace")) % self.BUCKETS


class PieceVocabulary:
    """T5's SentencePiece model. The decoder reads a copied word from the encoder, not from here."""

    FILE = "pieces.model"
    generated: Sequence[str] = (*RESERVED, ".")

    def __init__(self, model: bytes) -> None:
        from sentencepiece import SentencePieceProcessor

        self._model = model
        self._splitter = SentencePieceProcessor(model_proto=model)

    @classmethod
    def load(cls, folder: Path) -> "PieceVocabulary":
        return cls((folder / cls.FILE).read_bytes())

    def save(self, folder: Path) -> Path:
        (folder / self.FILE).write_bytes(self._model)
        return folder / self.FILE

    @property
    def size(self) -> int:
        return len(self._splitter)

    def pieces(self, form: str) -> list[int]:
        # T5 knows closing marks as pieces that follow a word with no space.
        if form in {".", ",", ")", ";", ":", "?", "!"}:
            return [self._splitter.piece_to_id(form)]
        if form == "'s":
            return [self._splitter.piece_to_id(piece) for piece in form]
        pieces: list[int] = self._splitter.encode(form.encode(errors="replace"))
        return pieces or [UNKNOWN]

    def previous(self, form: str) -> int:
        return self.generated.index(form) if form in self.generated else UNKNOWN


def encode(vocabulary: Vocabulary, forms: Sequence[str]) -> tuple[list[int], list[int]]:
    """The pieces of these words, closed by END, and the first piece of each word."""
    pieces: list[int] = []
    starts = []
    for form in forms:
        starts.append(len(pieces))
        pieces += vocabulary.pieces(form)
    return [*pieces, END], starts
