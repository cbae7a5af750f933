"""Refuse a request that does not fit the documents, or names something that is not there."""

from collections.abc import Collection, Sequence

from ringkas.document import Document
from ringkas.errors import InvalidOption, NoTextFound
from ringkas.messages import Message
from ringkas.models.devices import DEVICES
from ringkas.ranking.body import Body
from ringkas.ranking.methods import METHODS
from ringkas.request import Pages, Request


def check_request(request: Request, documents: Sequence[Document]) -> None:
    _check_choice("method", request.method, METHODS)
    _check_choice("device", request.device, DEVICES)
    if not request.pages:
        return
    (first, last), count = request.pages, documents[0].page_count
    if len(documents) > 1:
        raise InvalidOption(Message("A page range is for one document. Leave it out."))
    if not count:
        raise InvalidOption(Message("Only a PDF has fixed pages. Leave out the page range."))
    if not 1 <= first <= min(last, count):
        raise InvalidOption(
            Message(
                "Pages {first} to {last} are not in this document. Choose from 1 to {count}.",
                first=first,
                last=last,
                count=count,
            )
        )


def check_body(body: Body, pages: Pages) -> None:
    if body.standing:
        return
    if pages:
        raise InvalidOption(
            Message(
                "Pages {first} to {last} have no text to summarise. Choose other pages.",
                first=pages[0],
                last=pages[1],
            )
        )
    raise NoTextFound(Message("There is no text to summarise. Give a text with some words."))


def _check_choice(option: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise InvalidOption(
            Message(
                "There is no {option} called “{value}”. Choose one of: {choices}.",
                option=option,
                value=value,
                choices=", ".join(choices),
            )
        )
