"""A line comes with the words that it cannot be read without, and with no others."""

import textwrap

import pytest

from reading.made_files import PROSE, column, paragraph, pdf, read, word
from reading.made_markup import odt, page, rtf
from ringkas import parse

AFTER = "The warden will visit in the spring."


def shown(document):
    """Each body sentence as "lead-in > lead-in > label sentence"."""
    lines = []
    for sentence in document.sentences:
        block = document.blocks[sentence.block]
        label = document.text_of(block.label) + " " if block.label else ""
        parts = [*map(document.text_of, block.lead_in), label + document.text_of(sentence)]
        lines += [" > ".join(parts)] * sentence.body
    return lines


def lines_of(text):
    """Of a text set between two paragraphs, neither of which may gain a lead-in."""
    typed = f"# Moorings\n\n{AFTER}\n\n{textwrap.dedent(text).strip()}\n\n# Visits\n\n{AFTER}"
    first, *lines, last = shown(parse(typed))
    assert first == last == AFTER
    return lines


@pytest.mark.parametrize(
    "opening",
    [
        "You must not:",
        "You must not",
        "Don't",
        "Do not",
        "Boat owners agree not to",
        "In signing for a berth in this harbour, the owner of a boat agrees not to",
        "Boat owners may never—",
        "None of the following is allowed on the quay.",
        "Jangan",
        "Pemilik bot tidak dibenarkan:",
        "Pemilik bot dilarang melakukan perkara berikut.",
    ],
)
@pytest.mark.parametrize(
    ("marks", "between"),
    [
        (("- ", "- "), "\n"),
        (("• ", "• "), "\n\n"),
        (("1. ", "2. "), "\n"),
        (("(a) ", "(b) "), "\n\n"),
        (("A. ", "B. "), "\n"),
        (("", ""), "\n"),
        (("", ""), "\n\n"),
    ],
)
@pytest.mark.parametrize("items", [("Light fires", "Gut fish"), ("Light a fire.", "Gut any fish.")])
def test_items_have_their_opening(opening, marks, between, items):
    typed = between.join([opening, *map(str.__add__, marks, items)])
    *_, first, second, after = lines_of(f"{typed}\n\n{AFTER}")
    labels = [mark if mark[:1] not in "-•" else "" for mark in marks]
    assert first == f"{opening} > {labels[0]}{items[0]}"
    assert second == f"{opening} > {labels[1]}{items[1]}"
    assert after == AFTER


ITEMS = ("You must not:", "Light a fire on the quay.", "Gut fish on the steps.", AFTER)


@pytest.mark.parametrize(
    "data",
    [
        word("".join(map(paragraph, ITEMS))),
        odt("".join(f"<text:p>{line}</text:p>" for line in ITEMS)),
        rtf(r"\par ".join(ITEMS)),
        page("<p>{}<br>{}<br>{}<p>{}".format(*ITEMS)),
        page("<p>{}<ul><li>{}<li>{}</ul><p>{}".format(*ITEMS)),
        pdf(column(PROSE), column([ITEMS[0], f"- {ITEMS[1]}", f"- {ITEMS[2]}", "", AFTER])),
    ],
    ids=["docx", "odt", "rtf", "breaks", "list", "pdf"],
)
def test_items_have_their_opening_in_every_format(tmp_path, data):
    led = [f"{ITEMS[0]} > {item}" for item in ITEMS[1:3]]
    assert shown(read(tmp_path, data))[-4:] == [ITEMS[0], *led, AFTER]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (
            "The quay is old. In a gale you should:\n- double the ropes\n- go home",
            [
                "The quay is old.",
                "In a gale you should:",
                "In a gale you should: > double the ropes",
                "In a gale you should: > go home",
            ],
        ),
        (
            """
            2.1 An owner must not:
            (a) paint a hull, unless:
            (i) it is ashore; and
            (ii) a sheet is laid;
            (b) sleep aboard.
            2.2 The warden keeps the keys.
            """,
            [
                "2.1 An owner must not:",
                "An owner must not: > (a) paint a hull, unless:",
                "An owner must not: > paint a hull, unless: > (i) it is ashore; and",
                "An owner must not: > paint a hull, unless: > (ii) a sheet is laid;",
                "An owner must not: > (b) sleep aboard.",
                "2.2 The warden keeps the keys.",
            ],
        ),
        (
            "## Fees\n\n- Boats under six metres\n  - Pay half the fee.\n"
            "- Others pay the whole fee.",
            [
                "Fees > Boats under six metres",
                "Boats under six metres > Pay half the fee.",
                "Others pay the whole fee.",
            ],
        ),
        (
            "- You may:\n- fish by day\n- You may not:\n- fish by night",
            ["You may: > fish by day", "You may not:", "You may not: > fish by night"],
        ),
        (
            "4. Owners may not:\n1. Light a fire.\n2. Gut any fish.\n5. The fee is due in May.",
            [
                "4. Owners may not:",
                "Owners may not: > 1. Light a fire.",
                "Owners may not: > 2. Gut any fish.",
                "5. The fee is due in May.",
            ],
        ),
        (
            "Never:\n\n(a) light a fire;\n\nThe planks are dry.\n\n(b) gut fish.",
            ["Never: > (a) light a fire;", "The planks are dry.", "Never: > (b) gut fish."],
        ),
        (
            "You must not: (a) Light a fire. (b) Gut fish.",
            [
                "You must not:",
                "You must not: > (a) Light a fire.",
                "You must not: > (b) Gut fish.",
            ],
        ),
        (
            "Don't\nlight fires\ngut fish\n\nDo\nwear a life jacket\ncoil your ropes",
            [
                "Don't > light fires",
                "Don't > gut fish",
                "Do > wear a life jacket",
                "Do > coil your ropes",
            ],
        ),
        (
            "Never do this on the quay:\nLight a fire.\nGut any fish.\n\nKeep a bucket at hand.",
            [
                "Never do this on the quay:",
                "Never do this on the quay: > Light a fire.",
                "Never do this on the quay: > Gut any fish.",
                "Keep a bucket at hand.",
            ],
        ),
        (
            "Never\n\nLight a fire.\n\nRing us for help.",
            ["Never > Light a fire.", "Ring us for help."],
        ),
        ("Don't\n\nLight a fire.\n\nDo not worry.", ["Don't > Light a fire.", "Do not worry."]),
        (
            "Myth: Ropes never rot. They last for ever. Fact: They rot in a year.",
            [
                "Myth: > Ropes never rot.",
                "Myth: > They last for ever.",
                "Fact: > They rot in a year.",
            ],
        ),
        ("**Mitos 2.** Tali tidak reput.", ["Mitos 2 > Tali tidak reput."]),
        (
            "## Myths\n\nRopes last for ever.\n\nFact: They rot.\n\nChange them each year.",
            ["Myths > Ropes last for ever.", "Fact: > They rot.", "Change them each year."],
        ),
        (
            "## What is not covered\n\n### Storms\n\nDamage done by a gale in the winter.",
            ["What is not covered > Damage done by a gale in the winter."],
        ),
        (
            "## Don't\n\n- Light a fire.\n\nKeep a bucket of sand at hand.",
            ["Don't > Light a fire.", "Keep a bucket of sand at hand."],
        ),
        (
            "## Can I sleep aboard?\n\nNo, not in winter.",
            ["Can I sleep aboard? > No, not in winter."],
        ),
        (
            "Never:\n\n- Light a fire.\n\nThe planks are dry.\n\n- Gut any fish.",
            ["Never: > Light a fire.", "The planks are dry.", "Never: > Gut any fish."],
        ),
        (
            "Never:\n\n- Light a fire.\n- Gut any fish.\n\nBe kind.\n\n- Help with the ropes.",
            [
                "Never: > Light a fire.",
                "Never: > Gut any fish.",
                "Be kind.",
                "Help with the ropes.",
            ],
        ),
        (
            "```\n```\nNever:\n\n- Swim here.\n- Light a fire.\n  It spreads.\n- Gut any fish.",
            [
                f"Never: > {line}"
                for line in ("Swim here.", "Light a fire.", "It spreads.", "Gut any fish.")
            ],
        ),
        ("You pay:\n- £1,250.50 a year", ["You pay: > £1,250.50 a year"]),
    ],
)
def test_lead_ins(text, lines):
    assert lines_of(text) == lines


@pytest.mark.parametrize("mark", ["## {}", "**{}**", "{}"])
@pytest.mark.parametrize(
    "heading",
    [
        *("Myth", "Myth 3", "Common misconceptions", "Do not", "See a doctor if", "Exclusions"),
        *("What is not covered", "Things to avoid", "If your boat sinks", "When to ring us"),
        *("Mitos", "Jangan", "Pengecualian", "Perkara yang tidak dilindungi", "Jumpa doktor jika"),
    ],
)
def test_a_heading_governs_its_lines(heading, mark):
    line = "Water comes over the side of the boat."
    assert lines_of(f"{mark.format(heading)}\n\n{line}")[-1] == f"{heading} > {line}"


@pytest.mark.parametrize(
    "before",
    [
        *("## Fees", "## Myths and facts", "## Dos and don'ts", "## Facts", "## What we pay for"),
        *("## Myth: ropes never rot", "## Why ropes do not last", "## Good Will", "Dear Ms Tan:"),
        *("Account No: 4471", "The quay was rebuilt last year."),
    ],
)
@pytest.mark.parametrize("mark", ["", "- ", "1. "])
def test_a_line_that_stands_alone_has_no_lead_in(before, mark):
    line = "The ropes on the quay are changed every year."
    assert ">" not in lines_of(f"{before}\n\n{mark}{line}")[-1]


def test_a_headline_governs_no_article():
    assert ">" not in "".join(shown(parse(f"Town will not lose its harbour\n\n{PROSE}")))


def test_an_essay_under_a_negative_heading_stands_alone():
    assert ">" not in "".join(
        lines_of("## Walls that did not hold the sea back" + f"\n\n{PROSE}" * 3)
    )


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        *((f"{label} {{}}", label) for label in ("3.2", "12.", "(b)", "iv)", "4.1(a)", "2. (a)")),
        *((f"{label} {{}}", label) for label in ("☐", "☒", "✗", "[x]", "Clause 7.", "Fasal 2:")),
        ("- [ ] {}", "☐"),
        ("{} ☐", "☐"),
    ],
)
def test_numbers_and_boxes_are_labels(typed, label):
    assert lines_of(typed.format(AFTER)) == [f"{label} {AFTER}"]


@pytest.mark.parametrize("start", ["2.5 million", "A. Tan and", "12 May suits the", "10 The"])
def test_an_amount_or_an_initial_is_no_label(start):
    assert not any(block.label for block in parse(f"{PROSE}\n\n{start} owners agree.").blocks)


def test_each_box_in_a_line_keeps_its_own_words():
    document = parse(f"{PROSE}\n\n☐ The mooring is granted. ☒ The mooring is refused.")
    assert shown(document)[-2:] == ["☐ The mooring is granted.", "☒ The mooring is refused."]
    assert [sentence.minor for sentence in document.sentences[-2:]] == [True, False]


def test_the_document_has_its_lists():
    document = parse("Owners must:\n1. Pay:\n   - in May\n   - by cheque\n2. Insure the boat.")
    assert [(document.text_of(found.lead_in), found.items) for found in document.lists] == [
        ("Owners must:", (1, 4)),
        ("Pay:", (2, 3)),
    ]
