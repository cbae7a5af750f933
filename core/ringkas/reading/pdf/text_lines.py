"""From pieces of text to whole lines, without their footnote marks."""

import re
from bisect import bisect_left
from itertools import pairwise
from operator import attrgetter

from ringkas.reading.pdf.layout_words import ONE_LETTER_WORDS
from ringkas.reading.pdf.line_parts import append, cleaned
from ringkas.reading.pdf.pages import (
    DROP_CAPITAL,
    LONG_LINE,
    TALLEST_INLINE_BOX,
    WIDE_GAP,
    WORD_GAP,
    Page,
    TextLine,
)
from ringkas.reading.pdf.paragraphs import marker_of

_SECTION_NUMBER = re.compile(r"(?:\d{1,2}|[A-Z]|[IVX]{1,4})(?:\.\d{1,2})*\.?|\[\w{1,8}\]|o")
_FIRST_CODES = tuple('!"#$%&')  # what a bullet seems to be, in a font that does not name it
_WORD = re.compile(r"\w+")

_FEWEST_LINE_NUMBERS, _LONGEST_LINE_NUMBER = 5, 5
_COUNTED_BY = (1, 5)
_IN_STEP = 0.7  # of the numbers
_SMALLEST_CAPITAL, _MOST_CAPITALS = 16, 20  # points, and on a page
_ROWS_COMPARED, _NEAR_ROWS, _MOST_ENDS = 4, 3, 8
_FEW_WORDS, _COLUMN_LINE = 4, 20  # words, and characters
# In ems:
_TOUCHING, _SAME_LINE, _MOST_OVERLAP = 0.6, 0.6, 2
_ROW_OF_LARGER, _ROW_OF_SMALLER, _SETS_THE_ROW = 0.55, 0.8, 1.1
_CAPITAL_TO_TEXT, _CAPITAL_HEIGHT = 2, 0.75
_DRAWN_TWICE = 0.2
_AFTER_MARKER = 5
_SAME_GAP = 0.25
_WIDE, _WIDE_IF_STRETCHED, _WIDE_IF_JUSTIFIED = 2.5, 6, 12
_ALIGNED, _ALIGNED_IN_SCAN = 0.2, 0.7
_INTO_THE_GAP = 0.4
_NEIGHBOUR, _SAME_END = 2.5, 0.3


def join_rows(page: Page) -> None:
    """Put together the pieces of each line, and leave the lines in order from the top."""
    if numbers := _line_numbers(page.lines):
        page.apart += numbers
        page.lines = sorted(set(page.lines).difference(numbers), key=attrgetter("order"))
    rows = _rows(_with_drop_capitals(_join_touching(page)))
    lines = []
    for index, row in enumerate(rows):
        lines += row if len(row) == 1 else _join_row(page, rows, index)
    page.lines, page.apart = cleaned(lines), cleaned(page.apart)
    page.lines.sort(key=attrgetter("baseline"))


def _line_numbers(pieces: list[TextLine]) -> list[TextLine]:
    """The numbers that count the lines in the margin of a manuscript or a court's transcript."""
    numbers = [
        p for p in pieces if len(p.text) <= _LONGEST_LINE_NUMBER and p.text.strip().isdecimal()
    ]
    if len(numbers) < _FEWEST_LINE_NUMBERS:
        return []
    wide = [piece for piece in pieces if len(piece.text) > LONG_LINE] or pieces
    left, right = min(piece.left for piece in wide), max(piece.right for piece in wide)
    outside = [number for number in numbers if number.right < left or number.left > right]
    steps = [int(b.text) - int(a.text) for a, b in pairwise(outside)]
    fewest = max(_FEWEST_LINE_NUMBERS - 1, _IN_STEP * len(steps))
    return outside if max(map(steps.count, _COUNTED_BY)) >= fewest else []


def _join_touching(page: Page) -> list[TextLine]:
    """Indices and marks leave the baseline, but are drawn straight after what they touch."""
    lines = page.lines[:1]
    for piece in page.lines[1:]:
        line = lines[-1]
        size, gap = max(line.size, piece.size), piece.left - line.right
        if (
            abs(piece.baseline - line.baseline) < _SAME_LINE * size
            and -min(_MOST_OVERLAP * size, line.width) < gap < _TOUCHING * size
            and not _is_drop_capital(line, piece)
            and not _is_drop_capital(piece, line)
            and not _are_walled_apart(page, line, piece)
        ):
            append(line, piece, gap)
        else:
            lines.append(piece)
        lines[-1].order = len(lines) - 1
    return lines


def _is_drop_capital(capital: TextLine, line: TextLine) -> bool:
    large = capital.size > max(_SMALLEST_CAPITAL, DROP_CAPITAL * line.size)
    return large and len(capital.text) <= 2 and capital.text.isupper() and len(line.text) > 2


def _are_walled_apart(page: Page, line: TextLine, piece: TextLine) -> bool:
    """By an upright rule, as two cells of a table are."""
    first, last = (bisect_left(page.walls, (edge,)) for edge in (line.right, piece.left))
    return any(
        top < line.baseline < bottom and bottom - top > TALLEST_INLINE_BOX * line.size
        for _, top, bottom in page.walls[first:last]
    )


def _with_drop_capitals(lines: list[TextLine]) -> list[TextLine]:
    """Give a large opening capital to the first of the lines that stand beside it."""
    capitals = [line for line in lines if line.size > _SMALLEST_CAPITAL and len(line.text) <= 2]
    for capital in capitals[:_MOST_CAPITALS]:
        beside = [
            line
            for line in lines
            if _is_drop_capital(capital, line)
            and -line.size < line.left - capital.right < _CAPITAL_TO_TEXT * line.size
            and -line.size < capital.baseline - line.baseline < _CAPITAL_HEIGHT * capital.size
        ]
        if beside:
            first = min(beside, key=attrgetter("baseline"))
            space = " " * _is_word(capital.text, first, beside, lines)
            first.text = capital.text + space + first.text.lstrip()
            for line in beside:  # or they would seem indented
                line.left = capital.left
            lines.remove(capital)
    return lines


def _is_word(capital: str, first: TextLine, beside: list[TextLine], lines: list[TextLine]) -> bool:
    """Is it the "A" of "A long time", and not that of "Along the coast"?"""
    rest = _WORD.search(first.text)
    if not rest or not capital.endswith(ONE_LETTER_WORDS):
        return False
    if first.left - min(line.left for line in beside) > WORD_GAP * first.size:
        return True
    words = set(_WORD.findall(" ".join(line.text for line in lines if line is not first).lower()))
    return rest[0].lower() in words and (capital[-1] + rest[0]).lower() not in words


def _rows(lines: list[TextLine]) -> list[list[TextLine]]:
    rows: list[list[TextLine]] = []
    level = size = 0.0
    for line in sorted(lines, key=attrgetter("baseline")):
        larger, smaller = (size, line.size) if size > line.size else (line.size, size)
        if rows and line.baseline - level < min(_ROW_OF_LARGER * larger, _ROW_OF_SMALLER * smaller):
            rows[-1].append(line)
            if line.size <= _SETS_THE_ROW * size:
                continue
        else:
            rows.append([line])
        level, size = line.baseline, line.size
    for row in rows:
        if len(row) > 1:
            row.sort(key=attrgetter("left"))
    return rows


def _join_row(page: Page, rows: list[list[TextLine]], index: int) -> list[TextLine]:
    row = rows[index]
    gaps = [b.left - a.right for a, b in pairwise(row)]
    slack = _ALIGNED_IN_SCAN if page.recognised else _ALIGNED
    joined = [row[0]]
    for (before, piece), gap in zip(pairwise(row), gaps, strict=True):
        line = joined[-1]
        size = max(line.size, piece.size)
        if piece.text == before.text and abs(piece.left - before.left) < _DRAWN_TWICE * size:
            continue  # to look bold
        if (
            gap > WIDE_GAP * size
            and line.text in _FIRST_CODES
            and piece.text.lstrip()[:1].isalpha()
        ):
            line.text = "•"
        if gap < -_MOST_OVERLAP * size or abs(piece.baseline - line.baseline) > _SAME_LINE * size:
            together = False
        elif line is before and gap < _AFTER_MARKER * size and _is_marker(line, piece):
            together = True
        elif _are_walled_apart(page, line, piece):
            together, line.cell, piece.cell = False, True, True
        elif gap < _TOUCHING * size:
            together = True
        elif piece.order - before.order == 1:
            worded = not piece.text[-1].isdigit()
            stretched = worded and sum(abs(other - gap) < _SAME_GAP * size for other in gaps) > 1
            wide = gap > (_WIDE_IF_STRETCHED if stretched else _WIDE) * size
            together = not (wide or _opens_column(piece, before, rows, index, slack))
            few = worded and piece.text.count(" ") < _FEW_WORDS
            if not together and few and gap < _WIDE_IF_JUSTIFIED * size:
                together = _is_justified(piece, line, rows, index)
            if not together:
                line.cell = piece.cell = True
        else:
            together = False
        if together:
            append(line, piece, gap)
        else:
            joined.append(piece)
    return joined


def _is_marker(line: TextLine, following: TextLine) -> bool:
    text = line.text.strip()
    if marker_of(text + " X") == text + " ":
        return True
    return following.text.lstrip()[:1].isalpha() and bool(_SECTION_NUMBER.fullmatch(text))


def _opens_column(
    piece: TextLine, before: TextLine, rows: list[list[TextLine]], index: int, slack: float
) -> bool:
    """Does the gap before the piece run on through the rows above or below?"""
    near, aligned = slack * piece.size, 0
    # The column before may be ragged, or this one indented.
    inside = min(before.right + _INTO_THE_GAP * piece.size, piece.left)
    ends = inside, piece.left - _INTO_THE_GAP * piece.size
    above = rows[max(index - _ROWS_COMPARED, 0) : index][::-1]
    for side in (above, rows[index + 1 : index + 1 + _ROWS_COMPARED]):
        for row in side:
            if all(any(other.left < end < other.right for other in row) for end in ends):
                break
            aligned += any(
                abs(other.left - piece.left) < near
                or (inside < other.left < piece.left and len(other.text) > _COLUMN_LINE)
                or (abs(other.right - piece.right) < near and other.text[-1].isdigit())
                for other in row
            )
    return aligned >= 2


def _is_justified(piece: TextLine, line: TextLine, rows: list[list[TextLine]], index: int) -> bool:
    """Is the row a line of a narrow column, spread out to end where its neighbour ends?"""
    ends = [other.right for other in rows[index] if other.left >= piece.left][:_MOST_ENDS]
    return any(
        abs(other.left - line.left) < _NEIGHBOUR * line.size
        and abs(other.baseline - line.baseline) < _NEIGHBOUR * line.size
        and other.size == line.size == piece.size
        and any(abs(other.right - end) < _SAME_END * line.size for end in ends)
        for row in rows[max(index - _NEAR_ROWS, 0) : index]
        + rows[index + 1 : index + 1 + _NEAR_ROWS]
        for other in row
    )
