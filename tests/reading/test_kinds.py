"""Wording sets a block aside only where it is unmistakable."""

import pytest

from reading.made_files import PROSE, SENTENCES, TITLE, body
from ringkas import parse
from ringkas.reading.kinds import RULES


def after_prose(text):
    return parse("\n\n".join([f"# {TITLE}", *SENTENCES, text]))


@pytest.mark.parametrize(
    ("text", "kind", "rule"),
    [
        ("Figure 2: The wall after the last storm.", "caption", "a figure's or table's number"),
        ("Rajah 2: Tembok itu selepas ribut.", "caption", "a figure's or table's number"),
        ("Keywords: walls, floods and their towns.", "aside", "a paper's catalogue entry"),
        ("Received 3 May 2020; accepted 9 June 2020.", "aside", "a paper's catalogue entry"),
        ("Copyright 2020 Quay Press. It may not be lent.", "imprint", "copyright or licence"),
        ("Permission is granted to copy this guide.", "imprint", "copyright or licence"),
        (
            "Lim, A. B. (1998). Walls that stand. Quay Press.",
            "reference",
            "author, year and source",
        ),
        ("The old wall . . . . . . . 12", "contents", "dots that lead to a page number"),
        ("# Contents\n\nThe old wall 3\n\nThe new wall 9", "contents", "under a contents heading"),
        ("# Index\n\nwalls, 3, 9", "contents", "under an index heading"),
        (
            "# References\n\nHarbour Board (1998). An essay on the walls of small harbours.",
            "reference",
            "under a references heading",
        ),
        (
            "# Acknowledgements\n\nWe are grateful to the harbour master for his tide tables.",
            "aside",
            "an author's thanks or declaration",
        ),
        (
            "*** END OF THE PROJECT GUTENBERG EBOOK ***\n\nYou may give this book to anyone.",
            "imprint",
            "an e-book's header or licence",
        ),
    ],
)
def test_unmistakable_wording_is_shown_but_not_body(text, kind, rule):
    document = after_prose(text)
    assert body(document) == SENTENCES
    assert (document.blocks[-1].kind, document.blocks[-1].rule) == (kind, rule)
    assert text[-11:] in document.text


@pytest.mark.parametrize(
    "text",
    [
        "Figure 2 shows the wall as it stood after the last storm.",
        "Copyright law gives the author a right to be named.",
        "Lim, A. B. showed in 1998 that walls of this kind fail.",
        "Permission is granted for a slipway beside the quay.",
        "Received 9 letters about the noise of the works.",
        "No part of this berth may be sublet.",
        "This bar is licensed under the rules of the harbour.",
        "# Conflicts of interest\n\nA member who owns a boat must leave the room.",
        "# Acknowledgements\n\nThe hirer has seen the boat and accepts its state.",
        "# References\n\nWe will write to two people who know your work.",
        "# Notes\n\nPay the fee by 3 March 2025.",
        "# Contents\n\n- ropes, oars and sails",
        "ALL MOORINGS ARE AT YOUR OWN RISK.",
        "NO SWIMMING.",
        "Add 5 µg at −18 degrees if ≥ 3 kg.",
        "HIGHLY FLAMMABLE LIQUID.",
        "DILARANG BERENANG DI SINI",
        "Keep Out Of The Water.",
        "Do not swim here",
        "- lock the gate",
    ],
)
def test_prose_that_resembles_an_aside_is_body(text):
    document = after_prose(text)
    assert body(document)[-1] == text.rpartition("\n")[2].removeprefix("- ")
    assert not document.sentences[-1].minor


@pytest.mark.parametrize(
    "text",
    [
        "Funding: the region will pay for two thirds of the wall.",
        "Source: the stone comes from a quarry up the river.",
        "Box 4: Write the length of your boat here.",
        "We use cookies to remember your berth.",
        "The boat is lent without warranty of any kind.",
        "The costs of the three plans are set out in this table:",
    ],
)
def test_doubtful_wording_only_ranks_lower(text):
    last = after_prose(text).sentences[-1]
    assert (last.body, last.minor) == (True, True)


@pytest.mark.parametrize(
    "warning",
    ["DO NOT WALK ON THE WALL", "THE FEE IS NOT REFUNDABLE", "YURAN TIDAK AKAN DIKEMBALIKAN"],
)
def test_a_warning_in_capitals_is_no_heading(warning):
    document = after_prose(f"**{warning}**\n\n{PROSE}")
    assert warning in body(document)
    assert not document.blocks[-1].lead_in


@pytest.mark.parametrize("heading", ["WHAT IS NOT COVERED", "LOSSES THAT ARE NOT COVERED"])
def test_a_denial_in_capitals_that_names_no_one_thing_governs_what_follows(heading):
    document = after_prose(f"**{heading}**\n\n{PROSE}")
    assert list(map(document.text_of, document.blocks[-1].lead_in)) == [heading]


@pytest.mark.parametrize("name", ["HARBOUR WORKS LTD.", "Jane Tan, Harbour Master", "Page 4"])
def test_a_name_is_not_body(name):
    assert body(after_prose(name)) == SENTENCES


def test_an_early_section_named_references_may_be_prose():
    assert body(parse(f"# References\n\n{PROSE}" + f"\n\n{PROSE}" * 4)) == SENTENCES * 5


def test_each_rule_has_its_own_name():
    assert len({rule.name for rule in RULES}) == len(RULES)


def test_sections_take_in_their_subsections():
    document = parse(
        "# Plan\n\n## Wall\n\nIt is old.\n\n### Cost\n\nIt is dear.\n\n## Path\n\nEnd."
    )
    assert [(s.title, s.level, document.text[s.start : s.end]) for s in document.sections] == [
        ("Wall", 1, "Wall\n\nIt is old.\n\nCost\n\nIt is dear."),
        ("Cost", 2, "Cost\n\nIt is dear."),
        ("Path", 1, "Path\n\nEnd."),
    ]
