"""From labelled documents to the examples that the networks behind `auto` learn from."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from ringkas.evaluation import Record
from ringkas.facts import KINDS
from ringkas.models.arrays import Array
from ringkas.models.encoder import Encoder
from ringkas.ranking.body import Body
from ringkas.ranking.clues import Clues
from ringkas.ranking.verdicts import DEPTH, OUTPUTS
from ringkas.reading import parse
from ringkas.training.encodings import mean_states
from ringkas.training.quotations import middle_of, plain

Window = dict[str, Array]  # the network's inputs, and `labels`, in which NaN is "not labelled"

LESSER_KIND = 0.8  # the label of a fact's kinds after the chief one


class Examples(NamedTuple):
    windows: list[Window]
    columns: list[str]


def examples_of(records: Sequence[Record], encoder: Encoder, cache: Path) -> Examples:
    bodies = [Body(parse(record["text"], language=record.get("language"))) for record in records]
    texts = [text for body in bodies for text in body.texts]
    readings = iter(mean_states(encoder, texts, DEPTH, cache))
    windows: list[Window] = []
    columns: list[str] = []
    for record, body in zip(tqdm(records, "clues", disable=None), bodies, strict=True):
        clues = Clues(body, encoder.pieces)
        columns = columns or list(clues.columns)
        whole = {
            "clues": clues.table(columns),
            "places": clues.places,
            **clues.vectors,
            "reading": np.array([next(readings) for _ in body.texts]),
            "labels": labels_of(record, body),
        }
        windows += [{name: whole[name][window] for name in whole} for window in clues.windows]
    return Examples(windows, columns)


def labels_of(record: Record, body: Body) -> Array:
    """[sentence, output]."""
    sentences = list(map(plain, body.texts))
    labels = {name: np.full(body.size, np.nan, np.float32) for name in OUTPUTS}

    def places(*quotations: str) -> list[int]:
        return [at for quotation in quotations for at in _places(quotation, sentences)]

    def mark(name: str, marked: list[int]) -> None:
        labels[name][:] = 0
        labels[name][marked] = 1

    points = places(*_evidence(record["points"]))
    mark("point", points)
    for point in record["points"]:  # a point that several sentences tell needs only one of them
        if told := places(*point["evidence"]):
            labels["point"][told] = len(told) ** -0.5
    mark("useful", points + places(*record.get("useful", [])))
    mark("gist", places(record.get("gist") or ""))
    if "needs" in record:  # only the points were looked at
        labels["leaning"][points] = 0
        for sentence, needed in record["needs"]:
            for at in places(sentence):
                if at - 1 in places(needed) and at - 1 not in body.items_under:
                    labels["leaning"][at] = 1
    if "facts" in record:
        mark("fact", places(*_evidence(record["facts"])))
        mark("distractor", places(*record.get("distractors", [])))
        for fact in record["facts"]:
            shares = dict.fromkeys(fact["kinds"], LESSER_KIND) | {fact["kinds"][0]: 1}
            for kind in KINDS:
                labels[kind][places(*fact["evidence"])] = shares.get(kind, 0)
    return np.stack(list(labels.values()), axis=1)


def _evidence(labelled: Sequence[Record]) -> Iterator[str]:
    return (quotation for label in labelled for quotation in label["evidence"])


def _places(quotation: str, sentences: Sequence[str]) -> list[int]:
    whole, middle = plain(quotation), middle_of(quotation)
    if whole.isspace():
        return []
    same = [at for at, sentence in enumerate(sentences) if sentence == whole]
    return same or [at for at, sentence in enumerate(sentences) if middle in sentence]
