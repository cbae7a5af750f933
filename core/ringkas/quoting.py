"""A quotation with its source, for a reader to paste into their own writing."""

from collections.abc import Callable
from dataclasses import replace

from ringkas.document import Document
from ringkas.messages import Message
from ringkas.summary import Passage

_MOST_AUTHORS = 3


def byline_of(document: Document) -> str:
    """Such as "Amina Yusof, Tan Wei (2021)", or as much of it as the file gives."""
    authors, year = document.citation.authors, document.citation.year
    names = ", ".join(authors) if len(authors) <= _MOST_AUTHORS else f"{authors[0]} et al."
    return " ".join(filter(None, [names, f"({year})" if year else ""]))


def source_of(document: Document, page: str | None = None) -> str:
    doi = document.citation.doi and f"doi:{document.citation.doi}"
    parts = list(filter(None, [byline_of(document), document.name, page, doi]))
    return ", ".join(parts) if len(parts) > 1 else document.name


def alone(passage: Passage, labels: Callable[[Message], str] = str) -> str:
    """With all that it needs to be read by itself."""
    return _whole(passage) + (f" ({labels(passage.change)})" if passage.change else "")


def with_source(passage: Passage, labels: Callable[[Message], str] = str) -> str:
    """A quotation is the author's own words, so a changed passage is given as it was."""
    document = passage.document
    original = " ".join(map(document.text_of, passage.sources))
    page = passage.place and labels(passage.place)
    return f"“{_whole(replace(passage, text=original))}”\n{source_of(document, page)}"


def _whole(passage: Passage) -> str:
    lead_in, text = passage.lead_in, passage.labelled_text
    if not lead_in:
        return text
    runs_on = text[0].islower() or not lead_in[-1].isalnum()
    return f"{lead_in} {text}" if runs_on else f"{lead_in}: {text}"
