"""The headings that open sections. Verse, labels, speakers' names and table cells open none."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from statistics import median
from typing import NamedTuple

from ringkas.document import PROSE, Block, Kind
from ringkas.language.sentences import is_finished
from ringkas.language.words import count_words
from ringkas.reading.listings import is_listing_name
from ringkas.reading.outline.numbers import HeadingNumber, bare_title, heading_number, names
from ringkas.reading.outline.series import Numbered, find_series
from ringkas.reading.outline.signposts import Signposts, usual_names
from ringkas.reading.raw_blocks import RawBlock
from ringkas.reading.styled.type_sizes import LARGE_OR_BOLD
from ringkas.reading.wording import is_caption

_UNSTYLED = -10  # below the deepest heading style
_LARGE = 1.1  # of the body's size
_FEWEST_CAPITALS = 6  # below which it may be an abbreviation
_OFF_CENTRE, _INDENTED = 6, 15  # points
_NEXT_LINE = 1.2  # of a line's height, as the gap between two lines of one heading
_LONGEST_OPEN, _LONGEST_STOPPED = 20, 7  # words of a heading, and of one that ends as a clause does
_FEWEST_RUN_IN = 3
_REPEATS = 4  # from which a line names a speaker, or a field of a form
_LABELS_IN_A_ROW = 4
_FEWEST_TO_VOTE, _MOSTLY_REFUSED = 5, 0.7
_OF_A_TABLE = (Kind.TABLE_DATA, Kind.TABLE_CELL, Kind.CAPTION, Kind.CODE, Kind.FORMULA)


class Prominence(NamedTuple):
    """How a heading is set. The greater stands above the lesser."""

    style: int = _UNSTYLED  # minus the level of its heading style
    own_line: bool = True
    size: float = 0
    capitals: bool = False
    emphasis: int = 0
    centred: bool = False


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
    def surrounds(self) -> bool:
        """Is it of the front or back matter?"""
        return self.name in names("surroundings") or is_listing_name(self.name)

    @property
    def is_usual(self) -> bool:
        return self.name in names("unnumbered_chapters") or self.surrounds

    @property
    def is_vouched_for(self) -> bool:
        return bool(self.stated_level or self.listed or self.counted or self.is_usual)


class Openings:
    def __init__(
        self, raw: Sequence[RawBlock], blocks: Sequence[Block], signposts: Signposts
    ) -> None:
        self._raw, self._blocks, self._signposts = raw, blocks, signposts
        lengths = [block.end - block.start if block.kind in PROSE else 0 for block in blocks]
        self.text_before = list(accumulate(lengths, initial=0))
        sizes = [block.size for block, length in zip(raw, lengths, strict=True) if length]
        self._body_size = median(sizes) if sizes else 0

    def find(self) -> list[Opening]:
        found = self._joined([self._opening_at(at) for at in self._starts()])
        _take_levels_of_styles(found, self._raw, self._body_size)
        for opening in found:
            opening.name = bare_title(opening.title)
        for series in find_series(numbered(found)):
            for item in series:
                found[item.place].counted = True
        refused = self._refused(found)
        return [opening for opening in found if opening not in refused]

    def _starts(self) -> list[int]:
        located, kinds = self._signposts.located, [block.kind for block in self._blocks]
        starts = {at for at, kind in enumerate(kinds) if kind is Kind.HEADING}
        starts -= {at for found in located.values() for at in found.blocks}
        starts |= {at for at in located if kinds[at] is not Kind.TITLE}
        if Kind.TITLE in kinds and self._is_first_heading(at := kinds.index(Kind.TITLE), starts):
            starts.add(at)
        return sorted(starts)

    def _is_first_heading(self, title: int, others: set[int]) -> bool:
        """A document without a title is named after its first heading, which is still one."""
        raw = self._raw
        if not (raw[title].level and self.text_before[title + 1 :][:2][-1] > 0):
            return False
        alike = sum(
            (raw[at].mark, raw[at].level) == (raw[title].mark, raw[title].level) for at in others
        )
        return alike > 1

    def _opening_at(self, at: int) -> Opening:
        text = self._raw[at].text
        opening = Opening(at, at + 1, text, self._prominence(at), self.text_before[at])
        opening.listed = at in self._signposts.listed
        if found := self._signposts.located.get(at):
            stated = found.bookmark.title
            opening.stated_level, opening.printed = found.bookmark.level, bool(found.blocks)
            if found.blocks:
                opening.end = found.blocks.stop
                opening.title = " ".join(self._raw[part].text for part in found.blocks)
            if not found.blocks or len(stated) > len(opening.title):
                opening.title = stated
            if not found.blocks and self._blocks[at].kind is Kind.HEADING:
                number = heading_number(stated)
                opening.title += f" {text}" if number and not number.rest else ""
            elif not found.blocks:
                opening.end = at
        opening.number = heading_number(opening.title)
        return opening

    def _prominence(self, at: int) -> Prominence:
        block = self._raw[at]
        is_styled = block.level and not block.lines and block.mark != LARGE_OR_BOLD
        if is_styled and block.mark and block.mark.kind is Kind.HEADING:
            return Prominence(style=-block.level)
        text, own_line, centred = block.text, True, False
        if block.lines and (after := self._raw[at + 1 : at + 2]) and after[0].lines:
            box, under = block.lines[-1][2], [line[2] for line in after[0].lines[:2]]
            own_line = under[0].left < box.right or abs(under[0].bottom - box.bottom) > 2
            left, right = (
                box.left - min(b.left for b in under),
                max(b.right for b in under) - box.right,
            )
            centred = left > _INDENTED and abs(left - right) < _OFF_CENTRE
        capitals = text.isupper() and len(text) >= _FEWEST_CAPITALS
        size = round(2 * block.size) / 2
        return Prominence(_UNSTYLED, own_line, size, capitals, block.emphasis, centred)

    def _joined(self, found: list[Opening]) -> list[Opening]:
        """ "CHAPTER V" and the title beneath it are one heading, as are the lines of a title."""
        pairs = [(a, b) for a, b in zip(found, found[1:], strict=False) if a.end == b.first]
        under_numbers = [b for a, b in pairs if _is_bare_number(a) and not b.has_own_number]
        as_titles = Counter(opening.prominence for opening in under_numbers)
        in_all = Counter(opening.prominence for opening in found)
        joined: list[Opening] = []
        for opening in found:
            before, look = joined[-1] if joined else None, opening.prominence
            if not before or before.end != opening.first or opening.has_own_number:
                joined.append(opening)
                continue
            is_title = look >= before.prominence or 2 * as_titles[look] > in_all[look]
            if (
                _is_bare_number(before)
                and (
                    is_title
                    or not opening.is_styled
                    and not opening.stated_level
                    and not before.prominence.size
                )
            ) or self._goes_on(before, opening):
                before.title += " " + opening.title
                before.number = heading_number(before.title)
                before.end, before.prominence = opening.end, max(look, before.prominence)
                before.stated_level = before.stated_level or opening.stated_level
                before.listed |= opening.listed
            else:
                joined.append(opening)
        return joined

    def _goes_on(self, before: Opening, opening: Opening) -> bool:
        upper, lower = self._raw[before.end - 1], self._raw[opening.first]
        if not (upper.lines and lower.lines) or opening.stated_level or opening.listed:
            return False
        above, below = upper.lines[-1][2], lower.lines[0][2]
        close = 0 < below.bottom - above.bottom < (1 + _NEXT_LINE) * (above.bottom - above.top)
        stands_out = opening.prominence.capitals or self._is_large(opening)
        alike = (upper.size, upper.emphasis, upper.text.isupper()) == (
            lower.size,
            lower.emphasis,
            lower.text.isupper(),
        )
        is_whole = before.stated_level or bare_title(before.title) in usual_names()
        return close and stands_out and alike and not is_whole

    def _is_large(self, opening: Opening) -> bool:
        return opening.prominence.size > _LARGE * self._body_size

    def _refused(self, found: list[Opening]) -> set[Opening]:
        refused = {o for o in found if not o.stated_level and _is_label(o)}
        refused |= {o for o in found if not (o.stated_level or o.listed) and _is_clause(o)}
        guessed = {o for o in found if not (o.is_styled or o.is_vouched_for)}
        tests: tuple[Callable[[list[Opening]], Iterator[Opening]], ...] = (
            self._table_cells,
            self._in_a_row,
            self._speakers,
            self._inside_sentences,
            self._stray_run_ins,
            self._over_no_sentence,
        )
        refused.update(opening for test in tests for opening in test(found) if opening in guessed)
        # A type that mostly sets labels sets the doubtful lines too.
        in_all = Counter(opening.prominence for opening in found)
        as_labels = Counter(opening.prominence for opening in refused)
        of_labels = {
            look
            for look, count in as_labels.items()
            if look.size and count >= _FEWEST_TO_VOTE and count > _MOSTLY_REFUSED * in_all[look]
        }
        return refused | {opening for opening in guessed if opening.prominence in of_labels}

    def _rows(self, found: list[Opening]) -> Iterator[list[Opening]]:
        """Headings with nothing between them."""
        row: list[Opening] = []
        for opening in found:
            if row and row[-1].end != opening.first:
                yield row
                row = []
            row.append(opening)
        yield from [row] if row else ()

    def _kind_at(self, at: int) -> Kind | None:
        return self._blocks[at].kind if 0 <= at < len(self._blocks) else None

    def _table_cells(self, found: list[Opening]) -> Iterator[Opening]:
        looks = Counter(opening.prominence for opening in found)
        for row in self._rows(found):
            before, after = self._kind_at(row[0].first - 1), self._kind_at(row[-1].end)
            among = after in _OF_A_TABLE and (before in _OF_A_TABLE or len(row) > 2)
            for opening in row:
                is_cell = among or before is Kind.CAPTION and len(row) > 1 or "=" in opening.title
                is_stray = looks[opening.prominence] == 1 and after in (*_OF_A_TABLE, Kind.ASIDE)
                if (is_cell or is_stray or self._has_neighbour(opening)) and not self._is_large(
                    opening
                ):
                    yield opening

    def _has_neighbour(self, opening: Opening) -> bool:
        """Does a label or a figure stand on its line?"""
        own = [box for _, _, box in self._raw[opening.first].lines]
        return any(
            box.page == own[0].page and box.top < own[-1].bottom - 2 and box.bottom > own[0].top + 2
            for at in (opening.first - 1, opening.end)
            if own and self._kind_at(at) in (Kind.TABLE_DATA, Kind.ASIDE, Kind.HEADING)
            for _, _, box in self._raw[at].lines
        )

    def _in_a_row(self, found: list[Opening]) -> Iterator[Opening]:
        for row in self._rows(found):
            for _, alike in groupby(row, lambda opening: opening.prominence):
                if len(labels := list(alike)) >= _LABELS_IN_A_ROW:
                    yield from labels

    def _speakers(self, found: list[Opening]) -> Iterator[Opening]:
        counts = Counter(opening.name for opening in found)
        repeated = [o for o in found if counts[o.name] >= _REPEATS and not self._is_large(o)]
        yield from repeated
        if 2 * len(repeated) > len(found):  # a play, whose small parts have few lines
            longest = max(count_words(opening.title) for opening in repeated)
            looks = {opening.prominence for opening in repeated}
            yield from (
                o for o in found if o.prominence in looks and count_words(o.title) <= longest
            )

    def _inside_sentences(self, found: list[Opening]) -> Iterator[Opening]:
        """As a line of verse is."""
        for row in self._rows(found):
            before, after = row[0].first - 1, row[-1].end
            opened = self._kind_at(before) is Kind.PARAGRAPH and self._raw[before].text[-1] in ",;"
            goes_on = self._kind_at(after) is Kind.PARAGRAPH and self._raw[after].text[0].islower()
            if opened or goes_on:
                yield from (o for o in row if not self._is_large(o) and o.prominence.own_line)

    def _stray_run_ins(self, found: list[Opening]) -> Iterator[Opening]:
        """A sentence may open with the name of a book, in italics."""
        run_in = [opening for opening in found if not opening.prominence.own_line]
        counts = Counter(opening.prominence for opening in run_in)
        return (opening for opening in run_in if counts[opening.prominence] < _FEWEST_RUN_IN)

    def _over_no_sentence(self, found: list[Opening]) -> Iterator[Opening]:
        """As the names in a list of members are, and the lines of a cover."""
        following: Opening | None = None
        holds_text = False
        for opening in reversed(found):
            under = range(opening.end, following.first if following else len(self._blocks))
            above_next = following and not (under and opening.prominence == following.prominence)
            inherits = (
                holds_text
                and above_next
                and following
                and opening.prominence >= following.prominence
            )
            holds_text = bool(inherits) or any(map(self._is_text, under))
            if not holds_text:
                yield opening
            following = opening

    def _is_text(self, at: int) -> bool:
        kind, text = self._blocks[at].kind, self._raw[at].text
        ends = text[-1] == ":" or is_finished(text) or count_words(text) > _LONGEST_OPEN
        return kind in (Kind.LIST_ITEM, Kind.TABLE_CELL) or (kind is Kind.PARAGRAPH and ends)


def numbered(openings: Sequence[Opening]) -> list[Numbered]:
    return [
        Numbered(place, opening.number, opening.prominence[:3])
        for place, opening in enumerate(openings)
        if opening.number
    ]


def _take_levels_of_styles(found: list[Opening], raw: Sequence[RawBlock], body: float) -> None:
    """A line that was set by hand in a heading style's type has that style's level."""
    types = {opening: (raw[opening.first].size, raw[opening.first].emphasis) for opening in found}
    styles = {types[opening]: opening.prominence for opening in found if opening.is_styled}
    for opening in found:
        if not opening.is_styled and types[opening][0] > _LARGE * body:
            opening.prominence = styles.get(types[opening], opening.prominence)


def _is_bare_number(opening: Opening) -> bool:
    return bool(opening.number and not opening.number.rest)


def _is_label(opening: Opening) -> bool:
    word, _, rest = opening.title.partition(" ")
    is_numbered = rest[:1].isdigit() and word.casefold().rstrip(".") in names("labels")
    return is_numbered or is_caption(opening.title)


def _is_clause(opening: Opening) -> bool:
    """A paragraph that was given a heading's style or type."""
    title = opening.title
    if opening.counted and title[-1] != ":":
        return False
    stopped = title[-1] in ":;," or (title[-1] == "." and not title.isupper())
    if stopped and opening.number and opening.number.style == "1" and not opening.counted:
        return count_words(title) > _LONGEST_STOPPED - 2
    if opening.is_styled:
        return False
    return count_words(title) > (_LONGEST_OPEN // 2 if stopped else _LONGEST_OPEN)
