"""From pages of lines to marked paragraphs in reading order."""

from itertools import pairwise

from ringkas.document import HEADINGS, PROSE, Kind
from ringkas.reading.joining import Joiner
from ringkas.reading.pdf.body_type import find_body_type
from ringkas.reading.pdf.bookmark_places import point_bookmarks
from ringkas.reading.pdf.extracting import Catalogue
from ringkas.reading.pdf.flow import Whole, join_broken
from ringkas.reading.pdf.furniture import find_furniture
from ringkas.reading.pdf.heading_levels import heading_levels
from ringkas.reading.pdf.layout_rules import LayoutEvidence, give_marks
from ringkas.reading.pdf.list_items import item_depths
from ringkas.reading.pdf.pages import BOLD, ITALIC, LONG_LINE, Page
from ringkas.reading.pdf.paragraphs import PdfParagraph, paragraphs_of
from ringkas.reading.pdf.reading_order import in_reading_order
from ringkas.reading.pdf.stacks import stack_lines, stack_of
from ringkas.reading.raw_blocks import (
    BOLD_ITALIC_TYPE,
    BOLD_TYPE,
    BULLET,
    ITALIC_TYPE,
    RawBlock,
    takes_no_space,
)

_EMPHASES = {ITALIC: ITALIC_TYPE, BOLD | ITALIC: BOLD_ITALIC_TYPE, BOLD: BOLD_TYPE}


def arrange(pages: list[Page], catalogue: Catalogue) -> list[RawBlock]:
    body = find_body_type(pages)
    stacks = [stack_lines(page.lines, body) for page in pages]
    furniture = find_furniture(pages, stacks, body)
    by_page, margins = [], []
    for page, on_page in zip(pages, stacks, strict=True):
        ordered = in_reading_order([stack for stack in on_page if stack not in furniture])
        by_page.append([part for stack in ordered for part in paragraphs_of(page, stack, body)])
        if lines := [line for s in on_page if s in furniture for line in s.lines] + page.apart:
            margins.append(PdfParagraph(page, stack_of(lines), lines))
    give_marks(evidence := LayoutEvidence(by_page, margins, body, catalogue))
    paragraphs = sorted(evidence.paragraphs + margins, key=lambda p: p.page.number)
    headings = [paragraph for paragraph in paragraphs if paragraph.kind is Kind.HEADING]
    levels = heading_levels(headings, evidence.bookmarked) | item_depths(paragraphs)
    joiner = Joiner(line.text for paragraph in paragraphs for line in paragraph.lines)
    wholes = _with_labels_joined(join_broken(paragraphs, body))
    blocks = [_raw_block(parts, levels.get(parts[0], 0), joiner) for parts in wholes]
    for block in blocks if body.slides else ():  # each slide's type is fitted to its own text
        block.size = block.emphasis = 0
    point_bookmarks(blocks, catalogue.bookmarks, pages)
    return blocks


def _with_labels_joined(wholes: list[Whole]) -> list[Whole]:
    """Run the cells of a table or the labels of a figure together, to be shown as one block."""
    joined: list[Whole] = []
    for whole in wholes:
        before = joined[-1][-1] if joined else None
        if before and before.page is whole[0].page and _is_label(before) and _is_label(whole[0]):
            joined[-1] += whole
        else:
            joined.append(whole)
    return joined


def _is_label(paragraph: PdfParagraph) -> bool:
    apart = paragraph.kind not in (*PROSE, *HEADINGS, Kind.FURNITURE)
    return apart and len(paragraph.text) < LONG_LINE


def _raw_block(parts: Whole, level: int, joiner: Joiner) -> RawBlock:
    lines = [(line, part.page) for part in parts for line in part.lines]
    texts, kind = [line.text for line, _ in lines], parts[0].kind
    if kind is Kind.LIST_ITEM and (bullet := BULLET.match(texts[0])):
        texts[0] = texts[0][bullet.end() :] or texts[0]
    if len(parts) > 1 and _is_label(parts[0]):
        endings = [text + " " for text in texts[:-1]]
    else:
        endings = [joiner.ending(text, following) for text, following in pairwise(texts)]
    if kind is Kind.TITLE:
        endings = [
            ending + " " * (takes_no_space(ending[-1]) and following[0].isascii())
            for ending, following in zip(endings, texts[1:], strict=True)
        ]
    placed, offset = [], 0
    for text, (line, page) in zip([*endings, texts[-1]], lines, strict=True):
        placed.append((offset, offset + len(text.rstrip()), page.box_of(line)))
        offset += len(text)
    block = RawBlock("".join(endings) + texts[-1], level=level, lines=placed, mark=parts[0].mark)
    block.size, block.emphasis = parts[0].size, _EMPHASES.get(parts[0].face & (BOLD | ITALIC), 0)
    return block
