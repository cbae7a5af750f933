"""Tables. A row of figures and labels is set aside; a cell of prose is read with its labels."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from ringkas.document import HEADINGS, PROSE, Block, Cell, Kind, Span, Table
from ringkas.language.sentences import is_finished
from ringkas.language.words import count_words
from ringkas.reading.governing import SUBJECT, is_qualifying, is_waiting, names_a_side
from ringkas.reading.raw_blocks import (
    NUMBERING,
    TICK_BOXES,
    Mark,
    RawBlock,
    Slot,
    TablePart,
    joined,
)
from ringkas.reading.wording import is_name

_BETWEEN_CELLS = " | "
_COLUMN_LABELS = Mark(Kind.TABLE_DATA, "a table's column labels")
_FIGURES = Mark(Kind.TABLE_DATA, "a table's row without prose")
_SHORT_CELL = Mark(Kind.TABLE_DATA, "a table's label or figure")

# In words.
_SHORTEST_SENTENCE, _SHORTEST_LABELLED_PHRASE, _SHORTEST_PHRASE = 4, 5, 12
_LONGEST_COLUMN_LABEL, _LONGEST_ROW_LABEL, _LONGEST_GOVERNING_LABEL = 8, 12, 30

_MOST_HEADER_ROWS = 3
_MUCH_LONGER = 1.5  # times its label, a cell is plainly no label itself
_FIGURE = re.compile(r"(?<!\d)(?!(?:19|20)\d\d\b)\d")


class _Filled(NamedTuple):
    """A cell with text in it, in one of the rows that it covers."""

    columns: list[int]
    blocks: list[RawBlock]
    is_new: bool  # or merged down from the row above

    @property
    def text(self) -> str:
        return " ".join([block.text for block in self.blocks])


def as_table(rows: list[list[list[RawBlock]]], header_rows: int = 0) -> list[RawBlock]:
    """From the blocks of each cell of each row. `header_rows` counts those marked as headers.

    A merged cell is the same list in every place that it covers.
    """
    seen: set[int] = set()
    grid = [cells for row in rows if (cells := _filled(row, seen))]
    if all(len(cells) < 2 for cells in grid):  # a frame round the text
        return [block for cells in grid for cell in cells if cell.is_new for block in cell.blocks]
    table, blocks = object(), []
    header_rows = min(header_rows, _MOST_HEADER_ROWS, len(grid) - 1)
    first = next(row for row, cells in enumerate(grid) if len(cells) > 1)
    sides: set[int] = set()  # the columns under labels such as "Do" and "Do not"
    worded, has_header = _columns_of_prose(grid), False
    for row, cells in enumerate(grid):
        if len(cells) > 1 and (
            (row < header_rows and all(map(_is_short, cells)))
            or all(names_a_side(cell.text) and _is_short(cell) for cell in cells)
            or (row == first and _is_header(cells, grid[row + 1 :]))
        ):
            has_header = True
            sides = {c for cell in cells if _takes_a_side(cell.text) for c in cell.columns}
            blocks.append(_as_one(cells, TablePart(table, (), labels_columns=True), row))
        elif len(cells) > 1 or cells[0].columns[0] or sides.issuperset(cells[0].columns):
            blocks += _row(cells, TablePart(table, ()), row, sides, worded, has_header)
        elif cells[0].is_new:  # a band across the table
            blocks += cells[0].blocks
    return [block for block in blocks if block.text]


def _filled(row: list[list[RawBlock]], seen: set[int]) -> list[_Filled]:
    cells = []
    for key, places in groupby(range(len(row)), lambda column: id(row[column])):
        columns = list(places)
        if blocks := [block for block in row[columns[0]] if block.text]:
            cells.append(_Filled(columns, blocks, key not in seen))
            seen.add(key)
    return _with_label_joined(cells) if len(cells) > 1 else cells


def _with_label_joined(cells: list[_Filled]) -> list[_Filled]:
    """A clause's number or a tick box may have a column of its own."""
    first, second, *rest = cells
    if not (first.is_new and second.is_new):
        return cells
    columns = first.columns + second.columns
    if _is_only_label(first.text) and (
        first.text in TICK_BOXES or _is_prose(second.blocks[0], labelled=True)
    ):
        opening = joined([*first.blocks, second.blocks[0]])
        opening = replace(opening, mark=second.blocks[0].mark, label_length=len(first.text) + 1)
        return [_Filled(columns, [opening, *second.blocks[1:]], True), *rest]
    if second.text in TICK_BOXES and not rest and len(first.blocks) == 1:
        return [_Filled(columns, [joined(first.blocks + second.blocks)], True)]
    return cells


def _columns_of_prose(grid: list[list[_Filled]]) -> set[int]:
    """Where most cells are sentences, a bare "£10" answers its row's label as they do."""
    votes: Counter[int] = Counter()
    for cells in grid[1:]:
        for cell in cells:
            votes[cell.columns[0]] += (
                1 if any(_is_prose(b, labelled=True) for b in cell.blocks) else -1
            )
    return {column for column, balance in votes.items() if balance >= 0}


def _is_only_label(text: str) -> bool:
    number = NUMBERING.match(text + " A")
    return bool(number and number.end() > len(text))


def _takes_a_side(label: str) -> bool:
    """As "Do not" and "You must" do, and "Paid by" does not."""
    return (
        names_a_side(label)
        or is_qualifying(label)
        or bool(SUBJECT.match(label) and is_waiting(label))
    )


def _is_short(cell: _Filled) -> bool:
    text = cell.text
    longest = _LONGEST_GOVERNING_LABEL if is_waiting(text) else _LONGEST_ROW_LABEL
    listed = _holds_list(cell) or any(
        block.mark and block.mark.kind is Kind.LIST_ITEM for block in cell.blocks[1:]
    )
    return count_words(text) <= longest and not listed and (text[-1] != "." or " " not in text)


def _is_header(cells: list[_Filled], below: list[list[_Filled]]) -> bool:
    """Without markup: are these short names, unlike the cells under them?"""
    if not below or not all(map(_is_short, cells)):
        return False
    if all(block.mark and block.mark.kind in HEADINGS for cell in cells for block in cell.blocks):
        return True
    texts = [cell.text for cell in cells]
    if all(map(_takes_a_side, texts[-2:])):
        return True
    if any(count_words(text) > _LONGEST_COLUMN_LABEL or _FIGURE.search(text) for text in texts):
        return False
    under = [row[-1].text for row in below]
    unlike = sum(
        is_finished(text) or len(text) > _MUCH_LONGER * len(texts[-1]) or bool(_FIGURE.search(text))
        for text in under
    )
    return len(cells) > 2 or cells[0].columns[0] > 0 or unlike * 2 > len(under)


def _row(
    cells: list[_Filled],
    part: TablePart,
    row: int,
    sides: set[int],
    worded: set[int],
    has_header: bool,
) -> list[RawBlock]:
    head = cells[0]
    is_labelled = len(cells) > 1 and head.columns[0] not in sides and _is_row_label(head)
    governed = is_labelled and (names_a_side(head.text) or is_waiting(head.text))

    def is_prose(block: RawBlock, cell: _Filled) -> bool:
        is_governed = governed or cell.columns[0] in sides or _holds_list(cell)
        if is_governed and any(map(str.isalpha, block.text)):
            return True
        if is_labelled and cell.columns[0] in worded and _is_wording(block):
            return any(map(str.isalnum, block.text))
        return _is_prose(block, labelled=is_labelled or has_header)

    rest = [cell for cell in cells[is_labelled:] if cell.is_new]
    part = part._replace(labels_row=is_labelled and head.is_new)
    if not any(is_prose(block, cell) for cell in rest for block in cell.blocks):
        return [_as_one(cells, part, row)]
    blocks = []
    if part.labels_row:
        blocks.append(replace(_as_one([head], part, row), mark=_SHORT_CELL))
    for cell in rest:
        has_prose = any(is_prose(block, cell) for block in cell.blocks)
        for block in cell.blocks:
            slots = tuple(Slot(row, column, 0, len(block.text)) for column in cell.columns)
            # A table inside a cell keeps its own labels.
            inner = block.in_table or TablePart(part.table, slots, labels_row=False)
            mark = block.mark if has_prose or not _is_wording(block) else _SHORT_CELL
            blocks.append(replace(block, mark=mark, in_table=inner))
    return blocks


def _holds_list(cell: _Filled) -> bool:
    opening = cell.blocks[0].text
    return len(cell.blocks) > 1 and (
        names_a_side(opening) or (opening[-1] == ":" and is_waiting(opening))
    )


def _is_row_label(cell: _Filled) -> bool:
    text = cell.text
    if _holds_list(cell):
        return False
    if len(cell.blocks) > 1 and (any(map(_is_prose, cell.blocks)) or not _is_short(cell)):
        return False
    if text.endswith("?") or (is_qualifying(text) and not is_finished(text)):
        return count_words(text) <= _LONGEST_GOVERNING_LABEL
    return count_words(text) <= (
        _SHORTEST_SENTENCE - 1 if is_finished(text) else _LONGEST_ROW_LABEL
    )


def _is_wording(block: RawBlock) -> bool:
    return not block.mark or block.mark.kind in (*PROSE, Kind.HEADING)


def _is_prose(block: RawBlock, *, labelled: bool = False) -> bool:
    """With its labels before it, a phrase says as much as a sentence."""
    kind = block.mark.kind if block.mark else Kind.PARAGRAPH
    if kind not in PROSE:
        return kind is Kind.TITLE
    text, words = block.text, count_words(block.text)
    if words >= (_SHORTEST_SENTENCE if is_finished(text) else _SHORTEST_PHRASE):
        return True
    if kind is Kind.LIST_ITEM and any(map(str.isalpha, text)):
        return True
    if not labelled or words < 2 or is_name(text):
        return False
    phrase = sum(map(str.isalpha, text)) * 2 > len(text) and words >= _SHORTEST_LABELLED_PHRASE
    return phrase or (text[-1] == "." and text[-2].isalpha())


def _as_one(cells: list[_Filled], part: TablePart, row: int) -> RawBlock:
    """The cells of a row that has no prose, as one line."""
    new = [cell for cell in cells if cell.is_new]
    if not new:
        return RawBlock("")
    slots, start = [], 0
    for cell in new:
        end = start + len(cell.text)
        slots += [Slot(row, column, start, end) for column in cell.columns]
        start = end + len(_BETWEEN_CELLS)
    line = joined([joined(cell.blocks) for cell in new], _BETWEEN_CELLS)
    mark = _COLUMN_LABELS if part.labels_columns else _FIGURES
    return RawBlock(
        line.text, lines=line.lines, mark=mark, in_table=part._replace(slots=tuple(slots))
    )


def find_tables(
    raw: Sequence[RawBlock], blocks: Sequence[Block]
) -> tuple[tuple[Table, ...], dict[int, tuple[Span, ...]]]:
    """The tables, and the row and column labels of each block of prose in them, by its place."""
    members: dict[object, list[tuple[int, TablePart]]] = {}
    for index, block in enumerate(raw):
        if block.in_table:
            members.setdefault(block.in_table.table, []).append((index, block.in_table))
    labels: dict[int, tuple[Span, ...]] = {}
    return tuple(_table(parts, blocks, labels) for parts in members.values()), labels


def _table(
    parts: list[tuple[int, TablePart]], blocks: Sequence[Block], labels: dict[int, tuple[Span, ...]]
) -> Table:
    cells: list[Cell] = []
    of_rows: dict[int, Span] = {}
    of_columns: dict[int, tuple[Span, ...]] = {}
    row_label, header_row = None, None
    for index, part in parts:
        offset, first = blocks[index].start, part.slots[0]
        if first.column == 0 and not (cells and cells[-1].row == first.row):
            row_label = None  # a row that starts further in has the label merged down to it
        cells += [Cell(index, slot.row, slot.column) for slot in part.slots]
        if part.labels_columns:
            if header_row != first.row - 1:
                of_columns = {}
            header_row = first.row
            for _, column, start, end in part.slots:
                of_columns[column] = (*of_columns.get(column, ()), (offset + start, offset + end))
        elif part.labels_row:
            row_label = offset + first.start, offset + first.end
        elif blocks[index].kind in PROSE:
            above = of_columns.get(part.slots[-1].column, ())[-_MOST_HEADER_ROWS:]
            labels[index] = (row_label, *above) if row_label else above
        if row_label:
            of_rows[first.row] = row_label
    rows, columns = cells[-1].row + 1, max(cell.column for cell in cells) + 1
    return Table(
        tuple(cells),
        tuple(map(of_rows.get, range(rows))),
        tuple(
            of_columns[column][-1] if column in of_columns else None for column in range(columns)
        ),
    )
