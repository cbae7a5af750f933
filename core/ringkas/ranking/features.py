"""What the learned ranker sees of a document. Training and the app both come through here.

No feature looks at capitals, and none needs a title, headings or word lists to be present.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ringkas.language.terms import Floats, Ints, Terms, totals
from ringkas.ranking import edmundson
from ringkas.ranking.body import Body, closes, opens

Columns = list[NDArray[Any] | float]

_MARKS = (
    '"“”„«»「」',
    "'‘’`",
    ",，、",
    "?？!！",
    ":：",
    ";；",
    "([（",
    "-–—",
    "=+<>{}\\^_|@/*#",
    "%$£€",
)
_FULL_STOPS = ".。।"
_LONGEST_TRAINED = 10_000  # words: counts in a longer text are scaled down to this length


class Features(NamedTuple):
    sentences: NDArray[np.floating[Any]]  # [sentence, feature]
    terms: NDArray[np.floating[Any]]  # [term, feature]
    openers: Ints  # [sentence, 2]: the terms of its first two words
    cell_sentence: Ints
    cell_term: Ints


def features_of(body: Body) -> Features:
    terms = body.terms
    spread = _Spread(terms)
    in_title = terms.found_in(body.title) & terms.is_content
    in_headings = terms.found_in(" ".join(body.headings)) & terms.is_content
    scale = min(1.0, _LONGEST_TRAINED / max(1, body.words.sum()))
    named = [in_title, in_headings]
    return Features(
        _table(
            body.size,
            _place(body) + _surface(body) + _centrality(terms, spread, named) + _kind(body, named),
        ),
        _table(terms.term_count, [*_term_columns(body, spread, scale), *named]),
        _openers(terms),
        terms.cell_sentence,
        terms.cell_term,
    )


def _table(rows: int, columns: Columns) -> NDArray[np.float32]:
    table = np.empty((len(columns), rows), np.float32)
    for place, column in enumerate(columns):
        table[place] = column
    return table.T


class _Spread:
    """The cells regrouped by term, to follow each term through the document."""

    def __init__(self, terms: Terms) -> None:
        self.cells = np.argsort(terms.cell_term, kind="stable")
        self.term = terms.cell_term[self.cells]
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
    columns: Columns = [
        index / body.size,
        np.log1p(index),
        np.log1p(index[::-1]),
        1 / (1 + index),
        index == 1,
        index == 2,
        np.log(np.cumsum(body.words) - body.words + 20),
        edmundson.under_telling_heading(body),
    ]
    for groups in (body.paragraph, body.section):
        number, place, size = _within(groups)
        is_divided = number[-1] > 0
        columns += [
            is_divided * column
            for column in (
                (place == 0) & (size > 1),
                (place == size - 1) & (size > 1),
                np.log1p(place),
                np.log(size),
                (number == 0) & (size > 1),
                (number == number[-1]) & (size > 1),
            )
        ]
    return columns


def _surface(body: Body) -> Columns:
    terms = body.terms
    length = terms.per_sentence(terms.cell_count) + 1
    mark_of = np.zeros(terms.term_count, np.intp)
    for kind, marks in enumerate(_MARKS, 1):
        mark_of[terms.flags(marks)] = kind
    kinds = len(_MARKS) + 1
    keys = terms.token_sentence * kinds + mark_of[terms.token_term]
    marks_in = np.bincount(keys, minlength=body.size * kinds).reshape(body.size, kinds)
    is_full_stop = terms.flags(_FULL_STOPS)[terms.token_term] & closes(terms.token_sentence)
    opening_mark = ~terms.is_word[terms.token_term] & opens(terms.token_sentence)
    return [
        np.log(length),
        _standard(np.log(length)),
        _standard(terms.weigh(terms.is_stop) / length),
        terms.weigh(terms.is_number) / length,
        np.diff(terms.row_starts) / length,
        totals(terms.token_sentence, is_full_stop, body.size),
        totals(terms.token_sentence, opening_mark, body.size),
        body.leans,
        np.clip(edmundson.cue(body), -2, 2),
        *np.log1p(marks_in.T[1:]),
    ]


def _centrality(terms: Terms, spread: _Spread, named: list[NDArray[np.bool_]]) -> Columns:
    size = terms.sentence_count
    value = terms.unit_vectors[spread.cells]

    def summed(cell_values: NDArray[Any]) -> Floats:
        return totals(spread.sentence, cell_values, size)

    # Running sums down each term give the cosines with all earlier and later sentences at once.
    before = np.cumsum(value) - value
    before -= np.maximum.accumulate(before * spread.is_first)
    after = terms.per_term(terms.unit_vectors)[spread.term] - before - value
    backward, forward = summed(value * before), summed(value * after)
    gap = np.where(spread.is_first, size + 9, np.diff(spread.sentence, prepend=0))
    with_previous = summed(value * np.roll(value, 1) * (gap == 1))
    in_opening = terms.per_term(terms.unit_vectors * (terms.cell_sentence < 2))

    is_content = terms.is_content[spread.term]
    content = summed(1.0 * is_content) + 1
    weight = np.log(terms.sentence_frequency[spread.term]) * is_content
    index = np.arange(size)
    return [
        _standard(backward + forward),
        _standard(backward / (index + 3)),
        _standard(forward / (index[::-1] + 3)),
        with_previous,
        np.append(with_previous[1:], 0),
        summed(value * in_opening[spread.term]) * (index >= 2),
        summed(1.0 * is_content * spread.is_first) / content,
        summed(1.0 * is_content * (gap <= 4)) / content,
        _standard(summed(weight * spread.is_first)),
        _standard(summed(weight) / content),
        _standard(summed(weight)),
        *(summed(value * flags[spread.term]) / np.sqrt(flags.sum() + 1) for flags in named),
    ]


def _kind(body: Body, named: list[NDArray[np.bool_]]) -> Columns:
    """Of the whole document. The network adds averages of what it makes of the sentences."""
    return [np.log(body.size), np.log1p(body.words.sum()), *(float(f.any()) for f in named)]


def _term_columns(body: Body, spread: _Spread, scale: float) -> Columns:
    terms = body.terms
    among_content = terms.frequency * terms.is_content
    rank = terms.term_count - np.searchsorted(np.sort(among_content), terms.frequency, "right")
    paragraphs = totals(
        spread.term, spread.is_first | opens(body.paragraph[spread.sentence]), terms.term_count
    )
    return [
        np.log1p(terms.frequency * scale),
        np.log1p(terms.sentence_frequency * scale),
        np.log1p(paragraphs * scale),
        terms.sentence_frequency == 1,
        np.log((terms.frequency + 0.5) / (terms.frequency.sum() + 1)),
        np.log1p(rank),
        np.log1p(spread.first * scale),
        spread.first / body.size,
        spread.last / body.size,
        terms.is_stop,
        terms.is_number,
        terms.is_content,
        np.minimum(np.fromiter(map(len, terms.names), np.intp), 10) * terms.is_content,
    ]


def _openers(terms: Terms) -> Ints:
    is_word = terms.is_word[terms.token_term]
    words = np.append(terms.token_term[is_word], [0, 0])
    starts = np.searchsorted(terms.token_sentence[is_word], np.arange(terms.sentence_count))
    return np.stack([words[starts], words[starts + 1]], axis=1)
