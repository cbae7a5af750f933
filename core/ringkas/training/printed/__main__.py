"""python -m ringkas.training.printed FONTS TEXT OUT: train the quick reader of scans."""

import argparse
import random
from collections import deque
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from ringkas.models.manifest import write_manifest
from ringkas.reading.recognition.alphabet import COLUMNS_IN_STEP, ROWS, SIGNS, as_seen
from ringkas.reading.recognition.networks import QUICK_GRAPH
from ringkas.training.printed.network import LineReader, as_graph
from ringkas.training.printed.spoiling import spoiled
from ringkas.training.printed.typesetting import Typesetter

_LINES, _FRESH, _REMEMBERED = 16, 6, 8000  # in a batch, new in it, and kept to show again
_COLUMNS, _EMS = 384, 15  # in a line
_KERNEL_RATE, _OTHER_RATE, _MOMENTUM, _DECAY = 0.012, 0.004, 0.92, 0.03
_WARMING, _COOLING = 0.01, 0.7  # of the steps
_REPORT_EVERY = 250  # steps


def train(fonts: Path, text: str, out: Path, steps: int) -> None:
    torch.manual_seed(0)
    chance = random.Random(0)
    typesetter = Typesetter(sorted(fonts.rglob("*.[ot]t[fc]")), text, chance)
    reader = LineReader().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    kernels = [weights for weights in reader.layers.parameters() if weights.ndim > 1]
    others = [weights for weights in reader.parameters() if all(weights is not k for k in kernels)]
    adam = torch.optim.Adam(others)
    momenta, losses = [torch.zeros_like(kernel) for kernel in kernels], []
    batches = _batches(typesetter, chance)
    for step in range(1, steps + 1):
        pace = min(step / steps / _WARMING, 1, (1 - (step - 1) / steps) / _COOLING)
        loss = _loss(reader, *next(batches))
        reader.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(reader.parameters(), 1)
        adam.param_groups[0]["lr"] = pace * _OTHER_RATE
        adam.step()
        for kernel, momentum in zip(kernels, momenta, strict=True):
            _muon_step(kernel, momentum, pace * _KERNEL_RATE)
        losses.append(loss.item())
        if step % _REPORT_EVERY == 0:
            print(f"step {step}: loss {np.mean(losses[-_REPORT_EVERY:]):.4f}", flush=True)
    out.mkdir(parents=True, exist_ok=True)
    (out / QUICK_GRAPH).write_bytes(as_graph(reader).SerializeToString())
    write_manifest(out, "convolutions", {"signs": SIGNS}, [out / QUICK_GRAPH])


def _batches(typesetter: Typesetter, chance: random.Random) -> Iterator[tuple[Tensor, list[str]]]:
    """A line costs more to make than to learn from, so each is shown again at other widths."""
    made: deque[tuple[Tensor, str]] = deque(maxlen=_REMEMBERED)
    while True:
        fresh: list[tuple[Tensor, str]] = []
        while len(fresh) < _FRESH:
            ink, text = typesetter.line(_EMS)
            if text and (seen := as_seen(spoiled(ink, chance))).shape[1] < 1.25 * _COLUMNS:
                fresh.append((torch.tensor(seen), text))
        made += fresh
        lines = fresh + chance.choices(made, k=_LINES - _FRESH)
        inks = torch.zeros(_LINES, 1, ROWS, _COLUMNS)
        for place, (line, _) in zip(inks, lines, strict=True):
            left = chance.randint(COLUMNS_IN_STEP, 2 * COLUMNS_IN_STEP)
            room = _COLUMNS - left - COLUMNS_IN_STEP
            width = round(min(1.1 * line.shape[1], room) * chance.uniform(0.88, 1))
            line = torch.nn.functional.interpolate(line[None], width, mode="linear")
            place[..., left : left + width] = line.clamp(min=0) ** chance.uniform(0.75, 1.35)
        yield inks.contiguous(memory_format=torch.channels_last), [text for _, text in lines]


def _loss(reader: LineReader, inks: Tensor, said: list[str]) -> Tensor:
    chances = reader(inks)[:, :, 0].permute(2, 0, 1).log_softmax(2)  # [step, line, sign]
    wanted = torch.tensor([SIGNS.index(sign) for sign in "".join(said)])
    lengths = torch.full([len(said)], len(chances)), torch.tensor([len(text) for text in said])
    total = torch.nn.functional.ctc_loss(chances, wanted, *lengths, 0, "sum", zero_infinity=True)
    return total / len(wanted)


@torch.no_grad()
def _muon_step(kernel: Tensor, momentum: Tensor, rate: float) -> None:
    """Torch's own Muon takes only matrices, and works in bfloat16, which most CPUs do slowly."""
    assert kernel.grad is not None
    momentum.lerp_(kernel.grad, 1 - _MOMENTUM)
    way = kernel.grad.lerp(momentum, _MOMENTUM).flatten(1)
    way = way / (way.norm() + 1e-7)
    for _ in range(5):  # Newton-Schulz steps towards the nearest orthogonal matrix
        square = way @ way.T
        way = 3.4445 * way + (2.0315 * square @ square - 4.775 * square) @ way
    kernel.mul_(1 - rate * _DECAY).sub_(way.reshape(kernel.shape), alpha=rate)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="a folder of fonts")
    parser.add_argument("text", type=Path, help="a UTF-8 file whose words are printed")
    parser.add_argument("out", type=Path, help="the model's folder")
    parser.add_argument("--steps", type=int, default=5000)
    given = parser.parse_args()
    train(given.fonts, given.text.read_text("utf-8"), given.out, given.steps)


if __name__ == "__main__":
    main()
