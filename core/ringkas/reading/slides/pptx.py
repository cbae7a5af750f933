"""PowerPoint's .pptx files, read from their XML."""

import posixpath
from collections.abc import Iterator
from functools import cache

from ringkas.reading import limits
from ringkas.reading.raw_blocks import RawBlock, RawDocument
from ringkas.reading.slides.deck import Deck
from ringkas.reading.slides.pptx_text import TRUE, TextStyles
from ringkas.reading.slides.pptx_theme import Sheet, fill_of, placeholder_of
from ringkas.reading.slides.shapes import Backdrop, Frame, Role, Scale, Shape, grouped
from ringkas.reading.slides.smart_art import outline_of
from ringkas.reading.source_file import SourceFile
from ringkas.reading.styled.grids import GridCell, GridRow
from ringkas.reading.styled.list_numbers import Item
from ringkas.reading.styled.looks import UNKNOWN, Colour, whole_number
from ringkas.reading.styled.packages import (
    Element,
    Package,
    attributes,
    damage_reported,
    local_name,
)
from ringkas.reading.word.docx_parts import Links, children

_ROLES = {
    **dict.fromkeys(("title", "ctrTitle"), Role.TITLE),
    **dict.fromkeys(("ftr", "hdr"), Role.FOOTER),
    **dict.fromkeys(("dt", "sldNum"), Role.FIELD),
    "subTitle": Role.SUBTITLE,
}
_BASES = {"slide": "slideLayout", "slideLayout": "slideMaster"}
_DRAWN = ("sp", "pic", "graphicFrame", "grpSp")
_FALSE = ("0", "false")
_EMU_IN_A_POINT = 12_700
_USUAL_SIZE = (960, 540)  # points
_QUARTER_TURN = 90 * 60_000
_IN_POINTS = Scale(1 / _EMU_IN_A_POINT, 1 / _EMU_IN_A_POINT)


def read(source: SourceFile) -> RawDocument | None:
    package = source.package
    with damage_reported(source.path):
        parts = Links(package, "").of_kind("officeDocument")
        if not (parts and "presentation" in posixpath.basename(parts[0])):
            return None
        root, links = package.tree(parts[0]), Links(package, parts[0])
        size = [side / _EMU_IN_A_POINT for side in _pair(root.find("{*}sldSz"))]
        deck = Deck(source.path, *(size if all(size) else _USUAL_SIZE))
        reader = _PptxReader(package, deck, root.find("{*}defaultTextStyle"))
        entries = root.findall("{*}sldIdLst/{*}sldId")
        limits.check_pages(len(entries), source.path)
        # Each has two attributes called "id", and the link is the one in a namespace.
        names = [next((v for k, v in e.items() if k.endswith("}id")), "") for e in entries]
        for part in dict.fromkeys(map(links.part, names)):
            reader.add_slide(part or "")
        return deck.finished(whole_number(root.get("firstSlideNum"), 1))


class _PptxReader:
    def __init__(self, package: Package, deck: Deck, default_style: Element) -> None:
        self._package, self._deck, self._default_style = package, deck, default_style
        self._base, self._decoration = cache(self._sheet), cache(self._frames_drawn_by)
        self._diagrams_read: set[str] = set()

    def add_slide(self, part: str) -> None:
        slide = self._sheet(part, "slide")
        if slide.root.get("show") in _FALSE:
            self._deck.add_hidden_slide()
            return
        covers = [frame for base in slide.lineage[1:] for frame in self._decoration(base)]
        backdrop = Backdrop(slide.background(), covers)
        shapes = self._shapes(slide.root.find("{*}cSld/{*}spTree"), slide, backdrop, _IN_POINTS)
        self._deck.add_slide(shapes, list(self._notes(slide)))

    def _sheet(self, part: str, kind: str) -> Sheet:
        base = _BASES.get(kind, "")
        links = Links(self._package, part)
        parts = links.of_kind(base) if base else []
        return Sheet(self._package.tree(part), links, self._base(parts[0], base) if parts else None)

    def _frames_drawn_by(self, base: Sheet) -> list[Frame]:
        """The bands and pictures that a layout or a master puts behind a slide's own shapes."""
        tree = base.root.find("{*}cSld/{*}spTree")
        drawn = [shape for shape in _drawn(tree) if placeholder_of(shape) is None]
        return [_frame_of(shape, _IN_POINTS) or self._deck.screen for shape in drawn]

    def _notes(self, slide: Sheet) -> Iterator[RawBlock]:
        for notes in slide.links.trees("notesSlide")[:1]:
            for shape in notes.iter("{*}sp"):
                if (placeholder_of(shape) or {}).get("type") == "body":
                    yield from self._blocks(shape.find("{*}txBody"), TextStyles(slide, []))

    def _shapes(self, tree: Element, slide: Sheet, behind: Backdrop, scale: Scale) -> list[Shape]:
        shapes = []
        for element in _drawn(tree):
            name, models = local_name(element.tag), slide.models_of(element)
            if name == "grpSp":
                own, shown = _frame_of(element, Scale(1, 1), inner=True), _frame_of(element, scale)
                inside = scale.inside(own, shown)
                shapes += grouped(self._shapes(element, slide, behind, inside))
                continue
            frames = map(_frame_of, models, (scale, _IN_POINTS, _IN_POINTS))
            frame = next(filter(None, frames), self._deck.screen)
            if not frame.meets(self._deck.screen):
                continue
            ground = behind.ground(frame, _fill(models, slide) if name == "sp" else UNKNOWN)
            placeholder, blocks = placeholder_of(element), []
            if name == "sp":
                styles = self._styles(models, placeholder, slide)
                blocks = self._blocks(element.find("{*}txBody"), styles, ground)
            elif name == "pic":
                self._deck.picture(frame.right - frame.left, frame.bottom - frame.top)
            else:
                blocks = self._graphic(element, slide)
            if blocks:
                role = _ROLES.get((placeholder or {}).get("type", ""), Role.TEXT)
                shapes.append(Shape(frame, blocks, role))
        return shapes

    def _styles(
        self, models: list[Element], placeholder: dict[str, str] | None, slide: Sheet
    ) -> TextStyles:
        base = self._default_style if placeholder is None else slide.master_style(placeholder)
        lists = [model.find("{*}txBody/{*}lstStyle") for model in reversed(models)]
        has_own_colour = any(model.find("{*}style") is not None for model in models)
        return TextStyles(slide, [base, *lists], coloured=not has_own_colour)

    def _blocks(
        self, body: Element, styles: TextStyles, ground: Colour = UNKNOWN
    ) -> list[RawBlock]:
        paragraphs = styles.paragraphs(body, ground)
        return [block for paragraph in paragraphs for block in self._deck.paragraph(paragraph)]

    def _graphic(self, element: Element, slide: Sheet) -> list[RawBlock]:
        content, styles = children(element.find("*/{*}graphicData")), TextStyles(slide, [])
        if "tbl" in content:
            return self._deck.table(list(self._rows(content["tbl"], slide, styles)))
        diagram = slide.links.part(attributes(content.get("relIds")).get("dm", ""))
        if not diagram or diagram in self._diagrams_read:
            self._deck.embedded_object()
            return []
        self._diagrams_read.add(diagram)
        blocks = []
        for depth, body in outline_of(self._package.tree(diagram)):
            for paragraph in styles.paragraphs(body, UNKNOWN):
                paragraph.item = Item(depth)
                blocks += self._deck.paragraph(paragraph)
        return blocks

    def _rows(self, table: Element, slide: Sheet, styles: TextStyles) -> Iterator[GridRow]:
        """PowerPoint marks every new table's first row as a header, so only its words can tell."""
        for row in table.iterfind("{*}tr"):
            cells = []
            for cell in row.iterfind("{*}tc"):
                if cell.get("hMerge") not in TRUE:
                    is_covered = cell.get("vMerge") in TRUE
                    ground = slide.fill(fill_of(cell.find("{*}tcPr"))) or UNKNOWN
                    body = None if is_covered else cell.find("{*}txBody")
                    columns = whole_number(cell.get("gridSpan"), 1)
                    blocks = self._blocks(body, styles, ground)
                    cells.append(GridCell(blocks, columns, continues=is_covered))
            yield GridRow(cells)


def _drawn(tree: Element) -> Iterator[Element]:
    """From the back to the front. Of two forms of one shape, the newer is taken."""
    for element in () if tree is None else tree:
        name = local_name(element.tag)
        if name == "AlternateContent":
            yield from _drawn(next(iter(element), None))
        elif name in _DRAWN and attributes(element.find("*/{*}cNvPr")).get("hidden") not in TRUE:
            yield element


def _frame_of(shape: Element, scale: Scale, *, inner: bool = False) -> Frame | None:
    """A group has an inner one too, in the units of its members."""
    place = shape.find("{*}xfrm" if local_name(shape.tag) == "graphicFrame" else "*/{*}xfrm")
    corner, size = map(children(place).get, ("chOff", "chExt") if inner else ("off", "ext"))
    if corner is None or size is None:
        return None
    (x, y), (width, height) = _pair(corner), _pair(size)
    if not inner and round(whole_number(place.get("rot"), 0) / _QUARTER_TURN) % 2:
        x, y, width, height = x + (width - height) // 2, y + (height - width) // 2, height, width
    return scale.applied(Frame(x, y, x + width, y + height))


def _fill(models: list[Element], slide: Sheet) -> Colour | None:
    for model in models:
        if (fill := fill_of(model.find("{*}spPr"))) is not None:
            return slide.fill(fill)
        if attributes(model.find("{*}style/{*}fillRef")).get("idx", "0") != "0":
            return UNKNOWN
    return None


def _pair(element: Element) -> tuple[int, int]:
    about = attributes(element)
    across, down = (whole_number(about.get(k) or about.get("c" + k), 0) for k in "xy")
    return across, down
