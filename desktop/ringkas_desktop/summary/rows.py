"""The summary, the key facts and the answers as the rows of a list. Row 0 holds the header."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from ringkas.document import Document, Span
from ringkas.facts import Fact, by_kind
from ringkas.request import Note
from ringkas.summary import (
    LOOSE_NOTES,
    MY_NOTE,
    Answer,
    Part,
    Passage,
    Summary,
    doubt_about,
    names_of,
)
from ringkas_desktop.translation import say, tr, worded

Index = QModelIndex | QPersistentModelIndex


class Row(NamedTuple):
    text: str
    passage: Passage | None = None
    # Above the text, in the first of the rows that share them.
    heading: str = ""
    doubt: str = ""
    lead_in: str = ""
    indented: bool = False  # it stands beneath a lead-in
    strong: tuple[Span, ...] = ()  # of the text
    own: tuple[Span, ...] = ()  # typed by the reader
    note: Note | None = None  # that the row is
    source: str = ""  # beneath the text: its document or its section
    question: str = ""  # that it answers

    @property
    def place(self) -> str:
        """Its page or slide, for the margin. A single page needs no number."""
        passage = self.passage
        if passage and passage.place and passage.document.page_count != 1:
            return say(passage.place)
        return ""

    @property
    def spoken_place(self) -> str:
        passage = self.passage
        if passage and self.place and passage.page_label and not passage.document.slide_count:
            return tr("Page {page}", page=passage.page_label)
        return self.place


def summary_rows(summary: Summary) -> Iterator[Row]:
    names = _names(summary.documents)
    for part in summary.parts:
        for row in _rows(part, names):
            yield row
            yield from map(_note_row, row.passage.notes if row.passage else ())
    for place, note in enumerate(summary.loose_notes):
        yield _note_row(note)._replace(heading="" if place else say(LOOSE_NOTES))


def _note_row(note: Note) -> Row:
    text = f"{say(MY_NOTE)} {note.text}"
    return Row(text, indented=True, own=((0, len(text)),), note=note)


def _past_label(passage: Passage, spans: Sequence[Span]) -> tuple[Span, ...]:
    shift = len(passage.labelled_text) - len(passage.text)
    return tuple((start + shift, end + shift) for start, end in spans)


def fact_rows(facts: Sequence[Fact], documents: Sequence[Document]) -> Iterator[Row]:
    for title, found in by_kind(facts):
        part = Part(title, tuple(fact.passage for fact in found))
        for row, fact in zip(_rows(part, _names(documents)), found, strict=True):
            yield row._replace(strong=_past_label(fact.passage, fact.particulars))


def answer_rows(answers: Sequence[Answer], documents: Sequence[Document]) -> Iterator[Row]:
    """The latest question comes first."""
    for answer in reversed(answers):
        rows = list(_rows(Part(None, answer.passages), _names(documents))) or [Row("")]
        doubt = doubt_about(answer)
        rows[0] = rows[0]._replace(heading=answer.question, doubt=say(doubt) if doubt else "")
        for row in rows:
            heading = row.passage.heading if row.passage else None
            source = "  ·  ".join(filter(None, [row.source, heading]))
            yield row._replace(source=source, question=answer.question)


def _names(documents: Sequence[Document]) -> dict[Document, str]:
    return names_of(documents) if len(documents) > 1 else {}


def _rows(part: Part, names: Mapping[Document, str]) -> Iterator[Row]:
    heading = worded(part.heading or "")
    for lead_in, passages in part.by_lead_in():
        for place, passage in enumerate(passages):
            edited = passage.change if passage.edited else None
            yield Row(
                passage.labelled_text,
                passage,
                heading,
                lead_in="" if place else lead_in or "",
                indented=bool(lead_in),
                own=_past_label(passage, passage.own),
                source="  ·  ".join(
                    map(worded, filter(None, (names.get(passage.document), edited)))
                ),
            )
            heading = ""


class Rows(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []

    def fill(self, title: str, rows: Sequence[Row]) -> None:
        self.beginResetModel()
        self.rows = [Row(title), *rows]
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        row = self.rows[index.row()]
        parts = (row.heading, row.doubt, row.lead_in, row.text, row.source, row.spoken_place)
        return "\n".join(filter(None, parts))
