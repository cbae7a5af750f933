"""Read pictures of text, as a scanned PDF of them would be read."""

from collections.abc import Iterator
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from statistics import median

from ringkas.errors import NoTextFound
from ringkas.messages import Message
from ringkas.progress import Stage
from ringkas.reading import limits, refusals
from ringkas.reading.isolation import isolated
from ringkas.reading.pdf.pages import LONG_LINE, USUAL_SIZE, Extracted, Piece, main_turn
from ringkas.reading.pdf.reader import read_pdf
from ringkas.reading.photos.paging import Fitting, bound, fitted
from ringkas.reading.raw_blocks import RawDocument
from ringkas.reading.recognition.package import can_recognise
from ringkas.reading.source_file import SourceFile

_MOST_SCALING = 10
_CAUTION = Message("Check names and numbers: they were read from a picture.")


def read(source: SourceFile, *others: SourceFile) -> RawDocument:
    """Several files are the pages of one document."""
    _check_installed(source.path)
    pages = bound(_pages([source, *others]))
    fittings: dict[int, Fitting] = {}

    def fit(page: Extracted) -> Extracted:
        if not page.pieces:  # nobody photographs a blank page, so it was too blurred to read
            return page._replace(missed=page.missed or bool(others))
        fittings[page.number] = fitting = _fitting(page.pieces)
        return _fitted(page, fitting)

    try:
        document = read_pdf(source.path, None, source.progress, pages, fit, _CAUTION)
    except NoTextFound:
        raise refusals.no_text_in_picture(source.path) from None
    document.held_pdf = fitted(pages, fittings)
    return document


def shows_print(source: SourceFile) -> bool:
    """In a small part of the time that reading takes."""
    _check_installed(source.path)
    (found,) = isolated(_shows_print, source.path, source.data)
    return found


def _check_installed(path: Path) -> None:
    if not (can_recognise() and find_spec("pi_heif")):
        raise refusals.picture(path)


def _pages(sources: list[SourceFile]) -> Iterator[bytes]:
    total, done, size = len(sources), 0, 0
    limits.check_pages(total, sources[0].path, limits.PICTURES)
    for source in sources:
        source.progress(Stage.READING, done, total)
        with closing(isolated(_prepare, source.path, source.data)) as prepared:
            for found in prepared:
                if isinstance(found, int):
                    total += found - 1
                else:
                    done, size = done + 1, size + len(found)
                    limits.check_part(size, source.path)
                    yield found
                limits.check_pages(total := max(total, done), source.path, limits.PICTURES)
                source.progress(Stage.READING, done, total)
        del source.data


def _prepare(path: Path, data: bytes) -> Iterator[int | bytes]:
    from ringkas.reading.photos import preparing

    return preparing.prepare(path, data)


def _shows_print(path: Path, data: bytes) -> Iterator[bool]:
    from ringkas.reading.photos import preparing

    yield preparing.shows_print(path, data)


def _fitting(pieces: list[Piece]) -> Fitting:
    """Upright, and with print of the usual size, however far away the camera was."""
    long = [piece for piece in pieces if len(piece[0]) > LONG_LINE] or pieces
    scale = USUAL_SIZE / median(piece[4] for piece in long)
    return Fitting(main_turn(pieces), min(max(scale, 1 / _MOST_SCALING), _MOST_SCALING))


def _fitted(page: Extracted, fitting: Fitting) -> Extracted:
    k = fitting.scale
    pieces: list[Piece] = [
        (text, turn, (k * x0, k * y0, k * x1, k * y1), (k * x, k * y), round(k * size, 1), face)
        for text, turn, (x0, y0, x1, y1), (x, y), size, face in page.pieces
    ]
    crop = 0, 0, k * page.crop[2], k * page.crop[3]
    return page._replace(crop=crop, rotation=fitting.quarters, pieces=pieces)
