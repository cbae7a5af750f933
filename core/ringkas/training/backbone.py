"""Pretrained T5, with its pieces cut down to those that lower-case English uses."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from sentencepiece import SentencePieceProcessor, sentencepiece_model_pb2
from transformers import T5Model
from transformers.utils.hub import cached_file

from ringkas.rewriting.vocabulary import RESERVED, PieceVocabulary


def load_backbone(name: str, texts: Iterable[str]) -> tuple[Any, PieceVocabulary, list[int]]:
    """The model, the smaller vocabulary, and the embedding row of each piece in it."""
    model = T5Model.from_pretrained(name, dropout_rate=0.0, attn_implementation="eager")
    whole = Path(str(cached_file(name, "spiece.model"))).read_bytes()
    words = {word for text in texts for word in text.lower().split()}
    splitter = SentencePieceProcessor(model_proto=whole)
    used = {piece for word in words for piece in splitter.encode(word)}

    definition = sentencepiece_model_pb2.ModelProto.FromString(whole)  # type: ignore[attr-defined]
    pieces = list(definition.pieces)
    rows = [
        row
        for row, piece in enumerate(pieces)
        if row < len(RESERVED) or row in used or len(piece.piece) == 1
    ]
    del definition.pieces[:]
    definition.pieces.extend(pieces[row] for row in rows)
    return model, PieceVocabulary(definition.SerializeToString()), rows
