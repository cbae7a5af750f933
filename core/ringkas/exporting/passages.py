"""Passages as lines: the summary's own, the key facts, and the answers to questions."""

from collections.abc import Iterator, Mapping, Sequence

from ringkas.document import Document, Span
from ringkas.exporting.lines import Ink, Labels, Line, Run, Style, line_of, printable, worded
from ringkas.facts import Fact, by_kind
from ringkas.messages import Message
from ringkas.summary import Answer, Part, Passage, doubt_about, names_of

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
            yield from self._listed(Part(None, tuple(fact.passage for fact in chief)), strong)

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
                runs += inked(passage.text, strong.get(passage, ()), Ink.STRONG)
                runs += self._reference(passage, with_headings)
                yield Line(Style.LED if lead_in else Style.PASSAGE, tuple(runs))

    def _reference(self, passage: Passage, with_heading: bool) -> list[Run]:
        """Tied to the last word, so that a page number never stands on a line alone."""
        name, labels = self._names.get(passage.document), self._labels
        parts = [name and worded(name, labels), passage.heading if with_heading else None]
        if passage.page_label and passage.document.page_count != 1:
            parts.append(_unbroken(labels(Message("p. {page}", page=passage.page_label))))
        if passage.shortened:  # so that nobody quotes it as the original
            parts.append(labels(Message("shortened")))
        text = ", ".join(filter(None, parts))
        return [Run(_unbroken(" (") + printable(text) + ")", Ink.PAGE)] if text else []


def inked(text: str, spans: Sequence[Span], ink: Ink, offset: int = 0) -> list[Run]:
    """With that ink for the spans, which are in order and count from `offset`."""
    pieces, done = [], 0
    for start, end in spans:
        pieces += [(done, start - offset, Ink.PLAIN), (start - offset, end - offset, ink)]
        done = end - offset
    pieces.append((done, len(text), Ink.PLAIN))
    return [Run(printable(text[start:end]), its) for start, end, its in pieces if start < end]


def _unbroken(text: str) -> str:
    return text.replace(" ", "\N{NO-BREAK SPACE}")
