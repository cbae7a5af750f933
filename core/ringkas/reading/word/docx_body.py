"""Walks the paragraphs, tables and drawings of a .docx file."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ringkas.reading.raw_blocks import RawBlock
from ringkas.reading.styled.block_writer import BlockWriter, Paragraph
from ringkas.reading.styled.equation_text import add_equation
from ringkas.reading.styled.grids import GridCell, GridRow
from ringkas.reading.styled.list_numbers import tick_box
from ringkas.reading.styled.looks import (
    UNKNOWN,
    WHITE,
    Changes,
    Colour,
    Look,
    Run,
    hex_colour,
    in_points,
    whole_number,
)
from ringkas.reading.styled.packages import (
    Element,
    Package,
    attributes,
    forget,
    holder_of,
    local_name,
)
from ringkas.reading.styled.shown_text import BLANK
from ringkas.reading.symbol_fonts import as_drawn
from ringkas.reading.word.docx_lists import DocxLists
from ringkas.reading.word.docx_parts import Links, attribute, children, is_on, settings_of, value
from ringkas.reading.word.docx_styles import DocxStyles, TableStyle, ground_of, with_settings
from ringkas.reading.word.fields import Field, OpenFields
from ringkas.reading.word.numbering import WordLists
from ringkas.reading.word.omml import omml_text

ReadEmbedded = Callable[[bytes, str, BlockWriter], list[RawBlock]]

_STREAMED = (
    *("background", "p", "tr", "tbl", "sdt", "customXml", "ins", "moveTo", "altChunk"),
    *("AlternateContent", "oMathPara"),
)
_LEFT_OUT = frozenset(
    ("del", "moveFrom", "Fallback", "pPr", "sdtPr", "sdtEndPr", "rt", "tblPr", "tcPr", "sectPr")
)
_LEFT_OUT |= {"proofErr", "bookmarkStart", "bookmarkEnd", "lastRenderedPageBreak", "tblGrid"}
_SIGNS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_DRAWINGS = ("drawing", "pict", "object")
_DRAWING_PARTS = [
    "{*}" + name
    for name in (
        *("anchor", "docPr", "shape", "rect", "roundrect", "group", "Fallback", "txbxContent"),
        *("OLEObject", "objectEmbed", "control", "blip", "imagedata", "textpath", "relIds"),
    )
]
_EQUATIONS = ("oMath", "oMathPara")
_REVISIONS = 2  # settings of a paragraph's end that may be tracked changes, which come first
_TRUE = ("1", "true")
_EMU_IN_A_POINT = 12_700
_SHAPE_SIZE = re.compile(r"(?<![\w-])(width|height): *([^; ]+)")


class _Place(NamedTuple):
    """What a table or a text box does to the paragraphs in it."""

    ground: Colour | None = None  # None on the page itself
    changes: Changes | None = None


_ON_THE_PAGE, _IN_A_SHAPE = _Place(), _Place(UNKNOWN)


class DocxBody:
    def __init__(
        self, package: Package, part: str, writer: BlockWriter, read_embedded: ReadEmbedded
    ) -> None:
        self.writer, self.links = writer, Links(package, part)
        self._package, self._part, self._read_embedded = package, part, read_embedded
        self._styles = DocxStyles(next(iter(self.links.trees("styles")), None))
        self._defined_lists = DocxLists(self.links)
        self._lists = WordLists(self._defined_lists)
        self._fields = OpenFields()
        self._paper: Colour = WHITE
        self._tables: dict[Element, tuple[TableStyle, list[GridRow]]] = {}  # that are being read
        self._chunks_read: set[str] = set()

    def read(self) -> list[RawBlock]:
        """Each paragraph or row is dropped once read, so that memory follows the text."""
        blocks: list[RawBlock] = []
        for element in self._package.elements(self._part, _STREAMED):
            holder = holder_of(element)
            if holder == "body":
                blocks += self.blocks([element])
                forget(element)
            elif holder == "tbl" and holder_of(parent := element.getparent()) == "body":
                self._add_rows(parent, [element], _ON_THE_PAGE)
                element.clear()
            elif holder == "document":
                plain = not len(element) and hex_colour(attribute(element, "color"))
                self._paper = plain or UNKNOWN
        return blocks

    def blocks(self, elements: Iterable[Element], place: _Place = _ON_THE_PAGE) -> list[RawBlock]:
        blocks: list[RawBlock] = []
        for element in elements:
            name = local_name(element.tag)
            if name == "p":
                blocks += self._paragraph(element, place)
            elif name == "tbl":
                self._add_rows(element, element, place)
                blocks += self.writer.table(self._tables.pop(element)[1])
            elif name == "altChunk":
                blocks += self._chunk(element)
            elif name in _EQUATIONS:
                runs: list[Run] = []
                add_equation(runs, omml_text(element), self._styles.look(""))
                blocks += self.writer.paragraph(Paragraph(runs))
            elif name not in _LEFT_OUT and not _is_placeholder(element):
                blocks += self.blocks(element, place)
        return blocks

    def _chunk(self, element: Element) -> list[RawBlock]:
        part = self.links.part(attributes(element).get("id", ""))
        if part is None:
            self.writer.embedded_object()
        if part is None or part in self._chunks_read:
            return []
        self._chunks_read.add(part)
        return self._read_embedded(self._package.read(part), part, self.writer)

    def _add_rows(self, table: Element, elements: Iterable[Element], place: _Place) -> None:
        if table not in self._tables:
            self._tables[table] = self._styles.table(children(table.find("{*}tblPr"))), []
        style, rows = self._tables[table]
        for row in _wrapped(elements, "tr"):
            settings = children(next(row.iterchildren("{*}trPr"), None))
            if "del" in settings or is_on(settings.get("hidden")) or not len(row):
                continue
            skipped = whole_number(value(settings, "gridBefore"), 0)
            cells = [GridCell([], skipped)] if skipped else []
            for column, cell in enumerate(_wrapped(row, "tc")):
                changes = style.changes_at(len(rows), column)
                ground = place.ground if style.ground is None else style.ground
                cells.append(self._cell(cell, _Place(ground, changes or place.changes)))
            rows.append(GridRow(cells, is_on(settings.get("tblHeader"))))

    def _cell(self, cell: Element, place: _Place) -> GridCell:
        settings = settings_of(cell, "tcPr")
        if (ground := ground_of(settings.get("shd"))) is not None:
            place = place._replace(ground=ground)
        return GridCell(
            [] if "cellDel" in settings else self.blocks(cell, place),
            whole_number(value(settings, "gridSpan"), 1),
            continues="vMerge" in settings and value(settings, "vMerge") != "restart",
        )

    def _paragraph(self, element: Element, place: _Place) -> list[RawBlock]:
        settings = settings_of(element, "pPr")
        end = settings.get("rPr")
        name = value(settings, "pStyle")
        style, look = self._styles.paragraph(name), self._styles.look(name)
        if style.list_id and not style.list_level:
            style = style._replace(list_level=self._defined_lists.levels_of_styles.get(name, 0))
        if settings:
            style = with_settings(style, settings)
        if place.changes:
            look = look.changed(place.changes)
        runs: list[Run] = []
        boxed: list[RawBlock] = []
        self._collect(element, look, runs, boxed)
        of_end = {} if end is None else children(end if style.list_id else end[:_REVISIONS])
        paragraph = style.paragraph(
            runs,
            self._lists,
            self._paper if place.ground is None else place.ground,
            deleted="del" in of_end or "moveFrom" in of_end,
            hidden=is_on(of_end["vanish"]) if "vanish" in of_end else look.hidden,
        )
        paragraph.mark = self._fields.mark_of_paragraph() or paragraph.mark
        return self.writer.paragraph(paragraph) + boxed

    def _collect(
        self, element: Element, look: Look, runs: list[Run], boxed: list[RawBlock]
    ) -> None:
        for child in element:
            name = local_name(child.tag)
            if name == "r":
                self._collect(child, look, runs, boxed)
            elif name == "t" and not self._fields.fields:
                runs.append(((child.text or "").replace("\n", " "), look))
            elif name in ("t", "instrText"):
                self._fields.add(runs, (child.text or "").replace("\n", " "), look)
            elif name == "rPr":
                look = look.changed(self._styles.run_changes(child))
            elif name in _LEFT_OUT:
                continue
            elif name in _SIGNS:
                self._fields.add(runs, _SIGNS[name], look)
            elif name in ("sym", "symEx"):
                sign = chr(int(attribute(child, "char") or "20", 16))
                font = attribute(child, "font")
                self._fields.add(runs, as_drawn(sign, font), look._replace(font=""))
            elif name == "fldChar":
                self._step_field(child, look, runs)
            elif name == "fldSimple":
                self._fields.begin(Field(attribute(child, "instr")))
                self._fields.separate()
                self._collect(child, look, runs, boxed)
                self._fields.end(runs, look)
            elif name in _EQUATIONS:
                add_equation(runs, omml_text(child), look)
            elif name in _DRAWINGS:
                if not look.hidden:
                    boxed += self._drawing(child, look, runs)
            elif name == "altChunk":
                boxed += self._chunk(child)
            elif name == "sdt" and (box := child.find("{*}sdtPr/{*}checkbox")) is not None:
                shown = self._styles.run_changes(child.find("{*}sdtContent//{*}rPr"))
                ticked = is_on(box.find("{*}checked"))
                runs.append((tick_box(ticked), look.changed(shown)._replace(font="")))
            elif _is_placeholder(child):
                runs.append((BLANK, look))
            elif len(child):
                self._collect(child, look, runs, boxed)

    def _step_field(self, step: Element, look: Look, runs: list[Run]) -> None:
        match attribute(step, "fldCharType"):
            case "begin":
                self._fields.begin(_form_field(step) if len(step) else Field())
            case "separate":
                self._fields.separate()
            case _:
                self._fields.end(runs, look)

    def _drawing(self, drawing: Element, look: Look, runs: list[Run]) -> list[RawBlock]:
        """The text in its boxes. Its pictures and objects are noted."""
        blocks: list[RawBlock] = []
        behind = False
        for part in _outside_boxes(drawing):
            name, about = local_name(part.tag), attributes(part)
            if about.get("behindDoc") in _TRUE or "z-index:-" in about.get("style", ""):
                behind, self._paper = True, UNKNOWN
            if name == "docPr" and about.get("hidden") in _TRUE:
                return []
            if part.getparent() is drawing and "visibility:hidden" in about.get("style", ""):
                return []
            if name == "txbxContent":
                blocks += self.blocks(part, _IN_A_SHAPE)
            elif name in ("OLEObject", "objectEmbed", "control"):
                runs.append((self.writer.embedded_object(), look._replace(font="")))
            elif name in ("blip", "imagedata") and local_name(drawing.tag) != "object":
                self.writer.picture(*((0, 0) if behind else _size_of(drawing, part)))
            elif name == "textpath":
                blocks += self.writer.paragraph(Paragraph([(about.get("string", ""), look)]))
            elif name == "relIds" and (diagram := self.links.part(about.get("dm", ""))):
                for line in self._package.tree(diagram).iter("{*}p"):
                    blocks += self.writer.paragraph(Paragraph([("".join(line.itertext()), look)]))
        return blocks


def _outside_boxes(drawing: Element) -> Iterator[Element]:
    """The parts that matter, but not those of the drawings inside its text boxes."""
    inside: set[Element] = set()
    for part in drawing.iter(_DRAWING_PARTS):
        if part not in inside:
            if local_name(part.tag) in ("txbxContent", "Fallback"):
                inside.update(part.iter(_DRAWING_PARTS))
            yield part


def _size_of(drawing: Element, picture: Element) -> tuple[float, float]:
    if (extent := drawing.find("*/{*}extent")) is not None:
        width, height = (whole_number(extent.get(side), 0) for side in ("cx", "cy"))
        return width / _EMU_IN_A_POINT, height / _EMU_IN_A_POINT
    sides = dict(_SHAPE_SIZE.findall(picture.getparent().get("style", "")))
    return in_points(sides.get("width", "")) or 0, in_points(sides.get("height", "")) or 0


def _form_field(begin: Element) -> Field:
    field = Field(entries=tuple(map(attribute, begin.iter("{*}listEntry"))))
    box, choices = (children(begin.find(f"*/{{*}}{kind}")) for kind in ("checkBox", "ddList"))
    field.default = whole_number(value(choices, "default"), is_on(box.get("default")))
    if "checked" in box or "result" in choices:
        field.chosen = whole_number(value(choices, "result"), is_on(box.get("checked")))
    return field


def _is_placeholder(element: Element) -> bool:
    """Is it a content control that still shows its prompt, "Click here to enter text"?"""
    if local_name(element.tag) != "sdt" or element.find("{*}sdtPr/{*}showingPlcHdr") is None:
        return False
    if children(element.find("{*}sdtPr")).keys() & {"dropDownList", "comboBox", "date"}:
        return True
    styles = element.iterfind("{*}sdtContent//{*}rStyle")
    return any(attribute(style) == "PlaceholderText" for style in styles)


def _wrapped(elements: Iterable[Element], wanted: str) -> Iterator[Element]:
    """A table's rows or a row's cells, which content controls may wrap."""
    for element in elements:
        if (name := local_name(element.tag)) == wanted:
            yield element
        elif name not in _LEFT_OUT:
            yield from _wrapped(element, wanted)
