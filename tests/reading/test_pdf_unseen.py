"""Text that a PDF holds and its reader does not see."""

import pytest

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
from ringkas.reading import boxes_of
from ringkas.reading.pdf import extracting
from ringkas.reading.raw_blocks import GAP

LINE = "The keys were taken by Edith Marlow on the night of the storm."
WITH_GAP, WITHOUT = LINE.replace("Edith Marlow", GAP), LINE.replace("Edith Marlow ", "")
NAME = LEFT, BOTTOM, RIGHT, TOP = place("Edith Marlow", LINE, 300)
TEXT = put(LINE, 60, 300)
QUAD = f"/QuadPoints [{LEFT} {TOP} {RIGHT} {TOP} {LEFT} {BOTTOM} {RIGHT} {BOTTOM}]"
ONTO_NAME = f"{RIGHT - LEFT:.2f} 0 0 {TOP - BOTTOM} {LEFT} {BOTTOM} cm"
PICTURE = "BI /W 1 /H 1 /CS /G /BPC 8 /F /AHx ID {}> EI"
LAYERS = {
    "catalogue": "/OCProperties << /OCGs [@off @shown] /D << /OFF [@off] >> >>",
    "off": "<< /Type /OCG /Name (draft) >>",
    "shown": "<< /Type /OCG /Name (final) >>",
}


def added(tmp_path, *operators, **options):
    """The sentences that the operators add to a page of prose."""
    document = read(tmp_path, pdf([*column(PROSE), *operators], **options))
    assert body(document)[: len(SENTENCES)] == SENTENCES
    assert ("Marlow" in document.text) == any("Marlow" in line for line in body(document))
    return body(document)[len(SENTENCES) :]


def in_parts(state, middle="Edith Marlow"):
    before, after = LINE.split("Edith Marlow")
    return (
        f"BT /plain 10 Tf 60 500 Td ({before}) Tj {state} ({middle}) Tj 0 g 0 Tr ({after}) Tj ET\n"
    )


@pytest.mark.parametrize("rotation", [0, 90])
@pytest.mark.parametrize(
    "cover",
    [
        box(NAME),
        box(NAME, "1 g"),
        box(NAME, "0.9 0.1 0.1 rg", "B"),
        f"12 w {LEFT} 503 m {RIGHT} 503 l S\n",
        f"0 g 20 20 9 9 re {LEFT} {BOTTOM} {RIGHT - LEFT:.2f} 12 re f\n",
        f"q {ONTO_NAME} {PICTURE.format('10')} Q\n",
        f"q {ONTO_NAME} /cover Do Q\n",
    ],
)
def test_covered_words_are_a_gap(tmp_path, cover, rotation):
    form = stream("0 g 0 0 1 1 re f", "/Subtype /Form /BBox [0 0 1 1]")
    options = {"resources": "/XObject << /cover @form >>", "page_entries": f"/Rotate {rotation}"}
    assert added(tmp_path, TEXT, cover, form=form, **options) == [WITH_GAP]


@pytest.mark.parametrize(
    ("kind", "entries", "told"),
    [
        ("Square", "/IC [0 0 0] /C [0 0 0]", WITH_GAP),
        ("Highlight", f"/C [0 0 0] {QUAD}", WITH_GAP),
        ("Redact", QUAD, WITH_GAP),
        ("StrikeOut", QUAD, WITHOUT),
        ("Line", f"/L [{LEFT} 503 {RIGHT} 503]", WITHOUT),
        ("Highlight", f"/C [1 1 0] {QUAD}", LINE),
        ("Underline", QUAD, LINE),
        ("Square", "/IC [0 0 0] /F 2", LINE),
    ],
)
def test_annotations_over_words(tmp_path, kind, entries, told):
    laid_over = f"/Annots [{annotation(kind, NAME, entries)}]"
    assert added(tmp_path, TEXT, page_entries=laid_over) == [told]


@pytest.mark.parametrize(
    ("operators", "told"),
    [
        ([box(NAME), TEXT], WITH_GAP),
        ([in_parts("1 g")], WITHOUT),
        ([in_parts("3 Tr")], WITHOUT),
        ([box(NAME, "1 1 0 rg"), TEXT], LINE),
        ([box(NAME), in_parts("1 g")], LINE),
        ([TEXT, box(NAME, "/faint gs")], LINE),
        ([TEXT, box(NAME, "/multiply gs 1 1 0 rg")], LINE),
        ([TEXT, box(NAME, "", "S")], LINE),
        ([TEXT, box((50, 490, 400, 515), "1 g"), TEXT], LINE),
    ],
)
def test_the_order_and_the_colours_of_painting_decide(tmp_path, operators, told):
    states = "/ExtGState << /faint << /ca 0.3 >> /multiply << /BM /Multiply >> >>"
    assert added(tmp_path, *operators, resources=states) == [told]


@pytest.mark.parametrize(
    "operators",
    [
        [TEXT, box((50, 490, 400, 515), "1 g")],
        [box((50, 490, 400, 515), "0.8 0.9 1 rg"), put(LINE, 60, 300, state="0.8 0.9 1 rg")],
        [f"q 0 0 50 50 re W n {TEXT} Q\n"],
        [f"/OC /draft BDC {TEXT} EMC\n"],
        ["/draft Do\n"],
    ],
)
def test_a_line_that_leaves_no_sign_is_dropped(tmp_path, operators):
    kept = "The harbour stays open."
    shown = f"/OC /final BDC {put(kept, 60, 400)} EMC\n"
    form = stream(TEXT, "/Subtype /Form /BBox [0 0 600 800] /OC @off")
    resources = "/Properties << /draft @off /final @shown >> /XObject << /draft @form >>"
    assert added(tmp_path, *operators, shown, resources=resources, form=form, **LAYERS) == [kept]


def test_words_typed_over_a_white_box_take_the_place_of_the_old(tmp_path):
    told = added(tmp_path, TEXT, box(NAME, "1 g"), put("Tom Ray", LEFT, 300))
    assert told == [LINE.replace("Edith Marlow", "Tom Ray")]


@pytest.mark.parametrize("label", ["", put("REDACTED", LEFT + 3, 299, 6, state="1 g")])
@pytest.mark.parametrize("in_one_go", [False, True])
def test_a_true_redaction_is_a_gap_in_its_sentence(tmp_path, label, in_one_go):
    before, after = LINE.split("Edith Marlow")
    line = f"BT /plain 10 Tf 60 500 Td [({before}) {(LEFT - RIGHT) * 100:.0f} ({after})] TJ ET\n"
    drawn = [line] if in_one_go else [put(before, 60, 300), put(after, RIGHT, 300)]
    assert added(tmp_path, *drawn, box(NAME), label) == [WITH_GAP]


def test_a_whole_line_that_is_redacted_does_not_close_up(tmp_path):
    lines = [put("The inspector, who came on Monday, found that the pump had never", 60, 288)]
    lines += [box((60, 497, 350, 508)), put("serviced by the owners of the yard.", 60, 312)]
    (told,) = added(tmp_path, *lines)
    assert f"had never {GAP} serviced" in told


def test_a_box_on_a_scan_hides_its_text_layer(tmp_path):
    scan = f"q 600 0 0 800 0 0 cm {PICTURE.format('f0')} Q\n"
    layer = [line.replace("BT", "BT 3 Tr") for line in [*column(PROSE), TEXT]]
    assert body(read(tmp_path, pdf([scan, *layer, box(NAME)]))) == [*SENTENCES, WITH_GAP]
    assert body(read(tmp_path, pdf([*column(PROSE), scan]))) == SENTENCES


@pytest.mark.parametrize(
    ("rule", "told"),
    [
        (f"{LEFT} 503 m {RIGHT} 503 l S\n", WITHOUT),
        (box((LEFT, 502.6, RIGHT, 503.3)), WITHOUT),
        (f"{LEFT} 502 m {RIGHT} 502 l {LEFT} 504 m {RIGHT} 504 l S\n", WITHOUT),
        (f"{LEFT} 498.5 m {RIGHT} 498.5 l S\n", LINE),
        ("20 503 m 580 503 l S\n", LINE),
        (f"1 G {LEFT} 503 m {RIGHT} 503 l S\n", LINE),
    ],
)
def test_only_a_rule_through_words_strikes_them_out(tmp_path, rule, told):
    assert added(tmp_path, TEXT, rule) == [told]


@pytest.mark.parametrize("mend", [box(NAME), box((LEFT, 502.6, RIGHT, 503.3))])
def test_a_sentence_on_a_mended_line_keeps_its_box(tmp_path, mend):
    line = LINE + " They were found."
    document = read(tmp_path, pdf([*column(PROSE), put(line, 60, 300), mend]))
    (first,), (second,) = boxes_of(document, [s[:2] for s in document.sentences[-2:]], 1)
    edges = [*place(LINE, line, 300)[::2], *place("They were found.", line, 300)[::2]]
    assert [first.left, first.right, second.left, second.right] == pytest.approx(edges, abs=3)


@pytest.mark.usefixtures("in_process")
@pytest.mark.parametrize(
    ("operators", "told"),
    [
        ([TEXT, box(NAME)], WITH_GAP),
        ([TEXT, box(NAME, "1 g")], WITH_GAP),
        ([box(NAME), TEXT], WITH_GAP),
        ([in_parts("1 g")], WITHOUT),
        ([TEXT, f"{LEFT} 503 m {RIGHT} 503 l S\n"], WITHOUT),
        ([TEXT, f"{LEFT} 498.5 m {RIGHT} 498.5 l S\n"], LINE),
        ([TEXT, "20 503 m 580 503 l S\n"], LINE),
        ([TEXT, box(NAME, "/multiply gs 1 1 0 rg")], LINE),
        ([box(NAME), in_parts("1 g")], LINE),
    ],
)
def test_a_page_that_pdfium_cannot_open_hides_them_too(tmp_path, monkeypatch, operators, told):
    monkeypatch.setattr(extracting._Source, "_open", lambda self: None)
    assert added(tmp_path, *operators) == [told]
