"""Show what Ringkas reads from a file.

Prints the text in reading order. With --sentences, each line is a sentence's number, its page,
"body" if it may enter a summary, and its text.
"""

import argparse
import sys

from ringkas.cli import terminal

_STRUCTURE = ("blocks", "sections", "chapters", "lists", "tables", "speaker_notes")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    terminal.add_one_document(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--sentences", action="store_true", help="print one sentence a line")
    form.add_argument("--json", action="store_true", help="print the document's fields as JSON")


def run(args: argparse.Namespace) -> int:
    from ringkas.exporting.lines import printable

    document = next(iter(terminal.open_documents([args.files], args)), None)
    if document is None:
        return 1
    if args.json:
        terminal.print_json(
            terminal.document_fields(document)
            | {
                "page_count": document.page_count,
                "slide_count": document.slide_count,
                "text": document.text,
                "sentences": [terminal.sentence_fields(s) for s in document.sentences],
                "content_hash": document.content_hash,
                **{name: _plain(getattr(document, name)) for name in _STRUCTURE},
                "notices": document.notices,
            }
        )
        return 0
    if args.sentences:
        for number, sentence in enumerate(document.sentences):
            kind, text = "body" if sentence.body else "-", printable(document.text_of(sentence))
            print(number, sentence.page or "-", kind, text, sep="\t")
    else:
        print("\n\n".join(printable(document.text_of(block)) for block in document.blocks))
    for notice in document.notices:
        print(notice, file=sys.stderr)
    return 0


def _plain(value: object) -> object:
    """With each record's fields by name, where JSON would list them."""
    if hasattr(value, "_asdict"):
        return {name: _plain(field) for name, field in value._asdict().items()}
    return list(map(_plain, value)) if isinstance(value, tuple) else value
