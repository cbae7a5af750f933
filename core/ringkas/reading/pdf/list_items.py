"""Lists: items that have no bullet or number, and the depth of each item."""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from ringkas.document import HEADINGS, PROSE, Kind
from ringkas.language.sentences import is_finished
from ringkas.reading.governing import reach_of
from ringkas.reading.pdf.body_type import BodyType, is_like
from ringkas.reading.pdf.layout_words import BEFORE_ITEM
from ringkas.reading.pdf.pages import TextLine
from ringkas.reading.pdf.paragraphs import PdfParagraph, ends_with_full_line, style_of

_INDENT = 0.8  # ems
_MOST_BARE_ITEMS = 40


def items_in_sentence(paragraphs: list[PdfParagraph], body: BodyType) -> Iterator[PdfParagraph]:
    """Each goes on in lower case from a colon or semicolon that left room on its line."""
    before = None
    for paragraph in paragraphs:
        if paragraph.look in HEADINGS:
            before = None
        elif paragraph.look in PROSE:
            if (
                before
                and paragraph.text[0].islower()
                and before.text.endswith(BEFORE_ITEM)
                and (
                    before.stack is paragraph.stack
                    or not ends_with_full_line(before, paragraph.text, body)
                )
            ):
                yield paragraph
            before = paragraph


def bare_lines(page: list[PdfParagraph], body: BodyType) -> Iterator[PdfParagraph]:
    """Short lines, one under another, below a colon or a heading: a list with no bullets."""
    for index, opening in enumerate(page[:-1], 1):
        has_colon = opening.text[-1] == ":" and opening.look in (*PROSE, *HEADINGS)
        if has_colon or (opening.look is Kind.HEADING and reach_of(opening.text)):
            following = page[index : index + _MOST_BARE_ITEMS]
            first = following[0].lines[0]
            under = opening.stack.left - _INDENT * body.size < first.left < opening.stack.right
            if under and is_like(first.size, body.size):
                yield from takewhile(partial(_is_in_line_with, first), following)


def _is_in_line_with(first: TextLine, paragraph: PdfParagraph) -> bool:
    line = paragraph.lines[0]
    return (
        paragraph.look is Kind.ASIDE
        or (paragraph.look is Kind.PARAGRAPH and not is_finished(line.text))
    ) and (
        len(paragraph.lines) == 1
        and not line.cell
        and is_like(line.size, first.size)
        and abs(line.left - first.left) < _INDENT * line.size
    )


def item_depths(paragraphs: list[PdfParagraph]) -> dict[PdfParagraph, int]:
    """By indent, and where that says nothing, by the kind of bullet or number."""
    depths = {}
    above: list[PdfParagraph] = []  # the latest item of each depth
    for paragraph in paragraphs:
        if paragraph.in_table:
            continue
        if paragraph.kind is Kind.LIST_ITEM:
            above[_count_outer(paragraph, above) :] = [paragraph]
            depths[paragraph] = len(above)
        elif paragraph.kind in HEADINGS:
            above.clear()
        elif paragraph.kind is Kind.PARAGRAPH and not paragraph.text[0].islower():
            above[:] = takewhile(lambda item: _inset(paragraph, item) > _INDENT, above)  # noqa: B023
    return depths


def _count_outer(item: PdfParagraph, above: list[PdfParagraph]) -> int:
    """How many of the items above it hold it."""
    for depth, other in reversed(list(enumerate(above))):
        style, other_style = style_of(item.marker), style_of(other.marker)
        moved = item.page is not other.page or item.lines[0].baseline < other.lines[0].baseline
        if (
            moved
            and style != other_style
            and style in (style_of(outer.marker) for outer in above[:depth])
        ):
            continue
        inset = 0 if moved else _inset(item, other)
        if inset > _INDENT:
            return depth + 1
        if inset < -_INDENT:
            continue
        if style == other_style:
            return depth
        if other.text[-1] == ":" or style.startswith(other_style + "."):
            return depth + 1
    return 0


def _inset(paragraph: PdfParagraph, other: PdfParagraph) -> float:
    return (paragraph.lines[0].left - other.lines[0].left) / other.size
