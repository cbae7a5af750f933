"""The .ppt files of PowerPoint 97 to 2003."""

import io
import struct
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import olefile

from ringkas.reading import limits
from ringkas.reading.raw_blocks import RawBlock, RawDocument
from ringkas.reading.slides import ppt_text
from ringkas.reading.slides.deck import Deck
from ringkas.reading.slides.ppt_records import MISSING, Record, Type, current_records
from ringkas.reading.slides.ppt_text import MasterStyles, Text, texts_in
from ringkas.reading.slides.shapes import Frame, Role, Scale, Shape, grouped
from ringkas.reading.source_file import SourceFile
from ringkas.reading.styled.block_writer import Paragraph
from ringkas.reading.styled.grids import GridCell, GridRow
from ringkas.reading.styled.looks import Look
from ringkas.reading.styled.packages import damage_reported

_STREAMS = ("PowerPoint Document", "Current User")
_SLIDES, _MASTERS, _NOTES = range(3)  # the document's lists
_TEXT_ROLES = {
    ppt_text.TITLE: Role.TITLE,
    ppt_text.COVER_TITLE: Role.TITLE,
    ppt_text.SUBTITLE: Role.SUBTITLE,
}
_PLACEHOLDER_ROLES = {7: Role.FIELD, 8: Role.FIELD, 9: Role.FOOTER, 10: Role.FOOTER}
_UNITS_IN_A_POINT = 8
_HIDDEN_SLIDE = 4
_WORD_ART, _PICTURE, _TABLE, _SHAPE_FLAGS = 0x00C0, 0x0104, 0x039F, 0x03BF  # a shape's settings
_HIDDEN_SHAPE = 0x20002
_SETTING = struct.Struct("<HI")
_HAS_DATA, _NAME_BITS = 0x8000, 0x3FFF


class _Sheet(NamedTuple):
    """A slide, its notes or a master, and the text that the document's outline holds for it."""

    record: Record
    outline: list[Text]


_NO_SHEET = _Sheet(MISSING, [])


def read(source: SourceFile) -> RawDocument | None:
    with damage_reported(source.path), olefile.OleFileIO(io.BytesIO(source.data)) as container:
        if not container.exists(_STREAMS[0]):
            return None
        document, records = current_records(*(container.openstream(s).read() for s in _STREAMS))
        width, height, first_number = document.first(Type.DOCUMENT_FACTS).numbers("2i24xH")
        deck = Deck(source.path, width / _UNITS_IN_A_POINT, height / _UNITS_IN_A_POINT)
        _PptReader(document, records, deck).read()
        return deck.finished(first_number)


class _PptReader:
    def __init__(self, document: Record, records: dict[int, Record], deck: Deck) -> None:
        self._deck = deck
        self._slides, self._masters, self._notes = (
            _listed(document, records, which) for which in (_SLIDES, _MASTERS, _NOTES)
        )
        environment = document.first(Type.ENVIRONMENT)
        self._fonts = {
            font.instance: str(font.data[:64], "utf-16-le", "replace").partition("\0")[0]
            for font in environment.first(Type.FONTS).children()
            if font.type == Type.FONT
        }
        self._styles_of, self._styles = cache(self._master_styles), MasterStyles()

    def read(self) -> None:
        for slide in self._slides.values():
            if slide.record.first(Type.SHOW_SETTINGS).numbers("10xH")[0] & _HIDDEN_SLIDE:
                self._deck.add_hidden_slide()
                continue
            master, notes = slide.record.first(Type.SLIDE_FACTS).numbers("12x2I")
            self._styles = self._styles_of(master)
            scale = Scale(1 / _UNITS_IN_A_POINT, 1 / _UNITS_IN_A_POINT)
            shapes = self._shapes(_drawing(slide), slide, scale, 0)
            self._deck.add_slide(shapes, list(self._spoken(self._notes.pop(notes, _NO_SHEET))))

    def _master_styles(self, name: int) -> MasterStyles:
        """The master of a title slide has none, and names the one that has."""
        master = self._masters.get(name, _NO_SHEET).record
        main = self._masters.get(master.first(Type.SLIDE_FACTS).numbers("12xI")[0])
        return ppt_text.master_styles(main.record if main else master)

    def _spoken(self, notes: _Sheet) -> Iterator[RawBlock]:
        for shape in _drawing(notes).all(Type.SHAPE):
            if (text := _text_of(shape, notes)).type == ppt_text.NOTES:
                yield from self._blocks(shape, text)

    def _shapes(self, group: Record, slide: _Sheet, scale: Scale, depth: int) -> list[Shape]:
        limits.check_depth(depth, self._deck.path)
        shapes = []
        for member in list(group.children())[1:]:  # the first stands for the group itself
            shape = member.first(Type.SHAPE) if member.type == Type.GROUP else member
            settings, place = _settings(shape), _place_of(shape)
            frame = scale.applied(place) if place else self._deck.screen
            is_hidden = settings.get(_SHAPE_FLAGS, (0,))[0] & _HIDDEN_SHAPE == _HIDDEN_SHAPE
            if is_hidden or not frame.meets(self._deck.screen):
                continue
            if member.type != Type.GROUP:
                found = self._shape(shape, settings, frame, slide)
            elif settings.get(_TABLE, (0,))[0] & 1:
                found = Shape(frame, self._deck.table(list(self._rows(member, slide))))
            else:
                inside = scale.inside(Frame(*shape.first(Type.GROUP_UNITS).numbers("4i")), frame)
                shapes += grouped(self._shapes(member, slide, inside, depth + 1))
                continue
            shapes += [found] if found.blocks else []
        return shapes

    def _shape(
        self, shape: Record, settings: dict[int, tuple[int, bytes]], frame: Frame, slide: _Sheet
    ) -> Shape:
        if shape.first(Type.SHAPE_DATA, Type.OBJECT_LINK) is not MISSING:
            self._deck.embedded_object()
        elif _PICTURE in settings:
            self._deck.picture(frame.right - frame.left, frame.bottom - frame.top)
        text = _text_of(shape, slide)
        blocks = self._blocks(shape, text)
        if not blocks and _WORD_ART in settings:
            words = settings[_WORD_ART][1].decode("utf-16-le", "replace")
            blocks = self._deck.paragraph(Paragraph([(words, Look())]))
        (placeholder,) = shape.first(Type.SHAPE_DATA, Type.PLACEHOLDER).numbers("4xB")
        role = _PLACEHOLDER_ROLES.get(placeholder) or _TEXT_ROLES.get(text.type, Role.TEXT)
        return Shape(frame, blocks, role)

    def _blocks(self, shape: Record, text: Text) -> list[RawBlock]:
        tags = (Type.SHAPE_DATA, Type.TAGS, Type.BINARY_TAG, Type.TAG_DATA)
        numbering = shape.first(*tags, Type.NUMBERING)
        paragraphs = ppt_text.paragraphs_of(text, self._styles, self._fonts, numbering)
        blocks = (block for paragraph in paragraphs for block in self._deck.paragraph(paragraph))
        return [block for block in blocks if block.text != "*"]  # stands for a date or a number

    def _rows(self, table: Record, slide: _Sheet) -> Iterator[GridRow]:
        """A table is a group of boxes and lines."""
        boxes = [(_place_of(shape), shape) for shape in list(table.all(Type.SHAPE))[1:]]
        cells = sorted(
            ((place, shape) for place, shape in boxes if place and place.area > 0),
            key=lambda cell: (cell[0].top, cell[0].left),
        )
        lefts = sorted({place.left for place, _ in cells})
        rows: dict[float, list[GridCell]] = {place.top: [] for place, _ in cells}
        tops = list(rows)
        for place, shape in cells:
            columns = bisect_left(lefts, place.right) - bisect_left(lefts, place.left)
            depth = bisect_left(tops, place.bottom) - bisect_left(tops, place.top)
            blocks = self._blocks(shape, _text_of(shape, slide))
            rows[place.top].append(GridCell(blocks, columns, depth))
        return map(GridRow, rows.values())


def _listed(document: Record, records: dict[int, Record], which: int) -> dict[int, _Sheet]:
    """In their order, by the ids with which they name each other."""
    listing = next((r for r in document.all(Type.SLIDE_LIST) if r.instance == which), MISSING)
    entries: list[list[Record]] = []
    for record in listing.children():
        if record.type == Type.SLIDE_ENTRY:
            entries.append([])
        if entries:
            entries[-1].append(record)
    sheets = {}
    for entry, *outline in entries:
        place, name = entry.numbers("I8xI")
        sheets[name] = _Sheet(records.pop(place, MISSING), texts_in(outline))
    return sheets


def _drawing(sheet: _Sheet) -> Record:
    return sheet.record.first(Type.DRAWING, Type.SHAPES, Type.GROUP)


def _text_of(shape: Record, sheet: _Sheet) -> Text:
    box = shape.first(Type.TEXT_BOX)
    texts: Sequence[Text] = texts_in(list(box.children()))
    if (link := box.first(Type.OUTLINE_LINK)) is not MISSING:
        texts = sheet.outline[link.numbers("I")[0] :][:1]
    return texts[0] if texts else Text(ppt_text.OTHER)


def _place_of(shape: Record) -> Frame | None:
    if (inner := shape.first(Type.PLACE_IN_GROUP)).data:
        return Frame(*inner.numbers("4i"))
    if (place := shape.first(Type.PLACE)).data:
        top, left, right, bottom = place.numbers("4h" if len(place.data) == 8 else "4i")
        return Frame(left, top, right, bottom)
    return None


def _settings(shape: Record) -> dict[int, tuple[int, bytes]]:
    """Each one's value, and the data that some have after all the values."""
    settings = {}
    for record in (shape.first(Type.SETTINGS), shape.first(Type.LATER_SETTINGS)):
        at = _SETTING.size * min(record.instance, len(record.data) // _SETTING.size)
        for name, value in _SETTING.iter_unpack(record.data[:at]):
            size = value if name & _HAS_DATA else 0
            settings[name & _NAME_BITS] = value, bytes(record.data[at : at + size])
            at += size
    return settings
