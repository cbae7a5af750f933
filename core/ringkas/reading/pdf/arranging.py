"""From pages of lines to marked paragraphs in reading order."""

from itertools import pairwise

from ringkas.document import HEADINGS, PROSE, Kind
from ringkas.reading.joining import Joiner
from ringkas.reading.pdf.body_type import find_body_type
from ringkas.reading.pdf.bookmark_places import point_bookmarks
from ringkas.reading.pdf.extracting import Catalogue
from ringkas.reading.pdf.flow import Whole, join_broken
from ringkas.reading.pdf.furniture import find_furniture
from ringkas.reading.pdf.grids import Grids
from ringkas.reading.pdf.heading_levels import heading_levels
from ringkas.reading.pdf.layout_rules import LayoutEvidence, give_marks
from ringkas.reading.pdf.list_items import item_depths
from ringkas.reading.pdf.pages import BOLD, ITALIC, LONG_LINE, Page, TextLine
from ringkas.reading.pdf.paragraphs import PdfParagraph, paragraphs_of
from ringkas.reading.pdf.prose_tables import ProseTable, find_prose_tables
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
from ringkas.reading.tables import as_table

_EMPHASES = {ITALIC: ITALIC_TYPE, BOLD | ITALIC: BOLD_ITALIC_TYPE, BOLD: BOLD_TYPE}


def arrange(pages: list[Page], catalogue: Catalogue) -> list[RawBlock]:
    body = find_body_type(pages)
    tables = [find_prose_tables(page) for page in pages]
    stacks = [
        stack_lines(_outside(page, found), body) for page, found in zip(pages, tables, strict=True)
    ]
    furniture = find_furniture(pages, stacks, body)
    by_page, margins, grids = [], [], Grids(body)
    for page, on_page, found in zip(pages, stacks, tables, strict=True):
        frames = {stack_of(table.lines): table for table in found}
        paragraphs: list[PdfParagraph] = []
        for stack in in_reading_order([*(s for s in on_page if s not in furniture), *frames]):
            if stack in frames:
                paragraphs += grids.add(page, frames[stack], opens_page=not paragraphs)
            else:
                paragraphs += paragraphs_of(page, stack, body)
        by_page.append(paragraphs)
        if lines := [line for s in on_page if s in furniture for line in s.lines] + page.apart:
            margins.append(PdfParagraph(page, stack_of(lines), lines))
    give_marks(evidence := LayoutEvidence(by_page, margins, body, catalogue))
    blocks = _raw_blocks(evidence, grids)
    point_bookmarks(blocks, catalogue.bookmarks, pages)
    return blocks


def _outside(page: Page, tables: list[ProseTable]) -> list[TextLine]:
    inside = {line for table in tables for line in table.lines}
    return [line for line in page.lines if line not in inside] if inside else page.lines


def _raw_blocks(evidence: LayoutEvidence, grids: Grids) -> list[RawBlock]:
    paragraphs = sorted(evidence.paragraphs + evidence.margins, key=lambda p: p.page.number)
    headings = [paragraph for paragraph in paragraphs if paragraph.kind is Kind.HEADING]
    levels = heading_levels(headings, evidence.bookmarked) | item_depths(paragraphs)
    joiner = Joiner(line.text for paragraph in paragraphs for line in paragraph.lines)

    def block_of(parts: Whole) -> RawBlock:
        return _raw_block(parts, levels.get(parts[0], 0), joiner)

    blocks = []
    for parts in _with_labels_joined(join_broken(paragraphs, evidence.body)):
        if not parts[0].in_table:
            blocks.append(block_of(parts))
        elif grid := grids.opened_by.get(parts[0]):
            rows = [[[block_of([p]) for p in cell] for cell in row] for row in grid.rows]
            blocks += as_table(rows, grid.table.has_header)
    for block in blocks if evidence.body.slides else ():  # each slide's type fits its own text
        block.size = block.emphasis = 0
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
