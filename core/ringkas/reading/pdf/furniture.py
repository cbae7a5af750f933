"""Running headers and footers, page numbers and stamps."""

import re
from collections import Counter, defaultdict

from ringkas.language.sentences import is_finished
from ringkas.reading.pdf.blocks import Block, Setting
from ringkas.reading.pdf.pages import Page

_NOT_LETTERS = re.compile(r"[\W\d]+")
_PAGE_NUMBER = re.compile(
    r"[-–—\[( ]*(?:(?:page|halaman|muka surat|seite|p\.) ?)?(?:\d{1,5}|[ivxlc]{1,7})"
    r"(?: ?(?:of|/|daripada|von) ?\d+)?[-–—\]) ]*",
    re.IGNORECASE,
)
_MARGIN, _OUTER_MARGIN = 0.2, 0.075  # of the page's height


def find_furniture(pages: list[Page], blocks: list[list[Block]], setting: Setting) -> set[Block]:
    places: dict[str, list[tuple[int, Block, bool]]] = defaultdict(list)
    at_edge: list[tuple[int, Block]] = []
    found = set()
    for index, (page, on_page) in enumerate(zip(pages, blocks, strict=True)):
        edges = _edge_blocks(page, on_page, setting)
        at_edge += [(index, block) for block in edges]
        for block in on_page:
            if len(block.lines) <= 4:
                text = " ".join([line.text for line in block.lines])
                places[_NOT_LETTERS.sub("", text).lower()].append((index, block, block in edges))
                if block in edges and _is_marginal(page, block, text, setting):
                    found.add(block)
    for wording, seen in places.items():
        if len(seen) > 1:
            found.update(_repeated(wording, seen, len(pages), setting))
    # A header that names each page's own section is known by standing where the others stand.
    slots = Counter(_slot(block) for _, block in at_edge if block in found)
    for _, block in at_edge:
        if slots[_slot(block)] >= max(3, len(pages) / 4) and len(block.lines) == 1:
            found.add(block)
    return found


def _slot(block: Block) -> tuple[int, int]:
    return round(block.top / 2), round(block.size)


def _edge_blocks(page: Page, blocks: list[Block], setting: Setting) -> set[Block]:
    """The small blocks with no running text between them and an edge of the page."""
    running = [
        block
        for block in blocks
        if len(block.lines) > 2
        and block.size > 0.9 * setting.size
        and block.right - block.left > 0.6 * setting.measure
    ]
    top = min([_MARGIN * page.height] + [block.top for block in running])
    bottom = max([(1 - _MARGIN) * page.height] + [block.bottom for block in running])
    left = min([_MARGIN * page.width] + [block.left for block in running]) if running else 0
    right = max([(1 - _MARGIN) * page.width] + [block.right for block in running])
    return {
        block
        for block in blocks
        if len(block.lines) <= 4
        and (block.bottom <= top or block.top >= bottom or block.right < left or block.left > right)
    }


def _is_marginal(page: Page, block: Block, text: str, setting: Setting) -> bool:
    if _PAGE_NUMBER.fullmatch(text):
        return True
    outside = block.bottom < _OUTER_MARGIN * page.height or block.top > 0.94 * page.height
    small = block.size < 0.95 * setting.size
    running = text[0].islower() or is_finished(text) or len(block.lines) > 2
    return outside and (small or (not running and len(text) < 50 and block.size <= setting.size))


def _repeated(
    wording: str, seen: list[tuple[int, Block, bool]], page_count: int, setting: Setting
) -> list[Block]:
    """Of the blocks with one wording, those that keep their place from page to page."""
    by_height: dict[int, set[int]] = defaultdict(set)
    for index, block, _ in seen:
        by_height[round(block.top / 4)].add(index)
    found = []
    for index, block, at_edge in seen:
        height = round(block.top / 4)
        same = [by_height.get(near, set()) for near in (height - 1, height, height + 1)]
        count = sum(map(len, same))
        nearby = any(index + step in pages for pages in same for step in (-2, -1, 1, 2))
        everywhere = count >= max(3, 0.5 * page_count)
        if block.size > 1.25 * setting.size:
            often = at_edge and not setting.slides and count >= max(3, 0.3 * page_count)
            furniture = (everywhere or often) and (index > 0 or not at_edge)
        elif at_edge:
            furniture = nearby or count >= max(2, 0.25 * page_count)
        else:
            lone = len(block.lines) == 1 and not is_finished(block.lines[0].text)
            furniture = everywhere and lone and len(wording) > 3
        if furniture:
            found.append(block)
    return found
