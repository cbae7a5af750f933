"""What the commands share: errors, progress, passwords and JSON."""

import argparse
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import ringkas
from ringkas.cli import attachments
from ringkas.document import Attachment, Document, Sentence
from ringkas.errors import PasswordNeeded, RingkasError
from ringkas.progress import Progress, Stage, unreported
from ringkas.summary import Answer, Passage
from ringkas.wildcards import Files

if TYPE_CHECKING:
    from ringkas.exporting.lines import Line

_PROGRESS_WIDTH = 40


def complain(error: Exception, path: Path | None = None) -> None:
    """One line on standard error, never a traceback, unless RINGKAS_DEBUG asks for one."""
    if os.getenv("RINGKAS_DEBUG"):
        raise error
    if isinstance(error, PasswordNeeded):
        line = f"{error} (Use --password.)"
    elif isinstance(error, RingkasError):
        line = str(error)
    elif isinstance(error, MemoryError):
        line = "There is not enough memory. Close other programs and try again."
    elif isinstance(error, OSError):
        line = f"{error.filename or 'Output'}: {error.strerror or error}."
    else:
        line = f"Ringkas failed ({type(error).__name__}). Set RINGKAS_DEBUG=1 to see where."
    if path and path.name not in line:
        line = f"{path.name}: {line}"
    print("".join(c if c.isprintable() else " " for c in line), file=sys.stderr)


@contextmanager
def progress_line() -> Iterator[Progress]:
    """Shown on a terminal only, and wiped afterwards."""

    def draw(text: str) -> None:
        print(f"\r{text:{_PROGRESS_WIDTH}}\r", end="", file=sys.stderr, flush=True)

    def show(stage: Stage, done: int, total: int) -> None:
        draw(f"{stage.capitalize()} {done} of {total}")

    if not sys.stderr.isatty():
        yield unreported
        return
    try:
        yield show
    finally:
        draw("")


def add_opening(parser: argparse.ArgumentParser) -> None:
    """The options that `open_documents` takes."""
    attachments.add_option(parser)
    parser.add_argument("--password", help="of a locked file (a terminal asks if it is left out)")


def add_one_document(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        type=Path,
        action=Files,
        metavar="FILE",
        help="the document, or photos of its pages",
    )
    add_opening(parser)


def add_join(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--join",
        action="store_true",
        help="the files are photos of one document's pages, in the order of their names",
    )


def grouped(args: argparse.Namespace) -> list[list[Path]]:
    """The files of each document."""
    return [args.files] if args.join else [[path] for path in args.files]


def open_document(
    paths: Sequence[Path] | Attachment, password: str | None
) -> tuple[Document, str | None]:
    """The document, and the password that opened it."""
    try:
        with progress_line() as progress:
            return ringkas.read(paths, password, progress=progress), password
    except PasswordNeeded:
        if password is not None or not (sys.stdin and sys.stdin.isatty()):
            raise
    from getpass import getpass

    name = paths.name if isinstance(paths, Attachment) else paths[0].name
    return open_document(paths, getpass(f"Password for {name}: "))


def open_documents(
    groups: Iterable[Sequence[Path]], args: argparse.Namespace
) -> dict[Document, str | None]:
    """Those that can be read, each with its password. There is a complaint about each other."""
    opened = {}
    for paths in groups:
        try:
            document, its_password = open_document(paths, args.password)
            for wanted in args.attachment:
                attachment = attachments.chosen(document, wanted)
                document, its_password = open_document(attachment, args.password)
            attachments.offer(document)
            opened[document] = its_password
        except Exception as error:
            complain(error, paths[0] if len(paths) == 1 else None)
    return opened


def print_lines(lines: Iterable["Line"]) -> None:
    from ringkas.exporting.lines import Division, Layout
    from ringkas.exporting.plain import to_text

    print(to_text(Layout("", [Division("", list(lines))])), end="")


def print_notices(documents: Iterable[Document]) -> None:
    for document in documents:
        for notice in document.notices:
            print(f"{document.file_name}: {notice}", file=sys.stderr)


def document_fields(document: Document) -> dict[str, object]:
    return {
        "file": str(document.source),
        "files": list(map(str, document.files)),
        "title": document.title,
        "language": document.language,
        "citation": document.citation._asdict(),
        **attachments.fields(document),
    }


def sentence_fields(sentence: Sentence) -> dict[str, object]:
    return {
        name: getattr(sentence, name)
        for name in ("start", "end", "page", "page_label", "time", "body")
    }


def passage_fields(passage: Passage) -> dict[str, object]:
    fields, document = dict(vars(passage)), passage.document
    for name in ("document", "edited", "own", "notes"):  # the command line makes no edits
        del fields[name]
    sources = [sentence_fields(s) | {"text": document.text_of(s)} for s in passage.sources]
    return fields | {
        "file": str(document.source),
        "page_label": passage.page_label,
        "place": passage.place,
        "sources": sources,
    }


def answer_fields(answer: Answer) -> dict[str, object]:
    return answer._asdict() | {"passages": list(map(passage_fields, answer.passages))}


def print_json(fields: dict[str, object]) -> None:
    import json

    print(json.dumps(fields), flush=True)
