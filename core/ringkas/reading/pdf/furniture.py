"""Running headers and footers, page numbers and stamps."""

import re
from collections import Counter, defaultdict

from ringkas.language.sentences import is_finished
from ringkas.reading.pdf.body_type import NARROW, SMALLER, BodyType
from ringkas.reading.pdf.layout_words import ORDER, PAGE_NUMBER
from ringkas.reading.pdf.pages import Page
from ringkas.reading.pdf.stacks import Stack
from ringkas.reading.raw_blocks import BULLET

_NOT_LETTERS = re.compile(r"[\W\d]+")
_MARGIN, _OUTER_HEAD, _OUTER_FOOT = 0.2, 0.075, 0.94  # of the page
_MOST_LINES = 4
_LONGEST_HEADER = 50  # characters, in the body's type
_SHORTEST_STAMP = 4  # letters
_SMALLEST_RUNNING, _LARGE = 0.9, 1.25  # of the body's size
_SLOT_HEIGHT, _PLACE_HEIGHT = 2, 4  # points within which a place is the same
_FEWEST_REPEATS = 3
_MANY_PAGES, _OFTEN, _EVERYWHERE = 0.25, 0.3, 0.5  # of the pages
_NEARBY_PAGES = (-2, -1, 1, 2)

_Sighting = tuple[int, Stack, bool]  # the page's index, the stack, and whether it is at an edge


def find_furniture(pages: list[Page], stacks: list[list[Stack]], body: BodyType) -> set[Stack]:
    places: dict[str, list[_Sighting]] = defaultdict(list)
    at_edge: list[Stack] = []
    found = set()
    for index, (page, on_page) in enumerate(zip(pages, stacks, strict=True)):
        edges = _edge_stacks(page, on_page, body)
        at_edge += edges
        for stack in on_page:
            if len(stack.lines) <= _MOST_LINES:
                text = " ".join([line.text for line in stack.lines])
                places[_NOT_LETTERS.sub("", text).lower()].append((index, stack, stack in edges))
                if stack in edges and _is_marginal(page, stack, text, body):
                    found.add(stack)
    for wording, seen in places.items():
        if len(seen) > 1:
            found.update(_repeated(wording, seen, len(pages), body))
    # A header that names each page's own section is known by standing where the others stand.
    slots = Counter(_slot(stack) for stack in at_edge if stack in found)
    fewest = max(_FEWEST_REPEATS, _MANY_PAGES * len(pages))
    return found | {s for s in at_edge if len(s.lines) == 1 and slots[_slot(s)] >= fewest}


def _slot(stack: Stack) -> tuple[int, int]:
    return round(stack.top / _SLOT_HEIGHT), round(stack.size)


def _edge_stacks(page: Page, stacks: list[Stack], body: BodyType) -> set[Stack]:
    """The small stacks with no running text between them and an edge of the page."""
    running = [
        stack
        for stack in stacks
        if len(stack.lines) > 2
        and stack.size > _SMALLEST_RUNNING * body.size
        and stack.width > NARROW * body.measure
    ]
    top = min([_MARGIN * page.height] + [stack.top for stack in running])
    bottom = max([(1 - _MARGIN) * page.height] + [stack.bottom for stack in running])
    left = min([_MARGIN * page.width] + [stack.left for stack in running]) if running else 0
    right = max([(1 - _MARGIN) * page.width] + [stack.right for stack in running])
    return {
        stack
        for stack in stacks
        if len(stack.lines) <= _MOST_LINES
        and (stack.bottom <= top or stack.top >= bottom or stack.right < left or stack.left > right)
    }


def _is_marginal(page: Page, stack: Stack, text: str, body: BodyType) -> bool:
    if PAGE_NUMBER.fullmatch(text):
        return True
    outside = stack.bottom < _OUTER_HEAD * page.height or stack.top > _OUTER_FOOT * page.height
    running = text[0].islower() or is_finished(text) or len(stack.lines) > 2
    running = running or text[-1] == ":" or bool(BULLET.match(text) or ORDER.search(text))
    header = not running and len(text) < _LONGEST_HEADER and stack.size <= body.size
    return outside and (header or stack.size < SMALLER * body.size)


def _repeated(wording: str, seen: list[_Sighting], page_count: int, body: BodyType) -> list[Stack]:
    """Of the stacks with one wording, those that keep their place from page to page."""
    by_height: dict[int, set[int]] = defaultdict(set)
    for index, stack, _ in seen:
        by_height[round(stack.top / _PLACE_HEIGHT)].add(index)
    found = []
    for index, stack, at_edge in seen:
        height = round(stack.top / _PLACE_HEIGHT)
        same = [by_height.get(near, set()) for near in (height - 1, height, height + 1)]
        count = sum(map(len, same))
        everywhere = count >= max(_FEWEST_REPEATS, _EVERYWHERE * page_count)
        if stack.size > _LARGE * body.size:
            often = count >= max(_FEWEST_REPEATS, _OFTEN * page_count) and not body.slides
            furniture = (everywhere or (often and at_edge)) and (index > 0 or not at_edge)
        elif at_edge:
            nearby = any(index + step in pages for pages in same for step in _NEARBY_PAGES)
            furniture = nearby or count >= max(2, _MANY_PAGES * page_count)
        else:
            lone = len(stack.lines) == 1 and not is_finished(stack.lines[0].text)
            furniture = everywhere and lone and len(wording) >= _SHORTEST_STAMP
        if furniture:
            found.append(stack)
    return found
