"""Choosing an e-mail's attachment, and saying which there are."""

import argparse
import sys

from ringkas.document import Attachment, Document
from ringkas.errors import InvalidOption
from ringkas.messages import Message


def add_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--attachment",
        action="append",
        default=[],
        metavar="NAME",
        help="of an e-mail, read this attachment, by its name or number; repeat to go inside it",
    )


def chosen(mail: Document, wanted: str) -> Attachment:
    by_name = (each for each in mail.attachments if each.name.casefold() == wanted.casefold())
    by_number = (each for each in mail.attachments if str(each.number) == wanted)
    if found := next(by_name, None) or next(by_number, None):
        return found
    raise InvalidOption(
        Message(
            "{name} has no attachment {given}. {choices}",
            name=mail.file_name,
            given=f'"{wanted}"',
            choices=_choices(mail),
        )
    )


def offer(document: Document) -> None:
    if document.attachments:
        print(f"To read an attachment, add --attachment. {_choices(document)}", file=sys.stderr)


def fields(document: Document) -> dict[str, object]:
    return {
        "attachment": document.attachment and document.attachment.name,
        "attachments": [{"number": a.number, "name": a.name} for a in document.attachments],
    }


def _choices(mail: Document) -> str:
    return ", ".join(f"{each.number}: {each.name}" for each in mail.attachments)
