"""What every format's reader gives: paragraphs in reading order, with what it knows of each."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from ringkas.document import Box, Citation, Kind
from ringkas.language.sentences import is_finished
from ringkas.messages import Message

GAP = "███"  # stands where words were blacked out

ITALIC_TYPE, BOLD_ITALIC_TYPE, BOLD_TYPE = 1, 2, 3  # degrees of emphasis

BULLETS = "•＊◦▪▫■●○◆◇❖➢➤►▶‣⁃·§Ø\uf000-\uf8ff"
TICK_BOXES = "☐☑☒□✓✔✅✗✘✕✖❌"
BULLET = re.compile(rf"(?!§ ?\d|Ø\w)[{BULLETS}]+ ?|[-*+–—o] (?=\S)(?<!o (?=[a-z]))")
NUMBERING = re.compile(
    r"(?:\d{1,3}[A-Z]?(?:\.\d{1,2}){0,4}(?:[.)]|(?:\(\w{1,4}\)){1,2})"
    r"|\d{1,2}(?:\.\d{1,2}){1,4}(?= [A-Z“\"(])|\d{1,2}(?:\.\d{1,2}){2,4}(?<!\.\d\d\.\d\d)"
    r"|(?:\((?:\d{1,3}[A-Z]?|[ivx]{1,5}|[IVX]{1,5}|[a-zA-Z]|aa|bb|cc)\)){1,3}"
    r"|(?:[ivx]{1,5}|[a-z])[.)]|[A-Z]\)|\[[ xX✓/]\]) (?=\S)"
    rf"|[{TICK_BOXES}]\ufe0f? ?(?=[^\s\ufe0f])"
)
_FULL_LINE = 60  # characters

_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ufffc\ufffe\uffff"
    "\ud800-\udfff\ufb00-\ufb06\u2e80-\u2fdf]"
)
_SPACELESS = re.compile("[\u2e80-\u30ff\u3400-\u9fff\uff00-\uffef]")


class Mark(NamedTuple):
    """What a format's markup or layout shows a block to be, and the name of that sign."""

    kind: Kind
    rule: str


class Slot(NamedTuple):
    """A place in a table's grid, and the part of a block's text that fills it."""

    row: int
    column: int
    start: int
    end: int


class TablePart(NamedTuple):
    table: object  # the same for all the blocks of one table
    slots: tuple[Slot, ...]  # several for a merged cell, or for a row of figures
    labels_columns: bool = False
    labels_row: bool = False  # by its first slot


class OutlineEntry(NamedTuple):
    """A PDF's bookmark, or a line of an EPUB's contents."""

    title: str
    level: int


class OnSlide(NamedTuple):
    number: int  # from 1, with the hidden slides counted
    in_notes: bool
    shape: int  # its turn in the slide's reading order


class AttachedFile(NamedTuple):
    name: str
    data: bytes
    read: "Callable[[Path], RawDocument] | None" = None  # for an e-mail, in place of its bytes


TYPED_BULLET = Mark(Kind.LIST_ITEM, "typed bullet")
SLIDE_TITLE = Mark(Kind.HEADING, "title of a slide")


@dataclass(slots=True)
class RawBlock:
    """A paragraph. Its text is tidy: one line, with single spaces."""

    text: str
    _: KW_ONLY
    level: int = 0  # of a heading, or a list item's depth where the format shows it
    lines: Sequence[tuple[int, int, Box]] = ()  # of a PDF: start and end in `text`, and place
    mark: Mark | None = None
    label_length: int = 0  # of a number that the format, and not the writer, put before the text
    in_table: TablePart | None = None
    follows_blank: bool = False  # in typed text, a blank line stands before it
    size: float = 0  # of its type, where the format shows it
    emphasis: int = 0
    entries: tuple[OutlineEntry, ...] = ()  # that point to it
    quote_depth: int = 0  # in the markup of an e-mail
    times: Sequence[tuple[int, float]] = ()  # of subtitles: offsets in `text`, and seconds
    slide: OnSlide | None = None

    @property
    def page(self) -> int:
        """On which it starts, or 0 without pages."""
        return self.lines[0][2].page if self.lines else 0

    @property
    def cell(self) -> object:
        """The same for all the blocks of one table cell, and None outside a table."""
        return self.in_table and (self.in_table.table, *self.in_table.slots[0][:2])

    @property
    def side(self) -> object:
        """The same for all the blocks of one slide, or of its notes. No list runs on past it."""
        return self.slide and self.slide[:2]

    def time_at(self, offset: int) -> float:
        return self.times[bisect_right(self.times, offset, key=itemgetter(0)) - 1][1]

    def part(self, start: int, end: int) -> "RawBlock":
        """The same block with only a span of its text."""
        lines = [
            (max(first, start) - start, min(last, end) - start, box)
            for first, last, box in self.lines
            if first < end and last > start
        ]
        times = [(max(at - start, 0), time) for at, time in self.times if at < end]
        part = replace(self, text=self.text[start:end], lines=lines, times=times)
        return replace(part, label_length=0, entries=()) if start else part


@dataclass(slots=True)
class RawDocument:
    blocks: list[RawBlock]
    title: str | None = None  # where it is not one of the blocks
    notices: list[Message] = field(default_factory=list)
    page_count: int | None = None
    fallback_title: str | None = None
    page_labels: tuple[str, ...] = ()
    stated: Citation = field(default_factory=Citation)  # by the file's properties
    held_pdf: bytes | None = None  # its pages, where they are in no PDF on disk
    attachments: list[AttachedFile] = field(default_factory=list)
    slide_count: int | None = None


def tidy(text: str) -> str:
    """One line with single spaces, with ligatures spelt out and nothing unprintable."""
    if text.isascii() and text.isprintable() and "  " not in text:
        return text.strip()
    text = " ".join(_UNSEEN.sub(_spell_out, text).split())
    return unicodedata.normalize("NFC", text)


def _spell_out(match: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", match[0]) if match[0].isprintable() else ""


def takes_no_space(character: str) -> bool:
    """Is it of a script, such as Chinese, that puts no spaces between words?"""
    return character >= "\u2e80" and bool(_SPACELESS.match(character))


def joined(blocks: Sequence[RawBlock], between: str = " ") -> RawBlock:
    """The first block, with the text of the others after its own."""
    lines, offset = [], 0
    for block in blocks:
        lines += [(offset + start, offset + end, box) for start, end, box in block.lines]
        offset += len(block.text) + len(between)
    return replace(blocks[0], text=between.join([block.text for block in blocks]), lines=lines)


def paragraph_or_item(text: str) -> RawBlock:
    """A typed bullet makes a list item and is dropped. A typed number is kept, to be cited."""
    if bullet := BULLET.match(text):
        return RawBlock(text[bullet.end() :], mark=TYPED_BULLET)
    return RawBlock(text)


def split_at_breaks(text: str) -> list[str]:
    """A typed line break parts a paragraph, unless it falls inside a sentence."""
    parts: list[list[str]] = []
    for line in filter(None, map(tidy, text.split("\n"))):
        last = parts[-1][-1] if parts else "."
        inside = (
            line[0].islower() or last[-1] == "," or (len(last) > _FULL_LINE and last[-1] != ":")
        )
        if inside and not (is_finished(last) or BULLET.match(line) or NUMBERING.match(line)):
            parts[-1].append(line)
        else:
            parts.append([line])
    return [" ".join(part) for part in parts]
