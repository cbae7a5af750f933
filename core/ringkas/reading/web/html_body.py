"""Walks the elements of a web page as a browser lays them out."""

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from ringkas.document import Kind
from ringkas.language.sentences import is_finished
from ringkas.reading.plain import read_plain
from ringkas.reading.raw_blocks import Mark, OutlineEntry, RawBlock
from ringkas.reading.styled.block_writer import BlockWriter, Paragraph
from ringkas.reading.styled.equation_text import add_equation, over
from ringkas.reading.styled.grids import GridCell, GridRow
from ringkas.reading.styled.list_numbers import Item
from ringkas.reading.styled.looks import (
    BLACK,
    UNKNOWN,
    WHITE,
    Colour,
    Look,
    Run,
    in_points,
    whole_number,
)
from ringkas.reading.styled.mathml import mathml_text
from ringkas.reading.styled.packages import Element
from ringkas.reading.styled.style_names import has_class
from ringkas.reading.web.conventions import (
    drawn_equations,
    is_note_mark,
    is_of_headers,
    stands_for_a_sign,
)
from ringkas.reading.web.declarations import ElementStyle, style_of
from ringkas.reading.web.form_controls import CONTROLS, shown_by
from ringkas.reading.web.list_markers import Counters, HtmlList
from ringkas.reading.web.page_parts import PageParts

if TYPE_CHECKING:
    from ringkas.reading.web.style_sheets import StyleSheets

HEADING_TAG = Mark(Kind.HEADING, "heading tag")
_MOSTLY_LINKS = Mark(Kind.FURNITURE, "mostly links")

_UNSEEN = frozenset(
    ("head", "title", "script", "style", "noscript", "template", "button", "rt", "rp", "nav")
) | {"dialog", "datalist", "audio", "video", "canvas", "xml"}
_INLINE = frozenset(
    """a abbr acronym b bdi bdo big cite code data del dfn em font i ins kbd label mark nobr output
    picture q rb ruby s samp small source span strike strong sub sup time tt u var wbr
    """.split()  # noqa: SIM905
)
_EMBEDDED = {"object": "data", "embed": "src", "iframe": "src"}  # and the attribute of the address
_LEAVES = frozenset(("br", "img", "svg", "math", *CONTROLS, *_EMBEDDED))
_LISTS, _HEADINGS = ("ol", "ul", "menu"), {f"h{level}": level for level in range(1, 7)}
_DOCUMENT_ADDRESS = re.compile(r"\.(?:pdf|docx?|odt|rtf|xlsx?|txt)\b|^data:application", re.I)
_LINKED_IN_A_SENTENCE, _LINKED_IN_A_LABEL = 0.9, 0.5  # shares past which a block is a menu's

# Each step yields those inside it. They are run from a stack, for old pages leave tags unclosed
# and so nest deeper than Python's calls may.
Step = Iterator["Step"]


class Place(NamedTuple):
    """What the elements round some text do to it."""

    look: Look
    ground: Colour
    blocks: list[RawBlock]  # that it goes to
    mark: Mark | None = None
    level: int = 0  # of a heading
    depth: int = 0  # in lists
    items: HtmlList | None = None
    rows: list[GridRow] | None = None
    linked: bool = False


class HtmlBody:
    def __init__(
        self, root: Element, linked: Callable[[str], str | None], writer: BlockWriter
    ) -> None:
        self._writer, self._parts, self._counters = writer, PageParts(root), Counters()
        self._root, self._drawn_equations = root, dict(drawn_equations(root))
        self._sheets: StyleSheets | None = None
        if root.xpath("boolean(//style | //link[@rel] | //@style)"):
            from ringkas.reading.web import style_sheets

            self._sheets = style_sheets.StyleSheets(root, linked)
        self._runs: list[Run] = []
        self._linked = 0  # characters of those runs
        self._label = ""  # for the next paragraph
        self.targets: dict[str, list[OutlineEntry]] = {}  # of a book's contents, until they are met

    def read(self, *, whole: bool = False) -> list[RawBlock]:
        """The page's article, or the whole of it."""
        article = self._root if whole else self._parts.article
        known = not self._sheets or self._sheets.are_complete
        place = Place(Look(colour=BLACK if known else None), WHITE if known else UNKNOWN, [])
        for element in reversed(list(article.iterancestors())):
            place = _inside(place, self._style(element), inline=False)
        steps = [self._block(article, self._style(article), place)]
        while steps:
            if (inner := next(steps[-1], None)) is None:
                steps.pop()
            else:
                steps.append(inner)
        return place.blocks

    def shown_text(self, element: Element) -> str:
        """Of a heading outside the article."""
        texts = [element.text or ""]
        for child in element:
            unseen = self._is_unseen(child, self._style(child))
            texts += ["" if unseen else self.shown_text(child), child.tail or ""]
        return "".join(texts)

    def _style(self, element: Element) -> ElementStyle:
        return style_of(element, self._sheets.of(element) if self._sheets else ())

    def _mark_of(self, element: Element) -> Mark | None:
        return self._parts.mark(element)

    def _is_unseen(self, element: Element, style: ElementStyle) -> bool:
        tag, classes = element.tag, element.get("class")
        if tag in _UNSEEN or (tag == "a" and element.text in ("#", "¶")):  # a link to itself
            return True
        hidden = style.is_out_of_sight or element.get("hidden") is not None
        if hidden or (classes and has_class(classes, "unseen_classes")):
            return not self._parts.comes_into_view(element)
        return False

    def _content(self, element: Element, place: Place) -> Step:
        self._add(element.text, place)
        for child in element:
            tag, style = child.tag.rpartition(":")[2], self._style(child)
            if self.targets and (anchor := child.get("id") or child.get("name")):
                self._writer.entries += self.targets.pop(anchor, ())
            if self._is_unseen(child, style):
                pass
            elif tag in _LEAVES or child in self._drawn_equations:
                self._leaf(child, tag, place)
            elif _is_inline(child, style):
                yield self._inline(child, style, place)
            else:
                self._end_paragraph(place)
                yield self._block(child, style, place)
            self._add(child.tail, place)
        self._counters.leave(element)

    def _inline(self, element: Element, style: ElementStyle, place: Place) -> Step:
        place = _inside(place, style, inline=True)
        if element.get("href") is not None:
            place = place._replace(linked=True)
        if is_note_mark(element, is_raised_link=place.linked and bool(place.look.shift)):
            return
        if stacked := self._stacked_fraction(element):
            add_equation(self._runs, stacked, place.look)
            return
        if before := self._generated(element, style):
            self._runs.append((before + " ", place.look))
        line_break = [("\n", place.look)] * _is_on_its_own_line(style)
        self._runs += line_break
        yield self._content(element, place)
        self._runs += line_break

    def _stacked_fraction(self, element: Element) -> str:
        """Two numbers that a style sheet sets one over the other."""
        if len(element) not in (2, 3) or (element.text or "").strip():
            return ""
        top, bottom = element[0], element[-1]
        numbers = [(part.text or "").strip() for part in (top, bottom) if not len(part)]
        between = (top.tail or "") + "".join(part.text or "" for part in element[1:-1])
        if len(numbers) < 2 or not all(map(str.isdigit, numbers)) or between.strip(" /⁄\n"):
            return ""
        named = has_class(" ".join(element.xpath("(.|..)/@class")), "fraction_classes")
        return over(*numbers) if named or _is_on_its_own_line(self._style(bottom)) else ""

    def _block(self, element: Element, style: ElementStyle, place: Place) -> Step:
        tag, declared, outer = element.tag, style.declared, place
        place = _inside(place, style, inline=False)
        if mark := self._mark_of(element):
            place = place._replace(mark=mark)
        label = self._generated(element, style)
        if tag in _HEADINGS and not place.mark:
            place = place._replace(mark=HEADING_TAG, level=_HEADINGS[tag])
        elif tag in _LISTS:
            place = place._replace(items=HtmlList.of(element, declared), depth=place.depth + 1)
        elif tag == "li":
            own = place.items.label(element, declared) if place.items else ""
            place, self._label = place._replace(depth=place.depth or 1), own
        elif tag == "table":
            place = place._replace(rows=[], depth=0)
        elif tag == "tr" and place.rows is not None:
            is_header = element.getparent().tag == "thead" or is_of_headers(element)
            place.rows.append(GridRow([], is_header))
        elif tag in ("td", "th") and place.rows:
            columns, rows = (whole_number(element.get(name), 1) for name in ("colspan", "rowspan"))
            place.rows[-1].cells.append(cell := GridCell([], columns, rows))
            place = place._replace(blocks=cell.blocks, rows=None)
        elif tag == "pre" and not self._parts.has_paragraphs:
            place.blocks.extend(read_plain(self.shown_text(element)).blocks)
            return
        self._label = label or self._label
        if len(element):
            yield self._content(element, place)
        else:
            self._add(element.text, place)
        self._end_paragraph(place)
        if tag == "li":
            self._label = ""
        elif tag == "table" and place.rows:
            outer.blocks.extend(self._writer.table(place.rows))

    def _generated(self, element: Element, style: ElementStyle) -> str:
        """The number or box that a style sheet puts before an element."""
        if not self._sheets:
            return ""
        return self._counters.label(
            element, style.declared, self._sheets.generated.get(element, [])
        )

    def _leaf(self, element: Element, tag: str, place: Place) -> None:
        if tag == "br":
            self._runs.append(("\n", place.look))
        elif tag == "math" or element in self._drawn_equations:
            equation = self._drawn_equations.get(element, element)
            add_equation(self._runs, mathml_text(equation), place.look)
        elif tag in CONTROLS:
            self._add(shown_by(element), place)
        elif tag in _EMBEDDED:
            if element.get("srcdoc") or _DOCUMENT_ADDRESS.search(element.get(_EMBEDDED[tag], "")):
                self._add(self._writer.embedded_object(), place)
        elif stands_for_a_sign(alt := element.get("alt", "").strip(), element):
            self._add(alt, place)
        elif place.mark or element.getparent().tag == "figure":
            self._writer.picture(0, 0)  # an illustration, whatever its size
        else:
            self._writer.picture(*(in_points(element.get(k, "")) or 0 for k in ("width", "height")))

    def _add(self, text: str | None, place: Place) -> None:
        if text and (self._runs or not text.isspace()):
            self._runs.append((text.replace("\n", " "), place.look))
            self._linked += len(text.strip()) * place.linked

    def _end_paragraph(self, place: Place) -> None:
        if not self._runs:
            return
        mark = place.mark
        if self._linked and not mark:
            text = "".join([text for text, _ in self._runs]).strip()
            most = _LINKED_IN_A_SENTENCE if text and is_finished(text) else _LINKED_IN_A_LABEL
            mark = _MOSTLY_LINKS if self._linked > most * len(text) else None
        item = Item(place.depth or 1, self._label) if place.depth or self._label else None
        paragraph = Paragraph(self._runs, mark, place.level, item, place.ground)
        if blocks := self._writer.paragraph(paragraph):
            place.blocks.extend(blocks)
            self._label = ""
        self._runs, self._linked = [], 0


def _inside(place: Place, style: ElementStyle, *, inline: bool) -> Place:
    if not style.declared:
        return place
    ground = place.ground if inline or style.ground is None else style.ground
    return place._replace(look=style.look(place.look, inline), ground=ground)


def _is_inline(element: Element, style: ElementStyle) -> bool:
    tag, declared = element.tag, style.declared
    if tag in _INLINE or ":" in tag or ("-" in tag and (element.tail or "").strip()):
        return True
    if declared.get("float") == "left" and not len(element):
        return len((element.text or "").strip()) == 1  # an initial letter is in its word
    return declared.get("display") == "inline" and tag in ("div", "p")


def _is_on_its_own_line(style: ElementStyle) -> bool:
    return style.declared.get("display") == "block" and "float" not in style.declared
