"""The default model's training pairs, from sentences with [brackets] around what can go."""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from ringkas.evaluation import Record
from ringkas.rewriting.leaving_out import FULL_STOP, MOST_PIECES
from ringkas.rewriting.tokens import is_punctuation, split_words
from ringkas.rewriting.vocabulary import END, Vocabulary, encode
from ringkas.training.pointer import Example
from ringkas.training.provisos import GRAMMARS, write_proviso

OWN_CUTS = Path(__file__).with_name("cuts")
WITH_PROVISO = 0.3  # of the sentences whose ending can go, those that come again with one instead
LOWER_CASE = 0.06  # of the English sentences: some texts have no capitals

_PARTS = re.compile(r"\[[^][]*\]|\{[^{}]*\}|[^[{]+|.")
_SPARE_ENDING = re.compile(r" ?\[[^][]*\]\.$")
_LONGEST_WITH_PROVISO = 30  # words


def own_cuts() -> list[Record]:
    """The project's own sentences. The folder's README has their form."""
    return [
        {"language": path.stem.split("-")[0], "marked": line}
        for path in sorted(OWN_CUTS.glob("*.txt"))
        for line in path.read_text("utf-8").splitlines()
    ]


def cut_examples(vocabulary: Vocabulary, records: Iterable[Record], seed: int) -> list[Example]:
    chance = random.Random(seed)
    examples = (_example(vocabulary, v) for record in records for v in _versions(record, chance))
    return [example for example in examples if example and len(example.pieces) <= MOST_PIECES]


def _versions(record: Record, chance: random.Random) -> Iterator[str]:
    marked, language = record["marked"], record.get("language", "en")
    yield marked.lower() if language == "en" and chance.random() < LOWER_CASE else marked
    body, endings = _SPARE_ENDING.subn("", marked)
    fits = endings and language in GRAMMARS and len(body.split()) <= _LONGEST_WITH_PROVISO
    if fits and chance.random() < WITH_PROVISO:
        yield f"{body}{{{write_proviso(chance, language)}}}."


def _example(vocabulary: Vocabulary, marked: str) -> Example | None:
    text, parts = "", list(_PARTS.findall(marked))
    part_at: list[int] = []
    for number, part in enumerate(parts):
        plain = part[1:-1] if part[0] in "[{" else part
        text, part_at = text + plain, part_at + [number] * len(plain)
    words = split_words(text)
    forms, owners = [word.form for word in words], [part_at[word.start] for word in words]
    marks = [parts[owner][0] for owner in owners]
    real = [place for place, form in enumerate(forms) if not is_punctuation(form)]
    if all(marks[place] == "[" for place in real):
        return None
    kept = _kept(forms, [place for place, mark in enumerate(marks) if mark != "["], real[-1])
    # Neighbouring phrases can go one by one, and also together.
    phrases = {
        (run[0], run[-1])
        for key in (owners, marks)
        for run in (list(group) for _, group in groupby(real, key.__getitem__))
        if marks[run[0]] == "["
    }
    size = len(vocabulary.generated)
    closing = [] if kept[-1] == len(forms) - 1 else [FULL_STOP]
    return Example(
        *encode(vocabulary, [word.spelling for word in words]),
        symbols=list(range(size, size + len(forms))),
        previous=[END, *(vocabulary.previous(forms[place]) for place in kept), *closing],
        pointed=[0, *(place + 1 for place in kept), *[kept[-1] + 1] * len(closing)],
        targets=[*(size + place for place in kept), *closing, END],
        omissible=sorted(phrases),
        vital=[place for place in real if marks[place] == "{"],
    )


def _kept(forms: Sequence[str], unmarked: Sequence[int], last_word: int) -> list[int]:
    """Without the commas that the cuts leave over. A cut ending takes its full stop along."""
    kept: list[int] = []
    for place in unmarked:
        after_gap = place != (kept[-1] + 1 if kept else 0)
        if not (after_gap and forms[place] == "," and (not kept or forms[kept[-1]] == ",")):
            kept.append(place)
    if last_word not in kept:
        while forms[kept[-1]] in (".", ",", ";", ":", "--"):
            kept.pop()
    return kept
