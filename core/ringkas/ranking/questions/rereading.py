"""The best few sentences of a search, and what the trained network is shown of them."""

from collections.abc import Mapping, Sequence
from itertools import chain

import numpy as np

from ringkas.models.arrays import Array
from ringkas.models.pieces import unit
from ringkas.ranking.body import Body
from ringkas.ranking.questions.glossary import MALAY
from ringkas.ranking.questions.lexicon import Lexicon
from ringkas.ranking.questions.query import MOST_WORDS, Query
from ringkas.ranking.questions.searching import index_of, search

DEPTH = 11  # the encoder's layer whose states match best
SHORTLIST = 32  # sentences
MOST_PIECES = 40  # of a question's readings together

_SEARCHED = 8  # times the shortlist, to leave room for repeats
_SURROUNDING = 3  # a document's best sentences, which tell how near it is as a whole


class Shortlist:
    """In the documents' order. No lead-in is on it, and no sentence twice."""

    def __init__(self, bodies: Sequence[Body], query: Query, lexicon: Lexicon) -> None:
        matches, scores = search(bodies, query, lexicon)
        starts = np.cumsum([0, *(body.size for body in bodies)])
        best: dict[tuple[str, str], tuple[int, int]] = {}
        for row in np.argsort(-scores, kind="stable")[: _SEARCHED * SHORTLIST].tolist():
            number = int(np.searchsorted(starts, row, "right")) - 1
            body, at = bodies[number], row - int(starts[number])
            if at not in body.items_under and len(best) < SHORTLIST:
                best.setdefault((body.texts[at], body.lead_ins.get(at, "")), (number, at))
        self.places = sorted(best.values())
        self.query = query
        self._bodies = bodies
        self._indexes = [index_of(body, lexicon) for body in bodies]
        self.parts = [self._parts(number, at) for number, at in self.places]

        rows = np.array([starts[number] + at for number, at in self.places], np.intp)
        self._same, self._near = matches.same[:, rows], matches.near[:, rows]
        self._whole, self._scores = matches.whole[rows], scores[rows]
        self._mentions = matches.same[..., 0].mean(1)
        nearness = np.array([_mean_of_best(part) for part in np.split(scores, starts[1:-1])])
        self._behind = nearness - nearness.max()

    def _parts(self, number: int, at: int) -> tuple[str, str, str]:
        index = self._indexes[number]
        lead_in, heading = index.contexts[index.lead_in[at]], index.contexts[index.heading[at]]
        return self._bodies[number].texts[at], lead_in, heading

    @property
    def texts(self) -> list[str]:
        """All that the encoder has to read."""
        return list(filter(None, dict.fromkeys(chain(self.query.readings, *self.parts))))

    def inputs(self, states: Mapping[str, Array], centre: Array) -> dict[str, Array]:
        """From each text's [piece, width] states. Arrays are padded with zeros to fixed sizes."""
        asked = [states[reading] - centre for reading in self.query.readings]
        share = MOST_PIECES // len(asked)
        pieces = np.vstack([reading[1:-1][:share] for reading in asked])
        in_english = np.concatenate([np.full(len(r[1:-1][:share]), n) for n, r in enumerate(asked)])
        meaning = unit(np.sum([unit(reading.mean(0)) for reading in asked], axis=0))

        texts = list(filter(None, dict.fromkeys(chain(*self.parts))))
        lengths = np.array([len(states[text]) for text in texts])
        starts = np.cumsum(lengths) - lengths
        read = np.concatenate([states[text] for text in texts], dtype=np.float32) - centre
        cosines = unit(pieces) @ unit(read).T
        means = unit(np.array([rows.sum(0) for rows in np.split(read, starts[1:])]))
        numbers = {text: number for number, text in enumerate(texts)}
        parts = np.array([[numbers.get(text, -1) for text in row] for row in self.parts])
        present = parts >= 0
        nearest = np.maximum.reduceat(cosines, starts, axis=1)[:, parts] * present
        covered = (np.add.reduceat(cosines.max(0), starts) / lengths)[parts] * present
        whole = (means @ meaning)[parts] * present

        sentences = np.column_stack([whole, covered, self._whole, present, self._traits()])
        piece_traits = [np.ones(len(pieces)), in_english, np.linalg.norm(pieces, axis=1) / 10]
        piece_traits += [unit(pieces) @ meaning]
        word_traits = [np.ones(len(self._mentions)), self.query.weights / 5, self._mentions > 0]
        word_traits += [np.sqrt(self._mentions), self.query.vectors.any(1)]
        return {
            "word_matches": _padded(np.dstack([self._near, self._same]), MOST_WORDS, SHORTLIST),
            "word_traits": _padded(np.column_stack(word_traits), MOST_WORDS),
            "piece_matches": _padded(nearest, MOST_PIECES, SHORTLIST),
            "piece_traits": _padded(np.column_stack(piece_traits), MOST_PIECES),
            "piece_meanings": _padded(unit(pieces), MOST_PIECES),
            "sentence_traits": _padded(sentences, SHORTLIST),
            "sentence_meanings": _padded(means[parts[:, 0]], SHORTLIST),
            "present": _padded(present[:, 0], SHORTLIST),
            "relations": _padded(self._relations(), SHORTLIST, SHORTLIST),
        }

    def _traits(self) -> Array:
        rows = []
        for (number, at), score in zip(self.places, self._scores, strict=True):
            body = self._bodies[number]
            text, is_malay = body.texts[at], body.language.code in MALAY
            rows.append(
                [
                    *(
                        score,
                        self._behind[number],
                        is_malay,
                        is_malay ^ (self.query.language == "ms"),
                    ),
                    *(np.log1p(body.words[at]) / 2, at / body.size, body.minor[at], body.leans[at]),
                    at == 0 or body.paragraph[at] != body.paragraph[at - 1],
                    at == 0 or body.section[at] != body.section[at - 1],
                    *(text.endswith("?"), text.endswith("."), any(map(str.isdigit, text))),
                ]
            )
        return np.array(rows, np.float32)

    def _relations(self) -> Array:
        """[sentence, other, kind]: next to it, or in its paragraph, section or document."""
        bodies = self._bodies
        rows = [(n, at, bodies[n].paragraph[at], bodies[n].section[at]) for n, at in self.places]
        document, step, paragraph, section = (x[:, None] - x for x in np.array(rows).T)
        kinds = [step == 1, step == -1, paragraph == 0, section == 0, document == 0]
        related: Array = np.dstack(kinds) & ((document == 0) & (step != 0))[..., None]
        return related


def _mean_of_best(scores: Array) -> float:
    return float(np.sort(scores)[-_SURROUNDING:].mean())


def _padded(values: Array, *sizes: int) -> Array:
    table = np.zeros((*sizes, *values.shape[len(sizes) :]), np.float32)
    table[tuple(map(slice, values.shape))] = values
    return table
