"""The sentences that answer a reader's question."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from heapq import nlargest
from pathlib import Path

import numpy as np

from ringkas.errors import ModelUnavailable
from ringkas.language.words import UNSPACED, count_words
from ringkas.models.arrays import Array
from ringkas.models.encoder import load_encoder, probe
from ringkas.models.gpu import on_device
from ringkas.models.graphs import Graph
from ringkas.models.manifest import SHIPPED_MODELS, Manifest, load_model
from ringkas.models.pieces import LANGUAGES
from ringkas.models.runtime import CPU
from ringkas.ranking.body import Body
from ringkas.ranking.focus import mentions_of
from ringkas.ranking.questions.lexicon import FOLDER_NAME, load_lexicon
from ringkas.ranking.questions.query import understand
from ringkas.ranking.questions.rereading import DEPTH, Shortlist

MOST_ANSWERS = 3
NETWORK, CENTRE = "network", "centre.npy"

_SURE = 0.8
# In a short letter three sentences take most of the choice, whether or not they answer.
_SHARE_POWER = 0.3
_SAME_PARAGRAPH = 0.6  # of its share, for a sentence that stands or falls with one already given
_LEAST_SHARE_BESIDE = 0.5  # of an answer's own, with which the sentence next to it joins it
_LONGEST_PAIR = 70  # words
_REMEMBERED = 256  # texts whose states a document keeps for its next question

Found = tuple[list[tuple[int, list[int]]], bool]


def find_answers(
    bodies: Sequence[Body], question: str, device: str, models: Path = SHIPPED_MODELS
) -> Found:
    """The best first, each as a body's number and a sentence or two, and whether they are sure.

    In other languages than the encoder's, or with a damaged model, it is never sure.
    """
    is_readable = any(body.language.code in LANGUAGES for body in bodies)
    if is_readable and not UNSPACED.search(question):
        with suppress(ModelUnavailable):
            return _by_meaning(bodies, question, device, models)
    return _by_words(bodies, question), False


class _Network:
    """Too small to gain from a GPU."""

    def __init__(self, manifest: Manifest) -> None:
        self._graph = Graph(manifest, NETWORK, CPU)
        self._centre: Array = np.load(manifest.folder / CENTRE)

    def weigh(self, shortlist: Shortlist, states: dict[str, Array]) -> tuple[Array, float]:
        """Each sentence's share of the choice, and the chance that any of them answers."""
        inputs = shortlist.inputs(states, self._centre)
        shares, answered = self._graph.run({k: v[None] for k, v in inputs.items()}).values()
        return shares[0, : len(shortlist.places)], float(answered[0])


def _by_meaning(bodies: Sequence[Body], question: str, device: str, models: Path) -> Found:
    lexicon, network = load_lexicon(models), load_model(models / FOLDER_NAME, _Network)
    query = understand(question, bodies, lexicon)
    if not query.words:
        return [], False
    shortlist = Shortlist(bodies, query, lexicon)
    if not shortlist.places:
        return [], False
    states = bodies[0].once(_states_so_far)
    if len(states) > _REMEMBERED:
        states.clear()
    if unread := [text for text in shortlist.texts if text not in states]:
        states.update(zip(unread, on_device(device, probe, partial(_read, unread))[0], strict=True))
    shares, answered = network.weigh(shortlist, states)
    confidence = answered * np.sort(shares)[-MOST_ANSWERS:].sum() ** _SHARE_POWER
    by_place = dict(zip(shortlist.places, shares.tolist(), strict=True))
    return list(_best(bodies, by_place)), bool(confidence >= _SURE)


def _best(
    bodies: Sequence[Body], shares: dict[tuple[int, int], float]
) -> Iterator[tuple[int, list[int]]]:
    """An answer often runs over two sentences, and they are then one passage."""
    left = dict(shares)
    for _ in range(MOST_ANSWERS):
        if not left:
            return
        number, best = max(left, key=left.__getitem__)
        body = bodies[number]
        nearby = [
            at for n, at in left if n == number and body.paragraph[at] == body.paragraph[best]
        ]
        beside = [
            at
            for at in nearby
            if abs(body.places[at] - body.places[best]) == 1
            and shares[number, at] >= _LEAST_SHARE_BESIDE * shares[number, best]
            and count_words(f"{body.texts[at]} {body.texts[best]}") <= _LONGEST_PAIR
        ]
        passage = sorted([best, *nlargest(1, beside, key=lambda at: shares[number, at])])
        yield number, passage
        for at in nearby:
            left[number, at] *= _SAME_PARAGRAPH
        for at in passage:
            del left[number, at]


def _states_so_far(body: Body) -> dict[str, Array]:
    return {}


def _read(texts: Sequence[str], provider: str) -> list[Array]:
    encoder = load_encoder(provider)
    return [found[DEPTH] for found in encoder.states(encoder.pieces.of_sentences(texts), DEPTH)]


def _by_words(bodies: Sequence[Body], question: str) -> list[tuple[int, list[int]]]:
    found = []
    for number, body in enumerate(bodies):
        relevance = mentions_of(body, question)
        for lead_in, items in body.items_under.items():
            relevance[items] += relevance[lead_in]
        relevance[list(body.items_under)] = 0
        best = np.argsort(-relevance, kind="stable")[:MOST_ANSWERS].tolist()
        found += [(-relevance[at], number, at) for at in best if relevance[at]]
    return [(number, [at]) for _, number, at in sorted(found)[:MOST_ANSWERS]]
