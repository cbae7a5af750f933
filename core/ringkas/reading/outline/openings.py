"""The headings that may open sections, each with its title, its number and its type."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from ringkas.document import Block, Kind
from ringkas.reading.listings import is_listing_name
from ringkas.reading.outline.bookmarks import Located
from ringkas.reading.outline.numbers import HeadingNumber, bare_title, heading_number, names
from ringkas.reading.outline.series import Numbered, find_series
from ringkas.reading.outline.signposts import Signposts, usual_names
from ringkas.reading.raw_blocks import RawBlock
from ringkas.reading.styled.type_sizes import LARGE_OR_BOLD
from ringkas.reading.wording import is_name

_CLAUSE_TITLE = re.compile(r" ([^\W\d][^.:]{2,60})[.:](?: (?![a-z])|$)")
_UNSTYLED = -10  # below the deepest heading style
_LARGE = 1.15  # of the body's size
_FEWEST_CAPITALS = 4  # below which it may be an abbreviation
SAME_LINE, _OFF_CENTRE, _INDENTED = 2, 6, 15  # points
_NEXT_LINE = 2.2  # of a line's height, from one line of a heading to the next
_FEWEST_CLAUSES = 3


class ReadBlocks(NamedTuple):
    raw: Sequence[RawBlock]
    blocks: Sequence[Block]
    text_before: Sequence[int]  # characters of prose before each, and in all
    body_size: float

    def kind_at(self, at: int) -> Kind | None:
        return self.blocks[at].kind if 0 <= at < len(self.blocks) else None

    def is_large(self, at: int) -> bool:
        return self.raw[at].size > _LARGE * self.body_size


class Prominence(NamedTuple):
    """How a heading is set. The greater stands above the lesser."""

    style: int = _UNSTYLED  # minus the level of its heading style
    own_line: bool = True
    size: float = 0
    capitals: bool = False
    emphasis: int = 0
    centred: bool = False

    @property
    def rough(self) -> tuple[int, bool, float]:
        """What the headings of one level have alike, even in a document that was set by hand."""
        return self.style, self.own_line, self.size


@dataclass(slots=True, eq=False)
class Opening:
    first: int  # of its blocks
    end: int  # the first block under it
    title: str
    prominence: Prominence
    text_before: int  # characters of prose
    stated_level: int = 0  # in the bookmarks
    listed: bool = False  # in the printed contents
    printed: bool = True
    number: HeadingNumber | None = None
    name: str = ""  # its bare title
    surrounds: bool = False  # it is of the front or back matter
    counted: bool = False  # its number is one of a series
    level: int = 0

    @property
    def is_styled(self) -> bool:
        return self.prominence.style > _UNSTYLED

    @property
    def has_own_number(self) -> bool:
        """ "A Sudden Shock" and "I Am Born" have none."""
        number = self.number
        return bool(number and not (number.rest and self.title[:2] in ("A ", "I ")))

    @property
    def is_usual(self) -> bool:
        return self.name in names("unnumbered_chapters") or self.surrounds

    @property
    def is_vouched_for(self) -> bool:
        return bool(self.stated_level or self.listed or self.counted or self.is_usual)


def numbered(openings: Sequence[Opening]) -> list[Numbered]:
    return [
        Numbered(place, opening.number, opening.prominence.rough)
        for place, opening in enumerate(openings)
        if opening.number
    ]


def series_in(openings: Sequence[Opening]) -> list[list[Opening]]:
    return [[openings[item.place] for item in found] for found in find_series(numbered(openings))]


def find_openings(read: ReadBlocks, signposts: Signposts) -> list[Opening]:
    found = [_opening_at(at, read) for at in _starts(read, signposts.located)]
    for opening in found:
        opening.listed = opening.first in signposts.listed
        if located := signposts.located.get(opening.first):
            _take_bookmark(opening, located, read)
        opening.number = heading_number(opening.title)
    _take_levels_of_styles(found, read)
    found = _joined(found, read)
    counted = [opening for series in series_in(found) for opening in series]
    if not counted and not signposts.located:
        counted = _titled_clauses(read)
        found = sorted(found + counted, key=lambda opening: opening.first)
    for opening in counted:
        opening.counted = True
    for opening in found:
        opening.name = name = bare_title(opening.title)
        opening.surrounds = name in names("surroundings") or is_listing_name(name)
    return found


def _starts(read: ReadBlocks, located: dict[int, Located]) -> list[int]:
    kinds = [block.kind for block in read.blocks]
    starts = {at for at, kind in enumerate(kinds) if kind is Kind.HEADING}
    starts -= {at for found in located.values() for at in found.blocks}
    starts |= {at for at in located if kinds[at] is not Kind.TITLE}
    if Kind.TITLE in kinds:
        # A document without a title is named after its first heading, which is still one.
        at = kinds.index(Kind.TITLE)
        style = read.raw[at].mark, read.raw[at].level
        alike = sum((read.raw[other].mark, read.raw[other].level) == style for other in starts)
        if read.raw[at].level and alike > 1 and read.kind_at(at + 1) is Kind.PARAGRAPH:
            starts.add(at)
    return sorted(starts)


def _opening_at(at: int, read: ReadBlocks) -> Opening:
    return Opening(at, at + 1, read.raw[at].text, _prominence(at, read.raw), read.text_before[at])


def _prominence(at: int, raw: Sequence[RawBlock]) -> Prominence:
    block = raw[at]
    is_styled = block.level and not block.lines and block.mark != LARGE_OR_BOLD
    if is_styled and block.mark and block.mark.kind is Kind.HEADING:
        return Prominence(style=-block.level)
    own_line, centred = True, False
    if block.lines and at + 1 < len(raw) and raw[at + 1].lines:
        box, under = block.lines[-1][2], [line[2] for line in raw[at + 1].lines[:2]]
        own_line = under[0].left < box.right or abs(under[0].bottom - box.bottom) > SAME_LINE
        left = box.left - min(line.left for line in under)
        right = max(line.right for line in under) - box.right
        centred = left > _INDENTED and abs(left - right) < _OFF_CENTRE
    capitals = block.text.isupper() and len(block.text) >= _FEWEST_CAPITALS
    size = round(2 * block.size) / 2
    return Prominence(_UNSTYLED, own_line, size, capitals, block.emphasis, centred)


def _take_bookmark(opening: Opening, located: Located, read: ReadBlocks) -> None:
    """The title is the one in print, unless the bookmark's says more."""
    (stated, opening.stated_level), printed = located
    opening.printed = bool(printed)
    if printed:
        opening.end = printed.stop
        opening.title = max(" ".join(read.raw[at].text for at in printed), stated, key=len)
    elif read.kind_at(opening.first) is not Kind.HEADING:
        opening.title, opening.end = stated, opening.first
    elif (
        (number := heading_number(stated)) and not number.rest and not heading_number(opening.title)
    ):
        opening.title = f"{stated} {opening.title}"
    else:
        opening.title = stated


def _take_levels_of_styles(found: list[Opening], read: ReadBlocks) -> None:
    """A line that was set by hand in a heading style's large type has that style's level."""
    types = {o: (read.raw[o.first].size, read.raw[o.first].emphasis) for o in found}
    styles = {types[opening]: opening.prominence for opening in found if opening.is_styled}
    for opening in found:
        if not opening.is_styled and read.is_large(opening.first):
            opening.prominence = styles.get(types[opening], opening.prominence)


def _joined(found: list[Opening], read: ReadBlocks) -> list[Opening]:
    """ "CHAPTER V" and the title beneath it are one heading, as are the lines of a title."""
    adjacent = {b for a, b in pairwise(found) if a.end == b.first and not b.has_own_number}
    under_numbers = {b for a, b in pairwise(found) if b in adjacent and _is_bare_number(a)}
    as_titles = Counter(opening.prominence for opening in under_numbers)
    in_all = Counter(opening.prominence for opening in found)
    joined: list[Opening] = []
    for opening in found:
        if opening in adjacent:
            before, look = joined[-1], opening.prominence
            # A lesser heading there is the chapter's title only if its type serves no other end.
            is_title = look >= before.prominence or 2 * as_titles[look] > in_all[look]
            is_title |= not (opening.is_styled or look.size)
            if (opening in under_numbers and is_title) or _goes_on(before, opening, read):
                before.title += " " + opening.title
                before.number = before.number and before.number._replace(rest=opening.title)
                before.end, before.prominence = opening.end, max(look, before.prominence)
                before.stated_level = before.stated_level or opening.stated_level
                before.listed |= opening.listed
                continue
        joined.append(opening)
    return joined


def _is_bare_number(opening: Opening) -> bool:
    return bool(opening.number and not opening.number.rest)


def _goes_on(before: Opening, opening: Opening, read: ReadBlocks) -> bool:
    upper, lower = read.raw[before.end - 1], read.raw[opening.first]
    if not (upper.lines and lower.lines):
        return False
    if before.stated_level or opening.stated_level or opening.listed:
        return False
    above, below = upper.lines[-1][2], lower.lines[0][2]
    return (
        0 < below.bottom - above.bottom < _NEXT_LINE * (above.bottom - above.top)
        and (opening.prominence.capitals or read.is_large(opening.first))
        and len({(line.size, line.emphasis, line.text.isupper()) for line in (upper, lower)}) == 1
        and bare_title(before.title) not in usual_names()
    )


def _titled_clauses(read: ReadBlocks) -> list[Opening]:
    """A contract may run its headings into its clauses: "3. Late Payment. If the rent..."."""
    found = series_in(list(_clause_openings(read)))
    return max((series for series in found if len(series) >= _FEWEST_CLAUSES), key=len, default=[])


def _clause_openings(read: ReadBlocks) -> Iterator[Opening]:
    for at, block in enumerate(read.blocks):
        if block.label and block.label[0] == block.start:
            text = read.raw[at].text
            found = _CLAUSE_TITLE.match(text, block.label[1] - block.start)
            if found and is_name(found[1]):
                title = text[: found.end(1)]
                number, look = heading_number(title), Prominence(own_line=False)
                if number and number.depth == 1 and (number.division or number.style == "1"):
                    yield Opening(at, at, title, look, read.text_before[at], number=number)
