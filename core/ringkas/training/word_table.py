"""The lexicon's table: what a pretrained model of sentences makes of each common word alone."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch

from ringkas.models.arrays import Array
from ringkas.models.pieces import unit
from ringkas.ranking.questions.glossary import glossary
from ringkas.ranking.questions.lexicon import MIDDLE_LEVEL

TEACHER = "sentence-transformers/all-MiniLM-L6-v2"
WORD_COUNT, WIDTH = 30_000, 160

_COMMONEST = 12_000  # words, which choose the directions that are kept
_STEP = 0.34  # between levels, in standard deviations: the best for sixteen even levels
_BATCH = 256
_WORD = re.compile(r"\b[a-z]+\b")
_SENTENCE_END = re.compile(r"[.?!]\s|\n")


def write_word_table(texts: Sequence[str], teacher: str, path: Path) -> None:
    """The texts are English. They choose the words, and tell how rare each is."""
    in_texts = _counts(texts)
    in_texts.update(_WORD.findall(" ".join(glossary().values()).lower()) * 2)
    words = [word for word, _ in in_texts.most_common(WORD_COUNT)]
    sentences = [sentence for text in texts for sentence in _SENTENCE_END.split(text) if sentence]
    in_sentences = _counts(sentences)
    rarity = np.log(1 + len(sentences) / (np.array([in_sentences[word] for word in words]) + 10))

    vectors = unit(_embedded(words, teacher))
    vectors -= vectors.mean(0)
    directions = np.linalg.eigh(vectors[:_COMMONEST].T @ vectors[:_COMMONEST])[1][:, -WIDTH:]
    vectors = vectors @ directions
    steps = _STEP * vectors.std(1, keepdims=True)
    high, low = np.hsplit((vectors / steps + MIDDLE_LEVEL).round().clip(0, 15).astype(np.uint8), 2)
    spellings = np.frombuffer(" ".join(words).encode(), np.uint8)
    np.savez(path, words=spellings, packed=high << 4 | low, rarity=rarity.astype(np.float16))


def _counts(texts: Iterable[str]) -> Counter[str]:
    return Counter(word for text in texts for word in dict.fromkeys(_WORD.findall(text.lower())))


def _embedded(words: Sequence[str], teacher: str) -> Array:
    from transformers import AutoModel, AutoTokenizer

    model: Any = AutoModel.from_pretrained(teacher).eval()
    split = AutoTokenizer.from_pretrained(teacher)(list(words))["input_ids"]
    by_length = defaultdict(list)
    for number, pieces in enumerate(split):
        by_length[len(pieces)].append(number)
    vectors = np.zeros((len(words), model.config.hidden_size), np.float32)
    with torch.inference_mode():
        for numbers in by_length.values():
            for start in range(0, len(numbers), _BATCH):
                batch = numbers[start : start + _BATCH]
                states = model(torch.tensor([split[number] for number in batch])).last_hidden_state
                vectors[batch] = states.mean(1).numpy()
    return vectors
