"""List a document's sections.

Each line has the number that `summarize --section` takes, the page, "chapter" if it is one, and
the title, indented by its level.
"""

import argparse

from ringkas.cli import terminal
from ringkas.document import Document, Section
from ringkas.errors import InvalidOption
from ringkas.exporting.lines import printable
from ringkas.messages import Message


def add_arguments(parser: argparse.ArgumentParser) -> None:
    terminal.add_one_document(parser)
    parser.add_argument("--json", action="store_true", help="print the sections' fields as JSON")


def run(args: argparse.Namespace) -> int:
    document = next(iter(terminal.open_documents([args.files], args)), None)
    if document is None:
        return 1
    chapters, entries = set(document.chapters), []
    for number, section in enumerate(document.sections, 1):
        page = document.lines.page_at(section.start)
        label, is_chapter = page and document.page_label(page), section in chapters
        entries.append(section._asdict() | {"page_label": label, "chapter": is_chapter})
        if not args.json:
            title = "  " * (section.level - 1) + printable(section.title)
            print(number, label or "-", "chapter" if is_chapter else "-", title, sep="\t")
    if args.json:
        terminal.print_json(terminal.document_fields(document) | {"sections": entries})
    return 0


def section_named(document: Document, name: str) -> Section:
    """By its number in the outline, its whole title, or words that only its title has."""
    sections, wanted = document.sections, " ".join(name.casefold().split())
    if wanted.isdecimal() and 1 <= int(wanted) <= len(sections):
        return sections[int(wanted) - 1]
    found = [section for section in sections if section.title.casefold() == wanted]
    found = found or [section for section in sections if wanted in section.title.casefold()]
    if len(found) != 1:
        raise InvalidOption(
            Message(
                "{count} sections are called “{name}”. Give a number that `outline` lists.",
                count=len(found),
                name=name,
            )
        )
    return found[0]
