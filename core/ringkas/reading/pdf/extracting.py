"""Get each page's text by the first means that works: PDFium, pdfminer.six, text recognition."""

import io
import os
import re
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pypdfium2
import pypdfium2.raw as api

from ringkas.reading import refusals
from ringkas.reading.limits import check_pages
from ringkas.reading.pdf import scans
from ringkas.reading.pdf.pages import Extracted
from ringkas.reading.pdf.pdfium import extract_page

if TYPE_CHECKING:
    from ringkas.reading.pdf.miner import Miner

_UNMAPPED = re.compile("[\x00-\x08\x0e-\x1f\x80-\x9f\ue000-\uefff\ufffd]+")
_FIRST_CODES = "!\"#$%&'()*+/"  # what a font that numbers its glyphs from 33 seems to say
_STAMP = 120  # characters that a scanner or a library may print over a picture of a page
_MOST_PROCESSES, _PAGES_PER_PROCESS = 4, 60
_PAGES_PER_OPENING = 500  # PDFium keeps all that it has parsed until the file is closed


class Bookmark(NamedTuple):
    title: str
    page: int
    level: int


class Catalogue(NamedTuple):
    page_count: int
    title: str
    bookmarks: list[Bookmark]


def share_count(page_count: int) -> int:
    """Among how many processes the pages are dealt out."""
    return max(1, min(os.cpu_count() or 1, _MOST_PROCESSES, page_count // _PAGES_PER_PROCESS))


def extract(path: Path, password: str | None, share: int) -> Iterator[Catalogue | Extracted]:
    """One share of the pages. The first share opens with the catalogue."""
    with closing(_Source(path, password)) as source:
        count = source.page_count()
        if not share:
            yield source.catalogue(count)
        for done, number in enumerate(range(share + 1, count + 1, share_count(count)), 1):
            if done % _PAGES_PER_OPENING == 0:
                source.reopen()
            yield source.page(number)


def printed_pages(path: Path, password: str | None, numbers: list[int]) -> Iterator[int]:
    """Those of the pages that look like paper, and not like a cover or a photograph."""
    with closing(_Source(path, password)) as source:
        yield from filter(source.looks_printed, numbers)


def recognise(path: Path, password: str | None, numbers: list[int]) -> Iterator[Extracted]:
    with closing(_Source(path, password)) as source:
        yield from map(source.recognised, numbers)


class _Source:
    def __init__(self, path: Path, password: str | None) -> None:
        self._path, self._password = path, password
        self._pdf = self._open()

    def close(self) -> None:
        if self._pdf is not None:
            self._pdf.close()

    def reopen(self) -> None:
        self.close()
        self._pdf = self._open()

    def page_count(self) -> int:
        count = len(self._pdf or self._miner or ())
        if not count:
            raise refusals.damaged(self._path)
        check_pages(count, self._path)
        return count

    def catalogue(self, count: int) -> Catalogue:
        if self._pdf is not None:
            with suppress(UnicodeError, pypdfium2.PdfiumError):
                title = self._pdf.get_metadata_value("Title")
                return Catalogue(count, title, list(_bookmarks(self._pdf)))
        return Catalogue(count, "", [])

    def page(self, number: int) -> Extracted:
        found = self._by_pdfium(number)
        if found is None or _is_garbled(found):
            found = self._by_miner(number)
        if found is None or _is_garbled(found):
            return _unread(number)
        return found

    def looks_printed(self, number: int) -> bool:
        """Is it mostly of one light tone, as paper is?"""
        if (page := self._load(number)) is None:
            return False
        tones: list[int] = sorted(page.render(60 / max(page.get_size()), grayscale=True).buffer)
        page.close()
        return tones[len(tones) // 4] > max(130, tones[len(tones) * 9 // 10] - 60)

    def recognised(self, number: int) -> Extracted:
        if (page := self._load(number)) is None:
            return _unread(number)
        with closing(page):
            return scans.recognise_page(page, number)

    def _open(self) -> pypdfium2.PdfDocument | None:
        try:
            return pypdfium2.PdfDocument(self._path, password=self._password)
        except pypdfium2.PdfiumError as error:
            if error.err_code == api.FPDF_ERR_PASSWORD:
                raise refusals.locked(self._path, self._password) from None
            if error.err_code == api.FPDF_ERR_SECURITY:
                raise refusals.restricted(self._path) from None
            return None

    def _load(self, number: int) -> pypdfium2.PdfPage | None:
        try:
            return None if self._pdf is None else self._pdf[number - 1]
        except pypdfium2.PdfiumError:
            return None

    def _by_pdfium(self, number: int) -> Extracted | None:
        if (page := self._load(number)) is None:
            return None
        try:
            found = extract_page(page, number)
            if sum([len(piece[0]) for piece in found.pieces]) < _STAMP:
                return found._replace(missed=_shows_more(page, found))
            return found
        except pypdfium2.PdfiumError:
            return None
        finally:
            page.close()

    def _by_miner(self, number: int) -> Extracted | None:
        try:
            found = self._miner.extract_page(number) if self._miner else None
        except Exception:  # a damaged page makes it raise errors of every kind
            return None
        return found if found and found.pieces else None

    @cached_property
    def _miner(self) -> "Miner | None":
        from ringkas.reading.pdf.miner import Miner

        try:
            return Miner(io.BytesIO(self._path.read_bytes()), self._password)
        except Exception:  # as above
            return None


def _unread(number: int) -> Extracted:
    return Extracted(number, (0, 0, 1, 1), 0, [], missed=True)


def _bookmarks(pdf: pypdfium2.PdfDocument) -> Iterator[Bookmark]:
    for bookmark in islice(pdf.get_toc(), 20_000):
        destination = bookmark.get_dest()
        if destination and (index := destination.get_index()) is not None:
            yield Bookmark(bookmark.get_title(), index + 1, bookmark.level + 1)


def _is_garbled(page: Extracted) -> bool:
    """Did the fonts fail to say which letters their glyphs are?"""
    text = "".join([piece[0] for piece in page.pieces])
    unmapped = sum(map(len, _UNMAPPED.findall(text)))
    return (
        unmapped > 0.12 * len(text) + 3
        or sum(map(text.count, _FIRST_CODES)) > 0.35 * len(text) + 30
    )


def _shows_more(page: pypdfium2.PdfPage, found: Extracted) -> bool:
    """Does a page with next to no text show a picture, or letters drawn as shapes?"""
    width, height = page.get_size()
    covered, shapes = 0.0, 0
    for item in islice(page.get_objects(), 2000):
        if item.type == api.FPDF_PAGEOBJ_IMAGE:
            left, bottom, right, top = item.get_bounds()
            covered += 1 if item.level else (right - left) * (top - bottom) / (width * height or 1)
        elif item.type == api.FPDF_PAGEOBJ_PATH:
            shapes += api.FPDFPath_CountSegments(item)
    if found.pieces:
        return covered > 0.8 and width < height and max(piece[4] for piece in found.pieces) < 13
    return covered > 0.1 or shapes > 500
