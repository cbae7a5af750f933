"""The paragraphs, lists, tables and shapes of an OpenDocument file, as blocks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from lxml import etree

from ringkas.document import Kind
from ringkas.reading import refusals
from ringkas.reading.opendocument.odt_forms import shown_by_controls, shown_by_field
from ringkas.reading.opendocument.odt_styles import OUTLINE, OdtStyles
from ringkas.reading.raw_blocks import Mark, RawBlock
from ringkas.reading.source_file import SourceFile
from ringkas.reading.styled.block_writer import BlockWriter, Paragraph
from ringkas.reading.styled.equation_text import add_equation
from ringkas.reading.styled.grids import GridCell, GridRow
from ringkas.reading.styled.list_numbers import Item, ListCounter, RunningCounter
from ringkas.reading.styled.looks import UNKNOWN, WHITE, Colour, Look, Run, in_points, whole_number
from ringkas.reading.styled.mathml import mathml_text
from ringkas.reading.styled.packages import (
    Element,
    Package,
    attributes,
    local_name,
)
from ringkas.reading.styled.shown_text import BLANK
from ringkas.reading.styled.style_names import HEADING_STYLE, TITLE_STYLE

CONTENT, _STYLES, _MANIFEST = "content.xml", "styles.xml", "META-INF/manifest.xml"
_TYPE = b"application/vnd.oasis.opendocument."
STYLE_HOLDERS = ("font-face-decls", "styles", "automatic-styles")
_INDEXES = ("table-of-content", "alphabetical-index", "illustration-index", "table-index")
GENERATED = {
    **dict.fromkeys((*_INDEXES, "object-index", "user-index"), Mark(Kind.CONTENTS, "index markup")),
    "bibliography": Mark(Kind.REFERENCE, "bibliography markup"),
}
SHAPES = ("frame", "custom-shape", "rect", "ellipse", "circle", "polygon", "caption", "g")
_LEFT_OUT = frozenset(
    ("note", "annotation", "ruby-text", "number", "script", "desc", "title", "binary-data")
)
_HIDING_FIELD = "{*}hidden-paragraph"
_SIGNS = {"s": " ", "tab": " ", "line-break": "\n", "placeholder": BLANK}


@dataclass(frozen=True, slots=True)
class _Place:
    """What the elements round a paragraph do to it."""

    ground: Colour | None = None  # None on the page itself
    mark: Mark | None = None
    depth: int = 0  # in lists
    list_style: str = ""
    counter: ListCounter | None = None
    shape_style: str = ""  # on a slide


_IN_A_SHAPE = _Place(UNKNOWN)


def is_of_type(source: SourceFile, kind: str) -> bool:
    """Such as "text". One that is locked is refused."""
    package = source.package
    if "mimetype" not in package or not package.read("mimetype").startswith(_TYPE + kind.encode()):
        return False
    if _MANIFEST in package and b"encryption-data" in package.read(_MANIFEST):
        raise refusals.restricted(source.path)
    return True


class OdfText:
    def __init__(self, package: Package, writer: BlockWriter) -> None:
        self._package, self._writer, self.styles = package, writer, OdtStyles()
        self.paper: Colour = WHITE
        self._controls: dict[str, str] = {}
        self._deletions: set[str] = set()
        self._in_deletions: set[str] = set()
        self._counters: dict[tuple[str, str], ListCounter] = defaultdict(ListCounter)
        self._item: Item | None = None  # whose first paragraph is still to come
        self.shared_styles = package.tree(_STYLES) if _STYLES in package else etree.Element("none")
        for holder in self.shared_styles:
            self.styles.add(holder)

    def blocks(self, element: Element) -> list[RawBlock]:
        return self._blocks([element], _Place())

    def drawn_text(self, shape: Element, ground: Colour) -> list[RawBlock]:
        """Of a shape on a slide, whose own style its paragraphs start from."""
        style, runs = attributes(shape).get("style-name", ""), list[Run]()
        place = _Place(ground, None, 0, self.styles.list_of_shape(style), RunningCounter(), style)
        blocks = self._shape(shape, Look(), runs, place)
        return blocks + self._writer.paragraph(Paragraph(runs))

    def _blocks(self, elements: Iterable[Element], place: _Place) -> list[RawBlock]:
        blocks: list[RawBlock] = []
        for element in elements:
            name, about = local_name(element.tag), attributes(element)
            if name in ("p", "h"):
                blocks += self._paragraph(element, about, place)
            elif name == "list":
                blocks += self._list(element, about, place)
            elif name == "numbered-paragraph":
                blocks += self._numbered_paragraph(element, about, place)
            elif name == "table":
                inside = self._inside(_Place(place.ground, place.mark), "table", about)
                blocks += self._writer.table(list(self._rows(element, inside, is_header=False)))
            elif name in SHAPES:
                blocks += self._shape(element, Look(), [])
            elif name == "forms":
                self._controls |= shown_by_controls(element)
            elif name == "tracked-changes":
                deletions = (change.getparent() for change in element.iter("{*}deletion"))
                self._deletions |= {attributes(region).get("id", "") for region in deletions}
            elif name in GENERATED:
                inside = replace(place, mark=GENERATED[name])
                blocks += self._blocks(element.iterfind("{*}index-body"), inside)
            elif name not in _LEFT_OUT and not _is_hidden(about):
                blocks += self._blocks(element, self._inside(place, name, about))
        return blocks

    def _inside(self, place: _Place, family: str, about: dict[str, str]) -> _Place:
        ground = self.styles.ground(family, about.get("style-name", ""))
        return place if ground is None else replace(place, ground=ground)

    def _rows(self, holder: Element, place: _Place, *, is_header: bool) -> Iterator[GridRow]:
        for element in holder:
            name, about = local_name(element.tag), attributes(element)
            if name != "table-row":
                yield from self._rows(element, place, is_header=name == "table-header-rows")
            elif about.get("visibility", "visible") == "visible":
                inside = self._inside(place, name, about)
                cells = element.iterfind("{*}table-cell")
                yield GridRow([self._cell(cell, inside) for cell in cells], is_header)

    def _cell(self, cell: Element, place: _Place) -> GridCell:
        about = attributes(cell)
        columns = about.get("number-columns-spanned") or about.get("number-columns-repeated")
        blocks = self._blocks(cell, self._inside(place, "table-cell", about))
        rows = whole_number(about.get("number-rows-spanned"), 1)
        return GridCell(blocks, whole_number(columns, 1), rows)

    def _list(self, element: Element, about: dict[str, str], place: _Place) -> list[RawBlock]:
        style = about.get("style-name") or place.list_style or self._list_style_within(element)
        counter = place.counter or self._counter(about, style)
        inside = replace(place, depth=place.depth + 1, list_style=style, counter=counter)
        blocks: list[RawBlock] = []
        for entry in element:
            given = attributes(entry)
            if local_name(entry.tag) == "list-item" and len(entry) and _has_number(entry):
                levels = self.styles.levels(given.get("style-override", style))
                self._item = counter.item(levels, place.depth, _start(given))
            blocks += self._blocks(entry, inside)
            self._item = None
        return blocks

    def _counter(self, about: dict[str, str], style: str) -> ListCounter:
        """A list counts on from one that it names, or from the last of its style, or afresh."""
        counter = ListCounter()
        if "continue-list" in about:
            counter = self._counters["id", about["continue-list"]]
        elif about.get("continue-numbering") == "true":
            counter = self._counters["style", style]
        self._counters["style", style] = self._counters["id", about.get("id", "")] = counter
        return counter

    def _list_style_within(self, element: Element) -> str:
        name = attributes(element.find(".//{*}p")).get("style-name", "")
        return self.styles.paragraph(name).list_style or "unnamed"

    def _numbered_paragraph(
        self, element: Element, about: dict[str, str], place: _Place
    ) -> list[RawBlock]:
        levels = self.styles.levels(about.get("style-name") or self._list_style_within(element))
        counter = self._counters["id", about.get("list-id", "")]
        self._item = counter.item(levels, whole_number(about.get("level"), 1) - 1, _start(about))
        return self._blocks(element, place)

    def _paragraph(self, element: Element, about: dict[str, str], place: _Place) -> list[RawBlock]:
        style = self.styles.paragraph(about.get("style-name", ""), place.shape_style)
        item, self._item = self._item or (Item(place.depth) if place.depth else None), None
        if place.counter and not item and any(element.itertext()):
            place.counter.item(lambda _: None, 0)  # on a slide, plain text ends the count
        mark, level = style.mark, style.level
        if local_name(element.tag) == "h" and mark is not TITLE_STYLE:
            mark, level = HEADING_STYLE, whole_number(about.get("outline-level"), 1)
            if not item and style.list_style != "" and about.get("is-list-header") != "true":
                counter, levels = self._counters["style", OUTLINE], self.styles.levels(OUTLINE)
                item = counter.item(levels, level - 1, _start(about))
                item = item if item.label else None
        if item and item.depth < style.depth:
            item = item._replace(depth=style.depth)
        runs: list[Run] = []
        boxed: list[RawBlock] = []
        self._collect(element, style.look, runs, boxed)
        if len(element) and any(map(_is_hidden, map(attributes, element.iter(_HIDING_FIELD)))):
            return []
        ground = next(g for g in (style.ground, place.ground, self.paper) if g is not None)
        paragraph = Paragraph(
            runs, place.mark or mark, level, item, ground, bool(self._in_deletions)
        )
        return self._writer.paragraph(paragraph) + boxed

    def _collect(
        self, element: Element, look: Look, runs: list[Run], boxed: list[RawBlock]
    ) -> None:
        self._add(runs, element.text, look)
        for child in element:
            name, about = local_name(child.tag), attributes(child)
            if name in ("span", "a"):
                names = f"{about.get('class-names', '')} {about.get('style-name', '')}"
                self._collect(child, self.styles.span(look, names), runs, boxed)
            elif name in _SIGNS:
                runs.append((_SIGNS[name], look))
            elif name in SHAPES:
                if not (look.hidden or self._in_deletions):
                    boxed += self._shape(child, look, runs)
            elif name in ("control", "fieldmark"):
                shown = self._controls.get(about.get("control", "")) or shown_by_field(child)
                self._add(runs, shown, look._replace(font=""))
            elif name == "change-start":
                self._in_deletions |= self._deletions & {about.get("change-id", "")}
            elif name == "change-end":
                self._in_deletions.discard(about.get("change-id", ""))
            elif about.get("showing-place-holder") == "true" and "checkbox" not in about:
                runs.append((BLANK, look))
            elif not (
                name in _LEFT_OUT or _is_hidden(about) or (name == "note-ref" and look.shift)
            ):
                self._collect(child, look, runs, boxed)
            self._add(runs, child.tail, look)

    def _add(self, runs: list[Run], text: str | None, look: Look) -> None:
        if text and not self._in_deletions:
            runs.append((text.replace("\n", " "), look))

    def _shape(
        self, shape: Element, look: Look, runs: list[Run], place: _Place = _IN_A_SHAPE
    ) -> list[RawBlock]:
        """The text in it. A frame holds several forms of one thing, of which the first counts."""
        about = attributes(shape)
        if self.styles.lies_behind(about.get("style-name", "")):
            self.paper, about = UNKNOWN, {}
        content = next(iter(shape), None)
        name = "" if content is None else local_name(content.tag)
        if name == "image":
            self._writer.picture(*(in_points(about.get(k, "")) or 0 for k in ("width", "height")))
        elif name in ("object", "object-ole", "plugin", "floating-frame"):
            self._object(content, look, runs)
        elif name == "table":  # on a slide, before a picture of itself
            return self._blocks([content], _IN_A_SHAPE)
        else:
            return self._blocks(shape, place)
        return []

    def _object(self, element: Element, look: Look, runs: list[Run]) -> None:
        part = self._package.linked(f"{attributes(element).get('href')}/{CONTENT}", CONTENT)
        root = self._package.tree(part) if part in self._package else element
        if (equation := next(root.iter("{*}math"), None)) is not None:
            add_equation(runs, mathml_text(equation), look)
        elif root.find("{*}body/{*}chart") is not None:
            self._writer.chart()
        else:
            runs.append((self._writer.embedded_object(), look._replace(font="")))


def _is_hidden(about: dict[str, str]) -> bool:
    return about.get("display") == "none" or about.get("is-hidden") == "true"


def _has_number(entry: Element) -> bool:
    """An item that only holds a deeper list has none."""
    return local_name(entry[0].tag) != "list"


def _start(about: dict[str, str]) -> int | None:
    return whole_number(about["start-value"], 1) if "start-value" in about else None
