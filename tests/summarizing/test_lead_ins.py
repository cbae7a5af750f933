"""A line never appears without the words that it cannot be read without."""

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ringkas
from ringkas.ranking.methods import METHODS

DEEDS = ["feed", "paint", "move", "borrow", "wash", "climb", "sell", "cover"]
THINGS = ["boats", "gates", "pumps", "ropes", "nets", "lamps", "carts", "bins"]
LEASE = """\
# Mooring rules

The harbour is open from dawn until dusk on every day of the year.

3.1 The holder must not:

(a) light a fire on the pontoon;

(b) empty a tank into the water.

The warden collects the fees in March.
"""


@st.composite
def documents(draw):
    """Markdown, and for each item or line in it the words that govern it."""
    pairs = st.tuples(st.sampled_from(DEEDS), st.sampled_from(THINGS))
    deeds = iter(draw(st.lists(pairs, min_size=12, max_size=12, unique=True)))
    blocks, governed = ["# Harbour rules", "The harbour is open on every day of the year."], {}
    for number in range(draw(st.integers(1, 4))):
        lines = ["{} the harbour {} at night".format(*next(deeds)) for _ in range(3)]
        lines = lines[: draw(st.integers(2, 3))]
        match draw(st.sampled_from(["- ", "{}. ", "heading", "table"])):
            case "heading":
                needed, lines = "Myth", [f"You can {line}." for line in lines]
                blocks += ["## Myth", *lines, "## The office"]
            case "table":
                needed, lines = f"Zone {number}", [f"You can {lines[0]} for a small fee."]
                blocks += [f"| Place | Rule |\n| --- | --- |\n| {needed} | {lines[0]} |"]
            case bullet:
                needed = f"Crews of pier {number} must not:"
                items = (bullet.format(n) + line for n, line in enumerate(lines, 1))
                blocks += [needed, "\n".join(items)]
        blocks.append(f"The warden checks berth {number} on each morning of the week.")
        governed |= dict.fromkeys(lines, needed)
    return "\n\n".join(blocks), governed


@settings(max_examples=25)
@given(documents())
def test_for_every_method_and_length_an_item_has_its_lead_in_and_a_lead_in_an_item(made):
    text, governed = made
    document = ringkas.parse(text, language="en")
    counts = [{"sentences": n} for n in range(1, len(document.sentences))]
    for method in METHODS:
        for length in [{}, {"words": 12}, {"words": 40}, *counts, {"percent": 100}]:
            passages = ringkas.summarize(document, method, **length).passages
            for passage in passages:
                assert governed.get(passage.text, "") in (passage.lead_in or "")
                assert passage.text not in governed.values()
        assert {passage.text for passage in passages} >= governed.keys()


def test_numbers_stay_with_their_clauses_and_a_shared_lead_in_counts_once():
    summary = ringkas.summarize(ringkas.parse(LEASE), "lead", words=34)
    assert [(p.lead_in, p.label, p.text) for p in summary.passages[1:]] == [
        ("3.1 The holder must not:", "(a)", "light a fire on the pontoon;"),
        ("3.1 The holder must not:", "(b)", "empty a tank into the water."),
    ]
    assert summary.counts.words == 14 + 5 + 7 + 7
    assert len(ringkas.summarize(ringkas.parse(LEASE), "lead", words=19).passages) == 1


def test_a_pinned_lead_in_brings_its_first_item_that_is_not_left_out():
    document = ringkas.parse(LEASE)
    for excluded, label in (([], "(a)"), ([3], "(b)")):
        summary = ringkas.summarize(document, sentences=1, pinned=[2], excluded=excluded)
        assert [passage.label for passage in summary.passages] == [label]


@pytest.mark.parametrize("suffix", [".docx", ".html", ".md", ".txt"])
def test_every_export_shows_a_lead_in_once_above_its_numbered_items(tmp_path, suffix):
    path = tmp_path / f"rules{suffix}"
    ringkas.export(ringkas.summarize(ringkas.parse(LEASE), percent=100), path)
    if suffix == ".docx":
        text = "\n".join(paragraph.text for paragraph in docx.Document(path).paragraphs)
    else:
        text = path.read_text("utf-8").replace("\\", "")
    assert text.partition("Key facts")[0].count("The holder must not:") == 1
    assert text.index("3.1 The holder") < text.index("(a) light") < text.index("(b) empty")
