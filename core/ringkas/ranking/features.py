"""What the learned ranker sees of a document. Training and the app both come through here.

No feature looks at capitals, and none needs a title, headings or word lists to be present.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ringkas.language.terms import Floats, Ints, Terms, sorted_with_places, totals
from ringkas.ranking import edmundson
from ringkas.ranking.body import Body, closes, opens

Columns = dict[str, NDArray[Any] | float]
Named = Mapping[str, NDArray[np.bool_]]  # the terms of the title, and those of the headings

_MARKS = {
    "double quotes": '"“”„«»「」',
    "single quotes": "'‘’`",
    "commas": ",，、",
    "question and exclamation marks": "?？!！",
    "colons": ":：",
    "semicolons": ";；",
    "brackets": "([（",
    "dashes": "-–—",
    "formula signs": "=+<>{}\\^_|@/*#",
    "percent and money signs": "%$£€",
}
_FULL_STOPS = ".。।"
_LONGEST_TRAINED = 10_000  # words: counts in a longer text are scaled down to this length


class Features(NamedTuple):
    sentences: NDArray[np.floating[Any]]  # [sentence, feature]
    terms: NDArray[np.floating[Any]]  # [term, feature]
    openers: Ints  # [sentence, 2]: the terms of its first two words
    cell_sentence: Ints
    cell_term: Ints


def features_of(body: Body, inputs: Mapping[str, Sequence[str]] | None = None) -> Features:
    """With the columns that a model's manifest names, or else with all of them."""
    terms, columns = body.terms, named_columns(body)

    def table(name: str, rows: int) -> NDArray[np.float32]:
        names = (columns if inputs is None else inputs)[name]
        values = np.empty((len(names), rows), np.float32)
        for place, feature in enumerate(names):
            values[place] = columns[name][feature]
        return values.T

    tables = table("sentences", body.size), table("terms", terms.term_count)
    return Features(*tables, _openers(terms), terms.cell_sentence, terms.cell_term)


def named_columns(body: Body) -> dict[str, Columns]:
    terms = body.terms
    spread = _Spread(terms)
    named = {
        "title": terms.found_in(body.title) & terms.is_content,
        "headings": terms.found_in(" ".join(body.headings)) & terms.is_content,
    }
    scale = min(1.0, _LONGEST_TRAINED / max(1, body.total_words))
    centrality = _centrality(terms, spread, named)
    return {
        "sentences": _place(body) | _surface(body) | centrality | _kind(body, named),
        "terms": _term_columns(body, spread, scale) | {f"in {n}": f for n, f in named.items()},
    }


class _Spread:
    """The cells regrouped by term, to follow each term through the document."""

    def __init__(self, terms: Terms) -> None:
        self.term, self.cells = sorted_with_places(terms.cell_term)
        self.sentence = terms.cell_sentence[self.cells]
        self.is_first = opens(self.term)
        self.first, self.last = np.zeros((2, terms.term_count), np.intp)
        self.first[self.term[self.is_first]] = self.sentence[self.is_first]
        is_last = closes(self.term)
        self.last[self.term[is_last]] = self.sentence[is_last]


def _within(groups: Ints) -> tuple[Ints, Ints, Ints]:
    """For each sentence: its group's number, its place in the group, and the group's size."""
    starts = opens(groups)
    number = np.cumsum(starts) - 1
    place = np.arange(len(groups)) - np.flatnonzero(starts)[number]
    return number, place, np.bincount(number)[number]


def _standard(values: Floats) -> Floats:
    centred = values - values.sum() / len(values)
    result: Floats = centred / (np.sqrt(centred @ centred / len(values)) + 1e-6)
    return result


def _place(body: Body) -> Columns:
    index = np.arange(body.size)
    columns: Columns = {
        "share of the way through": index / body.size,
        "sentences before": np.log1p(index),
        "sentences after": np.log1p(index[::-1]),
        "nearness to the start": 1 / (1 + index),
        "is second": index == 1,
        "is third": index == 2,
        "words before": np.log(np.cumsum(body.words) - body.words + 20),
        "under a telling heading": edmundson.under_telling_heading(body),
    }
    for name, groups in (("paragraph", body.paragraph), ("section", body.section)):
        number, place, size = _within(groups)
        is_divided = number[-1] > 0
        within = {
            f"opens its {name}": (place == 0) & (size > 1),
            f"closes its {name}": (place == size - 1) & (size > 1),
            f"place in its {name}": np.log1p(place),
            f"size of its {name}": np.log(size),
            f"in the first {name}": (number == 0) & (size > 1),
            f"in the last {name}": (number == number[-1]) & (size > 1),
        }
        columns |= {feature: is_divided * column for feature, column in within.items()}
    return columns


def _surface(body: Body) -> Columns:
    terms = body.terms
    length = terms.per_sentence(terms.cell_count) + 1
    mark_of = np.zeros(terms.term_count, np.intp)
    for kind, marks in enumerate(_MARKS.values(), 1):
        mark_of[terms.flags(marks)] = kind
    kinds = len(_MARKS) + 1
    keys = terms.token_sentence * kinds + mark_of[terms.token_term]
    marks_in = np.bincount(keys, minlength=body.size * kinds).reshape(body.size, kinds)
    is_full_stop = terms.flags(_FULL_STOPS)[terms.token_term] & closes(terms.token_sentence)
    opening_mark = ~terms.is_word[terms.token_term] & opens(terms.token_sentence)
    return {
        "length": np.log(length),
        "length beside the others": _standard(np.log(length)),
        "share of stop words": _standard(terms.weigh(terms.is_stop) / length),
        "share of numbers": terms.weigh(terms.is_number) / length,
        "share of distinct words": np.diff(terms.row_starts) / length,
        "ends with a full stop": totals(terms.token_sentence, is_full_stop, body.size),
        "opens with a mark": totals(terms.token_sentence, opening_mark, body.size),
        "leans on the one before": body.leans,
        "cue words": np.clip(edmundson.cue(body), -2, 2),
        **dict(zip(_MARKS, np.log1p(marks_in.T[1:]), strict=True)),
    }


def _centrality(terms: Terms, spread: _Spread, named: Named) -> Columns:
    size = terms.sentence_count
    value = terms.unit_vectors[spread.cells]

    def summed(cell_values: NDArray[Any]) -> Floats:
        return totals(spread.sentence, cell_values, size)

    # Running sums down each term give the cosines with all earlier and later sentences at once.
    before = np.cumsum(value) - value
    before -= np.maximum.accumulate(before * spread.is_first)
    backward = summed(value * before)
    forward = summed(value * (terms.per_term(terms.unit_vectors)[spread.term] - before - value))
    del before
    gap = np.where(spread.is_first, size + 9, np.diff(spread.sentence, prepend=0))
    is_next, is_recent = gap == 1, gap <= 4
    del gap
    with_previous = summed(value * np.roll(value, 1) * is_next)
    in_opening = terms.per_term(terms.unit_vectors * (terms.cell_sentence < 2))

    is_content = terms.is_content[spread.term]
    content = summed(1.0 * is_content) + 1
    weight = np.log(terms.sentence_frequency[spread.term]) * is_content
    index = np.arange(size)
    return {
        "likeness to all": _standard(backward + forward),
        "likeness to the earlier": _standard(backward / (index + 3)),
        "likeness to the later": _standard(forward / (index[::-1] + 3)),
        "likeness to the previous": with_previous,
        "likeness to the next": np.append(with_previous[1:], 0),
        "likeness to the opening": summed(value * in_opening[spread.term]) * (index >= 2),
        "share of new terms": summed(1.0 * is_content * spread.is_first) / content,
        "share of recent terms": summed(1.0 * is_content * is_recent) / content,
        "weight of new terms": _standard(summed(weight * spread.is_first)),
        "mean weight of terms": _standard(summed(weight) / content),
        "weight of terms": _standard(summed(weight)),
        **{
            f"likeness to the {name}": summed(value * flags[spread.term]) / np.sqrt(flags.sum() + 1)
            for name, flags in named.items()
        },
    }


def _kind(body: Body, named: Named) -> Columns:
    """Of the whole document. The network adds averages of what it makes of the sentences."""
    return {
        "sentences in all": np.log(body.size),
        "words in all": np.log1p(body.total_words),
        **{f"has {name}": float(flags.any()) for name, flags in named.items()},
    }


def _term_columns(body: Body, spread: _Spread, scale: float) -> Columns:
    terms = body.terms
    among_content = terms.frequency * terms.is_content
    rank = terms.term_count - np.searchsorted(np.sort(among_content), terms.frequency, "right")
    paragraphs = totals(
        spread.term, spread.is_first | opens(body.paragraph[spread.sentence]), terms.term_count
    )
    return {
        "occurrences": np.log1p(terms.frequency * scale),
        "sentences with it": np.log1p(terms.sentence_frequency * scale),
        "paragraphs with it": np.log1p(paragraphs * scale),
        "in one sentence only": terms.sentence_frequency == 1,
        "share of all words": np.log((terms.frequency + 0.5) / (terms.frequency.sum() + 1)),
        "rank by frequency": np.log1p(rank),
        "first sentence": np.log1p(spread.first * scale),
        "first place": spread.first / body.size,
        "last place": spread.last / body.size,
        "is a stop word": terms.is_stop,
        "is a number": terms.is_number,
        "is a content word": terms.is_content,
        "letters": np.minimum(np.fromiter(map(len, terms.names), np.intp), 10) * terms.is_content,
    }


def _openers(terms: Terms) -> Ints:
    is_word = terms.is_word[terms.token_term]
    words = np.append(terms.token_term[is_word], [0, 0])
    starts = np.searchsorted(terms.token_sentence[is_word], np.arange(terms.sentence_count))
    return np.stack([words[starts], words[starts + 1]], axis=1)
