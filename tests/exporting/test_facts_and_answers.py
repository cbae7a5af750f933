from dataclasses import replace

import docx
import pytest

import ringkas
from ringkas import quoting
from ringkas.document import Citation
from ringkas.exporting import as_text
from ringkas.facts import by_kind
from ringkas.language.asking import is_question
from ringkas.language.particulars import particulars_in
from ringkas.summary import Wording


@pytest.mark.parametrize(
    "marked",
    [
        "Pay [£286.40] by [18 January], or within [fourteen days].",
        "A fee of [35 pounds] and [1.5%] is due on [March 3rd, 2027] or [03/04/2027].",
        "Allow [twenty-eight (28) working days] for the [$2 million] grant.",
        "Bayar [RM 1,250.00] sebelum [5 Ogos 2027], dalam tempoh [empat belas hari bekerja].",
        "Up to 3 may march in room 12.",
    ],
)
def test_dates_and_sums_are_found_for_bold(marked):
    text = marked.replace("[", "").replace("]", "")
    for start, end in reversed(particulars_in(text)):
        text = f"{text[:start]}[{text[start:end]}]{text[end:]}"
    assert text == marked


@pytest.mark.parametrize(
    ("text", "asks"),
    [
        ("can I have a dog", True),
        ("What's the rent", True),
        ("deposit?", True),
        ("sewa berapa", True),
        ("shade trees", False),
        ("bayaran sewa", False),
        ("", False),
    ],
)
def test_a_question_is_told_from_a_topic(text, asks):
    assert is_question(text) == asks


def test_the_word_file_has_the_facts_in_bold_and_the_questions(lease, tmp_path):
    summary = ringkas.summarize(lease, sentences=1, questions=["when are the bins emptied"])
    ringkas.export(summary, tmp_path / "lease.docx")
    paragraphs = docx.Document(tmp_path / "lease.docx").paragraphs
    headings = [p.text for p in paragraphs if p.style.name == "Heading 1"]
    assert headings[-3:] == ["Summary", "Key facts", "Questions"]
    tables = docx.Document(tmp_path / "lease.docx").tables
    cells = [p for table in tables for row in table.rows for p in row.cells[0].paragraphs]
    bold = {run.text for p in cells for run in p.runs if run.style and run.style.name == "Strong"}
    assert {"£1,095", "12 March 2027"} <= bold
    texts = [paragraph.text for paragraph in paragraphs]
    assert "Tuesdays" in " ".join(texts[texts.index("when are the bins emptied") :][1:3])


def test_facts_keep_to_the_summarys_section(lease):
    facts = ringkas.key_facts(lease, section=lease.sections[-2])
    assert {fact.passage.heading for fact in facts} == {"Living in the house"}
    assert facts[0].passage.lead_in == "2.1 You must not:"


def test_only_a_long_list_of_facts_puts_the_chief_ones_first(lease):
    passage = ringkas.summarize(lease).passages[0]
    facts = [ringkas.Fact(passage, ("duty", "date"), weight) for weight in range(16)]
    assert [found for _, found in by_kind(facts[:3])] == [facts[:3]]
    assert [found for _, found in by_kind(facts)] == [facts[::-1]]


def test_an_unsure_answer_says_so_above_its_passages(lease):
    summary = ringkas.summarize(lease, sentences=1)
    for sure in (True, False):
        text = as_text(replace(summary, answers=(ringkas.Answer("Who?", summary.passages, sure),)))
        assert ("Who?\n\nThe text may not answer this." in text) != sure


@pytest.mark.parametrize("question", ["", " ? ", "why " * 200])
def test_what_is_no_question_is_refused(lease, question):
    with pytest.raises(ringkas.InvalidOption):
        ringkas.ask(lease, question)


def test_a_shortened_line_is_marked_and_a_quotation_is_never_shortened(ferry):
    citation = Citation(("Ida Marsh", "Tan Wei"), 2021, "10.1000/ferry")
    paper = replace(ferry, title="Crossings", citation=citation, page_count=9)
    source = paper.sentences[2]._replace(page=7)
    short = ringkas.Passage.of(paper, Wording("Islanders have complained.", (source,), ()))
    text = as_text(replace(ringkas.summarize(paper), passages=(short,)))
    assert "Islanders have complained.\xa0(p.\xa07, shortened)" in text
    assert quoting.alone(short) == "Islanders have complained. (shortened)"
    assert quoting.with_source(short) == (
        "“Islanders have complained about breakdowns for a decade.”\n"
        "Ida Marsh, Tan Wei (2021), Crossings, p. 7, doi:10.1000/ferry"
    )
