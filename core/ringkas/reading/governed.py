"""Which blocks stand under a heading that they cannot be read without."""

from bisect import bisect_right
from collections.abc import Container, Sequence
from itertools import takewhile

from ringkas.document import HEADINGS, PROSE, Block, Kind, Span
from ringkas.reading import governing
from ringkas.reading.governing import Reach
from ringkas.reading.labels import number_of
from ringkas.reading.raw_blocks import NUMBERING

_LONGEST_SHORT_SECTION = 1200  # characters of its paragraphs
_DEEPEST = 8  # headings under headings


def governing_headings(
    text: str,
    blocks: Sequence[Block],
    cells: dict[int, object],
    opened: Container[int],
    answered: Container[int],
    fresh: Sequence[int],
) -> dict[int, tuple[Span, ...]]:
    """By each block's place, outermost first.

    `cells` names the table cell that a block is in. The `opened` blocks have a list's opening, and
    the `answered` ones a label such as "Fact:", which ends what a heading such as "Myth" began.
    No heading reaches past one of the `fresh` blocks, which open a slide or its notes.
    """
    places = [index for index, block in enumerate(blocks) if block.kind in HEADINGS]
    reaches = [governing.reach_of(text[blocks[at].start : blocks[at].end]) for at in places]
    found: dict[int, tuple[Span, ...]] = {}
    above: list[Block] = []
    for count, (index, reach) in enumerate(zip(places, reaches, strict=True)):
        heading = blocks[index]
        side = bisect_right(fresh, index)
        if side and above and above[-1].start < blocks[fresh[side - 1]].start:
            above = []
        while above and (above[-1].level >= heading.level or len(above) > _DEEPEST):
            above.pop()
        if reach is Reach.BESIDE_OPPOSITE:
            opposed = max(reaches[max(count - 1, 0) : count + 2]) > Reach.BESIDE_OPPOSITE
            reach, above = (Reach.SECTION, []) if opposed else (Reach.NOTHING, above)
        if not (reach or above):
            continue
        end = places[count + 1] if count + 1 < len(places) else len(blocks)
        end = min([end, *fresh[side : side + 1]])
        under = [at for at in range(index + 1, end) if blocks[at].kind in PROSE]
        outer = tuple((block.start, block.end) for block in above)
        found |= dict.fromkeys(under, outer)
        under = list(takewhile(lambda at: at not in answered, under))
        if index in cells:
            under = [at for at in under if cells.get(at) == cells[index]]
        if reach and under:
            own = (*outer, (heading.start, heading.end))
            found |= dict.fromkeys(_governed(text, blocks, heading, under, reach, opened), own)
        if reach is Reach.SUBSECTIONS and heading.kind is Kind.HEADING and index not in cells:
            above.append(heading)
    return found


def _governed(
    text: str,
    blocks: Sequence[Block],
    heading: Block,
    under: list[int],
    reach: Reach,
    opened: Container[int],
) -> list[int]:
    words = text[heading.start : heading.end]
    under = list(takewhile(lambda at: not _is_next_clause(words, blocks[at], text), under))
    items = [at for at in under if blocks[at].kind is not Kind.PARAGRAPH]
    first_list = list(takewhile(lambda at: blocks[at].kind is not Kind.PARAGRAPH, under))
    if heading.kind is Kind.TITLE and not governing.names_a_side(words):
        # A headline such as "Council will not close the pool" governs no article.
        return items if reach is Reach.SUBSECTIONS else first_list
    if first_list and governing.is_unfinished_heading(words):
        return first_list  # "Do not" would reverse the paragraph after its items
    if first_list and not governing.is_conditional(words):
        return first_list + [
            at for at in items if at not in opened and _counts_on(blocks[at], text)
        ]
    length = sum(blocks[at].end - blocks[at].start for at in under)
    length -= sum(blocks[at].end - blocks[at].start for at in items)
    return items if reach is Reach.SHORT_SECTION and length > _LONGEST_SHORT_SECTION else under


def _counts_on(item: Block, text: str) -> bool:
    number = number_of(text[item.label[0] : item.label[1]] if item.label else "")
    return item.kind is Kind.TABLE_CELL or bool(number.style and not number.is_first)


def _is_next_clause(heading: str, block: Block, text: str) -> bool:
    """Clause 3.2 is not under a heading numbered 3.1."""
    if not (block.label and (own := NUMBERING.match(heading))):
        return False
    number = number_of(text[block.label[0] : block.label[1]])
    return "." in number.counter and number.style == number_of(own[0]).style
