"""Read a PDF, and say what in it could not be read."""

import gc
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import groupby
from pathlib import Path

from ringkas.document import Citation
from ringkas.errors import ModelUnavailable, UnreadableFile
from ringkas.messages import Message
from ringkas.progress import PageRead, Progress, Stage, WatchingPages
from ringkas.reading import refusals
from ringkas.reading.isolation import isolated
from ringkas.reading.limits import check_characters
from ringkas.reading.pdf.arranging import arrange
from ringkas.reading.pdf.extracting import (
    Access,
    Catalogue,
    extract,
    printed_pages,
    recognise,
    share_count,
)
from ringkas.reading.pdf.page_numbers import page_labels
from ringkas.reading.pdf.pages import PICTURED, Extracted, Page, characters_in, upright_page
from ringkas.reading.pdf.text_lines import join_rows
from ringkas.reading.raw_blocks import RawDocument
from ringkas.reading.recognition.package import can_recognise

_MOST_NAMED = 10  # attachments


def read_pdf(
    path: Path,
    password: str | None,
    progress: Progress,
    held: bytes | None = None,
    fit: Callable[[Extracted], Extracted] = lambda page: page,
    caution: Message | None = None,
) -> RawDocument:
    """`held` is the content of a PDF that is in memory alone. `path` then only names it.

    `fit` may turn and scale each page that was recognised, and `caution` stands in place of the
    notice that names those pages.
    """
    access = Access(password, held)
    catalogue, pages, unread = _read_pages(path, access, progress)
    wholly = [number for number, found in unread.items() if found.missed]
    if wholly and 2 * len(wholly) <= len(pages):  # among pages of text, a picture is no loss
        for number in set(wholly).difference(isolated(printed_pages, path, access, wholly)):
            del unread[number]
    has_pictures, notices = bool(unread), list(_parts_not_read(catalogue))
    try:
        for found in map(fit, _recognised(path, access, list(unread.values()), progress)):
            if characters_in(found.pieces) > characters_in(unread[found.number].pieces):
                pages[found.number - 1] = _page_of(found)
                if isinstance(progress, WatchingPages):
                    progress.on_page(_first_look(found))
            if not found.missed:
                del unread[found.number]
    except ModelUnavailable as error:
        if not _have_text(pages, unread):
            raise
        notices.append(error.message)
    if notices and not _have_text(pages, unread):
        raise UnreadableFile(notices[0])
    if has_pictures and not _have_text(pages, unread):
        raise _refusal(path, saw_text=bool(unread))
    with _without_collecting():
        blocks = arrange(pages, catalogue)
    labels = page_labels(blocks, catalogue.page_count, catalogue.page_labels)
    notices += _page_notices(pages, unread, labels, caution)
    document = RawDocument(blocks, None, notices, catalogue.page_count, page_labels=labels)
    document.held_pdf = held
    document.stated = Citation((catalogue.author,))
    return document


def _read_pages(
    path: Path, access: Access, progress: Progress
) -> tuple[Catalogue, list[Page], dict[int, Extracted]]:
    """The pages, and by their numbers those that show something which is still to be read."""
    pages, unread, characters = [], {}, 0
    with ExitStack() as stack:
        shares = [stack.enter_context(closing(isolated(extract, path, access, 0)))]
        catalogue = next(shares[0])
        assert isinstance(catalogue, Catalogue)
        for share in range(1, share_count(catalogue.page_count)):
            shares.append(stack.enter_context(closing(isolated(extract, path, access, share))))
        stack.enter_context(_without_collecting())
        for done in range(catalogue.page_count):
            progress(Stage.READING, done, catalogue.page_count)
            extracted = next(shares[done % len(shares)], None)
            if not isinstance(extracted, Extracted):  # the file changed while it was read
                raise refusals.damaged(path)
            characters += characters_in(extracted.pieces)
            check_characters(characters, path)
            pages.append(_page_of(extracted))
            if extracted.missed or extracted.pictures:
                unread[extracted.number] = extracted
    return catalogue, pages, unread


@contextmanager
def _without_collecting() -> Iterator[None]:
    """A book's lines are many and all are kept, so looking for garbage among them wastes time."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


def _recognised(
    path: Path, access: Access, unread: list[Extracted], progress: Progress
) -> Iterator[Extracted]:
    if unread and can_recognise():
        with closing(isolated(recognise, path, access, unread)) as recognised:
            for done in range(len(unread)):
                progress(Stage.RECOGNISING, done, len(unread))
                yield next(recognised)


def _page_of(extracted: Extracted) -> Page:
    page = upright_page(extracted)
    join_rows(page)
    return page


def _first_look(found: Extracted) -> PageRead:
    alone = Catalogue(1, "", [], [], is_dynamic_form=False)
    blocks = arrange([_page_of(found._replace(number=1))], alone)
    return PageRead(found.number, tuple(block.text for block in blocks))


def _have_text(pages: list[Page], unread: dict[int, Extracted]) -> bool:
    return any(page.lines and not _is_missed(page, unread) for page in pages)


def _is_missed(page: Page, unread: dict[int, Extracted]) -> bool:
    return page.number in unread and unread[page.number].missed and not page.recognised


def _refusal(path: Path, saw_text: bool) -> Exception:
    if not can_recognise():
        return refusals.scan(path)
    if not saw_text:
        return refusals.unrecognised(path)
    return UnreadableFile(
        Message(
            "{name} is a scan that Ringkas could not read. It may be unclear, or in an alphabet "
            "that Ringkas does not recognise. Try a clearer scan, or ask for a typed copy.",
            name=path.name,
        )
    )


def _parts_not_read(catalogue: Catalogue) -> Iterator[Message]:
    if names := catalogue.attachments:
        yield Message(
            "This PDF holds other documents, which were not read: {names}. "
            "Save them from a PDF reader and open each one.",
            names=", ".join(names[:_MOST_NAMED] + ["…"] * (len(names) > _MOST_NAMED)),
        )
    if catalogue.is_dynamic_form:
        yield Message(
            "This PDF is an XFA form, whose contents were not read. "
            "Open it in Adobe Reader, print it to a PDF and open that."
        )


def _page_notices(
    pages: list[Page], unread: dict[int, Extracted], labels: Sequence[str], caution: Message | None
) -> Iterator[Message]:
    if missed := {page.number for page in pages if _is_missed(page, unread)}:
        yield Message("No text could be read on {pages}.", pages=_named(missed, labels))
    if partly := unread.keys() - missed:
        yield Message(
            "Text in a picture on {pages} could not be read.", pages=_named(partly, labels)
        )
    if recognised := [page.number for page in pages if page.recognised or _has_pictured(page)]:
        yield caution or Message(
            "Check names and numbers on {pages}, read from a scan.",
            pages=_named(recognised, labels),
        )


def _has_pictured(page: Page) -> bool:
    return any(line.face & PICTURED for line in page.lines)


def _named(numbers: Collection[int], labels: Sequence[str]) -> Message:
    """As "page 4" or "pages 2–3, 9", by their printed numbers."""
    counted = enumerate(sorted(numbers))
    runs = [
        [labels[number - 1] if labels else str(number) for _, number in run]
        for _, run in groupby(counted, lambda pair: pair[1] - pair[0])
    ]
    if len(numbers) == 1:
        return Message("page {page}", page=runs[0][0])
    ranges = (f"{run[0]}–{run[-1]}" if len(run) > 1 else run[0] for run in runs)
    return Message("pages {pages}", pages=", ".join(ranges))
