"""Cut blocks into paragraphs, and join the paragraphs that a column or a page broke."""

from dataclasses import dataclass
from itertools import pairwise

from ringkas.document import Role
from ringkas.language.sentences import is_finished
from ringkas.reading.asides import CAPTION, CONTENTS_ENTRY, is_labelled
from ringkas.reading.drafts import BULLET, NUMBERING, PROSE, Draft, is_unspaced, tidy
from ringkas.reading.joining import Joiner
from ringkas.reading.pdf.blocks import Block, Setting, is_like
from ringkas.reading.pdf.pages import BOLD, TYPEWRITER, Line, Page

_BEFORE_ITEM = (".", ":", ";", "; and", "; or", "; dan", "; atau")


@dataclass(slots=True, eq=False)
class Paragraph:
    page: Page
    block: Block
    lines: list[Line]
    text: str  # good enough to judge it by: its line-end hyphens are still there
    role: Role = Role.PARAGRAPH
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
                paragraphs.append(Paragraph(page, block, [lead], lead.text, Role.HEADING))
        paragraphs.append(paragraph_of(page, block, lines))
    return paragraphs


def paragraph_of(page: Page, block: Block, lines: list[Line]) -> Paragraph:
    text = " ".join([line.text for line in lines])
    return Paragraph(page, block, lines, text, Role.LIST_ITEM if _is_item(text) else Role.PARAGRAPH)


def _is_item(text: str) -> bool:
    return bool(BULLET.match(text) or NUMBERING.match(text))


def _opens_paragraph(line: Line, so_far: list[Line], width: float, setting: Setting) -> bool:
    first, above = so_far[0], so_far[-1]
    text, size = line.text, line.size
    lower = text[0].islower()
    if (
        lower
        and not above.text.endswith(_BEFORE_ITEM)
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
        return (
            above.text[-1] != "." and above.text.endswith(_BEFORE_ITEM) and room > word + 3 * size
        )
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


def join_broken(paragraphs: list[Paragraph], setting: Setting) -> list[list[Paragraph]]:
    """Each whole paragraph as its parts. What stood between the parts comes after them."""
    wholes: list[list[Paragraph]] = []
    open_ended: list[list[Paragraph]] = []  # the latest running text in each size of type
    previous = None
    for paragraph in paragraphs:
        if paragraph.role not in PROSE:
            wholes.append([paragraph])
            if paragraph.formula:
                open_ended = [w for w in open_ended if w[-1].block.bottom > paragraph.block.top]
            continue
        # A heading ends the paragraph before it, unless it heads a table or a figure.
        if wholes and wholes[-1][-1].role in (Role.HEADING, Role.TITLE):
            previous = None
        alike = [whole for whole in open_ended if is_like(whole[-1].size, paragraph.size)]
        if (
            open_ended
            and open_ended[-1][-1] is previous
            and previous
            and paragraph.text[0].islower()
            and previous.text[-1] == "-"
        ):
            alike = [whole for whole in alike if whole is not open_ended[-1]] + open_ended[-1:]
        if alike and _continues(paragraph, alike[-1][-1], alike[-1][-1] is previous, setting):
            whole = alike[-1]
            whole.append(paragraph)
        else:
            wholes.append(whole := [paragraph])
            if alike and _is_stray(paragraph, alike[-1][-1]):
                continue
            listing = previous and previous.text[-1] != "." and previous.text.endswith(_BEFORE_ITEM)
            if listing and paragraph.text[0].islower():
                paragraph.role = Role.LIST_ITEM
        open_ended = [other for other in open_ended[-3:] if other not in alike] + [whole]
        previous = paragraph
    return wholes


def _is_stray(paragraph: Paragraph, before: Paragraph) -> bool:
    """Is it a lone line, of a table or a figure, in the middle of an unfinished sentence?"""
    lone = len(paragraph.block.lines) == 1 and not is_finished(paragraph.text)
    return (
        lone
        and len(before.lines) > 1
        and before.role is Role.PARAGRAPH
        and before.text[-1] not in ".!?:;”\"'’)]"
    )


def _continues(paragraph: Paragraph, before: Paragraph, next_to: bool, setting: Setting) -> bool:
    last, block = before.lines[-1], before.block
    turned = paragraph.page.number - before.page.number
    if paragraph.block is block or turned > 3 or (setting.slides and turned):
        return False
    measure = block.right - block.left if len(block.lines) > 1 else setting.measure
    word = 0.55 * last.size * len(paragraph.text[:30].partition(" ")[0])
    full = last.right - last.left + word > 0.8 * measure - 2 * last.size
    finished = is_finished(last.text)
    if paragraph.role is Role.LIST_ITEM:  # or a sentence that goes on with "(a)" or "1998."
        mid_sentence = last.text[-1].islower() and not last.text.endswith((" and", " or", " dan"))
        running = before.role is Role.PARAGRAPH and len(before.lines) > 1 and full and next_to
        return mid_sentence and running and paragraph.text[0] == "(" and not setting.slides
    if paragraph.text[0].islower():
        if not (full or finished) and last.text.endswith(_BEFORE_ITEM):
            return False
        return (full and (not finished or next_to)) or (next_to and not finished)
    if finished or last.text[-1] in ":;：" or not full or not next_to:
        return False
    first = paragraph.lines[0]
    if turned or first.baseline < last.baseline:
        return not (last.cell and first.cell and measure < 0.5 * setting.measure)
    return (
        first.baseline - last.baseline < 2.6 * last.size
        and last.face == first.face
        and (is_finished(paragraph.text) and before.role is Role.PARAGRAPH and not setting.slides)
    )


def draft_of(parts: list[Paragraph], joiner: Joiner) -> Draft:
    lines = [(line, part.page) for part in parts for line in part.lines]
    texts = [line.text for line, _ in lines]
    if parts[0].role is Role.LIST_ITEM and (bullet := BULLET.match(texts[0])):
        texts[0] = texts[0][bullet.end() :] or texts[0]
    pieces = [joiner.ending(text, following) for text, following in pairwise(texts)] + texts[-1:]
    if parts[0].role is Role.TITLE:
        pieces = [
            p + " " * (is_unspaced(p[-1]) and t[0].isascii())
            for p, t in zip(pieces, texts[1:], strict=False)
        ] + texts[-1:]
    elif parts[0].role is Role.ASIDE and len(parts) > 1:
        pieces = [text + " " for text in texts[:-1]] + texts[-1:]
    placed, offset = [], 0
    for piece, (line, page) in zip(pieces, lines, strict=True):
        placed.append((offset, offset + len(piece.rstrip()), page.box_of(line)))
        offset += len(piece)
    return Draft("".join(pieces), parts[0].role, parts[0].level, placed)
