"""The one encoder of English and Malay, which every job that needs meaning shares.

It is a chain of graphs, and a job loads and runs only as many as it needs.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ringkas.models.arrays import Array, padded
from ringkas.models.graphs import Graph
from ringkas.models.manifest import SHIPPED_MODELS, Manifest, load_model
from ringkas.models.pieces import load_pieces
from ringkas.models.runtime import CPU

FOLDER_NAME = "encoder"
PARTS = {"lower": (4, 6), "middle": (8,), "upper": (11, 12)}  # the layers whose states each gives
PADDING = -1

_BATCH_PIECES = 256  # more no longer fit the processor's cache
_MOST_PADDING = 12  # pieces in a batch: about what one more run costs
_TRIAL = ("Please pay the rent by the first of May.", "Sila bayar sewa sebelum hujung bulan ini.")


class Encoder:
    def __init__(self, manifest: Manifest, provider: str) -> None:
        self.manifest, self._provider = manifest, provider
        self.pieces = load_pieces(manifest.folder.parent)
        self._graphs: dict[str, Graph] = {}

    def run(self, pieces: Array, depth: int) -> dict[int, Array]:
        """From [batch, length] pieces, padded with `PADDING`, to the [batch, length, width]
        states after each layer in `PARTS`, as far as `depth`."""
        found: dict[int, Array] = {}
        inputs = {"pieces": pieces}
        for part, layers in PARTS.items():
            if part not in self._graphs:
                self._graphs[part] = Graph(self.manifest, part, self._provider)
            found.update(zip(layers, self._graphs[part].run(inputs).values(), strict=True))
            if depth in found:
                break
            inputs["states"] = found[layers[-1]]
        return found

    def states(self, sentences: Sequence[Sequence[int]], depth: int) -> list[dict[int, Array]]:
        """The same for each of some sentences' pieces, as [length, width]."""
        found: list[dict[int, Array]] = [{} for _ in sentences]
        for batch in _batches(list(map(len, sentences))):
            layers = self.run(padded([sentences[i] for i in batch], PADDING), depth)
            for row, i in enumerate(batch):
                found[i] = {layer: rows[row, : len(sentences[i])] for layer, rows in layers.items()}
        return found


def load_encoder(provider: str = CPU, models: Path = SHIPPED_MODELS) -> Encoder:
    return load_model(models / FOLDER_NAME, Encoder, provider)


def probe(provider: str) -> list[Array]:
    encoder, depth = load_encoder(provider), PARTS["lower"][-1]
    return [found[depth] for found in encoder.states(encoder.pieces.of_sentences(_TRIAL), depth)]


def _batches(lengths: Sequence[int]) -> Iterator[list[int]]:
    batch: list[int] = []
    filled = 0
    for sentence in sorted(range(len(lengths)), key=lengths.__getitem__):
        room = len(batch) * lengths[sentence]
        if room >= _BATCH_PIECES or room - filled > _MOST_PADDING:
            yield batch
            batch, filled = [], 0
        batch.append(sentence)
        filled += lengths[sentence]
    if batch:
        yield batch
