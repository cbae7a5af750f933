"""Stack the lines that follow one another down a column."""

from bisect import bisect_left, insort
from dataclasses import dataclass
from math import inf
from operator import attrgetter

from ringkas.reading.pdf.body_type import NOTICEABLY_LARGER, BodyType, is_like
from ringkas.reading.pdf.pages import ASCENT, DESCENT, TextLine
from ringkas.reading.raw_blocks import takes_no_space

# Distances are in ems, that is, multiples of the type's size.
_PITCH_SLACK = 1.18  # of the body's pitch
_LEAST_REACH, _REACH_OF_OTHER_TYPE = 1.35, 1.6
_REACH_MID_SENTENCE, _REACH_OF_LARGE_TYPE = 1.75, 2.5
_OUT_OF_REACH = 3.5
_SAME_ROW = 0.5
_INDENT = 2  # by which a line may start beyond the end of a short one above it
_COLUMN_WIDTH, _WIDE_STACK = 12, 18
_MOST_SIDE_BY_SIDE = 4  # lines
_LEFT = attrgetter("left")


@dataclass(slots=True, eq=False)
class Stack:
    lines: list[TextLine]
    left: float
    right: float
    top: float
    bottom: float

    @property
    def size(self) -> float:
        return self.lines[0].size

    @property
    def width(self) -> float:
        return self.right - self.left

    def overlaps(self, other: "Stack") -> bool:
        """Would one hide part of the other, if moved up or down?"""
        return self.left < other.right and other.left < self.right


def stack_of(lines: list[TextLine]) -> Stack:
    return Stack(
        lines,
        min([line.left for line in lines]),
        max([line.right for line in lines]),
        min([line.baseline - ASCENT * line.size for line in lines]),
        max([line.baseline + DESCENT * line.size for line in lines]),
    )


def stack_lines(lines: list[TextLine], body: BodyType) -> list[Stack]:
    """From a page's lines, in order from the top."""
    stacks: list[Stack] = []
    recent: list[Stack] = []  # from left to right
    widest, highest = 0.0, inf  # none of them is wider, or has its foot higher
    for index, line in enumerate(lines):
        size, left, right = line.size, line.left, line.right
        bottom = line.baseline + DESCENT * size
        reach = bottom - _reach(line, body) * size
        if len(recent) > 1 and highest <= (limit := line.baseline - _OUT_OF_REACH * size):
            recent = [stack for stack in recent if stack.bottom > limit]
            widest = max([stack.width for stack in recent], default=0)
            highest = min([stack.bottom for stack in recent], default=inf)
        first = bisect_left(recent, left - widest - 1, key=_LEFT)
        above = [
            stack
            for stack in recent[first : bisect_left(recent, right, first, key=_LEFT)]
            if stack.bottom >= reach
            and (last := stack.lines[-1]).left < right
            and left < last.right + (last.left - stack.left < size) * _INDENT * size
            and left < stack.right
        ]
        for stack in above:
            del recent[recent.index(stack, first)]
        if len(above) == 1 and _carries_on(stack := above[0], lines, index):
            stack.lines.append(line)
            stack.left, stack.right = min(stack.left, left), max(stack.right, right)
            stack.bottom = bottom
        else:
            stacks.append(
                stack := Stack([line], left, right, line.baseline - ASCENT * size, bottom)
            )
        insort(recent, stack, key=_LEFT)
        widest, highest = max(widest, stack.width), min(highest, bottom)
    return stacks


def _reach(line: TextLine, body: BodyType) -> float:
    """How far above it the line before may stand."""
    pitch = _PITCH_SLACK * body.pitch if is_like(line.size, body.size) else _REACH_OF_OTHER_TYPE
    if line.text[0].islower() or (takes_no_space(line.text[0]) and not line.cell):
        large = line.size > NOTICEABLY_LARGER * body.size
        return max(pitch, _REACH_OF_LARGE_TYPE if large else _REACH_MID_SENTENCE)
    return max(pitch, _LEAST_REACH)


def _carries_on(stack: Stack, lines: list[TextLine], index: int) -> bool:
    line, last = lines[index], stack.lines[-1]
    size = line.size
    if not is_like(size, last.size) or line.baseline - last.baseline < _SAME_ROW * size:
        return False
    under_next_column = line.left < stack.left - _COLUMN_WIDTH * size
    if under_next_column and len(stack.lines) > 2 and stack.width > _WIDE_STACK * size:
        return False
    # Where two lines start side by side under a wide one, columns begin.
    for other in lines[index + 1 : index + _MOST_SIDE_BY_SIDE]:
        if other.baseline - line.baseline > _SAME_ROW * size:
            break
        if other.left < last.right and last.left < other.right:
            return False
    return True
