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
    # (a function of some rows, the row count): all its rows, which may be worked out in parts
    by_rows: Callable[[Callable[[slice], Array], int], Array] = lambda work, _: work(slice(None))


def forward(weights: Mapping[str, Array], x: Inputs, ops: Operations) -> tuple[Array, Array]:
    """Logits: [S, 2] for "is a key sentence" and "a word pair of it is in the summary", and
    [T, 2] for "is in the summary" and "is there once more"."""

    def layer(name: str, values: Array) -> Array:
        return values @ weights[name]

    def scaled(name: str, values: Array) -> Array:
        low, high, mean, deviation = weights[f"{name}.range"]
        return (values.clip(low, high) - mean) / deviation

    def term_states(rows: slice) -> Array:
        embedded = ops.take(weights["embedding"], x.words[rows])
        own = layer("term", scaled("terms", x.terms[rows]))
        return ops.activate(own + embedded + weights["term.bias"])

    def first_states(rows: slice) -> Array:
        return ops.activate(
            layer("sentence", scaled("sentences", x.sentences[rows]))
            + layer("bag", bag[rows])
            + layer("first", ops.take(term, x.openers[rows, 0]))
            + layer("second", ops.take(term, x.openers[rows, 1]))
            + weights["sentence.bias"]
        )

    def term_logits(rows: slice) -> Array:
        worth = ops.activate(
            layer("itself", term[rows])
            + layer("support", ops.log(support[rows] + 0.01))
            + ops.take(kind, x.term_document[rows])
            + weights["itself.bias"]
        )
        return layer("worth", worth) + weights["worth.bias"]

    term = ops.by_rows(term_states, len(x.terms))
    bag = ops.pool(term, x.cell_term, x.cell_sentence, len(x.sentences)) * x.cell_share
    state = ops.by_rows(first_states, len(x.sentences))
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
    support = ops.pool(votes, x.cell_sentence, x.cell_term, len(x.terms))
    kind = layer("kind", x.averaging @ state)
    return sentence_logits, ops.by_rows(term_logits, len(x.terms))
