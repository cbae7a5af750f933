"""Our cuts of other people's sentences. Only their places are kept here, so a sentence is trained
on only if its corpus is given."""

import lzma
import random
import re
import zlib
from collections.abc import Iterable, Iterator

from ringkas.evaluation import Record
from ringkas.training.marked_cuts import OWN_CUTS

PLACES = OWN_CUTS / "places"
MALAY_WORDS = OWN_CUTS / "indonesian-to-malay.tsv"
IN_MALAY_WORDS = 0.8  # of the Indonesian sentences

_PHRASE = re.compile(r"(!?)(\d+)-(\d+)")
_SPACED_HYPHEN = re.compile(r"\b(\w+) - (?=\w*\1)", re.IGNORECASE)  # IndoSum's "anak - anak"


def corpus_cuts(records: Iterable[Record], seed: int) -> Iterator[Record]:
    """The marked sentences of whichever texts the tables in `PLACES` know by their checksum."""
    texts = {checksum(record["text"]): record["text"] for record in records}
    chance = random.Random(seed)
    malay = dict(line.split("\t") for line in MALAY_WORDS.read_text("utf-8").splitlines())
    for table in sorted(PLACES.glob("*.tsv.xz")):
        language = table.name.split("-")[0]
        for line in lzma.decompress(table.read_bytes()).decode().splitlines():
            key, start, length, phrases = line.split("\t")
            if key not in texts:
                continue
            marked = _marked(texts[key][int(start) : int(start) + int(length)], phrases)
            if language == "id":
                marked = _as_malay(marked, malay if chance.random() < IN_MALAY_WORDS else {})
            yield {"language": "ms" if language == "id" else language, "marked": marked}


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def _marked(sentence: str, phrases: str) -> str:
    for is_vital, first, last in reversed(_PHRASE.findall(phrases)):
        start, end = int(first), int(last)
        opening, closing = ("{", "}") if is_vital else ("[", "]")
        sentence = f"{sentence[:start]}{opening}{sentence[start:end]}{closing}{sentence[end:]}"
    return sentence


def _as_malay(indonesian: str, malay: dict[str, str]) -> str:
    def translated(word: re.Match[str]) -> str:
        if word[0].istitle() and word[0].lower() in malay:
            return malay[word[0].lower()].capitalize()
        return malay.get(word[0], word[0])

    return re.sub(r"\w+", translated, _SPACED_HYPHEN.sub(r"\1-", indonesian))
