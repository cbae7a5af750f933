"""A vector for each common word, near to those of words that go with it ("dog", "pets")."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ringkas.language.languages import language_of
from ringkas.models.arrays import Array
from ringkas.models.manifest import SHIPPED_MODELS, Manifest, load_model
from ringkas.models.pieces import sums_of_runs, unit
from ringkas.ranking.questions.glossary import MALAY, english_of

FOLDER_NAME, WORDS = "answers", "words.npz"
MIDDLE_LEVEL = 7.5  # a vector's values have four bits each

_UNKNOWN_WEIGHT = 9.0  # about that of the rarest word in the table
_STOP_WEIGHT = 0.3  # of what a stop word's rarity would give it


class Lexicon:
    def __init__(self, manifest: Manifest) -> None:
        with np.load(manifest.folder / WORDS) as file:
            words = file["words"].tobytes().decode().split()
            self._packed, rarity = file["packed"], file["rarity"].astype(np.float32)
        self.ranks = {word: rank for rank, word in enumerate(words)}  # the commonest first
        stop = [self.ranks[word] for word in language_of("en").stop if word in self.ranks]
        rarity[stop] *= _STOP_WEIGHT
        self._weights: Array = rarity

    def look_up(self, words: Sequence[str], language: str) -> tuple[Array, Array]:
        """For lower-case words, unit vectors (zero if unknown) and how much each word tells."""
        glosses = english_of(words) if language in MALAY else [""] * len(words)
        rows, counts = [], []
        for word, gloss in zip(words, glosses, strict=True):
            english = gloss.lower().replace(",", "").split() if gloss else [word]
            found = [row for part in english if (row := self._row(part)) is not None]
            rows += found
            counts.append(len(found))
        packed, weights = self._packed[rows], self._weights[rows, None]
        vectors = np.hstack([packed >> 4, packed & 15]) - np.float32(MIDDLE_LEVEL)
        places, lengths = np.arange(len(rows)), np.array(counts, np.intp)
        means = sums_of_runs(weights, places, lengths)[:, 0] / np.maximum(lengths, 1)
        telling = np.where(lengths, means, _UNKNOWN_WEIGHT).astype(np.float32)
        return unit(sums_of_runs(vectors * weights, places, lengths)), telling

    def _row(self, word: str) -> int | None:
        return self.ranks.get(word, self.ranks.get(word.removesuffix("s")))


def load_lexicon(models: Path = SHIPPED_MODELS) -> Lexicon:
    return load_model(models / FOLDER_NAME, Lexicon)
