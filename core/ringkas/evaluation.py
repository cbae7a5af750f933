"""ROUGE (Lin 2004) of summaries against a corpus of reference summaries."""

import json
import lzma
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, pairwise
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import numpy as np

from ringkas.document import Document
from ringkas.errors import UnreadableFile
from ringkas.language.terms import Floats, tokenize
from ringkas.language.words import count_words
from ringkas.messages import Message
from ringkas.reading import parse
from ringkas.summary import Summary

Record = dict[str, Any]

_ASCII_LANGUAGES = ("en", "id", "ms")
_RESAMPLES = 1000


class Estimate(NamedTuple):
    """A mean over documents, and its 95% bootstrap interval."""

    mean: float
    low: float
    high: float


class Result(NamedTuple):
    rouge1: Estimate
    rouge2: Estimate
    rouge_l: Estimate
    words: float


def load_corpus(path: Path, limit: int | None = None) -> list[Record]:
    """The records of a JSON Lines file, plain or .xz; with a limit, that many spread evenly."""
    try:
        with lzma.open(path) if path.suffix == ".xz" else path.open("rb") as file:
            lines = [line for line in file if line.strip()]
        if limit:
            lines = lines[:: max(1, len(lines) // limit)][:limit]
        return [json.loads(line) for line in lines]
    except (ValueError, EOFError, lzma.LZMAError) as error:
        raise _not_a_corpus(path) from error


def load_pairs(path: Path, limit: int | None = None) -> list[Record]:
    """As `load_corpus`, for a corpus in which every record must have a text and its summary."""

    def is_pair(record: object) -> bool:
        fields = map(record.get, ("text", "summary")) if isinstance(record, dict) else [None]
        return all(isinstance(field, str) and field.strip() for field in fields)

    records = load_corpus(path, limit)
    if not records or not all(map(is_pair, records)):
        raise _not_a_corpus(path)
    return records


def _not_a_corpus(path: Path) -> UnreadableFile:
    return UnreadableFile(
        Message(
            "{name} is not a corpus. Give JSON Lines with a text and a summary on each line.",
            name=path.name,
        )
    )


def typical_words(records: Iterable[Record]) -> int:
    """The median length of the reference summaries."""
    return round(median(count_words(record["summary"]) for record in records))


def evaluate(
    records: Iterable[Record],
    systems: Mapping[str, Callable[[Document], Summary]],
    language: str | None = None,
) -> dict[str, Result]:
    """Score each system, in percent. With `language`, the systems use that language's word lists
    and stemmer, while scoring still follows the text's own."""
    rows: dict[str, list[tuple[float, ...]]] = {name: [] for name in systems}
    for record in records:
        document = parse(record["text"], title=record.get("title"))
        shown = replace(document, language=language) if language else document
        for name, system in systems.items():
            text = "\n".join(passage.text for passage in system(shown).passages)
            scores = rouge(record["summary"], text, document.language)
            rows[name].append((*(100 * score for score in scores), count_words(text)))
    results = {}
    for name, table in rows.items():
        rouge1, rouge2, rouge_l, words = map(estimate, np.array(table).T)
        results[name] = Result(rouge1, rouge2, rouge_l, words.mean)
    return results


def estimate(values: Floats) -> Estimate:
    chance = np.random.default_rng(0)
    means = [chance.choice(values, len(values)).mean() for _ in range(_RESAMPLES)]
    return Estimate(float(values.mean()), *np.quantile(means, [0.025, 0.975]).tolist())


def rouge(reference: str, summary: str, language: str = "en") -> tuple[float, float, float]:
    """F1 of ROUGE-1, ROUGE-2 and summary-level ROUGE-L, for texts with a sentence on each line."""
    wanted_lines, given_lines = (
        [_words(line, language) for line in text.split("\n")] for text in (reference, summary)
    )
    wanted, given = list(chain(*wanted_lines)), list(chain(*given_lines))

    def f1(candidates: Iterable[object], targets: Iterable[object], grams: int) -> float:
        return 2 * (Counter(candidates) & Counter(targets)).total() / max(grams, 1)

    in_common = (
        line[place]
        for line in wanted_lines
        for place in {p for other in given_lines for p in _common_subsequence(line, other)}
    )
    size = len(wanted) + len(given)
    return (
        f1(given, wanted, size),
        f1(pairwise(given), pairwise(wanted), size - 2),
        f1(given, in_common, size),
    )


def _words(line: str, language: str) -> list[str]:
    """As the rouge-score package splits and stems, but that would empty most other languages."""
    if language not in _ASCII_LANGUAGES:
        return [token for token in tokenize(line.lower()) if token[0].isalnum()]
    words = re.findall("[a-z0-9]+", line.lower())
    if language != "en":
        return words
    stem = _porter()
    return [stem(word) if len(word) > 3 else word for word in words]


@cache
def _porter() -> Callable[[str], str]:
    from nltk.stem.porter import PorterStemmer

    return cache(PorterStemmer().stem)


def _common_subsequence(wanted: Sequence[str], given: Sequence[str]) -> list[int]:
    """The places in `wanted` of a longest common subsequence."""
    table = [[0] * (len(given) + 1)]
    for word in wanted:
        above, row = table[-1], [0]
        for j, other in enumerate(given):
            row.append(above[j] + 1 if word == other else max(above[j + 1], row[j]))
        table.append(row)
    places, i, j = [], len(wanted), len(given)
    while i and j:
        if wanted[i - 1] == given[j - 1]:
            i, j = i - 1, j - 1
            places.append(i)
        elif table[i][j - 1] > table[i - 1][j]:
            j -= 1
        else:
            i -= 1
    return places
