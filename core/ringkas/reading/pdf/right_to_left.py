"""Hebrew, Arabic and their like. Lines are put together as printed, and then turned round."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby

from ringkas.reading.pdf.geometry import middle_of
from ringkas.reading.pdf.inserts import Insert
from ringkas.reading.pdf.mending import Mending
from ringkas.reading.pdf.pages import RIGHT_TO_LEFT, Piece, run_together

_LETTERS = RIGHT_TO_LEFT.pattern.strip("[]")
_LATIN = rf"[^\W\d_{_LETTERS}]"
_NUMBER = r"[$£€₪]?\d+(?:[.,:/٫٬-]\d+)*%?"
_FORWARD = re.compile(rf"\d*{_LATIN}(?:[^{_LETTERS}]*(?:{_LATIN}|(?<={_LATIN})\d+))?|{_NUMBER}|.")
_BACKWARD_PHRASE = re.compile(rf"[{_LETTERS}](?:(?:(?!{_LATIN}).)*[{_LETTERS}])?")
_JOINED_FORM = re.compile("[\ufb1d-\ufdff\ufe70-\ufefc]")
_BRACKET = re.compile(r"(?P<opens>(?<!\S)[)\]](?=\w))|(?<=\S)[(\[](?!\w)")
_MIRRORED = str.maketrans("()[]", ")(][")
_LINE = re.compile("[^\r\n]+")


def lift_lines(mending: Mending) -> Iterator[Insert]:
    """Each line that holds such letters, from left to right as it is printed."""
    if mending.text.isascii() or not RIGHT_TO_LEFT.search(mending.text):
        return
    for line in _LINE.finditer(mending.text):
        if RIGHT_TO_LEFT.search(line[0]):
            pieces = list(run_together(_as_printed(mending, range(*line.span()))))
            mending.lift(range(*line.span()))
            for text, _, box, (_, baseline), size, face in pieces:
                yield Insert(text, box, baseline, size, 0, 0, face)


def in_reading_order(printed: str) -> str:
    """From a line's characters as they stand from the left."""
    if 2 * len(RIGHT_TO_LEFT.findall(printed)) > sum(map(str.isalpha, printed)):
        text = _turned_round(printed)
    else:
        text = _BACKWARD_PHRASE.sub(lambda phrase: _turned_round(phrase[0]), printed)
    # Some programs name a bracket by its shape, and others by its meaning.
    text = _BRACKET.sub(lambda bracket: bracket[0].translate(_MIRRORED), text)
    return _JOINED_FORM.sub(lambda form: unicodedata.normalize("NFKC", form[0]), text)


def _turned_round(printed: str) -> str:
    return "".join(reversed(_FORWARD.findall(printed)))


def _as_printed(mending: Mending, line: range) -> list[Piece]:
    page, glyphs = mending.characters, []
    letters: list[int] = []
    marks: list[int] = []
    for index in filter(mending.is_kept, line):
        (marks if unicodedata.combining(mending.current(index)[0]) else letters).append(index)
    for ink, ligature in groupby(letters, mending.ink):
        first, *others = ligature
        text = "".join(map(mending.current, (first, *others)))
        glyphs.append((middle_of(ink)[0], first, text))
    marked = dict.fromkeys([first for _, first, _ in glyphs], "")
    for mark in marks if glyphs else ():
        across = middle_of(mending.ink(mark))[0]
        marked[min(glyphs, key=lambda glyph: abs(glyph[0] - across))[1]] += mending.current(mark)
    return [
        (
            marked[at] + text,
            0,
            mending.room(at),
            (0, mending.baseline(at)),
            page.size(at),
            page.face(at),
        )
        for _, at, text in sorted(glyphs)
    ]
