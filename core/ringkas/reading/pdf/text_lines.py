"""From pieces of text to whole lines, without their footnote marks."""

import re
import unicodedata
from itertools import pairwise
from operator import attrgetter

from ringkas.language.languages import sentence_words
from ringkas.reading.pdf.pages import BOLD, ITALIC, Page, TextLine
from ringkas.reading.raw_blocks import BULLET, NUMBERING, is_unspaced, tidy
from ringkas.reading.superscripts import RAISED_MARK, raised_text

_SPACED_OUT = re.compile(r"(?:[A-Z] ){4,15}[A-Z]")
_SECTION_NUMBER = re.compile(r"(?:\d{1,2}|[A-Z]|[IVX]{1,4})(?:\.\d{1,2})*\.?|\[\w{1,8}\]|o")

# TeX's older fonts set an accent by itself, before its letter.
_ACCENTED = re.compile(r"[¨´ˆ˜¸ˇ˘][^\W\d]?")
_ACCENTS = dict(zip("¨´ˆ˜¸ˇ˘", "\u0308\u0301\u0302\u0303\u0327\u030c\u0306", strict=True))


def join_rows(page: Page) -> None:
    """Put together the pieces of each line, and leave the lines in order from the top."""
    if numbers := _line_numbers(page.lines):
        page.apart += numbers
        page.lines = sorted(set(page.lines).difference(numbers), key=attrgetter("order"))
    rows = _rows(_with_drop_capitals(_join_touching(page.lines)))
    slack = 0.7 if page.recognised else 0.2  # in how well a column's lines align, of their size
    lines = []
    for index, row in enumerate(rows):
        lines += row if len(row) == 1 else _join_row(rows, index, slack)
    page.lines, page.apart = _cleaned(lines), _cleaned(page.apart)
    page.lines.sort(key=attrgetter("baseline"))


def _line_numbers(pieces: list[TextLine]) -> list[TextLine]:
    """The numbers that count the lines in the margin of a manuscript or a court's transcript."""
    numbers = [piece for piece in pieces if len(piece.text) < 6 and piece.text.strip().isdecimal()]
    if len(numbers) < 5:
        return []
    wide = [piece for piece in pieces if len(piece.text) > 25] or pieces
    left, right = min(piece.left for piece in wide), max(piece.right for piece in wide)
    outside = [number for number in numbers if number.right < left or number.left > right]
    steps = [int(b.text) - int(a.text) for a, b in pairwise(outside)]
    return outside if max(steps.count(1), steps.count(5)) >= max(4, 0.7 * len(steps)) else []


def _join_touching(pieces: list[TextLine]) -> list[TextLine]:
    """Indices and marks leave the baseline, but are drawn straight after what they touch."""
    lines = pieces[:1]
    for piece in pieces[1:]:
        line = lines[-1]
        size, gap = max(line.size, piece.size), piece.left - line.right
        touching = -min(2 * size, line.right - line.left) < gap < 0.6 * size
        beside = abs(piece.baseline - line.baseline) < 0.6 * size
        if (
            touching
            and beside
            and not (size > 18 and len(line.text) < 3 and piece.size < size / 1.8)
        ):
            _append(line, piece, gap)
        else:
            lines.append(piece)
        lines[-1].order = len(lines) - 1
    return lines


def _cleaned(lines: list[TextLine]) -> list[TextLine]:
    for line in lines:
        text = line.text
        if text[-1] in "\ufffe\xad":
            text = text[:-1] + "-"
        if not text.isprintable() or not text.isascii():
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            text = (
                _ACCENTED.sub(_compose, text)
                .replace("‘‘", "“")
                .replace("’’", "”")
                .replace("’ s ", "’s ")
            )
        if "=" in text:  # TeX draws the stroke of "≠" with the code of "6"
            text = text.replace(" 6= ", " ≠ ").replace(" =6 ", " ≠ ")
        line.text = tidy(text)
        if line.text[1:4:2] == "  " and _SPACED_OUT.fullmatch(line.text):
            line.text = line.text.replace(" ", "")
    return [line for line in lines if line.text]


def _compose(match: re.Match[str]) -> str:
    accent, letter = match[0][0], match[0][1:]
    composed = unicodedata.normalize("NFC", letter.replace("ı", "i") + _ACCENTS[accent])
    if accent == "´" and letter in ("s", "t", "m", "l", "d", "r", "v"):
        return "’" + letter
    return composed if letter and len(composed) == 1 else letter


def _with_drop_capitals(lines: list[TextLine]) -> list[TextLine]:
    """Give a large opening capital to the first of the lines that stand beside it."""
    capitals = [line for line in lines if line.size > 18 and len(line.text) < 3]
    for capital in capitals[:20]:
        beside = [
            line
            for line in lines
            if line.size < capital.size / 1.8
            and -line.size < line.left - capital.right < 2 * line.size
            and -line.size < capital.baseline - line.baseline < 0.75 * capital.size
        ]
        if beside and capital.text.isupper():
            first = min(beside, key=attrgetter("baseline"))
            first.text, first.left = capital.text + first.text.lstrip(), capital.left
            lines.remove(capital)
    return lines


def _rows(lines: list[TextLine]) -> list[list[TextLine]]:
    rows: list[list[TextLine]] = []
    level = size = 0.0
    for line in sorted(lines, key=attrgetter("baseline")):
        larger, smaller = (size, line.size) if size > line.size else (line.size, size)
        if rows and line.baseline - level < min(0.55 * larger, 0.8 * smaller):
            rows[-1].append(line)
            if line.size <= 1.1 * size:
                continue
        else:
            rows.append([line])
        level, size = line.baseline, line.size
    for row in rows:
        if len(row) > 1:
            row.sort(key=attrgetter("left"))
    return rows


def _join_row(rows: list[list[TextLine]], index: int, slack: float) -> list[TextLine]:
    row = rows[index]
    gaps = [b.left - a.right for a, b in pairwise(row)]
    joined = [row[0]]
    for (before, piece), gap in zip(pairwise(row), gaps, strict=True):
        line = joined[-1]
        size = max(line.size, piece.size)
        drawn_next = piece.order - before.order == 1
        if piece.text == before.text and abs(piece.left - before.left) < 0.2 * size:
            continue  # drawn twice, to look bold
        if gap < -2 * size or abs(piece.baseline - line.baseline) > 0.6 * size:
            together = False
        elif gap < 0.6 * size or (line is before and gap < 5 * size and _is_marker(line, piece)):
            together = True
        elif drawn_next:
            stretched = sum(abs(other - gap) < 0.25 * size for other in gaps) > 1
            wide = gap > (6 if stretched and not piece.text[-1].isdigit() else 2.5) * size
            together = not (wide or _opens_column(piece, before, rows, index, slack))
            few = piece.text.count(" ") < 4 and not piece.text[-1].isdigit()
            if not together and few and gap < 12 * size:
                together = _is_justified(piece, line, rows, index)
            if not together:
                line.cell = piece.cell = True
        else:
            together = False
        if together:
            _append(line, piece, gap)
        else:
            joined.append(piece)
    return joined


def _is_marker(line: TextLine, following: TextLine) -> bool:
    text = line.text.strip() + " x"
    marker = BULLET.match(text) or NUMBERING.match(text)
    if marker and marker.end() == len(text) - 1:
        return True
    worded = following.text.lstrip()[:1].isalpha()
    return worded and bool(_SECTION_NUMBER.fullmatch(text[:-2]))


def _opens_column(
    piece: TextLine, before: TextLine, rows: list[list[TextLine]], index: int, slack: float
) -> bool:
    """Does the gap before the piece run on through the rows above or below?"""
    near, aligned = slack * piece.size, 0
    inside = min(before.right + 0.4 * piece.size, piece.left)
    ends = (
        inside,
        piece.left - 0.4 * piece.size,
    )  # the column before may be ragged, or this indented
    for side in (rows[max(index - 4, 0) : index][::-1], rows[index + 1 : index + 5]):
        for row in side:
            if all(any(other.left < end < other.right for other in row) for end in ends):
                break
            aligned += any(
                abs(other.left - piece.left) < near
                or (inside < other.left < piece.left and len(other.text) > 20)  # it is indented
                or (abs(other.right - piece.right) < near and other.text[-1].isdigit())
                for other in row
            )
    return aligned >= 2


def _is_justified(piece: TextLine, line: TextLine, rows: list[list[TextLine]], index: int) -> bool:
    """Is the row a line of a narrow column, spread out to end where its neighbour ends?"""
    ends = [other.right for other in rows[index] if other.left >= piece.left][:8]
    return any(
        abs(other.left - line.left) < 2.5 * line.size
        and abs(other.baseline - line.baseline) < 2.5 * line.size
        and other.size == line.size == piece.size
        and any(abs(other.right - end) < 0.3 * line.size for end in ends)
        for row in rows[max(index - 3, 0) : index] + rows[index + 1 : index + 4]
        for other in row
    )


def _append(line: TextLine, piece: TextLine, gap: float) -> None:
    text, raised = piece.text, line.baseline - piece.baseline
    if piece.size < 0.87 * line.size and raised > 0.15 * line.size and RAISED_MARK.fullmatch(text):
        line.text += raised_text(line.text, text)
        line.right = piece.right
        return
    if (
        line.size < 0.87 * piece.size
        and raised < -0.15 * piece.size
        and RAISED_MARK.fullmatch(line.text)
    ):
        line.noted, text = True, " " + text
    if line.face & ~piece.face & (BOLD | ITALIC) and _is_run_in(
        line.text.strip(), text, gap / line.size
    ):
        line.run_in = TextLine(
            line.text,
            line.left,
            line.right,
            line.baseline,
            line.size,
            line.face,
            line.turn,
            line.order,
        )
    if len(text) > len(line.text) and not (
        text.isupper() and line.size < 1.4 * piece.size < 1.4 * line.size
    ):
        line.size, line.baseline = piece.size, piece.baseline
    line.face = piece.face if len(line.text) < 7 else line.face & piece.face
    unspaced = is_unspaced(line.text[-1]) and gap < line.size
    line.text += text if gap < 0.22 * line.size or unspaced else " " + text
    line.right = max(line.right, piece.right)


def _is_run_in(lead: str, text: str, gap: float) -> bool:
    """Is the bold or italic lead a heading on the same line as its paragraph?"""
    first = text.lstrip().partition(" ")[0]
    worded = sum(map(str.isalpha, lead)) > 3 and lead.count(" ") < 9 and not lead[0].islower()
    if not worded or not first[:1].isupper() or lead[-1] in ",:-–—":
        return False
    return lead[-1] == "." or gap > 0.7 or first.rstrip(",") in sentence_words("ms").openers
