"""What an export says and in what order, as styled lines that every writer shares."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import date

from ringkas.document import HEADINGS, Document, Kind
from ringkas.exporting.lines import (
    DEEPEST_HEADING,
    Division,
    Ink,
    Layout,
    Line,
    Run,
    Style,
    line_of,
    printable,
    worded,
)
from ringkas.exporting.passages import PassageWriter, inked
from ringkas.facts import Fact
from ringkas.messages import Hint, Labels, Message
from ringkas.quoting import source_of
from ringkas.summary import LOOSE_NOTES, Part, Summary, names_of

_BLOCK_STYLES = {
    Kind.PARAGRAPH: Style.PARAGRAPH,
    Kind.LIST_ITEM: Style.LIST_ITEM,
    Kind.TABLE_CELL: Style.PARAGRAPH,
}


def lay_out(
    summaries: Sequence[Summary],
    full_text: bool,
    labels: Labels,
    facts: Sequence[Sequence[Fact]] = (),
    leave_out: Collection[str] = (),
) -> Layout:
    """`facts` has each summary's key facts, if they are wanted."""
    today = _written_date(date.today(), labels)
    summaries = [without(summary, leave_out) for summary in summaries]
    facts = facts or [()] * len(summaries)
    if len(summaries) == 1:
        (summary,) = summaries
        title = Line(Style.TITLE, _title(summary, labels))
        lines = [title, _source(summary, labels, today), *_contents(summary, facts[0], labels)]
        if full_text:
            lines += _full_texts(summary, labels, level=1)
        return Layout(title.text, [Division(summary.document.language, lines)])

    name = labels(Message("Summaries of {count} documents", count=len(summaries)))
    cover = [line_of(Style.TITLE, name, Ink.LABEL), line_of(Style.SOURCE, today, Ink.LABEL)]
    divisions = [Division(summaries[0].document.language, cover)]
    for place, summary in enumerate(summaries):
        heading = Line(Style.HEADING, _title(summary, labels), level=1)
        lines = [heading._replace(new_page=full_text and place > 0), _source(summary, labels)]
        lines += _contents(summary, facts[place], labels, level=2)
        if full_text:
            lines += _full_texts(summary, labels, level=2)
        divisions.append(Division(summary.document.language, lines))
    return Layout(name, divisions)


def scope_line(summary: Summary, labels: Labels) -> str | None:
    """For a summary that is not of the whole document, a line that says what it is of."""
    if not summary.scope:
        return None
    words, whole = (f"{n:,}" for n in (summary.counts.words, summary.counts.scope_words))
    counts = Message("{words} words, from {whole}", words=words, whole=whole)
    return " · ".join(map(labels, (*summary.scope, counts)))


def without(summary: Summary, parts: Collection[str]) -> Summary:
    if "notes" in parts:
        passages = tuple(replace(passage, notes=()) for passage in summary.passages)
        summary = replace(summary, passages=passages, marked=(), loose_notes=())
    return replace(
        summary,
        key_phrases=() if "phrases" in parts else summary.key_phrases,
        answers=() if "questions" in parts else summary.answers,
    )


def _title(summary: Summary, labels: Labels) -> tuple[Run, ...]:
    if not summary.request.title:
        return (Run(printable(worded(summary.title, labels))),)
    text, own = summary.request.title.applied_to(summary.usual_title)
    return tuple(inked(text, dict.fromkeys(own, Ink.OWN)))


def _source(summary: Summary, labels: Labels, *more: str) -> Line:
    document, parts = summary.document, []
    if len(summary.documents) == 1:
        if document.source:
            parts.append(labels(Message("Summary of {name}", name=document.file_name)))
        if document.page_count and document.page_count > 1:
            parts.append(labels(Message("{count} pages", count=document.page_count)))
        if document.slide_count and document.slide_count > 1:
            parts.append(labels(Message("{count} slides", count=document.slide_count)))
    parts = [*parts, *more] or [worded(document.file_name, labels)]
    return line_of(Style.SOURCE, " · ".join(parts), Ink.LABEL)


def _contents(
    summary: Summary, facts: Sequence[Fact], labels: Labels, level: int = 1
) -> Iterator[Line]:
    """In a digest, at level 2, the document's title is the heading and ours give way to it."""

    def heading(title: Message) -> Line:
        return line_of(Style.HEADING, labels(title), Ink.LABEL, level)

    if scope := scope_line(summary, labels):
        yield line_of(Style.NOTICE, scope, Ink.LABEL)
    for notice in summary.notices:
        if not isinstance(notice, Hint):
            yield line_of(Style.NOTICE, labels(notice), Ink.LABEL)
    label, phrases = Message("Key phrases"), Run(printable(" · ".join(summary.key_phrases)))
    if summary.key_phrases and level > 1:
        yield Line(Style.PHRASES, (Run(f"{labels(label)}: ", Ink.LABEL), phrases))
    elif summary.key_phrases:
        yield from (heading(label), Line(Style.PHRASES, (phrases,)))
    if level == 1:
        yield heading(Message("Summary"))
    writer = PassageWriter(summary.documents, labels)
    yield from writer.parts(summary.parts)
    if facts:
        yield from (heading(Message("Key facts")), *writer.facts(facts, level + 1))
    if summary.answers:
        yield from (heading(Message("Questions")), *writer.answers(summary.answers, level + 1))
    if summary.marked:
        yield heading(Message("My highlights"))
        yield from writer.parts([Part(None, summary.marked)])
    if summary.loose_notes:
        yield from (heading(LOOSE_NOTES), *writer.notes(summary.loose_notes))
    if len(summary.documents) > 1:
        yield heading(Message("Sources"))
        for document, name in names_of(summary.documents).items():
            file, source = (worded(text, labels) for text in (name, source_of(document)))
            yield line_of(Style.LIST_ITEM, file if source in file else f"{file}: {source}")


def _full_texts(summary: Summary, labels: Labels, level: int) -> Iterator[Line]:
    for document, name in names_of(summary.documents).items():
        title = Message("Full text")
        if len(summary.documents) > 1:
            title = Message("Full text of {name}", name=name)
        yield line_of(Style.HEADING, labels(title), Ink.LABEL, level)._replace(new_page=True)
        yield from _blocks(summary, document, level)


def _blocks(summary: Summary, document: Document, level: int) -> Iterator[Line]:
    inks = dict.fromkeys(summary.highlights(document), Ink.HIGHLIGHT)
    inks |= dict.fromkeys(summary.marks(document), Ink.MARKED)
    spans = sorted(inks)
    for block in document.blocks:
        first, stop = bisect_left(spans, (block.start, 0)), bisect_left(spans, (block.end, 0))
        within = {span: inks[span] for span in spans[first:stop]}
        runs = tuple(inked(document.text_of(block), within, block.start))
        if block.kind in HEADINGS:
            yield Line(Style.HEADING, runs, min(level + max(block.level, 1), DEEPEST_HEADING))
        else:
            yield Line(_BLOCK_STYLES.get(block.kind, Style.ASIDE), runs)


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
