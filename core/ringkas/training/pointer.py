"""What both pointer-generators share: their inputs, the mixture and the loss.

Shapes: B examples, P pieces, S source words, T steps, V words that may be generated.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from ringkas.models.arrays import Array, padded

MASKED = -1e4


@dataclass
class Example:
    pieces: list[int]  # [P]
    starts: list[int]  # [S] each word's first piece
    symbols: list[int]  # [S] what copying each word writes
    previous: list[int]  # [T] the word before each step
    pointed: list[int]  # [T] how many source words lie behind each step
    targets: list[int]  # [T] symbols; those under V may also be generated
    omissible: list[tuple[int, int]] = field(default_factory=list)  # first and last word of each
    vital: list[int] = field(default_factory=list)  # words whose loss would change the meaning
    states: Array | None = None  # [P,H] from the frozen layers, if the model stands on some


@dataclass
class Batch:
    pieces: Tensor  # -1 pads
    starts: Tensor  # -1 pads
    symbols: Tensor  # -1 pads
    previous: Tensor
    pointed: Tensor
    targets: Tensor  # -2 pads
    omissible: Tensor  # [N, 3] example, first word, last word
    vital: Tensor  # [N, 2] example, word
    states: Tensor | None

    @classmethod
    def of(cls, examples: Sequence[Example], device: str = "cpu") -> "Batch":
        fillers = dict.fromkeys(["pieces", "starts", "symbols"], -1)
        fillers |= {"previous": 0, "pointed": 0, "targets": -2}
        tables = {
            name: torch.as_tensor(padded([getattr(e, name) for e in examples], filler)).to(device)
            for name, filler in fillers.items()
        }
        spans = [(row, *span) for row, e in enumerate(examples) for span in e.omissible]
        vital = [(row, word) for row, e in enumerate(examples) for word in e.vital]
        states = [torch.as_tensor(e.states) for e in examples if e.states is not None]
        return cls(
            **tables,
            omissible=torch.tensor(spans, device=device).long().view(-1, 3),
            vital=torch.tensor(vital, device=device).long().view(-1, 2),
            states=pad_sequence(states, batch_first=True).to(device).float() if states else None,
        )


def mix(gate: Tensor, vocabulary: Tensor, attention: Tensor) -> dict[str, Tensor]:
    """The two halves of P(y), from the logits of p_copy [B,T,1], P_vocab [B,T,V] and a [B,T,S]."""
    p_copy = gate.float().sigmoid()
    return {
        "generate": (1 - p_copy) * vocabulary.float().softmax(-1),
        "copy": p_copy * attention.float().softmax(-1),
    }


def negative_log_likelihood(step: dict[str, Tensor], batch: Batch) -> Tensor:
    """P(y) = p_copy * (a summed over the positions holding y) + (1 - p_copy) * P_vocab(y)."""
    targets, size = batch.targets, step["generate"].shape[-1]
    holds = batch.symbols[:, None, :] == targets[:, :, None]  # [B,T,S]
    copied = (step["copy"] * holds).sum(-1)
    generated = step["generate"].gather(-1, targets.clamp(0, size - 1)[..., None])[..., 0]
    likelihood = copied + generated * (targets < size)
    return -(likelihood[targets >= 0] + 1e-9).log().mean()


class PointerGenerator(nn.Module):
    """`encode` and `decode` become the two ONNX graphs, with these names for inputs and outputs."""

    frozen_width = 0  # of the shared encoder's states, for a model that stands on them

    def encode(self, inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        """From `pieces`, `starts` and any frozen layers' `states` to `memory` [B,S,H], and to
        `state` [B,H] if the decoder carries one."""
        raise NotImplementedError

    def decode(self, inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        """From `previous`, `pointed`, `starts` and the encoder's outputs to those of `mix`."""
        raise NotImplementedError

    def parameter_groups(self) -> list[dict[str, object]]:
        """The optimiser's groups, each with its peak learning rate."""
        raise NotImplementedError

    def encoder_loss(self, encoded: dict[str, Tensor], batch: Batch) -> Tensor | float:
        return 0.0

    def forward(self, batch: Batch) -> Tensor:
        frozen = {} if batch.states is None else {"states": batch.states}
        encoded = self.encode({"pieces": batch.pieces, "starts": batch.starts} | frozen)
        given = {"previous": batch.previous, "pointed": batch.pointed, "starts": batch.starts}
        step = self.decode(encoded | given)
        return negative_log_likelihood(step, batch) + self.encoder_loss(encoded, batch)


def rows_at(table: Tensor, places: Tensor) -> Tensor:
    """table [B,N,H] at places [B,M] -> [B,M,H]"""
    offsets = torch.arange(table.shape[0], device=table.device)[:, None] * table.shape[1]
    return nn.functional.embedding(places + offsets, table.flatten(0, 1))


class BothWays(nn.Module):
    """A BiLSTM as two LSTMs, because packed sequences leave the processor's fast kernel unused."""

    def __init__(self, width: int, states: int) -> None:
        super().__init__()
        self.forwards = nn.LSTM(width, states, batch_first=True)
        self.backwards = nn.LSTM(width, states, batch_first=True)

    def forward(self, words: Tensor, starts: Tensor) -> tuple[Tensor, Tensor]:
        """Each word's states [B,S,2H], and the last state in each direction [B,2H]."""
        present = (starts >= 0).long()
        last = present.sum(1, keepdim=True) - 1  # [B,1]
        mirrored = (last - torch.arange(starts.shape[1], device=starts.device)).clamp(min=0)
        ahead, _ = self.forwards(words)
        behind, _ = self.backwards(rows_at(words, mirrored))
        ends = torch.cat([rows_at(ahead, last), rows_at(behind, last)], -1)[:, 0]
        return torch.cat([ahead, rows_at(behind, mirrored)], -1), ends
