"""From corpora to a folder that `--model` takes, for each of the two pointer-generators."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import numpy as np
import torch

from ringkas.errors import InvalidOption, UnreadableFile
from ringkas.evaluation import Record, load_corpus
from ringkas.messages import Message
from ringkas.models.encoder import load_encoder
from ringkas.rewriting.pointer_model import BILINGUAL, SHARED_LAYERS
from ringkas.rewriting.vocabulary import BilingualVocabulary
from ringkas.training.bilingual import PRETRAINED, Layer
from ringkas.training.bilstm import BiLstmPointer
from ringkas.training.corpus_cuts import corpus_cuts
from ringkas.training.highlights import highlight_examples
from ringkas.training.marked_cuts import cut_examples, own_cuts
from ringkas.training.onnx_export import export_model
from ringkas.training.pointer import Example, PointerGenerator
from ringkas.training.shortener import OWN_LAYERS, Shortener
from ringkas.training.trainer import Schedule, fit

_ENCODED_AT_ONCE = 256  # sentences


def train_bilstm(corpora: Sequence[Path], out: Path, schedule: Schedule) -> None:
    vocabulary, examples = highlight_examples([r for path in corpora for r in load_corpus(path)])
    torch.manual_seed(schedule.seed)
    model = BiLstmPointer(vocabulary.size, len(vocabulary.generated))
    _fit(model, examples, schedule, out)
    export_model(model, "bilstm", out, [vocabulary.save(out)])


def train_shortener(
    corpora: Sequence[Path], out: Path, schedule: Schedule, pretrained: str | None = None
) -> None:
    """`pretrained` is the model that the shared encoder was made from, or its folder."""
    marked = (_marked_sentences(path, schedule.seed) for path in corpora)
    records = [*chain.from_iterable(marked), *own_cuts()]
    encoder = load_encoder()
    examples = cut_examples(BilingualVocabulary(encoder.pieces.splitter), records, schedule.seed)
    alike = sorted(examples, key=lambda example: len(example.pieces))
    for first in range(0, len(alike), _ENCODED_AT_ONCE):
        some = alike[first : first + _ENCODED_AT_ONCE]
        found = encoder.states([example.pieces for example in some], SHARED_LAYERS)
        for example, states in zip(some, found, strict=True):
            example.states = states[SHARED_LAYERS].astype(np.float16)
    layers = pretrained_layers(pretrained or PRETRAINED)
    torch.manual_seed(schedule.seed)
    model = Shortener(layers)
    _fit(model, examples, schedule, out)
    export_model(model, BILINGUAL, out)


def pretrained_layers(name: str) -> list[Layer]:
    from transformers import BertModel

    source = BertModel.from_pretrained(name, add_pooling_layer=False)
    return list(map(Layer, source.encoder.layer[SHARED_LAYERS : SHARED_LAYERS + OWN_LAYERS]))


def _marked_sentences(path: Path, seed: int) -> list[Record]:
    def having(field: str) -> list[Record]:
        return [r for r in corpus if isinstance(r, dict) and isinstance(r.get(field), str)]

    corpus = load_corpus(path)
    if not (records := [*having("marked"), *corpus_cuts(having("text"), seed)]):
        raise UnreadableFile(
            Message(
                "{name} has no marked sentences. Give JSON Lines with a field `marked`: "
                "a sentence with [brackets] around what can be left out.",
                name=path.name,
            )
        )
    return records


def _fit(
    model: PointerGenerator, examples: Sequence[Example], schedule: Schedule, out: Path
) -> None:
    if not examples:
        raise InvalidOption(Message("These corpora hold no sentences to train on. Choose others."))
    out.mkdir(parents=True, exist_ok=True)
    fit(model, examples, schedule, out)
