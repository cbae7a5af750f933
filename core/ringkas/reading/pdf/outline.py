"""The title of a PDF, the block of names under it, and the levels of its headings."""

import re
from collections import defaultdict

from ringkas.document import Role
from ringkas.language.sentences import is_finished
from ringkas.reading.body import is_notice
from ringkas.reading.drafts import PROSE, length_in_words
from ringkas.reading.headings import is_section_name, numbered_level
from ringkas.reading.pdf.blocks import Setting, is_like
from ringkas.reading.pdf.extracting import Catalogue
from ringkas.reading.pdf.pages import BOLD
from ringkas.reading.pdf.paragraphs import Paragraph

_NUMBER_OR_SIGN = re.compile(r"^[\d. ]+|[\W_]+")
_MASTHEAD = re.compile(r"journal|jurnal|issn|proceedings|\bvol(?:ume)?\b|www\.|https?:", re.I)
_TITLE_PAGES = 6


def mark_title(paragraphs: list[Paragraph], catalogue: Catalogue, setting: Setting) -> None:
    opening = [p for p in paragraphs[:400] if p.page.number <= _TITLE_PAGES and _could_be_title(p)]
    title = _printed_title(opening, _wording(catalogue.title), setting)
    if title is None:
        return
    at = paragraphs.index(title)
    while at + 1 < len(paragraphs) and _is_more_title(title, paragraphs[at + 1]):
        more = paragraphs.pop(at + 1)
        title.lines, title.text = title.lines + more.lines, f"{title.text} {more.text}"
    title.role = Role.TITLE
    if not setting.slides:
        _mark_names(paragraphs, title)


def _could_be_title(paragraph: Paragraph) -> bool:
    text = paragraph.text
    return (
        sum(map(str.isalpha, text[:40])) > 3
        and length_in_words(text) < 35
        and not (is_section_name(text) or is_notice(text) or _MASTHEAD.search(text))
    )


def _printed_title(opening: list[Paragraph], stated: str, setting: Setting) -> Paragraph | None:
    """The largest type on the first page that has any, unless the file's properties name one."""
    for number in sorted({p.page.number for p in opening}):
        on_page = [p for p in opening if p.page.number == number]
        prominent = [p for p in on_page if p.size > 1.14 * setting.size or p.role is Role.HEADING]
        for paragraph in sorted(prominent, key=lambda p: -p.size):
            if len(stated) > 15 and _wording(paragraph.text) == stated:
                return paragraph
        if prominent:
            largest = max(p.size for p in prominent)
            best = min((p for p in prominent if p.size > 0.97 * largest), key=lambda p: p.block.top)
            high = best.block.top < 0.35 * best.page.height and not numbered_level(best.text)
            if largest > 1.3 * setting.size or high:
                return best
        if sum(len(line.text) for line in on_page[0].page.lines) > 600:
            break
    return None


def _is_more_title(title: Paragraph, other: Paragraph) -> bool:
    gap = other.lines[0].baseline - title.lines[-1].baseline
    return (
        other.page is title.page
        and is_like(other.size, title.size)
        and other.face == title.face
        and 0 < gap < (3 if other.size > 15 else 1.7) * title.size
        and other.role is Role.HEADING
        and not is_section_name(other.text)
        and not numbered_level(other.text)
    )


def _mark_names(paragraphs: list[Paragraph], title: Paragraph) -> None:
    """Set aside what stands above the first prose of the title's page: authors, their places."""
    on_page = [p for p in paragraphs[:600] if p.page is title.page and p is not title]
    starts = [p.lines[0].baseline for p in on_page if _opens_text(p)]
    first = min(starts, default=title.page.height)
    for paragraph in on_page:
        gap = first - paragraph.lines[-1].baseline
        heads_text = paragraph.role is Role.HEADING and starts and gap < 3 * paragraph.size
        if gap > paragraph.size / 2 and not heads_text and paragraph.role is not Role.LIST_ITEM:
            paragraph.role = Role.ASIDE


def _opens_text(paragraph: Paragraph) -> bool:
    text = paragraph.text
    if paragraph.role is Role.HEADING:
        return is_section_name(text) or numbered_level(text) > 0
    words = text.split()
    lower = sum(not word[0].isupper() and word[0].isalpha() for word in words) > 0.55 * len(words)
    sentences = is_finished(text) or ". " in text or text.endswith(":")
    return paragraph.role in PROSE and lower and sentences


def set_levels(paragraphs: list[Paragraph], catalogue: Catalogue) -> None:
    """From the outline where it names a heading, else from its number, else from its type."""
    listed: dict[int, dict[str, int]] = defaultdict(dict)
    for entry in catalogue.outline:
        listed[entry.page][_wording(entry.title)] = entry.level
    for paragraph in paragraphs:
        entries = listed.get(paragraph.page.number)
        if entries and len(paragraph.text) < 200 and paragraph.role is not Role.TITLE:
            level = entries.get(wording) if (wording := _wording(paragraph.text)) else None
            if level and not (paragraph.role is Role.ASIDE and len(paragraph.block.lines) > 2):
                paragraph.role, paragraph.level = Role.HEADING, level
    headings = [p for p in paragraphs if p.role is Role.HEADING]
    known: dict[tuple[int, int], int] = {}
    for heading in headings:
        heading.level = heading.level or numbered_level(heading.text)
        if heading.level:
            known.setdefault(_type_of(heading), heading.level)
    level = 0
    for kind in sorted({_type_of(heading) for heading in headings}, reverse=True):
        level = known.setdefault(kind, min(level + 1, 4))
    for heading in headings:
        heading.level = heading.level or known[_type_of(heading)]


def _type_of(heading: Paragraph) -> tuple[int, int]:
    return round(heading.size), 2 * (heading.face & BOLD) + heading.text.isupper()


def _wording(text: str) -> str:
    return _NUMBER_OR_SIGN.sub("", text).casefold()
