"""Makes blocks of the paragraphs and tables that a format's reader finds."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from pathlib import Path

from ringkas.document import HEADINGS, Kind
from ringkas.reading import refusals
from ringkas.reading.limits import check_characters
from ringkas.reading.raw_blocks import (
    BOLD_TYPE,
    Mark,
    OutlineEntry,
    RawBlock,
    RawDocument,
    paragraph_or_item,
    split_at_breaks,
    tidy,
)
from ringkas.reading.styled.grids import GridRow, spread_out
from ringkas.reading.styled.list_numbers import Item
from ringkas.reading.styled.looks import WHITE, Colour, Look, Run
from ringkas.reading.styled.shown_text import BLANK, UNREAD, seen_runs, text_of_runs
from ringkas.reading.styled.type_sizes import BlockType, mark_headings, mark_title
from ringkas.reading.styled.unread_parts import UnreadParts
from ringkas.reading.superscripts import without_typed_marks
from ringkas.reading.tables import as_table

_IN_A_LIST = Mark(Kind.LIST_ITEM, "list markup")
_EQUATION = Mark(Kind.FORMULA, "equation by itself")

# Past these lengths in characters, a paragraph in a heading's style is prose.
_LONGEST_HEADING, _LONGEST_WITH_FULL_STOP, _LONGEST_CLAUSE_HEADING = 250, 100, 30
_INITIAL = re.compile(r"[\"'“‘«(]?[^\W\d_]")
_DROP_CAP = 1.7  # times the size of the text that it opens


@dataclass(slots=True)
class Paragraph:
    runs: list[Run]
    mark: Mark | None = None
    level: int = 0  # of a heading
    item: Item | None = None
    ground: Colour = WHITE
    joins_next: bool = False  # it is a drop cap, or its end was deleted


class BlockWriter:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.characters = 0
        self.unread = UnreadParts()
        self.types: list[BlockType] = []
        self.entries: list[OutlineEntry] = []  # that point to the next block
        self._in_rows: set[int] = set()  # ids of blocks, as are the next
        self._bold: set[int] = set()
        self._carried: list[Run] = []

    def paragraph(self, paragraph: Paragraph) -> list[RawBlock]:
        """One block, or several where line breaks part it, or none."""
        if not (paragraph.runs or self._carried):
            return []
        seen = seen_runs(paragraph.runs, paragraph.ground)
        if self._carried:
            seen, self._carried = self._carried + seen, []
        if paragraph.joins_next:
            self._carried = seen
            return []
        looks = frozenset([look for text, look in seen if not text.isspace()])
        if not looks:
            return []
        size, bold, is_equation = _type_of(looks)
        if is_equation and not paragraph.mark:
            paragraph.mark = _EQUATION
        text = without_typed_marks(text_of_runs(seen))
        if self.types and self.types[-1].size >= _DROP_CAP * size:
            text = self._drop_cap(text) + text
        self.characters += len(text) + 1
        check_characters(self.characters, self.path)
        blocks = _blocks(text.strip().removesuffix(BLANK), paragraph)
        if self.entries and blocks:
            blocks[0].entries, self.entries = tuple(self.entries), []
        for block in blocks:
            block.size, block.emphasis = size, BOLD_TYPE * bold
            self.types.append(BlockType(block, size, bold))
            if bold:
                self._bold.add(id(block))
        return blocks

    def table(self, rows: list[GridRow]) -> list[RawBlock]:
        rows = [row for row in rows if row.cells]
        for row in rows:
            if sum(bool(cell.blocks) for cell in row.cells) > 1:
                self._in_rows.update(id(block) for cell in row.cells for block in cell.blocks)
        header_rows = len(list(takewhile(lambda row: row.is_header, rows)))
        if len(rows) > 1 and self._is_bold(rows[0]) and not self._is_bold(rows[1]):
            header_rows = header_rows or 1
        return as_table(spread_out(rows), header_rows)

    def picture(self, width: float, height: float) -> None:
        """Take note of one, by its size in points."""
        self.unread.add_picture(width, height, self.characters)

    def chart(self) -> None:
        self.picture(0, 0)

    def embedded_object(self) -> str:
        """Take note of one, and give what stands for it in its sentence."""
        self.unread.objects += 1
        return UNREAD

    def document(self, blocks: list[RawBlock], *, title_by_type: bool = True) -> RawDocument:
        blocks += self.paragraph(Paragraph([]))  # what was waiting for a paragraph to join
        if (self.unread.pictures or self.unread.objects) and not any(
            any(map(str.isalpha, block.text)) for block in blocks
        ):
            raise refusals.only_pictures(self.path)
        mark_headings(self.types, self._in_rows)
        if title_by_type:
            mark_title(self.types)
        return RawDocument(blocks, notices=self.unread.notices(self.characters))

    def _is_bold(self, row: GridRow) -> bool:
        blocks = [block for cell in row.cells for block in cell.blocks]
        return len(blocks) > 1 and all(id(block) in self._bold for block in blocks)

    def _drop_cap(self, opening: str) -> str:
        """A large letter that was set apart, in a box or a cell, from the word that it opens."""
        before = self.types[-1].block
        is_heading = before.mark and before.mark.kind in HEADINGS
        if is_heading or not (_INITIAL.fullmatch(before.text) and opening.lstrip()[:1].islower()):
            return ""
        letter, before.text = before.text, ""
        return letter


def _blocks(text: str, paragraph: Paragraph) -> list[RawBlock]:
    mark, level, item = paragraph.mark, paragraph.level, paragraph.item
    if mark and mark.kind in HEADINGS:
        if _is_prose(tidy(text), numbered=item is not None):
            mark, level = None, 0
        else:
            text = text.replace("\n", " ")
    if item and not mark:
        mark, level = _IN_A_LIST, item.depth
    blocks = []
    for part in split_at_breaks(text) if "\n" in text else (tidy(text),):
        if part and part != UNREAD and (block := paragraph_or_item(part)).text:
            if mark:
                block.mark, block.level = mark, level
            blocks.append(block)
    if item and item.label and blocks and (label := tidy(item.label)):
        blocks[0].text, blocks[0].label_length = f"{label} {blocks[0].text}", len(label)
    return blocks


@lru_cache(maxsize=1024)
def _type_of(looks: frozenset[Look]) -> tuple[float, bool, bool]:
    """The size of a paragraph's smallest words on the line, and if all are bold, or an equation."""
    size = min(looks, key=lambda look: (bool(look.shift), look.size)).size
    return size, all(look.bold for look in looks), all(look.in_equation for look in looks)


def _is_prose(heading: str, *, numbered: bool) -> bool:
    """Contracts number their clauses by giving them a heading's style."""
    if numbered and heading.endswith((".", ";", ":")) and not heading.istitle():
        return len(heading) > _LONGEST_CLAUSE_HEADING
    return len(heading) > (_LONGEST_WITH_FULL_STOP if heading.endswith(".") else _LONGEST_HEADING)
