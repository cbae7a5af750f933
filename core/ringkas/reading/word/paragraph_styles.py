"""A paragraph's settings, which are the same in all of Word's formats."""

from typing import NamedTuple

from ringkas.reading.raw_blocks import Mark
from ringkas.reading.styled.block_writer import Paragraph
from ringkas.reading.styled.looks import Colour, Look, Run
from ringkas.reading.styled.style_names import (
    HEADING_STYLE,
    TITLE_STYLE,
    depth_of_style,
    mark_of_style,
)
from ringkas.reading.word.numbering import WordLists

PLAIN = Look(size=10)

_OUTLINE_LEVELS = range(9)


class ParagraphStyle(NamedTuple):
    mark: Mark | None = None
    level: int = 0  # of a heading
    list_id: int = 0
    list_level: int = 0
    depth: int = 0  # that the style's name gives an item
    ground: Colour | None = None
    is_drop_cap: bool = False

    def named(self, name: str) -> "ParagraphStyle":
        mark, level = mark_of_style(name) or (self.mark, self.level)
        return self._replace(mark=mark, level=level, depth=depth_of_style(name) or self.depth)

    def outlined(self, level: int) -> "ParagraphStyle":
        if self.mark is TITLE_STYLE or level not in _OUTLINE_LEVELS:
            return self
        return self._replace(mark=HEADING_STYLE, level=level + 1)

    def paragraph(
        self, runs: list[Run], lists: WordLists, ground: Colour, *, deleted: bool, hidden: bool
    ) -> Paragraph:
        """`deleted` and `hidden` are said of the paragraph's end, which carries its number."""
        item = None
        if self.list_id and not (deleted or (hidden and all(look.hidden for _, look in runs))):
            item = lists.item(self.list_id, self.list_level)
            if item.depth < self.depth:
                item = item._replace(depth=self.depth)
        ground = ground if self.ground is None else self.ground
        return Paragraph(runs, self.mark, self.level, item, ground, deleted or self.is_drop_cap)
