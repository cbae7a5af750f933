"""A .doc or .rtf file is one row of paragraphs, each of which says how deep in tables it lies."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

from ringkas.reading.raw_blocks import Mark, RawBlock
from ringkas.reading.styled.block_writer import BlockWriter
from ringkas.reading.styled.grids import GridCell, GridRow
from ringkas.reading.styled.list_numbers import Item
from ringkas.reading.styled.looks import UNKNOWN, WHITE, Colour, Run
from ringkas.reading.word.numbering import WordLists
from ringkas.reading.word.paragraph_styles import ParagraphStyle

TWIPS_IN_A_POINT = 20


@dataclass(slots=True)
class CellShape:
    right: int = 0  # edge
    ground: Colour | None = None
    continues: bool = False  # the cell above
    joins_left: bool = False


@dataclass(slots=True)
class RowShape:
    cells: list[CellShape] = field(default_factory=list)
    is_header: bool = False


@dataclass(slots=True)
class StoryParagraph:
    runs: list[Run] = field(default_factory=list)
    style: ParagraphStyle = field(default_factory=ParagraphStyle)
    depth: int = 0
    ends_cell: bool = False
    ends_row: RowShape | None = None
    deleted: bool = False  # said of its end, as is `hidden`
    hidden: bool = False
    mark: Mark | None = None  # that a field gives it
    label: str | None = None  # where the file spells out its number or bullet
    boxes: list[list["StoryParagraph"]] = field(default_factory=list)


class _Row(NamedTuple):
    cells: list[list[StoryParagraph]]
    shape: RowShape


class StoryWriter:
    def __init__(self, writer: BlockWriter, lists: WordLists) -> None:
        self.paper: Colour = WHITE
        self._writer, self._lists = writer, lists

    def blocks(
        self, story: Iterable[StoryParagraph], depth: int = 0, ground: Colour | None = None
    ) -> list[RawBlock]:
        blocks: list[RawBlock] = []
        for in_table, paragraphs in groupby(story, lambda paragraph: paragraph.depth > depth):
            if in_table:
                blocks += self._table(list(_rows(paragraphs, depth + 1)), depth + 1, ground)
            else:
                for paragraph in paragraphs:
                    blocks += self._paragraph(paragraph, self.paper if ground is None else ground)
        return blocks

    def _paragraph(self, found: StoryParagraph, ground: Colour) -> list[RawBlock]:
        boxed = [block for box in found.boxes for block in self.blocks(box, ground=UNKNOWN)]
        paragraph = found.style.paragraph(
            found.runs, self._lists, ground, deleted=found.deleted, hidden=found.hidden
        )
        paragraph.mark = found.mark or paragraph.mark
        if found.label is not None:
            item = paragraph.item or Item(1)
            # The list knows a bullet's font, and the writing program its own numbers.
            is_number = any(map(str.isalnum, found.label))
            paragraph.item = item if item.label and not is_number else Item(item.depth, found.label)
        return self._writer.paragraph(paragraph) + boxed

    def _table(self, rows: list[_Row], depth: int, ground: Colour | None) -> list[RawBlock]:
        """A cell covers those columns of the fullest row whose middles lie within it."""
        edges = [cell.right for cell in max((row.shape.cells for row in rows), key=len)]
        middles = [(left + right) / 2 for left, right in pairwise([0, *edges])]
        return self._writer.table([self._row(row, middles, depth, ground) for row in rows])

    def _row(
        self, row: _Row, middles: Sequence[float], depth: int, ground: Colour | None
    ) -> GridRow:
        cells: list[GridCell] = []
        shapes, covered = iter(row.shape.cells), 0
        for story in row.cells:
            shape = next(shapes, CellShape())
            blocks = self.blocks(story, depth, ground if shape.ground is None else shape.ground)
            columns = max(bisect_right(middles, shape.right) - covered, 1)
            covered += columns
            if shape.joins_left and cells and not blocks:
                cells[-1] = cells[-1]._replace(columns=cells[-1].columns + columns)
            else:
                cells.append(GridCell(blocks, columns, continues=shape.continues))
        return GridRow(cells, row.shape.is_header)


def _rows(paragraphs: Iterable[StoryParagraph], depth: int) -> Iterator[_Row]:
    cells: list[list[StoryParagraph]] = [[]]
    for paragraph in paragraphs:
        if paragraph.depth == depth and paragraph.ends_row:
            yield _Row(cells if cells[-1] else cells[:-1], paragraph.ends_row)
            cells = [[]]
        else:
            cells[-1].append(paragraph)
            if paragraph.depth == depth and paragraph.ends_cell:
                cells.append([])
    if cells[0]:
        yield _Row(cells, RowShape())
