"""Take out the text that a page's reader cannot see, and leave a gap where words were blacked out.

A character is unseen if the page looks the same there when it is rendered without it.
"""

from collections.abc import Iterable, Iterator
from typing import Any

import pypdfium2

from ringkas.reading.pdf import quick_calls, suspects
from ringkas.reading.pdf.geometry import (
    ByPlace,
    Rectangle,
    area_of,
    contains,
    grown,
    height_of,
    is_centred_in,
    union,
    width_of,
)
from ringkas.reading.pdf.inserts import Insert
from ringkas.reading.pdf.mending import Mending
from ringkas.reading.pdf.pages import PAGE_PICTURE, USUAL_SIZE
from ringkas.reading.pdf.shapes import WHITE, Patch, is_plain_box
from ringkas.reading.pdf.snapshots import Snapshot, left_out
from ringkas.reading.raw_blocks import GAP

_SCALE = 3  # pixels to a point
_NOTICEABLE = 20  # of 255
_PAPER, _DARK = 245, 110  # tones
_CORE_ACROSS, _CORE_UP = 0.15, 0.25  # of a character, left off each side: others may show there
_REDRAWN = 2  # points by which text that is drawn again may be moved
_PROBED = 8  # characters
# In ems:
_SAME_RUN, _SAME_LINE = 1.5, 0.6
_MARGIN = 0.3


class Unseen:
    def __init__(
        self, page: pypdfium2.PdfPage, mending: Mending, patches: list[Patch], pieces: ByPlace[Any]
    ) -> None:
        self._page, self._mending, self._patches, self._pieces = page, mending, patches, pieces
        self._erasers: dict[Patch, bool] = {}
        self.is_scan = False  # the text is unseen because it transcribes a picture of the page

    def take_out(self, redacted: list[Rectangle], layered_forms: bool) -> list[Insert]:
        """`redacted` has the areas that are marked to be blacked out, but are not yet."""
        mending, painting = self._mending, self._mending.painting
        colours = dict(
            zip(painting.order, map(quick_calls.fill_colour, painting.order), strict=True)
        )
        inkless = suspects.unpainted(painting, colours)
        covers = suspects.covered(self._page, painting, self._patches, self._pieces)
        layers = suspects.layers(painting, layered_forms)
        doubtful = {
            *suspects.like_their_ground(painting, colours, self._patches),
            *suspects.clipped(painting),
            *(text for texts in layers if self._is_switched_off(texts) for text in texts),
        }
        erased = {text for text, patches in covers.items() if self._is_erased(text, patches)}
        mending.drop(self._characters(erased))
        unseen = self._unseen((doubtful | covers.keys()) - inkless - erased)
        layer = inkless | self._under_page_picture(covers, unseen)
        self.is_scan = bool(layer) and 2 * self._amount(layer) > self._amount(painting.order)
        if self.is_scan:
            unseen = set(self._blotted_out(layer))
        else:
            mending.drop(self._characters(inkless))
        marked = {index for area in redacted for index in mending.within(area)}
        hidden = marked | {
            index
            for text, patches in covers.items()
            for index in (() if text in erased else mending.of_object(text))
            if index in unseen and any(is_centred_in(mending.ink(index), p.box) for p in patches)
        }
        runs = list(self._runs(sorted(unseen | marked)))
        return list(self._gaps(runs, hidden, marked)) if runs else []

    def _characters(self, texts: Iterable[int]) -> Iterator[int]:
        return (index for text in texts for index in self._mending.of_object(text))

    def _amount(self, texts: Iterable[int]) -> int:
        return sum(len(self._mending.of_object(text)) for text in texts)

    def _is_switched_off(self, texts: list[int]) -> bool:
        """A few of its characters tell whether all of a layer needs looking at."""
        owned = self._mending.of_object
        text = next(filter(owned, texts), None)
        return text is not None and bool(self._unchanged_without([text], owned(text)[:_PROBED]))

    def _unseen(self, texts: set[int]) -> set[int]:
        repeats = {repeat for text in texts for repeat in self._repeats(text)}
        return self._unchanged_without([*texts, *repeats], list(self._characters(texts)))

    def _repeats(self, text: int) -> list[int]:
        """Of text that is drawn twice in one place, PDFium gives the characters only once."""
        painting = self._mending.painting
        box = painting.boxes[text]
        place = grown(box, _REDRAWN, _REDRAWN)
        others = [
            t
            for t in painting.texts.touching(box)
            if t != text and contains(place, painting.boxes[t])
        ]
        return [other for other in others if not self._mending.of_object(other)]

    def _is_erased(self, text: int, patches: list[Patch]) -> bool:
        """Is it under a white box that has no other words beside it? That needs no rendering."""
        box = self._mending.painting.boxes[text]
        for patch in patches:
            if patch.colour == WHITE and contains(grown(patch.box, 1, 1), box):
                if patch not in self._erasers:
                    self._erasers[patch] = self._is_eraser(patch)
                if self._erasers[patch]:
                    return not self._repeats(text)
        return False

    def _is_eraser(self, patch: Patch) -> bool:
        painting, margin = self._mending.painting, _SAME_RUN * USUAL_SIZE
        near = painting.texts.touching(
            grown(_core(patch.box), margin + _CORE_ACROSS * width_of(patch.box), 0)
        )
        inside = grown(patch.box, 1, 1)
        older = [painting.boxes[text] for text in near if painting.order[text] < patch.order]
        return all(contains(inside, box) for box in older) and is_plain_box(patch)

    def _unchanged_without(self, texts: list[int], characters: list[int]) -> set[int]:
        inks = {index: self._mending.ink(index) for index in characters}
        cores = {index: _core(box) for index, box in inks.items() if area_of(box)}
        if not cores:
            return set()
        shown = Snapshot(self._page, area := union(cores.values()), _SCALE)
        with left_out(texts):
            bare = Snapshot(self._page, area, _SCALE)
        return {
            index
            for index, core in cores.items()
            if not _differ(shown.rows(core), bare.rows(core))
            and not self._has_hollow_core(index, inks[index], shown, bare)
        }

    def _has_hollow_core(self, index: int, ink: Rectangle, shown: Snapshot, bare: Snapshot) -> bool:
        """As "=" and ":" have. Then both its top and its foot show."""
        left, bottom, right, top = _core(ink)
        ends = (left, ink[1], right, bottom), (left, top, right, ink[3])
        return all(_differ(shown.rows(end), bare.rows(end)) for end in ends)

    def _under_page_picture(self, covers: dict[int, list[Patch]], unseen: set[int]) -> set[int]:
        least = PAGE_PICTURE * area_of(self._page.get_bbox())
        return {
            text
            for text, patches in covers.items()
            if any(patch.picture and area_of(patch.box) > least for patch in patches)
            and not unseen.isdisjoint(self._mending.of_object(text))
        }

    def _blotted_out(self, layer: set[int]) -> Iterator[int]:
        """A scan's text leaves no trace itself, so look for patches where the picture is blank."""
        mending, least = self._mending, PAGE_PICTURE * area_of(self._page.get_bbox())
        pictures = [p.order for p in self._patches if p.picture and area_of(p.box) > least]
        for patch in self._patches:
            if patch.order <= max(pictures, default=-1):
                continue
            if not layer.isdisjoint(mending.painting.texts.touching(patch.box)):
                inside = _core(patch.box)
                tones = Snapshot(self._page, inside, 1, grey=True).tones(inside)
                if tones[len(tones) // 2] < _DARK or tones[-1] - tones[0] < _NOTICEABLE:
                    yield from mending.within(patch.box)

    def _runs(self, characters: list[int]) -> Iterator[list[int]]:
        """Of characters that follow one another on a line."""
        mending = self._mending
        run: list[int] = []
        for index in characters:
            if run:
                size, last = mending.characters.size(index), run[-1]
                if (
                    mending.text[last + 1 : index].strip()
                    or abs(mending.baseline(index) - mending.baseline(last)) > _SAME_LINE * size
                    or abs(mending.ink(index)[0] - mending.ink(last)[2]) > _SAME_RUN * size
                ):
                    yield run
                    run = []
            run.append(index)
        if run:
            yield run

    def _gaps(self, runs: list[list[int]], hidden: set[int], marked: set[int]) -> Iterator[Insert]:
        """Text under a box that shows, or that has words beside it, leaves a gap."""
        mending = self._mending
        boxes = [mending.extent(run) for run in runs]
        for run in runs:
            mending.drop(run)
        with left_out(mending.painting.order):
            ground = Snapshot(self._page, union(boxes), 1, grey=True)
        for run, box in zip(runs, boxes, strict=True):
            first, size = run[0], mending.characters.size(run[0])
            if not any(mending.text[index].isalnum() for index in run):
                continue
            tones = ground.tones(_core(box))
            tone, is_covered = tones[len(tones) // 2], not hidden.isdisjoint(run)
            retyped = self._typed_over(box, size)
            if not (is_covered or (tone < _DARK and not retyped)):
                continue
            beside = mending.within(grown(box, _SAME_RUN * size, 0))
            if tone < _PAPER or beside or retyped or first in marked:
                words = mending.spell(retyped) if retyped and tone >= _DARK else GAP
                mending.lift([*range(first, run[-1] + 1), *retyped])
                space = " " * (first == 0 or mending.text[first - 1].isspace())
                yield Insert(space + words, box, mending.baseline(first), size)

    def _typed_over(self, hole: Rectangle, size: float) -> list[int]:
        """The characters of the text objects that stand where the unseen ones did."""
        mending = self._mending
        place = grown(hole, 0, _MARGIN * size)
        return sorted(
            index
            for text in mending.painting.texts.touching(hole)
            if is_centred_in(mending.painting.boxes[text], place)
            and all(map(mending.is_kept, mending.of_object(text)))
            for index in mending.of_object(text)
        )


def _core(box: Rectangle) -> Rectangle:
    return grown(box, -_CORE_ACROSS * width_of(box), -_CORE_UP * height_of(box))


def _differ(rows: list[bytes], others: list[bytes]) -> bool:
    return any(
        abs(tone - other) > _NOTICEABLE
        for row, other_row in zip(rows, others, strict=True)
        if row != other_row
        for tone, other in zip(row, other_row, strict=True)
    )
