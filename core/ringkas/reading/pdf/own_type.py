"""What a paragraph's own type and width show."""

import re
from bisect import bisect_left

from ringkas.language.sentences import is_finished
from ringkas.language.words import count_words
from ringkas.reading.governing import names_a_side
from ringkas.reading.headings import is_section_name, numbered_level
from ringkas.reading.pdf.body_type import LARGER, NARROW, NOTICEABLY_LARGER, SMALLER, BodyType
from ringkas.reading.pdf.layout_words import HEADING_NUMBER, NOTE_LABEL, ORDER
from ringkas.reading.pdf.pages import BOLD, ENTERED, ITALIC, PICTURED, TYPEWRITER
from ringkas.reading.pdf.paragraphs import PdfParagraph
from ringkas.reading.raw_blocks import BULLET, GAP
from ringkas.reading.wording import is_caption, is_labelled, is_readable, may_be_notice

_EQUATION = re.compile(r"[=≤≥∈∑∫≈→]|\(\d{1,2}(?:\.\d+)?\)$")
_WORD = re.compile(r"[^\W\d_]{3}|[\u4e00-\u9fff]{2}")
_SHORT_WORD = re.compile(r"[^\W\d_]{2}")
# In characters:
SHORT_PARAGRAPH = 200
_LONGEST_NOTICE = 900
_LONGEST_CODE = 150  # that ends as a sentence does
# Of the body's size:
_TINY, _SMALLEST_HEADING, _MUCH_SMALLER, _MUCH_LARGER = 0.7, 0.85, 0.87, 1.4
_SMALLEST_READ = 7.5  # points
_BOX_PADDING = 2.5  # ems
# In lines:
_LONGEST_SIDE_NOTE = 5
_LARGE_HEADING_LINES, _HEADING_LINES = 4, 2
# In words:
_LARGE_HEADING_WORDS, _BOLD_HEADING_WORDS, _PLAIN_HEADING_WORDS = 24, 16, 10
_HEADING_WORDS_BEFORE_STOP = 8
_SHORTEST_WARNING, _SPACES_IN_SENTENCE = 3, 4
_LONGEST_LOWER_CASE_LABEL = 4
_LOWER_CASE_AMONG_NAMES = 0.25
# Of a full line:
_WIDEST_CELL, _WIDEST_LABEL = 0.85, 0.5


def is_small(paragraph: PdfParagraph, body: BodyType) -> bool:
    return paragraph.size < SMALLER * body.size and not paragraph.face & PICTURED


def is_entered(paragraph: PdfParagraph, _: BodyType) -> bool:
    return bool(paragraph.lines[0].face & ENTERED) and not paragraph.marker


def is_pictured_sentence(paragraph: PdfParagraph, _: BodyType) -> bool:
    """A picture may be shown at any size, so that of its type says nothing."""
    return bool(paragraph.face & PICTURED) and is_finished(paragraph.text) and not paragraph.marker


def is_boxed_note(paragraph: PdfParagraph, body: BodyType) -> bool:
    """Sentences between two rules, or on a shaded ground."""
    stack, rules = paragraph.stack, paragraph.page.rules
    if not (is_small(paragraph, body) and is_finished(paragraph.text)) or paragraph.marker:
        return False
    if is_caption(paragraph.text) or may_be_notice(paragraph.text):
        return False
    reach = _BOX_PADDING * stack.size
    above, below = (
        [rule[1:] for rule in rules[bisect_left(rules, (top,)) : bisect_left(rules, (bottom,))]]
        for top, bottom in (
            (stack.top - 2 * reach, stack.top),
            (stack.bottom, stack.bottom + reach),
        )
    )
    spans = [
        (round(start), round(end)) for start, end in above if start < stack.left < stack.right < end
    ]
    return any((round(start), round(end)) in spans for start, end in below)


def has_raised_mark(paragraph: PdfParagraph, body: BodyType) -> bool:
    return paragraph.lines[0].noted and paragraph.size <= body.size and not body.slides


def is_typewritten(paragraph: PdfParagraph, body: BodyType) -> bool:
    text = paragraph.text
    return bool(paragraph.face & ~body.face & TYPEWRITER) and not (
        len(text) > _LONGEST_CODE and is_finished(text) and is_readable(text)
    )


def is_small_notice(paragraph: PdfParagraph, body: BodyType) -> bool:
    text = paragraph.text
    return is_small(paragraph, body) and len(text) < _LONGEST_NOTICE and may_be_notice(text)


def is_small_and_labelled(paragraph: PdfParagraph, body: BodyType) -> bool:
    return is_small(paragraph, body) and is_labelled(paragraph.text)


def is_set_as_caption(paragraph: PdfParagraph, body: BodyType) -> bool:
    restyled = is_small(paragraph, body) or paragraph.lines[0].face != body.face
    return restyled and is_caption(paragraph.text)


def is_side_note(paragraph: PdfParagraph, body: BodyType) -> bool:
    """As under a picture, or in the margin."""
    stack = paragraph.stack
    return (
        paragraph.size < _MUCH_SMALLER * body.size
        and stack.width < NARROW * body.measure
        and len(stack.lines) <= _LONGEST_SIDE_NOTE
        and not (paragraph.marker or paragraph.run_in or body.slides)
    )


def is_tiny(paragraph: PdfParagraph, body: BodyType) -> bool:
    return paragraph.size < min(_TINY * body.size, _SMALLEST_READ)


def is_figures(paragraph: PdfParagraph, _: BodyType) -> bool:
    """Is it figures and signs, and not the last words of a sentence or a short item?"""
    text, marker = paragraph.text, paragraph.marker
    if len(text) > SHORT_PARAGRAPH or GAP in text:
        return False
    if text.isalpha() and paragraph.face & BOLD and names_a_side(text):
        return False
    if marker and not marker[0].isdigit() and "=" not in text:
        return not _SHORT_WORD.search(text, len(marker))
    if _WORD.search(text) and is_readable(text[len(marker) :] or text):
        return False
    worded = text[0].islower() or len(_WORD.findall(text)) > 1
    return not (worded and is_finished(text) and "=" not in text)


def is_formula(paragraph: PdfParagraph, body: BodyType) -> bool:
    short = len(paragraph.text) <= SHORT_PARAGRAPH
    return short and bool(_EQUATION.search(paragraph.text)) and is_figures(paragraph, body)


def is_warning(paragraph: PdfParagraph, body: BodyType) -> bool:
    """A note or an order, which is set like a heading or a label so that it is not missed."""
    text = paragraph.text
    if paragraph.marker or text.count(" ") + 1 < _SHORTEST_WARNING:
        return False
    if NOTE_LABEL.match(text):
        return True
    if not text.isupper() or HEADING_NUMBER.match(text) or is_section_name(text):
        return False
    is_sentence = text[-1] in ".!" and text.count(" ") >= _SPACES_IN_SENTENCE
    return (is_sentence and paragraph.size < LARGER * body.size) or (
        bool(ORDER.search(text)) and text[-1] not in ":?"
    )


def is_large_heading(paragraph: PdfParagraph, body: BodyType) -> bool:
    ratio = paragraph.size / body.size
    return ratio > (_MUCH_LARGER if paragraph.text[0].islower() else LARGER) and _may_be_heading(
        paragraph, body, _LARGE_HEADING_LINES, _LARGE_HEADING_WORDS
    )


def is_styled_heading(paragraph: PdfParagraph, body: BodyType) -> bool:
    """In the body's size, or nearly: bold, italic, in capitals, or numbered."""
    text, first = paragraph.text, paragraph.lines[0]
    if text[0].islower() or not _may_be_heading(
        paragraph, body, _HEADING_LINES, _BOLD_HEADING_WORDS
    ):
        return False
    if first.cell and not _is_numbered(text):
        return False
    face = paragraph.face & ~body.face
    if face & BOLD or is_section_name(text):
        return True
    if text[-1] in ".:" or not (paragraph.opens_stack or len(paragraph.lines) == 1):
        return False
    styled = text.isupper() or paragraph.size > NOTICEABLY_LARGER * body.size or face & ITALIC
    return count_words(text) <= _PLAIN_HEADING_WORDS and bool(styled or numbered_level(text) > 1)


def _may_be_heading(paragraph: PdfParagraph, body: BodyType, lines: int, words: int) -> bool:
    text = paragraph.text
    if body.slides or len(paragraph.lines) > lines or len(text) > SHORT_PARAGRAPH:
        return False
    if paragraph.size < _SMALLEST_HEADING * body.size or text[-1] in ",;，；" or BULLET.match(text):
        return False
    if text.endswith((".", "。")):
        words = _HEADING_WORDS_BEFORE_STOP
        if not (_is_numbered(text) or is_section_name(text)):
            words = _SHORTEST_WARNING - 1 if text.isupper() else 0
    return count_words(text) <= words


def _is_numbered(text: str) -> bool:
    return bool(numbered_level(text) or HEADING_NUMBER.match(text))


def is_label(paragraph: PdfParagraph, body: BodyType) -> bool:
    """Is it a table's cell or a figure's lettering: short, and no part of a sentence?"""
    text, lines = paragraph.text, paragraph.lines
    if body.slides or len(text) > SHORT_PARAGRAPH or is_finished(text) or GAP in text:
        return False
    words = text.split()
    if text[0].islower() and not lines[0].cell and len(words) > _LONGEST_LOWER_CASE_LABEL:
        return is_small(paragraph, body)
    width = max(line.width for line in lines) / body.measure
    lower_case = sum(word[0].islower() for word in words)
    if len(lines) == 1 and len(words) > 1 and lower_case < _LOWER_CASE_AMONG_NAMES * len(words):
        return (width < _WIDEST_CELL and not text.endswith(":")) or "/" in text
    if sum(line.cell for line in lines) > len(lines) / 2:
        return width < _WIDEST_CELL
    if lines[0].cell or is_small(paragraph, body):
        return width < NARROW
    return width < _WIDEST_LABEL and not text.endswith((":", "："))
