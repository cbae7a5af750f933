"""The default model: a pointer-generator on the shared encoder, which copies forwards.

Its own layers also carry the guard's learned check, so both cost one run.
"""

from collections.abc import Iterable

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, softplus

from ringkas.rewriting.vocabulary import CLOSING_WORDS
from ringkas.training.bilingual import Layer, mask_of
from ringkas.training.pointer import MASKED, Batch, BothWays, PointerGenerator, mix, rows_at

OWN_LAYERS = 3
WIDTH = 160
FARTHEST = 32  # longer jumps and phrases share one bias
VITAL_WEIGHT = 2  # added to a word's weight in the loss, where losing it changes the meaning
DROPOUT = 0.15


class PairScore(nn.Module):
    """A score for each pair of a row of `left` [B,M,H] and a row of `right` [B,N,H]."""

    def __init__(self, left: int, right: int, size: int = 64) -> None:
        super().__init__()
        self.left, self.right = (
            nn.Sequential(nn.Linear(width, 2 * size), nn.GELU(), nn.Linear(2 * size, size + 1))
            for width in (left, right)
        )
        self.by_distance = nn.Embedding(2 * FARTHEST + 1, 1)
        nn.init.zeros_(self.by_distance.weight)
        self.scale = size**-0.5

    def forward(self, left: Tensor, right: Tensor, distance: Tensor) -> Tensor:
        bias = self.by_distance(distance.clamp(-FARTHEST, FARTHEST) + FARTHEST)[..., 0]
        left, right = self.left(left).float(), self.right(right).float().transpose(1, 2)
        together = left[..., 1:] @ right[:, 1:] * self.scale
        # The bias is scaled up so that it is learnt early.
        return torch.add(together + left[..., :1] + right[:, :1], 5 * bias)


class Shortener(PointerGenerator):
    def __init__(self, layers: Iterable[Layer]) -> None:
        """`layers` are the pretrained ones that follow the shared, frozen ones."""
        super().__init__()
        self.layers = nn.ModuleList(own := list(layers))
        self.frozen_width = own[0].heads * own[0].size
        self.dropout = nn.Dropout(DROPOUT)
        self.to_words = nn.Sequential(nn.Linear(2 * self.frozen_width, WIDTH), nn.LayerNorm(WIDTH))
        self.both_ways, self.norm = BothWays(WIDTH, WIDTH // 2), nn.LayerNorm(WIDTH)
        self.spare, self.hazard = nn.Linear(WIDTH, 1), nn.Linear(WIDTH, 1)
        self.phrase = PairScore(2 * WIDTH, 2 * WIDTH)
        self.embed_previous = nn.Embedding(len(CLOSING_WORDS), WIDTH)
        self.pointer = PairScore(3 * WIDTH, 2 * WIDTH)
        self.p_vocab = nn.Sequential(
            nn.Linear(3 * WIDTH, WIDTH // 2),
            nn.GELU(),
            nn.Linear(WIDTH // 2, len(CLOSING_WORDS) + 1),
        )

    def parameter_groups(self) -> list[dict[str, object]]:
        new = [v for name, v in self.named_parameters() if not name.startswith("layers.")]
        return [
            {"params": list(self.layers.parameters()), "lr": 1.2e-4},
            {"params": new, "lr": 1.5e-3},
        ]

    def encode(self, inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        pieces, starts, states = inputs["pieces"], inputs["starts"], inputs["states"]
        mask = mask_of(pieces)
        for layer in self.layers:
            states = layer(self.dropout(states), mask)
        following = torch.cat([starts[:, 1:], starts[:, :1] * 0 - 1], 1)
        closing = (pieces >= 0).long().sum(1, keepdim=True) - 1
        lasts = torch.where(following < 0, closing, following) - 1
        edges = torch.cat([rows_at(states, starts.clamp(min=0)), rows_at(states, lasts)], -1)
        words = self.to_words(self.dropout(edges)).float()
        words = self.norm(words + 2 * self.both_ways(self.dropout(words), starts)[0])
        memory = self.dropout(words) * (starts >= 0)[..., None].float()  # [B,S,H]

        opening = torch.cat([memory, _shifted(memory, 1)], -1)
        ending = torch.cat([memory, _shifted(memory, -1)], -1)
        # One word can make a whole phrase indispensable, wherever in the phrase it stands.
        hazard = softplus(self.hazard(memory).float() - 2)  # [B,S,1]
        behind = hazard.cumsum(1)
        within = behind.transpose(1, 2) - behind + hazard  # [B,S,S]
        phrases = self.phrase(opening, ending, _distances(starts)) - within - 3
        is_phrase = (_distances(starts) >= 0)[None] & (starts >= 0)[:, None]
        logits = {
            "omissible": phrases + (1 - is_phrase.float()) * MASKED,
            "spare": self.spare(memory).float()[..., 0] - 1,
        }
        beliefs = {name: v if self.training else v.sigmoid() for name, v in logits.items()}
        return {"memory": memory} | beliefs

    def decode(self, inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        """A step's state is the encoder's at the word last copied, and at the word after it."""
        memory, pointed, absent = inputs["memory"], inputs["pointed"], inputs["starts"] < 0
        blank = torch.zeros_like(memory[:, :1])
        copied = rows_at(torch.cat([blank, memory], 1), pointed)  # [B,T,H]
        coming = rows_at(torch.cat([memory, blank], 1), pointed)
        features = torch.cat([copied, coming, self.embed_previous(inputs["previous"])], -1)
        jump = _places(absent)[None, None] - pointed[..., None]  # [B,T,S]
        scores = self.pointer(features, torch.cat([memory, _shifted(memory, 1)], -1), jump)
        scores = scores + 4 * (jump == 0).float()
        scores = scores + ((jump < 0).float() + absent[:, None].float()) * MASKED
        written = self.p_vocab(features)
        return mix(written[..., :1] + 3, written[..., 1:], scores)

    def encoder_loss(self, encoded: dict[str, Tensor], batch: Batch) -> Tensor:
        present = (batch.starts >= 0).float()
        phrases = torch.zeros_like(encoded["omissible"])
        phrases[batch.omissible.unbind(1)] = 1
        ends_from_here = phrases.flip(2).cumsum(2).flip(2)
        spare = (ends_from_here.triu().sum(1) > 0).float()
        weights = present.clone()
        weights[batch.vital.unbind(1)] += VITAL_WEIGHT
        loss = binary_cross_entropy_with_logits(encoded["omissible"], phrases, reduction="sum")
        loss += binary_cross_entropy_with_logits(encoded["spare"], spare, weights, reduction="sum")
        return loss / present.sum()


def _places(row: Tensor) -> Tensor:
    return torch.arange(row.shape[1], device=row.device)


def _distances(row: Tensor) -> Tensor:
    return _places(row)[None] - _places(row)[:, None]


def _shifted(memory: Tensor, by: int) -> Tensor:
    """Each word's neighbour: the one before it (1) or after it (-1)."""
    blank = torch.zeros_like(memory[:, :1])
    return torch.cat([blank, memory[:, :-1]] if by > 0 else [memory[:, 1:], blank], 1)
