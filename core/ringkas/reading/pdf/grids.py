"""The paragraphs of each cell of a document's tables of prose."""

from dataclasses import replace
from typing import NamedTuple

from ringkas.reading.pdf.body_type import BodyType
from ringkas.reading.pdf.pages import Page, TextLine
from ringkas.reading.pdf.paragraphs import PdfParagraph, paragraphs_of
from ringkas.reading.pdf.prose_tables import ProseTable
from ringkas.reading.pdf.stacks import stack_lines


class Grid(NamedTuple):
    table: ProseTable
    rows: list[list[list[PdfParagraph]]]


class Grids:
    def __init__(self, body: BodyType) -> None:
        self.opened_by: dict[PdfParagraph, Grid] = {}  # each grid, by its first paragraph
        self._body = body
        self._latest: tuple[int, Grid] | None = None  # with the number of its last page

    def add(self, page: Page, table: ProseTable, opens_page: bool) -> list[PdfParagraph]:
        """The table's paragraphs. One that goes on from the page before keeps its labels."""
        widths = [right - left for left, right in table.columns]
        rows = [
            [self._paragraphs(page, lines, width) for lines, width in zip(row, widths, strict=True)]
            for row in table.rows
        ]
        paragraphs = [paragraph for row in rows for cell in row for paragraph in cell]
        number, grid = self._latest or (0, None)
        if grid and opens_page and number == page.number - 1 and table.goes_on_from(grid.table):
            grid.rows.extend(rows)
        else:
            grid = self.opened_by[paragraphs[0]] = Grid(table, rows)
        self._latest = page.number, grid
        return paragraphs

    def _paragraphs(self, page: Page, lines: list[TextLine], width: float) -> list[PdfParagraph]:
        found = []
        body = replace(self._body, size=lines[0].size, measure=width) if lines else self._body
        for stack in stack_lines(lines, body):
            stack.right = max(stack.right, stack.left + width)
            found += paragraphs_of(page, stack, body)
        for paragraph in found:
            paragraph.in_table = True
        return found
