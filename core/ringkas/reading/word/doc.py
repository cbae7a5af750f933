"""The .doc files of Word 97 to 2003, with tracked changes as if accepted."""

import io
import re
from collections.abc import Iterator

import olefile

from ringkas.reading.raw_blocks import RawBlock, RawDocument
from ringkas.reading.source_file import SourceFile
from ringkas.reading.styled.block_writer import BlockWriter
from ringkas.reading.styled.looks import UNKNOWN, Look
from ringkas.reading.styled.packages import damage_reported
from ringkas.reading.symbol_fonts import as_drawn
from ringkas.reading.word.doc_definitions import DocDefinitions
from ringkas.reading.word.doc_properties import (
    Properties,
    Sprm,
    changed_style,
    font_named,
    number,
    properties_of,
    row_shape,
)
from ringkas.reading.word.doc_streams import Bytes, DocStreams, Part, Stretch
from ringkas.reading.word.fields import Field, OpenFields
from ringkas.reading.word.numbering import WordLists
from ringkas.reading.word.stories import TWIPS_IN_A_POINT, StoryParagraph, StoryWriter

_DATA, _SHAPE, _CELL_END, _FIELD, _RESULT, _FIELD_END = "\x01\x08\x07\x13\x14\x15"
_PARAGRAPH_ENDS = ("\r", _CELL_END)
_CONTROL = re.compile("([\x00-\x1f])")
_SIGNS = {"\t": " ", "\x0b": "\n", "\x0c": "\n", "\x0e": "\n", "\x1e": "-"}
_SHAPE_ENTRY, _BOX_ENTRY = 26, 22  # bytes
_BEHIND_THE_TEXT = 1 << 14
_PICTURE_SIZE, _FORM_DATA = 28, 72  # bytes into what the Data stream holds for one
_TEXT_FIELD, _DROP_DOWN = 0, 2
_FORM_STRINGS = 5  # its format, two kinds of help and two macros
_WHOLE = 1000  # a picture's scale


def read(source: SourceFile) -> RawDocument | None:
    writer = BlockWriter(source.path)
    with damage_reported(source.path), olefile.OleFileIO(io.BytesIO(source.data)) as container:
        if not container.exists("WordDocument"):
            return None
        return writer.document(_DocReader(DocStreams(container), writer).read())


class _DocReader:
    def __init__(self, streams: DocStreams, writer: BlockWriter) -> None:
        self._streams, self._writer, self._fields = streams, writer, OpenFields()
        self._defined = DocDefinitions(streams)
        self._stories = StoryWriter(writer, WordLists(self._defined.lists.get))
        self._shapes = {at: entry for at, _, entry in streams.entries(Part.SHAPES, _SHAPE_ENTRY)}
        self._boxes: dict[int, tuple[int, int]] = {}
        for start, end, entry in list(streams.entries(Part.TEXT_BOXES, _BOX_ENTRY))[:-1]:
            is_spare, shape = Bytes(entry).numbers("8xH4xI")
            if not is_spare:
                self._boxes[shape] = streams.boxes_start + start, streams.boxes_start + end

    def read(self) -> list[RawBlock]:
        blocks = self._stories.blocks(self._story(0, self._streams.text_end))
        while self._boxes:  # those in a group of shapes have no place of their own in the text
            span = self._boxes.pop(next(iter(self._boxes)))
            blocks += self._stories.blocks(self._story(*span), ground=UNKNOWN)
        return blocks

    def _story(self, start: int, end: int) -> Iterator[StoryParagraph]:
        held: list[Stretch] = []
        for stretch in self._streams.stretches(start, end):
            at = stretch.start
            for text in filter(None, _CONTROL.split(stretch.text)):
                held.append(Stretch(at, text, stretch.run, stretch.paragraph))
                at += len(text)
                if text in _PARAGRAPH_ENDS or (text == "\x0c" and stretch.text.endswith(text)):
                    yield self._paragraph(held)
                    held = []
        if held:
            yield self._paragraph(held)

    def _paragraph(self, stretches: list[Stretch]) -> StoryParagraph:
        """Its last character has its settings."""
        end = stretches[-1]
        name, settings = (
            int.from_bytes(end.paragraph[:2], "little"),
            properties_of(end.paragraph[2:]),
        )
        if Sprm.STORED_APART in settings:
            apart = Bytes(self._streams.data, number(settings, Sprm.STORED_APART))
            settings |= properties_of(apart.counted())
        paragraph = StoryParagraph(
            style=changed_style(self._defined.paragraph_style(name), settings)
        )
        for stretch in stretches:
            self._add(stretch, self._defined.look(name, stretch.run), paragraph)
        paragraph.mark = self._fields.mark_of_paragraph()
        paragraph.depth = number(settings, Sprm.TABLE_DEPTH) or number(settings, Sprm.IN_TABLE)
        paragraph.ends_cell = end.text == _CELL_END or bool(number(settings, Sprm.INNER_CELL_END))
        if number(settings, Sprm.ROW_END) or number(settings, Sprm.INNER_ROW_END):
            paragraph.ends_row = row_shape(settings)
        deleted = number(properties_of(end.run), Sprm.DELETED) & 1
        paragraph.deleted = bool(deleted) and not paragraph.ends_cell
        paragraph.hidden = self._defined.look(name, end.run).hidden
        return paragraph

    def _add(self, stretch: Stretch, look: Look, paragraph: StoryParagraph) -> None:
        text, runs = stretch.text, paragraph.runs
        if text[0] == "(" and (symbol := properties_of(stretch.run).get(Sprm.SYMBOL)):
            font, code = Bytes(symbol).numbers("HH")
            sign = as_drawn(chr(code), font_named(font, self._defined.fonts))
            self._fields.add(runs, sign * len(text), look._replace(font=""))
        elif text >= " " or text in _SIGNS:
            self._fields.add(runs, _SIGNS.get(text, text), look)
        elif text == _FIELD:
            self._fields.begin(Field())
        elif text == _RESULT:
            self._fields.separate()
        elif text == _FIELD_END:
            self._fields.end(runs, look)
        elif text == _SHAPE and stretch.start in self._shapes:
            self._shape(self._shapes[stretch.start], look, paragraph)
        elif text == _DATA and not look.hidden:
            self._data(properties_of(stretch.run), look, paragraph)

    def _shape(self, entry: bytes, look: Look, paragraph: StoryParagraph) -> None:
        shape, left, top, right, bottom, flags = Bytes(entry).numbers("I4iH")
        box = self._boxes.pop(shape, None)
        if look.hidden:
            return
        if flags & _BEHIND_THE_TEXT:
            self._stories.paper, right = UNKNOWN, left
        if box:
            paragraph.boxes.append(list(self._story(*box)))
        else:
            self._writer.picture(
                (right - left) / TWIPS_IN_A_POINT, (bottom - top) / TWIPS_IN_A_POINT
            )

    def _data(self, settings: Properties, look: Look, paragraph: StoryParagraph) -> None:
        """A form field's state, an embedded object or a picture."""
        field = self._fields.fields[-1] if self._fields.fields else Field()
        kind, place = field.instruction.lstrip().upper(), number(settings, Sprm.DATA_PLACE)
        if kind.startswith(("EMBED", "CONTROL")):
            self._fields.add(paragraph.runs, self._writer.embedded_object(), look._replace(font=""))
        elif place + _FORM_DATA > len(self._streams.data):
            return
        elif not number(settings, Sprm.FORM_DATA):
            source = Bytes(self._streams.data, place + _PICTURE_SIZE)
            width, height, across, down = source.numbers("4H")
            scale = _WHOLE * TWIPS_IN_A_POINT
            self._writer.picture(width * across / scale, height * down / scale)
        elif kind.startswith("FORM"):
            _read_form_field(Bytes(self._streams.data, place + _FORM_DATA), field)


def _read_form_field(source: Bytes, field: Field) -> None:
    (flags,) = source.numbers("H4x")
    if (kind := flags & 3) == _TEXT_FIELD:
        return
    source.string(closed=True)
    field.chosen, (field.default,) = flags >> 2 & 31, source.numbers("H")
    if kind == _DROP_DOWN:
        for _ in range(_FORM_STRINGS):
            source.string(closed=True)
        field.entries = tuple(source.string() for _ in range(*source.numbers("2xH2x")))
