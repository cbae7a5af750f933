"""The title of a PDF, and the names under it."""

from collections.abc import Iterator
from itertools import groupby, takewhile

from ringkas.document import PROSE, Kind
from ringkas.language.sentences import is_finished
from ringkas.language.words import count_words
from ringkas.reading.headings import is_section_name, numbered_level
from ringkas.reading.pdf.body_type import LARGER, SMALLER, BodyType, is_like
from ringkas.reading.pdf.heading_levels import wording_of
from ringkas.reading.pdf.layout_words import MASTHEAD
from ringkas.reading.pdf.own_type import is_entered, is_pictured_sentence, is_warning
from ringkas.reading.pdf.pages import BOLD
from ringkas.reading.pdf.paragraphs import PdfParagraph
from ringkas.reading.wording import is_notice

_TITLE_PAGES, _OPENING_PARAGRAPHS = 6, 600
_FEWEST_LETTERS, _AMONG_THE_FIRST = 4, 40
_MOST_WORDS = 34
_SHORTEST_STATED = 16  # letters of a title in the file's properties that is worth believing
_RUNNING_TEXT = 100  # characters
_LOWER_CASE_IN_PROSE = 0.55  # of its words
_HIGH = 0.35  # of the page's height
_TITLE_ANYWHERE, _TITLE_BELOW_PROSE = 1.3, 1.45  # of the body's size
_AS_LARGE = 0.97
_DISPLAY_SIZE = 14  # points
# From one line of a title to the next: the most ems, and the least ratio of their sizes.
_PITCH, _DISPLAY_PITCH = 1.8, 2.6
_ALIKE, _DISPLAY_ALIKE, _SCAN_ALIKE = 0.95, 0.87, 0.8
_HEADING_TO_TEXT = 3  # ems


class TitlePage:
    def __init__(
        self,
        paragraphs: list[PdfParagraph],
        stated_title: str,
        body: BodyType,
        plain_headings: set[PdfParagraph],
    ) -> None:
        self._stated, self._body = wording_of(stated_title), body
        opening = [p for p in paragraphs[:_OPENING_PARAGRAPHS] if p.page.number <= _TITLE_PAGES]
        self._headings = {p for p in opening if p.look is Kind.HEADING or p in plain_headings}
        self._page: list[PdfParagraph] = []
        self.title: list[PdfParagraph] = []  # its parts
        for _, on_page in groupby(opening, lambda paragraph: paragraph.page):
            self._page = list(on_page)
            prose = [p.stack.top for p in self._page if self._is_running_text(p)]
            if title := self._most_prominent(min(prose, default=self._page[0].page.height)):
                self.title = self._with_other_parts(title)
            if title or prose:
                break

    def bylines(self) -> Iterator[PdfParagraph]:
        """What stands above the first prose of the title's page: authors, and their places."""
        others = [p for p in self._page if self.title and p not in self.title]
        starts = [p.lines[0].baseline for p in others if self._opens_text(p)]
        for paragraph in others:
            gap = min(starts, default=paragraph.page.height) - paragraph.lines[-1].baseline
            near = starts and gap < _HEADING_TO_TEXT * paragraph.size
            heads_text = near and paragraph in self._headings
            if gap > paragraph.size / 2 and not heads_text and paragraph.look is not Kind.LIST_ITEM:
                yield paragraph
        # A heading in a side column does not head the text beside it.
        before = list(takewhile(lambda p: p in self._headings or not self._opens_text(p), others))
        for text in others[len(before) : len(before) + 1]:
            for paragraph in before:
                if not (paragraph.stack.overlaps(text.stack) or is_section_name(paragraph.text)):
                    yield paragraph

    def _most_prominent(self, top_of_prose: float) -> PdfParagraph | None:
        """The largest type above the prose, unless the file's properties name another line."""
        size = self._body.size
        prominent = [p for p in self._page if _could_be_title(p) and self._is_prominent(p)]
        if stated := [p for p in prominent if self._is_stated(p.text)]:
            return max(stated, key=lambda p: p.size)
        above = [p for p in prominent if p.stack.top <= top_of_prose]
        # An article may start on the page where the one before it ends.
        above = above or [p for p in prominent if p.size > _TITLE_BELOW_PROSE * size]
        if not above:
            return None
        largest = max(p.size for p in above)
        best = min((p for p in above if p.size > _AS_LARGE * largest), key=lambda p: p.stack.top)
        high = best.stack.top < _HIGH * best.page.height and not numbered_level(best.text)
        return best if high or largest > _TITLE_ANYWHERE * size else None

    def _with_other_parts(self, part: PdfParagraph) -> list[PdfParagraph]:
        page = self._page
        start = page.index(part)
        end = start + 1
        while start and self._are_one_title(page[start - 1 : start], page[start:end]):
            start -= 1
        while end < len(page) and self._are_one_title(page[start:end], page[end : end + 1]):
            end += 1
        return page[start:end]

    def _are_one_title(self, first: list[PdfParagraph], rest: list[PdfParagraph]) -> bool:
        """Close lines in nearly the same type are one title, not a title and its author."""
        upper, lower = first[-1], rest[0]
        small, large = sorted((first[0].size, lower.size))
        gap = lower.lines[0].baseline - upper.lines[-1].baseline
        if not 0 < gap < (_DISPLAY_PITCH if small > _DISPLAY_SIZE else _PITCH) * large:
            return False
        if not (_could_be_title(upper) and _could_be_title(lower)) or numbered_level(lower.text):
            return False
        opening, ending = ("".join(p.text for p in parts) for parts in (first, rest))
        if wording_of(opening + ending) == self._stated:
            return True
        if self._is_stated(opening) or count_words(opening) > _MOST_WORDS:
            return False
        alike = _DISPLAY_ALIKE if small > _DISPLAY_SIZE else _ALIKE
        return (
            small > (_SCAN_ALIKE if upper.page.recognised else alike) * large
            and upper.face == lower.face
            and self._is_prominent(upper)
            and self._is_prominent(lower)
        )

    def _is_stated(self, text: str) -> bool:
        return len(self._stated) >= _SHORTEST_STATED and wording_of(text) == self._stated

    def _is_prominent(self, paragraph: PdfParagraph) -> bool:
        body = self._body
        if is_pictured_sentence(paragraph, body):
            return False
        if paragraph.size > LARGER * body.size or paragraph in self._headings:
            return True
        bold = paragraph.face & ~body.face & BOLD > 0 and paragraph.size > SMALLER * body.size
        return bold and not paragraph.text.endswith(".") and not is_warning(paragraph, body)

    def _is_running_text(self, paragraph: PdfParagraph) -> bool:
        running = is_like(paragraph.size, self._body.size) and len(paragraph.text) > _RUNNING_TEXT
        return running and paragraph not in self._headings and self._opens_text(paragraph)

    def _opens_text(self, paragraph: PdfParagraph) -> bool:
        text = paragraph.text
        if paragraph in self._headings:
            return is_section_name(text) or numbered_level(text) > 0
        if paragraph.look not in PROSE:
            return False
        if (
            paragraph.in_table
            or is_entered(paragraph, self._body)
            or is_warning(paragraph, self._body)
        ):
            return True
        if paragraph.marker and not paragraph.marker[0].isalnum():
            return True
        words = text.split()
        lower_case = sum(not word[0].isupper() and word[0].isalpha() for word in words)
        sentences = is_finished(text) or ". " in text or text.endswith(":")
        return sentences and lower_case > _LOWER_CASE_IN_PROSE * len(words)


def _could_be_title(paragraph: PdfParagraph) -> bool:
    text = paragraph.text
    return (
        sum(map(str.isalpha, text[:_AMONG_THE_FIRST])) >= _FEWEST_LETTERS
        and count_words(text) <= _MOST_WORDS
        and not (is_section_name(text) or is_notice(text) or MASTHEAD.search(text))
    )
