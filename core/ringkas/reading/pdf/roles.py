"""Tell a page's running text from its headings, footnotes, captions, tables, formulas and code."""

import re
from itertools import pairwise

from ringkas.document import Kind
from ringkas.language.sentences import is_finished
from ringkas.reading.asides import CAPTION, is_labelled
from ringkas.reading.body import is_notice, is_readable
from ringkas.reading.headings import is_section_name, looks_like_heading, numbered_level
from ringkas.reading.pdf.blocks import Block, Setting
from ringkas.reading.pdf.pages import BOLD, ITALIC, TYPEWRITER
from ringkas.reading.pdf.paragraphs import Paragraph
from ringkas.reading.raw_blocks import BULLET, PROSE, length_in_words, paragraph_or_item

_NOTE_OPENING = re.compile(r"\d{1,3}[ .)]? ?[^\W\d]|[*∗†‡]")
_EQUATION = re.compile(r"[=≤≥∈∑∫≈→]|\(\d{1,2}(?:\.\d+)?\)$")
_WORD = re.compile(r"[^\W\d_]{3}|[\u4e00-\u9fff]{2}")
_NAMED_NUMBER = re.compile(r"(?:[IVX]{1,4}|[A-H])\. |第.{1,3}[章节]|[一二三四五六七八九十]{1,3}、")


def assign_roles(paragraphs: list[Paragraph], setting: Setting) -> None:
    """For the paragraphs of one page."""
    notes = set() if setting.slides else _footnotes(paragraphs, setting)
    largest = max((paragraph.size for paragraph in paragraphs), default=0)
    for paragraph in paragraphs:
        text = paragraph.text
        if paragraph.block in notes or _is_set_apart(paragraph, setting):
            paragraph.role = Kind.ASIDE
        elif len(text) > 200 or paragraph.role is Kind.HEADING:
            continue
        elif not _WORD.search(text) or not is_readable(paragraph_or_item(text).text):
            if not (text[0].islower() and is_finished(text) and "=" not in text):
                paragraph.role, paragraph.formula = Kind.ASIDE, bool(_EQUATION.search(text))
        elif setting.slides:
            if paragraph.size == largest > 1.1 * setting.size and not BULLET.match(text):
                paragraph.role = Kind.HEADING
        elif _is_heading(paragraph, setting):
            paragraph.role = Kind.HEADING
        elif _is_label(paragraph, setting):
            paragraph.role = Kind.ASIDE
    if not setting.slides:
        _mark_long_captions(paragraphs)
        _mark_tables(paragraphs)
        _mark_plain_headings(paragraphs, setting)
    if _is_imprint(paragraphs):
        for paragraph in paragraphs:
            paragraph.role = Kind.ASIDE


def _footnotes(paragraphs: list[Paragraph], setting: Setting) -> set[Block]:
    """Smaller type at the foot of a column, with running text above it and none below."""
    small = [p for p in paragraphs if p.size < 0.94 * setting.size]
    if not small:
        return set()
    larger = {p.block for p in paragraphs if p.size >= 0.94 * setting.size and len(p.text) > 25}
    trailing = [
        p
        for p in small
        if not any(block.top > p.block.top and block.overlaps(p.block) for block in larger)
        and any(block.bottom < p.block.bottom for block in larger)
    ]
    marked = [p.block for p in trailing if p.lines[0].noted or _NOTE_OPENING.match(p.text)]
    higher = [p.block for p in trailing if p.block.top < 0.7 * p.page.height][:50]
    return {
        p.block
        for p in trailing
        if (p.block.top > 0.8 * p.page.height and not any(map(p.block.overlaps, higher)))
        or any(
            block.overlaps(p.block) and (block.top <= p.block.top or p.text[0].islower())
            for block in marked[:50]
        )
    }


def _is_set_apart(paragraph: Paragraph, setting: Setting) -> bool:
    text, size = paragraph.text, paragraph.size
    if paragraph.lines[0].noted and size <= setting.size and not setting.slides:
        return True
    if paragraph.face & ~setting.face & TYPEWRITER and not _is_running(text):
        return True
    if size < 0.94 * setting.size and len(text) < 900 and is_notice(text):
        return True
    block = paragraph.block
    narrow = block.right - block.left < 0.6 * setting.measure and len(block.lines) < 6
    if (
        narrow
        and size < 0.87 * setting.size
        and paragraph.role is Kind.PARAGRAPH
        and not setting.slides
    ):
        return True  # under a picture, or in the margin
    tiny = size < 0.7 * setting.size and size < 7.5
    return tiny or bool(CAPTION.match(text)) or is_labelled(text)


def _is_running(text: str) -> bool:
    return len(text) > 150 and is_finished(text) and is_readable(text)


def _is_heading(paragraph: Paragraph, setting: Setting) -> bool:
    text, lines, ratio = paragraph.text, paragraph.lines, paragraph.size / setting.size
    words = length_in_words(text)
    if len(lines) > 4 or words > 24 or BULLET.match(text) or text[-1] in ",;，；" or ratio < 0.85:
        return False
    numbered = numbered_level(text) or _NAMED_NUMBER.match(text)
    if text.endswith((".", "。")) and (words > 8 or not (numbered or text.isupper())):
        return False
    if ratio > 1.14:
        return not text[0].islower() or ratio > 1.4
    if text[0].islower() or len(lines) > 2 or words > 16 or (lines[0].cell and not numbered):
        return False
    if paragraph.face & ~setting.face & BOLD or is_section_name(text):
        return True
    opens = lines[0] is paragraph.block.lines[0] or len(lines) == 1
    styled = text.isupper() or ratio > 1.07 or paragraph.face & ~setting.face & ITALIC
    if text[-1] in ".:" or not opens:
        return False
    return bool(styled and words <= 10) or (numbered_level(text) > 1 and words <= 10)


def _is_label(paragraph: Paragraph, setting: Setting) -> bool:
    """Is it a table's cell or a figure's lettering: short, and no part of a sentence?"""
    line = paragraph.lines[0]
    if paragraph.role is Kind.LIST_ITEM or is_finished(paragraph.text):
        return False
    if paragraph.text[0].islower() and not line.cell and paragraph.text.count(" ") > 3:
        return paragraph.size < 0.94 * setting.size
    words = paragraph.text.split()
    if len(paragraph.lines) == 1 and sum(word[0].islower() for word in words) * 4 < len(words) > 1:
        return line.right - line.left < 0.85 * setting.measure or "/" in paragraph.text
    widest = max(line.right - line.left for line in paragraph.lines)
    if sum(line.cell for line in paragraph.lines) > len(paragraph.lines) / 2:
        return widest < 0.85 * setting.measure
    if line.cell or paragraph.size < 0.94 * setting.size:
        return widest < 0.6 * setting.measure
    return widest < 0.5 * setting.measure and not paragraph.text.endswith((":", "："))


def _mark_tables(paragraphs: list[Paragraph]) -> None:
    """A bold cell is no heading, nor is a short cell with a full stop a sentence."""
    for before, paragraph, after in zip(paragraphs, paragraphs[1:], paragraphs[2:], strict=False):
        if before.role is after.role is Kind.ASIDE and len(paragraph.text) < 60:
            among_labels = len(before.text) < 60 and len(after.text) < 60
            if among_labels and (paragraph.role not in PROSE or paragraph.lines[0].cell):
                paragraph.role = (
                    Kind.ASIDE if not numbered_level(paragraph.text) else paragraph.role
                )


def _mark_plain_headings(paragraphs: list[Paragraph], setting: Setting) -> None:
    """Where the type says nothing, as in a scan: a short line straight above running text."""
    for paragraph, after in pairwise(paragraphs):
        line = paragraph.lines[0]
        alone = len(paragraph.lines) == 1 and line is paragraph.block.lines[0] and not line.cell
        if not alone or line.size < 0.94 * setting.size or paragraph.role is Kind.HEADING:
            continue
        heads = after.role is Kind.PARAGRAPH and len(after.lines) > 1 and after.text[0].isupper()
        near = 0 < after.lines[0].baseline - line.baseline < 2.6 * line.size
        worded = looks_like_heading(line.text, 8) and is_readable(line.text)
        if heads and near and worded and not (paragraph.formula or CAPTION.match(line.text)):
            paragraph.role = Kind.HEADING


def _is_imprint(paragraphs: list[Paragraph]) -> bool:
    """Is it the back of a title page, with notices and next to no running text?"""
    if not paragraphs or not 1 < paragraphs[0].page.number < 10:
        return False
    others = [p for p in paragraphs if not is_notice(p.text)]
    long = sum(p.role in PROSE and len(p.text) > 300 for p in others)
    return len(paragraphs) - len(others) > 1 and long < 2


def _mark_long_captions(paragraphs: list[Paragraph]) -> None:
    """A caption whose first sentence ends near the end of a line may go on below it."""
    for caption, after in pairwise(paragraphs):
        block, last = caption.block, caption.lines[-1]
        if after.block is block and len(block.lines) < 12 and CAPTION.match(caption.text):
            flush = after.lines[0].left < block.left + block.size / 2
            if flush and last.right - last.left > 0.75 * (block.right - block.left):
                after.role = Kind.ASIDE
