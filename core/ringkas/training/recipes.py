"""From corpora to a folder that `--model` takes, for each of the two pointer-generators."""

from collections.abc import Sequence
from pathlib import Path

import torch

from ringkas.errors import InvalidOption
from ringkas.evaluation import load_corpus
from ringkas.messages import Message
from ringkas.rewriting.vocabulary import Vocabulary
from ringkas.training.bilstm import BiLstmPointer
from ringkas.training.highlights import highlight_examples
from ringkas.training.onnx_export import export_model
from ringkas.training.pointer import Example, PointerGenerator
from ringkas.training.t5 import T5Pointer
from ringkas.training.trainer import Schedule, fit


def train_bilstm(corpora: Sequence[Path], out: Path, schedule: Schedule) -> None:
    vocabulary, examples = highlight_examples([r for path in corpora for r in load_corpus(path)])
    torch.manual_seed(schedule.seed)
    model = BiLstmPointer(vocabulary.size, len(vocabulary.generated))
    _finish(model, vocabulary, examples, schedule, "bilstm", out)


def train_t5(
    corpora: Sequence[Path],
    out: Path,
    schedule: Schedule,
    *,
    sentences: int,
    backbone: str,
    parser: str,
) -> None:
    from ringkas.training.backbone import load_backbone
    from ringkas.training.compressions import compression_examples
    from ringkas.training.treebank import parsed, sample_sentences

    records = [load_corpus(path) for path in corpora]
    pretrained, vocabulary, pieces = load_backbone(
        backbone, (r["text"] for c in records for r in c)
    )
    sampled = sample_sentences(records, sentences, schedule.seed)
    trees = list(parsed(list(sampled), parser, out / "trees"))
    examples = compression_examples(vocabulary, trees, list(sampled.values()), schedule.seed)
    torch.manual_seed(schedule.seed)
    _finish(T5Pointer(pretrained, pieces), vocabulary, examples, schedule, "t5", out)


def _finish(
    model: PointerGenerator,
    vocabulary: Vocabulary,
    examples: Sequence[Example],
    schedule: Schedule,
    backbone: str,
    out: Path,
) -> None:
    if not examples:
        raise InvalidOption(Message("These corpora hold no sentences to train on. Choose others."))
    out.mkdir(parents=True, exist_ok=True)
    fit(model, examples, schedule, out)
    export_model(model, vocabulary, backbone, out)
