"""What is filled into a PDF, and what it holds that cannot be read."""

import pytest

import ringkas
from reading.made_files import (
    PROSE,
    SENTENCES,
    annotation,
    body,
    box,
    column,
    pdf,
    place,
    put,
    read,
    stream,
)

LEASE = "/Names << /EmbeddedFiles << /Names [(1) << /F ({}) /EF << /F @inner >> >>] >> >>".format


def filled(tmp_path, operators, *widgets, listed=True):
    objects = {f"field{number}": widget for number, widget in enumerate(widgets)}
    fields = " ".join(f"@{name}" for name in objects)
    form = f"/AcroForm << /Fields [{fields}] >>" * listed
    page = [*column(PROSE), *operators]
    document = read(
        tmp_path, pdf(page, page_entries=f"/Annots [{fields}]", catalogue=form, **objects)
    )
    return document.text.removeprefix(PROSE).strip().split("\n\n"), body(document)[len(SENTENCES) :]


def field(edges, entries):
    return annotation("Widget", edges, f"/T ({edges[1]}) {entries}")


@pytest.mark.parametrize("listed", [True, False])
def test_a_value_is_read_in_its_sentence(tmp_path, listed):
    line = "I will pay __________ pounds each month."
    widget = field(place("__________", line, 300), "/FT /Tx /V (450)")
    _, told = filled(tmp_path, [put(line, 60, 300)], widget, listed=listed)
    assert told == ["I will pay 450 pounds each month."]


def test_values_follow_their_labels(tmp_path):
    labels = [put(label, 60, y) for label, y in [("Berth:", 300), ("Hull:", 330), ("Code:", 360)]]
    long = "The mooring line parted in the night, and the boat then struck the wall twice."
    blocks, told = filled(
        tmp_path,
        [*labels, put("What happened:", 60, 400)],
        field((200, 496, 400, 511), "/FT /Tx /V (North 12)"),
        field((200, 466, 400, 481), "/FT /Ch /Ff 131072 /V (w) /Opt [[(s) (Steel)] [(w) (Wood)]]"),
        field((200, 436, 400, 451), "/FT /Tx /Ff 8192 /V (sesame)"),
        field((60, 320, 260, 390), f"/FT /Tx /Ff 4096 /V ({long})"),
        field((60, 200, 260, 215), "/FT /Tx /F 2 /V (A field that is not shown.)"),
    )
    assert blocks == ["Berth: North 12", "Hull: Wood", "Code:", "What happened:", long]
    assert {"Berth: North 12", long} <= set(told)


@pytest.mark.parametrize("x", [60, 400])
def test_a_forms_tick_boxes_open_their_lines(tmp_path, x):
    lines = [put("The boat is insured.", 76, 300), put("The boat is for sale.", 76, 320)]
    ticked = field((x, 498, x + 10, 508), "/FT /Btn /V /Yes /AS /Yes")
    blocks, _ = filled(tmp_path, lines, ticked, field((x, 478, x + 10, 488), "/FT /Btn /AS /Off"))
    assert blocks == ["☑ The boat is insured.", "☐ The boat is for sale."]


@pytest.mark.parametrize("tick", ["60 499 m 69 508 l 60 508 m 69 499 l S\n", put("x", 62, 299, 9)])
def test_drawn_tick_boxes(tmp_path, tick):
    lines = [put("The boat is insured.", 76, 300), put("The boat is for sale.", 76, 320)]
    boxes = [box((60, y, 69, y + 9), "", "S") for y in (499, 479)]
    blocks, _ = filled(tmp_path, [*lines, *boxes, tick])
    assert blocks == ["☑ The boat is insured.", "☐ The boat is for sale."]


def test_text_typed_onto_a_page_is_read_and_a_comment_is_not(tmp_path):
    typed = annotation("FreeText", (60, 490, 400, 508), "/Contents (The fee rose in May.)")
    comment = annotation("Text", (60, 400, 80, 420), "/Contents (Check this with Tom.)")
    assert filled(tmp_path, [], typed, comment, listed=False)[0] == ["The fee rose in May."]


@pytest.mark.parametrize(("name", "named"), [("lease.pdf", True), ("printer.joboptions", False)])
def test_documents_inside_a_pdf_are_named(tmp_path, name, named):
    document = read(tmp_path, pdf(column(PROSE), catalogue=LEASE(name), inner=stream("")))
    assert [notice.values for notice in document.notices] == [{"names": name}] * named


def test_a_portfolio_with_no_text_of_its_own_is_not_called_empty(tmp_path):
    with pytest.raises(ringkas.UnreadableFile, match=r"other documents.*lease\.pdf"):
        read(tmp_path, pdf([], catalogue=LEASE("lease.pdf"), inner=stream("")))


def test_an_xfa_form_is_named(tmp_path):
    options = {"catalogue": "/NeedsRendering true /AcroForm << /XFA @form >>", "form": stream("")}
    (notice,) = read(tmp_path, pdf([put("Please wait for the form.", 60, 100)], **options)).notices
    assert "XFA form" in str(notice)
    with pytest.raises(ringkas.UnreadableFile, match="XFA form"):
        read(tmp_path, pdf([], **options))
