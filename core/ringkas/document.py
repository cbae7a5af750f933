"""A document as it was read: one frozen text, and its structure as spans into it."""

import os
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from ringkas.messages import Message

Span = tuple[int, int]


class Kind(StrEnum):
    """What a block is. Every kind is shown, and only `PROSE` is summarised."""

    TITLE = "title"
    HEADING = "heading"
    PARAGRAPH = "paragraph"
    LIST_ITEM = "list item"
    TABLE_CELL = "table cell"  # that holds prose
    TABLE_DATA = "table data"  # a table's figures and labels
    CAPTION = "caption"
    FOOTNOTE = "footnote"
    FURNITURE = "furniture"  # running headers, page numbers, a web page's menus
    CONTENTS = "contents"  # or an index
    REFERENCE = "reference"
    CODE = "code"
    FORMULA = "formula"
    BYLINE = "byline"
    IMPRINT = "imprint"  # copyright, licence and printer's text
    QUOTED_MAIL = "quoted mail"  # an earlier message, under a reply
    SIGNATURE = "signature"  # of an e-mail
    ASIDE = "aside"  # anything else that stands apart from the running text


PROSE = (Kind.PARAGRAPH, Kind.LIST_ITEM, Kind.TABLE_CELL)
HEADINGS = (Kind.TITLE, Kind.HEADING)


class Block(NamedTuple):
    """A paragraph or heading. Blocks are in order, with a blank line between them in the text."""

    start: int
    end: int
    kind: Kind
    rule: str  # the name of the rule that decided its kind
    level: int = 0  # of a heading or a list item, from 1
    label: Span | None = None  # the number or tick box that it opens with, outside its sentences
    # What its sentences cannot be read without, outermost first: a heading that governs it, the
    # opening of each list that it is in, or its row and column labels.
    lead_in: tuple[Span, ...] = ()


class Sentence(NamedTuple):
    start: int
    end: int
    page: int | None  # or slide, where it starts, from 1
    body: bool  # may a method choose it?
    block: int  # its place in `Document.blocks`
    minor: bool = False  # it is worded like a caption or a notice, and so ranks lower
    page_label: str | None = None  # the number that is printed on its page
    time: float | None = None  # in subtitles, the seconds at which its cue starts

    @property
    def time_named(self) -> Message | None:
        """How that is cited."""
        if self.time is None:
            return None
        hours, seconds = divmod(int(self.time), 3600)
        clock = f"{hours}:{seconds // 60:02}" if hours else str(seconds // 60)
        return Message("at {time}", time=f"{clock}:{seconds % 60:02}")


class Section(NamedTuple):
    title: str
    level: int
    start: int  # of its heading
    end: int  # of its last subsection


class ItemList(NamedTuple):
    lead_in: Span | None
    items: tuple[int, ...]  # places in `Document.blocks`; each block's `label` is its number


class Cell(NamedTuple):
    block: int
    row: int
    column: int


class Table(NamedTuple):
    cells: tuple[Cell, ...]
    row_labels: tuple[Span | None, ...]
    column_labels: tuple[Span | None, ...]


class Citation(NamedTuple):
    """Of a paper, as far as its file says."""

    authors: tuple[str, ...] = ()
    year: int | None = None
    doi: str | None = None


class Box(NamedTuple):
    """A rectangle in points from the top left of a page as it is shown, that is, once rotated."""

    page: int
    left: float
    top: float
    right: float
    bottom: float


class PrintedLines:
    """Where each printed line of a PDF lies in the text and on its page. Packed, to pickle fast."""

    def __init__(self) -> None:
        self._starts, self._ends, self._pages = array("i"), array("i"), array("i")
        self._edges = array("f")

    def add(self, start: int, end: int, box: Box) -> None:
        """Lines are added in the order of the text."""
        self._starts.append(start)
        self._ends.append(end)
        self._pages.append(box.page)
        self._edges.extend(box[1:])

    def page_at(self, offset: int) -> int | None:
        return self._pages[max(bisect_right(self._starts, offset) - 1, 0)] if self._pages else None

    def within(self, start: int, end: int) -> Iterator[tuple[int, int, Box]]:
        """The start, end and box of each line that the span touches."""
        for index in range(bisect_right(self._ends, start), bisect_right(self._starts, end - 1)):
            box = Box(self._pages[index], *self._edges[4 * index : 4 * index + 4])
            yield self._starts[index], self._ends[index], box


@dataclass(frozen=True)
class Attachment:
    """A file inside an e-mail, which `read` takes in place of a path."""

    name: str  # as its sender gave it: text, and never a path
    number: int  # among those of its e-mail that can be read, from 1
    mail: "Path | Attachment"

    @property
    def file(self) -> Path:
        """The e-mail on disk that it lies in."""
        return self.mail.file if isinstance(self.mail, Attachment) else self.mail


# A file, an attachment, photos, pasted text or a pasted picture.
Source = Path | Attachment | tuple[Path, ...] | str | bytes


@dataclass(frozen=True, eq=False, repr=False)
class Document:
    title: str | None
    language: str
    text: str
    sentences: tuple[Sentence, ...]
    blocks: tuple[Block, ...]
    sections: tuple[Section, ...] = ()
    lists: tuple[ItemList, ...] = ()
    tables: tuple[Table, ...] = ()
    chapters: tuple[Section, ...] = ()  # the sections that a reader would call so
    citation: Citation = field(default_factory=Citation)
    notices: tuple[Message, ...] = ()
    source: Path | None = None
    further: tuple[Path, ...] = ()  # the other photos, where each page is a file
    page_count: int | None = None  # set for a PDF and for pictures
    page_labels: tuple[str, ...] = ()  # as printed, for every page, or else none
    lines: PrintedLines = field(default_factory=PrintedLines)
    slide_count: int | None = None  # slides are numbered as pages are, but not drawn
    speaker_notes: tuple[Span, ...] = ()  # each after its slide's own text
    stamp: tuple[int, int] | None = None  # of the source, when it was read
    held_pdf: bytes | None = None  # its pages, where they are in no PDF on disk
    attachments: tuple[Attachment, ...] = ()  # of an e-mail, that can be read
    attachment: Attachment | None = None  # that it is. Its source is then the e-mail.
    # Names this reading of the file, in every process that has a copy of it.
    id: str = field(init=False, default_factory=lambda: os.urandom(12).hex())

    @property
    def name(self) -> str:
        """What a reader would call it."""
        return self.title or self.file_stem or self.file_name

    @property
    def file_name(self) -> str:
        """Or a `Message` that stands for one."""
        return name_of_source(self.attachment or self.files or self.held_pdf or "")

    @property
    def file_stem(self) -> str | None:
        if self.attachment:
            return self.attachment.name.rpartition(".")[0] or self.attachment.name
        return self.source.stem if self.source else None

    @cached_property
    def content_hash(self) -> str:
        """Of the text, so that it is the same wherever the offsets mean the same."""
        return digest_of(self.text)

    @cached_property
    def memo(self) -> dict[type, Any]:
        """Where later stages keep what they work out, so that it lives as long as the document."""
        return {}

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "memo"}

    @property
    def files(self) -> tuple[Path, ...]:
        return (self.source, *self.further) if self.source else ()

    @property
    def pdf(self) -> Path | bytes | None:
        """What its pages are drawn from, if it has any."""
        return (self.held_pdf or self.source) if self.page_count else None

    def source_changed(self) -> bool:
        """Has the file been replaced or removed? Its pages then no longer fit the boxes."""
        if self.source is None or self.held_pdf:
            return False
        try:
            return stamp_of(self.source) != self.stamp
        except OSError:
            return True

    def text_of(self, span: Sentence | Block | Span) -> str:
        return self.text[span[0] : span[1]]

    def page_label(self, page: int) -> str:
        return self.page_labels[page - 1] if self.page_labels else str(page)

    @property
    def last_page(self) -> int | None:
        """Or slide."""
        return self.page_count or self.slide_count

    def place_named(self, label: str, in_notes: bool = False) -> Message:
        """How a line's page or slide is cited."""
        if not self.slide_count:
            return Message("p. {page}", page=label)
        if in_notes:
            return Message("slide {number}, notes", number=label)
        return Message("slide {number}", number=label)

    def is_in_notes(self, offset: int) -> bool:
        before = bisect_right(self.speaker_notes, offset, key=itemgetter(0))
        return bool(before) and offset < self.speaker_notes[before - 1][1]

    def places_within(self, span: Span) -> range:
        """Of the sentences that lie wholly inside the span."""
        first = bisect_left(self.sentences, span[0], key=attrgetter("start"))
        return range(first, bisect_right(self.sentences, span[1], first, key=attrgetter("end")))

    def __repr__(self) -> str:
        return f"<Document {self.title!r}: {len(self.sentences)} sentences in {self.language}>"


def name_of_source(source: Source) -> str:
    if isinstance(source, str):
        return Message("Pasted text")
    if isinstance(source, bytes):
        return Message("Pasted picture")
    if isinstance(source, Attachment):
        return source.name
    first, *more = (source,) if isinstance(source, Path) else source
    return (
        Message("{name} and {count} more", name=first.name, count=len(more)) if more else first.name
    )


def digest_of(text: str) -> str:
    from hashlib import sha256

    return sha256(text.encode(errors="surrogatepass")).hexdigest()


def stamp_of(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns
