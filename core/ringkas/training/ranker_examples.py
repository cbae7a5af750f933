"""From a corpus of texts and summaries to the ranker's training examples."""

import sys
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ringkas.evaluation import Record
from ringkas.language.terms import Floats, Ints, Terms, totals
from ringkas.ranking.body import Body
from ringkas.ranking.features import Features, features_of, named_columns
from ringkas.ranking.learned import known_names
from ringkas.reading import parse


class Example(NamedTuple):
    features: Features
    names: list[str]
    sentence_labels: NDArray[np.float32]  # [sentence, 2], as the network's outputs
    mentions: NDArray[np.float32]  # [term, 2]: its count in the summary, and in the text
    summary_words: int


def feature_names() -> dict[str, list[str]]:
    """The columns of an example's tables, which are the same for any text."""
    columns = named_columns(Body(parse("Any text will do.", language="en")))
    return {table: list(names) for table, names in columns.items()}


def example_of(record: Record) -> Example:
    body = Body(parse(record["text"], title=record.get("title")))
    terms, features = body.terms, features_of(body)
    summary = terms.spell(record["summary"])
    mentions = np.bincount(summary[summary >= 0], minlength=terms.term_count)
    # Half the bytes, since a whole corpus is held in memory.
    compact = Features._make(
        array.astype(np.float16 if array.dtype.kind == "f" else np.int32) for array in features
    )
    return Example(
        compact,
        list(map(sys.intern, known_names(terms))),
        np.stack(sentence_labels(terms, summary), axis=1).astype(np.float32),
        np.stack([mentions, terms.frequency], axis=1).astype(np.float32),
        len(summary),
    )


def sentence_labels(terms: Terms, summary: Ints) -> tuple[Floats, Floats]:
    """The sentences that a greedy search for ROUGE-1 plus ROUGE-2 picks, and the share of each
    sentence's word pairs that the summary holds."""
    is_word = terms.is_word[terms.token_term]
    words, sentence = terms.token_term[is_word], terms.token_sentence[is_word]
    size, base = terms.sentence_count, terms.term_count + 1
    lengths = np.bincount(sentence, minlength=size)

    def pairs(sequence: Ints) -> Ints:
        return (sequence[:-1] + 2) * base + sequence[1:] + 1

    inside = sentence[:-1] == sentence[1:]
    grams = np.concatenate([words, pairs(words)[inside]])
    owner = np.concatenate([sentence, sentence[1:][inside]])
    wanted, room = np.unique(np.concatenate([summary, pairs(summary)]), return_counts=True)
    is_wanted = np.isin(grams, wanted)
    cells, counts = np.unique(
        owner[is_wanted] * len(wanted) + np.searchsorted(wanted, grams[is_wanted]),
        return_counts=True,
    )
    owner, gram = np.divmod(cells, len(wanted))
    shared_pairs = totals(owner, np.minimum(counts, room[gram]) * (wanted[gram] >= base), size)

    key, matched, length, best = np.zeros(size), 0.0, len(summary), 0.0
    while True:
        gain = totals(owner, np.minimum(counts, room[gram]), size) * (1 - key)
        f_scores = (matched + gain) / (length + lengths + 1)
        pick = f_scores.argmax()
        if f_scores[pick] <= best:
            return key, shared_pairs / np.maximum(lengths, 4)
        key[pick], best = 1, f_scores[pick]
        matched, length = matched + gain[pick], length + lengths[pick]
        taken = owner == pick
        room[gram[taken]] -= np.minimum(counts[taken], room[gram[taken]])
