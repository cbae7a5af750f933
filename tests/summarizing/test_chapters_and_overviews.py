import json
from dataclasses import replace

import pytest

import ringkas
from ringkas.exporting import as_text
from ringkas.ranking.methods import METHODS


@pytest.fixture
def book(book_text):
    return ringkas.parse(book_text)


@pytest.fixture
def accounts(reports):
    return [ringkas.parse(text, title=name) for name, text in reports.items()]


@pytest.mark.parametrize("method", METHODS)
def test_a_section_is_summarised_from_its_own_text_with_its_own_count(book, method):
    chapter = book.chapters[1]
    summary = ringkas.summarize(book, method, section=chapter, sentences=4, pinned=[2])
    assert ["diesel" in passage.text for passage in summary.passages] == [True] * 4
    assert summary.counts.scope_words * 3 == ringkas.summarize(book).counts.scope_words
    assert "Only “Chapter 2: Engines”" in as_text(summary)
    stored = json.loads(json.dumps(summary.request.to_json()))
    assert ringkas.Request.from_json(stored) == summary.request


@pytest.mark.parametrize(("length", "each"), [({}, 3), ({"sentences": 2}, 2), ({"words": 60}, 4)])
def test_by_chapter_the_length_applies_to_each(book, length, each):
    parts = ringkas.summarize(book, by_chapter=True, **length).parts
    assert [(part.heading, len(part.passages)) for part in parts] == [
        (chapter.title, each) for chapter in book.chapters
    ]


def test_a_books_summary_is_arranged_by_chapter_and_a_shorter_texts_by_heading(book, book_text):
    def headings(document):
        return {passage.heading for passage in ringkas.summarize(document, percent=100).passages}

    long = ringkas.parse(book_text.replace("dawn.", "dawn" + ", and again and again" * 20 + "."))
    assert headings(long) == {chapter.title for chapter in long.chapters}
    assert "Caring for the diesel" in headings(book)


def test_chapters_that_are_not_there_are_refused(book, ferry):
    for documents, options in (
        (ferry, {"section": book.chapters[0]}),
        (ferry, {"by_chapter": True}),
        (book, {"by_chapter": True, "section": book.chapters[0]}),
        ([book, ferry], {"by_chapter": True}),
    ):
        with pytest.raises(ringkas.InvalidOption):
            ringkas.summarize(documents, **options)


def test_pages_are_cited_by_their_printed_numbers(ferry):
    sentences = tuple(s._replace(page=s.block + 1) for s in ferry.sentences)
    paged = replace(ferry, sentences=sentences, page_count=4, page_labels=("i", "ii", "1", "2"))
    text = as_text(ringkas.summarize(paged, pages=(2, 3), percent=100))
    assert "Only pages ii to 1" in text and "(p.\xa0ii)" in text and "p.\xa03" not in text


def test_an_overview_gives_what_is_shared_once_then_disagreements_then_each_ones_own(accounts):
    summary = ringkas.summarize(accounts, sentences=6)
    assert summary.documents == tuple(accounts) and summary.document is accounts[0]
    assert [(part.heading, len(part.passages)) for part in summary.parts] == [
        ("What most of them say", 1),
        ("Where they disagree", 2),
        *((f"From {document.title}", 1) for document in accounts),
    ]
    assert all(p.document.text_of(p.sources[0]) == p.text for p in summary.passages)
    text = as_text(summary).replace("\xa0", " ")
    assert all(f"{p.text} ({p.document.title})" in text for p in summary.passages)
    assert text.count("burst its banks") == 1


def test_a_disagreement_is_shown_whole_at_any_length_or_is_not_called_one(accounts):
    for count in range(1, 7):
        passages = ringkas.summarize(accounts, sentences=count).passages
        assert sum("homes" in passage.text for passage in passages) in (0, 2)
    one_side = next(passage for passage in passages if "75 homes" in passage.text)
    rest = ringkas.summarize(accounts, sentences=6, excluded=one_side.anchors).passages
    assert [passage.standing for passage in rest if "homes" in passage.text] == [None]


def test_a_heading_that_recurs_is_named_with_the_one_above_it():
    cures = {"Burns": "Cool the skin with water.", "Chills": "Wrap the person in a blanket."}
    text = "# First aid\n\n" + "".join(
        f"## {ill}\n\n{ill} are common in the hills.\n\n### Treatment\n\n- {cure}\n\n"
        for ill, cure in cures.items()
    )
    summary = ringkas.summarize(ringkas.parse(text), percent=100)
    headings = [part.heading for part in summary.parts]
    assert headings == ["Burns", "Burns – Treatment", "Chills", "Chills – Treatment"]
    assert not any(lead_in for part in summary.parts for lead_in, _ in part.by_lead_in())
