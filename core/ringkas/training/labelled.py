"""Documents whose sentences are labelled by quotation, and the project's own letters."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ringkas.evaluation import Record
from ringkas.facts import KINDS

LETTERS = Path(__file__).with_name("letters")

_START = re.compile(r"(?m)^=== *(\w+) +(\S+).*\n")
_MARKED = re.compile(r"\{([^{}|]*)\|([^{}]*)\}")
_QUESTION = re.compile(r"(?m)^\? *([\d-]) +(.*)$")
_TAG = re.compile(rf"[GUX]|[PA]\d|{'|'.join(KINDS)}")


def load_letters(folder: Path = LETTERS) -> list[Record]:
    """The letters, with the same fields as a labelled corpus. The folder's README has the form."""
    return [record for path in sorted(folder.glob("*.txt")) for record in _letters_in(path)]


def _letters_in(path: Path) -> Iterator[Record]:
    parts = _START.split(path.read_text("utf-8"))[1:]
    for number in range(len(parts) // 3):
        language, kind, marked = parts[3 * number : 3 * number + 3]
        name = f"{path.stem}-{number + 1}"
        yield {"id": name, "language": language, "kind": kind} | _labels(marked, name)


def _labels(marked: str, name: str) -> Record:
    text = _MARKED.sub(r"\2", _QUESTION.sub("", marked)).strip()
    tagged: defaultdict[str, list[str]] = defaultdict(list)
    facts = []
    for tags, sentence in _MARKED.findall(marked):
        for tag in tags.split():
            tagged[tag].append(sentence)
        if kinds := [tag for tag in tags.split() if tag in KINDS]:
            facts.append({"kinds": kinds, "evidence": [sentence]})
    if "{" in text or "}" in text or not all(map(_TAG.fullmatch, tagged)):
        raise ValueError(f"{name} has a stray brace or an unknown tag")
    return {
        "text": text,
        "gist": next(iter(tagged["G"]), None),
        "points": [{"evidence": tagged[tag]} for tag in sorted(tagged) if tag[0] == "P"],
        "useful": tagged["U"],
        "facts": facts,
        "distractors": tagged["X"],
        "questions": [
            {"question": question, "evidence": tagged[f"A{number}"]}
            for number, question in _QUESTION.findall(marked)
        ],
    }
