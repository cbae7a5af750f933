"""A trained pointer-generator: its vocabulary, and its two graphs on one provider."""

from collections.abc import Callable, Sequence
from pathlib import Path

from ringkas.models.arrays import Array, padded
from ringkas.models.graphs import Graph
from ringkas.models.manifest import SHIPPED_MODELS, Manifest, load_model
from ringkas.models.runtime import CPU
from ringkas.rewriting.tokens import Word
from ringkas.rewriting.vocabulary import (
    BilingualVocabulary,
    T5Vocabulary,
    Vocabulary,
    WordVocabulary,
    encode,
)

SHIPPED = {name: SHIPPED_MODELS / name for name in ("shortener", "bilstm")}
DEFAULT = SHIPPED["shortener"]
BILINGUAL = "bilingual"  # the backbone of a model that stands on the shared encoder
SHARED_LAYERS = 6
LANGUAGES = ("en", "ms")

_OWN_VOCABULARIES: dict[str, Callable[[Path], Vocabulary]] = {
    "t5": T5Vocabulary,
    "bilstm": WordVocabulary.load,
}


class PointerModel:
    def __init__(self, manifest: Manifest, provider: str) -> None:
        self.in_order = manifest.backbone != "bilstm"
        self.vocabulary: Vocabulary
        self._shared = None
        if manifest.backbone == BILINGUAL:
            from ringkas.models.encoder import load_encoder

            self._shared = load_encoder(provider)
            self.vocabulary = BilingualVocabulary(self._shared.pieces.splitter)
        else:
            self.vocabulary = _OWN_VOCABULARIES[manifest.backbone](manifest.folder)
        self.languages = LANGUAGES if self._shared else ("en",)
        self._encoder = Graph(manifest, "encoder", provider)
        self.decode = Graph(manifest, "decoder", provider).run

    def encode(self, sources: Sequence[Sequence[Word]]) -> dict[str, Array]:
        """The encoder's outputs for a batch of sources, with `starts` for the decoder."""
        inputs = self.inputs(sources)
        return self._encoder.run(inputs) | {"starts": inputs["starts"]}

    def inputs(self, sources: Sequence[Sequence[Word]]) -> dict[str, Array]:
        split = (encode(self.vocabulary, [word.spelling for word in words]) for words in sources)
        pieces, starts = zip(*split, strict=True)
        inputs = {
            "pieces": padded(pieces, self.vocabulary.special.padding),
            "starts": padded(starts, -1),
        }
        if self._shared:
            inputs["states"] = self._shared.run(inputs["pieces"], SHARED_LAYERS)[SHARED_LAYERS]
        return inputs


def load_pointer_model(folder: Path, provider: str = CPU) -> PointerModel:
    return load_model(folder, PointerModel, provider)
