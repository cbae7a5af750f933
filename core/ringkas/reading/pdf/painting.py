"""All that is painted on a page, in the order of painting and with the page's text upright."""

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count, repeat
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as api

from ringkas.reading.pdf import quick_calls
from ringkas.reading.pdf.geometry import (
    UPRIGHT,
    ByPlace,
    Matrix,
    Rectangle,
    combined,
    transformed,
    turned,
)

_DEEPEST_FORM = 16


class Painted(NamedTuple):
    """A path, a picture or a shading."""

    address: int
    type: int
    order: int
    box: Rectangle
    matrix: Matrix  # of the form that holds it
    in_form: bool


@dataclass(slots=True)
class Group:
    """The text objects of the page itself, or of one form that it draws."""

    matrix: Matrix
    form: int | None
    texts: list[int] = field(default_factory=list)


class Painting:
    def __init__(self, page: pypdfium2.PdfPage, turn: int) -> None:
        self.crop = turned(page.get_bbox(), turn)
        self.groups: list[Group] = []
        self.order: dict[int, int] = {}  # of each text object, by its address
        self.boxes: dict[int, Rectangle] = {}  # likewise
        self.others: list[Painted] = []
        self._counter = count()
        places = range(api.FPDFPage_CountObjects(page))
        objects = map(quick_calls.page_object, repeat(quick_calls.address_of(page.raw)), places)
        self._survey(list(objects), Group(UPRIGHT[turn], None), 0)

    @cached_property
    def texts(self) -> ByPlace[int]:
        return ByPlace(self.boxes.values(), self.boxes)

    def of_type(self, wanted: int) -> Iterator[Painted]:
        return (item for item in self.others if item.type == wanted)

    def _survey(self, objects: list[int], group: Group, depth: int) -> None:
        self.groups.append(group)
        left, bottom, right, top = self.crop
        boxes = map(quick_calls.bounds, objects)
        if group.matrix != UPRIGHT[0]:
            boxes = map(transformed, boxes, repeat(group.matrix))
        for address, box, order in zip(objects, boxes, self._counter, strict=False):
            if box[2] < left or box[0] > right or box[3] < bottom or box[1] > top:
                quick_calls.set_active(address, False)  # so that no time goes on its characters
                continue
            kind = quick_calls.object_type(address)
            if kind == api.FPDF_PAGEOBJ_TEXT:
                self.order[address], self.boxes[address] = order, box
                group.texts.append(address)
            elif kind != api.FPDF_PAGEOBJ_FORM:
                self.others.append(Painted(address, kind, order, box, group.matrix, depth > 0))
            elif depth < _DEEPEST_FORM:
                places = range(quick_calls.form_object_count(address))
                inner = Group(combined(matrix_of(address), group.matrix), address)
                self._survey(
                    [quick_calls.form_object(address, at) for at in places], inner, depth + 1
                )


def as_object(address: int) -> object:
    """For pypdfium2's own functions."""
    return ctypes.cast(address, api.FPDF_PAGEOBJECT)


def matrix_of(address: int) -> Matrix:
    api.FPDFPageObj_GetMatrix(as_object(address), matrix := api.FS_MATRIX())
    return matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f
