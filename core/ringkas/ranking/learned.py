"""The ranker: a small network's forecast of what a person's summary of the document would hold."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from threadpoolctl import ThreadpoolController

from ringkas.language.terms import Floats, Ints, Terms
from ringkas.models.manifest import SHIPPED_MODELS, Manifest, load_model, unavailable
from ringkas.ranking.body import Body
from ringkas.ranking.features import Features, features_of
from ringkas.ranking.network import Array, Inputs, Operations, forward

SHIPPED = SHIPPED_MODELS / "ranker"
WEIGHTS = "ranker.npz"
VOCABULARY_LANGUAGE = "en"  # in any other, every word is unknown and the features work alone
_ROWS_AT_ONCE = 1 << 15


class Forecast(NamedTuple):
    """Probabilities by sentence and by term, and what lies behind them."""

    key: Floats  # that the sentence is one of the few that best match the summary
    phrasing: Floats  # that a word pair of the sentence is in the summary
    mention: Floats  # that the term is in the summary
    repeat: Floats  # that, being there, the term is there once more
    features: Mapping[str, Array]  # what the network saw of the sentences, by name


class Ranker:
    def __init__(self, manifest: Manifest) -> None:
        self.manifest = manifest
        with np.load(manifest.folder / WEIGHTS) as file:
            self.vocabulary = numbered(file["vocabulary"].tobytes().decode().split())
            self.weights = {n: file[n].astype(np.float32) for n in file if n != "vocabulary"}


def load_ranker(folder: Path | None = None) -> Ranker:
    return load_model(folder or SHIPPED, Ranker)


def numbered(vocabulary: Sequence[str]) -> dict[str, int]:
    return {name: row for row, name in enumerate(vocabulary, 1)}


def known_names(terms: Terms) -> list[str]:
    """The terms' names for looking up in the vocabulary."""
    is_covered = terms.language.code == VOCABULARY_LANGUAGE
    return terms.names if is_covered else [""] * terms.term_count


def embedding_rows(names: Sequence[str], vocabulary: Mapping[str, int]) -> Ints:
    return np.array([vocabulary.get(name, 0) for name in names], np.intp)


def inputs_of(documents: Sequence[Features], words: Sequence[Ints]) -> Inputs:
    """Lay documents end to end. `words` holds each one's embedding rows."""
    sizes = np.array([(len(d.sentences), len(d.terms)) for d in documents])
    sentence_starts, term_starts = (np.cumsum(sizes, axis=0) - sizes).T
    numbers = np.arange(len(documents))
    document = np.repeat(numbers, sizes[:, 0])
    index, first = np.arange(len(document)), sentence_starts[document]

    def shifted(field: str, starts: Ints) -> Ints:
        parts = zip(documents, starts, strict=True)
        return np.concatenate([getattr(features, field) + start for features, start in parts])

    cell_sentence = shifted("cell_sentence", sentence_starts)
    cells = np.bincount(cell_sentence, minlength=len(index))
    return Inputs(
        sentences=np.concatenate([d.sentences for d in documents], dtype=np.float32),
        terms=np.concatenate([d.terms for d in documents], dtype=np.float32),
        openers=shifted("openers", term_starts),
        cell_sentence=cell_sentence,
        cell_term=shifted("cell_term", term_starts),
        words=np.concatenate(words),
        previous=np.maximum(index - 1, first),
        following=np.minimum(index + 1, first + sizes[document, 0] - 1),
        sentence_document=document,
        term_document=np.repeat(numbers, sizes[:, 1]),
        averaging=((numbers[:, None] == document) / sizes[:, :1]).astype(np.float32),
        cell_share=(1 / (cells[:, None] + 2)).astype(np.float32),
    )


def _pool(table: Array, rows: Ints, groups: Ints, size: int) -> Array:
    sums = np.empty((table.shape[1], size), np.float32)
    for place, column in enumerate(table.T):
        sums[place] = np.bincount(groups, column.astype(np.float64).take(rows), size)
    return sums.T


def _by_rows(work: Callable[[slice], Array], count: int) -> Array:
    """Chinese has millions of terms, and a layer's steps would each need a table of them all."""
    first = work(slice(_ROWS_AT_ONCE))
    if count <= _ROWS_AT_ONCE:
        return first
    whole = np.empty((count, first.shape[1]), first.dtype)
    for start in range(0, count, _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        whole[rows] = work(rows) if start else first
    return whole


def _sigmoid(logits: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)


NUMPY = Operations(
    activate=lambda values: np.maximum(values, 0),
    sigmoid=_sigmoid,
    log=np.log,
    take=lambda table, rows: table.take(rows, axis=0),
    pool=_pool,
    by_rows=_by_rows,
)


_thread_pools = cache(ThreadpoolController)


def one_thread() -> AbstractContextManager[object]:
    """For small products: on a busy machine, waiting for threads takes ten times as long."""
    limit: AbstractContextManager[object] = _thread_pools().limit(limits=1, user_api="blas")
    return limit


def forecast(body: Body, ranker: Ranker | None = None) -> Forecast:
    ranker = ranker or load_ranker()
    words = embedding_rows(known_names(body.terms), ranker.vocabulary)
    try:
        features = features_of(body, ranker.manifest.inputs)
    except KeyError as error:  # it was trained on a feature that is not worked out here
        raise unavailable(ranker.manifest.folder) from error
    with one_thread():
        sentences, terms = forward(ranker.weights, inputs_of([features], [words]), NUMPY)
    key, phrasing = _sigmoid(sentences.T.astype(np.float64))
    mention, repeat = _sigmoid(terms.T.astype(np.float64))
    named = dict(zip(ranker.manifest.inputs["sentences"], features.sentences.T, strict=True))
    return Forecast(key, phrasing, mention, repeat, named)
