"""A trained pointer-generator: its vocabulary, and its two graphs on one provider."""

from collections.abc import Sequence
from pathlib import Path

from ringkas.models.arrays import Array, padded
from ringkas.models.graphs import Graph
from ringkas.models.manifest import SHIPPED_MODELS, Manifest, load_model
from ringkas.models.runtime import CPU
from ringkas.rewriting.vocabulary import PieceVocabulary, Vocabulary, WordVocabulary, encode

SHIPPED = {name: SHIPPED_MODELS / name for name in ("t5", "bilstm")}
DEFAULT = SHIPPED["t5"]


class PointerModel:
    def __init__(self, manifest: Manifest, provider: str) -> None:
        self.in_order = manifest.backbone == "t5"
        self.vocabulary: Vocabulary = (PieceVocabulary if self.in_order else WordVocabulary).load(
            manifest.folder
        )
        self._encoder = Graph(manifest, "encoder", provider)
        self.decode = Graph(manifest, "decoder", provider).run

    def encode(self, sources: Sequence[Sequence[str]]) -> dict[str, Array]:
        """The encoder's outputs for a batch of sources, with `starts` for the decoder."""
        pieces, starts = zip(*(encode(self.vocabulary, forms) for forms in sources), strict=True)
        inputs = {"pieces": padded(pieces), "starts": padded(starts, -1)}
        return self._encoder.run(inputs) | {"starts": inputs["starts"]}


def load_pointer_model(folder: Path, provider: str = CPU) -> PointerModel:
    return load_model(folder, PointerModel, provider)
