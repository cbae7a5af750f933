"""What is laid over a page: filled fields, tick boxes, typed-on text, strokes and covers."""

import ctypes
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from math import inf
from typing import Any

import pypdfium2
import pypdfium2.raw as api

from ringkas.reading.pdf.geometry import (
    Rectangle,
    around,
    height_of,
    turned,
)
from ringkas.reading.pdf.pages import TICKED, TICKS, UNTICKED
from ringkas.reading.pdf.shapes import THIN, Patch, Shapes, Spot

_NOT_SHOWN = api.FPDF_ANNOT_FLAG_HIDDEN | api.FPDF_ANNOT_FLAG_NOVIEW
_DRAWN = (
    api.FPDF_ANNOT_CIRCLE,
    api.FPDF_ANNOT_FREETEXT,
    api.FPDF_ANNOT_HIGHLIGHT,
    api.FPDF_ANNOT_INK,
    api.FPDF_ANNOT_LINE,
    api.FPDF_ANNOT_POLYGON,
    api.FPDF_ANNOT_POLYLINE,
    api.FPDF_ANNOT_SQUARE,
    api.FPDF_ANNOT_STAMP,
    api.FPDF_ANNOT_WIDGET,
)
_BOXES = (api.FPDF_FORMFIELD_CHECKBOX, api.FPDF_FORMFIELD_RADIOBUTTON)
_CHOICES = (api.FPDF_FORMFIELD_COMBOBOX, api.FPDF_FORMFIELD_LISTBOX)
_OFF = ("", "Off")  # the states of a box with no tick


@dataclass(slots=True)
class Annotations:
    """Places are in the frame where the page's text is upright."""

    entries: list[tuple[str, Rectangle]] = field(default_factory=list)  # fields, and typed-on text
    tick_boxes: list[tuple[str, Rectangle]] = field(default_factory=list)
    struck: list[Rectangle] = field(default_factory=list)
    redacted: list[Rectangle] = field(default_factory=list)


def read_annotations(page: pypdfium2.PdfPage, turn: int, shapes: Shapes) -> Annotations:
    """Those that are only drawn are added to the shapes."""
    found = Annotations()
    for place in range(api.FPDFPage_GetAnnotCount(page)):
        annotation = api.FPDFPage_GetAnnot(page, place)
        kind = api.FPDFAnnot_GetSubtype(annotation)
        if kind != api.FPDF_ANNOT_LINK and not api.FPDFAnnot_GetFlags(annotation) & _NOT_SHOWN:
            api.FPDFAnnot_GetRect(annotation, edges := api.FS_RECTF())
            box = turned(around([(edges.left, edges.bottom), (edges.right, edges.top)]), turn)
            if kind == api.FPDF_ANNOT_STRIKEOUT:
                found.struck += _marked_areas(annotation, turn) or [box]
            elif kind == api.FPDF_ANNOT_REDACT:
                found.redacted += _marked_areas(annotation, turn) or [box]
            elif kind == api.FPDF_ANNOT_FREETEXT:
                found.entries.append((_entry(annotation, b"Contents"), box))
            elif kind == api.FPDF_ANNOT_WIDGET:
                _add_field(found, page.formenv, annotation, box)
            elif kind in _DRAWN:
                shapes.add_spot(box, solid=False, closed=False)
                for stroke in _strokes(annotation):
                    shapes.add_stroke(turned(stroke, turn))
            if kind in _DRAWN and height_of(box) > THIN:
                shapes.patches.append(Patch(box, inf))
        api.FPDFPage_CloseAnnot(annotation)
    for text, box in found.entries:
        if text.strip() in TICKS:
            shapes.spots.append(Spot(box, solid=False, closed=False))
    found.entries = [entry for entry in found.entries if entry[0].strip() not in ("", *TICKS)]
    return found


def _add_field(found: Annotations, form: Any, widget: Any, box: Rectangle) -> None:
    kind = api.FPDFAnnot_GetFormFieldType(form, widget) if form else -1
    state, unlisted = _entry(widget, b"AS"), kind < 0  # the file's list of fields may lack it
    if unlisted and not state:
        found.entries.append((_entry(widget, b"V"), box))
    elif unlisted or kind in _BOXES:
        ticked = state not in _OFF if state else api.FPDFAnnot_IsChecked(form, widget)
        found.tick_boxes.append((TICKED if ticked else UNTICKED, box))
    elif kind in _CHOICES or kind == api.FPDF_FORMFIELD_TEXTFIELD:
        if api.FPDFAnnot_GetFormFieldFlags(form, widget) & api.FPDF_FORMFLAG_TEXT_PASSWORD:
            return
        options = range(api.FPDFAnnot_GetOptionCount(form, widget) if kind in _CHOICES else 0)
        chosen = [
            _text_from(api.FPDFAnnot_GetOptionLabel, form, widget, option)
            for option in options
            if api.FPDFAnnot_IsOptionSelected(form, widget, option)
        ]
        value = ", ".join(chosen) or _text_from(api.FPDFAnnot_GetFormFieldValue, form, widget)
        found.entries.append((value, box))


def _entry(annotation: Any, key: bytes) -> str:
    return _text_from(api.FPDFAnnot_GetStringValue, annotation, key)


def _text_from(function: Callable[..., int], *arguments: object) -> str:
    size = function(*arguments, None, 0)
    function(*arguments, buffer := (ctypes.c_ushort * (size // 2))(), size)
    return bytes(buffer).decode("utf-16-le", "replace").rstrip("\0")


def _marked_areas(annotation: Any, turn: int) -> list[Rectangle]:
    areas = []
    for place in range(api.FPDFAnnot_CountAttachmentPoints(annotation)):
        api.FPDFAnnot_GetAttachmentPoints(annotation, place, quad := api.FS_QUADPOINTSF())
        corners = (quad.x1, quad.y1), (quad.x2, quad.y2), (quad.x3, quad.y3), (quad.x4, quad.y4)
        areas.append(turned(around(corners), turn))
    return areas


def _strokes(annotation: Any) -> Iterator[Rectangle]:
    """Of a line, or of a pen."""
    if api.FPDFAnnot_GetLine(annotation, start := api.FS_POINTF(), end := api.FS_POINTF()):
        yield around([(start.x, start.y), (end.x, end.y)])
    for place in range(api.FPDFAnnot_GetInkListCount(annotation)):
        if count := api.FPDFAnnot_GetInkListPath(annotation, place, None, 0):
            api.FPDFAnnot_GetInkListPath(
                annotation, place, points := (api.FS_POINTF * count)(), count
            )
            yield around((point.x, point.y) for point in points)
