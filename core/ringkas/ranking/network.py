"""The ranker's network, written once for numpy (in the app) and torch (in training).

Terms inform sentences, sentences read their neighbours and the whole document, and then tell
their terms how much they matter. S counts sentences, T terms and D documents.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

Array = Any  # numpy's or torch's

CONTEXT_LAYERS = 2


class Inputs(NamedTuple):
    """One document's features, or those of several laid end to end."""

    sentences: Array  # [S, feature]
    terms: Array  # [T, feature]
    openers: Array  # [S, 2]
    cell_sentence: Array
    cell_term: Array
    words: Array  # [T]: rows of the embedding, where 0 is an unknown word
    previous: Array  # [S]
    following: Array  # [S]
    sentence_document: Array  # [S]
    term_document: Array  # [T]
    averaging: Array  # [D, S]: takes the mean of each document's sentences
    cell_share: Array  # [S, 1]: one over the number of a sentence's cells


class Operations(NamedTuple):
    """What the two libraries spell differently."""

    activate: Callable[[Array], Array]
    sigmoid: Callable[[Array], Array]
    log: Callable[[Array], Array]
    take: Callable[[Array, Array], Array]  # (table, rows)
    pool: Callable[[Array, Array, Array, int], Array]  # (table, rows, their groups, group count)


def forward(weights: Mapping[str, Array], x: Inputs, ops: Operations) -> tuple[Array, Array]:
    """Logits: [S, 2] for "is a key sentence" and "a word pair of it is in the summary", and
    [T, 2] for "is in the summary" and "is there once more"."""

    def layer(name: str, values: Array) -> Array:
        return values @ weights[name]

    def scaled(name: str, values: Array) -> Array:
        low, high, mean, deviation = weights[f"{name}.range"]
        return (values.clip(low, high) - mean) / deviation

    embedded = ops.take(weights["embedding"], x.words)
    term = ops.activate(layer("term", scaled("terms", x.terms)) + embedded + weights["term.bias"])
    bag = ops.pool(term, x.cell_term, x.cell_sentence, len(x.sentences)) * x.cell_share
    state = ops.activate(
        layer("sentence", scaled("sentences", x.sentences))
        + layer("bag", bag)
        + layer("first", ops.take(term, x.openers[:, 0]))
        + layer("second", ops.take(term, x.openers[:, 1]))
        + weights["sentence.bias"]
    )
    for depth in range(CONTEXT_LAYERS):
        context = ops.activate(
            layer(f"own{depth}", state)
            + ops.take(layer(f"previous{depth}", state), x.previous)
            + ops.take(layer(f"following{depth}", state), x.following)
            + ops.take(layer(f"document{depth}", x.averaging @ state), x.sentence_document)
            + weights[f"own{depth}.bias"]
        )
        state = state + layer(f"context{depth}", context)
    sentence_logits = layer("verdict", state) + weights["verdict.bias"]

    votes = ops.sigmoid(layer("vote", state) + weights["vote.bias"])
    support = ops.log(ops.pool(votes, x.cell_sentence, x.cell_term, len(x.terms)) + 0.01)
    worth = ops.activate(
        layer("itself", term)
        + layer("support", support)
        + ops.take(layer("kind", x.averaging @ state), x.term_document)
        + weights["itself.bias"]
    )
    return sentence_logits, layer("worth", worth) + weights["worth.bias"]
