"""A vector for each piece, fitted so that their sum over a sentence imitates the encoder."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import numpy as np
import torch
from sentencepiece import SentencePieceProcessor
from torch import Tensor
from torch.nn import functional

from ringkas.language.terms import tokenize
from ringkas.models.arrays import Array
from ringkas.models.pieces import START, UNKNOWN, word_pieces

WIDTH, PASSES, BATCH, LEARNING_RATE, RIDGE = 128, 4, 512, 0.4, 10.0


def fit_vectors(
    splitter: SentencePieceProcessor, embedded: Tensor, texts: Sequence[str], meanings: Array
) -> Tensor:
    """It starts from a linear map of the encoder's own table, which serves for unseen pieces."""
    tokens = [tokenize(text) for text in texts]
    words = list(set(chain.from_iterable(tokens)))
    spelled = dict(zip(words, word_pieces(splitter, words), strict=True))
    bags = [torch.tensor([p for word in row for p in spelled[word]] or [START]) for row in tokens]
    targets = _principal(torch.from_numpy(meanings).float())

    embedded = embedded - embedded.mean(0)
    sums = _sums(embedded, bags) / torch.tensor(list(map(len, bags)))[:, None] ** 0.5
    ridge = RIDGE * torch.eye(embedded.shape[1])
    table: Tensor = embedded @ torch.linalg.solve(sums.T @ sums + ridge, sums.T @ targets)
    table = (table / table.std()).requires_grad_()
    optimizer = torch.optim.Adagrad([table], LEARNING_RATE, initial_accumulator_value=1e-4)
    for batch in chain.from_iterable(torch.randperm(len(bags)).split(BATCH) for _ in range(PASSES)):  # type: ignore[no-untyped-call]
        optimizer.zero_grad()
        guesses = _sums(table, [bags[i] for i in batch])
        torch.autograd.backward(-torch.cosine_similarity(guesses, targets[batch]).sum())
        optimizer.step()
    return table.detach()


def save_vectors(splitter: SentencePieceProcessor, table: Tensor, path: Path) -> None:
    """In int8. Words are looked up in lower case, so pieces with capitals need no row."""
    spellings = map(splitter.IdToPiece, range(len(splitter)))
    is_used = np.array([spelling == spelling.lower() for spelling in spellings])
    vectors = table.numpy()[is_used]
    vectors[UNKNOWN] = 0
    scales = np.abs(vectors).max(axis=1).clip(1e-12) / np.float32(127)
    rows = np.where(is_used, np.cumsum(is_used) - 1, UNKNOWN).astype(np.int32)
    np.savez(path, rows=rows, table=(vectors / scales[:, None]).round().astype("i1"), scales=scales)


def _principal(meanings: Tensor) -> Tensor:
    """The chief directions, half whitened so that the first few do not decide every cosine."""
    centred = functional.normalize(meanings)
    centred -= centred.mean(0)
    spread, directions = torch.linalg.eigh(centred.T @ centred / len(centred))
    kept = directions[:, -WIDTH:] / spread[-WIDTH:].clamp(min=1e-6) ** 0.25
    return functional.normalize(centred @ kept)


def _sums(table: Tensor, bags: Sequence[Tensor]) -> Tensor:
    starts = torch.tensor([0, *map(len, bags[:-1])]).cumsum(0)
    return functional.embedding_bag(torch.cat(list(bags)), table, starts, mode="sum")
