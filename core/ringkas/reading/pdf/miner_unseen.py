"""What is covered or struck out on a page that pdfminer.six reads, and that cannot be rendered."""

from collections.abc import Iterator, Sequence
from typing import Any

from pdfminer.layout import LTChar, LTComponent, LTImage, LTRect

from ringkas.reading.pdf.geometry import ByPlace, height_of, middle_of
from ringkas.reading.raw_blocks import GAP

_THICKEST_RULE = 2.5  # points
_STRUCK_BETWEEN = 0.3, 0.7  # of a character's height
_RUNS_ON = 12  # points by which a table's rule passes the words that it crosses
# Its opacity is not known, so only a dark or a white fill is taken to cover, and no highlighter's.
_DARK, _WHITE = 0.45, 0.97
_ALIKE = 0.05  # in lightness


def as_shown(painted: Sequence[LTComponent]) -> Iterator[tuple[LTChar, str]]:
    """Each character with the text that it shows. A run of covered ones is one gap."""
    places = [at for at, item in enumerate(painted) if not isinstance(item, LTChar)]
    shapes = ByPlace([painted[at].bbox for at in places], places)
    characters = [(at, item) for at, item in enumerate(painted) if isinstance(item, LTChar)]
    by_place = ByPlace([item.bbox for _, item in characters], [item for _, item in characters])
    striking = {at for at in places if _strikes(painted[at], by_place)}
    gap_level = None
    for order, character in characters:
        x, y = middle_of(character.bbox)
        low, high = (character.y0 + share * character.height for share in _STRUCK_BETWEEN)
        is_struck = striking.intersection(shapes.touching((x, low, x, high)))
        fills = [(at, _fill_of(painted[at])) for at in sorted(shapes.touching((x, y, x, y)))]
        over = [fill for at, fill in fills if fill is not None and at > order]
        ground = [1.0, *(fill for at, fill in fills if fill is not None and at < order)][-1]
        is_plain_ink = character.ncs.name.startswith("Device")
        blends = is_plain_ink and abs(ground - _lightness(character.graphicstate.ncolor)) < _ALIKE
        if any(not _DARK < fill < _WHITE for fill in over) or (blends and ground < _DARK):
            yield character, "" if gap_level == character.y0 else GAP
            gap_level = character.y0
        elif is_struck or (blends and ground > _WHITE):
            yield character, ""
        else:
            yield character, character.get_text()
            gap_level = None


def _strikes(shape: Any, characters: ByPlace[LTChar]) -> bool:
    if isinstance(shape, LTImage) or height_of(shape.bbox) > _THICKEST_RULE:
        return False
    crossed = characters.touching(shape.bbox)
    ink = _lightness(shape.stroking_color if shape.stroke else shape.non_stroking_color)
    return (
        bool(crossed)
        and ink < _WHITE
        and shape.x0 > min(character.x0 for character in crossed) - _RUNS_ON
        and shape.x1 < max(character.x1 for character in crossed) + _RUNS_ON
    )


def _fill_of(shape: Any) -> float | None:
    if isinstance(shape, LTImage):
        return (_DARK + _WHITE) / 2
    is_patch = isinstance(shape, LTRect) and shape.fill and height_of(shape.bbox) > _THICKEST_RULE
    return _lightness(shape.non_stroking_color) if is_patch else None


def _lightness(colour: Any) -> float:
    match colour:
        case int(grey) | float(grey) | [int(grey) | float(grey)]:
            return grey
        case [red, green, blue]:
            return float(red + green + blue) / 3
        case [cyan, magenta, yellow, black]:
            return float((1 - (cyan + magenta + yellow) / 3) * (1 - black))
    return 0
