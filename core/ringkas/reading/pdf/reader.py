"""Read a PDF, and say which of its pages could not be read."""

from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import groupby
from pathlib import Path

from ringkas.messages import Message
from ringkas.progress import Progress, Stage
from ringkas.reading import refusals
from ringkas.reading.isolation import isolated
from ringkas.reading.limits import check_characters
from ringkas.reading.pdf.arranging import arrange
from ringkas.reading.pdf.extracting import Catalogue, extract, printed_pages, recognise, share_count
from ringkas.reading.pdf.pages import Extracted, Page, upright_page
from ringkas.reading.pdf.scans import can_recognise
from ringkas.reading.pdf.text_lines import join_rows
from ringkas.reading.raw_blocks import RawDocument


def read_pdf(path: Path, password: str | None, progress: Progress) -> RawDocument:
    catalogue, pages, missed = _read_pages(path, password, progress)
    if missed and can_recognise():
        numbers = sorted(missed)
        if len(missed) < len(pages) / 2:  # among pages of text, a picture is not worth the wait
            numbers = list(isolated(printed_pages, path, password, numbers))
        for page in _recognise_pages(path, password, numbers, progress):
            if len(page.lines) > len(pages[page.number - 1].lines):
                pages[page.number - 1] = page
                missed.remove(page.number)
    if missed and all(page.number in missed or not page.lines for page in pages):
        raise refusals.unrecognised(path) if can_recognise() else refusals.scan(path)
    notices = _notices(sorted(missed), [page.number for page in pages if page.recognised])
    return RawDocument(arrange(pages, catalogue), None, notices, catalogue.page_count)


def _read_pages(
    path: Path, password: str | None, progress: Progress
) -> tuple[Catalogue, list[Page], set[int]]:
    """The pages, and the numbers of those that show something which could not be read."""
    pages, missed, characters = [], set(), 0
    with ExitStack() as stack:
        shares = [stack.enter_context(closing(isolated(extract, path, password, 0)))]
        catalogue = next(shares[0])
        assert isinstance(catalogue, Catalogue)
        for share in range(1, share_count(catalogue.page_count)):
            shares.append(stack.enter_context(closing(isolated(extract, path, password, share))))
        for done in range(catalogue.page_count):
            progress(Stage.READING, done, catalogue.page_count)
            extracted = next(shares[done % len(shares)], None)
            if not isinstance(extracted, Extracted):  # the file changed while it was read
                raise refusals.damaged(path)
            characters += sum([len(piece[0]) for piece in extracted.pieces])
            check_characters(characters, path)
            pages.append(_page_of(extracted))
            if extracted.missed:
                missed.add(extracted.number)
    return catalogue, pages, missed


def _recognise_pages(
    path: Path, password: str | None, numbers: list[int], progress: Progress
) -> Iterator[Page]:
    with closing(isolated(recognise, path, password, numbers)) as recognised:
        for done in range(len(numbers)):
            progress(Stage.RECOGNISING, done, len(numbers))
            yield _page_of(next(recognised))


def _page_of(extracted: Extracted) -> Page:
    page = upright_page(extracted)
    join_rows(page)
    return page


def _notices(missed: list[int], recognised: list[int]) -> list[Message]:
    notices = []
    if missed:
        notices.append(
            Message(
                "No text could be read on these pages, so the summary leaves them out: {pages}.",
                pages=_ranges(missed),
            )
        )
    if recognised:
        notices.append(
            Message(
                "These pages were read from a scan, so check names and numbers: {pages}.",
                pages=_ranges(recognised),
            )
        )
    return notices


def _ranges(numbers: list[int]) -> str:
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
