"""Make the table by which `language.identifying` tells languages apart, from py3langid's model.

That model takes most of a second to load. The table keeps each language's commonest three-byte
sequences, and loads in milliseconds. Run `python -m ringkas.training.language_table`.
"""

import zlib
from collections import deque
from collections.abc import Iterator
from typing import Any

import numpy as np
from py3langid.langid import MODEL_FILE, LanguageIdentifier

from ringkas.language.identifying import GRAM, TABLE

_KEPT_FOR_EACH_LANGUAGE = 400
_RAREST, _STEPS_TO_A_NAT, _HEAVIEST = -13, 1.5, 15  # from log probabilities to small weights


def _features(model: Any) -> Iterator[tuple[int, bytes]]:
    """The model holds its byte sequences as an automaton: the shortest way to a state spells it."""
    spelt, waiting, found = {0: b""}, deque([0]), {-1}
    while waiting:
        state = waiting.popleft()
        if (feature := model.tk_output[state]) not in found:
            found.add(feature)
            yield feature, spelt[state]
        row = model.tk_row[state] * 256
        for byte, following in enumerate(model.tk_nextmove[row : row + 256]):
            if following not in spelt:
                spelt[following] = spelt[state] + bytes([byte])
                waiting.append(following)


def make_table() -> bytes:
    """A line of language codes; then each sequence, followed by its weight in each language."""
    model = LanguageIdentifier.from_model_file(MODEL_FILE)
    columns = [column for column, code in enumerate(model.nb_classes) if len(code) == 2]
    chances = np.exp(model.nb_ptc[:, columns].astype(np.float32))
    # The model counts the longest sequence that ends at each byte.
    endings: dict[bytes, list[int]] = {}
    for feature, sequence in _features(model):
        if len(sequence) >= GRAM:
            endings.setdefault(sequence[-GRAM:], []).append(feature)
    grams = sorted(endings)
    logs = np.log([chances[endings[gram]].sum(0) for gram in grams])
    kept = np.unique(np.argsort(-logs, 0, kind="stable")[:_KEPT_FOR_EACH_LANGUAGE])
    weights = np.round((logs - _RAREST) * _STEPS_TO_A_NAT).clip(0, _HEAVIEST).astype(np.uint8)
    codes = " ".join(model.nb_classes[column] for column in columns)
    rows = b"".join(grams[row] + weights[row].tobytes() for row in kept)
    return zlib.compress(codes.encode() + b"\n" + rows, 9)


if __name__ == "__main__":
    TABLE.write_bytes(make_table())
