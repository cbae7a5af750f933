"""Cut blocks into paragraphs."""

from dataclasses import dataclass

from ringkas.document import Kind
from ringkas.language.sentences import is_finished
from ringkas.reading.asides import CAPTION, CONTENTS_ENTRY, is_labelled
from ringkas.reading.pdf.blocks import Block, Setting
from ringkas.reading.pdf.pages import BOLD, TYPEWRITER, Line, Page
from ringkas.reading.raw_blocks import BULLET, NUMBERING, is_unspaced, tidy

BEFORE_ITEM = (":", ";", "; and", "; or", "; dan", "; atau")


@dataclass(slots=True, eq=False)
class Paragraph:
    page: Page
    block: Block
    lines: list[Line]
    text: str  # good enough to judge it by: its line-end hyphens are still there
    role: Kind = Kind.PARAGRAPH
    level: int = 0
    formula: bool = False

    @property
    def size(self) -> float:
        return self.lines[0].size

    @property
    def face(self) -> int:
        return self.lines[0].face & self.lines[-1].face


def paragraphs_of(page: Page, block: Block, setting: Setting) -> list[Paragraph]:
    groups = [[block.lines[0]]]
    width = block.right - block.left
    # In a narrow stack of separate lines, even the longest is not full.
    stacked = (
        width < 0.6 * setting.measure
        and block.size < 1.15 * setting.size
        and not any(line.text[0].islower() or is_unspaced(line.text[0]) for line in block.lines)
        and not block.lines[0].face & BOLD
    )
    for line in block.lines[1:]:
        if stacked or _opens_paragraph(line, groups[-1], width, setting):
            groups.append([])
        groups[-1].append(line)
    paragraphs = []
    for lines in groups:
        first, lead = lines[0], lines[0].run_in
        if (
            lead
            and block.size > 0.94 * setting.size
            and not (CAPTION.match(first.text) or is_labelled(first.text))
        ):
            lead.text = tidy(lead.text)
            if first.text.startswith(lead.text + " ") and (
                len(lines) > 1 or is_finished(first.text)
            ):
                first.text = first.text[len(lead.text) + 1 :]
                first.left = lead.right + 0.3 * first.size
                paragraphs.append(Paragraph(page, block, [lead], lead.text, Kind.HEADING))
        paragraphs.append(paragraph_of(page, block, lines))
    return paragraphs


def paragraph_of(page: Page, block: Block, lines: list[Line]) -> Paragraph:
    text = " ".join([line.text for line in lines])
    return Paragraph(page, block, lines, text, Kind.LIST_ITEM if _is_item(text) else Kind.PARAGRAPH)


def _is_item(text: str) -> bool:
    return bool(BULLET.match(text) or NUMBERING.match(text))


def _opens_paragraph(line: Line, so_far: list[Line], width: float, setting: Setting) -> bool:
    first, above = so_far[0], so_far[-1]
    text, size = line.text, line.size
    lower = text[0].islower()
    if (
        lower
        and not above.text.endswith((".", *BEFORE_ITEM))
        and text[1:2].isalpha()
        and text[2:3].isalpha()
    ):
        return above.face & ~line.face & TYPEWRITER > 0 and above.right - above.left < width / 2
    room = width - (above.right - above.left)
    word = 2 * size if is_unspaced(text[0]) else 0.55 * size * len(text.partition(" ")[0])
    short = room > word + size
    ended = is_finished(above.text) or above.text.endswith((":", ";", "：", "；"))
    if line.noted or (line.run_in and ended) or CONTENTS_ENTRY.search(above.text[-18:]):
        return True
    if _is_item(text) and not (above.text[-1] in "-–" and text[0].isdigit()):
        plain_bullet = not text[0].isalnum() and text[0] not in "(-–—"
        return (
            plain_bullet or ended or short or (_is_item(first.text) and line.left <= first.left + 2)
        )
    if lower:  # an item whose bullet is drawn as a shape
        return above.text.endswith(BEFORE_ITEM) and room > word + 3 * size
    if (above.face ^ line.face) & (BOLD | TYPEWRITER):
        return ended or short or (above is first and above.face & BOLD > 0 and room > size)
    if ended:
        indented = line.left - above.left > 0.6 * size and not (
            above is first and _is_item(first.text)
        )
        hanging = above is not first and above.left - line.left > 0.6 * size
        return short or indented or hanging or bool(CAPTION.match(text))
    if size > 1.15 * setting.size and not setting.slides:
        return False  # the lines of a title are of any length
    # Beside a picture, lines are shorter than their block, and still full.
    beside = so_far[-2] if len(so_far) > 1 else line
    if beside.right - beside.left > 0.4 * width:
        room = (beside.right - beside.left) - (above.right - above.left)
    return room > max(0.3 * width, word + size) and not above.text.endswith((",", "-"))
