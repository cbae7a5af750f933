"""What a file's properties say of its authors, year and DOI. `citation` decides what to believe."""

import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from ringkas.document import Citation
from ringkas.errors import UnreadableFile
from ringkas.reading.raw_blocks import tidy
from ringkas.reading.styled.packages import Element, Package, damage_reported

_WORD_PROPERTIES = "docProps/core.xml"
# The names of a page's <meta> tags, the most trusted first.
_AUTHORS = ("citation_author", "dc.creator", "author")
_DATES = ("citation_publication_date", "citation_date", "dc.date", "article:published_time")
_DOIS = ("citation_doi", "dc.identifier", "prism.doi")


def stated_by_word(package: Package, path: Path) -> Citation:
    """Its dates are those of the file, and not of the work. Damage here spoils no text."""
    with suppress(UnreadableFile), damage_reported(path):
        if _WORD_PROPERTIES in package:
            return Citation((tidy(package.tree(_WORD_PROPERTIES).findtext("{*}creator") or ""),))
    return Citation()


def stated_by_page(root: Element) -> Citation:
    tags: defaultdict[str, list[str]] = defaultdict(list)
    for tag in root.iterfind("head/meta"):
        name = tag.get("name") or tag.get("property") or ""
        tags[name.lower()].append(tidy(tag.get("content") or ""))
    authors, dates, dois = (
        next((tags[name] for name in names if tags[name]), [""])
        for names in (_AUTHORS, _DATES, _DOIS)
    )
    year = re.search(r"\b\d{4}\b", dates[0])
    return Citation(tuple(authors), int(year[0]) if year else None, dois[0] or None)
