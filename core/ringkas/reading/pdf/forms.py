"""Read what was filled into a form, or typed onto a page, in its place among the printed text."""

import textwrap
from collections.abc import Iterator

from ringkas.reading.pdf.annotations import Annotations
from ringkas.reading.pdf.drawn_signs import tick_box
from ringkas.reading.pdf.geometry import Rectangle, grown, height_of, middle_of, width_of
from ringkas.reading.pdf.inserts import Insert, Surroundings, baseline_in, part_line_at
from ringkas.reading.pdf.mending import Mending
from ringkas.reading.pdf.pages import EMPTY_BOXES, ENTERED, LETTER_WIDTH, USUAL_PITCH

_BLANK = "_.…"  # what a form prints where something is to be filled in
_BELOW_FIELD = 4  # points
_FEWEST_LETTERS = 12  # in a line of a narrow field
# In ems:
_LABEL_REACH, _WORDS_REACH = 20, 1.5
_TWO_LINES = 2.4


def filled_in(mending: Mending, around: Surroundings, notes: Annotations) -> list[Insert]:
    inserts = [tick_box(around, sign, box, around.usual_size) for sign, box in notes.tick_boxes]
    for text, box in notes.entries:
        inserts += _lines_of_entry(text, box, around.usual_size)
    for _, box in notes.entries + notes.tick_boxes:
        _lift_blanks(mending, box)
    for insert in inserts:
        part_line_at(mending, middle_of(insert.box)[0], insert.baseline, insert.size)
    return inserts


def _lines_of_entry(text: str, box: Rectangle, size: float) -> Iterator[Insert]:
    """In the size of the page's own text, since that of a field says nothing of its importance."""
    if height_of(box) < _TWO_LINES * size:
        baseline = baseline_in(box, size)
        words = " ".join(text.split())
        yield Insert(f" {words} ", box, baseline, size, _LABEL_REACH, _WORDS_REACH, ENTERED)
        return
    letters = max(int(width_of(box) / (LETTER_WIDTH * size)), _FEWEST_LETTERS)
    wrapper = textwrap.TextWrapper(letters, break_long_words=False, break_on_hyphens=False)
    lines = [line for part in text.splitlines() for line in wrapper.wrap(part)]
    if USUAL_PITCH * size * len(lines) > height_of(box):
        lines = [" ".join(lines)]
    for row, line in enumerate(lines):
        baseline = box[3] - (1 + USUAL_PITCH * row) * size
        right = min(box[0] + len(line) * LETTER_WIDTH * size, box[2])
        yield Insert(
            line, (box[0], baseline, right, baseline + size), baseline, size, 0, 0, ENTERED
        )


def _lift_blanks(mending: Mending, field: Rectangle) -> None:
    """With the rest of a row of dots or dashes that reaches out of the field."""
    for index in mending.within(grown(field, 0, _BELOW_FIELD)):
        if mending.current(index) in EMPTY_BOXES:
            mending.lift([index])
        elif mending.is_kept(index) and (blank := _blank_round(mending.text, index)):
            mending.lift(blank)


def _blank_round(text: str, index: int) -> range | None:
    start = end = index
    while start and text[start - 1] == text[index]:
        start -= 1
    while text[end : end + 1] == text[index]:
        end += 1
    return range(start, end) if text[index] in _BLANK and end - start > 1 else None
