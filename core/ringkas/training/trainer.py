"""The training loop: seeded, and resumable from its checkpoint with the same result."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import count, islice
from pathlib import Path

import torch
from tqdm import tqdm

from ringkas.errors import InvalidOption
from ringkas.messages import Message
from ringkas.training.pointer import Batch, Example, PointerGenerator

CHECKPOINT = "checkpoint.pt"
CHECKPOINT_STEPS = 100
BATCHES_SORTED_TOGETHER = 50


@dataclass(frozen=True)
class Schedule:
    steps: int
    batch_size: int
    seed: int

    def rate(self, step: int) -> float:
        """A share of the peak rate: up over the first 3% of steps, down over the last half."""
        return min(1, (step + 1) / (0.03 * self.steps), 2 * (1 - step / self.steps))


def fit(
    model: PointerGenerator, examples: Sequence[Example], schedule: Schedule, folder: Path
) -> None:
    device = "cuda" if torch.cuda.is_available() else "cpu"
    model.to(device).train()
    optimiser = torch.optim.AdamW(model.parameter_groups(), betas=(0.9, 0.98), fused=True)
    peaks = [group["lr"] for group in optimiser.param_groups]
    checkpoint, done = folder / CHECKPOINT, 0
    run = asdict(schedule) | {"examples": len(examples), "model": type(model).__name__}
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=device)
        if saved["run"] != run:
            raise InvalidOption(
                Message(
                    "{name} is from other training settings. Delete it or choose another folder.",
                    name=str(checkpoint),
                )
            )
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["step"]

    batches = islice(_batches(examples, schedule), done, schedule.steps)
    bar = tqdm(batches, "training", schedule.steps, initial=done, unit="step", mininterval=1)
    recent = 0.0
    for step, chosen in enumerate(bar, done):
        torch.manual_seed(schedule.seed + step)
        for group, peak in zip(optimiser.param_groups, peaks, strict=True):
            group["lr"] = peak * schedule.rate(step)
        with torch.autocast(device, torch.bfloat16, enabled=has_bfloat16(device)):
            loss = model(Batch.of(chosen, device))
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 2.0, foreach=True)
        optimiser.step()
        recent += (loss.item() - recent) / min(step - done + 1, 50)
        bar.set_postfix(loss=f"{recent:.3f}", refresh=False)
        if (step + 1) % CHECKPOINT_STEPS == 0 or step + 1 == schedule.steps:
            states = {"model": model.state_dict(), "optimiser": optimiser.state_dict()}
            partial = checkpoint.with_suffix(".part")
            torch.save(states | {"step": step + 1, "run": run}, partial)
            partial.replace(checkpoint)
    model.cpu().eval()


def _batches(examples: Sequence[Example], schedule: Schedule) -> Iterator[list[Example]]:
    """Endless shuffled batches, each of about one length so that little is padding."""
    size = schedule.batch_size
    pool_size = size * BATCHES_SORTED_TOGETHER
    for epoch in count():
        shuffler = random.Random(f"{schedule.seed} {epoch}")
        shuffled = shuffler.sample(examples, len(examples))
        for first in range(0, len(shuffled), pool_size):
            pool = sorted(shuffled[first : first + pool_size], key=lambda e: len(e.pieces))
            batches = [pool[start : start + size] for start in range(0, len(pool), size)]
            yield from shuffler.sample(batches, len(batches))


def has_bfloat16(device: str) -> bool:
    if device == "cuda":
        return bool(torch.cuda.is_bf16_supported())
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))
