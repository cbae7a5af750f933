"""Many writers make a heading or a title with larger or bold type, and no style."""

from typing import NamedTuple

from ringkas.document import Kind
from ringkas.reading.headings import looks_like_heading, numbered_level
from ringkas.reading.raw_blocks import Mark, RawBlock

LARGE_OR_BOLD = Mark(Kind.HEADING, "large or bold type")
_LARGEST = Mark(Kind.TITLE, "largest type at the start")

_RUNNING_TEXT = 60  # characters of a paragraph whose type counts as usual
_LARGE = 1.15  # times the usual size
_LONGEST_HEADING = 24  # words
_OPENING = 6  # blocks, among which a title stands


class BlockType(NamedTuple):
    block: RawBlock
    size: float  # of its smallest words
    bold: bool  # throughout


def mark_headings(types: list[BlockType], in_rows: set[int]) -> None:
    """`in_rows` has the ids of the blocks that stand beside others in a table."""
    usual = _usual_size(types)
    for block, size, bold in types:
        large = size > _LARGE * usual
        if (bold or large) and id(block) not in in_rows and _may_be_heading(block):
            block.mark, block.level = LARGE_OR_BOLD, numbered_level(block.text) or 2 - large


def mark_title(types: list[BlockType]) -> None:
    """The heading at the start that is larger than all that follows. It may have several lines."""
    headings = {
        at: size
        for at, (block, size, _) in enumerate(types[:_OPENING])
        if block.mark and block.mark.kind is Kind.HEADING and not block.label_length
    }
    if not headings or any(b.mark and b.mark.kind is Kind.TITLE for b, _, _ in types):
        return
    largest = max(headings.values())
    places = [at for at, size in headings.items() if size == largest]
    rest = [size for _, size, _ in types[_OPENING:]] or [_usual_size(types)]
    if largest > max(rest) and places[-1] - places[0] < len(places):
        lines = [types[at].block for at in places]
        first, *others = lines = [line for line in lines if line.mark == lines[0].mark]
        first.mark, first.level = _LARGEST, 0
        first.text = " ".join(line.text for line in lines)
        for line in others:
            line.text = ""


def _usual_size(types: list[BlockType]) -> float:
    sizes = sorted(size for block, size, _ in types if len(block.text) > _RUNNING_TEXT)
    return sizes[len(sizes) // 2] if sizes else min((size for _, size, _ in types), default=0)


def _may_be_heading(block: RawBlock) -> bool:
    unmarked = block.mark is None or block.mark.kind is Kind.LIST_ITEM
    return unmarked and looks_like_heading(block.text, _LONGEST_HEADING)
