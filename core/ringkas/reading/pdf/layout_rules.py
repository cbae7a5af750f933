"""The one table of what a PDF's layout can show a paragraph to be. The first rule to hold decides.

Wording alone decides nothing here: a rule that looks at words also needs the type or the place.
"""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from ringkas.document import Kind
from ringkas.reading.pdf import list_items, neighbours, own_type, titles
from ringkas.reading.pdf.body_type import BodyType
from ringkas.reading.pdf.extracting import Catalogue
from ringkas.reading.pdf.heading_levels import bookmarked_levels
from ringkas.reading.pdf.paragraphs import PdfParagraph
from ringkas.reading.raw_blocks import Mark

Found = Iterable[PdfParagraph]


class LayoutEvidence:
    """A document's paragraphs, and the findings that several rules share."""

    def __init__(
        self,
        pages: list[list[PdfParagraph]],
        margins: list[PdfParagraph],
        body: BodyType,
        catalogue: Catalogue,
    ) -> None:
        self.pages = [page for page in pages if page]
        self.paragraphs = list(chain.from_iterable(pages))
        self.margins, self.body, self._catalogue = margins, body, catalogue

    @cached_property
    def bookmarked(self) -> dict[PdfParagraph, int]:
        return bookmarked_levels(self.paragraphs, self._catalogue)

    @cached_property
    def plain_headings(self) -> set[PdfParagraph]:
        return set(_on_pages(neighbours.plain_headings)(self))

    @cached_property
    def title_page(self) -> titles.TitlePage:
        return titles.TitlePage(
            self.paragraphs, self._catalogue.title, self.body, self.plain_headings
        )


Finder = Callable[[LayoutEvidence], Found]


class LayoutRule(NamedTuple):
    kind: Kind | None  # or else nothing sets it apart, and its wording will tell
    name: str
    find: Finder


def _where(holds: Callable[[PdfParagraph, BodyType], object]) -> Finder:
    return lambda e: [paragraph for paragraph in e.paragraphs if holds(paragraph, e.body)]


def _on_pages(find: Callable[[list[PdfParagraph], BodyType], Found]) -> Finder:
    return lambda e: [paragraph for page in e.pages for paragraph in find(page, e.body)]


_CERTAIN = (
    LayoutRule(
        Kind.LIST_ITEM, "bullet or number in a cell", _where(lambda p, _: p.in_table and p.marker)
    ),
    LayoutRule(None, "in a table of prose", _where(lambda p, _: p.in_table)),
    LayoutRule(Kind.PARAGRAPH, "filled into a form", _where(own_type.is_entered)),
)
# These ask what the paragraph's neighbours look like, which the rules below them tell.
_BY_NEIGHBOURS = (
    LayoutRule(Kind.FURNITURE, "in the page's margin", lambda e: e.margins),
    LayoutRule(Kind.TITLE, "prominent above the first prose", lambda e: e.title_page.title),
    LayoutRule(Kind.HEADING, "named in the bookmarks", lambda e: e.bookmarked),
    LayoutRule(None, "short line under a lead-in", _on_pages(list_items.bare_lines)),
    LayoutRule(Kind.BYLINE, "between title and prose", lambda e: e.title_page.bylines()),
    LayoutRule(Kind.IMPRINT, "back of the title page", lambda e: neighbours.imprint_pages(e.pages)),
    LayoutRule(Kind.HEADING, "short line above its text", lambda e: e.plain_headings),
    LayoutRule(Kind.TABLE_DATA, "among a table's cells", _on_pages(neighbours.among_cells)),
    LayoutRule(
        Kind.LIST_ITEM,
        "new line after a colon",
        lambda e: list_items.items_in_sentence(e.paragraphs, e.body),
    ),
)
_BY_ITSELF = (
    LayoutRule(Kind.FOOTNOTE, "opens with a raised mark", _where(own_type.has_raised_mark)),
    LayoutRule(Kind.PARAGRAPH, "warning or note", _where(own_type.is_warning)),
    LayoutRule(None, "note in a box", _where(own_type.is_boxed_note)),
    LayoutRule(None, "sentence in a picture", _where(own_type.is_pictured_sentence)),
    LayoutRule(Kind.FOOTNOTE, "small type at the foot", _on_pages(neighbours.footnotes)),
    LayoutRule(Kind.CODE, "typewriter type", _where(own_type.is_typewritten)),
    LayoutRule(Kind.IMPRINT, "notice in small type", _where(own_type.is_small_notice)),
    LayoutRule(Kind.CAPTION, "caption set apart", _where(own_type.is_set_as_caption)),
    LayoutRule(Kind.ASIDE, "labelled, in small type", _where(own_type.is_small_and_labelled)),
    LayoutRule(Kind.ASIDE, "small and narrow", _where(own_type.is_side_note)),
    LayoutRule(Kind.ASIDE, "tiny type", _where(own_type.is_tiny)),
    LayoutRule(Kind.HEADING, "run into its paragraph", _where(lambda p, _: p.run_in)),
    LayoutRule(Kind.FORMULA, "equation on its own line", _where(own_type.is_formula)),
    LayoutRule(Kind.TABLE_DATA, "figures on their own", _where(own_type.is_figures)),
    LayoutRule(Kind.HEADING, "largest on its slide", _on_pages(neighbours.slide_headings)),
    LayoutRule(Kind.HEADING, "large type", _where(own_type.is_large_heading)),
    LayoutRule(Kind.HEADING, "short line in other type", _where(own_type.is_styled_heading)),
    LayoutRule(Kind.LIST_ITEM, "bullet or number", _where(lambda p, _: p.marker)),
    LayoutRule(Kind.ASIDE, "short unfinished line", _where(own_type.is_label)),
)


def give_marks(evidence: LayoutEvidence) -> None:
    certain, by_itself = (_first_to_hold(rules, evidence) for rules in (_CERTAIN, _BY_ITSELF))
    for paragraph, mark in (by_itself | certain).items():
        paragraph.look = mark.kind if mark else Kind.PARAGRAPH
    by_neighbours = _first_to_hold(_BY_NEIGHBOURS, evidence)
    for paragraph, mark in (by_itself | by_neighbours | certain).items():
        paragraph.mark = mark


def _first_to_hold(
    rules: Iterable[LayoutRule], evidence: LayoutEvidence
) -> dict[PdfParagraph, Mark | None]:
    marks: dict[PdfParagraph, Mark | None] = {}
    for kind, name, find in rules:
        mark = Mark(kind, name) if kind else None
        for paragraph in find(evidence):
            marks.setdefault(paragraph, mark)
    return marks
