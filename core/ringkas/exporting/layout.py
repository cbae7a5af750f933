"""What an export says and in what order, as styled lines that every writer shares."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from ringkas.document import Block, Document, Kind
from ringkas.messages import Message
from ringkas.summary import Span, Summary

Labels = Callable[[Message], str]
"""Translates one of the engine's messages. `str` leaves it in English."""

DEEPEST_HEADING = 6

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_NOT_CHARACTERS = re.compile("[\ud800-\udfff\ufffe\uffff]")


class Style(StrEnum):
    TITLE = "title"
    SOURCE = "source"
    NOTICE = "notice"
    HEADING = "heading"
    PHRASES = "phrases"
    PASSAGE = "passage"
    PARAGRAPH = "paragraph"
    LIST_ITEM = "item"
    ASIDE = "aside"


_BLOCK_STYLES = {
    Kind.PARAGRAPH: Style.PARAGRAPH,
    Kind.LIST_ITEM: Style.LIST_ITEM,
    Kind.TABLE_CELL: Style.PARAGRAPH,
}


class Ink(StrEnum):
    PLAIN = "plain"
    LABEL = "label"  # our words, which may be in another language than the document
    PAGE = "page"
    HIGHLIGHT = "highlight"


class Run(NamedTuple):
    text: str
    ink: Ink = Ink.PLAIN


class Line(NamedTuple):
    style: Style
    runs: tuple[Run, ...]
    level: int = 0  # of a heading, from 1
    new_page: bool = False

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


class Section(NamedTuple):
    """The lines about one document."""

    language: str
    lines: list[Line]


class Layout(NamedTuple):
    title: str
    sections: list[Section]


def lay_out(summaries: Sequence[Summary], full_text: bool, labels: Labels) -> Layout:
    today = _written_date(date.today(), labels)
    if len(summaries) == 1:
        (summary,) = summaries
        title = _line(Style.TITLE, _title(summary.document, labels))
        lines = [title, _source(summary.document, labels, today)]
        lines += _summary_lines(summary, labels)
        if full_text:
            lines += _full_text(summary, labels, level=1)
        return Layout(title.text, [Section(summary.document.language, lines)])

    name = labels(Message("Summaries of {count} documents", count=len(summaries)))
    cover = [_line(Style.TITLE, name, Ink.LABEL), _line(Style.SOURCE, today, Ink.LABEL)]
    sections = [Section(summaries[0].document.language, cover)]
    for place, summary in enumerate(summaries):
        heading = _line(Style.HEADING, _title(summary.document, labels), level=1)
        lines = [heading._replace(new_page=full_text and place > 0)]
        lines += [_source(summary.document, labels), *_summary_lines(summary, labels, digest=True)]
        if full_text:
            lines += _full_text(summary, labels, level=2)
        sections.append(Section(summary.document.language, lines))
    return Layout(name, sections)


def printable(text: str) -> str:
    """Without the characters that XML forbids and that terminals obey."""
    return text if text.isprintable() else _NOT_CHARACTERS.sub("", _CONTROLS.sub(" ", text))


def _line(style: Style, text: str, ink: Ink = Ink.PLAIN, level: int = 0) -> Line:
    return Line(style, (Run(printable(text), ink),), level)


def _title(document: Document, labels: Labels) -> str:
    if document.title:
        return document.title
    return document.source.stem if document.source else labels(Message("Pasted text"))


def _source(document: Document, labels: Labels, *more: str) -> Line:
    parts = []
    if document.source:
        parts.append(labels(Message("Summary of {name}", name=document.source.name)))
    if document.page_count and document.page_count > 1:
        parts.append(labels(Message("{count} pages", count=document.page_count)))
    parts = [*parts, *more] or [labels(Message("Pasted text"))]
    return _line(Style.SOURCE, " · ".join(parts), Ink.LABEL)


def _summary_lines(summary: Summary, labels: Labels, digest: bool = False) -> Iterator[Line]:
    """In a digest the document's title is the heading, so ours give way to it."""
    for notice in summary.notices:
        yield _line(Style.NOTICE, labels(notice), Ink.LABEL)
    if summary.key_phrases:
        label = labels(Message("Key phrases"))
        phrases = Run(printable(" · ".join(summary.key_phrases)))
        if digest:
            yield Line(Style.PHRASES, (Run(f"{label}: ", Ink.LABEL), phrases))
        else:
            yield _line(Style.HEADING, label, Ink.LABEL, 1)
            yield Line(Style.PHRASES, (phrases,))
    if not digest:
        yield _line(Style.HEADING, labels(Message("Summary")), Ink.LABEL, 1)
    heading = None
    for passage in summary.passages:
        if passage.heading and passage.heading != heading:
            yield _line(Style.HEADING, passage.heading, level=2)
        heading = passage.heading
        runs = [Run(printable(passage.text))]
        if passage.page and summary.document.page_count != 1:
            runs.append(_page(passage.page, labels))
        yield Line(Style.PASSAGE, tuple(runs))


def _page(page: int, labels: Labels) -> Run:
    """Tied to the last word, so that it never stands on a line alone."""
    reference = labels(Message("p. {page}", page=page))
    return Run(f" ({reference})".replace(" ", "\N{NO-BREAK SPACE}"), Ink.PAGE)


def _full_text(summary: Summary, labels: Labels, level: int) -> Iterator[Line]:
    document = summary.document
    yield _line(Style.HEADING, labels(Message("Full text")), Ink.LABEL, level)._replace(
        new_page=True
    )
    highlights: dict[int, set[Span]] = defaultdict(set)
    for passage in summary.passages:
        for source in passage.sources:
            highlights[source.block].add((source.start, source.end))
    for place, block in enumerate(document.blocks):
        runs = _highlighted(document, block, sorted(highlights.get(place, ())))
        if block.kind in (Kind.TITLE, Kind.HEADING):
            yield Line(Style.HEADING, runs, min(level + max(block.level, 1), DEEPEST_HEADING))
        else:
            yield Line(_BLOCK_STYLES.get(block.kind, Style.ASIDE), runs)


def _highlighted(document: Document, block: Block, spans: list[Span]) -> tuple[Run, ...]:
    pieces, done = [], block.start
    for start, end in spans:
        pieces += [(done, start, Ink.PLAIN), (start, end, Ink.HIGHLIGHT)]
        done = end
    pieces.append((done, block.end, Ink.PLAIN))
    return tuple(Run(printable(document.text[a:b]), ink) for a, b, ink in pieces if a < b)


def _written_date(day: date, labels: Labels) -> str:
    months = (
        Message("January"),
        Message("February"),
        Message("March"),
        Message("April"),
        Message("May"),
        Message("June"),
        Message("July"),
        Message("August"),
        Message("September"),
        Message("October"),
        Message("November"),
        Message("December"),
    )
    return f"{day.day} {labels(months[day.month - 1])} {day.year}"
