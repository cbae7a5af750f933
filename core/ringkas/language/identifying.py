"""Which language a text is in, by py3langid's model in the compact form that `training` makes."""

import string
import sys
import zlib
from array import array
from collections.abc import Sequence
from functools import cache

from ringkas.language.languages import word_lists
from ringkas_resources import FOLDER

TABLE = FOLDER / "languages" / "trigrams.bin"
GRAM = 3  # bytes

_PIECES = 12
_PIECE_FOR_LETTERS, _PIECE_FOR_WORDS = 40, 250  # characters
# A few words can pass for any language, and are then most likely in one of our readers'.
_HEAD_STARTS = {"en": 30, "ms": 15}
_SIGNS = (string.digits + string.punctuation).replace("'", "").encode()
_NOT_LETTERS = bytes.maketrans(_SIGNS, b" " * len(_SIGNS))


def identify_language(paragraphs: Sequence[str]) -> str:
    """The ISO 639-1 code of the language that most of the text is in."""
    text = " ".join(paragraphs)
    codes, _, places = _table()
    sample = _sample(text, _PIECE_FOR_LETTERS).encode(errors="ignore")
    sample = b" ".join([b"", *sample.translate(_NOT_LETTERS).split(), b""])
    grams = {sample[at : at + GRAM] for at in range(len(sample))}
    total = sum(map(_weights, places.keys() & grams))
    scores = array("H", total.to_bytes(2 * len(codes), sys.byteorder))
    for code, start in _HEAD_STARTS.items():
        scores[codes.index(code)] += start
    best = codes[scores.index(max(scores))]
    return _malay_or_indonesian(text) if best in ("ms", "id") else best


@cache
def _table() -> tuple[list[str], bytes, dict[bytes, int]]:
    """The languages, the table's rows, and where in them each sequence's weights start."""
    header, _, rows = zlib.decompress(TABLE.read_bytes()).partition(b"\n")
    codes = header.decode().split()
    starts = range(GRAM, len(rows), GRAM + len(codes))
    return codes, rows, {rows[at - GRAM : at]: at for at in starts}


@cache
def _weights(gram: bytes) -> int:
    """Its weight in each language, side by side in one number, so that one addition adds all."""
    codes, rows, places = _table()
    weights = rows[places[gram] : places[gram] + len(codes)]
    return int.from_bytes(array("H", list(weights)), sys.byteorder)


def _sample(text: str, length: int) -> str:
    """Pieces from all over the text: a paper's abstract is often in another language."""
    step = len(text) // _PIECES
    if step > length:
        text = " ".join(text[at : at + length] for at in range(0, len(text), step))
    return text.lower()


def _malay_or_indonesian(text: str) -> str:
    """They are spelt alike, and differ in some common words."""
    words, lists = (
        set(_sample(text, _PIECE_FOR_WORDS).replace(",", " ").split()),
        word_lists("ms", "telling"),
    )
    malay, indonesian = (len(words.intersection(lists[code])) for code in ("ms", "id"))
    return "id" if indonesian > malay else "ms"
