"""What slides make of a document's structure. Each stands alone, under its own title."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ringkas.document import Block, Kind, Section, Sentence, Span
from ringkas.language.words import count_words
from ringkas.reading import governing
from ringkas.reading.raw_blocks import SLIDE_TITLE, RawBlock
from ringkas.reading.wording import is_name

_FEWEST_IN_A_STATEMENT = 5  # words of a title


def fresh_starts(raw: Sequence[RawBlock]) -> list[int]:
    """The blocks that open a slide or its notes."""
    return [side.start for side in _stretches(raw, with_notes=False)]


def notes_spans(raw: Sequence[RawBlock], blocks: Sequence[Block]) -> tuple[Span, ...]:
    return tuple(
        (blocks[side[0]].start, blocks[side[-1]].end)
        for side in _stretches(raw, with_notes=False)
        if (slide := raw[side[0]].slide) and slide.in_notes
    )


def with_telling_titles(raw: Sequence[RawBlock], sentences: list[Sentence]) -> list[Sentence]:
    """Over a chart, "Complaints fell by a third in May" is all that a slide says."""
    worded = {raw[sentence.block].side for sentence in sentences if sentence.body}

    def tells(block: RawBlock) -> bool:
        return block.mark == SLIDE_TITLE and block.side not in worded and _states(block.text)

    return [s._replace(body=True) if tells(raw[s.block]) else s for s in sentences]


def outline(
    raw: Sequence[RawBlock], blocks: Sequence[Block], sentences: Sequence[Sentence]
) -> tuple[tuple[Section, ...], tuple[Section, ...]]:
    """The sections, and as chapters the titled slides that have something to summarise."""
    worded = {sentence.page for sentence in sentences if sentence.body}
    sections, chapters = [], []
    for slide in _stretches(raw, with_notes=True):
        first, level = raw[slide[0]], 1
        if first.mark == SLIDE_TITLE:
            sections.append(Section(first.text, 1, blocks[slide[0]].start, blocks[slide[-1]].end))
            chapters += sections[-1:] if first.slide and first.slide.number in worded else []
            level = 2
        inner = [at for at in slide[level - 1 :] if blocks[at].kind is Kind.HEADING]
        for at, following in zip(inner, [*inner[1:], slide.stop], strict=False):
            last = max(under for under in range(at, following) if raw[under].side == raw[at].side)
            sections.append(Section(raw[at].text, level, blocks[at].start, blocks[last].end))
    return tuple(sections), tuple(chapters if len(chapters) > 1 else ())


def _stretches(raw: Sequence[RawBlock], *, with_notes: bool) -> Iterator[range]:
    """The blocks of each slide. Its notes are among them, or else a stretch of their own."""
    slides = [block.slide for block in raw] if raw and raw[0].slide else []
    start = 0
    for _, same in groupby(slides, lambda slide: slide and slide[: 1 if with_notes else 2]):
        end = start + len(list(same))
        yield range(start, end)
        start = end


def _states(title: str) -> bool:
    is_open = title.endswith(("?", *governing.LIST_PAUSES)) or governing.is_waiting(title)
    has_figure = any(map(str.isdigit, title))
    is_long = count_words(title) >= _FEWEST_IN_A_STATEMENT
    return governing.is_command(title) or (
        is_long and not is_open and (has_figure or not is_name(title))
    )
