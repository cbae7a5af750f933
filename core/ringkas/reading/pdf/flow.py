"""Join the paragraphs that a column, a page or a figure broke."""

from ringkas.document import HEADINGS, PROSE, Kind
from ringkas.language.sentences import is_finished
from ringkas.reading.pdf.body_type import BodyType, is_like
from ringkas.reading.pdf.layout_words import BEFORE_ITEM, BEFORE_LAST_ITEM
from ringkas.reading.pdf.pages import ENTERED, LONG_LINE, PICTURED
from ringkas.reading.pdf.paragraphs import PdfParagraph, ends_with_full_line, measure_of
from ringkas.reading.wording import is_caption, is_labelled

Whole = list[PdfParagraph]  # the parts of one paragraph

_SIZES_REMEMBERED = 3
_MOST_PAGES_TURNED = 3
_LONGEST_ABBREVIATION = 5  # characters
_WIDEST_CELL = 0.5  # of a full line
_WIDEST_PITCH = 2.6  # ems


def join_broken(paragraphs: list[PdfParagraph], body: BodyType) -> list[Whole]:
    """What stood between the parts of a paragraph comes after them."""
    wholes: list[Whole] = []
    latest: list[Whole] = []  # running text that may go on: the last in each size of type
    previous = None
    for paragraph in paragraphs:
        if paragraph.kind is Kind.TITLE and wholes and wholes[-1][-1].kind is Kind.TITLE:
            wholes[-1].append(paragraph)
            continue
        if paragraph.kind not in PROSE or paragraph.in_table or _interrupts(paragraph, previous):
            wholes.append([paragraph])
            if paragraph.kind is Kind.FORMULA:  # a sentence is not whole without its formula
                latest = [whole for whole in latest if whole[-1].stack.bottom > paragraph.stack.top]
            continue
        # A heading ends the paragraph before it, unless it heads a table or a figure.
        if wholes and wholes[-1][-1].kind in HEADINGS:
            previous = None
        alike = [whole for whole in latest if _is_same_type(paragraph, whole[-1], previous)]
        if alike and _continues(paragraph, alike[-1][-1], alike[-1][-1] is previous, body):
            whole = alike[-1]
            whole.append(paragraph)
        else:
            wholes.append(whole := [paragraph])
            if alike and _is_stray(paragraph, alike[-1][-1]):
                continue
        latest = [other for other in latest[-_SIZES_REMEMBERED:] if other not in alike] + [whole]
        previous = paragraph
    return wholes


def _interrupts(paragraph: PdfParagraph, previous: PdfParagraph | None) -> bool:
    """Does it open like a caption or a credit, in the middle of another sentence?"""
    if not previous or is_finished(previous.text):
        return False
    return is_caption(paragraph.text) or is_labelled(paragraph.text)


def _is_same_type(
    paragraph: PdfParagraph, before: PdfParagraph, previous: PdfParagraph | None
) -> bool:
    """Sizes count for nothing inside a broken word, and for little in a scan."""
    excused = before is previous and (before.text[-1] == "-" or before.page.recognised)
    return is_like(before.size, paragraph.size) or (excused and paragraph.text[0].islower())


def _is_stray(paragraph: PdfParagraph, before: PdfParagraph) -> bool:
    """Is it a lone line, of a table or a figure, in the middle of an unfinished sentence?"""
    lone = len(paragraph.stack.lines) == 1 and not is_finished(paragraph.text)
    return (
        lone
        and len(before.lines) > 1
        and before.kind is Kind.PARAGRAPH
        and before.text[-1] not in ".!?:;”\"'’)]"
    )


def _continues(
    paragraph: PdfParagraph, before: PdfParagraph, next_to: bool, body: BodyType
) -> bool:
    first, last = paragraph.lines[0], before.lines[-1]
    turned = paragraph.page.number - before.page.number
    if (first.face ^ last.face) & (ENTERED | PICTURED):
        return False
    if paragraph.stack is before.stack or turned > _MOST_PAGES_TURNED or (body.slides and turned):
        return False
    full, finished = ends_with_full_line(before, paragraph.text, body), is_finished(last.text)
    if paragraph.kind is Kind.LIST_ITEM:  # or a sentence that goes on with "(a)"
        mid_sentence = last.text[-1].islower() and not last.text.endswith(BEFORE_LAST_ITEM)
        running = before.kind is Kind.PARAGRAPH and len(before.lines) > 1 and full and next_to
        return mid_sentence and running and paragraph.text[0] == "(" and not body.slides
    if paragraph.text[0].islower():
        if not full and last.text.endswith(BEFORE_ITEM):
            return False
        if finished:  # or so it seems, at "et al." or "U.S."
            return full and next_to and len(last.text.rpartition(" ")[2]) <= _LONGEST_ABBREVIATION
        return full or next_to
    if finished or last.text[-1] in ":;：" or not full or not next_to:
        return False
    capitals = [line.text for line in (first, last) if line.text.isupper()]
    if len(capitals) == 1 and len(capitals[0]) > LONG_LINE:
        return False
    if turned or first.baseline < last.baseline:
        narrow = measure_of(before, body) < _WIDEST_CELL * body.measure
        return not (last.cell and first.cell and narrow)
    return (
        first.baseline - last.baseline < _WIDEST_PITCH * last.size
        and last.face == first.face
        and is_finished(paragraph.text)
        and before.mark is None
        and not body.slides
    )
