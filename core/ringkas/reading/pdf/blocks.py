"""Stack lines into blocks, and put a page's blocks in reading order."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from operator import attrgetter

from ringkas.reading.pdf.pages import Line, Page
from ringkas.reading.raw_blocks import is_unspaced

_DEEPEST_CUT = 12
_WIDEST_PITCH = 2.5  # double spacing


@dataclass(slots=True, eq=False)
class Block:
    lines: list[Line]
    left: float
    right: float
    top: float
    bottom: float

    @property
    def size(self) -> float:
        return self.lines[0].size

    def overlaps(self, other: "Block") -> bool:
        """Would one hide part of the other, if moved up or down?"""
        return self.left < other.right and other.left < self.right


@dataclass(frozen=True, slots=True)
class Setting:
    """How the running text of a document is set."""

    size: float
    face: int
    measure: float  # the width of a full line
    pitch: float  # from one baseline to the next, as a multiple of the size
    slides: bool


def find_setting(pages: list[Page]) -> Setting:
    sample = pages[:: len(pages) // 60 + 1]
    lines = [line for page in sample for line in page.lines]
    long = [line for line in lines if len(line.text) > 25 and not line.cell] or lines
    amounts: Counter[float] = Counter()
    for line in long:
        amounts[round(line.size * 2) / 2] += len(line.text)
    # Notes and references in smaller type can outweigh the text that they serve.
    size = _largest_common(amounts, otherwise=10.0)
    running = [line for line in long if is_like(line.size, size)]
    widths = sorted(line.right - line.left for line in running) or [1.0]
    faces = Counter(line.face for line in running) or Counter([0])
    pitches = _pitches(sample, size)
    wide = sum(page.width > 1.2 * page.height for page in sample) > len(sample) / 2
    slides = wide and size >= 13 and sum(len(line.text) for line in lines) < 900 * len(sample)
    pitch = _largest_common(pitches, otherwise=1.2)
    return Setting(size, faces.most_common(1)[0][0], widths[len(widths) * 3 // 4], pitch, slides)


def _largest_common(counts: Counter[float], otherwise: float) -> float:
    most = max(counts.values(), default=0)
    return max((value for value, count in counts.items() if count > 0.6 * most), default=otherwise)


def _pitches(pages: list[Page], size: float) -> Counter[float]:
    """The distances between lines where one plainly carries on from another."""
    pitches: Counter[float] = Counter()
    for page in pages:
        for above, below in pairwise(sorted(page.lines, key=attrgetter("order"))):
            pitch = round((below.baseline - above.baseline) / size, 1)
            carried_on = below.text[0].islower() or above.text[-1].isalpha()
            if 0.8 < pitch < 3.2 and carried_on and len(above.text) > 25:
                pitches[pitch] += is_like(above.size, size) and is_like(below.size, size)
    return +pitches


def is_like(size: float, other: float) -> bool:
    return -0.07 * other <= size - other <= 0.07 * other


def stack_lines(page: Page, setting: Setting) -> list[Block]:
    blocks: list[Block] = []
    recent: list[Block] = []
    lines = page.lines
    for index, line in enumerate(lines):
        size, left, right = line.size, line.left, line.right
        pitch = 1.18 * setting.pitch if is_like(size, setting.size) else 1.6
        if line.text[0].islower() or (is_unspaced(line.text[0]) and not line.cell):
            pitch = max(pitch, _WIDEST_PITCH) if size > 1.07 * setting.size else max(pitch, 1.75)
        reach = line.baseline - max(pitch, 1.35) * size + 0.2 * size
        if len(recent) > 1:
            recent = [block for block in recent if block.bottom > line.baseline - 3.5 * size]
        above = [
            block
            for block in recent
            if block.bottom >= reach
            and block.lines[-1].left < right
            and left < block.lines[-1].right + (block.lines[-1].left - block.left < size) * 2 * size
            and left < block.right
        ]
        if len(above) == 1 and _carries_on(above[0], lines, index):
            block = above[0]
            block.lines.append(line)
            block.left, block.right = min(block.left, left), max(block.right, right)
            block.bottom = line.baseline + 0.2 * size
        else:
            top, bottom = line.baseline - 0.7 * size, line.baseline + 0.2 * size
            blocks.append(Block([line], left, right, top, bottom))
            recent = [block for block in recent if block not in above] + blocks[-1:]
    return blocks


def _carries_on(block: Block, lines: list[Line], index: int) -> bool:
    line, last = lines[index], block.lines[-1]
    if not is_like(line.size, last.size) or line.baseline - last.baseline < 0.5 * line.size:
        return False
    if (
        len(block.lines) > 2
        and line.left < block.left - 12 * line.size < block.right - 30 * line.size
    ):
        return False  # it runs under the column to the left as well
    # Where two lines start side by side under a wide one, columns begin.
    for other in lines[index + 1 : index + 4]:
        if other.baseline - line.baseline > 0.5 * line.size:
            break
        if other.left < last.right and last.left < other.right:
            return False
    return True


def in_reading_order(blocks: list[Block], depth: int = 0) -> list[Block]:
    """Cut at the white channels: between columns first, and else across the page."""
    if len(blocks) < 2:
        return blocks
    parts = _columns(blocks)
    if len(parts) == 1:
        parts = _bands(blocks)
    if len(parts) == 1 or depth > _DEEPEST_CUT:
        return _in_tangled_order(blocks, depth)
    return [block for part in parts for block in in_reading_order(part, depth + 1)]


def _columns(blocks: list[Block]) -> list[list[Block]]:
    columns: list[list[Block]] = []
    edge = float("-inf")
    for block in sorted(blocks, key=attrgetter("left")):
        if block.left >= edge:
            columns.append([])
        columns[-1].append(block)
        edge = max(edge, block.right - 0.3 * block.size)
    return columns


def _bands(blocks: list[Block]) -> list[list[Block]]:
    """Strips across the page. Those through which the same columns run stay together."""
    strips: list[list[Block]] = []
    edge = float("-inf")
    for block in sorted(blocks, key=attrgetter("top")):
        if block.top >= edge:
            strips.append([])
        strips[-1].append(block)
        edge = max(edge, block.bottom)
    bands = [strips[0]]
    for strip in strips[1:]:
        band = bands[-1]
        if len(band) < 200 and len(_columns(band)) > 1 and len(_columns(band + strip)) > 1:
            band += strip
        else:
            bands.append(strip)
    return bands


def _in_tangled_order(blocks: list[Block], depth: int) -> list[Block]:
    """With no clear channel, look for a pull quote across the columns, and put it last."""
    small = [block for block in blocks if len(block.lines) < 8 and depth < _DEEPEST_CUT]
    for quote in sorted(small, key=lambda block: block.left - block.right)[:6]:
        others = [block for block in blocks if block is not quote]
        if len(_columns(others)) > 1:
            return [*in_reading_order(others, depth + 1), quote]
    return sorted(blocks, key=lambda block: block.lines[0].order)
