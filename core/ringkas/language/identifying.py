"""Which language a text is in, by py3langid's model in the compact form that `training` makes."""

import re
import zlib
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
_NOT_LETTERS = re.compile(r"[ -&(-@\[-`{-~]+")


def identify_language(paragraphs: Sequence[str]) -> str:
    """The ISO 639-1 code of the language that most of the text is in."""
    text = " ".join(paragraphs)
    codes, rows, places = _table()
    sample = _sample(text, _PIECE_FOR_LETTERS).encode(errors="ignore")
    grams = {sample[at : at + GRAM] for at in range(len(sample))}
    width = len(codes)
    weights = b"".join([rows[at : at + width] for at in map(places.get, grams) if at])
    scores = [sum(weights[at::width]) + _HEAD_STARTS.get(code, 0) for at, code in enumerate(codes)]
    best = codes[scores.index(max(scores))]
    return _malay_or_indonesian(text) if best in ("ms", "id") else best


@cache
def _table() -> tuple[list[str], bytes, dict[bytes, int]]:
    """The languages, the table's rows, and where in them each sequence's weights start."""
    header, _, rows = zlib.decompress(TABLE.read_bytes()).partition(b"\n")
    codes = header.decode().split()
    starts = range(GRAM, len(rows), GRAM + len(codes))
    return codes, rows, {rows[at - GRAM : at]: at for at in starts}


def _sample(text: str, length: int) -> str:
    """Pieces from all over the text: a paper's abstract is often in another language."""
    step = len(text) // _PIECES
    if step > length:
        text = " ".join(text[at : at + length] for at in range(0, len(text), step))
    return _NOT_LETTERS.sub(" ", f" {text.lower()} ")


def _malay_or_indonesian(text: str) -> str:
    """They are spelt alike, and differ in some common words."""
    words, lists = _sample(text, _PIECE_FOR_WORDS).split(), word_lists("ms", "telling")
    malay, indonesian = (sum(map(set(lists[code]).__contains__, words)) for code in ("ms", "id"))
    return "id" if indonesian > malay else "ms"
