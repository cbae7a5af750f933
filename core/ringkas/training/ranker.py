"""Train the network behind `auto`, and save it for numpy to run."""

import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional
from tqdm import tqdm

from ringkas.evaluation import load_pairs
from ringkas.language.terms import Ints
from ringkas.models.manifest import write_manifest
from ringkas.ranking.learned import WEIGHTS, embedding_rows, inputs_of, numbered
from ringkas.ranking.network import CONTEXT_LAYERS, Inputs, Operations, forward
from ringkas.training.ranker_examples import Example, example_of, feature_names
from ringkas.training.ranker_variants import variants

Corpus = list[list[Example]]  # each document with its variants
Weights = dict[str, torch.Tensor]

VOCABULARY = 6000
TERM, STATE, CONTEXT, VOTES = 32, 96, 64, 8
PASSES = 4.0  # over the largest corpus
BALANCE = 0.2  # a corpus k times smaller is passed over k ** BALANCE times as often
BATCH_SENTENCES = 1500
LEARNING_RATE, WEIGHT_DECAY = 4e-3, 0.2
FOREIGN_SHARE = 0.2  # of documents shown with every word unknown, as other languages will be
WORD_DROPOUT = 0.25
TERM_LOSS = 0.3


def train_ranker(corpora: Sequence[Path], out: Path, seed: int) -> None:
    """Write the weights and their manifest into the folder `out`."""
    prepared = [prepare(path, seed) for path in corpora]
    fit(prepared, out, seed)


def prepare(path: Path, seed: int, limit: int | None = None) -> Corpus:
    chance, records = random.Random(seed), load_pairs(path, limit)
    return [
        list(map(example_of, [record, *variants(record, records, chance)]))
        for record in tqdm(records, path.name, disable=None)
    ]


def fit(corpora: Sequence[Corpus], out: Path, seed: int, passes: float = PASSES) -> None:
    torch.manual_seed(seed)
    chance = np.random.default_rng(seed)
    names = _vocabulary(corpora)
    vocabulary = numbered(names)
    batches = _batches(corpora, passes, chance)
    ranges = _ranges([example for batch in batches[:100] for example in batch])
    weights = _initial_weights(ranges, len(names) + 1)
    optimizer = torch.optim.AdamW(
        weights.values(), LEARNING_RATE, weight_decay=WEIGHT_DECAY, fused=True
    )
    rows: dict[int, Ints] = {}

    def words_of(example: Example) -> Ints:
        if id(example) not in rows:
            rows[id(example)] = embedding_rows(example.names, vocabulary)
        dropout = 1 if chance.random() < FOREIGN_SHARE else WORD_DROPOUT
        return rows[id(example)] * (chance.random(len(example.names)) >= dropout)

    for step, batch in enumerate(tqdm(batches, "ranker", disable=None)):
        done = (step + 1) / len(batches)
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * min(done / 0.03, 1.02 - done)
        inputs = inputs_of([example.features for example in batch], list(map(words_of, batch)))
        optimizer.zero_grad()
        torch.autograd.backward(_loss(weights | ranges, as_tensors(inputs), batch))
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimizer.step()

    arrays = {name: w.detach().numpy().astype(np.float16) for name, w in (weights | ranges).items()}
    arrays["vocabulary"] = np.frombuffer(" ".join(names).encode(), np.uint8)
    out.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(out / WEIGHTS, allow_pickle=False, **arrays)
    write_manifest(out, "ranker", feature_names(), [out / WEIGHTS])


def as_tensors(inputs: Inputs) -> Inputs:
    return Inputs(*map(torch.from_numpy, inputs))


def _pool(table: torch.Tensor, rows: torch.Tensor, groups: torch.Tensor, size: int) -> torch.Tensor:
    return table.new_zeros(size, table.shape[1]).index_add(0, groups, table.index_select(0, rows))


TORCH = Operations(
    torch.relu, torch.sigmoid, torch.log, lambda table, rows: table.index_select(0, rows), _pool
)


def _vocabulary(corpora: Sequence[Corpus]) -> list[str]:
    """The terms that most documents use."""
    counts: Counter[str] = Counter()
    for corpus in corpora:
        for example, *_ in corpus[:4000]:
            counts.update(example.names)
    return [name for name, _ in counts.most_common(VOCABULARY) if name.strip()]


def _batches(
    corpora: Sequence[Corpus], passes: float, chance: np.random.Generator
) -> list[list[Example]]:
    largest = max(map(len, corpora))
    draws = []
    for corpus in corpora:
        count = round(len(corpus) * passes * (largest / len(corpus)) ** BALANCE)
        for number in np.resize(chance.permutation(len(corpus)), count):
            draws.append(corpus[number][chance.integers(len(corpus[number]))])
    batches: list[list[Example]] = []
    size = BATCH_SENTENCES
    for number in chance.permutation(len(draws)):
        if size >= BATCH_SENTENCES:
            batches.append([])
            size = 0
        batches[-1].append(draws[number])
        size += len(draws[number].sentence_labels)
    return batches


def _ranges(examples: Sequence[Example]) -> Weights:
    """Each feature's bounds, mean and deviation. The bounds keep odd input on known ground."""
    ranges = {}
    for name in ("sentences", "terms"):
        table = np.concatenate([getattr(e.features, name) for e in examples], dtype=np.float32)
        low, high = np.quantile(table, [0.0005, 0.9995], axis=0)
        statistics = np.stack([low, high, table.mean(axis=0), table.std(axis=0) + 0.05])
        ranges[f"{name}.range"] = torch.tensor(statistics, dtype=torch.float32)
    return ranges


def _initial_weights(ranges: Weights, vocabulary: int) -> Weights:
    shapes = {
        "term": (ranges["terms.range"].shape[1], TERM),
        "sentence": (ranges["sentences.range"].shape[1], STATE),
        **dict.fromkeys(["bag", "first", "second"], (TERM, STATE)),
        "verdict": (STATE, 2),
        "vote": (STATE, VOTES),
        "itself": (TERM, TERM),
        "support": (VOTES, TERM),
        "kind": (STATE, TERM),
        "worth": (TERM, 2),
    }
    biased = ["term", "sentence", "verdict", "vote", "itself", "worth"]
    for depth in range(CONTEXT_LAYERS):
        for source in ("own", "previous", "following", "document"):
            shapes[f"{source}{depth}"] = (STATE, CONTEXT)
        shapes[f"context{depth}"] = (CONTEXT, STATE)
        biased.append(f"own{depth}")
    weights = {name: torch.randn(shape) * 0.5 / shape[0] ** 0.5 for name, shape in shapes.items()}
    weights |= {f"{name}.bias": torch.zeros(shapes[name][1]) for name in biased}
    for rare in ("verdict.bias", "vote.bias", "worth.bias"):
        weights[rare] -= 2
    weights["embedding"] = torch.zeros(vocabulary, TERM)
    return {name: weight.requires_grad_() for name, weight in weights.items()}


def _loss(weights: Weights, inputs: Inputs, batch: Sequence[Example]) -> torch.Tensor:
    def surprise(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
        return functional.binary_cross_entropy_with_logits(logits, labels, reduction="none")

    sentence_logits, term_logits = forward(weights, inputs, TORCH)
    labels = torch.from_numpy(np.concatenate([example.sentence_labels for example in batch]))
    sentence_loss = surprise(sentence_logits, labels) @ torch.tensor([1.0, 3.0])

    # A term's count in the summary is geometric: it is there, and then each time again or not.
    wanted, available = torch.from_numpy(np.concatenate([e.mentions for e in batch])).T
    count = wanted.minimum(available)
    repeats = (count - 1).clamp(min=0)
    trials = repeats + ((count > 0) & (count < available))
    term_loss = surprise(term_logits[:, 0], count.clamp(max=1)) * (available > 0)
    term_loss += surprise(term_logits[:, 1], repeats / trials.clamp(min=1)) * trials

    share = torch.tensor([(example.summary_words + 10) ** -0.5 for example in batch])
    total: torch.Tensor = sentence_loss @ share[inputs.sentence_document]
    total += TERM_LOSS * term_loss @ share[inputs.term_document]
    return total / 50
