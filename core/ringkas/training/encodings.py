"""What the encoder made of each training sentence, kept so that a run can go on or be repeated."""

import json
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
from tqdm import tqdm

from ringkas.models.arrays import Array
from ringkas.models.encoder import PARTS, Encoder
from ringkas.models.manifest import MANIFEST

_AT_ONCE = 500  # sentences


def token_states(encoder: Encoder, texts: Sequence[str], depth: int, cache: Path) -> list[Array]:
    """For each text, [piece, width]."""
    return _remembered(encoder, texts, depth, cache, "states", lambda states: states)


def mean_states(encoder: Encoder, texts: Sequence[str], depth: int, cache: Path) -> Array:
    """[text, width]."""
    means = _remembered(encoder, texts, depth, cache, "means", lambda s: s.mean(0, keepdims=True))
    return np.concatenate(means)


def _remembered(
    encoder: Encoder,
    texts: Sequence[str],
    depth: int,
    cache: Path,
    name: str,
    keep: Callable[[Array], Array],
) -> list[Array]:
    split = encoder.pieces.of_sentences(texts)
    spellings = [encoder.pieces.splitter.IdToPiece(p) for p in range(len(encoder.pieces.splitter))]
    keys = [" ".join(spellings[piece] for piece in pieces) for pieces in split]
    # The last part stands for the pretrained model: it is the same whichever pieces were kept.
    checksums = json.loads((encoder.manifest.folder / MANIFEST).read_bytes())["checksums"]
    source = checksums[f"{list(PARTS)[-1]}.bin"]
    cache.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(cache / f"{name}-{depth}-{source}.sqlite")) as store:
        store.execute("CREATE TABLE IF NOT EXISTS kept (key TEXT PRIMARY KEY, width, value)")
        known = {key for (key,) in store.execute("SELECT key FROM kept")}
        missing = {key: pieces for key, pieces in zip(keys, split, strict=True) if key not in known}
        waiting = sorted(missing, key=lambda key: len(missing[key]))
        for start in tqdm(range(0, len(waiting), _AT_ONCE), "encoding", disable=None):
            batch = waiting[start : start + _AT_ONCE]
            found = encoder.states([missing[key] for key in batch], depth)
            with store:
                for key, layers in zip(batch, found, strict=True):
                    value = keep(layers[depth]).astype(np.float16)
                    row = (key, value.shape[1], value.tobytes())
                    store.execute("INSERT INTO kept VALUES (?, ?, ?)", row)
        rows = (store.execute("SELECT * FROM kept WHERE key = ?", [k]).fetchone() for k in keys)
        return [np.frombuffer(value, np.float16).reshape(-1, width) for _, width, value in rows]
