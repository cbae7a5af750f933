import pytest

import ringkas
from reading import made_slides as made
from reading.made_files import body, package, read, with_role
from reading.made_slides import BULLET, bullets, deck, filled, line, run, shape, title
from ringkas.quoting import with_source
from trial_slides import odp, odp_parts, pptx, pptx_sheet

TALK = [
    ("Why we are moving", ["Lease ends in June", "Roof leaks"]),
    ("Don't", ["Lift crates yourself", "Park on the quay"]),
]
OUTLINES = [
    (
        made.ppt_text(0, head) + made.ppt_text(1, "\r".join(lines)),
        made.ppt_shape(1) + made.ppt_shape(0, 20),
        "",
        False,
    )
    for head, lines in TALK
]
PPT = made.ppt_stream(*OUTLINES, stale=made.ppt_shape(made.ppt_text(4, "An old draft.")))


@pytest.fixture
def slides(tmp_path):
    return lambda *given, **options: read(tmp_path, package(deck(*given, **options)))


def led(document):
    """Each sentence of the body, after its lead-ins and its label."""
    blocks = [(document.blocks[s.block], s) for s in document.sentences if s.body]
    spans = [filter(None, [*block.lead_in, block.label, s]) for block, s in blocks]
    return [" | ".join(map(document.text_of, found)) for found in spans]


@pytest.mark.parametrize(
    "data", [pptx(TALK), odp(TALK), made.ppt(*PPT)], ids=["pptx", "odp", "ppt"]
)
def test_short_bullets_are_summarised_under_their_titles_with_their_slides(tmp_path, data):
    document = read(tmp_path, data)
    assert (document.slide_count, document.page_count) == (2, None)
    assert [section.title for section in document.sections] == ["Why we are moving", "Don't"]
    passages = ringkas.summarize(document, sentences=4).passages
    assert [(p.place, p.lead_in, p.text) for p in passages] == [
        (f"slide {number}", head, text)
        for number, (head, lines) in enumerate(TALK, 1)
        for text in lines
    ]


def test_a_title_governs_neither_its_notes_nor_the_next_slide(slides):
    document = slides(
        title("Don't") + shape(line("Lift crates yourself"), kind="body"),
        shape(bullets("Bring your pass")),
        title("You must not:"),
        shape(bullets("wear a helmet")),
        notes={1: bullets("Call a porter")},
    )
    assert led(document) == [
        "Don't | Lift crates yourself", "Call a porter", "Bring your pass", "wear a helmet"
    ]  # fmt: skip
    passages = ringkas.summarize(document, sentences=4).passages
    assert [(p.heading, p.place) for p in passages[:3]] == [
        ("Don't", "slide 1"), ("Speaker's notes", "slide 1, notes"), ("Slide 2", "slide 2")
    ]  # fmt: skip


def test_exports_quotations_and_ranges_speak_of_slides(tmp_path):
    document = read(tmp_path, pptx(TALK), "talk.pptx")
    summary = ringkas.summarize(document, pages=(2, 2), sentences=1)
    assert summary.scope == ("Only slide 2",)
    assert with_source(summary.passages[0]).endswith("slide 2")
    ringkas.export(summary, tmp_path / "out.txt")
    text = " ".join((tmp_path / "out.txt").read_text("utf-8").split())
    assert "2 slides" in text and "(slide 2)" in text and "page" not in text
    with pytest.raises(ringkas.InvalidOption, match="Slides 3 to 4"):
        ringkas.summarize(document, pages=(3, 4))
    with pytest.raises(ringkas.ExportFailed, match="Save as Word"):
        ringkas.export(summary, tmp_path / "out.pdf")


def test_powers_symbols_and_equations_keep_their_meaning(slides):
    power = run("The limit is 10") + run("6", 'baseline="30000"') + run(" cells in 5 ")
    symbol = run("m", inside='<a:latin typeface="Symbol"/>') + run("l ")
    tick = run("\uf0fc done", inside='<a:sym typeface="Wingdings"/>')
    fraction = "<f><num><r><t>a</t></r></num><den><r><t>b</t></r></den></f>"
    equation = f"<AlternateContent><Choice><m><oMath>{fraction}</oMath></m></Choice>"
    equation += f"<Fallback>{run('picture')}</Fallback></AlternateContent>"
    wrapped = run("Apply by") + "<a:br/>" + run("Friday, at the rate ") + equation
    assert body(slides(shape(bullets(power + symbol + tick, wrapped)))) == [
        "The limit is 10⁶ cells in 5 µl ✓ done",
        "Apply by Friday, at the rate a/b",
    ]


def test_what_the_audience_does_not_see_is_not_read(slides):
    unseen = (
        run("not ", 'strike="sngStrike"')
        + run("never ", inside=filled("bg1"))
        + run("hardly ", inside="<a:noFill/>")
    )
    document = slides(
        shape(bullets(run("Fees will ") + unseen + run("rise")))
        + shape("This is parked beside the slide.", (1000, 0, 200, 50))
        + shape("This shape is hidden.", attributes='hidden="1"'),
        pptx_sheet(shape("This slide is hidden."), 'show="0"'),
        shape("The last slide shows."),
        attributes='firstSlideNum="10"',
    )
    assert document.text == "Fees will rise\n\nThe last slide shows."
    assert [sentence.page_label for sentence in document.sentences] == ["10", "12"]
    assert document.notices == ("Hidden slides were not read: 11",)


def test_white_words_are_read_over_anything_that_may_be_dark(slides):
    words, band = run("Fees will rise.", inside=filled("FFFFFF")), (0, 100, 960, 200)
    dark = shape("", band, fill=filled("000044"))
    background = f"<p:bg><p:bgPr>{filled('tx1')}</p:bgPr></p:bg>"
    for document in (
        slides(shape(words, fill=filled("000044"))),
        slides(dark + shape(words)),
        slides(shape(words), decoration=dark),
        slides(pptx_sheet(shape(words), before=background)),
    ):
        assert body(document) == ["Fees will rise."]


def test_automatic_numbers_count_on_and_start_again(slides):
    digit, letter = '<a:buAutoNum type="arabicPeriod"/>', '<a:buAutoNum type="alphaLcParenBoth"/>'
    lines = [
        line("You must not:", digit),
        *(line(text, letter, 1) for text in ("smoke indoors", "block the exit")),
        line("Sign the book at the door.", digit),
        line("The rest is for drivers."),
        line("Show your licence at the gate.", digit),
        line("Check the tyres every week.", '<a:buAutoNum type="romanUcPeriod" startAt="4"/>'),
        line("Lights are checked.", '<a:buFont typeface="Wingdings"/><a:buChar char="ü"/>'),
    ]
    assert led(slides(shape("".join(lines)))) == [
        "1. | You must not:",
        "You must not: | (a) | smoke indoors",
        "You must not: | (b) | block the exit",
        "2. | Sign the book at the door.",
        "The rest is for drivers.",
        "1. | Show your licence at the gate.",
        "IV. | Check the tyres every week.",
        "✓ | Lights are checked.",
    ]


def test_labels_stay_with_their_columns_and_their_rows(slides):
    columns = (
        shape("Do", (50, 120, 400, 40))
        + shape("Don't", (460, 120, 400, 40))
        + shape(bullets("Run on the ramp"), (460, 200, 400, 200))
        + shape(bullets("Wear gloves"), (50, 200, 400, 200))
        + shape("Ask your manager for a copy.", (50, 420, 810, 30))
    )
    rows = (
        shape("Myth", (50, 120, 100, 90))
        + shape("Fact", (50, 220, 100, 90))
        + shape("Every desk will go.", (400, 120, 400, 90))
        + shape("Each person keeps one.", (400, 220, 400, 90))
    )
    assert led(slides(columns + title("Safety"), rows + title("Rumours"))) == [
        "Do | Wear gloves",
        "Don't | Run on the ramp",
        "Ask your manager for a copy.",
        "Myth | Every desk will go.",
        "Fact | Each person keeps one.",
    ]


def test_a_group_is_read_together_and_in_its_place_on_the_slide(slides):
    def card(figure, words, left):
        members = shape(words, (5000, 60, 100, 40)) + shape(figure, (5000, 0, 100, 40))
        return made.group(members, (left, 200, 200, 200), (5000, 0, 100, 100))

    heading = shape(run("The move in numbers", 'sz="3600"'), (50, 20, 800, 60))
    cards = card("£2m", "saved in ten years", 500) + card("42%", "travel less", 50)
    document = slides(shape("The first slide."), cards + heading)
    assert body(document)[1:] == ["42% travel less", "£2m saved in ten years"]
    assert [section.title for section in document.sections] == ["The move in numbers"]


def test_a_cell_has_its_labels(slides):
    rows = ("Item", "Who pays"), ("Travel", "The Trust refunds all extra fares.")
    assert led(slides(made.table(*rows))) == [
        "Travel | Who pays | The Trust refunds all extra fares."
    ]


def test_smart_art_is_read_as_its_outline(slides):
    texts = {"c": "block the exit", "a": "You must not:", "b": "smoke indoors"}
    points = "".join(f'<pt modelId="{k}"><t>{line(text)}</t></pt>' for k, text in texts.items())
    points += f'<pt modelId="x" type="pres"><t>{line("A drawn box")}</t></pt>'
    ties = "".join(
        f'<cxn srcId="{parent}" destId="{child}" srcOrd="{turn}"/>'
        for parent, child, turn in (("a", "c", 1), ("a", "b", 0), ("top", "a", 0), ("c", "a", 0))
    )
    diagram = f"<ptLst>{points}</ptLst><cxnLst>{ties}</cxnLst>"
    assert led(slides(made.graphic('<relIds r:dm="r0"/>'), diagram=diagram)) == [
        "You must not:", "You must not: | smoke indoors", "You must not: | block the exit"
    ]  # fmt: skip


def test_the_cover_the_agenda_and_footers_are_set_aside(slides):
    topics = ("Dates", "Parking", "Costs")
    edge = shape("Harbour Trust staff only", (50, 500, 300, 20))
    fields = shape("Draft two", kind="ftr") + shape("4 May", kind="dt")
    document = slides(
        title("The new depot") + shape(line("Staff briefing", "<a:buNone/>"), kind="subTitle"),
        title("Today") + shape(bullets(*topics)) + fields,
        *(title(topic) + shape(bullets(f"{topic} will change")) + edge for topic in topics),
    )
    assert document.title == "The new depot" and "4 May" not in document.text
    assert body(document) == [f"{topic} will change" for topic in topics]
    assert with_role(document, "contents") == list(topics)


def test_a_first_slide_of_short_lines_is_no_cover(slides):
    lines = ["Flood damage", "Lost keys", "Old boilers", "Broken fences"]
    boxes = [shape(text, (50, 150 + 60 * row, 800, 40)) for row, text in enumerate(lines)]
    rest = shape(bullets("Claim within a week"))
    assert body(slides(title("Common claims") + "".join(boxes), rest))[:-1] == lines
    assert led(slides(title("Not covered") + boxes[0], rest))[0] == "Not covered | Flood damage"


def test_a_chart_is_named_as_unread_and_its_title_speaks_for_it(slides):
    claim, chart = "Complaints fell by a third in the trial", made.graphic("<chart/>")
    document = slides(shape(bullets("Roof leaks")), title(claim) + chart, title("Sales") + chart)
    assert body(document) == ["Roof leaks", claim]
    assert document.notices[0].endswith("Check these slides in the original: 2, 3")
    assert ringkas.summarize(document, sentences=2).passages[1].heading == "Slide 2"
    with pytest.raises(ringkas.NoTextFound, match="only pictures"):
        slides(chart)


def odp_frame(text, top, attributes=""):
    place = f'svg:x="1cm" svg:y="{top}cm" svg:width="20cm" svg:height="2cm"'
    return f"<draw:frame {place} {attributes}><draw:text-box>{text}</draw:text-box></draw:frame>"


def odp_item(text):
    item = f"<text:list-item><text:p>{text}</text:p></text:list-item>"
    return f'<text:list text:style-name="L">{item}</text:list>'


def odp_style(family, name, settings):
    return f'<style:style style:family="{family}" style:name="{name}">{settings}</style:style>'


ODP = odp_parts(
    '<draw:page draw:style-name="off">'
    + odp_frame("<text:p>This slide is hidden.</text:p>", 1)
    + "</draw:page><draw:page>"
    + odp_frame(odp_item("Boil the water first.") + odp_item("Then let it cool."), 9)
    + odp_frame(
        '<text:p>Up to 10<text:span text:style-name="up">6</text:span> are safe.</text:p>', 5
    )
    + odp_frame("<text:p>This is struck out.</text:p>", 7, 'draw:style-name="gone"')
    + odp_frame("<text:p>This is under the slide.</text:p>", 40)
    + "<presentation:notes>"
    + odp_frame("<text:p>Show the kettle.</text:p>", 1, 'presentation:class="notes"')
    + "</presentation:notes></draw:page>",
    odp_style(
        "drawing-page", "off", '<style:drawing-page-properties presentation:visibility="hidden"/>'
    )
    + odp_style("text", "up", '<style:text-properties style:text-position="super"/>')
    + odp_style("graphic", "gone", '<style:text-properties style:text-line-through-style="solid"/>')
    + '<text:list-style style:name="L"><text:list-level-style-number text:level="1" '
    'style:num-format="1" style:num-suffix="."/></text:list-style>',
)


def test_opendocument_slides_follow_the_same_rules(tmp_path):
    document = read(tmp_path, package(ODP))
    assert led(document) == [
        "Up to 10⁶ are safe.",
        "1. | Boil the water first.",
        "2. | Then let it cool.",
        "Show the kettle.",
    ]
    assert list(map(document.text_of, document.speaker_notes)) == ["Show the kettle."]
    assert document.notices == ("Hidden slides were not read: 1",)


def test_old_powerpoint_slides_follow_the_same_rules(tmp_path):
    power = made.ppt_text(4, "😀 Up to 10", ("6", 30), " are safe.")
    shapes = made.ppt_shape(made.ppt_text(4, "Boil the rest."), 300) + made.ppt_shape(power)
    shapes += made.ppt_shape(made.ppt_text(4, "This is under the slide."), 900)
    hidden = b"", made.ppt_shape(made.ppt_text(4, "This slide is hidden.")), "", True
    stream = made.ppt_stream(hidden, (b"", shapes, "Show the kettle.", False))
    document = read(tmp_path, made.ppt(*stream))
    assert body(document) == ["😀 Up to 10⁶ are safe.", "Boil the rest.", "Show the kettle."]
    assert list(map(document.text_of, document.speaker_notes)) == ["Show the kettle."]
    assert {sentence.page for sentence in document.sentences} == {2}


FULL_PPTX = deck(
    title("Rules")
    + made.group(shape(line("Roof leaks", BULLET), kind="body"), (0, 0, 9, 9), (0, 0, 9, 9))
    + made.table(("Item", "Who pays"), ("Travel", "The Trust refunds all extra fares."))
    + shape(line(run("Fees", 'baseline="0"', filled("tx1")), '<a:buAutoNum startAt="2"/>')),
    notes={1: "Say hello."},
)
