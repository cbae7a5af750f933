"""Refuse a request that does not fit the documents, or names something that is not there."""

from collections.abc import Collection, Sequence

from ringkas.document import Document
from ringkas.errors import InvalidOption, NoTextFound
from ringkas.messages import Message
from ringkas.models.devices import DEVICES
from ringkas.ranking.body import Body
from ringkas.ranking.methods import METHODS
from ringkas.request import Request


def check_request(request: Request, documents: Sequence[Document]) -> None:
    _check_choice("method", request.method, METHODS)
    _check_choice("device", request.device, DEVICES)
    if documents[1:] and (request.pages or request.section or request.by_chapter):
        raise InvalidOption(Message("Pages and chapters are for one document. Leave them out."))
    if request.section and request.section not in documents[0].sections + documents[0].chapters:
        raise InvalidOption(Message("That section is not in this document. Choose one of its own."))
    if request.by_chapter and not documents[0].chapters:
        raise InvalidOption(Message("This document has no chapters. Summarise it as a whole."))
    if not request.pages:
        return
    (first, last), count = request.pages, documents[0].last_page
    if not count:
        raise InvalidOption(Message("This document has no fixed pages. Leave out the page range."))
    if not 1 <= first <= min(last, count):
        given = {"first": first, "last": last, "count": count}
        raise InvalidOption(
            Message("Slides {first} to {last} are not there. Choose from 1 to {count}.", **given)
            if documents[0].slide_count
            else Message(
                "Pages {first} to {last} are not in this document. Choose from 1 to {count}.",
                **given,
            )
        )


def check_bodies(bodies: Sequence[Body], request: Request, document: Document) -> None:
    """At least one must have something to choose."""
    if any(body.standing for body in bodies):
        return
    if request.section:
        raise InvalidOption(
            Message(
                "“{title}” has no text to summarise. Choose another section.",
                title=request.section.title,
            )
        )
    if pages := request.pages:
        given = {"first": pages[0], "last": pages[1]}
        raise InvalidOption(
            Message("Slides {first} to {last} have no text to summarise. Choose others.", **given)
            if document.slide_count
            else Message(
                "Pages {first} to {last} have no text to summarise. Choose other pages.", **given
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
