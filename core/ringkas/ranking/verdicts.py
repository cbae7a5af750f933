"""What each sentence is to its reader, in two stages.

One network skims every sentence by its clues. The encoder then reads the few that matter, and
several networks judge again with what it found.
"""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from ringkas.facts import KINDS
from ringkas.language.terms import Floats, Ints
from ringkas.models import encoder
from ringkas.models.arrays import Array
from ringkas.models.gpu import on_device
from ringkas.models.graphs import Graph
from ringkas.models.manifest import SHIPPED_MODELS, Manifest, load_model, unavailable
from ringkas.models.pieces import LANGUAGES, load_pieces
from ringkas.models.runtime import CPU
from ringkas.ranking.body import Body
from ringkas.ranking.clues import Clues

SHIPPED = SHIPPED_MODELS / "points"
DEPTH = 8  # of the encoder's layers: the later ones blur what a sentence is for
OUTPUTS = ("point", "useful", "gist", "leaning", "fact", "distractor", *KINDS)

_FEWEST_READ = 200  # pieces: less is not worth loading the encoder


class Verdicts(NamedTuple):
    """Probabilities, by sentence."""

    point: Floats  # that it tells one of the few things that the reader most needs to know
    useful: Floats  # that a summary two or three times as long would have it
    gist: Floats  # that it says what the whole document is
    leaning: Floats  # that it makes no sense without the sentence before
    fact: Floats  # that it is a date, sum, duty or decision that concerns the reader
    kinds: Floats  # [sentence, kind], if it is a fact


class Genre(NamedTuple):
    """Probabilities, of the whole text."""

    everyday: float  # that it is like the documents with labelled points, and not news or a paper
    practical: float  # that it may ask something of its reader, as a novel or textbook does not


class Networks:
    """They are so small that a GPU would only slow them."""

    def __init__(self, manifest: Manifest) -> None:
        self.manifest = manifest
        self._graphs: dict[str, Graph] = {}

    def run(self, part: str, inputs: dict[str, Array]) -> Array:
        if part not in self._graphs:
            self._graphs[part] = Graph(self.manifest, part, CPU)
        batch = {name: values[None] for name, values in inputs.items()}
        logits: Array = self._graphs[part].run(batch)["logits"][0]
        return logits


def is_understood(body: Body) -> bool:
    return body.language.code in LANGUAGES


class Judge:
    """Get one with `body.once(Judge)`."""

    def __init__(self, body: Body) -> None:
        self._networks = load_model(SHIPPED, Networks)
        self._pieces, self._texts = load_pieces(), body.texts
        self._clues = clues = Clues(body, self._pieces)
        self._windows = list(clues.windows)
        self._judged: dict[tuple[int, ...], Verdicts] = {}
        self.genre = Genre(*_chance(self._networks.run("genre", clues.vectors).mean(axis=0)))

    @cached_property
    def skimmed(self) -> Verdicts:
        """Worked out when asked for, as the genre alone rules out most chapters and papers."""
        return _verdicts(self._skimmed)

    @cached_property
    def _skimmed(self) -> Array:
        return np.concatenate([self._run("skim", window) for window in self._windows])

    @cached_property
    def _inputs(self) -> dict[str, Array]:
        try:
            table = self._clues.table(self._networks.manifest.inputs["columns"])
        except KeyError as error:  # it was trained on a clue that is not worked out here
            raise unavailable(SHIPPED) from error
        return {"clues": table, "places": self._clues.places, **self._clues.vectors}

    def after_reading(self, best_first: Ints, most_pieces: float, device: str) -> Verdicts:
        """The encoder reads these sentences, for as long as the pieces last."""
        if most_pieces < _FEWEST_READ or not len(best_first):
            return self.skimmed
        split, spent = {}, 0
        for sentence in best_first.tolist():
            [pieces] = self._pieces.of_sentences([self._texts[sentence]])
            if (spent := spent + len(pieces)) > most_pieces:
                break
            split[sentence] = pieces
        read = tuple(sorted(split))
        if read not in self._judged:
            work = partial(_read, [split[sentence] for sentence in read])
            readings, _ = on_device(device, encoder.probe, work)
            self._judged[read] = _verdicts(self._judge(np.array(read), readings))
        return self._judged[read]

    def _judge(self, read: Ints, readings: Array) -> Array:
        logits = self._skimmed.copy()
        for window in self._windows:
            inside = (window.start <= read) & (read < window.stop)
            if inside.any():
                table = np.zeros((window.stop - window.start, readings.shape[1]), np.float32)
                table[read[inside] - window.start] = readings[inside]
                logits[window] = self._run("judge", window, reading=table)
        return logits

    def _run(self, part: str, window: slice, **more: Array) -> Array:
        inputs = {name: values[window] for name, values in self._inputs.items()}
        return self._networks.run(part, inputs | more)


def _read(sentences: Sequence[Sequence[int]], provider: str) -> Array:
    found = encoder.load_encoder(provider).states(sentences, DEPTH)
    return np.array([layers[DEPTH].mean(axis=0) for layers in found])


def _chance(logits: Array) -> Floats:
    chances: Floats = np.exp(-np.logaddexp(0, -logits.astype(np.float64)))
    return chances


def _verdicts(logits: Array) -> Verdicts:
    named = dict(zip(OUTPUTS, _chance(logits.T), strict=True))
    named["kinds"] = np.stack([named[kind] for kind in KINDS], axis=1)
    return Verdicts(*(named[field] for field in Verdicts._fields))
