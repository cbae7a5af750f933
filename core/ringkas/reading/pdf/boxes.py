"""Where spans of a document's text lie on its pages."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

import pypdfium2

from ringkas.document import Box, Document
from ringkas.reading.pdf.characters import characters_of
from ringkas.reading.pdf.pages import upright

Character = tuple[str, Box]

_NARROW_LETTERS = " .,:;!'’()-fijlrtI"
_NARROW, _WIDE = 0.55, 1.5  # of a usual letter's width


def find_boxes(
    document: Document, spans: Sequence[tuple[int, int]], page: int, password: str | None
) -> list[list[Box]]:
    """Whole lines are known from reading. Only a line that a span cuts needs the file again."""
    characters = cache(
        lambda: [] if document.source_changed() else _characters(document.pdf, page, password)
    )
    found = []
    for start, end in spans:
        boxes = []
        for first, last, box in document.lines.within(start, end):
            if box.page == page and start <= first and last <= end:
                boxes.append(box)
            elif box.page == page:
                part = max(start, first) - first, min(end, last) - first
                boxes.append(_part_of(box, document.text[first:last], part, characters()))
        found.append(boxes)
    return found


def _characters(file: Path | bytes | None, number: int, password: str | None) -> list[Character]:
    try:
        with pypdfium2.PdfDocument(file, password=password) as pdf:
            page = pdf[number - 1]
            text_page, crop, turn = page.get_textpage(), page.get_bbox(), page.get_rotation() // 90
            found = []
            for index, character in enumerate(characters_of(text_page)):
                if not character.isspace():
                    left, bottom, right, top = text_page.get_charbox(index)
                    corners = upright(left, bottom, turn, crop), upright(right, top, turn, crop)
                    (left, right), (top, bottom) = map(sorted, zip(*corners, strict=True))
                    found.append((character, Box(number, left, top, right, bottom)))
            return found
    except (pypdfium2.PdfiumError, OSError):
        return []


def _part_of(line: Box, text: str, part: tuple[int, int], characters: list[Character]) -> Box:
    inside = [
        (character, box)
        for character, box in characters
        if line.top <= (box.top + box.bottom) / 2 <= line.bottom
        and line.left <= (box.left + box.right) / 2 <= line.right
    ]
    width, height = line.right - line.left, line.bottom - line.top
    inside.sort(key=lambda found: found[1].left if width >= height else found[1].top)
    # On a turned page, or in Arabic, the line runs the other way.
    inside = max(inside, inside[::-1], key=lambda printed: _matcher(text, printed).ratio())
    boxes = [
        inside[printed + step][1]
        for read, printed, length in _matcher(text, inside).get_matching_blocks()
        for step in range(length)
        if part[0] <= read + step < part[1]
    ]
    if not boxes:  # a scan has no characters to ask
        start, end = (_usual_width(text[:offset]) / _usual_width(text) for offset in part)
        left, right = line.left + start * width, line.left + end * width
        boxes = [line._replace(left=left, right=right) if width >= height else line]
    if width >= height:
        return line._replace(left=min(b.left for b in boxes), right=max(b.right for b in boxes))
    return line._replace(top=min(b.top for b in boxes), bottom=max(b.bottom for b in boxes))


def _usual_width(text: str) -> float:
    return sum(
        _NARROW if letter in _NARROW_LETTERS else _WIDE if letter.isupper() or letter in "mw" else 1
        for letter in text
    )


def _matcher(text: str, printed: list[Character]) -> SequenceMatcher[str]:
    return SequenceMatcher(None, text, "".join(letter for letter, _ in printed), autojunk=False)
