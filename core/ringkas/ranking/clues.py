"""What the network behind `auto` and key facts sees of a document, in training and in the app."""

import re
import weakref
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from ringkas.document import Kind
from ringkas.language.languages import word_lists
from ringkas.language.terms import Floats, Terms, totals
from ringkas.models.arrays import Array
from ringkas.models.pieces import Pieces, sums_of_runs, unit
from ringkas.ranking import learned
from ringkas.ranking.adjustments import in_abstract
from ringkas.ranking.body import Body, opens

Columns = dict[str, Array]

WINDOW = 250  # sentences that are compared with one another, which keeps the work linear
_OPENING_TOKENS = 3
_YEAR, _AMOUNT = re.compile(r"(19|20)\d\d"), re.compile(r"(?i:rm|rp|usd)\d+")


class Clues:
    """Named `columns` of numbers, `vectors` of meaning and `places`, each with a row a sentence."""

    def __init__(self, body: Body, pieces: Pieces) -> None:
        self._body = weakref.proxy(body)  # which keeps this
        self.size = body.size
        self.lead_ins = [body.lead_ins.get(at, "").replace("\n", " ") for at in range(body.size)]
        number = {text: at for at, text in enumerate(dict.fromkeys(self.lead_ins))}
        lead_in = np.array([number[text] for text in self.lead_ins], np.intp)
        labels = [*number, *body.headings, body.title]
        others = Terms([label.replace("\n", " ") for label in labels], body.language)
        named, _ = sentence_vectors(others, pieces)
        sentences, openings = sentence_vectors(body.terms, pieces)
        self.vectors: Columns = {
            "sentence": sentences,
            "opening": openings,
            "heading": named[len(number) + body.section],
            "lead_in": named[lead_in],
        }
        self.places = np.array([body.section, body.paragraph, range(body.size)], np.float32).T
        self._others, self._lead_in, self._title = others, lead_in, named[-1]

    @cached_property
    def columns(self) -> Columns:
        body, others, lead_in = self._body, self._others, self._lead_in
        forecast = body.once(learned.forecast)
        with learned.one_thread():
            parts = [_likenesses(self.vectors, self._title, body, w) for w in self.windows]
        return {
            **forecast.features,
            **_forecasts(body, forecast),
            **_layout(body),
            **_spelling(body.terms),
            **_cues(body.terms),
            **{f"lead-in: {name}": column[lead_in] for name, column in _cues(others).items()},
            "words of its lead-in": np.log1p(others.per_sentence(others.cell_count))[lead_in],
            **{name: np.concatenate([part[name] for part in parts]) for name in parts[0]},
        }

    @property
    def windows(self) -> Iterator[slice]:
        edges = np.linspace(0, self.size, -(-self.size // WINDOW) + 1).astype(int)
        return (slice(start, end) for start, end in pairwise(edges.tolist()))

    def table(self, names: Sequence[str]) -> Array:
        return np.array([self.columns[name] for name in names], np.float32).T


def sentence_vectors(terms: Terms, pieces: Pieces) -> tuple[Array, Array]:
    """Of each sentence, and of its first words."""
    forms = pieces.word_vectors(terms.forms)
    lengths = np.bincount(terms.token_sentence, minlength=terms.sentence_count)
    place = np.arange(len(terms.token_form)) - (np.cumsum(lengths) - lengths)[terms.token_sentence]
    first = terms.token_form[place < _OPENING_TOKENS]
    whole = sums_of_runs(forms, terms.token_form, lengths)
    return unit(whole), unit(sums_of_runs(forms, first, lengths.clip(max=_OPENING_TOKENS)))


def _beside_others(values: Array) -> Array:
    scaled: Array = (values - values.mean()) / (values.std() + 0.02)
    return scaled


def _forecasts(body: Body, forecast: learned.Forecast) -> Columns:
    terms = body.terms
    mentions = terms.per_sentence(forecast.mention[terms.cell_term])
    columns = {
        "forecast: key": np.log(forecast.key + 1e-4),
        "forecast: phrasing": np.log(forecast.phrasing + 1e-4),
        "forecast: mentions": mentions / (body.words + 3),
    }
    return columns | {
        f"{name}, beside the others": _beside_others(columns[name]) for name in columns
    }


def _layout(body: Body) -> Columns:
    blocks = [body.blocks[block] for block in body.paragraph.tolist()]
    items = np.zeros(body.size)
    items[list(body.items_under)] = list(map(len, body.items_under.values()))
    lead_ins = np.array([block.lead_in[-1][0] if block.lead_in else -1 for block in blocks])
    return {
        "is a list item": np.array([block.kind is Kind.LIST_ITEM for block in blocks]),
        "is a table's cell": np.array([block.kind is Kind.TABLE_CELL for block in blocks]),
        "is nested": np.array([block.level > 1 for block in blocks]),
        "is numbered": np.array([block.label is not None for block in blocks]),
        "is first under its lead-in": opens(lead_ins) & (lead_ins >= 0),
        "items under it": np.log1p(items),
        "is minor": body.minor,
        "is in the abstract": body.once(in_abstract),
        "level of its heading": np.array(body.levels)[body.section],
        "lines passed over before it": np.log(np.diff(body.places, prepend=-1)),
        "opens in lower case": np.array([text[:1].islower() for text in body.texts]),
        "ends with a colon": np.array([text[-1:] == ":" for text in body.texts]),
    }


def _count(terms: Terms, is_form: Array) -> Floats:
    return totals(terms.token_sentence, is_form[terms.token_form], terms.sentence_count)


def _spelling(terms: Terms) -> Columns:
    def count(test: Callable[[str], object]) -> Floats:
        return _count(terms, np.fromiter(map(bool, map(test, terms.forms)), bool))

    length = terms.per_sentence(terms.cell_count) + 3
    return {
        "share of names": count(str.istitle) / length,
        "share of capitals": count(str.isupper) / length,
        "has a year": count(_YEAR.fullmatch) > 0,
        "has an amount": count(_AMOUNT.fullmatch) > 0,
    }


def _cues(terms: Terms) -> Columns:
    return {
        f"{name} words": np.log1p(_count(terms, terms.listed_in(words)[terms.form_term]))
        for name, words in word_lists(terms.language.code, "cues").items()
    }


def _likenesses(vectors: Columns, title: Array, body: Body, window: slice) -> Columns:
    own, heading, lead_in = (vectors[name][window] for name in ("sentence", "heading", "lead_in"))
    topic, section = unit(own.sum(axis=0)), body.section[window]
    pairs = own @ own.T
    in_section = (pairs * (section[:, None] == section)).sum(axis=1)
    np.fill_diagonal(pairs, 0)
    earlier, close = np.tril(pairs), pairs.clip(min=0)
    neighbours = np.diagonal(pairs, 1)
    relative = {
        "meaning: the whole": own @ topic,
        "meaning: the title": own @ title,
        "meaning: the nearest": pairs.max(axis=1),
        "meaning: echoes": np.log1p((close * close * close).sum(axis=1)),
    }
    return {
        **relative,
        **{f"{name}, beside the others": _beside_others(relative[name]) for name in relative},
        "meaning: its section": in_section / np.bincount(section)[section],
        "meaning: its heading": (own * heading).sum(axis=1),
        "meaning: its lead-in": (own * lead_in).sum(axis=1),
        "meaning: its heading and the whole": heading @ topic,
        "meaning: the previous": np.append(0, neighbours),
        "meaning: the next": np.append(neighbours, 0),
        "meaning: the nearest before": earlier.max(axis=1),
        "meaning: the nearest after": earlier.max(axis=0),
    }
