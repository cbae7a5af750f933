"""What a summary says about itself: its counts, its scope, its key phrases and its notices."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest

from ringkas.document import Document
from ringkas.language.words import count_words
from ringkas.messages import Hint, Message
from ringkas.ranking.phrases import MOST_PHRASES, key_phrases
from ringkas.request import Request
from ringkas.summarizing.pools import Pool
from ringkas.summary import Counts, Passage, names_of


def counts_of(passages: Sequence[Passage], pools: Sequence[Pool], waiting: int) -> Counts:
    lead_ins = {(passage.document, passage.lead_in) for passage in passages}
    texts = [passage.labelled_text for passage in passages] + [t for _, t in lead_ins if t]
    shortened = [passage for passage in passages if passage.shortened]
    sources = {(passage.document, source) for passage in shortened for source in passage.sources}
    before = sum(count_words(document.text_of(source)) for document, source in sources)
    return Counts(
        words=sum(map(count_words, texts)),
        scope_words=sum(pool.total_words for pool in pools),
        scope_sentences=max(sum(len(body.standing) for body in pool.bodies) for pool in pools),
        saved_words=before - sum(count_words(passage.text) for passage in shortened),
        waiting=waiting,
    )


def scope_of(document: Document, request: Request, pools: Sequence[Pool]) -> Iterator[Message]:
    if request.section:
        yield Message("Only “{title}”", title=request.section.title)
    if request.pages and (count := document.last_page):
        pages = request.pages[0], min(request.pages[1], count)
        if pages != (1, count):
            yield _only(document, pages)
    if request.focus and any(order.is_focused for pool in pools for order in pool.orders):
        yield Message("Focused on “{words}”", words=request.focus)


def _only(document: Document, pages: tuple[int, int]) -> Message:
    first, last = map(document.page_label, pages)
    if document.slide_count:
        if pages[0] == pages[1]:
            return Message("Only slide {number}", number=first)
        return Message("Only slides {first} to {last}", first=first, last=last)
    if pages[0] == pages[1]:
        return Message("Only page {page}", page=first)
    return Message("Only pages {first} to {last}", first=first, last=last)


def phrases_of(pools: Sequence[Pool]) -> tuple[str, ...]:
    """The best of each document or chapter in turn."""
    bodies = [body for pool in pools for body in pool.bodies][:MOST_PHRASES]
    in_turn = chain.from_iterable(zip_longest(*(body.once(key_phrases) for body in bodies)))
    return tuple(islice(dict.fromkeys(filter(None, in_turn)), MOST_PHRASES))


def notices_of(
    documents: Sequence[Document], request: Request, pools: Sequence[Pool]
) -> Iterator[Message]:
    for document, name in names_of(documents).items():
        for notice in document.notices:
            yield Message("{name}: {notice}", name=name, notice=notice) if documents[1:] else notice
    orders = [order for pool in pools for order in pool.orders]
    yield from dict.fromkeys(notice for order in orders for notice in order.notices)
    missing = [w for w in orders[0].missing_words if all(w in o.missing_words for o in orders)]
    if words := ", ".join(missing):
        if (request.pages or request.section) and documents[0].slide_count:
            yield Hint("Not found on these slides: {words}. Try other focus words.", words=words)
        elif request.pages or request.section:
            yield Hint("Not found on these pages: {words}. Try other focus words.", words=words)
        else:
            yield Hint("Not found in the main text: {words}. Try other focus words.", words=words)
