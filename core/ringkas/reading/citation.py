"""A paper's authors, year and DOI, from its first page. What is in doubt is left out."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from ringkas.document import PROSE, Citation, Document, Kind
from ringkas.language.languages import in_any_language
from ringkas.reading.author_names import (
    any_of,
    is_workplace,
    names_in,
    opening_name,
    without_label,
    words_of,
)

_MOST_BLOCKS = 80  # of a first page
_PAGE = 5000  # characters, where there are no pages
_LATEST_TITLE_PAGE = 2  # a library may put its own sheet in front
_PROSE_LENGTH = 300  # characters, from which a block is no part of the heading matter
_ONE_LINE = 100  # characters
_NEAR_TITLE = 4  # blocks
_SAMPLE = 30_000  # characters searched for a name's words in lower case
_LONGEST_LONE_NAME = 3  # words
_LONG_LIST = 3  # names, which need no workplace under them
_YEAR = r"(?<![\w-])((?:19|20)\d\d)(?![\w]|-\d{3})"
_DOI = r"\b10\.\d{4,9}/[^\s\"<>]+"
_JOURNAL_MATTER = (Kind.BYLINE, Kind.FURNITURE, Kind.IMPRINT)


class _Part(NamedTuple):
    kind: Kind
    text: str
    first_line: str


def find_citation(document: Document, stated: Citation) -> Citation:
    """`stated` is what the file's properties say, which counts only where the text bears it out."""
    page = _first_page(document)
    doi = _doi(page, stated.doi)
    opens_as_paper = re.compile(rf"{any_of('paper_signs')}(?:$| ?[:.–—-]| [A-Z])").match
    is_paper = bool(doi) or any(opens_as_paper(part.text) for part in page)
    after_title = next((at + 1 for at, part in enumerate(page) if part.kind is Kind.TITLE), 0)
    heading = list(
        takewhile(
            lambda part: not opens_as_paper(part.text) and not _is_prose(part), page[after_title:]
        )
    )
    authors = _stated_authors(stated.authors, heading)
    if is_paper and after_title:
        printed = _printed_authors(heading, page, document.text[:_SAMPLE], authors)
        authors = printed or (authors if len(authors) > 1 else [])
    elif after_title and not authors:
        authors = _credited_authors(heading)
    year = _year(page, heading, stated.year) if is_paper or authors else None
    return Citation(tuple(authors), year, doi)


def _first_page(document: Document) -> list[_Part]:
    lines = document.lines
    blocks = document.blocks[: _LATEST_TITLE_PAGE * _MOST_BLOCKS]
    title = next((block for block in blocks if block.kind is Kind.TITLE), None)
    if document.page_count:
        number = lines.page_at(title.start) if title else 1
        number = number if number and number <= _LATEST_TITLE_PAGE else 1
        found = (block for block in blocks if lines.page_at(block.start) == number)
    else:
        end = _PAGE + (title.start if title else 0)
        found = (block for block in blocks if block.start < end)
    parts = []
    for block in islice(found, _MOST_BLOCKS):
        if block.kind is not Kind.REFERENCE:
            text = document.text[block.start : min(block.end, block.start + _PAGE)]
            ends = (end for _, end, _ in lines.within(block.start, block.end))
            parts.append(_Part(block.kind, text, text[: next(ends, block.end) - block.start]))
    return parts


def _is_prose(part: _Part) -> bool:
    return part.kind in PROSE and len(part.text) > _PROSE_LENGTH and not names_in(part.text)


def _stated_authors(stated: Sequence[str], heading: Sequence[_Part]) -> list[str]:
    """Only if all are printed under the title, and nobody else is printed with them."""
    names = [name for entry in stated for name in names_in(entry) or names_in(_turned(entry))]
    if not names:
        return []
    printed: set[str] = set()
    for at, part in enumerate(heading):
        if at < _NEAR_TITLE or part.kind is Kind.BYLINE or without_label(part.text):
            found = {name.lower() for name in names_in(part.text) or names_in(part.first_line)}
            printed |= found if found.intersection(map(str.lower, names)) else set()
    return names if printed == set(map(str.lower, names)) else []


def _turned(name: str) -> str:
    """From "Marsh, Ida" to "Ida Marsh"."""
    family, _, given = name.partition(", ")
    return f"{given} {family}"


def _credited_authors(heading: Sequence[_Part]) -> list[str]:
    credits = (part.text for part in heading[:_NEAR_TITLE] if without_label(part.text))
    return names_in(next(credits, ""))


def _printed_authors(
    heading: Sequence[_Part], page: Sequence[_Part], text: str, stated: Sequence[str]
) -> list[str]:
    """All of them or none, since part of the list would credit the wrong people."""
    addresses = (re.findall(r"\{[^{}]{1,200}\}?|[\w.]{1,40}@", part.text) for part in page)
    mailboxes = " ".join(box for found in addresses for box in found).lower()
    authors: list[str] = []
    for at, part in enumerate(heading, 1):
        following = heading[at].text if at < len(heading) else ""
        whole = names_in(part.text)
        names = whole or names_in(part.first_line)
        below = following if whole or not names else part.text[len(part.first_line) :]
        if _are_common_words(names or opening_name(part.text), text):
            continue
        if not names:
            if opening_name(part.text) and is_workplace(below):
                return []
            continue
        is_borne_out = (
            bool(without_label(part.text))
            or is_workplace(below)
            or len(whole) >= _LONG_LIST
            or any(len(word) > 2 and word in mailboxes for word in words_of(" ".join(names)))
            or (not authors and bool(names_in(following)))
        )
        if not set(names) <= set(stated) and (not is_borne_out or _may_be_two(names)):
            return []
        authors += names
    return list(dict.fromkeys(authors))


def _may_be_two(names: Sequence[str]) -> bool:
    """Names that are set side by side have no comma between them."""
    words = [word for word in names[0].split() if len(word.rstrip(".")) > 1]
    return len(names) == 1 and len(words) > _LONGEST_LONE_NAME and not any(map(str.islower, words))


def _are_common_words(names: Sequence[str], text: str) -> bool:
    """A subtitle's words recur in lower case, and those of names do not, but for addresses."""
    words = [word for word in words_of(" ".join(names)) if len(word) > 3]
    common = sum(bool(re.search(rf" {word}(?= [a-z]|[.,] [A-Z])", text)) for word in words)
    return 2 * common > len(words)


def _doi(page: Sequence[_Part], stated: str | None) -> str | None:
    found, printed = set(), set()
    for part in page:
        for match in re.finditer(_DOI, part.text) if "10." in part.text else ():
            doi = _trimmed(match[0])
            printed.add(doi.lower())
            is_cut = match[0][-1] in "./-_" and re.match(" [a-z0-9]", part.text[match.end() :])
            is_a_blank = not re.search(r"/.*\d", doi) or re.search("(?i)xxxx|nnnn", doi)
            if not is_cut and not is_a_blank and _gives_own_doi(part, part.text[: match.start()]):
                found.add(doi)
    if stated and (own := re.search(_DOI, stated)) and own[0].lower() in printed:
        return own[0]
    return min(found) if len(set(map(str.lower, found))) == 1 else None


def _trimmed(doi: str) -> str:
    doi = doi.rstrip(".,;:")
    return doi.rstrip(")].") if doi.count(")") > doi.count("(") or doi.endswith("]") else doi


def _gives_own_doi(part: _Part, before: str) -> bool:
    if re.match(any_of("citations"), before):
        return True
    if re.search(any_of("other_works"), before[-60:]):
        return False
    stands_alone = re.fullmatch(r"(?i)(?:doi\W*)?(?:(?:https?://)?(?:dx\.)?doi\.org/)?", before)
    return part.kind in _JOURNAL_MATTER or bool(stands_alone) or bool(_copyright_years(part.text))


def _copyright_years(text: str) -> list[str]:
    notice = rf"©(?: [^\W\d]+){{0,4}}|{any_of('copyrights')}:?(?: \(?c\)?)?"
    return re.findall(rf"(?:{notice}) ?{_YEAR}", text)


def _year(page: Sequence[_Part], heading: Sequence[_Part], stated: int | None) -> int | None:
    apart = [p for p in page if p.kind not in PROSE or p in heading or len(p.text) < _ONE_LINE]
    if stated and any(str(stated) in re.findall(_YEAR, part.text) for part in apart):
        return stated
    for years in _years_by_kind(apart, heading):
        if len(set(years)) == 1:
            return int(years[0])
    return None


def _years_by_kind(apart: Sequence[_Part], heading: Sequence[_Part]) -> Iterator[list[str]]:
    """The surest kind of date first. Those of receipt and acceptance are none."""

    def found(pattern: str, parts: Sequence[_Part]) -> list[str]:
        return [year for part in parts for year in re.findall(pattern, part.text)]

    journal = [part for part in apart if part.kind in _JOURNAL_MATTER]
    yield found(rf"^{any_of('citations')}[^()]{{0,300}}\({_YEAR}\)", apart)
    volumes = [part for part in journal if re.search(rf"{any_of('volumes')}\.? ?\d", part.text)]
    yield found(_YEAR, volumes)
    months = "|".join(" ".join(in_any_language("figures", "months")).split())
    date = rf"(?:\d\d?(?:st|nd|rd|th)?[ ./-])?(?:(?i:{months})\.? |\d\d?[./-])?(?:\d\d?, )?"
    yield found(rf"{any_of('published')}(?: online)? ?:? {date}((?:19|20)\d\d)\b", apart)
    yield found(_YEAR, [part for part in apart if re.match(any_of("proceedings"), part.text)])
    yield [year for part in apart for year in _copyright_years(part.text)]
    yield found(rf"^arXiv:\S+ \S+ {date}{_YEAR}", apart)
    yield found(rf"^{date}{_YEAR}$", heading)
