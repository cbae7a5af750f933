"""From pages of lines to paragraphs in reading order."""

from ringkas.document import Kind
from ringkas.reading.joining import Joiner
from ringkas.reading.pdf.blocks import Block, find_setting, in_reading_order, stack_lines
from ringkas.reading.pdf.extracting import Catalogue
from ringkas.reading.pdf.flow import draft_of, join_broken
from ringkas.reading.pdf.furniture import find_furniture
from ringkas.reading.pdf.outline import mark_title, set_levels
from ringkas.reading.pdf.pages import Page
from ringkas.reading.pdf.paragraphs import (
    Paragraph,
    paragraph_of,
    paragraphs_of,
)
from ringkas.reading.pdf.roles import assign_roles
from ringkas.reading.raw_blocks import RawBlock


def lay_out(pages: list[Page], catalogue: Catalogue) -> list[RawBlock]:
    setting = find_setting(pages)
    blocks = [stack_lines(page, setting) for page in pages]
    furniture = find_furniture(pages, blocks, setting)
    paragraphs: list[Paragraph] = []
    margins: list[Paragraph] = []
    for page, on_page in zip(pages, blocks, strict=True):
        ordered = in_reading_order([block for block in on_page if block not in furniture])
        found = [part for block in ordered for part in paragraphs_of(page, block, setting)]
        assign_roles(found, setting)
        paragraphs += found
        margins += _margin(page, [block for block in on_page if block in furniture])
    mark_title(paragraphs, catalogue, setting)
    set_levels(paragraphs, catalogue)
    paragraphs = sorted(paragraphs + margins, key=lambda paragraph: paragraph.page.number)
    joiner = Joiner(line.text for paragraph in paragraphs for line in paragraph.lines)
    return [
        draft_of(parts, joiner) for parts in _with_labels_joined(join_broken(paragraphs, setting))
    ]


def _margin(page: Page, furniture: list[Block]) -> list[Paragraph]:
    """All that stands round the page's text, as one aside."""
    lines = [line for block in furniture for line in block.lines] + page.apart
    if not lines:
        return []
    margin = paragraph_of(page, Block(lines, 0, page.width, 0, page.height), lines)
    margin.role = Kind.ASIDE
    return [margin]


def _with_labels_joined(wholes: list[list[Paragraph]]) -> list[list[Paragraph]]:
    """Run the cells of a table or the labels of a figure together, to be shown as one aside."""
    joined: list[list[Paragraph]] = []
    for whole in wholes:
        first = whole[0]
        before = joined[-1][-1] if joined else first
        labels = first.role is before.role is Kind.ASIDE and first.page is before.page
        if labels and joined and len(first.text) < 25 and len(before.text) < 25:
            joined[-1] += whole
        else:
            joined.append(whole)
    return joined
