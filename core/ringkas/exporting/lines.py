"""Styled lines: what a layout is made of, and all that a writer needs to know."""

import re
from enum import StrEnum
from typing import NamedTuple

from ringkas.messages import Labels, Message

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
    CELL = "cell"
    NOTE = "note"  # the reader's own
    PARAGRAPH = "paragraph"
    LIST_ITEM = "item"
    ASIDE = "aside"


class Ink(StrEnum):
    PLAIN = "plain"
    LABEL = "label"  # our words, which may be in another language than the document
    PAGE = "page"
    HIGHLIGHT = "highlight"
    STRONG = "strong"  # a key fact's date or sum
    OWN = "own"  # typed by the reader
    MARKED = "marked"  # highlighted by the reader


class Run(NamedTuple):
    text: str
    ink: Ink = Ink.PLAIN


class Line(NamedTuple):
    style: Style
    runs: tuple[Run, ...]
    level: int = 0  # of a heading, from 1
    new_page: bool = False
    tabular: bool = False  # a writer that has tables may set a run of such lines as one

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


def printable(text: str) -> str:
    """Without the characters that XML forbids and that terminals obey."""
    return text if text.isprintable() else _NOT_CHARACTERS.sub("", _CONTROLS.sub(" ", text))


def line_of(style: Style, text: str, ink: Ink = Ink.PLAIN, level: int = 0) -> Line:
    return Line(style, (Run(printable(text), ink),), level)


def worded(text: str, labels: Labels) -> str:
    """Our own words are translated, and the document's are not."""
    return labels(text) if isinstance(text, Message) else text
