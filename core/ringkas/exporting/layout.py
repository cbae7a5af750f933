"""What an export says and in what order, as styled lines that every writer shares."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from ringkas.document import HEADINGS, Block, Document, Kind, Span
from ringkas.messages import Hint, Message
from ringkas.summary import Part, Passage, Summary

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
    LEAD_IN = "lead-in"
    LED = "led"  # a passage beneath its lead-in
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


class Division(NamedTuple):
    """The lines about one document."""

    language: str
    lines: list[Line]


class Layout(NamedTuple):
    title: str
    divisions: list[Division]


def lay_out(summaries: Sequence[Summary], full_text: bool, labels: Labels) -> Layout:
    today = _written_date(date.today(), labels)
    pairs = [(summary, document) for summary in summaries for document in summary.documents]
    if len(pairs) == 1:
        ((summary, document),) = pairs
        title = _line(Style.TITLE, _title(document, labels))
        lines = [title, _source(document, labels, today), *_summary_lines(*pairs[0], labels)]
        if full_text:
            lines += _full_text(summary, document, labels, level=1)
        return Layout(title.text, [Division(document.language, lines)])

    name = labels(Message("Summaries of {count} documents", count=len(pairs)))
    cover = [_line(Style.TITLE, name, Ink.LABEL), _line(Style.SOURCE, today, Ink.LABEL)]
    divisions = [Division(summaries[0].document.language, cover)]
    for place, (summary, document) in enumerate(pairs):
        heading = _line(Style.HEADING, _title(document, labels), level=1)
        lines = [heading._replace(new_page=full_text and place > 0), _source(document, labels)]
        lines += _summary_lines(summary, document, labels, digest=True)
        if full_text:
            lines += _full_text(summary, document, labels, level=2)
        divisions.append(Division(document.language, lines))
    return Layout(name, divisions)


def scope_of(summary: Summary, labels: Labels) -> str | None:
    """For a summary that is not of the whole document, a line that says what it is of."""
    if not summary.scope:
        return None
    words, whole = (f"{n:,}" for n in (summary.counts.words, summary.counts.scope_words))
    counts = Message("{words} words, from {whole}", words=words, whole=whole)
    return " · ".join(map(labels, (*summary.scope, counts)))


def printable(text: str) -> str:
    """Without the characters that XML forbids and that terminals obey."""
    return text if text.isprintable() else _NOT_CHARACTERS.sub("", _CONTROLS.sub(" ", text))


def _line(style: Style, text: str, ink: Ink = Ink.PLAIN, level: int = 0) -> Line:
    return Line(style, (Run(printable(text), ink),), level)


def _title(document: Document, labels: Labels) -> str:
    return labels(name) if isinstance(name := document.name, Message) else name


def _source(document: Document, labels: Labels, *more: str) -> Line:
    parts = []
    if document.source:
        parts.append(labels(Message("Summary of {name}", name=document.source.name)))
    if document.page_count and document.page_count > 1:
        parts.append(labels(Message("{count} pages", count=document.page_count)))
    parts = [*parts, *more] or [labels(Message("Pasted text"))]
    return _line(Style.SOURCE, " · ".join(parts), Ink.LABEL)


def _summary_lines(
    summary: Summary, document: Document, labels: Labels, digest: bool = False
) -> Iterator[Line]:
    """In a digest the document's title is the heading, so ours give way to it."""
    if scope := scope_of(summary, labels):
        yield _line(Style.NOTICE, scope, Ink.LABEL)
    for notice in summary.notices if len(summary.documents) == 1 else document.notices:
        if not isinstance(notice, Hint):
            yield _line(Style.NOTICE, labels(notice), Ink.LABEL)
    if summary.key_phrases and document is summary.document:
        label = labels(Message("Key phrases"))
        phrases = Run(printable(" · ".join(summary.key_phrases)))
        if digest:
            yield Line(Style.PHRASES, (Run(f"{label}: ", Ink.LABEL), phrases))
        else:
            yield _line(Style.HEADING, label, Ink.LABEL, 1)
            yield Line(Style.PHRASES, (phrases,))
    if not digest:
        yield _line(Style.HEADING, labels(Message("Summary")), Ink.LABEL, 1)
    for part in summary.parts:
        if part.document is document:
            yield from _part_lines(part, labels)


def _part_lines(part: Part, labels: Labels) -> Iterator[Line]:
    if part.heading:
        yield _line(Style.HEADING, part.heading, level=2)
    for lead_in, passages in part.by_lead_in():
        if lead_in:
            yield _line(Style.LEAD_IN, lead_in)
        for passage in passages:
            yield Line(Style.LED if lead_in else Style.PASSAGE, _passage_runs(passage, labels))


def _passage_runs(passage: Passage, labels: Labels) -> tuple[Run, ...]:
    text = Run(printable(passage.labelled_text))
    if passage.page and passage.document.page_count != 1:
        return text, _page(passage.page, labels)
    return (text,)


def _page(page: int, labels: Labels) -> Run:
    """Tied to the last word, so that it never stands on a line alone."""
    reference = labels(Message("p. {page}", page=page))
    return Run(f" ({reference})".replace(" ", "\N{NO-BREAK SPACE}"), Ink.PAGE)


def _full_text(summary: Summary, document: Document, labels: Labels, level: int) -> Iterator[Line]:
    yield _line(Style.HEADING, labels(Message("Full text")), Ink.LABEL, level)._replace(
        new_page=True
    )
    spans = summary.highlights(document)
    for block in document.blocks:
        first, stop = (bisect_left(spans, (offset, 0)) for offset in (block.start, block.end))
        runs = _highlighted(document, block, spans[first:stop])
        if block.kind in HEADINGS:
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
