"""Get each page's text by the first means that works: PDFium, pdfminer.six, text recognition."""

import io
import os
import re
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import cached_property
from itertools import islice
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pypdfium2
import pypdfium2.raw as api

from ringkas.reading import refusals
from ringkas.reading.limits import check_pages
from ringkas.reading.pdf import scans
from ringkas.reading.pdf.pages import PAGE_PICTURE, Extracted, characters_in
from ringkas.reading.pdf.pdfium_page import extract_page
from ringkas.reading.pdf.pictures import holds_text, is_paper, whole_page
from ringkas.reading.raw_blocks import tidy

if TYPE_CHECKING:
    from ringkas.reading.pdf.miner import Miner

_UNMAPPED = re.compile("[\x00-\x08\x0e-\x1f\x80-\x9f\ue000-\uefff\ufffd]+")
_FIRST_CODES = "!\"#$%&'()*+/"  # what a font that numbers its glyphs from 33 seems to say
_MOST_UNMAPPED, _MOST_FIRST_CODES = 0.12, 0.35  # of a page's characters
_FEW_UNMAPPED, _FEW_FIRST_CODES = 3, 30  # characters
_STAMP = 120  # characters that a scanner or a library may print over a picture of a page
_LARGEST_STAMP = 13  # points
_SMALLEST_PICTURE = 0.1  # of a page that has nothing else
_DRAWN_LETTERS = 500  # segments of paths
_MOST_OBJECTS, _MOST_BOOKMARKS = 2000, 20_000
_LAYER_KEY = re.compile(rb"/OC[\s<]")
_DOCUMENT = re.compile(r"\.(?:pdf|docx?|od[tsp]|rtf|epub|html?|md|txt|xlsx?|pptx?|eml|msg)$", re.I)
_MOST_PROCESSES, _PAGES_PER_PROCESS = 4, 60
_PAGES_PER_OPENING = 500  # PDFium keeps all that it has parsed until the file is closed


class Bookmark(NamedTuple):
    title: str
    page: int
    level: int
    left: float = 0  # in PDF space, as is its height, where it says
    height: float = 0


class Catalogue(NamedTuple):
    page_count: int
    title: str
    bookmarks: list[Bookmark]
    attachments: list[str]  # the names of the documents inside it, as in a portfolio
    is_dynamic_form: bool  # its pages are only a note that says so
    page_labels: tuple[str, ...] = ()
    author: str = ""


class Access(NamedTuple):
    """What opens a PDF, besides its path."""

    password: str | None = None
    held: bytes | None = None  # its content, if it is in memory alone


def share_count(page_count: int) -> int:
    """Among how many processes the pages are dealt out."""
    return max(1, min(os.cpu_count() or 1, _MOST_PROCESSES, page_count // _PAGES_PER_PROCESS))


def extract(path: Path, access: Access, share: int) -> Iterator[Catalogue | Extracted]:
    """One share of the pages. The first share opens with the catalogue."""
    with closing(_Source(path, access)) as source:
        count = source.page_count()
        if not share:
            yield source.catalogue(count)
        for done, number in enumerate(range(share + 1, count + 1, share_count(count)), 1):
            if done % _PAGES_PER_OPENING == 0:
                source.reopen()
            yield source.page(number)


def printed_pages(path: Path, access: Access, numbers: list[int]) -> Iterator[int]:
    """Those of the pages that look like paper, and not like a cover or a photograph."""
    with closing(_Source(path, access)) as source:
        yield from filter(source.looks_printed, numbers)


def recognise(path: Path, access: Access, unread: list[Extracted]) -> Iterator[Extracted]:
    with closing(_Source(path, access)) as source:
        yield from map(source.recognised, unread)


class _Source:
    def __init__(self, path: Path, access: Access) -> None:
        self._path, (self._password, self._held) = path, access
        self._pdf = self._open()
        self._seen_pictures: set[int] = set()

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
        pdf = self._pdf
        if pdf is None:
            return Catalogue(count, "", [], [], is_dynamic_form=False)
        title, bookmarks, labels, author = "", [], tuple[str, ...](), ""
        with suppress(UnicodeError, pypdfium2.PdfiumError):
            title, bookmarks = pdf.get_metadata_value("Title"), list(_bookmarks(pdf))
            labels = tuple(map(pdf.get_page_label, range(count)))
            author = pdf.get_metadata_value("Author")
        is_dynamic_form = pdf.get_formtype() == api.FORMTYPE_XFA_FULL
        attachments = list(_attachments(pdf))
        return Catalogue(count, title, bookmarks, attachments, is_dynamic_form, labels, author)

    def page(self, number: int) -> Extracted:
        found = self._by_pdfium(number)
        if found is not None and not _is_garbled(found):
            return found
        found = self._by_miner(number)
        return _unread(number) if found is None or _is_garbled(found) else found

    def looks_printed(self, number: int) -> bool:
        """A cover may be as pale as paper, but has no lines of text."""
        if (page := self._load(number)) is None:
            return True
        with closing(page):
            return (number > 1 and is_paper(page)) or holds_text(page, whole_page(page))

    def recognised(self, found: Extracted) -> Extracted:
        if (page := self._load(found.number)) is None:
            return found
        with closing(page):
            if found.missed:
                return scans.recognise_page(page, found.number)
            return scans.recognise_pictures(page, found)

    def _open(self) -> pypdfium2.PdfDocument | None:
        try:
            pdf = pypdfium2.PdfDocument(self._held or self._path, password=self._password)
        except pypdfium2.PdfiumError as error:
            if error.err_code == api.FPDF_ERR_PASSWORD:
                raise refusals.locked(self._path, self._password) from None
            if error.err_code == api.FPDF_ERR_SECURITY:
                raise refusals.restricted(self._path) from None
            return None
        if pdf.get_formtype() != api.FORMTYPE_XFA_FULL:
            pdf.init_forms()
        return pdf

    def _load(self, number: int) -> pypdfium2.PdfPage | None:
        try:
            return None if self._pdf is None else self._pdf[number - 1]
        except pypdfium2.PdfiumError:
            return None

    def _by_pdfium(self, number: int) -> Extracted | None:
        if (page := self._load(number)) is None:
            return None
        try:
            found = extract_page(page, number, self._has_layered_forms, self._seen_pictures)
            if characters_in(found.pieces) < _STAMP and not found.recognised:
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
    def _has_layered_forms(self) -> bool:
        """PDFium does not say which layer a form is in, but the key that does is never packed."""
        if self._held:
            return bool(_LAYER_KEY.search(self._held))
        with self._path.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as data:
            return bool(_LAYER_KEY.search(data))

    @cached_property
    def _miner(self) -> "Miner | None":
        from ringkas.reading.pdf.miner import Miner

        try:
            return Miner(io.BytesIO(self._held or self._path.read_bytes()), self._password)
        except Exception:  # as above
            return None


def _unread(number: int) -> Extracted:
    return Extracted(number, (0, 0, 1, 1), 0, [], missed=True)


def _bookmarks(pdf: pypdfium2.PdfDocument) -> Iterator[Bookmark]:
    for bookmark in islice(pdf.get_toc(), _MOST_BOOKMARKS):
        destination = bookmark.get_dest()
        if destination and (index := destination.get_index()) is not None:
            mode, view = destination.get_view()
            place = {api.PDFDEST_VIEW_XYZ: view[:2], api.PDFDEST_VIEW_FITH: [0, *view[:1]]}
            title, level = bookmark.get_title(), bookmark.level + 1
            yield Bookmark(title, index + 1, level, *place.get(mode, ()))


def _attachments(pdf: pypdfium2.PdfDocument) -> Iterator[str]:
    for place in range(pdf.count_attachments()):
        with suppress(UnicodeError, pypdfium2.PdfiumError):
            if _DOCUMENT.search(name := pdf.get_attachment(place).get_name()):
                yield tidy(name)


def _is_garbled(page: Extracted) -> bool:
    """Did the fonts fail to say which letters their glyphs are?"""
    text = "".join([piece[0] for piece in page.pieces])
    unmapped = sum(map(len, _UNMAPPED.findall(text)))
    return (
        unmapped > _MOST_UNMAPPED * len(text) + _FEW_UNMAPPED
        or sum(map(text.count, _FIRST_CODES)) > _MOST_FIRST_CODES * len(text) + _FEW_FIRST_CODES
    )


def _shows_more(page: pypdfium2.PdfPage, found: Extracted) -> bool:
    """Does a page with next to no text show a picture, or letters drawn as shapes?"""
    width, height = page.get_size()
    covered, shapes = 0.0, 0
    for item in islice(page.get_objects(), _MOST_OBJECTS):
        if item.type == api.FPDF_PAGEOBJ_IMAGE:
            left, bottom, right, top = item.get_bounds()
            covered += 1 if item.level else (right - left) * (top - bottom) / (width * height or 1)
        elif item.type == api.FPDF_PAGEOBJ_PATH:
            shapes += api.FPDFPath_CountSegments(item)
    if found.pieces:
        stamped = max(piece[4] for piece in found.pieces) < _LARGEST_STAMP
        return stamped and covered > PAGE_PICTURE and width < height
    return covered > _SMALLEST_PICTURE or shapes > _DRAWN_LETTERS or bool(found.pictures)
