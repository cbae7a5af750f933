"""A table's rows with their merged cells spread out, so that each column lines up."""

from typing import NamedTuple

from ringkas.reading.raw_blocks import RawBlock

WIDEST_MERGE = 64  # columns, which is more than Word allows a table


class GridCell(NamedTuple):
    blocks: list[RawBlock]
    columns: int = 1
    rows: int = 1  # where the rows below leave the cell out, as HTML does
    continues: bool = False  # where they hold a cell that continues it, as Word does


class GridRow(NamedTuple):
    cells: list[GridCell]
    is_header: bool = False


def spread_out(rows: list[GridRow]) -> list[list[list[RawBlock]]]:
    """A merged cell is the same list in every place that it covers."""
    grid: list[list[list[RawBlock]]] = []
    last_row: dict[int, int] = {}  # that a cell from above covers, by column
    for number, row in enumerate(rows):
        above = grid[-1] if grid else []
        line: list[list[RawBlock]] = []
        for cell in [*row.cells, None]:
            while len(line) < len(above) and last_row.get(len(line), -1) >= number:
                line.append(above[len(line)])
            if cell is None:
                break
            merged = cell.continues and not cell.blocks and len(line) < len(above)
            blocks = above[len(line)] if merged else cell.blocks
            for _ in range(min(max(cell.columns, 1), WIDEST_MERGE)):
                if cell.rows > 1 and len(line) < WIDEST_MERGE:
                    last_row[len(line)] = number + cell.rows - 1
                line.append(blocks)
        grid.append(line)
    return grid
