"""One page's text from PDFium, mended until it is what the page shows."""

from contextlib import closing

import pypdfium2

from ringkas.reading.pdf import drawn_signs, letters, right_to_left, ruled_text
from ringkas.reading.pdf.annotations import Annotations, read_annotations
from ringkas.reading.pdf.characters import Characters
from ringkas.reading.pdf.forms import filled_in
from ringkas.reading.pdf.geometry import ByPlace, Rule, middle_of
from ringkas.reading.pdf.inserts import Insert, Surroundings
from ringkas.reading.pdf.mending import Mending
from ringkas.reading.pdf.pages import Extracted, main_turn
from ringkas.reading.pdf.painting import Painting
from ringkas.reading.pdf.pictures import pictures_of_text
from ringkas.reading.pdf.pieces import PieceReader
from ringkas.reading.pdf.shapes import WHITE, Shapes, joined, shapes_near
from ringkas.reading.pdf.unseen import Unseen


def extract_page(
    page: pypdfium2.PdfPage, number: int, layered_forms: bool, seen_pictures: set[int]
) -> Extracted:
    crop, rotation = page.get_bbox(), page.get_rotation() // 90
    # PDFium orders a line's words as the page is shown, so turn it until its text is upright.
    painting, text_page = Painting(page, rotation), page.get_textpage()
    reader = PieceReader(Characters(text_page), crop)
    turn = main_turn(reader.pieces) if reader.pieces else rotation
    if turn != rotation:
        text_page.close()
        page.set_rotation(90 * turn)
        painting, text_page = Painting(page, turn), page.get_textpage()
        reader = PieceReader(Characters(text_page), crop)
    with closing(text_page):
        mending = Mending(reader, painting, turn)
        around = Surroundings(reader.pieces, turn)
        shapes = shapes_near(around.by_place, painting)
        notes = read_annotations(page, turn, shapes)
        unseen = Unseen(page, mending, shapes.patches, around.by_place)
        letters.mend_signs(mending)
        gaps = unseen.take_out(notes.redacted, layered_forms)
        inserts = _mend(page, mending, around, shapes, notes, gaps)
        pieces = reader.mended(mending.changes) if mending.changes else reader.pieces
    if inserts:
        pieces = Surroundings(pieces, turn).with_inserts(inserts)
    pictures = [] if unseen.is_scan else pictures_of_text(page, painting, around, seen_pictures)
    found = Extracted(number, crop, rotation, pieces, unseen.is_scan, pictures=pictures)
    return found._replace(rules=shapes.rules + _edges(shapes), walls=shapes.walls)


def _mend(
    page: pypdfium2.PdfPage,
    mending: Mending,
    around: Surroundings,
    shapes: Shapes,
    notes: Annotations,
    gaps: list[Insert],
) -> list[Insert]:
    """Each step sees only the characters that those before it have left."""
    shapes.rules, shapes.walls = joined(shapes.rules), joined(shapes.walls)
    ruled_text.drop_struck(mending, around, shapes.rules, notes.struck)
    letters.place_accents(mending)
    letters.close_spaced_words(mending)
    letters.join_slashed_fractions(mending)
    ruled_text.part_cells(mending, around, shapes.walls)
    filled = [box for _, box in notes.entries + notes.tick_boxes]
    in_field = ByPlace(filled, filled)
    return [
        *(gap for gap in gaps if not in_field.touching(middle_of(gap.box) * 2)),
        *ruled_text.stacked_fractions(mending, around, shapes.rules),
        *letters.lift_drop_capitals(mending),
        *filled_in(mending, around, notes),
        *drawn_signs.drawn_markers(mending, around, shapes.spots, [b for _, b in notes.tick_boxes]),
        *drawn_signs.redaction_bars(
            page,
            mending,
            around,
            [p for p in shapes.patches if not in_field.touching(middle_of(p.box) * 2)],
        ),
        *right_to_left.lift_lines(mending),
    ]


def _edges(shapes: Shapes) -> list[Rule]:
    """The top and the foot of each shaded box, which frame its text as rules would."""
    boxes = [patch.box for patch in shapes.patches if patch.colour and patch.colour != WHITE]
    return [Rule(level, box[0], box[2]) for box in boxes for level in box[1::2]]
