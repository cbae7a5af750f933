"""A pretrained multilingual encoder, cut down to the pieces and layers that Ringkas uses."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import torch
from sentencepiece import SentencePieceProcessor, sentencepiece_model_pb2
from torch import Tensor, nn
from torch.nn import functional

PRETRAINED = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
PIECES_FILE = "sentencepiece.bpe.model"
# XLM-R's table starts <s>, <pad>, </s>, <unk>, where its splitter starts <unk>, <s>, </s>.
_SPECIAL_ROWS = (3, 0, 2)
_LETTERS_AND_SIGNS = re.compile("▁?[!-\u017f\u2010-\u2027\u20a0-\u20bf]?")
_POSITIONS = 256
_MASKED = -1e4
_LEVELS, _DIGITS = 35, 6  # 35 ** 6 is just under 2 ** 31


def pretrained_file(name: str, file: str) -> Path:
    from transformers.utils.hub import cached_file

    return Path(str(cached_file(name, file)))


def commonest_pieces(name: str, corpora: Iterable[Iterable[str]], count: int) -> list[int]:
    """The pieces that most texts use. A small corpus counts for more than its size, so that
    English news does not crowd out Malay. Single letters stay, so that any word can be spelled."""
    splitter = SentencePieceProcessor(model_file=str(pretrained_file(name, PIECES_FILE)))
    worth: Counter[int] = Counter()
    for texts in corpora:
        words = Counter(word for text in texts for word in set(text.split()))
        share = words.total() ** -0.75 if words else 0
        for spelling in (list(words), [word.lower() for word in words]):
            split = splitter.encode(spelling, num_threads=1)
            for pieces, times in zip(split, words.values(), strict=True):
                for piece in pieces:
                    worth[piece] += times * share
    kept = set(range(len(_SPECIAL_ROWS)))
    kept |= {p for p in range(len(splitter)) if _LETTERS_AND_SIGNS.fullmatch(splitter.IdToPiece(p))}
    others = [piece for piece, _ in worth.most_common() if piece not in kept]
    return sorted(kept.union(others[: max(0, count - len(kept))]))


def pruned_splitter(name: str, kept: Sequence[int]) -> bytes:
    whole = pretrained_file(name, PIECES_FILE).read_bytes()
    definition = sentencepiece_model_pb2.ModelProto.FromString(whole)  # type: ignore[attr-defined]
    pieces = list(definition.pieces)
    del definition.pieces[:]
    definition.pieces.extend(pieces[piece] for piece in kept)
    return bytes(definition.SerializeToString())


def mask_of(pieces: Tensor) -> Tensor:
    """What to add to attention's logits, so that padding is not seen."""
    return (pieces < 0).float()[:, None, None] * _MASKED


class Layer(nn.Module):
    """One of BERT's layers, with query, key and value in a single product."""

    def __init__(self, source: Any) -> None:
        super().__init__()
        attention = source.attention.self
        self.heads: int = attention.num_attention_heads
        self.size: int = attention.attention_head_size
        parts = [(attention.query, self.size**-0.5), (attention.key, 1), (attention.value, 1)]
        self.project = nn.Linear(self.heads * self.size, 3 * self.heads * self.size)
        self.project.weight.data = torch.cat([part.weight.data * by for part, by in parts])
        self.project.bias.data = torch.cat([part.bias.data * by for part, by in parts])
        self.mix, self.mixed = source.attention.output.dense, source.attention.output.LayerNorm
        self.widen = source.intermediate.dense
        self.narrow, self.narrowed = source.output.dense, source.output.LayerNorm

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        batch, length = states.shape[:2]
        projected = self.project(states).view(batch, length, 3 * self.heads, self.size)
        query, key, value = projected.transpose(1, 2).split(self.heads, 1)
        attention = (query @ key.transpose(2, 3) + mask).softmax(-1)
        attended = (attention @ value).transpose(1, 2).flatten(2)
        states = self.mixed(self.mix(attended) + states)
        result: Tensor = self.narrowed(self.narrow(functional.gelu(self.widen(states))) + states)
        return result


class PackedTable(nn.Module):
    """An embedding with six numbers to an int32, as its digits. That saves a third of int8."""

    words: Tensor
    scales: Tensor
    powers: Tensor

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        self.width = table.shape[1]
        scales = table.abs().amax(1, keepdim=True).clamp(min=1e-12) / (_LEVELS // 2)
        digits = functional.pad((table / scales).round() + _LEVELS // 2, (0, -self.width % _DIGITS))
        powers = (_LEVELS ** torch.arange(_DIGITS))[:, None]
        words = (digits.long().view(len(table), _DIGITS, -1) * powers).sum(1, keepdim=True)
        self.register_buffer("words", words.int())
        self.register_buffer("scales", scales[:, None])
        self.register_buffer("powers", powers.int())

    def forward(self, pieces: Tensor) -> Tensor:
        digits = self.words[pieces].div(self.powers, rounding_mode="floor").fmod(_LEVELS)
        values = (digits.float() - _LEVELS // 2) * self.scales[pieces]
        return values.flatten(-2)[..., : self.width]


class Bilingual(nn.Module):
    """From `pieces` [batch, length], padded with -1, to their states [batch, length, width]."""

    def __init__(self, name: str, kept: Sequence[int], layers: int | None = None) -> None:
        from transformers import BertModel

        super().__init__()
        source: Any = BertModel.from_pretrained(name, add_pooling_layer=False)
        embeddings = source.embeddings
        rows = [*_SPECIAL_ROWS, *(piece + 1 for piece in kept[len(_SPECIAL_ROWS) :])]
        self.table = nn.Parameter(embeddings.word_embeddings.weight.data[rows])
        self.packed = PackedTable(self.table.data)
        places = embeddings.position_embeddings.weight.data[:_POSITIONS]
        self.places = nn.Parameter(places + embeddings.token_type_embeddings.weight.data[0])
        self.embedded = embeddings.LayerNorm
        self.layers = nn.ModuleList(map(Layer, source.encoder.layer[:layers]))

    def embed(self, pieces: Tensor) -> tuple[Tensor, Tensor]:
        states = self.packed(pieces.clamp(min=0))
        return self.embedded(states + self.places[: pieces.shape[1]]), mask_of(pieces)

    def forward(self, pieces: Tensor) -> Tensor:
        states, mask = self.embed(pieces)
        for layer in self.layers:
            states = layer(states, mask)
        return states
