"""Altered copies of training documents.

Each corpus has one layout, one length and one language. Without copies that vary these, the
network learns to name the corpus by them, and takes every Malay text for Indonesian news.
"""

import re
from collections.abc import Sequence
from random import Random

import numpy as np

from ringkas.evaluation import Record
from ringkas.reading import parse

_LONG_TEXT = 8_000  # characters
_COPIES = 4_000  # of a corpus of short texts, at most
_HEADING = re.compile(r"(?m)^# .*$")


def variants(record: Record, corpus: Sequence[Record], chance: Random) -> list[Record]:
    paragraphs = [p for p in _HEADING.sub("", record["text"]).split("\n\n") if p.strip()]
    if len(corpus) < 1000:
        cut = _excerpt(paragraphs, chance) if len(record["text"]) > _LONG_TEXT else paragraphs
        return [_laid_out(record, parts, chance) for parts in (paragraphs, cut)]
    if chance.random() > max(0.2, _COPIES / len(corpus)):
        return []
    kind = chance.random()
    if kind < 0.4:
        return [_laid_out(record, paragraphs, chance)]
    if kind < 0.75:
        sentences = _sentences(record)
        return [_laid_out(record, chance.sample(sentences, len(sentences)), chance)]
    return [_compilation([record, *chance.sample(corpus, chance.randint(2, 5))], chance)]


def _sentences(record: Record) -> list[str]:
    document = parse(record["text"])
    return list(map(document.text_of, document.sentences))


def _laid_out(record: Record, parts: list[str], chance: Random) -> Record:
    """With other paragraph breaks, no headings and usually no title."""
    joining = chance.choice([0.0, 0.5, 0.75, 0.85, 0.85, 1.0])
    text = "".join(part + (" " if chance.random() < joining else "\n\n") for part in parts)
    return record | {"text": text, "title": record.get("title") if chance.random() < 0.3 else None}


def _excerpt(paragraphs: list[str], chance: Random) -> list[str]:
    """A few hundred words from the start or from the first half, and the end."""
    ends = np.cumsum([len(paragraph) for paragraph in paragraphs])

    def at(character: float) -> int:
        return int(np.searchsorted(ends, character))

    start = 0 if chance.random() < 0.6 else at(chance.random() * ends[-1] / 2)
    stop = at(ends[start] + chance.randint(2000, 6000)) + 1
    tail = at(ends[-1] - chance.randint(0, 1500)) + 1
    return paragraphs[start:stop] + paragraphs[max(stop, tail) :]


def _compilation(records: list[Record], chance: Random) -> Record:
    """A text that makes one point after another: a paragraph from each of several articles."""
    paragraphs = (" ".join(_sentences(record)[: chance.randint(4, 9)]) for record in records)
    points = (record["summary"].partition("\n")[0] for record in records)
    return {"text": "\n\n".join(paragraphs), "summary": "\n".join(points)}
