"""Walks the elements of a web page as a browser lays them out."""

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from ringkas.document import Kind
from ringkas.language.sentences import is_finished
from ringkas.reading.plain import read_plain
from ringkas.reading.raw_blocks import Mark, RawBlock
from ringkas.reading.styled.block_writer import BlockWriter, Paragraph
from ringkas.reading.styled.equation_text import add_equation
from ringkas.reading.styled.grids import GridCell, GridRow
from ringkas.reading.styled.list_numbers import Item, label_of_bullet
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
from ringkas.reading.superscripts import RAISED_MARK
from ringkas.reading.web.declarations import (
    Declarations,
    changed_look,
    declared_by_markup,
    ground_of,
    is_out_of_sight,
)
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


class _Place(NamedTuple):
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
        self._root = root
        self._sheets: StyleSheets | None = None
        if root.xpath("boolean(//style | //link[@rel] | //@style)"):
            from ringkas.reading.web import style_sheets

            self._sheets = style_sheets.StyleSheets(root, linked)
        self._runs: list[Run] = []
        self._linked = 0  # characters of those runs
        self._label = ""  # for the next paragraph

    def read(self, *, whole: bool = False) -> list[RawBlock]:
        """The page's article, or the whole of it."""
        article = self._root if whole else self._parts.article
        known = not self._sheets or self._sheets.are_complete
        place = _Place(Look(colour=BLACK if known else None), WHITE if known else UNKNOWN, [])
        for element in reversed(list(article.iterancestors())):
            place = _inside(place, self._declared(element), inline=False)
        steps = [self._block(article, self._declared(article), place)]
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
            unseen = self._is_unseen(child, self._declared(child))
            texts += ["" if unseen else self.shown_text(child), child.tail or ""]
        return "".join(texts)

    def _declared(self, element: Element) -> Declarations:
        declared = declared_by_markup(element)
        return declared | self._sheets.of(element) if self._sheets else declared

    def _is_unseen(self, element: Element, declared: Declarations) -> bool:
        # A page may hide itself until its scripts have run.
        if element.tag in ("html", "body") or element is self._parts.article:
            return False
        return (
            element.tag in _UNSEEN
            or (element.tag == "a" and element.text in ("#", "¶"))  # a heading's link to itself
            or element.get("hidden") is not None
            or has_class(element.get("class", ""), "unseen_classes")
            or (bool(declared) and is_out_of_sight(declared))
        )

    def _content(self, element: Element, place: _Place) -> Step:
        self._add(element.text, place)
        for child in element:
            tag = child.tag.removeprefix("m:").removeprefix("mml:")
            declared = self._declared(child)
            if self._is_unseen(child, declared):
                pass
            elif tag in _LEAVES:
                self._leaf(child, tag, place)
            elif _is_inline(child, declared):
                yield self._inline(child, declared, place)
            else:
                self._end_paragraph(place)
                yield self._block(child, declared, place)
            self._add(child.tail, place)
        self._counters.leave(element)

    def _inline(self, element: Element, declared: Declarations, place: _Place) -> Step:
        place = _inside(place, declared, inline=True)
        if element.get("href") is not None:
            place = place._replace(linked=True)
        if _is_note_mark(element, place):
            return
        if before := self._generated(element, declared, "before"):
            self._runs.append((before + " ", place.look))
        yield self._content(element, place)

    def _block(self, element: Element, declared: Declarations, place: _Place) -> Step:
        tag, outer = element.tag, place
        if declared:
            place = _inside(place, declared, inline=False)
        if mark := self._parts.mark(element):
            place = place._replace(mark=mark)
        label = self._generated(element, declared, "before", "marker")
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
            is_header = element.getparent().tag == "thead" or _is_of_headers(element)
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

    def _generated(self, element: Element, declared: Declarations, *parts: str) -> str:
        """The number or box that a style sheet puts before an element."""
        if not self._sheets:
            return ""
        text = ""
        self._counters.step(element, declared)
        for part in parts:
            if generated := self._sheets.of(element, part):
                self._counters.step(element, generated)
                text = self._counters.content(generated).strip() or text
        return text if text.isdigit() else label_of_bullet(text)

    def _leaf(self, element: Element, tag: str, place: _Place) -> None:
        if tag == "br":
            self._runs.append(("\n", place.look))
        elif tag == "math":
            add_equation(self._runs, mathml_text(element), place.look)
        elif tag in CONTROLS:
            self._add(shown_by(element), place)
        elif tag in _EMBEDDED:
            if element.get("srcdoc") or _DOCUMENT_ADDRESS.search(element.get(_EMBEDDED[tag], "")):
                self._add(self._writer.embedded_object(), place)
        elif _stands_for_a_sign(alt := element.get("alt", "").strip(), element):
            self._add(alt, place)
        elif not place.mark:
            self._writer.picture(*(in_points(element.get(k, "")) or 0 for k in ("width", "height")))

    def _add(self, text: str | None, place: _Place) -> None:
        if text and (self._runs or not text.isspace()):
            self._runs.append((text.replace("\n", " "), place.look))
            self._linked += len(text.strip()) * place.linked

    def _end_paragraph(self, place: _Place) -> None:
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


def _inside(place: _Place, declared: Declarations, *, inline: bool) -> _Place:
    if not declared:
        return place
    look = changed_look(place.look, declared, inline=inline)
    if inline or (ground := ground_of(declared)) is None:
        return place._replace(look=look)
    return place._replace(look=look._replace(highlight=None), ground=ground)


def _is_inline(element: Element, declared: Declarations) -> bool:
    """An initial letter is in its word, whatever holds it."""
    if declared.get("float") == "left" and len("".join(element.itertext()).strip()) == 1:
        return True
    if declared.get("display") == "inline" and element.tag in ("div", "p"):
        return True
    return element.tag in _INLINE or ":" in element.tag


def _is_note_mark(element: Element, place: _Place) -> bool:
    """A raised number that is a link is never a power."""
    if "noteref" in element.get("epub:type", "") + element.get("role", ""):
        return True
    is_raised_link = place.linked and place.look.shift
    return bool(is_raised_link and RAISED_MARK.fullmatch("".join(element.itertext())))


def _is_of_headers(row: Element) -> bool:
    """All its cells are, but perhaps for an empty corner."""
    others = (cell for cell in row if cell.tag != "th")
    return row.find("th") is not None and not any("".join(c.itertext()).strip() for c in others)


def _stands_for_a_sign(alt: str, picture: Element) -> bool:
    """Is the picture one character: an initial letter, a fraction, a tick box?"""
    return len(alt) == 1 and (not alt.isalpha() or (picture.tail or " ")[0].isalpha())
