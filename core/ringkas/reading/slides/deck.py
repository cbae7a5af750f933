"""Makes a document of slides: each one's title, then its shapes in order, then its notes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from ringkas.document import Kind
from ringkas.language.sentences import is_finished
from ringkas.messages import Message
from ringkas.reading import limits, refusals
from ringkas.reading.governing import is_command, reach_of
from ringkas.reading.headings import LONGEST_TITLE, looks_like_heading
from ringkas.reading.raw_blocks import (
    BULLET,
    SLIDE_TITLE,
    Mark,
    OnSlide,
    RawBlock,
    RawDocument,
    joined,
)
from ringkas.reading.slides.reading_order import in_reading_order
from ringkas.reading.slides.shapes import Frame, Role, Shape
from ringkas.reading.styled.block_writer import BlockWriter, Paragraph

_COVER_TITLE = Mark(Kind.TITLE, "title of the first slide")
_SUBTITLE = Mark(Kind.BYLINE, "subtitle of the first slide")
_FOOTER = Mark(Kind.FURNITURE, "footer of a slide")
_AGENDA = Mark(Kind.CONTENTS, "the title of another slide")
_SUBHEADING = Mark(Kind.HEADING, "large or bold line on a slide")

_LARGER = 1.15  # times the size of other type
_LONGEST_SUBHEADING, _LONGEST_SUBTITLE = 5, 6  # words
_MOST_ON_A_COVER = 3  # lines under its title
_EDGE = 0.15  # of a slide's height, in which a footer or a header stands
_FEWEST_REPEATS = 3  # slides that have a footer
_FEWEST_IN_AN_AGENDA = 3  # titles
_LARGE_PICTURE = 0.2  # of a slide
_MOST_LISTED = 12  # slides in a notice
_WRAPPING_BREAK = re.compile(rf"\n(?!{BULLET.pattern})")
_FIGURE = re.compile(r"\D{0,3}\d[\d.,]*(?: ?\S{1,7}| \w\w \d+)?")


class _Slide(NamedTuple):
    number: int
    shapes: list[Shape]  # in reading order
    notes: Sequence[RawBlock]


class Deck(BlockWriter):
    """A reader gives it each slide in turn, once it has written that slide's paragraphs."""

    def __init__(self, path: Path, width: float, height: float) -> None:
        super().__init__(path)
        self.screen = Frame(0, 0, width, height)
        self._count = 0
        self._slides: list[_Slide] = []
        self._hidden: list[int] = []
        self._partly_read: set[int] = set()

    def paragraph(self, paragraph: Paragraph) -> list[RawBlock]:
        """A line break in a bullet only wraps it."""
        if paragraph.item:
            paragraph.runs = [(_WRAPPING_BREAK.sub(" ", t), look) for t, look in paragraph.runs]
        return super().paragraph(paragraph)

    def picture(self, width: float, height: float) -> None:
        self.unread.pictures += 1
        if width * height >= _LARGE_PICTURE * self.screen.area:
            self._partly_read.add(self._count + 1)

    def embedded_object(self) -> str:
        self._partly_read.add(self._count + 1)
        return super().embedded_object()

    def chart(self) -> None:
        self.embedded_object()

    def add_hidden_slide(self) -> None:
        self._hidden.append(self._next_number())

    def add_slide(self, shapes: Sequence[Shape], notes: Sequence[RawBlock]) -> None:
        self._slides.append(_Slide(self._next_number(), list(in_reading_order(shapes)), notes))

    def finished(self, first_number: int = 1) -> RawDocument:
        labels = tuple(str(first_number + turn) for turn in range(self._count))
        self._mark_footers()
        blocks = [block for slide in self._slides for block in self._blocks(slide)]
        if (self.unread.pictures or self.unread.objects) and not any(
            any(map(str.isalpha, block.text)) for block in blocks
        ):
            raise refusals.only_pictures(self.path)
        _mark_agendas(blocks)
        return RawDocument(
            blocks,
            notices=list(self._notices(labels)),
            page_labels=() if first_number == 1 else labels,
            slide_count=self._count,
        )

    def _next_number(self) -> int:
        self._count += 1
        limits.check_pages(self._count, self.path)
        return self._count

    def _mark_footers(self) -> None:
        """With them go text boxes at the edge that say the same on most slides, or its number."""
        top, bottom = _EDGE * self.screen.bottom, (1 - _EDGE) * self.screen.bottom
        at_edges = [
            (slide.number, block)
            for slide in self._slides
            for frame, blocks, role, _ in slide.shapes
            if role is Role.TEXT and (frame.bottom < top or frame.top > bottom)
            for block in blocks
        ]
        repeats = Counter(text for _, text in {(number, b.text) for number, b in at_edges})
        fewest = max(_FEWEST_REPEATS, len(self._slides) / 2)
        for number, block in at_edges:
            is_repeated = repeats[block.text] >= fewest and not reach_of(block.text)
            if is_repeated or block.text == str(number):
                block.mark = _FOOTER
        for shape in (s for slide in self._slides for s in slide.shapes if s.role is Role.FOOTER):
            for block in shape.blocks:
                block.mark = _FOOTER

    def _blocks(self, slide: _Slide) -> list[RawBlock]:
        shapes = [shape for shape in slide.shapes if shape.role is not Role.FIELD]
        title = _title_among(shapes)
        shapes = [shape for shape in shapes if shape is not title]
        is_cover = slide is self._slides[0] and bool(title and _is_cover(title, shapes))
        blocks: list[RawBlock] = []
        for turn, shape in enumerate(shapes, 1):
            for block in shape.blocks:
                block.slide = OnSlide(slide.number, False, turn)
                if is_cover and not (block.mark or _says_something(block.text)):
                    block.mark = _SUBTITLE
            blocks += shape.blocks
        blocks = _with_figures_joined([block for block in blocks if block.text])
        blocks.sort(key=lambda block: block.mark == _FOOTER)
        if title:
            heading = RawBlock(joined(title.blocks).text, slide=OnSlide(slide.number, False, 0))
            heading.mark, heading.level = (_COVER_TITLE, 0) if is_cover else (SLIDE_TITLE, 1)
            blocks.insert(0, heading)
        if not (title and reach_of(blocks[0].text)):
            _mark_subheadings(blocks)
        for block in slide.notes:
            block.slide = OnSlide(slide.number, True, 0)
        return [*blocks, *slide.notes]

    def _notices(self, labels: Sequence[str]) -> Iterator[Message]:
        def listed(numbers: Sequence[int]) -> str:
            shown = [labels[number - 1] for number in numbers[:_MOST_LISTED]]
            return ", ".join(shown) + "…" * (len(shown) < len(numbers))

        if self._partly_read:
            yield Message(
                "Charts, large pictures and embedded objects were not read. "
                "Check these slides in the original: {slides}",
                slides=listed(sorted(self._partly_read)),
            )
        if self._hidden:
            yield Message("Hidden slides were not read: {slides}", slides=listed(self._hidden))


def _title_among(shapes: Sequence[Shape]) -> Shape | None:
    """Where none is meant as the title: the first text, if it is short and the largest words."""
    if meant := [shape for shape in shapes if shape.role is Role.TITLE]:
        return meant[0]
    shapes = [shape for shape in shapes if shape.blocks[0].mark != _FOOTER]
    if not shapes or len(shapes[0].blocks) > 1 or (first := shapes[0].blocks[0]).mark:
        return None
    others = [b for shape in shapes[1:] for b in shape.blocks if not _FIGURE.fullmatch(b.text)]
    is_largest = all(first.size >= _LARGER * block.size for block in others)
    is_heading = looks_like_heading(first.text.rstrip("?:"), LONGEST_TITLE)
    return shapes[0] if is_largest and is_heading and not _FIGURE.fullmatch(first.text) else None


def _is_cover(title: Shape, others: Sequence[Shape]) -> bool:
    lines = [block for shape in others for block in shape.blocks if block.mark != _FOOTER]
    is_bare = len(lines) <= _MOST_ON_A_COVER and not any(b.mark or b.in_table for b in lines)
    return is_bare and not reach_of(joined(title.blocks).text)


def _says_something(subtitle: str) -> bool:
    return (
        is_finished(subtitle)
        or is_command(subtitle)
        or not looks_like_heading(subtitle, _LONGEST_SUBTITLE)
    )


def _with_figures_joined(blocks: list[RawBlock]) -> list[RawBlock]:
    """A large "42%" and, under it, "of staff cycle to work"."""
    kept = blocks[:1]
    for before, block in pairwise(blocks):
        if not (before.mark or block.mark) and _FIGURE.fullmatch(before.text):  # noqa: SIM102
            if block.text[0].islower() and not (before.in_table or block.in_table):
                block.text = f"{kept.pop().text} {block.text}"
        kept.append(block)
    return kept


def _mark_subheadings(blocks: Sequence[RawBlock]) -> None:
    for block, under in pairwise(blocks):
        if block.mark or block.in_table or (under.mark and under.mark.kind is Kind.FURNITURE):
            continue
        stands_out = block.size >= _LARGER * under.size or block.emphasis > under.emphasis
        is_name = not (any(map(str.isdigit, block.text)) or is_command(block.text))
        if stands_out and is_name and looks_like_heading(block.text, _LONGEST_SUBHEADING):
            block.mark, block.level = _SUBHEADING, 2


def _mark_agendas(blocks: Sequence[RawBlock]) -> None:
    titles = {block.text.casefold() for block in blocks if block.mark == SLIDE_TITLE}
    echoes = [b for b in blocks if b.mark != SLIDE_TITLE and b.text.casefold() in titles]
    counts = Counter(block.side for block in echoes)
    for block in echoes:
        is_topic = looks_like_heading(block.text, _LONGEST_SUBHEADING)
        if counts[block.side] >= _FEWEST_IN_AN_AGENDA and is_topic and not is_command(block.text):
            block.mark = _AGENDA
