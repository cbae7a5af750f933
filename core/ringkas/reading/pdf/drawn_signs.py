"""Signs that are drawn and not typed: bullets, tick boxes, and the bars of a redaction."""

import re
from collections.abc import Iterator

import pypdfium2

from ringkas.reading.pdf.geometry import (
    ByPlace,
    Rectangle,
    area_of,
    contains,
    grown,
    height_of,
    is_centred_in,
    middle_of,
    width_of,
)
from ringkas.reading.pdf.inserts import Beside, Insert, Surroundings, baseline_in, part_line_at
from ringkas.reading.pdf.layout_words import REDACTION_LABEL
from ringkas.reading.pdf.mending import Mending
from ringkas.reading.pdf.pages import EMPTY_BOXES, TICKED, TICKS, UNTICKED, USUAL_PITCH
from ringkas.reading.pdf.shapes import WHITE, Patch, Spot, is_like_colour
from ringkas.reading.pdf.snapshots import Snapshot, left_out
from ringkas.reading.raw_blocks import GAP

_EMPTY_BOX = re.compile("|".join(EMPTY_BOXES))
_WORD = re.compile(r"[^\W\d_]{2}")
_SMALLEST_ITEM = 0.8  # of the page's usual size: smaller words at a spot are a chart's key
_INSIDE = 0.7  # of a box's area: the most that a tick fills
_BLACK, _FLAT, _PAPER = 70, 30, 235  # tones
_MOST_LINES_BARRED = 40
# In ems:
_BAR_EDGE = 0.3
_SMALLEST_BULLET, _LARGEST_BULLET = 0.15, 0.62
_SMALLEST_BOX, _LARGEST_BOX = 0.62, 2.0
_MARKER_REACH, _LABEL_REACH = 3, 30
_CLEAR_BEFORE = 1.2
_LOWEST_BAR, _HIGHEST_BAR, _SHORTEST_BAR = 0.6, 2.0, 1.0
_BAR_REACH = 1.2


def drawn_markers(
    mending: Mending, around: Surroundings, spots: list[Spot], fields: list[Rectangle]
) -> Iterator[Insert]:
    """`fields` are the form's own tick boxes, which may have boxes drawn under them."""
    empty_boxes = [found.start() for found in _EMPTY_BOX.finditer(mending.text)]
    empty_boxes += [index for index, sign in mending.changes.items() if sign == UNTICKED]
    if not (spots or empty_boxes):
        return
    size, near = around.usual_size, ByPlace([spot.box for spot in spots], spots)
    in_field = ByPlace(fields, fields)
    for index in filter(mending.is_kept, empty_boxes):
        if _has_tick(mending, mending.ink(index), near):
            mending.changes[index] = TICKED
    taken = set()
    for spot in sorted(spots, key=lambda spot: -area_of(spot.box)):
        if not spot.closed or spot in taken or in_field.touching(spot.box):
            continue
        baseline = baseline_in(spot.box, size)
        marker = Insert("• ", spot.box, baseline, size, _CLEAR_BEFORE, _MARKER_REACH)
        item = around.after(marker)
        worded = item and item.size > _SMALLEST_ITEM * size and _WORD.search(item.text)
        side = height_of(spot.box) / (item.size if item else size)
        if _SMALLEST_BOX < side < _LARGEST_BOX:
            if any(mending.current(i) not in TICKS for i in mending.within(spot.box)):
                continue
            ticked = _has_tick(mending, spot.box, near) if worded or not spot.solid else False
            if (ticked or not spot.solid) and (worded or _follows_sentence(around, marker)):
                taken.update(near.touching(spot.box))
                yield tick_box(around, TICKED if ticked else UNTICKED, spot.box, size)
        elif worded and _SMALLEST_BULLET < side <= _LARGEST_BULLET and not around.before(marker):
            taken.update(near.touching(spot.box))
            if not around.touching(spot.box):
                yield marker._replace(reach_back=0)


def tick_box(around: Surroundings, sign: str, box: Rectangle, size: float) -> Insert:
    """It goes before its words, even where it is printed after them."""
    baseline = baseline_in(box, size)
    insert = Insert(f" {sign} ", box, baseline, size, 0, _MARKER_REACH)
    label = around.before(insert._replace(reach_back=_LABEL_REACH))
    if label and not around.after(insert):
        return insert._replace(box=(label.box[0] - 1, box[1], label.box[0], box[3]))
    return insert


def _follows_sentence(around: Surroundings, marker: Insert) -> bool:
    label = around.before(marker._replace(reach_back=_LABEL_REACH))
    return label is not None and len(_WORD.findall(label.text)) > 2 and " " in label.text.strip()


def _has_tick(mending: Mending, box: Rectangle, spots: ByPlace[Spot]) -> bool:
    """A typed tick is taken off the page."""
    typed = [index for index in mending.within(box) if mending.current(index) in TICKS]
    mending.lift(typed)
    return bool(typed) or any(
        is_centred_in(spot.box, box)
        and (not spot.closed or area_of(spot.box) < _INSIDE * area_of(box))
        for spot in spots.touching(box)
    )


def redaction_bars(
    page: pypdfium2.PdfPage, mending: Mending, around: Surroundings, patches: list[Patch]
) -> Iterator[Insert]:
    """Bars with no text under or on them, since it has been removed from the file."""
    drawn = [p.box for p in patches if not (p.colour and is_like_colour(p.colour, WHITE))]
    size = around.usual_size if drawn else 0
    for box in dict.fromkeys(drawn):
        lines = height_of(box) / (USUAL_PITCH * size)
        is_sized = width_of(box) > _SHORTEST_BAR * size and height_of(box) > _LOWEST_BAR * size
        core = grown(box, -_BAR_EDGE * size, -_BAR_EDGE * size)
        if (
            not is_sized
            or lines > _MOST_LINES_BARRED
            or not _may_be_empty(around.touching(core), box)
        ):
            continue
        label = _text_at(mending, around, box, core)
        rows = 1 if height_of(box) < _HIGHEST_BAR * size else round(lines)
        bars = [_bar(box, row, rows, size) for row in range(rows)]
        lightest = _lightest_bar(around, bars)
        if not lightest or (label and not _is_redaction_label(mending, label)):
            continue
        with left_out(mending.painting.order if label else ()):
            tones = Snapshot(page, core, 1, grey=True).tones(core)
        if tones[-1] - tones[0] < _FLAT and tones[-1] < lightest:
            mending.lift(label)
            for bar in bars:
                part_line_at(mending, middle_of(box)[0], bar.baseline, size)
                following = mending.within((box[2], bar.box[1], box[2] + size / 2, bar.box[3]))
                closes_up = following and not mending.text[following[0]].isalnum()
                yield bar._replace(text=bar.text + " " * (not closes_up))


def _lightest_bar(around: Surroundings, bars: list[Insert]) -> int:
    """The tone under which it is a redaction: any between words, and black at the edge of text."""
    (left, _, right, top), size = bars[0].box, bars[0].size
    reach = grown(bars[0].box, _BAR_REACH * size, 0)
    if len(bars) == 1 and (line := around.on_line(reach, bars[0].baseline, size)):
        between = any(p.box[0] < left for p in line) and any(p.box[2] > right for p in line)
        return _PAPER if between else _BLACK
    above = around.touching((left, top, right, top + size))
    return _BLACK * any(p.text[-1].isalnum() or p.text[-1] == "," for p in above)


def _may_be_empty(pieces: list[Beside], box: Rectangle) -> bool:
    """Most shaded boxes are plainly the ground of some text, and need no closer look."""
    return all(
        not contains(box, p.box) or REDACTION_LABEL.fullmatch(p.text.strip()) for p in pieces
    )


def _text_at(mending: Mending, around: Surroundings, box: Rectangle, core: Rectangle) -> list[int]:
    """Even that which has been taken out, and has its gap already."""
    painting, middle = mending.painting, (core[0], box[1], core[2], box[3])
    return sorted(
        index
        for text in (painting.texts.touching(core) if around.by_place.touching(core) else ())
        for index in mending.of_object(text)
        if contains(box, painting.boxes[text]) or is_centred_in(mending.ink(index), middle)
    )


def _is_redaction_label(mending: Mending, label: list[int]) -> bool:
    return all(map(mending.is_kept, label)) and bool(
        REDACTION_LABEL.fullmatch(mending.spell(label))
    )


def _bar(box: Rectangle, row: int, rows: int, size: float) -> Insert:
    pitch = height_of(box) / rows
    part = box[0], box[3] - (row + 1) * pitch, box[2], box[3] - row * pitch
    baseline = baseline_in(part, size)
    return Insert(" " + GAP, part, baseline, size, _BAR_REACH, _BAR_REACH)
