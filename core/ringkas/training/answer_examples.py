"""Labelled questions as the answering network's examples, with harder variations of some."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ringkas.evaluation import Record
from ringkas.language.languages import language_of
from ringkas.models.arrays import Array
from ringkas.ranking.body import Body
from ringkas.ranking.questions.lexicon import Lexicon
from ringkas.ranking.questions.query import understand
from ringkas.ranking.questions.rereading import SHORTLIST, Shortlist
from ringkas.reading import parse
from ringkas.training.labelled import LETTERS
from ringkas.training.quotations import middle_of, plain

TRANSLATIONS = LETTERS / "translated-questions.tsv"

_BARE_SHARE, _SEVERAL_SHARE = 0.12, 0.12  # of questions
_OTHER_DOCUMENTS = 12


class Example(NamedTuple):
    document: int
    variation: str
    shortlist: Shortlist
    answers: Array  # marks them on the shortlist
    is_answerable: bool


def examples_of(records: Sequence[Record], lexicon: Lexicon, seed: int) -> Iterator[Example]:
    chance = random.Random(seed)
    translated = translations()
    bodies = [Body(parse(record["text"], language=record["language"])) for record in records]
    for number, (record, body) in enumerate(zip(records, bodies, strict=True)):
        for asked in record["questions"] if body.size else ():
            question, answers = asked["question"], _holding(body, asked["evidence"])
            askings = [("as typed", question, [body])]
            if question in translated:
                askings.append(("translated", translated[question], [body]))
            if chance.random() < _BARE_SHARE and (bare := _bare(question, record["language"])):
                askings.append(("bare words", bare, [body]))
            # A letter's "how much do I owe" has an answer in most other letters too.
            if chance.random() < _SEVERAL_SHARE and question not in translated:
                others = chance.sample(bodies, min(_OTHER_DOCUMENTS, len(bodies)))
                askings.append(("among others", question, list(dict.fromkeys([body, *others]))))
            for variation, words, searched in askings:
                shortlist = Shortlist(searched, understand(words, searched, lexicon), lexicon)
                marks = np.zeros(SHORTLIST, bool)
                marks[: len(shortlist.places)] = [
                    not n and at in answers for n, at in shortlist.places
                ]
                yield Example(number, variation, shortlist, marks, bool(asked["evidence"]))


def translations() -> dict[str, str]:
    """Each of the letters' questions in the other language."""
    return dict(line.split("\t") for line in TRANSLATIONS.read_text("utf-8").splitlines())


def _bare(question: str, language: str) -> str:
    words = [word for word in question.split() if word.lower() not in language_of(language).stop]
    return " ".join(words) if len(words) > 1 else ""


def _holding(body: Body, quotations: Sequence[str]) -> set[int]:
    """An item answers for its lead-in too, since it is shown with it."""
    middles = list(map(middle_of, quotations))
    return {at for at, shown in enumerate(body.once(_shown)) if any(m in shown for m in middles)}


def _shown(body: Body) -> list[str]:
    return [plain(f"{body.lead_ins.get(at, '')} {text}") for at, text in enumerate(body.texts)]
