"""Greedy and beam search over a pointer-generator's mixture, for a batch of sources at once.

A symbol under V is a word that may be generated; V + i is the source's word i.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from ringkas.models.arrays import Array, padded
from ringkas.rewriting.pointer_model import PointerModel
from ringkas.rewriting.vocabulary import END

GENERATED = -1


@dataclass(frozen=True)
class Hypothesis:
    row: int  # its source's place in the batch
    symbols: tuple[int, ...] = ()
    places: tuple[int, ...] = ()  # where each symbol stands in the source, or GENERATED
    previous: tuple[int, ...] = (END,)  # the decoder's inputs so far
    pointed: tuple[int, ...] = (0,)
    log_probability: float = 0.0
    state: Array | None = None

    @property
    def score(self) -> float:
        return self.log_probability / max(1, len(self.symbols))


class Rules(Protocol):
    """What may be written from one source."""

    forms: Sequence[str]
    symbols: Array  # [S] what copying each word writes
    longest: int

    def restrict(self, hypothesis: Hypothesis, mixture: Array) -> None:
        """Reweigh [K, V+S] in place: the next step, then those that follow the draft."""


def search(
    model: PointerModel, encoded: dict[str, Array], rules: Sequence[Rules], beams: int
) -> list[Hypothesis]:
    """The best hypothesis for each source. One beam is greedy search."""
    states = encoded.get("state", [None] * len(rules))
    live = [Hypothesis(row, state=state) for row, state in enumerate(states)]
    finished: list[list[Hypothesis]] = [[] for _ in rules]
    while live:
        candidates: list[list[Hypothesis]] = [[] for _ in rules]
        # Most steps copy the next word, so propose them all and verify them in one run.
        drafting = model.in_order and beams == 1
        drafts = [range(h.pointed[-1], len(rules[h.row].forms) if drafting else 0) for h in live]
        step = _predict(model, encoded, rules, live, drafts)
        for at, (hypothesis, draft) in enumerate(zip(live, drafts, strict=True)):
            outputs = {name: value[at] for name, value in step.items()}
            extended = _extend(model, rules[hypothesis.row], hypothesis, draft, outputs, beams)
            candidates[hypothesis.row] += extended
            if not extended:
                finished[hypothesis.row].append(hypothesis)
        live = []
        for rule, found, done in zip(rules, candidates, finished, strict=True):
            for best in sorted(found, key=lambda h: -h.log_probability)[: beams - len(done)]:
                ended = best.symbols[-1] == END or len(best.symbols) >= rule.longest
                (done if ended else live).append(best)
    return [max(done, key=lambda hypothesis: hypothesis.score) for done in finished]


def _predict(
    model: PointerModel,
    encoded: dict[str, Array],
    rules: Sequence[Rules],
    live: Sequence[Hypothesis],
    drafts: Sequence[range],
) -> dict[str, Array]:
    rows = [hypothesis.row for hypothesis in live]
    inputs = {name: encoded[name][rows] for name in ("memory", "starts")}
    since = 0
    if "state" in encoded:  # a recurrent decoder needs only the last word
        inputs["state"], since = np.array([hypothesis.state for hypothesis in live]), -1
    previous, pointed = [], []
    for hypothesis, draft in zip(live, drafts, strict=True):
        proposed = (model.vocabulary.previous(rules[hypothesis.row].forms[i]) for i in draft)
        previous.append([*hypothesis.previous[since:], *proposed])
        pointed.append([*hypothesis.pointed[since:], *(i + 1 for i in draft)])
    return model.decode(inputs | {"previous": padded(previous), "pointed": padded(pointed)})


def _extend(
    model: PointerModel,
    rules: Rules,
    hypothesis: Hypothesis,
    draft: range,
    outputs: dict[str, Array],
    beams: int,
) -> list[Hypothesis]:
    """The hypothesis with as much of the draft as the model agrees to, and one more word."""
    vocabulary, size = model.vocabulary, outputs["generate"].shape[-1]
    first = 0 if "next_state" in outputs else len(hypothesis.symbols)
    steps = slice(first, first + len(draft) + 1)
    copy = outputs["copy"][steps, : len(rules.forms)]
    mixture = np.hstack([outputs["generate"][steps], np.zeros_like(copy)])
    np.add.at(mixture.T, rules.symbols, copy.T)
    rules.restrict(hypothesis, mixture)

    agreed = int(np.cumprod(mixture[:-1].argmax(1) == rules.symbols[draft]).sum())
    accepted = draft[:agreed]
    symbols = (*hypothesis.symbols, *rules.symbols[accepted].tolist())
    places = (*hypothesis.places, *accepted)
    previous = (*hypothesis.previous, *(vocabulary.previous(rules.forms[i]) for i in accepted))
    pointed = (*hypothesis.pointed, *(i + 1 for i in accepted))
    so_far = hypothesis.log_probability + np.log(mixture[:agreed].max(1)).sum()

    last, extended = mixture[agreed], []
    for symbol in np.argpartition(-last, min(beams, len(last)) - 1)[:beams].tolist():
        if last[symbol] > 0:
            place = _place(np.flatnonzero(rules.symbols == symbol), copy[agreed], pointed[-1])
            form = vocabulary.generated[symbol] if symbol < size else rules.forms[place]
            extended.append(
                Hypothesis(
                    hypothesis.row,
                    (*symbols, symbol),
                    (*places, place),
                    (*previous, vocabulary.previous(form)),
                    (*pointed, pointed[-1] if place == GENERATED else place + 1),
                    float(so_far + np.log(last[symbol])),
                    outputs.get("next_state"),
                )
            )
    return extended


def _place(holders: Array, attention: Array, following: int) -> int:
    if not len(holders):
        return GENERATED
    return following if following in holders else int(holders[attention[holders].argmax()])
