"""From a document to its summary: rank, select and, if asked, shorten."""

from collections.abc import Callable, Iterable
from pathlib import Path

from ringkas.document import Document
from ringkas.language.terms import count_words
from ringkas.progress import Progress, unreported
from ringkas.ranking import suitable_words
from ringkas.ranking.ranked import ranked
from ringkas.ranking.selecting import select
from ringkas.summary import Passage, Summary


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
    work = ranked(document)
    body = work.body
    order = [int(body.places[i]) for i in work.order(method, focus, pages)]
    total = int(body.words.sum())
    budget = sentences or words or (total * percent / 100 if percent else suitable_words(total))
    out, pins = set(excluded), set(pinned)

    def choose(words_in: Callable[[int], int] | None) -> list[int]:
        size = words_in or (lambda i: count_words(document.text_of(document.sentences[i])))
        return select(
            (i for i in order if i not in out), (lambda _: 1) if sentences else size, budget, pins
        )

    if rewrite:
        from ringkas import rewriting

        r = rewriting.rewrite(
            document, choose, model=model, guard=guard, device=device, progress=progress
        )
        return Summary(document, tuple(r.passages), (), r.device, (*document.notices, *r.notices))
    chosen = [document.sentences[i] for i in choose(None)]
    passages = tuple(
        Passage(document.text_of(s), (s,), s.page, ((s.start, s.end),)) for s in chosen
    )
    return Summary(document, passages, notices=document.notices)
