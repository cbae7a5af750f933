import io
import sys
from dataclasses import replace
from datetime import date

import docx
import pytest
from docx.enum.text import WD_COLOR_INDEX

import ringkas


@pytest.fixture
def saved(tmp_path):
    def save(summary, **options):
        ringkas.export(summary, tmp_path / "out.docx", **options)
        return docx.Document(io.BytesIO((tmp_path / "out.docx").read_bytes()))

    return save


def outline(word):
    return [(p.style.name, p.text.replace("\xa0", " ")) for p in word.paragraphs]


def default_language(word, attribute="val"):
    return word.styles.element.xpath(f"string(w:docDefaults//w:lang/@w:{attribute})")


def in_language(summary, language):
    return summary.about([replace(summary.document, language=language)])


def test_every_part_has_its_own_style(summary, saved):
    word, today = saved(summary, leave_out=["facts"]), date.today()
    assert outline(word) == [
        ("Title", "Harbour report"),
        ("Subtitle", f"Summary of report.txt · 9 pages · {today.day} {today:%B %Y}"),
        ("Notice", "Page 4 could not be read."),
        ("Heading 1", "Key phrases"),
        ("Key Phrases", "ferry · north pier"),
        ("Heading 1", "Summary"),
        ("Heading 2", "Ferries"),
        ("Key Sentence", "The ferry will not run on Sunday. (p. 2)"),
        ("Heading 2", "Repairs"),
        ("Key Sentence", "Work ends in March. (p. 7)"),
    ]
    assert word.core_properties.title == "Harbour report"


def test_headings_show_in_the_navigation_pane(summary, saved):
    styles = saved(summary).styles
    levels = [
        styles[f"Heading {n}"].element.xpath("string(.//w:outlineLvl/@w:val)") for n in (1, 2)
    ]
    assert levels == ["0", "1"]


def test_full_text_highlights_the_sources_and_nothing_else(summary, saved):
    word = saved(summary, full_text=True)
    runs = [run for paragraph in word.paragraphs for run in paragraph.runs]
    marked = [run.text for run in runs if run.font.highlight_color == WD_COLOR_INDEX.YELLOW]
    assert marked == [passage.text for passage in summary.passages]
    assert ("Body Text", "The north pier is closed. Work ends in March.") in outline(word)
    assert ("List Bullet", "Divers check the piles each week.") in outline(word)


def test_a_digest_has_one_heading_for_each_document_in_its_own_language(summary, saved):
    malay = summary.about([replace(summary.document, title="Laporan", language="ms")])
    word = saved([summary, malay])
    assert outline(word)[0] == ("Title", "Summaries of 2 documents")
    headings = [p for p in word.paragraphs if p.style.name == "Heading 1"]
    assert [heading.text for heading in headings] == ["Harbour report", "Laporan"]
    assert [h._p.xpath("string(.//w:lang/@w:val)") for h in headings] == ["", "ms-MY"]


@pytest.mark.parametrize(
    ("language", "attribute", "tag"),
    [("ms", "val", "ms-MY"), ("zh", "eastAsia", "zh-CN"), ("ar", "bidi", "ar-SA")],
)
def test_proofing_language_is_the_documents(summary, saved, language, attribute, tag):
    assert default_language(saved(in_language(summary, language)), attribute) == tag


@pytest.mark.parametrize(("word", "tag"), [("colour", "en-GB"), ("color", "en-US")])
def test_english_is_proofed_in_the_spelling_it_uses(saved, word, tag):
    document = ringkas.parse(f"The {word} of the hull has faded.", language="en")
    assert default_language(saved(ringkas.summarize(document))) == tag


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps its region in the registry")
@pytest.mark.parametrize(("locale", "width"), [("en_US.UTF-8", 216), ("ms_MY", 210), ("C", 210)])
def test_paper_is_the_regions(summary, saved, monkeypatch, locale, width):
    monkeypatch.setenv("LC_ALL", locale)
    assert round(saved(summary).sections[0].page_width.mm) == width


def test_labels_and_notices_are_translated_but_the_document_is_not(summary, saved):
    lines = outline(saved(summary, labels=lambda message: message.upper()))
    assert ("Heading 1", "KEY PHRASES") in lines
    assert ("Notice", "PAGE 4 COULD NOT BE READ.") in lines
    assert ("Key Sentence", "Work ends in March. (P. 7)") in lines
