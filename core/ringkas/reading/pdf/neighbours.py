"""What a paragraph's place among the others of its page shows."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ringkas.document import HEADINGS, PROSE, Kind
from ringkas.language.sentences import is_finished
from ringkas.reading.governing import reach_of
from ringkas.reading.headings import looks_like_heading, numbered_level
from ringkas.reading.pdf.body_type import BodyType
from ringkas.reading.pdf.own_type import SHORT_PARAGRAPH, is_small
from ringkas.reading.pdf.pages import LONG_LINE
from ringkas.reading.pdf.paragraphs import PdfParagraph
from ringkas.reading.raw_blocks import BULLET
from ringkas.reading.wording import is_caption, is_notice, is_readable

_NOTE_OPENING = re.compile(r"\d{1,3}[ .)]? ?[^\W\d]|[*∗†‡]")
_FOOT, _ABOVE_THE_FOOT = 0.8, 0.7  # of the page's height
_MOST_COMPARED = 50  # stacks
_SLIDE_HEADING = 1.1  # of the body's size
_LONGEST_CELL = 60  # characters
_PLAIN_HEADING_WORDS = 8
_HEADING_TO_TEXT = 2.6  # ems
_LAST_IMPRINT_PAGE = 9
_LONG_PARAGRAPH = 300  # characters


def footnotes(page: list[PdfParagraph], body: BodyType) -> Iterator[PdfParagraph]:
    """Smaller type at the foot of a column, with running text above it and none below."""
    small = [p for p in page if is_small(p, body)]
    if body.slides or not small:
        return
    larger = {p.stack for p in page if not is_small(p, body) and len(p.text) > LONG_LINE}
    trailing = [
        p
        for p in small
        if not any(stack.top > p.stack.top and stack.overlaps(p.stack) for stack in larger)
        and any(stack.bottom < p.stack.bottom for stack in larger)
    ]
    height = page[0].page.height
    marked = [p.stack for p in trailing if p.lines[0].noted or _NOTE_OPENING.match(p.text)]
    higher = [p.stack for p in trailing if p.stack.top < _ABOVE_THE_FOOT * height]
    notes = {
        p.stack
        for p in trailing
        if (
            p.stack.top > _FOOT * height and not any(map(p.stack.overlaps, higher[:_MOST_COMPARED]))
        )
        or any(
            stack.overlaps(p.stack) and (stack.top <= p.stack.top or p.text[0].islower())
            for stack in marked[:_MOST_COMPARED]
        )
    }
    yield from (p for p in page if p.stack in notes)


def slide_headings(page: list[PdfParagraph], body: BodyType) -> Iterator[PdfParagraph]:
    if body.slides and (size := max(p.size for p in page)) > _SLIDE_HEADING * body.size:
        short = (p for p in page if p.size == size and len(p.text) <= SHORT_PARAGRAPH)
        yield from (p for p in short if not BULLET.match(p.text))


def among_cells(page: list[PdfParagraph], body: BodyType) -> Iterator[PdfParagraph]:
    """A bold cell is no heading, nor is a short cell with a full stop a sentence."""
    if body.slides:
        return
    after_cell = False
    for paragraph, after in pairwise(page):
        after_cell = (
            after_cell
            and _is_cell(after)
            and len(paragraph.text) < _LONGEST_CELL
            and (
                paragraph.look in HEADINGS or (paragraph.look in PROSE and paragraph.lines[0].cell)
            )
            and not (numbered_level(paragraph.text) or paragraph.marker)
        )
        if after_cell:
            yield paragraph
        after_cell = after_cell or _is_cell(paragraph)


def _is_cell(paragraph: PdfParagraph) -> bool:
    return len(paragraph.text) < _LONGEST_CELL and paragraph.look not in (*PROSE, *HEADINGS)


def plain_headings(page: list[PdfParagraph], body: BodyType) -> Iterator[PdfParagraph]:
    """Where the type says nothing, as in a scan: a short line straight above text or a list."""
    for index, (paragraph, after) in enumerate(pairwise(page)):
        line = paragraph.lines[0]
        alone = len(paragraph.lines) == 1 and paragraph.opens_stack and not line.cell
        if body.slides or not alone or is_small(paragraph, body):
            continue
        if paragraph.look in (Kind.FORMULA, Kind.CAPTION, Kind.HEADING):
            continue
        if paragraph.look is Kind.LIST_ITEM and index and page[index - 1].look is Kind.LIST_ITEM:
            continue
        long = len(after.lines) > 1 or (is_finished(after.text) and reach_of(line.text))
        text = after.look is Kind.PARAGRAPH and long and after.text[0].isupper()
        items = after.look is Kind.LIST_ITEM and paragraph.look is not Kind.LIST_ITEM
        near = 0 < after.lines[0].baseline - line.baseline < _HEADING_TO_TEXT * line.size
        worded = looks_like_heading(line.text, _PLAIN_HEADING_WORDS) and is_readable(line.text)
        if (text or items) and near and worded and not is_caption(line.text):
            yield paragraph


def imprint_pages(pages: list[list[PdfParagraph]]) -> Iterator[PdfParagraph]:
    """The back of a title page has notices, and next to no running text."""
    for before, page in pairwise(pages):
        if page[0].page.number > _LAST_IMPRINT_PAGE:
            return
        others = [p for p in page if not is_notice(p.text)]
        prose = sum(len(p.text) for p in before if p.look in PROSE)
        long = sum(p.look in PROSE and len(p.text) > _LONG_PARAGRAPH for p in others)
        if len(page) - len(others) > 1 and long < 2 and prose < _LONG_PARAGRAPH:
            yield from page
