"""From a document to its summary: rank, select and, if asked, shorten."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

import numpy as np

from ringkas.document import Document
from ringkas.errors import InvalidOption, NoTextFound
from ringkas.language.words import count_words
from ringkas.messages import Message
from ringkas.progress import Progress, Stage, unreported
from ringkas.ranking import METHODS, suitable_words
from ringkas.ranking.body import Body, Pages
from ringkas.ranking.ranked import ranked
from ringkas.ranking.selecting import select
from ringkas.summary import Passage, Summary

_DEVICES = ("auto", "cpu", "gpu")
_LONG_DOCUMENT = 1000  # words, from which passages carry their headings


def summarize(
    document: Document,
    method: str = "auto",
    *,
    words: int | None = None,
    sentences: int | None = None,
    percent: float | None = None,
    focus: str | None = None,
    pages: tuple[int, int] | None = None,
    pinned: Iterable[int] = (),
    excluded: Iterable[int] = (),
    rewrite: bool = False,
    model: str | Path | None = None,
    guard: bool = True,
    device: str = "auto",
    progress: Progress = unreported,
) -> Summary:
    """Choose a document's key sentences, and with `rewrite` shorten them.

    Give at most one of `words`, `sentences` and `percent`. `focus` holds words that pull the
    summary toward a topic, and `pages` is the first and last page to draw on. `pinned` and
    `excluded` are indices into `document.sentences`. The ranking is remembered, so another
    call with a new length or new pins only selects again.
    """
    pins, left_out = frozenset(pinned), frozenset(excluded)
    _check_choice("method", method, METHODS)
    _check_choice("device", device, _DEVICES)
    _check_length(words, sentences, percent)
    _check_pins(document, pins, left_out)
    _check_pages(document, pages)

    progress(Stage.RANKING, 0, 1)
    ranking = ranked(document, (pages[0], pages[1]) if pages else None)
    _check_text(ranking.body, pages)
    order, key_phrases = ranking.order(method, focus or ""), ranking.key_phrases
    progress(Stage.RANKING, 1, 1)

    total = int(ranking.body.words.sum())
    budget = sentences or words or (total * percent / 100 if percent else suitable_words(total))

    def written_words(place: int) -> int:
        return count_words(document.text_of(document.sentences[place]))

    def choose(words_in: Callable[[int], int] | None) -> list[int]:
        size_of = (lambda _: 1) if sentences else words_in or written_words
        chosen = select((place for place in order if place not in left_out), size_of, budget, pins)
        if not chosen:
            raise InvalidOption(Message("Every sentence is left out. Put at least one back."))
        return chosen

    notices = document.notices + _focus_notices(order.missing_words, pages)
    ran_on: Literal["cpu", "gpu"] = "cpu"
    passages: Sequence[Passage]
    if rewrite:
        from ringkas import rewriting

        passages, ran_on, rewriting_notices = rewriting.rewrite(
            document, choose, model=model, guard=guard, device=device, progress=progress
        )
        notices += tuple(rewriting_notices)
    else:
        passages = [Passage.quoting(document, document.sentences[place]) for place in choose(None)]
    if total >= _LONG_DOCUMENT:
        passages = _with_headings(passages, ranking.body)
    return Summary(document, tuple(passages), key_phrases, ran_on, notices)


def _with_headings(passages: Sequence[Passage], body: Body) -> list[Passage]:
    sections = body.section_of(np.array([p.sources[0].block for p in passages], np.intp))
    return [
        replace(passage, heading=body.headings[section]) if section else passage
        for passage, section in zip(passages, sections.tolist(), strict=True)
    ]


def _focus_notices(missing: Sequence[str], pages: Pages) -> tuple[Message, ...]:
    if not missing:
        return ()
    words = ", ".join(missing)
    if pages:
        return (Message("Not found on these pages: {words}. Try other focus words.", words=words),)
    return (Message("Not found in the main text: {words}. Try other focus words.", words=words),)


def _check_choice(option: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise InvalidOption(
            Message(
                "There is no {option} called “{value}”. Choose one of: {choices}.",
                option=option,
                value=value,
                choices=", ".join(choices),
            )
        )


def _check_length(words: int | None, sentences: int | None, percent: float | None) -> None:
    given = [length for length in (words, sentences, percent) if length is not None]
    if len(given) > 1:
        raise InvalidOption(Message("Give the length one way only: words, sentences or percent."))
    if percent is not None and not 0 < percent <= 100:
        raise InvalidOption(Message("The percentage must be above 0 and at most 100."))
    if percent is None and given and not given[0] >= 1:
        raise InvalidOption(Message("The length must be at least 1."))


def _check_pins(document: Document, pins: frozenset[int], left_out: frozenset[int]) -> None:
    count = len(document.sentences)
    if strays := [place for place in pins | left_out if not 0 <= place < count]:
        raise InvalidOption(
            Message(
                "There is no sentence {number}. This document's run from 0 to {last}.",
                number=min(strays),
                last=count - 1,
            )
        )
    if both := pins & left_out:
        raise InvalidOption(
            Message("Sentence {number} is both pinned and left out. Choose one.", number=min(both))
        )


def _check_pages(document: Document, pages: Pages) -> None:
    if not pages:
        return
    if not document.page_count:
        raise InvalidOption(Message("Only a PDF has fixed pages. Leave out the page range."))
    if not 1 <= pages[0] <= min(pages[1], document.page_count):
        raise InvalidOption(
            Message(
                "Pages {first} to {last} are not in this document. Choose from 1 to {count}.",
                first=pages[0],
                last=pages[1],
                count=document.page_count,
            )
        )


def _check_text(body: Body, pages: Pages) -> None:
    if not body.size and pages:
        raise InvalidOption(
            Message(
                "Pages {first} to {last} have no text to summarise. Choose other pages.",
                first=pages[0],
                last=pages[1],
            )
        )
    if not body.size:
        raise NoTextFound(Message("There is no text to summarise. Give a text with some words."))
