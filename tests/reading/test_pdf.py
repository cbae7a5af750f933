import pickle
import textwrap

import pypdfium2
import pytest

from reading.made_files import PROSE, SENTENCES, TITLE, body, column, pdf, put, read, with_role
from ringkas.reading import boxes_of
from ringkas.reading.pdf import extracting

HEADING = put(TITLE, 60, 70, 20, "bold")
LINES = textwrap.wrap(PROSE, 95)


@pytest.fixture(params=["pdfium", "pdfminer"])
def either_library(request, monkeypatch, in_process):
    if request.param == "pdfminer":
        monkeypatch.setattr(extracting._Source, "_open", lambda self: None)


@pytest.mark.usefixtures("either_library")
@pytest.mark.parametrize("count", [1, 2, 3])
@pytest.mark.parametrize("drawn", ["in order", "backwards", "row by row"])
def test_columns(tmp_path, count, drawn):
    lines = textwrap.wrap(PROSE, 96 // count)
    depth = -(-len(lines) // count)
    columns = [
        column(lines[n * depth : (n + 1) * depth], 60 + n * 500 // count) for n in range(count)
    ]
    if drawn == "row by row":
        columns = [[line for c in columns for line in c[row : row + 1]] for row in range(depth)]
    operators = [line for c in columns[:: -1 if drawn == "backwards" else 1] for line in c]
    document = read(tmp_path, pdf([HEADING, *operators]))
    assert (document.title, body(document)) == (TITLE, SENTENCES)


@pytest.mark.usefixtures("either_library")
def test_a_sentence_survives_a_page_break(tmp_path):
    def furniture(number):
        header = put("The harbour board reports to its members.", 60, 70)
        return [header, put(str(number), 300, 740)]

    note = put("1 The note says something that does not matter much.", 60, 700, 8)
    caption = put("Figure 1: The wall as it stands today.", 60, 180)
    first = [*furniture(1), *column(LINES[:3], y=640), note]
    document = read(tmp_path, pdf(first, [*furniture(2), caption, *column(LINES[3:], y=220)]))
    assert body(document) == SENTENCES
    assert [s.page for s in document.sentences if s.body] == [1, 1, 1, 1, 2, 2, 2, 2]
    assert all(words in document.text for words in ("board reports", "note says", "stands today"))


@pytest.mark.usefixtures("either_library")
def test_footnote_marks_go_and_powers_stay(tmp_path):
    raised = "/plain 6 Tf 4 Ts ({}) Tj /plain 10 Tf 0 Ts".format
    line = (
        f"(The flood covered 9 km) Tj {raised(2)} ( of the town,) Tj {raised(14)} ( they say.) Tj"
    )
    document = read(tmp_path, pdf([*column(PROSE), f"BT /plain 10 Tf 60 500 Td {line} ET"]))
    assert body(document)[-1] == "The flood covered 9 km² of the town, they say."


def test_hidden_text_is_dropped(tmp_path):
    hidden = "Nobody can see this sentence on the page."
    tricks = [put(hidden, 60, 400, state="3 Tr"), put(hidden, 60, 450, state="1 g")]
    banner = [
        "0 g 50 290 400 30 re f\n",
        put("White on black is seen by all.", 60, 500, state="1 g"),
    ]
    document = read(tmp_path, pdf([*column(PROSE), *tricks, put(hidden, 60, 900), *banner]))
    assert body(document) == [*SENTENCES, "White on black is seen by all."]
    assert "Nobody" not in document.text


def test_a_scans_text_layer_is_read(tmp_path):
    layer = [line.replace("BT", "BT 3 Tr") for line in column(PROSE)]
    assert body(read(tmp_path, pdf(layer))) == SENTENCES


def test_names_tables_code_and_line_numbers_stay_out(tmp_path):
    names = [put("Ann Lim and Tom Ray, University of the Coast", 60, 95)]
    numbers = [put(str(row + 1), 30, 120 + 12 * row) for row in range(len(LINES))]
    cells = [put(f"{x}.{y}", x, y) for y in (300, 312, 324) for x in (100, 200, 300)]
    code = [put("print the height of the wall.", 60, 400, font="code")]
    document = read(tmp_path, pdf([HEADING, *names, *numbers, *column(LINES), *cells, *code]))
    assert body(document) == SENTENCES


def test_bullets_make_list_items(tmp_path):
    items = column([f"\\267 {sentence}" for sentence in SENTENCES[:2]], y=300)
    document = read(tmp_path, pdf([*column(PROSE), *items]))
    assert with_role(document, "list item") == SENTENCES[:2]


@pytest.mark.parametrize(("outline", "levels"), [((), [2, 1]), (("The plan", "The cost"), [1, 2])])
def test_heading_levels_come_from_the_outline_or_the_type(tmp_path, outline, levels):
    headings = [put("The plan", 60, 100, 12, "bold"), put("The cost", 60, 280, 14, "bold")]
    page = [HEADING, *headings, *column(PROSE), *column(PROSE, y=300)]
    document = read(tmp_path, pdf(page, outline=outline))
    assert [block.level for block in document.blocks if block.kind == "heading"] == levels


def test_slides_keep_their_bullets(tmp_path):
    points = ["Most of the timber piles have rotted", "A new wall would take two years"]
    slides = [[put(head, 40, 500, 30), put(point, 60, 580, 18)] for head, point in zip(
        ("The trouble", "The answer"), points, strict=True
    )]  # fmt: skip
    contents = [put("Contents", 40, 500, 30), put("What is wrong and what to do", 60, 580, 18)]
    cover = [put(TITLE, 40, 600, 26)]
    document = read(tmp_path, pdf(cover, contents, *slides, page_entries="/CropBox [0 0 600 340]"))
    assert (document.title, body(document)) == (TITLE, points)


def test_a_long_file_read_by_several_processes_keeps_its_order(tmp_path, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    said = [f"The wall stood for {number} years." for number in range(130)]
    document = read(tmp_path, pdf(*([put(sentence, 60, 300)] for sentence in said)))
    assert body(document) == said


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("turned", ["", "0 1 -1 0 800 0 cm\n"])
def test_boxes_cover_the_ink_of_their_span(tmp_path, rotation, turned):
    def page(state):
        line = (
            f"(Rain fell all night. ) Tj {state} (The river rose.) Tj 0 g ( We left the town.) Tj"
        )
        content = [turned, f"BT /plain 14 Tf 60 500 Td {line} ET"]
        return pdf(content, page_entries=f"/Rotate {rotation} /CropBox [10 20 590 780]")

    document = pickle.loads(pickle.dumps(read(tmp_path, page(""))))
    assert body(document) == ["Rain fell all night.", "The river rose.", "We left the town."]
    ((box,),) = boxes_of(document, [document.sentences[1][:2]], 1)
    with pypdfium2.PdfDocument(page("1 0 0 rg")) as marked:
        pixels = marked[0].render().to_numpy().astype(int)
    rows, columns = (pixels[..., 2] - pixels[..., 0] > 100).nonzero()
    assert box[1:] == pytest.approx((columns.min(), rows.min(), columns.max(), rows.max()), abs=5)


def test_boxes_are_estimated_once_the_file_is_replaced(tmp_path):
    document = read(tmp_path, pdf(column(PROSE), column(PROSE)))
    spans = [document.sentences[1][:2]]
    (exact,) = boxes_of(document, spans, 1)
    assert not document.source_changed()
    document.source.write_bytes(pdf(column(PROSE, 200)))
    assert document.source_changed()
    (estimated,) = boxes_of(document, spans, 1)
    assert [box.left for box in estimated] == pytest.approx([box.left for box in exact], abs=20)
    assert (len(exact), boxes_of(document, spans, 2)) == (2, [[]])
