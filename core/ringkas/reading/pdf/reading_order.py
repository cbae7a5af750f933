"""Put a page's stacks of lines in reading order."""

from operator import attrgetter

from ringkas.reading.pdf.stacks import Stack

_DEEPEST_CUT = 12
_OVERHANG = 0.3  # ems by which a column may reach into the next
_MOST_STACKS_IN_BAND = 200
_LONGEST_QUOTE = 7  # lines
_QUOTES_TRIED = 6


def in_reading_order(stacks: list[Stack], depth: int = 0) -> list[Stack]:
    """Cut at the white channels: between columns first, and else across the page."""
    if len(stacks) < 2:
        return stacks
    parts = _columns(stacks)
    if len(parts) == 1:
        parts = _bands(stacks)
    if len(parts) == 1 or depth > _DEEPEST_CUT:
        return _in_tangled_order(stacks, depth)
    return [stack for part in parts for stack in in_reading_order(part, depth + 1)]


def _columns(stacks: list[Stack]) -> list[list[Stack]]:
    columns: list[list[Stack]] = []
    edge = float("-inf")
    for stack in sorted(stacks, key=attrgetter("left")):
        if stack.left >= edge:
            columns.append([])
        columns[-1].append(stack)
        edge = max(edge, stack.right - _OVERHANG * stack.size)
    return columns


def _bands(stacks: list[Stack]) -> list[list[Stack]]:
    """Strips across the page. Those through which the same columns run stay together."""
    strips: list[list[Stack]] = []
    edge = float("-inf")
    for stack in sorted(stacks, key=attrgetter("top")):
        if stack.top >= edge:
            strips.append([])
        strips[-1].append(stack)
        edge = max(edge, stack.bottom)
    bands = [strips[0]]
    for strip in strips[1:]:
        band = bands[-1]
        in_columns = len(band) < _MOST_STACKS_IN_BAND and len(_columns(band)) > 1
        if in_columns and len(_columns(band + strip)) > 1:
            band += strip
        else:
            bands.append(strip)
    return bands


def _in_tangled_order(stacks: list[Stack], depth: int) -> list[Stack]:
    """With no clear channel, look for a pull quote across the columns, and put it last."""
    small = [s for s in stacks if len(s.lines) <= _LONGEST_QUOTE and depth < _DEEPEST_CUT]
    for quote in sorted(small, key=lambda stack: -stack.width)[:_QUOTES_TRIED]:
        others = [stack for stack in stacks if stack is not quote]
        if len(_columns(others)) > 1:
            return [*in_reading_order(others, depth + 1), quote]
    return sorted(stacks, key=lambda stack: stack.lines[0].order)
