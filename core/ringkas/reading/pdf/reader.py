"""Read a PDF, and say which of its pages could not be read."""

from contextlib import closing
from itertools import groupby
from pathlib import Path

from ringkas.messages import Message
from ringkas.progress import Progress
from ringkas.reading import refusals
from ringkas.reading.drafts import Reading
from ringkas.reading.isolation import isolated
from ringkas.reading.pdf.extracting import Catalogue, Step, extract
from ringkas.reading.pdf.layout import lay_out
from ringkas.reading.pdf.pages import upright_page
from ringkas.reading.pdf.rows import join_rows
from ringkas.reading.pdf.scans import can_recognise


def read_pdf(path: Path, password: str | None, progress: Progress) -> Reading:
    catalogue = Catalogue(0, "", [])
    pages, missed, recognised = [], [], []
    with closing(isolated(extract, path, password)) as results:
        for result in results:
            if isinstance(result, Catalogue):
                catalogue = result
            elif isinstance(result, Step):
                progress(*result)
            else:
                pages.append(page := upright_page(result))
                join_rows(page)
                missed += [page.number] * result.missed
                recognised += [page.number] * result.recognised
    if missed and len(missed) == sum(bool(page.lines) or page.number in missed for page in pages):
        raise refusals.unrecognised(path) if can_recognise() else refusals.scan(path)
    pages.sort(key=lambda page: page.number)
    notices = _notices(sorted(missed), sorted(recognised))
    return Reading(lay_out(pages, catalogue), None, notices, catalogue.page_count)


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
