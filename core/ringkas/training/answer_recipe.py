"""From labelled questions to the `answers` folder: the table of words, and the network."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from tqdm import trange

from ringkas.evaluation import Record, load_corpus
from ringkas.models.encoder import load_encoder
from ringkas.models.manifest import write_manifest
from ringkas.ranking.answers import CENTRE, NETWORK
from ringkas.ranking.questions.lexicon import FOLDER_NAME, WORDS, load_lexicon
from ringkas.ranking.questions.rereading import DEPTH
from ringkas.training.answer_examples import Example, examples_of
from ringkas.training.answer_network import Answerer, Panel
from ringkas.training.encodings import token_states
from ringkas.training.graph_export import export_graph
from ringkas.training.labelled import load_letters
from ringkas.training.word_table import write_word_table

DOCUMENTS = 1500  # of each corpus that only lends its words
MEMBERS, PASSES, BATCH, LEARNING_RATE, WEIGHT_DECAY = 2, 5, 48, 4e-3, 0.1

_EVERY_ANSWER = 0.5  # of the loss; the rest is content with any one answer
_NO_ANSWER = 0.5
_SAMPLED = 20  # one text in so many gives the states' centre
_LENGTH_JITTER = 8  # pieces
_ABSENT = -1e4


def train_answers(corpora: Sequence[Path], out: Path, seed: int, teacher: str) -> None:
    """It builds on the shipped encoder. All texts choose the words; those with questions teach."""
    torch.manual_seed(seed)
    folder = out / FOLDER_NAME
    folder.mkdir(parents=True, exist_ok=True)
    records = [record for path in corpora for record in _records(path)] + load_letters()
    if not (folder / WORDS).exists():
        english = [_with_questions(r) for r in records if r.get("language", "en") == "en"]
        write_word_table(english, teacher, folder / WORDS)
    write_manifest(folder, "words", {}, [folder / WORDS])

    labelled = [record for record in records if "questions" in record]
    examples = list(examples_of(labelled, load_lexicon(out), seed))
    inputs = _inputs(examples, out / "cache", folder / CENTRE)
    answers = torch.from_numpy(np.array([example.answers for example in examples]))
    panel = Panel([_fit(inputs, answers) for _ in range(MEMBERS)], list(inputs))
    sample = {name: values[:2].float() for name, values in inputs.items()}
    files = export_graph(panel, sample, ["shares", "answered"], 1, folder / NETWORK)
    write_manifest(
        folder, "words", {NETWORK: list(inputs)}, [folder / WORDS, folder / CENTRE, *files]
    )


def _records(path: Path) -> list[Record]:
    records = load_corpus(path, DOCUMENTS)
    return load_corpus(path) if any("questions" in record for record in records) else records


def _with_questions(record: Record) -> str:
    return "\n".join([record["text"], *(q["question"] for q in record.get("questions", ()))])


def _inputs(examples: Sequence[Example], cache: Path, centre_file: Path) -> dict[str, Tensor]:
    texts = list(dict.fromkeys(text for example in examples for text in example.shortlist.texts))
    read = token_states(load_encoder(), texts, DEPTH, cache)
    centre = np.concatenate(read[::_SAMPLED]).mean(0, dtype=np.float32)
    np.save(centre_file, centre)
    states = dict(zip(texts, read, strict=True))
    rows = [
        {k: torch.from_numpy(v).half() for k, v in example.shortlist.inputs(states, centre).items()}
        for example in examples
    ]
    return {name: torch.stack([row[name] for row in rows]) for name in rows[0]}


def _fit(inputs: Mapping[str, Tensor], answers: Tensor) -> Answerer:
    model = Answerer({name: values.shape[-1] for name, values in inputs.items()})
    lengths = {kind: inputs[f"{kind}_traits"][..., 0].sum(1).long() for kind in ("word", "piece")}
    optimizer = torch.optim.AdamW(
        model.parameters(), LEARNING_RATE, weight_decay=WEIGHT_DECAY, fused=True
    )
    steps = PASSES * (len(answers) // BATCH + 1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, LEARNING_RATE, steps, pct_start=0.15)
    for _ in trange(PASSES, desc="answers", disable=None):
        # Questions of a length go together, so that little of a batch is padding.
        by_length = (lengths["piece"] + torch.rand(len(answers)) * _LENGTH_JITTER).argsort()
        batches = torch.split(by_length, BATCH)
        for number in torch.randperm(len(batches)):
            batch = batches[number]
            longest = {kind: int(counts[batch].max()) for kind, counts in lengths.items()}
            given = {
                name: values[batch, : longest.get(name.split("_")[0])].float()
                for name, values in inputs.items()
            }
            optimizer.zero_grad()
            scores, none = model(given)
            torch.autograd.backward(_loss(scores, none, answers[batch]))
            optimizer.step()
            schedule.step()
    return model


def _loss(scores: Tensor, none: Tensor, answers: Tensor) -> Tensor:
    is_answered = answers.any(1)
    shares, answers = scores.log_softmax(1)[is_answered], answers[is_answered]
    any_answer = shares.masked_fill(~answers, _ABSENT).logsumexp(1)
    every_answer = (shares * answers).sum(1) / answers.sum(1)
    choosing = -torch.lerp(any_answer, every_answer, _EVERY_ANSWER).sum() / len(scores)
    doubting = functional.binary_cross_entropy_with_logits(none, (~is_answered).float())
    return choosing + _NO_ANSWER * doubting
