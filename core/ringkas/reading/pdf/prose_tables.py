"""Find the tables that hold prose, whose cells cannot be read without their labels.

A table is drawn cell by cell and row by row, with rules or without, whereas columns of text are
drawn one after the other. So the order of drawing shows a table's rows.
"""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain, pairwise
from operator import attrgetter

from ringkas.language.sentences import is_finished
from ringkas.reading.governing import names_a_side
from ringkas.reading.pdf.pages import BOLD, Page, TextLine
from ringkas.reading.pdf.stacks import Stack, stack_of

_CellRow = list[Stack]

_LONGEST_CELL = 14  # lines, unless the columns are headed "Do" and "Do not"
_LONGEST_HEADER, _LONGEST_ROW_LABEL = 6, 12  # words
_SHORTEST_SENTENCE, _SHORTEST_PHRASE = 4, 5  # words
_LOWER_CASE_IN_PROSE = 0.5  # of its words
# In ems:
_SAME_ROW = 0.6
_IN_CELL, _BETWEEN_ROWS = 1.7, 3.5
_ALIGNED = 2.5
_EDGES = attrgetter("left"), attrgetter("right")


@dataclass(eq=False)
class ProseTable:
    rows: list[list[list[TextLine]]]  # the lines of each cell
    columns: list[tuple[float, float]]  # left and right
    has_header: bool

    @property
    def lines(self) -> list[TextLine]:
        return [line for row in self.rows for cell in row for line in cell]

    def goes_on_from(self, other: "ProseTable") -> bool:
        """On the next page, without its header."""
        if self.has_header or len(self.columns) != len(other.columns):
            return False
        return all(map(_overlap, self.columns, other.columns))


def find_prose_tables(page: Page) -> list[ProseTable]:
    lines = sorted(page.lines, key=attrgetter("order"))
    runs: list[list[_CellRow]] = []
    for row in _drawn_rows(page, lines):
        if runs and _stands_under(row, runs[-1]):
            runs[-1].append(row)
        else:
            runs.append([row])
    return [table for rows in runs if len(rows) > 1 and (table := _as_table(page, rows))]


def _drawn_rows(page: Page, lines: list[TextLine]) -> list[_CellRow]:
    """A cell ends where the next line is drawn to its right, and no lower."""
    turns = [
        index
        for index, (line, after) in enumerate(pairwise(lines), 1)
        if after.left >= line.right and after.baseline < line.baseline + _SAME_ROW * line.size
    ]
    rows: list[_CellRow] = []
    taken, bottom = 0, 0.0  # lines, and the foot of the last row
    for turn, next_turn in pairwise([*turns, len(lines)]):
        if taken < turn:
            rows.append([stack_of(_first_cell(page, lines[taken:turn], lines[turn]))])
            bottom = rows[-1][0].bottom
        cell = _cell_from(page, lines[turn:next_turn], rows[-1], bottom)
        rows[-1].append(stack_of(cell))
        bottom = max(bottom, rows[-1][-1].bottom)
        taken = turn + len(cell)
    return [row for row in rows if all(a.right <= b.left for a, b in pairwise(row))]


def _first_cell(page: Page, before: list[TextLine], beside: TextLine) -> list[TextLine]:
    cell = before[-1:]
    for line in reversed(before[:-1]):
        below = cell[-1]
        in_row = line.baseline > beside.baseline - _SAME_ROW * line.size
        wrapped = below.baseline - line.baseline < _IN_CELL * line.size and line.face == below.face
        if not (in_row or wrapped) or line.right > beside.left or not _is_above(page, line, below):
            break
        cell.append(line)
    return cell[::-1]


def _cell_from(page: Page, lines: list[TextLine], row: _CellRow, bottom: float) -> list[TextLine]:
    cell = lines[:1]
    for above, line in pairwise(lines):
        near = line.baseline < max(bottom, above.baseline) + _BETWEEN_ROWS * line.size
        if not near or line.left < row[-1].right or not _is_above(page, above, line):
            break
        cell.append(line)
    return cell


def _is_above(page: Page, line: TextLine, below: TextLine) -> bool:
    """In one cell with it."""
    if (
        line.baseline >= below.baseline
        or line.left > below.right
        or below.left > line.right + _ALIGNED * line.size
    ):
        return False
    return not _is_ruled_off(page, line, below)


def _is_ruled_off(page: Page, line: TextLine, below: TextLine) -> bool:
    """An underline is no longer than its words."""
    first, last = (bisect_left(page.rules, (edge.baseline,)) for edge in (line, below))
    return any(
        start <= min(line.left, below.left) + 1 and end > line.right + line.size / 2
        for _, start, end in page.rules[first:last]
    )


def _stands_under(row: _CellRow, rows: list[_CellRow]) -> bool:
    above, size = rows[-1], row[0].size
    gap = min(cell.top for cell in row) - max(cell.bottom for cell in above)
    if not -size < gap < _BETWEEN_ROWS * size:
        return False
    fuller, other = sorted((row, above), key=len, reverse=True)
    return all(
        any(_are_aligned(cell, fuller[at]) for edge in _EDGES for at in _beside(cell, fuller, edge))
        for cell in other
    )


def _beside(cell: Stack, row: _CellRow, edge: Callable[[Stack], float]) -> range:
    """The places in a row of the two cells whose edges are next to its own."""
    at = bisect_left(row, edge(cell), key=edge)
    return range(max(at - 1, 0), min(at + 1, len(row)))


def _are_aligned(cell: Stack, other: Stack) -> bool:
    """By their left or right edges, or as a centred label stands over its column."""
    near = min(abs(cell.left - other.left), abs(cell.right - other.right)) < _ALIGNED * cell.size
    return near or cell.overlaps(other)


def _overlap(one: tuple[float, float], other: tuple[float, float]) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _as_table(page: Page, drawn: list[_CellRow]) -> ProseTable | None:
    columns = _columns(drawn)
    if not columns:
        return None
    rows: list[list[list[TextLine]]] = []
    for row in drawn:
        cells: list[list[TextLine]] = [[] for _ in columns]
        for cell in row:
            cells[bisect_left(columns, (cell.right,)) - 1] += cell.lines
        if len(rows) > _is_header(rows) and _is_wrapped(page, rows[-1], cells):
            rows[-1] = [above + below for above, below in zip(rows[-1], cells, strict=True)]
        else:
            rows.append(cells)
    table = ProseTable(rows, columns, _is_header(rows))
    return table if len(rows) > 1 and _holds_labelled_prose(table) else None


def _columns(rows: list[_CellRow]) -> list[tuple[float, float]]:
    """None, if a cell of one row reaches into the next column of another."""
    fullest = max(rows, key=len)
    members: list[list[Stack]] = [[] for _ in fullest]
    for row in rows:
        for place, cell in enumerate(row):
            if len(row) < len(fullest):
                near = _beside(cell, fullest, _EDGES[0])
                place = min(near, key=lambda at: abs(fullest[at].left - cell.left))
            members[place].append(cell)
    edges = [(min(c.left for c in cells), max(c.right for c in cells)) for cells in members]
    return edges if all(a[1] <= b[0] for a, b in pairwise(edges)) else []


def _is_wrapped(page: Page, above: list[list[TextLine]], row: list[list[TextLine]]) -> bool:
    """Some programs draw a row line by line across its cells. Is this only its next line?"""
    pairs = [
        (upper[-1], lower[0]) for upper, lower in zip(above, row, strict=True) if upper and lower
    ]
    close = all(
        b.baseline - a.baseline < _IN_CELL * a.size and _is_above(page, a, b) for a, b in pairs
    )
    goes_on = [b.text[0].islower() and not is_finished(a.text) for a, b in pairs]
    opened = any(cell and cell[0].text[0].isupper() for cell in above)
    return close and opened and any(goes_on) and (goes_on[0] or not row[0])


def _text_of(cell: list[TextLine]) -> str:
    return " ".join([line.text for line in cell])


def _is_header(rows: list[list[list[TextLine]]]) -> bool:
    """Is the first row in bold unlike the others, or does it set "Do" against "Do not"?"""
    cells = [cell for cell in rows[0] if cell] if rows else []
    if not cells or not all(_is_name(_text_of(cell), _LONGEST_HEADER) for cell in cells):
        return False
    if all(names_a_side(_text_of(cell)) for cell in cells[-2:]):
        return True
    return all(line.face & BOLD for cell in cells for line in cell)


def _is_name(text: str, most_words: int) -> bool:
    return text.count(" ") < most_words and not text[0].islower() and text[-1] != ","


def _holds_labelled_prose(table: ProseTable) -> bool:
    first = [_text_of(cell) for cell in table.rows[0] if cell]
    if all(map(names_a_side, first[-2:])) and table.has_header:
        return True
    cells = list(chain.from_iterable(table.rows))
    labels = [_text_of(row[0]) for row in table.rows if row[0]]
    labelled = all(_is_name(text, _LONGEST_ROW_LABEL) for text in labels) or all(
        _is_name(text, _LONGEST_HEADER) and not is_finished(text) for text in first
    )
    prose = sum(_is_prose(_text_of(cell)) for row in table.rows for cell in row[1:])
    return labelled and prose > 0 and max(map(len, cells)) <= _LONGEST_CELL


def _is_prose(text: str) -> bool:
    words = text.split()
    lower_case = sum(word[0].islower() and len(word) > 1 for word in words)
    fewest = _SHORTEST_SENTENCE if is_finished(text) else _SHORTEST_PHRASE
    return len(words) >= fewest and lower_case >= _LOWER_CASE_IN_PROSE * len(words)
