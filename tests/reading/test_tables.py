import pytest

from reading.made_files import PROSE, read
from reading.made_markup import page
from reading.test_lead_ins import shown
from ringkas import parse


def as_markdown(rows):
    lines = ["| " + " | ".join(row) + " |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]]).encode()


def with_tabs(rows):
    return "\n".join(map("\t".join, rows)).encode()


def as_page(rows):
    return page("<table>" + "".join("<tr><td>" + "<td>".join(row) for row in rows) + "</table>")


FEES = [
    ("Service", "Charge"),
    ("Lifting out", "You pay £90 for each lift."),
    ("Storage", "12 pounds for every week ashore"),
    ("Key", "£5"),
]


@pytest.mark.parametrize("write", [as_markdown, with_tabs, as_page])
@pytest.mark.parametrize(
    ("rows", "lines"),
    [
        (FEES, [f"{row} > Charge > {cell}" for row, cell in FEES[1:]]),
        (
            [("Do", "Do not"), ("Coil ropes", "Light fires"), ("Lock the gate.", "Swim")],
            ["Do > Coil ropes", "Do not > Light fires", "Do > Lock the gate.", "Do not > Swim"],
        ),
        (
            [("Mitos", "Fakta"), ("Tali tidak reput.", "Tali reput dalam setahun.")],
            ["Mitos > Tali tidak reput.", "Fakta > Tali reput dalam setahun."],
        ),
        (
            [("Weather", "You may", "You must not"), ("Fog", "Row", "Use the engine")],
            ["Fog > You may > Row", "Fog > You must not > Use the engine"],
        ),
    ],
)
def test_cells_have_their_labels(tmp_path, write, rows, lines):
    assert shown(read(tmp_path, write(rows))) == lines


@pytest.mark.parametrize(
    ("rows", "lines"),
    [
        (FEES[1:3], [f"{row} > {cell}" for row, cell in FEES[1:3]]),
        (
            [("Myth", "Ropes last"), ("Fact", "Ropes rot")],
            ["Myth > Ropes last", "Fact > Ropes rot"],
        ),
        (
            [("3.1", "The fee is due in May."), ("☐", "The fee is waived.")],
            ["3.1 The fee is due in May.", "☐ The fee is waived."],
        ),
        (
            [("The fee is waived.", "☐"), ("The fee is due.", "☒")],
            ["☐ The fee is waived.", "☒ The fee is due."],
        ),
        (
            [("<p>You must not:<p>Swim here<p>Dive here", "<p>The water is very deep.")],
            [
                "You must not:",
                "You must not: > Swim here",
                "You must not: > Dive here",
                "The water is very deep.",
            ],
        ),
        (
            [("<h3>Not covered</h3><ul><li>Oars</ul>", "<p>The hull is insured in full.")],
            ["Not covered > Oars", "The hull is insured in full."],
        ),
    ],
)
def test_tables_without_a_header(tmp_path, rows, lines):
    assert shown(read(tmp_path, as_page(rows))) == lines


def test_the_document_has_its_tables_and_figures_stay_out():
    rows = [("Year", "Boats", "Fees"), ("2023", "41", "9,020"), ("2024", "44", "9,680")]
    document = parse(f"{PROSE}\n\n{as_markdown(rows).decode()}")
    (table,) = document.tables
    assert tuple(map(document.text_of, table.column_labels)) == rows[0]
    assert [span and document.text_of(span) for span in table.row_labels] == [None, "2023", "2024"]
    assert [(cell.row, cell.column) for cell in table.cells if cell.block == 2] == [
        (1, column) for column in range(3)
    ]
    assert " ".join(shown(document)) == PROSE
