"""The block that each of a PDF's bookmarks points to."""

from bisect import bisect_left
from collections.abc import Sequence

from ringkas.document import Kind
from ringkas.reading.pdf.extracting import Bookmark
from ringkas.reading.pdf.pages import Page
from ringkas.reading.raw_blocks import OutlineEntry, RawBlock, tidy

_MOST_ON_A_PAGE = 100  # blocks


def point_bookmarks(
    blocks: Sequence[RawBlock], bookmarks: Sequence[Bookmark], pages: Sequence[Page]
) -> None:
    """Each goes to the first block below its place, or else to the first of a later page."""
    shown = (block for block in blocks if block.text and block.lines)
    text = [block for block in shown if not (block.mark and block.mark.kind is Kind.FURNITURE)]
    for title, page, level, left, height in bookmarks:
        start = bisect_left(text, page, key=lambda block: block.page)
        top = pages[page - 1].height - height if height and page <= len(pages) else 0
        for block in text[start : start + _MOST_ON_A_PAGE]:
            box = block.lines[0][2]
            if box.page > page or (box.bottom > top and box.right > left):
                block.entries += (OutlineEntry(tidy(title), level),)
                break
