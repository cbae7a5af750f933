"""The default model: a pointer-generator on T5 that copies forwards through one sentence.

Its encoder also carries the guard's learned check, so both cost one run.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, gelu, softplus

from ringkas.rewriting.vocabulary import PieceVocabulary
from ringkas.training.pointer import MASKED, Batch, PointerGenerator, mix, rows_at

RELATIONS = 48
UNLABELLED = -100  # what cross_entropy passes over
FARTHEST = 32  # longer jumps and phrases share one bias
FROZEN_LAYERS = 1


class PairScore(nn.Module):
    """A score for each pair of a row of `left` [B,M,H] and a row of `right` [B,N,H]."""

    def __init__(self, left: int, right: int, size: int) -> None:
        super().__init__()
        self.left, self.right = (
            nn.Sequential(nn.Linear(width, 2 * size), nn.GELU(), nn.Linear(2 * size, size))
            for width in (left, right)
        )
        self.by_distance = nn.Embedding(2 * FARTHEST + 1, 1)
        nn.init.zeros_(self.by_distance.weight)
        self.scale = size**-0.5

    def forward(self, left: Tensor, right: Tensor, distance: Tensor) -> Tensor:
        bias = self.by_distance(distance.clamp(-FARTHEST, FARTHEST) + FARTHEST)[..., 0]
        scores: Tensor = self.left(left) @ self.right(right).transpose(1, 2)
        # The bias is scaled up so that it is learnt early.
        return torch.add(scores.float() * self.scale, 5 * bias)


class T5Pointer(PointerGenerator):
    def __init__(self, backbone: Any, pieces: list[int]) -> None:
        """`pieces` are the rows of the backbone's embedding to keep."""
        super().__init__()
        width = backbone.config.d_model
        size = width // 4
        self.embed = nn.Embedding.from_pretrained(backbone.shared.weight[pieces].detach())  # type: ignore[no-untyped-call]
        self.blocks, self.norm = backbone.encoder.block, backbone.encoder.final_layer_norm
        self.blocks[:FROZEN_LAYERS].requires_grad_(False)
        self.decoder = backbone.decoder.block[0]
        self.to_words = nn.Sequential(nn.Linear(2 * width, width), nn.LayerNorm(width))
        self.embed_previous = nn.Embedding(len(PieceVocabulary.generated), width)
        self.decoder_norm = nn.LayerNorm(width)
        self.pointer = PairScore(2 * width, 2 * width, size)
        self.p_vocab = nn.Sequential(
            nn.Linear(2 * width, size),
            nn.GELU(),
            nn.Linear(size, len(PieceVocabulary.generated) + 1),
        )
        self.phrase = PairScore(2 * width, 2 * width, size)
        self.hazard = nn.Linear(width, 1)
        # Learning to parse, though unused afterwards, teaches the encoder where phrases end.
        self.head = PairScore(width, width, size)
        self.relation = nn.Linear(width, RELATIONS)

    def parameter_groups(self) -> list[dict[str, object]]:
        trained = [(name, value) for name, value in self.named_parameters() if value.requires_grad]
        pretrained = ("blocks.", "norm.", "decoder.")
        return [
            {"params": [v for name, v in trained if name.startswith(pretrained)], "lr": 8e-4},
            {"params": [v for name, v in trained if not name.startswith(pretrained)], "lr": 1e-3},
        ]

    def encode(self, pieces: Tensor, starts: Tensor) -> dict[str, Tensor]:
        present = (pieces > 0).float()
        bias = _position_bias(self.blocks[0], pieces) + (1 - present)[:, None, None] * MASKED
        states = self.embed(pieces)
        for block in self.blocks:
            states = block(states, position_bias=bias)[0]
        states = self.norm(states)
        following = torch.cat([starts[:, 1:], starts[:, :1] - 1], 1)
        lasts = torch.where(following < 0, present.sum(1, keepdim=True).long() - 1, following) - 1
        edges = torch.cat([rows_at(states, starts.clamp(min=0)), rows_at(states, lasts)], -1)
        memory = self.to_words(edges).float() * (starts >= 0)[..., None].float()  # [B,S,H]

        opening = torch.cat([memory, _shifted(memory, 1)], -1)
        closing = torch.cat([memory, _shifted(memory, -1)], -1)
        # One word can make a whole phrase indispensable, wherever in the phrase it stands.
        hazard = softplus(self.hazard(memory).float() - 4)  # [B,S,1]
        behind = hazard.cumsum(1)
        within = behind.transpose(1, 2) - behind + hazard  # [B,S,S]
        logits = self.phrase(opening, closing, _distances(starts)) - within - 4
        logits = logits + (_phrases(starts).float() - 1) * -MASKED
        scores = {"omissible_logits": logits} if self.training else {"omissible": logits.sigmoid()}
        return {"memory": memory} | scores

    def decode(self, inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        memory, pointed, absent = inputs["memory"], inputs["pointed"], inputs["starts"] < 0
        blank = torch.zeros_like(memory[:, :1])
        copied = rows_at(torch.cat([blank, memory], 1), pointed)  # [B,T,H]
        coming = rows_at(torch.cat([memory, blank], 1), pointed)
        ahead = (_distances(pointed) > 0)[None, None].float() * MASKED
        states = self.decoder(
            copied + self.embed_previous(inputs["previous"]),
            position_bias=_position_bias(self.decoder, pointed) + ahead,
            encoder_hidden_states=memory,
            encoder_decoder_position_bias=absent[:, None, None].float() * MASKED,
        )[0]
        features = torch.cat([gelu(self.decoder_norm(states)) + copied, coming], -1)
        jump = _places(absent)[None, None] - pointed[..., None]  # [B,T,S]
        scores = self.pointer(features, torch.cat([memory, _shifted(memory, 1)], -1), jump)
        scores = scores + ((jump < 0).float() + absent[:, None].float()) * MASKED
        written = self.p_vocab(features)
        return mix(written[..., :1] + 3, written[..., 1:], scores)

    def encoder_loss(self, encoded: dict[str, Tensor], batch: Batch) -> Tensor:
        memory, logits, present = encoded["memory"], encoded["omissible_logits"], batch.starts >= 0
        labels = torch.zeros_like(logits)
        labels[batch.omissible.unbind(1)] = 1
        omissible = binary_cross_entropy_with_logits(logits, labels, reduction="sum")
        heads = self.head(memory, memory, _distances(batch.starts)) + ~present[:, None] * MASKED
        parsing = cross_entropy(heads[present], batch.heads[present])
        parsing += cross_entropy(self.relation(memory)[present].float(), batch.relations[present])
        return 2 * omissible / present.sum() + 0.3 * parsing


def _position_bias(block: Any, row: Tensor) -> Tensor:
    """T5's relative position bias [1,heads,N,N], looked up so that the graph needs no logarithm."""
    attention = block.layer[0].SelfAttention
    reach = attention.relative_attention_max_distance
    buckets = attention._relative_position_bucket(
        torch.arange(-reach, reach + 1, device=row.device),
        bidirectional=not attention.is_decoder,
        num_buckets=attention.relative_attention_num_buckets,
        max_distance=reach,
    )
    table = attention.relative_attention_bias(buckets)
    bias = nn.functional.embedding(_distances(row).clamp(-reach, reach) + reach, table)
    return bias.permute(2, 0, 1)[None]


def _places(row: Tensor) -> Tensor:
    return torch.arange(row.shape[1], device=row.device)


def _distances(row: Tensor) -> Tensor:
    return _places(row)[None] - _places(row)[:, None]


def _phrases(starts: Tensor) -> Tensor:
    return (_distances(starts) >= 0)[None] & (starts >= 0)[:, None]


def _shifted(memory: Tensor, by: int) -> Tensor:
    """Each word's neighbour: the one before it (1) or after it (-1)."""
    blank = torch.zeros_like(memory[:, :1])
    return torch.cat([blank, memory[:, :-1]] if by > 0 else [memory[:, 1:], blank], 1)
