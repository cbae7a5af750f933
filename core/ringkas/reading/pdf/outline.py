"""The title of a PDF, the block of names under it, and the levels of its headings."""

import re
from collections import defaultdict
from itertools import takewhile

from ringkas.document import Kind
from ringkas.language.sentences import is_finished
from ringkas.reading.body import is_notice
from ringkas.reading.headings import is_section_name, numbered_level
from ringkas.reading.pdf.blocks import Setting, is_like
from ringkas.reading.pdf.extracting import Catalogue
from ringkas.reading.pdf.pages import BOLD
from ringkas.reading.pdf.paragraphs import Paragraph
from ringkas.reading.raw_blocks import PROSE, length_in_words

_NUMBER_OR_SIGN = re.compile(r"^[\d. ]+|[\W_]+")
_MASTHEAD = re.compile(
    r"journal (?:of|on|for)\b|^jurnal |journal$|issn|proceedings of|\bvol(?:\.|ume) ?\d"
    r"|www\.|https?:|^(?:research|original|review) (?:article|paper|research)$|^open access$",
    re.I,
)
_TITLE_PAGES = 6


def mark_title(paragraphs: list[Paragraph], catalogue: Catalogue, setting: Setting) -> None:
    opening = [p for p in paragraphs[:400] if p.page.number <= _TITLE_PAGES]
    stated = _wording(catalogue.title)
    title = _printed_title(opening, stated, setting)
    if title is None:
        return
    at = paragraphs.index(title)
    while at and _are_one_title(paragraphs[at - 1], title, stated, setting):
        at -= 1
        paragraphs[at].lines += paragraphs.pop(at + 1).lines
        paragraphs[at].text, title = f"{paragraphs[at].text} {title.text}", paragraphs[at]
    while at + 1 < len(paragraphs) and _are_one_title(title, paragraphs[at + 1], stated, setting):
        more = paragraphs.pop(at + 1)
        title.lines, title.text = title.lines + more.lines, f"{title.text} {more.text}"
    title.role = Kind.TITLE
    _mark_names(paragraphs, title)


def _could_be_title(paragraph: Paragraph) -> bool:
    text = paragraph.text
    return (
        sum(map(str.isalpha, text[:40])) > 3
        and length_in_words(text) < 35
        and not (is_section_name(text) or is_notice(text) or _MASTHEAD.search(text))
    )


def _printed_title(opening: list[Paragraph], stated: str, setting: Setting) -> Paragraph | None:
    """The largest type above the first prose, unless the file's properties name another line."""
    for number in sorted({p.page.number for p in opening}):
        on_page = [p for p in opening if p.page.number == number]
        prose = [p.block.top for p in on_page if _is_running_text(p, setting)]
        named = [p for p in on_page if _could_be_title(p)]
        prominent = [p for p in named if _is_prominent(p, setting)]
        for paragraph in sorted(prominent, key=lambda p: -p.size):
            if len(stated) > 15 and _wording(paragraph.text) == stated:
                return paragraph
        above = [p for p in prominent if p.block.top <= min(prose, default=p.page.height)]
        # An article may start on the page where the one before it ends.
        above = above or [p for p in prominent if p.size > 1.45 * setting.size]
        if above:
            largest = max(p.size for p in above)
            best = min((p for p in above if p.size > 0.97 * largest), key=lambda p: p.block.top)
            high = best.block.top < 0.35 * best.page.height and not numbered_level(best.text)
            if largest > 1.3 * setting.size or high:
                return best
        if prose:
            break
    return None


def _is_running_text(paragraph: Paragraph, setting: Setting) -> bool:
    running = is_like(paragraph.size, setting.size) and len(paragraph.text) > 100
    return running and paragraph.role in PROSE and _opens_text(paragraph)


def _are_one_title(upper: Paragraph, lower: Paragraph, stated: str, setting: Setting) -> bool:
    """Close lines in nearly the same type are one title, not a title and its author."""
    small, large = sorted((upper.size, lower.size))
    gap = lower.lines[0].baseline - upper.lines[-1].baseline
    if upper.page is not lower.page or not 0 < gap < (2.6 if small > 14 else 1.8) * large:
        return False
    if not (_could_be_title(upper) and _could_be_title(lower)) or numbered_level(lower.text):
        return False
    if _wording(upper.text + lower.text) == stated:
        return True
    if len(stated) > 15 and _wording(upper.text) == stated:
        return False
    prominent = _is_prominent(upper, setting) and _is_prominent(lower, setting)
    alike = small > (0.8 if upper.page.recognised else 0.87 if small > 15 else 0.95) * large
    return prominent and alike and upper.face == lower.face


def _is_prominent(paragraph: Paragraph, setting: Setting) -> bool:
    bold = paragraph.face & ~setting.face & BOLD and paragraph.size > 0.95 * setting.size
    bold = bold and not paragraph.text.endswith(".")
    return paragraph.size > 1.14 * setting.size or paragraph.role is Kind.HEADING or bool(bold)


def _mark_names(paragraphs: list[Paragraph], title: Paragraph) -> None:
    """Set aside what stands above the first prose of the title's page: authors, their places."""
    on_page = [p for p in paragraphs[:600] if p.page is title.page and p is not title]
    starts = [p.lines[0].baseline for p in on_page if _opens_text(p)]
    first = min(starts, default=title.page.height)
    for paragraph in on_page:
        gap = first - paragraph.lines[-1].baseline
        heads_text = paragraph.role is Kind.HEADING and starts and gap < 3 * paragraph.size
        if gap > paragraph.size / 2 and not heads_text and paragraph.role is not Kind.LIST_ITEM:
            paragraph.role = Kind.ASIDE
    # A heading in a side column, such as "Article history", does not head the text beside it.
    before = list(takewhile(lambda p: p.role not in PROSE or not _opens_text(p), on_page))
    for text in on_page[len(before) : len(before) + 1]:
        for paragraph in before:
            if not (paragraph.block.overlaps(text.block) or is_section_name(paragraph.text)):
                paragraph.role = Kind.ASIDE


def _opens_text(paragraph: Paragraph) -> bool:
    text = paragraph.text
    if paragraph.role is Kind.HEADING:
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
        if entries and len(paragraph.text) < 200 and paragraph.role is not Kind.TITLE:
            level = entries.get(wording) if (wording := _wording(paragraph.text)) else None
            if level and not (paragraph.role is Kind.ASIDE and len(paragraph.block.lines) > 2):
                paragraph.role, paragraph.level = Kind.HEADING, level
    headings = [p for p in paragraphs if p.role is Kind.HEADING]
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
