"""The network that tells what kind of text it has been given, from its words alone."""

import math
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from ringkas.evaluation import Record
from ringkas.models.pieces import Pieces
from ringkas.ranking.body import Body
from ringkas.ranking.clues import sentence_vectors
from ringkas.ranking.verdicts import Genre
from ringkas.reading import parse

STEPS, BATCH, WIDTH, DROPOUT, LEARNING_RATE = 1500, 64, 64, 0.2, 4e-3
SENTENCES = 12  # drawn from a document at a time, so that its length and layout tell nothing
BALANCE = 0.5  # a corpus k times larger is drawn from k ** BALANCE times as often
_ONLY_READ, _EITHER = ("speech", "textbook"), ("report",)  # kinds of labelled document


class GenreNetwork(nn.Module):
    """Each sentence votes, and a text's logits are the mean of the votes."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.scale = width**0.5
        hidden = [nn.Dropout(DROPOUT), nn.Linear(width, WIDTH), nn.GELU()]
        self.votes = nn.Sequential(*hidden, nn.Linear(WIDTH, len(Genre._fields)))

    def forward(self, sentence: Tensor) -> Tensor:
        votes: Tensor = self.votes(sentence * self.scale)
        return votes


def genre_of(record: Record) -> Genre:
    if "points" not in record:
        return Genre(everyday=0, practical=0)
    if "facts" in record:
        return Genre(everyday=1, practical=1)
    kind = record.get("kind")
    return Genre(everyday=1, practical=math.nan if kind in _EITHER else kind not in _ONLY_READ)


def fit_genres(corpora: Sequence[Sequence[Record]], pieces: Pieces, seed: int) -> GenreNetwork:
    torch.manual_seed(seed)
    chance = np.random.default_rng(seed)
    records = [record for corpus in corpora for record in corpus]
    texts = [sentence_vectors(Body(parse(r["text"])).terms, pieces)[0] for r in records]
    labels = torch.tensor(list(map(genre_of, records)), dtype=torch.float32)
    shares = np.array([len(corpus) ** (BALANCE - 1) for corpus in corpora for _ in corpus])

    network = GenreNetwork(texts[0].shape[1])
    optimizer = torch.optim.AdamW(network.parameters(), LEARNING_RATE, weight_decay=0.1)
    for step in range(STEPS):
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * (1 - step / STEPS)
        batch = chance.choice(len(texts), BATCH, p=shares / shares.sum()).tolist()
        drawn = np.array([texts[i][chance.integers(len(texts[i]), size=SENTENCES)] for i in batch])
        logits, is_known = network(torch.from_numpy(drawn)).mean(1), ~labels[batch].isnan()
        optimizer.zero_grad()
        loss = functional.binary_cross_entropy_with_logits(
            logits[is_known], labels[batch][is_known]
        )
        torch.autograd.backward(loss)
        optimizer.step()
    return network
