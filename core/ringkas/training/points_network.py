"""The network that gives each sentence its verdicts, having seen the sentences around it."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from ringkas.ranking.verdicts import OUTPUTS
from ringkas.training.points_examples import Window

WIDTH, HEADS, HEAD_WIDTH = 96, 4, 16
# For each input: how much of it is hidden in training, and how loudly it speaks.
INPUTS = {
    "clues": (0.1, 1.0),
    "sentence": (0.35, 1.0),
    "opening": (0.35, 0.3),
    "heading": (0.35, 0.3),
    "lead_in": (0.35, 0.3),
    "reading": (0.35, 1.0),
}
DROPOUT = 0.2
_MASKED = -1e4
_RARE = -2.0  # the logit that every output starts from


def _thinned(values: Tensor, share: float, is_training: bool) -> Tensor:
    """Dropout of the same columns throughout a document, so no neighbour gives them away."""
    if not is_training:
        return values
    return values * ((torch.rand(len(values), 1, values.shape[2]) > share) / (1 - share))


class Scaler(nn.Module):
    """Brings every input to about unit spread. The bounds keep odd documents on known ground."""

    low: Tensor
    high: Tensor
    mean: Tensor
    spread: Tensor
    reading_mean: Tensor
    reading_spread: Tensor

    def __init__(self, windows: Sequence[Window]) -> None:
        super().__init__()
        clues, readings = (
            np.concatenate([w[name] for w in windows]) for name in ("clues", "reading")
        )
        low, high = np.quantile(clues, [0.0005, 0.9995], axis=0)
        for name, values in {
            "low": low,
            "high": high,
            "mean": clues.mean(0),
            "spread": clues.std(0) + 0.05,
            "reading_mean": readings.mean(0, np.float32),
            "reading_spread": readings.std(0, np.float32) + 1e-3,
        }.items():
            self.register_buffer(name, torch.tensor(values, dtype=torch.float32))

    def forward(self, inputs: Mapping[str, Tensor]) -> dict[str, Tensor]:
        scaled = {}
        for name, values in inputs.items():
            if name == "clues":
                scaled[name] = (
                    values.maximum(self.low).minimum(self.high) - self.mean
                ) / self.spread
            elif name == "reading":  # a sentence that was not read has zeros
                is_read = values.abs().sum(-1, keepdim=True).sign()
                standard = (values - self.reading_mean) / self.reading_spread
                scaled[name] = torch.cat([standard, 3 * is_read], -1) * is_read
            elif name == "places":
                scaled[name] = values
            else:
                scaled[name] = values * values.shape[-1] ** 0.5
        return scaled


class Attention(nn.Module):
    """Across sentences, drawn also by how alike two are and where they stand."""

    def __init__(self) -> None:
        super().__init__()
        self.norm, self.project = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3 * HEADS * HEAD_WIDTH)
        self.relations, self.mix = nn.Linear(6, HEADS), nn.Linear(HEADS * HEAD_WIDTH, WIDTH)

    def forward(
        self, state: Tensor, inputs: Mapping[str, Tensor], is_real: Tensor | None
    ) -> Tensor:
        projected = self.project(_thinned(self.norm(state), DROPOUT, self.training))
        heads = projected.view(*state.shape[:2], 3 * HEADS, HEAD_WIDTH).transpose(1, 2)
        query, key, value = heads.split(HEADS, 1)
        places, meaning = inputs["places"], inputs["sentence"]
        gaps = places[:, :, None] - places[:, None]  # in sections, paragraphs and sentences
        likeness = (meaning @ meaning.transpose(1, 2))[..., None] * 4 / meaning.shape[-1]
        distance = gaps[..., 2:]
        related = [1 - gaps.abs().sign(), distance.abs().log1p(), distance.sign(), likeness]
        logits = 3 * self.relations(torch.cat(related, -1)).permute(0, 3, 1, 2)
        logits = logits + query @ key.transpose(2, 3) / HEAD_WIDTH**0.5
        if is_real is not None:
            logits = logits + _MASKED * ~is_real.transpose(1, 2)[:, None]
        mixed: Tensor = self.mix((logits.softmax(-1) @ value).transpose(1, 2).flatten(2))
        return mixed


class PointsNetwork(nn.Module):
    """From scaled inputs [document, sentence, width] to logits [document, sentence, output]."""

    def __init__(self, widths: Mapping[str, int]) -> None:
        super().__init__()
        self.inputs = nn.ModuleDict(
            {name: nn.Linear(widths[name], WIDTH) for name in widths if name in INPUTS}
        )
        self.names = list(widths)
        self.attention = Attention() if "places" in widths else None
        self.norm = nn.LayerNorm(WIDTH)
        self.context = nn.LSTM(WIDTH, WIDTH // 2, bidirectional=True, batch_first=True)
        self.hidden, self.verdicts = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, len(OUTPUTS))
        nn.init.constant_(self.verdicts.bias, _RARE)

    def forward(self, inputs: Mapping[str, Tensor], is_real: Tensor | None = None) -> Tensor:
        parts = [
            layer(_thinned(inputs[name], INPUTS[name][0], self.training)) * INPUTS[name][1]
            for name, layer in self.inputs.items()
        ]
        state = functional.gelu(sum(parts[1:], parts[0]))
        seen = _thinned(self.norm(state), DROPOUT, self.training)
        state = state + self.context(seen if is_real is None else seen * is_real)[0]
        if self.attention is not None:
            state = state + self.attention(state, inputs, is_real)
        hidden = self.hidden(_thinned(state, DROPOUT, self.training))
        logits: Tensor = self.verdicts(functional.gelu(hidden))
        return logits


class Panel(nn.Module):
    """The mean verdict of some networks, from the inputs as the app gives them."""

    def __init__(self, scaler: Scaler, members: Sequence[PointsNetwork]) -> None:
        super().__init__()
        self.scaler, self.members = scaler, nn.ModuleList(members)
        self.names = members[0].names

    def forward(self, *values: Tensor) -> Tensor:
        inputs = self.scaler(dict(zip(self.names, values, strict=True)))
        return torch.stack([member(inputs) for member in self.members]).mean(0)
