"""A PDF's lists, tables and warnings keep what they cannot be read without."""

import textwrap

import pytest

from reading.made_files import PROSE, SENTENCES, TITLE, body, box, column, pdf, put, read

OPENING = [put(TITLE, 60, 70, 20, "bold"), *column(PROSE)]
DO = ["Tie the boat at both ends before you leave it for the night.", "Wear a life jacket"]
DO_NOT = ["Swim in the harbour or dive from the steps of the quay.", "Leave fuel on deck"]
SIDES = {text: ["Do"] for text in DO} | {text: ["Do not"] for text in DO_NOT}


def lead_ins(tmp_path, *pages):
    """Each body sentence after the opening prose, with the words that govern it."""
    document = read(tmp_path, pdf([*OPENING, *pages[0]], *pages[1:]))
    return {
        document.text_of(s): [document.text_of(span) for span in document.blocks[s.block].lead_in]
        for s in document.sentences
        if s.body and document.text_of(s) not in SENTENCES
    }


def table(rows, how, top=300):
    drawn = []
    for index, row in enumerate(rows):
        y = top + 32 * index
        cells = [column(textwrap.wrap(text, 36), 62 + 176 * at, y) for at, text in enumerate(row)]
        if how == "line by line":
            cells = [[line for cell in cells for line in cell[at : at + 1]] for at in range(2)]
        drawn += [line for cell in cells for line in cell]
        if how == "ruled":
            drawn += [box((x, 780 - y, x + 176, 812 - y), "", "S") for x in (60, 236)]
    return drawn


@pytest.mark.parametrize("bullet", ["square", "dot", "typed"])
def test_items_have_their_depth_and_lead_in(tmp_path, bullet):
    items = [(70, "Dogs"), (70, "any of these fuels:"), (90, "Petrol"), (90, "Gas"), (70, "Kites")]
    drawn = [put("You must not bring:", 60, 286)]
    for row, (x, text) in enumerate(items):
        y = 503 - 14 * row
        dot = f"q 1 0 0 1 {x} {y} cm 0 0 m 0 2.5 4 2.5 4 0 c 4 -2.5 0 -2.5 0 0 c f Q\n"
        marks = {
            "square": box((x, y - 2, x + 4, y + 2)),
            "dot": dot,
            "typed": put("\\267", x, 803 - y),
        }
        drawn += [marks[bullet], put(text, x + 12, 803 - y)]
    told = lead_ins(tmp_path, drawn)
    assert told["Dogs"] == told["Kites"] == ["You must not bring:"]
    assert told["Petrol"] == told["Gas"] == ["You must not bring:", "any of these fuels:"]


def test_short_lines_under_a_colon_are_a_list(tmp_path):
    lines = [
        "While the crane is working on the quay, visitors must not:",
        "Park cars",
        "Ride bicycles",
    ]
    told = lead_ins(tmp_path, column(lines, y=300))
    assert told["Park cars"] == told["Ride bicycles"] == lines[:1]


@pytest.mark.parametrize("how", ["ruled", "bare", "line by line"])
def test_do_and_do_not_columns(tmp_path, how):
    told = lead_ins(tmp_path, table([("Do", "Do not"), *zip(DO, DO_NOT, strict=True)], how))
    assert told == SIDES


def test_do_and_do_not_drawn_one_column_after_the_other(tmp_path):
    drawn = []
    for x, label, items in [(60, "Do", DO), (340, "Do not", DO_NOT)]:
        drawn += [
            put(label, x, 300, font="bold"),
            *column([f"\\267 {i}" for i in items], x, 318, 9.5),
        ]
    assert lead_ins(tmp_path, drawn) == SIDES


def test_a_tables_cells_keep_their_labels_on_the_next_page(tmp_path):
    rows = [
        ("Ropes", "The owner must replace them."),
        ("Ladders", "The board will mend them."),
        ("Lights", "The county pays for the power."),
    ]
    first = table([("Item", "Who acts"), rows[0]], "ruled", top=650)
    told = lead_ins(tmp_path, first, table(rows[1:], "ruled", top=200))
    assert told == {text: [label, "Who acts"] for label, text in rows}


@pytest.mark.parametrize(
    ("text", "type_"),
    [
        ("KEEP CLEAR OF THE EDGE", {"font": "bold"}),
        ("THE QUAY FLOODS AT HIGH TIDE.", {}),
        ("Warning: the steps are slippery", {"size": 7}),
        ("Funding: the council approved a grant for the wall.", {}),
        ("Permission is granted for twelve more moorings.", {}),
    ],
)
def test_warnings_and_ordinary_words_stay_prose(tmp_path, text, type_):
    page = [*OPENING, put(text, 60, 260, **type_), *column(PROSE, y=300)]
    assert text in body(read(tmp_path, pdf(page)))


@pytest.mark.parametrize("ground", ["", "S", "f"])
def test_small_type_is_prose_in_a_box(tmp_path, ground):
    note = "Ring the office if the gate is open."
    frame = box((52, 92, 240, 114), "0.9 g", ground) if ground else ""
    assert (note in lead_ins(tmp_path, [frame, put(note, 60, 700, 8)])) == bool(ground)


def test_each_block_names_the_layout_rule_that_decided_it(tmp_path):
    page = [*OPENING, put("1 A note on the tides.", 60, 700, 8), put("7", 300, 770)]
    assert [(block.kind, block.rule) for block in read(tmp_path, pdf(page)).blocks] == [
        ("title", "prominent above the first prose"),
        ("paragraph", "running text"),
        ("footnote", "small type at the foot"),
        ("furniture", "in the page's margin"),
    ]
