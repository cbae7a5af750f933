"""How the running text of a document is set. All other type is judged against it."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from operator import attrgetter

from ringkas.reading.pdf.pages import LONG_LINE, USUAL_PITCH, USUAL_SIZE, Page, TextLine

# Of the body's size:
SMALLER, NOTICEABLY_LARGER, LARGER = 0.94, 1.07, 1.14
NARROW = 0.6  # of a full line

_SAME_SIZE = 0.07  # the share by which two sizes may differ
_SAMPLE_PAGES = 60
_COMMON = 0.6  # of the count of the commonest value
_FULL_LINE_QUANTILE = 0.75
_LEAST_PITCH, _MOST_PITCH = 0.8, 3.2
_SLIDE_SHAPE = 1.2  # width over height
_LEAST_SLIDE_SIZE = 13  # points
_MOST_SLIDE_CHARACTERS = 900


@dataclass(frozen=True, slots=True)
class BodyType:
    size: float
    face: int
    measure: float  # the width of a full line
    pitch: float  # from one baseline to the next, as a multiple of the size
    slides: bool


def find_body_type(pages: list[Page]) -> BodyType:
    sample = pages[:: len(pages) // _SAMPLE_PAGES + 1]
    lines = [line for page in sample for line in page.lines]
    long = [line for line in lines if len(line.text) > LONG_LINE and not line.cell] or lines
    amounts: Counter[float] = Counter()
    for line in long:
        amounts[round(line.size * 2) / 2] += len(line.text)
    # Notes and references in smaller type can outweigh the text that they serve.
    size = _largest_common(amounts, otherwise=USUAL_SIZE)
    running = [line for line in long if is_like(line.size, size)]
    widths = sorted(max(line.width, 1) for line in running) or [1.0]
    faces = Counter(line.face for line in running) or Counter([0])
    return BodyType(
        size,
        faces.most_common(1)[0][0],
        widths[int(len(widths) * _FULL_LINE_QUANTILE)],
        _largest_common(_pitches(sample, size), otherwise=USUAL_PITCH),
        size >= _LEAST_SLIDE_SIZE and _are_slides(sample, lines),
    )


def is_like(size: float, other: float) -> bool:
    return abs(size - other) <= _SAME_SIZE * other


def _are_slides(pages: list[Page], lines: list[TextLine]) -> bool:
    wide = sum(page.width > _SLIDE_SHAPE * page.height for page in pages) > len(pages) / 2
    return wide and sum(len(line.text) for line in lines) < _MOST_SLIDE_CHARACTERS * len(pages)


def _largest_common(counts: Counter[float], otherwise: float) -> float:
    least = _COMMON * max(counts.values(), default=0)
    return max((value for value, count in counts.items() if count > least), default=otherwise)


def _pitches(pages: list[Page], size: float) -> Counter[float]:
    """The distances between lines where one plainly carries on from another."""
    pitches: Counter[float] = Counter()
    for page in pages:
        for above, below in pairwise(sorted(page.lines, key=attrgetter("order"))):
            pitch = round((below.baseline - above.baseline) / size, 1)
            carried_on = below.text[0].islower() or above.text[-1].isalpha()
            if _LEAST_PITCH < pitch < _MOST_PITCH and carried_on and len(above.text) > LONG_LINE:
                pitches[pitch] += is_like(above.size, size) and is_like(below.size, size)
    return +pitches
