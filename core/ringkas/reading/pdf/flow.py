"""Join the paragraphs that a column, a page or a figure broke, and make drafts of them."""

from itertools import pairwise

from ringkas.document import Kind
from ringkas.language.sentences import is_finished
from ringkas.reading.joining import Joiner
from ringkas.reading.pdf.blocks import Setting, is_like
from ringkas.reading.pdf.paragraphs import BEFORE_ITEM, Paragraph
from ringkas.reading.raw_blocks import BULLET, PROSE, RawBlock, is_unspaced

Whole = list[Paragraph]  # the parts of one paragraph


def join_broken(paragraphs: list[Paragraph], setting: Setting) -> list[Whole]:
    """What stood between the parts of a paragraph comes after them."""
    wholes: list[Whole] = []
    latest: list[Whole] = []  # running text that may go on: the last in each size of type
    previous = None
    for paragraph in paragraphs:
        if paragraph.role not in PROSE:
            wholes.append([paragraph])
            if paragraph.formula:  # a sentence is not whole without its formula
                latest = [whole for whole in latest if whole[-1].block.bottom > paragraph.block.top]
            continue
        # A heading ends the paragraph before it, unless it heads a table or a figure.
        if wholes and wholes[-1][-1].role in (Kind.HEADING, Kind.TITLE):
            previous = None
        alike = [whole for whole in latest if _is_same_type(paragraph, whole[-1], previous)]
        if alike and _continues(paragraph, alike[-1][-1], alike[-1][-1] is previous, setting):
            whole = alike[-1]
            whole.append(paragraph)
        else:
            wholes.append(whole := [paragraph])
            if alike and _is_stray(paragraph, alike[-1][-1]):
                continue
            if previous and previous.text.endswith(BEFORE_ITEM) and paragraph.text[0].islower():
                paragraph.role = Kind.LIST_ITEM
        latest = [other for other in latest[-3:] if other not in alike] + [whole]
        previous = paragraph
    return wholes


def _is_same_type(paragraph: Paragraph, before: Paragraph, previous: Paragraph | None) -> bool:
    """Sizes count for nothing inside a broken word, and for little in a scan."""
    excused = before is previous and (before.text[-1] == "-" or before.page.recognised)
    return is_like(before.size, paragraph.size) or (excused and paragraph.text[0].islower())


def _is_stray(paragraph: Paragraph, before: Paragraph) -> bool:
    """Is it a lone line, of a table or a figure, in the middle of an unfinished sentence?"""
    lone = len(paragraph.block.lines) == 1 and not is_finished(paragraph.text)
    return (
        lone
        and len(before.lines) > 1
        and before.role is Kind.PARAGRAPH
        and before.text[-1] not in ".!?:;”\"'’)]"
    )


def _continues(paragraph: Paragraph, before: Paragraph, next_to: bool, setting: Setting) -> bool:
    last, block = before.lines[-1], before.block
    turned = paragraph.page.number - before.page.number
    if paragraph.block is block or turned > 3 or (setting.slides and turned):
        return False
    measure = block.right - block.left if len(block.lines) > 1 else setting.measure
    word = 0.55 * last.size * len(paragraph.text[:30].partition(" ")[0])
    full = last.right - last.left + word > 0.8 * measure - 2 * last.size
    finished = is_finished(last.text)
    if paragraph.role is Kind.LIST_ITEM:  # or a sentence that goes on with "(a)"
        mid_sentence = last.text[-1].islower() and not last.text.endswith((" and", " or", " dan"))
        running = before.role is Kind.PARAGRAPH and len(before.lines) > 1 and full and next_to
        return mid_sentence and running and paragraph.text[0] == "(" and not setting.slides
    if paragraph.text[0].islower():
        if not full and last.text.endswith(BEFORE_ITEM):
            return False
        if finished:  # or so it seems, at "et al." or "U.S."
            return full and next_to and len(last.text.rpartition(" ")[2]) < 6
        return full or next_to
    if finished or last.text[-1] in ":;：" or not full or not next_to:
        return False
    first = paragraph.lines[0]
    if turned or first.baseline < last.baseline:
        return not (last.cell and first.cell and measure < 0.5 * setting.measure)
    return (
        first.baseline - last.baseline < 2.6 * last.size
        and last.face == first.face
        and (is_finished(paragraph.text) and before.role is Kind.PARAGRAPH and not setting.slides)
    )


def draft_of(parts: list[Paragraph], joiner: Joiner) -> RawBlock:
    lines = [(line, part.page) for part in parts for line in part.lines]
    texts = [line.text for line, _ in lines]
    if parts[0].role is Kind.LIST_ITEM and (bullet := BULLET.match(texts[0])):
        texts[0] = texts[0][bullet.end() :] or texts[0]
    pieces = [joiner.ending(text, following) for text, following in pairwise(texts)] + texts[-1:]
    if parts[0].role is Kind.TITLE:
        pieces = [
            p + " " * (is_unspaced(p[-1]) and t[0].isascii())
            for p, t in zip(pieces, texts[1:], strict=False)
        ] + texts[-1:]
    elif parts[0].role is Kind.ASIDE and len(parts) > 1:
        pieces = [text + " " for text in texts[:-1]] + texts[-1:]
    placed, offset = [], 0
    for piece, (line, page) in zip(pieces, lines, strict=True):
        placed.append((offset, offset + len(piece.rstrip()), page.box_of(line)))
        offset += len(piece)
    return RawBlock("".join(pieces), parts[0].role, parts[0].level, placed)
