"""Get each page's text by the first means that works: PDFium, pdfminer.six, text recognition."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

import pypdfium2
import pypdfium2.raw as api

from ringkas.progress import Stage
from ringkas.reading import refusals
from ringkas.reading.limits import check_characters, check_pages
from ringkas.reading.pdf import scans
from ringkas.reading.pdf.pages import Extracted
from ringkas.reading.pdf.pdfium import extract_page

if TYPE_CHECKING:
    from ringkas.reading.pdf.miner import Miner

_UNMAPPED = re.compile("[\x00-\x08\x0e-\x1f\x80-\x9f\ue000-\uefff\ufffd]")
_STAMP = 120  # characters that a scanner or a library may print over a picture of a page
_PAGES_PER_OPENING = 500  # PDFium keeps all that it has parsed until the file is closed


class OutlineEntry(NamedTuple):
    title: str
    page: int
    level: int


class Catalogue(NamedTuple):
    page_count: int
    title: str
    outline: list[OutlineEntry]


class Step(NamedTuple):
    stage: Stage
    done: int
    total: int


def extract(path: Path, password: str | None) -> Iterator[Catalogue | Extracted | Step]:
    """The catalogue, then the pages, with those that need recognising last."""
    with path.open("rb") as file:
        source = _Source(path, file, password)
        try:
            yield from _extract(source, path)
        finally:
            source.close()


def _extract(source: "_Source", path: Path) -> Iterator[Catalogue | Extracted | Step]:
    catalogue = source.catalogue()
    yield catalogue
    missed, characters = [], 0
    for number in range(1, catalogue.page_count + 1):
        yield Step(Stage.READING, number - 1, catalogue.page_count)
        page = source.page(number)
        characters += sum([len(piece[0]) for piece in page.pieces])
        check_characters(characters, path)
        if page.missed and scans.can_recognise():
            missed.append(page)
        else:
            yield page
    if len(missed) < catalogue.page_count / 2:
        # Among pages of text, a cover or a photograph is not worth seconds of recognition.
        yield from (pictures := [page for page in missed if not source.looks_printed(page.number)])
        missed = [page for page in missed if page not in pictures]
    for done, page in enumerate(missed):
        yield Step(Stage.RECOGNISING, done, len(missed))
        yield source.recognised(page)


class _Source:
    def __init__(self, path: Path, file: BinaryIO, password: str | None) -> None:
        self._path, self._file, self._password = path, file, password
        self._pdf = self._open()

    def close(self) -> None:
        if self._pdf is not None:
            self._pdf.close()

    def catalogue(self) -> Catalogue:
        if self._pdf is None:
            if not self._miner:
                raise refusals.damaged(self._path)
            check_pages(len(self._miner), self._path)
            return Catalogue(len(self._miner), "", [])
        check_pages(len(self._pdf), self._path)
        try:
            title, outline = self._pdf.get_metadata_value("Title"), list(_outline(self._pdf))
        except (UnicodeError, pypdfium2.PdfiumError):
            title, outline = "", []
        return Catalogue(len(self._pdf), title, outline)

    def page(self, number: int) -> Extracted:
        if number % _PAGES_PER_OPENING == 0:
            self.close()
            self._pdf = self._open()
        found = self._by_pdfium(number)
        if found is None or _is_garbled(found):
            found = self._by_miner(number)
        if found is None or _is_garbled(found):
            return Extracted(number, (0, 0, 1, 1), 0, [], missed=True)
        return found

    def looks_printed(self, number: int) -> bool:
        """Is it mostly of one light tone, as paper is?"""
        if (page := self._load(number)) is None:
            return False
        tones = sorted(page.render(60 / max(page.get_size()), grayscale=True).buffer)
        page.close()
        return tones[len(tones) // 4] > max(130, tones[len(tones) * 9 // 10] - 60)

    def recognised(self, missed: Extracted) -> Extracted:
        if (page := self._load(missed.number)) is None:
            return missed
        found = scans.recognise_page(page, missed.number)
        page.close()
        return found if len(found.pieces) > len(missed.pieces) else missed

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
            return Miner(self._file, self._password)
        except Exception:  # as above
            return None


def _outline(pdf: pypdfium2.PdfDocument) -> Iterator[OutlineEntry]:
    for bookmark in islice(pdf.get_toc(), 20_000):
        destination = bookmark.get_dest()
        if destination and (index := destination.get_index()) is not None:
            yield OutlineEntry(bookmark.get_title(), index + 1, bookmark.level + 1)


def _is_garbled(page: Extracted) -> bool:
    """Did the fonts fail to say which letters their glyphs are?"""
    text = "".join([piece[0] for piece in page.pieces[:: len(page.pieces) // 12 + 1]])
    return len(_UNMAPPED.findall(text)) > 0.12 * len(text) + 3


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
