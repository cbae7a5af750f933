"""From documents and a request to a summary: rank, select and, if asked, shorten."""

from collections.abc import Iterable, Sequence
from typing import Any

from ringkas.document import Document
from ringkas.errors import InvalidOption
from ringkas.facts import Fact
from ringkas.messages import Message
from ringkas.progress import Progress, unreported
from ringkas.request import Anchor, Request
from ringkas.summarizing.analysis import Analysis
from ringkas.summary import Answer, Summary

__all__ = ["Analysis", "ask", "key_facts", "summarize"]


def summarize(
    document: Document | Sequence[Document],
    method: str = Request.method,
    *,
    pinned: Iterable[int | Anchor] = (),
    excluded: Iterable[int | Anchor] = (),
    progress: Progress = unreported,
    **options: Any,
) -> Summary:
    """Choose the key sentences of a document or of several, and with `rewrite` shorten them.

    The options are the fields of `Request`. `pinned` and `excluded` may also hold indices into
    `document.sentences`. A document keeps its analysis, so a new length only selects again.
    """
    analysis = Analysis(document)
    pins, left_out = (_anchors(analysis.documents, some) for some in (pinned, excluded))
    request = Request(method, pinned=pins, excluded=left_out, **options)
    return analysis.summarize(request, progress)


def ask(
    document: Document | Sequence[Document], question: str, *, device: str = Request.device
) -> Answer:
    """The passages that best answer a question, in the documents' own words."""
    return Analysis(document).ask(question, device)


def key_facts(
    document: Document | Sequence[Document], *, progress: Progress = unreported, **options: Any
) -> tuple[Fact, ...]:
    """Deadlines, sums, duties and decisions. The options are `pages`, `section` and `device`."""
    return Analysis(document).key_facts(Request(**options), progress)


def _anchors(documents: Sequence[Document], sentences: Iterable[int | Anchor]) -> frozenset[Anchor]:
    return frozenset(s if isinstance(s, Anchor) else _anchor(documents, s) for s in sentences)


def _anchor(documents: Sequence[Document], number: int) -> Anchor:
    if len(documents) > 1:
        raise InvalidOption(Message("With several documents, name a sentence by its anchor."))
    sentences = documents[0].sentences
    if not 0 <= number < len(sentences):
        raise InvalidOption(
            Message(
                "There is no sentence {number}. This document's run from 0 to {last}.",
                number=number,
                last=len(sentences) - 1,
            )
        )
    return Anchor.of(documents[0], sentences[number])
