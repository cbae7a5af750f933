"""Train the networks behind `auto` and key facts, and write the `points` folder."""

import math
import random
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm

from ringkas.evaluation import Record, load_corpus
from ringkas.facts import KINDS
from ringkas.models import encoder
from ringkas.models.manifest import SHIPPED_MODELS, write_manifest
from ringkas.ranking.verdicts import OUTPUTS, SHIPPED
from ringkas.training import points_network
from ringkas.training.genres import fit_genres
from ringkas.training.graph_export import export_graph
from ringkas.training.labelled import load_letters
from ringkas.training.points_examples import Window, examples_of
from ringkas.training.points_network import INPUTS, Panel, PointsNetwork, Scaler

JUDGE_INPUTS, SKIM_INPUTS = [*INPUTS, "places"], [name for name in INPUTS if name != "reading"]
JUDGES, PASSES, BATCH = 5, 6, 8
LEARNING_RATE, WEIGHT_DECAY = 3e-3, 0.3
LOSSES = {"point": 1, "useful": 1, "gist": 0.5, "leaning": 0.5, "fact": 1, "distractor": 0.3}
KIND_LOSS = 0.4
READ_SHARES = (0.4, 1.4)  # of a document's sentences that the encoder has read; above 1 is all
TAUGHT = 0.6  # the share of the skimming network's labels that are the judges' verdicts
UNLABELLED_DOCUMENTS = 500  # of each corpus without points, which only the genres learn from


def train_points(corpora: Sequence[Path], out: Path, seed: int) -> None:
    """On the encoder in `out` if there is one, and otherwise on the shipped one."""
    reader = encoder.load_encoder(
        models=out if (out / encoder.FOLDER_NAME).is_dir() else SHIPPED_MODELS
    )
    groups = [*map(_records, corpora), load_letters()]
    labelled = [record for group in groups for record in group if "points" in record]
    windows, columns = examples_of(labelled, reader, out / "cache")
    scaler = Scaler(windows)
    judges = Panel(scaler, list(_judges(windows, scaler, seed, out / "cache"))).eval()
    skimmer = _fit([_taught(window, judges) for window in windows], SKIM_INPUTS, scaler, seed)

    folder = out / SHIPPED.name
    folder.mkdir(parents=True, exist_ok=True)
    files, inputs = [], {"columns": columns}
    for part, network, names in (
        ("judge", judges, JUDGE_INPUTS),
        ("skim", Panel(scaler, [skimmer]), SKIM_INPUTS),
        ("genre", fit_genres(groups, reader.pieces, seed), ["sentence"]),
    ):
        files += export_graph(network, _batch(windows[:1], names), ["logits"], 2, folder / part)
        inputs[part] = names
    write_manifest(folder, "points", inputs, files)


def _records(path: Path) -> list[Record]:
    sample = load_corpus(path, UNLABELLED_DOCUMENTS)
    return load_corpus(path) if any("points" in record for record in sample) else sample


def _judges(
    windows: Sequence[Window], scaler: Scaler, seed: int, cache: Path
) -> Iterator[PointsNetwork]:
    """Each is kept once trained, under a name that changes with its data and its code."""
    stamp = zlib.crc32(Path(__file__).read_bytes() + Path(points_network.__file__).read_bytes())
    for window in windows:
        for values in window.values():
            stamp = zlib.crc32(values.tobytes(), stamp)
    for number in range(seed * JUDGES, (seed + 1) * JUDGES):
        path = cache / f"judge-{stamp}-{number}.pt"
        if not path.exists():
            unfinished = path.with_suffix(".part")
            torch.save(_fit(windows, JUDGE_INPUTS, scaler, number).state_dict(), unfinished)
            unfinished.replace(path)
        judge = _untrained(windows, JUDGE_INPUTS, scaler)
        judge.load_state_dict(torch.load(path))
        yield judge


@torch.no_grad()
def _taught(window: Window, judges: Panel) -> Window:
    """With the judges' verdicts mixed into its labels, and standing in where it has none."""
    verdicts = judges(*_batch([window], judges.names).values())[0].sigmoid()
    labels = torch.from_numpy(window["labels"])
    mixed = torch.where(labels.isnan(), verdicts, labels.lerp(verdicts, TAUGHT))
    return window | {"labels": mixed.numpy()}


def _batch(windows: Sequence[Window], names: Sequence[str], pad: float = 0) -> dict[str, Tensor]:
    return {
        name: pad_sequence([torch.from_numpy(w[name]).float() for w in windows], True, pad)
        for name in names
    }


def _untrained(windows: Sequence[Window], names: Sequence[str], scaler: Scaler) -> PointsNetwork:
    scaled = scaler(_batch(windows[:1], names))
    return PointsNetwork({name: values.shape[-1] for name, values in scaled.items()})


def _fit(
    windows: Sequence[Window], names: Sequence[str], scaler: Scaler, seed: int
) -> PointsNetwork:
    torch.manual_seed(seed)
    chance = random.Random(seed)
    network = _untrained(windows, names, scaler)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    weights = torch.tensor([KIND_LOSS if name in KINDS else LOSSES[name] for name in OUTPUTS])
    batches = [batch for _ in range(PASSES) for batch in _batches(windows, chance)]
    for step, batch in enumerate(tqdm(batches, "points", disable=None), 1):
        done = step / len(batches)
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * min(done / 0.05, 1.02 - done)
        inputs, labels = _batch(batch, names), _batch(batch, ["labels"], math.nan)["labels"]
        if "reading" in inputs:
            shares = torch.empty(len(batch), 1, 1).uniform_(*READ_SHARES)
            inputs["reading"] *= torch.rand(*labels.shape[:2], 1) < shares
        is_known = ~labels.isnan()
        logits = network(scaler(inputs), is_known[..., :1])
        loss = functional.binary_cross_entropy_with_logits(
            logits, labels.nan_to_num(), is_known * weights, reduction="sum"
        )
        optimizer.zero_grad()
        torch.autograd.backward(loss / (BATCH * 60))  # about a batch's sentences
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
    return network.eval()


def _batches(windows: Sequence[Window], chance: random.Random) -> list[Sequence[Window]]:
    """Each of about one length, so that little is padding."""
    ordered = sorted(windows, key=lambda window: len(window["labels"]) * chance.uniform(0.9, 1.1))
    batches: list[Sequence[Window]] = [
        ordered[i : i + BATCH] for i in range(0, len(ordered), BATCH)
    ]
    chance.shuffle(batches)
    return batches
