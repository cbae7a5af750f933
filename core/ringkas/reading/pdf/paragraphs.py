"""Cut stacks of lines into paragraphs."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from ringkas.document import Kind
from ringkas.language.sentences import is_finished
from ringkas.reading.pdf.body_type import LARGER, NARROW, SMALLER, BodyType
from ringkas.reading.pdf.layout_words import BEFORE_ITEM, NOTE_LABEL, ORDER
from ringkas.reading.pdf.pages import BOLD, LETTER_WIDTH, TYPEWRITER, Page, TextLine
from ringkas.reading.pdf.stacks import Stack
from ringkas.reading.raw_blocks import BULLET, NUMBERING, TICK_BOXES, Mark, takes_no_space, tidy
from ringkas.reading.wording import is_caption, is_contents_entry, is_labelled

_TICK_BOX, _FIGURES, _LETTERS = map(re.compile, (f"[{TICK_BOXES}]", r"\d+", "[a-z]+"))
_MID_SENTENCE = re.compile(r"[^\W\d_]{3}")  # a word, and so no item's letter
# In ems:
_INDENT = 0.6
_SPACE = 0.3
_UNSPACED_WORD = 2
_ROOM_AFTER_ITEM = 3
_RAGGED = 2
_ALIGNED = 2  # points
_LONGEST_WORD = 30  # characters
# Of a stack's width:
_BESIDE_PICTURE = 0.4
_ROOM_AFTER_UNFINISHED = 0.3
_FULL_LINE, _FULL_CAPTION_LINE = 0.8, 0.75
_LONGEST_CAPTION = 11  # lines


@dataclass(slots=True, eq=False)
class PdfParagraph:
    page: Page
    stack: Stack
    lines: list[TextLine]
    run_in: bool = False  # it is the bold or italic lead of the next paragraph's first line
    in_table: bool = False  # of prose
    text: str = field(init=False)  # good enough to judge it by: line-end hyphens are still there
    size: float = field(init=False)
    face: int = field(init=False)
    marker: str = field(init=False)  # the bullet, number or tick box that opens it
    # `layout_rules` sets each of these once.
    look: Kind = Kind.PARAGRAPH  # what it would be by itself, as evidence about its neighbours
    mark: Mark | None = None

    def __post_init__(self) -> None:
        self.text = " ".join([line.text for line in self.lines])
        self.size, self.face = self.lines[0].size, self.lines[0].face & self.lines[-1].face
        self.marker = marker_of(self.text)

    @property
    def kind(self) -> Kind:
        return self.mark.kind if self.mark else Kind.PARAGRAPH

    @property
    def opens_stack(self) -> bool:
        return self.lines[0] is self.stack.lines[0]


def marker_of(text: str) -> str:
    found = BULLET.match(text) or NUMBERING.match(text)
    return found[0] if found else ""


def style_of(marker: str) -> str:
    """The same for "(a)" as for "(b)", and for "3.1" as for "4.12"."""
    return _LETTERS.sub("a", _FIGURES.sub("1", _TICK_BOX.sub("☐", marker.rstrip(". "))))


def paragraphs_of(page: Page, stack: Stack, body: BodyType) -> list[PdfParagraph]:
    groups = [[stack.lines[0]]]
    separate = _has_separate_lines(stack, body)
    narrow, after_colon = stack.width < NARROW * body.measure, False
    for above, line in pairwise(stack.lines):
        after_colon = after_colon or above.text[-1] == ":"
        opens_list = above.text[-1] == ":" and _is_short(line, stack) and line.text[-1].isalnum()
        broken = narrow or opens_list or _is_short(above, stack)
        listed = after_colon and broken and line.text[0].isupper()
        if (
            separate
            or listed
            or (
                _opens_paragraph(line, groups[-1], stack.width, body)
                and not _goes_on_with_caption(line, groups[-1], stack)
            )
        ):
            groups.append([])
        groups[-1].append(line)
    paragraphs = []
    for lines in groups:
        if lines[0].run_in and stack.size > SMALLER * body.size and (lead := _cut_run_in(lines)):
            paragraphs.append(PdfParagraph(page, stack, [lead], run_in=True))
        paragraphs.append(PdfParagraph(page, stack, lines))
    return paragraphs


def _is_short(line: TextLine, stack: Stack) -> bool:
    return line.right - stack.left < NARROW * stack.width


def _has_separate_lines(stack: Stack, body: BodyType) -> bool:
    """In a narrow stack of separate lines, even the longest is not full."""
    lines = stack.lines
    return (
        stack.width < NARROW * body.measure
        and stack.size < LARGER * body.size
        and not any(line.text[0].islower() or takes_no_space(line.text[0]) for line in lines)
        and not lines[0].face & BOLD
        and not (
            lines[0].text.isupper() and lines[-1].text.isupper() and is_finished(lines[-1].text)
        )
    )


def _cut_run_in(lines: list[TextLine]) -> TextLine | None:
    first, lead = lines[0], lines[0].run_in
    if not lead or is_caption(first.text) or is_labelled(first.text):
        return None
    lead.text = tidy(lead.text)
    if not first.text.startswith(lead.text + " ") or not (lines[1:] or is_finished(first.text)):
        return None
    first.text = first.text[len(lead.text) + 1 :]
    first.left = lead.right + _SPACE * first.size
    return lead


def _goes_on_with_caption(line: TextLine, so_far: list[TextLine], stack: Stack) -> bool:
    """A caption whose first sentence ends near the end of a line may go on below it."""
    return (
        len(stack.lines) <= _LONGEST_CAPTION
        and line.left < stack.left + stack.size / 2
        and so_far[-1].width > _FULL_CAPTION_LINE * stack.width
        and is_caption(so_far[0].text)
        and not is_caption(line.text)
    )


def _opens_paragraph(line: TextLine, so_far: list[TextLine], width: float, body: BodyType) -> bool:
    first, above = so_far[0], so_far[-1]
    text, size = line.text, line.size
    lower = text[0].islower()
    if lower and _MID_SENTENCE.match(text) and not above.text.endswith((".", *BEFORE_ITEM)):
        return above.face & ~line.face & TYPEWRITER > 0 and above.width < width / 2
    room = width - above.width
    letters = len(text.partition(" ")[0])
    word = size * (_UNSPACED_WORD if takes_no_space(text[0]) else LETTER_WIDTH * letters)
    short = room > word + size
    ended = is_finished(above.text) or above.text.endswith((":", ";", "：", "；"))
    if line.noted or is_contents_entry(above.text):
        return True
    if ended and (line.run_in or NOTE_LABEL.match(text)):
        return True
    if (
        above.text.isupper()
        and text[:2].istitle()
        and not text.isupper()
        and ORDER.search(above.text)
    ):
        return True  # a warning in capitals has no need of a full stop
    if (marker := marker_of(text)) and not (above.text[-1] in "-–" and text[0].isdigit()):
        plain_bullet = not text[0].isalnum() and text[0] not in "(-–—"
        next_item = bool(marker_of(first.text)) and line.left <= first.left + _ALIGNED
        if marker.count("(") > 1 and not (
            ended or style_of(marker_of(first.text)) == style_of(marker)
        ):
            return False  # a clause that the sentence cites
        return plain_bullet or ended or short or next_item
    if lower:  # an item with no bullet
        return above.text.endswith(BEFORE_ITEM) and room > word + _ROOM_AFTER_ITEM * size
    if (above.face ^ line.face) & (BOLD | TYPEWRITER):
        return ended or short or (above is first and above.face & BOLD > 0 and room > size)
    if ended:
        inset = (line.left - above.left) / size
        indented = inset > _INDENT and not (above is first and marker_of(first.text))
        hanging = above is not first and inset < -_INDENT
        return short or indented or hanging or is_caption(text)
    if size > LARGER * body.size and not body.slides:
        return False  # the lines of a title are of any length
    # Beside a picture, lines are shorter than their stack, and still full.
    beside = so_far[-2] if len(so_far) > 1 else line
    if beside.width > _BESIDE_PICTURE * width:
        room = beside.width - above.width
    least_room = max(_ROOM_AFTER_UNFINISHED * width, word + size)
    return room > least_room and not above.text.endswith((",", "-"))


def ends_with_full_line(paragraph: PdfParagraph, following: str, body: BodyType) -> bool:
    """Was there no room on its last line for the first word of what follows?"""
    last = paragraph.lines[-1]
    word = LETTER_WIDTH * last.size * len(following[:_LONGEST_WORD].partition(" ")[0])
    return last.width + word > _FULL_LINE * measure_of(paragraph, body) - _RAGGED * last.size


def measure_of(paragraph: PdfParagraph, body: BodyType) -> float:
    return paragraph.stack.width if len(paragraph.stack.lines) > 1 else body.measure
