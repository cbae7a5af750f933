"""The sections that the headings make, and those of them that a reader would call chapters."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from operator import attrgetter
from statistics import median

from ringkas.document import PROSE, Block, Section, Sentence
from ringkas.reading.outline.false_headings import without_false
from ringkas.reading.outline.nesting import give_levels
from ringkas.reading.outline.numbers import Division, bare_title
from ringkas.reading.outline.openings import Opening, ReadBlocks, find_openings
from ringkas.reading.outline.signposts import Signposts
from ringkas.reading.raw_blocks import RawBlock

# In characters of prose, on average:
_CHAPTER_IN_A_PART, _UNNUMBERED_CHAPTER_IN_A_PART = 3000, 12_000
_SHORTEST_UNNUMBERED = 150  # below which they are slides, or the fields of a form
# Of the document's prose:
_WRAPS, _MORE_THAN_MATTER = 0.75, 0.35  # in one section
_LONGEST_MATTER = 0.2
_LEAST_COVERED = 0.4
_SCRAP = 0.03  # of it, or of the usual chapter
_MOST_BESIDE_A_TITLE = 2  # sections of its level, with the title's own


@dataclass(slots=True, eq=False)
class _Branch:
    opening: Opening
    section: Section
    length: int = 0  # of its prose
    children: list["_Branch"] = field(default_factory=list)

    @property
    def division(self) -> Division:
        return self.opening.number.division if self.opening.number else Division.UNNAMED


def find_outline(
    raw: Sequence[RawBlock],
    blocks: Sequence[Block],
    signposts: Signposts,
    sentences: Sequence[Sentence],
    title: str | None,
) -> tuple[tuple[Section, ...], tuple[Section, ...]]:
    """The sections, and the chapters."""
    lengths = [block.end - block.start if block.kind in PROSE else 0 for block in blocks]
    text_before = list(accumulate(lengths, initial=0))
    sizes = [block.size for block, length in zip(raw, lengths, strict=True) if length]
    read = ReadBlocks(raw, blocks, text_before, median(sizes) if sizes else 0)
    openings, length = without_false(find_openings(read, signposts), read), text_before[-1]
    give_levels(openings, length)
    tops, branches = _tree(openings, blocks, text_before)
    name = bare_title(title or "")
    chapters = [
        branch
        for branch in _without_matter(list(_chapters_among(tops, length)), length)
        if _has_body(branch.section, sentences)
        and (branch.opening.counted or branch.opening.name != name or branch.opening.first == 0)
    ]
    return (
        tuple(branch.section for branch in branches),
        tuple(branch.section for branch in _if_real(chapters, length)),
    )


def _tree(
    openings: Sequence[Opening], blocks: Sequence[Block], text_before: Sequence[int]
) -> tuple[list[_Branch], list[_Branch]]:
    """The top sections, and all. Each runs up to the next heading of its level or a higher one."""
    tops: list[_Branch] = []
    branches, unclosed = [], list[_Branch]()
    for opening in openings:
        while unclosed and unclosed[-1].section.level >= opening.level:
            closed = unclosed.pop()
            closed.section = closed.section._replace(end=blocks[opening.first - 1].end)
            closed.length = opening.text_before - closed.opening.text_before
        section = Section(opening.title, opening.level, blocks[opening.first].start, blocks[-1].end)
        branch = _Branch(opening, section, text_before[-1] - opening.text_before)
        (unclosed[-1].children if unclosed else tops).append(branch)
        unclosed.append(branch)
        branches.append(branch)
    return tops, branches


def _chapters_among(siblings: list[_Branch], whole: int) -> Iterator[_Branch]:
    parts = _parts(siblings)
    divided = sum(branch.length > _SCRAP * whole for branch in siblings) > _MOST_BESIDE_A_TITLE
    for branch in siblings:
        surrounds = branch.opening.surrounds
        most = (_MORE_THAN_MATTER if surrounds else _WRAPS) * whole
        wraps = branch.length > most and not branch.opening.counted and _is_mostly_below(branch)
        if (wraps and (surrounds or not divided)) or (branch in parts and not surrounds):
            yield from _chapters_among(branch.children, whole)
        else:
            yield branch


def _without_matter(branches: list[_Branch], whole: int) -> Iterator[_Branch]:
    """A policy's "Conflicts of interest" is a chapter, as is an abstract with text run on to it."""
    own = [place for place, branch in enumerate(branches) if not branch.opening.is_usual] or [0]
    for place, branch in enumerate(branches):
        is_prose = 2 * branch.length > branch.section.end - branch.section.start
        is_among = branch.opening.counted or own[0] < place < own[-1]
        is_long = branch.length > _LONGEST_MATTER * whole
        if not branch.opening.surrounds or (is_prose and (is_among or is_long)):
            yield branch


def _is_mostly_below(branch: _Branch) -> bool:
    return 2 * sum(child.length for child in branch.children) > branch.length


def _parts(siblings: list[_Branch]) -> set[_Branch]:
    """Those that hold chapters. A report's "Part A" holds only sections, and is a chapter."""
    parents = [b for b in siblings if b.children and b.division is not Division.CHAPTERS]
    parts = {branch for branch in parents if _holds_named_chapters(branch)}
    named = [branch for branch in parents if branch.division is Division.PARTS]
    if _usual_child(named) >= _CHAPTER_IN_A_PART:
        parts.update(named)
    counting = [branch for branch in parents if _counters(branch)]
    for first, second in pairwise(counting):
        counts_on = _counters(second)[0] == _counters(first)[-1] + 1
        if counts_on and _usual_child([first, second]) >= _CHAPTER_IN_A_PART:
            parts.update((first, second))
    unnamed = [b for b in siblings if not (b.opening.is_usual or b.division) and b.length]
    if all(len(branch.children) > 1 and not branch.opening.counted for branch in unnamed):
        parts.update(unnamed if _usual_child(unnamed) >= _UNNUMBERED_CHAPTER_IN_A_PART else ())
    return parts


def _holds_named_chapters(branch: _Branch) -> bool:
    return any(
        (child.division is Division.CHAPTERS and child.opening.counted)
        or _holds_named_chapters(child)
        for child in branch.children
        if child.length and not child.opening.surrounds
    )


def _counters(branch: _Branch) -> list[int]:
    numbers = (child.opening.number for child in branch.children if child.opening.counted)
    return [number.value for number in numbers if number and number.depth == 1]


def _usual_child(parents: list[_Branch]) -> float:
    lengths = [child.length for parent in parents for child in parent.children]
    return sum(lengths) / len(lengths) if lengths else 0


def _has_body(section: Section, sentences: Sequence[Sentence]) -> bool:
    first, end = (bisect_left(sentences, at, key=attrgetter("start")) for at in section[2:])
    return any(sentences[place].body for place in range(first, end))


def _if_real(chapters: list[_Branch], whole: int) -> list[_Branch]:
    """Without the scraps of a title page, and none if they do not divide the document."""
    if len(chapters) < 2:
        return []
    usual = median(branch.length for branch in chapters)
    kept = [b for b in chapters if b.length > _SCRAP * usual or b.opening.counted]
    meant = any(branch.opening.counted or branch.opening.is_styled for branch in kept)
    titles = [branch.opening.name for branch in kept if not branch.opening.counted]
    if 2 * len(set(titles)) < len(titles):
        return []  # "Question", "Answer", "Question"
    covers = sum(branch.length for branch in kept) >= _LEAST_COVERED * whole
    return kept if len(kept) > 1 and covers and (meant or usual >= _SHORTEST_UNNUMBERED) else []
