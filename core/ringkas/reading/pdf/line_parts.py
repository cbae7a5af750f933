"""The text of a line, as its pieces are added to it."""

from dataclasses import replace

from ringkas.language.languages import sentence_words
from ringkas.reading.pdf.characters import BROKEN_WORD
from ringkas.reading.pdf.pages import (
    BOLD,
    ENTERED,
    INDEX_SIZE,
    ITALIC,
    RAISED,
    RIGHT_TO_LEFT,
    TextLine,
)
from ringkas.reading.pdf.right_to_left import in_reading_order
from ringkas.reading.raw_blocks import BULLETS, takes_no_space, tidy
from ringkas.reading.superscripts import RAISED_MARK, lowered_text, raised_text

_LONGEST_MARKER = 6  # characters
_FEWEST_LEAD_LETTERS, _MOST_LEAD_WORDS = 4, 9
# In ems:
_SPACE, _AFTER_LEAD = 0.22, 0.7
_CLEARLY_RAISED = 0.25  # for a figure that is no smaller
_OVER_SMALL_CAPITALS = 1.4


def append(line: TextLine, piece: TextLine, gap: float) -> None:
    if (index := _as_index(line, piece, gap)) is not None:
        line.text, line.right = line.text + index, piece.right
        return
    text = piece.text
    if line.text.strip() in BULLETS and text.lstrip()[:1] in BULLETS and text.strip():
        line.text, line.left = " ", piece.left  # a list that opens with a list inside it
    opens_raised = piece.baseline - line.baseline > RAISED * piece.size
    if opens_raised and line.size < INDEX_SIZE * piece.size and RAISED_MARK.fullmatch(line.text):
        line.noted, text = True, " " + text
    emphasis_ends = line.face & ~piece.face & (BOLD | ITALIC)
    if emphasis_ends and _is_run_in(line.text.strip(), text, gap / line.size):
        line.run_in = replace(line, noted=False, run_in=None, cell=False)
    small_capitals = text.isupper() and piece.size < line.size < _OVER_SMALL_CAPITALS * piece.size
    if len(text) > len(line.text) and not small_capitals:
        line.size, line.baseline = piece.size, piece.baseline
    shared = piece.face if len(line.text) <= _LONGEST_MARKER else line.face & piece.face
    line.face = shared | (line.face | piece.face) & ENTERED
    unspaced = takes_no_space(line.text[-1]) and gap < line.size
    line.text += text if gap < _SPACE * line.size or unspaced else " " + text
    line.right = max(line.right, piece.right)


def _as_index(line: TextLine, piece: TextLine, gap: float) -> str | None:
    """What stays of a piece that is a power, an index or a footnote's mark."""
    rise, small = (line.baseline - piece.baseline) / line.size, piece.size < INDEX_SIZE * line.size
    on_number = line.text[-1].isdigit() and gap < _SPACE * line.size
    if small and rise > RAISED and (on_number or RAISED_MARK.fullmatch(piece.text)):
        return raised_text(line.text, piece.text)
    if on_number and rise > _CLEARLY_RAISED and RAISED_MARK.fullmatch(piece.text):
        return raised_text(line.text, piece.text)
    return lowered_text(line.text, piece.text) if on_number and small and rise < 0 else None


def _is_run_in(lead: str, text: str, gap: float) -> bool:
    """Is the bold or italic lead a heading on the same line as its paragraph?"""
    first = text.lstrip().partition(" ")[0]
    worded = sum(map(str.isalpha, lead)) >= _FEWEST_LEAD_LETTERS and not lead[0].islower()
    if not worded or lead.count(" ") >= _MOST_LEAD_WORDS or lead[-1] in ",:-–—":
        return False
    opens = (
        lead[-1] == "." or gap > _AFTER_LEAD or first.rstrip(",") in sentence_words("ms").openers
    )
    return opens and first[:1].isupper()


def cleaned(lines: list[TextLine]) -> list[TextLine]:
    for line in lines:
        text = line.text
        if text[-1] in (BROKEN_WORD, "\xad"):
            text = text[:-1] + "-"
        if not text.isascii():
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            text = text.replace("‘‘", "“").replace("’’", "”").replace("’ s ", "’s ")
            if RIGHT_TO_LEFT.search(text):
                text = in_reading_order(text)
        if "=" in text:  # TeX draws the stroke of "≠" with the code of "6"
            text = text.replace(" 6= ", " ≠ ").replace(" =6 ", " ≠ ")
        line.text = tidy(text)
    return [line for line in lines if line.text]
