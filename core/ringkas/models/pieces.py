"""The encoder's word pieces, with a fixed vector for each: meaning at almost no cost."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import numpy as np
from sentencepiece import SentencePieceProcessor

from ringkas.models.arrays import Array
from ringkas.models.manifest import SHIPPED_MODELS, Manifest, load_model

FOLDER_NAME, SPLITTER, VECTORS = "pieces", "pieces.model", "vectors.npz"
LANGUAGES = ("en", "ms", "id")
UNKNOWN, START, END = 0, 1, 2
MOST_PIECES = 96  # of a sentence: the rest is not read

_MOST_CHARACTERS = 16 * MOST_PIECES


class Pieces:
    def __init__(self, manifest: Manifest) -> None:
        self.splitter = SentencePieceProcessor(model_file=str(manifest.folder / SPLITTER))
        with np.load(manifest.folder / VECTORS) as file:
            self._rows, self._table, self._scales = file["rows"], file["table"], file["scales"]

    def of_sentences(self, texts: Sequence[str]) -> list[list[int]]:
        return sentence_pieces(self.splitter, texts)

    def word_vectors(self, words: Sequence[str]) -> Array:
        """One for each token. Their sum over a sentence points the way of its meaning."""
        split = word_pieces(self.splitter, words)
        rows = self._rows[np.fromiter(chain.from_iterable(split), np.intp)]
        vectors = self._table[rows] * self._scales[rows, None]
        return sums_of_runs(vectors, np.arange(len(rows)), np.array(list(map(len, split)), np.intp))


def load_pieces(models: Path = SHIPPED_MODELS) -> Pieces:
    return load_model(models / FOLDER_NAME, Pieces)


def sentence_pieces(splitter: SentencePieceProcessor, texts: Sequence[str]) -> list[list[int]]:
    """As the encoder reads them. It hardly knows words in capitals."""
    starts = (text[:_MOST_CHARACTERS] for text in texts)
    split = _split(splitter, [text.lower() if text.isupper() else text for text in starts])
    return [[START, *pieces[: MOST_PIECES - 2], END] for pieces in split]


def word_pieces(splitter: SentencePieceProcessor, words: Sequence[str]) -> list[list[int]]:
    return _split(splitter, [word[:MOST_PIECES].lower() for word in words])


def _split(splitter: SentencePieceProcessor, texts: list[str]) -> list[list[int]]:
    encoded = [text.encode(errors="replace") for text in texts]  # a lone surrogate has no UTF-8
    return list(splitter.encode(encoded, num_threads=1)) if texts else []


def sums_of_runs(table: Array, rows: Array, lengths: Array) -> Array:
    """`rows` holds one run after another. Gives the sum of the table's rows in each."""
    sums = np.zeros((len(lengths), table.shape[1]), np.float32)
    starts = np.cumsum(lengths) - lengths
    # By length, which is several times as fast as numpy's reduceat.
    order = np.argsort(lengths, kind="stable")
    for runs in np.split(order, np.flatnonzero(np.diff(lengths[order])) + 1) if len(order) else ():
        sums[runs] = table[rows[np.arange(lengths[runs[0]])[:, None] + starts[runs]]].sum(axis=0)
    return sums


def unit(vectors: Array) -> Array:
    lengths = np.sqrt(np.einsum("...i,...i", vectors, vectors))
    scaled: Array = vectors / (lengths[..., None] + np.float32(1e-6))
    return scaled
