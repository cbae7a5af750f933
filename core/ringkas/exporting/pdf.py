"""A copy of the source PDF with real highlight annotations, which any viewer can list or edit."""

import ctypes
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from io import BytesIO
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ringkas.document import Box, Span
from ringkas.errors import ExportFailed, PasswordNeeded
from ringkas.exporting.layout import scope_line
from ringkas.messages import Labels, Message
from ringkas.reading import boxes_of
from ringkas.summary import MY_NOTE, Summary

_YELLOW, _GREEN = (255, 226, 84, 255), (150, 230, 165, 255)
_STEPS_IN_A_POINT = 100  # PDFium converts whole pixels only


class _Mark(NamedTuple):
    span: Span
    colour: tuple[int, int, int, int]
    comment: str


def highlighted_copy(
    summaries: Sequence[Summary], password: str | None, labels: Labels
) -> tuple[bytes, tuple[Message, ...]]:
    """The copy keeps the source's password."""
    document, *others = (document for summary in summaries for document in summary.documents)
    if others or document.pdf is None:
        raise ExportFailed(
            Message("Only a single PDF can be saved as a highlighted PDF. Save as Word instead.")
        )
    name, copy = document.file_name, BytesIO()
    if document.source_changed():
        raise _cannot_copy(name)
    try:
        with closing(pdfium.PdfDocument(document.pdf, password)) as pdf:
            for number, marks in _marks_by_page(summaries[0], labels).items():
                with closing(pdf[number - 1]) as page:
                    located = boxes_of(document, [mark.span for mark in marks], number, password)
                    for mark, boxes in zip(marks, located, strict=True):
                        if boxes:
                            _highlight(page, boxes, mark)
            signed = _is_signed(pdf)
            pdf.save(copy)
    except (OSError, pdfium.PdfiumError) as error:
        if getattr(error, "err_code", None) == raw.FPDF_ERR_PASSWORD:
            raise PasswordNeeded(
                Message("{name} is locked. Give its password to save a copy.", name=name)
            ) from error
        raise _cannot_copy(name) from error
    unsigned = Message("The copy is unsigned: the signature on {name} holds only there.", name=name)
    return copy.getvalue(), (unsigned,) if signed else ()


def _is_signed(pdf: pdfium.PdfDocument) -> bool:
    """A field that is still waiting for its signature does not count."""
    fields = (raw.FPDF_GetSignatureObject(pdf, n) for n in range(raw.FPDF_GetSignatureCount(pdf)))
    return any(raw.FPDFSignatureObj_GetContents(field, None, 0) for field in fields)


def _cannot_copy(name: str) -> ExportFailed:
    return ExportFailed(
        Message(
            "{name} has been moved, changed or damaged, so it cannot be copied. "
            "Save as Word instead.",
            name=name,
        )
    )


def _marks_by_page(summary: Summary, labels: Labels) -> dict[int, list[_Mark]]:
    """The summary's highlights say what it is limited to, and carry the reader's notes."""
    document, scope, label = summary.document, scope_line(summary, labels), labels(MY_NOTE)
    notes = [(p.sources[0].start, note.text) for p in summary.passages for note in p.notes]
    marks = [
        _Mark(span, _GREEN, labels(Message("My highlight"))) for span in summary.marks(document)
    ]
    for start, end in summary.highlights(document):
        own = [f"{label} {text}" for offset, text in notes if start <= offset < end]
        marks.append(_Mark((start, end), _YELLOW, "\n".join(filter(None, [scope, *own]))))
    by_page = defaultdict(list)
    for mark in marks:
        for page in {box.page for *_, box in document.lines.within(*mark.span)}:
            by_page[page].append(mark)
    return by_page


def _highlight(page: pdfium.PdfPage, boxes: list[Box], mark: _Mark) -> None:
    width, height = (round(side * _STEPS_IN_A_POINT) for side in page.get_size())
    converter = pdfium.PdfPosConv(page, (0, 0, width, height, 0))
    annotation = raw.FPDFPage_CreateAnnot(page, raw.FPDF_ANNOT_HIGHLIGHT)
    xs, ys = [], []
    for box in boxes:
        corners = [
            converter.to_page(round(x * _STEPS_IN_A_POINT), round(y * _STEPS_IN_A_POINT))
            for y in (box.top, box.bottom)
            for x in (box.left, box.right)
        ]
        quad = raw.FS_QUADPOINTSF(*(value for corner in corners for value in corner))
        raw.FPDFAnnot_AppendAttachmentPoints(annotation, quad)
        xs += [x for x, _ in corners]
        ys += [y for _, y in corners]
    raw.FPDFAnnot_SetRect(annotation, raw.FS_RECTF(min(xs), max(ys), max(xs), min(ys)))
    raw.FPDFAnnot_SetColor(annotation, raw.FPDFANNOT_COLORTYPE_Color, *mark.colour)
    raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_PRINT)
    for key, text in ((b"T", "Ringkas"), (b"Contents", mark.comment)):
        if text:
            wide = ctypes.create_string_buffer(f"{text}\0".encode("utf-16-le", "replace"))
            raw.FPDFAnnot_SetStringValue(annotation, key, ctypes.cast(wide, raw.FPDF_WIDESTRING))
    raw.FPDFPage_CloseAnnot(annotation)
