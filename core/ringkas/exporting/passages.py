"""Passages as lines: the summary's own, the key facts, and the answers to questions."""

from collections.abc import Iterator, Mapping, Sequence

from ringkas.document import Document, Span
from ringkas.exporting.lines import Ink, Line, Run, Style, line_of, printable, worded
from ringkas.facts import Fact, by_kind
from ringkas.messages import Labels, Message
from ringkas.request import Note
from ringkas.summary import MY_NOTE, Answer, Part, Passage, doubt_about, names_of

_MOST_OF_A_KIND = 12  # facts: a long contract's would outrun its summary


class PassageWriter:
    def __init__(self, documents: Sequence[Document], labels: Labels) -> None:
        self._labels = labels
        self._names = names_of(documents) if len(documents) > 1 else {}

    def parts(self, parts: Sequence[Part]) -> Iterator[Line]:
        for part in parts:
            if part.heading:
                ink = Ink.LABEL if isinstance(part.heading, Message) else Ink.PLAIN
                yield line_of(Style.HEADING, worded(part.heading, self._labels), ink, level=2)
            yield from self._listed(part, {})

    def facts(
        self, facts: Sequence[Fact], level: int, most: int = _MOST_OF_A_KIND
    ) -> Iterator[Line]:
        for title, found in by_kind(facts):
            yield line_of(Style.HEADING, self._labels(title), Ink.LABEL, level)
            chief = found[:most]
            if len(chief) < len(found):
                note = Message("The chief {shown} of {count}.", shown=len(chief), count=len(found))
                yield line_of(Style.ASIDE, self._labels(note), Ink.LABEL)
            strong = {fact.passage: fact.particulars for fact in chief}
            lines = self._listed(Part(None, tuple(fact.passage for fact in chief)), strong)
            yield from (line._replace(tabular=True) for line in lines)

    def answers(self, answers: Sequence[Answer], level: int) -> Iterator[Line]:
        for answer in answers:
            yield line_of(Style.HEADING, answer.question, level=level)
            if doubt := doubt_about(answer):
                yield line_of(Style.NOTICE, self._labels(doubt), Ink.LABEL)
            yield from self._listed(Part(None, answer.passages), {}, with_headings=True)

    def _listed(
        self, part: Part, strong: Mapping[Passage, Sequence[Span]], with_headings: bool = False
    ) -> Iterator[Line]:
        for lead_in, passages in part.by_lead_in():
            if lead_in:
                yield line_of(Style.LEAD_IN, lead_in)
            for passage in passages:
                runs = [Run(printable(f"{passage.label} "))] if passage.label else []
                inks = dict.fromkeys(strong.get(passage, ()), Ink.STRONG)
                runs += inked(passage.text, inks | dict.fromkeys(passage.own, Ink.OWN))
                runs += self._reference(passage, with_headings)
                yield Line(Style.LED if lead_in else Style.PASSAGE, tuple(runs))
                yield from self.notes(passage.notes)

    def notes(self, notes: Sequence[Note]) -> Iterator[Line]:
        label = Run(self._labels(MY_NOTE) + " ", Ink.LABEL)
        return (Line(Style.NOTE, (label, Run(printable(note.text)))) for note in notes)

    def _reference(self, passage: Passage, with_heading: bool) -> list[Run]:
        """Tied to the last word, so that a page number never stands on a line alone."""
        name, labels = self._names.get(passage.document), self._labels
        parts = [name and worded(name, labels), passage.heading if with_heading else None]
        if passage.place and passage.document.page_count != 1:
            parts.append(_unbroken(labels(passage.place)))
        if passage.change:
            parts.append(labels(passage.change))
        text = ", ".join(filter(None, parts))
        return [Run(_unbroken(" (") + printable(text) + ")", Ink.PAGE)] if text else []


def inked(text: str, inks: Mapping[Span, Ink], offset: int = 0) -> list[Run]:
    """The spans count from `offset`. Of two that overlap, the one that starts first wins."""
    pieces, done = [], 0
    for (start, end), ink in sorted(inks.items()):
        start, end = max(start - offset, done), max(end - offset, done)
        pieces += [(done, start, Ink.PLAIN), (start, end, ink)]
        done = end
    pieces.append((done, len(text), Ink.PLAIN))
    return [Run(printable(text[start:end]), its) for start, end, its in pieces if start < end]


def _unbroken(text: str) -> str:
    return text.replace(" ", "\N{NO-BREAK SPACE}")
