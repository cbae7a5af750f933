import io
from dataclasses import replace

import docx
import lxml.html
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import ringkas
from ringkas.exporting import as_html, as_text
from ringkas.exporting.layout import lay_out, printable
from ringkas.exporting.plain import to_markdown
from ringkas.exporting.word import to_word
from ringkas.summary import Counts

MARKUP = st.sampled_from(
    [*"<>&*_#`[]()!|~\\-+=.1 {}", "&amp;", "<b>", "]]>", "\x0b", "\ud83d", "🌊"]
)
ANY_TEXT = st.lists(MARKUP | st.text(st.characters(), max_size=4), max_size=12).map("".join)


def saying(text):
    """A summary with `text` in every place where a document's words can go."""
    document = replace(ringkas.parse("Rain fell."), title=text)
    passage = ringkas.Passage(document, text, document.sentences, None, (), heading=text)
    return ringkas.Summary((document,), (passage,), ringkas.Request(), Counts(1, 1, 1), (text,))


@pytest.mark.parametrize("suffix", [".html", ".md", ".txt", ".TXT"])
def test_each_format_says_everything(summary, tmp_path, suffix):
    ringkas.export(summary, tmp_path / f"out{suffix}")
    text = (tmp_path / f"out{suffix}").read_text("utf-8")
    for part in ("Harbour report", "report.txt", "Page 4", "north pier", "Repairs", "p.\xa07"):
        assert part in text
    assert "Tickets may be changed" not in text


def test_full_text_marks_the_sources(summary):
    page = lxml.html.fromstring(as_html(summary, full_text=True))
    assert page.xpath("//*[@class='highlight']/text()") == [p.text for p in summary.passages]
    assert "closed. [[Work ends in March.]]" in as_text(summary, full_text=True)


@given(ANY_TEXT)
@example("x" * 300)
def test_any_text_makes_a_word_file_that_opens_and_holds_it(text):
    word = docx.Document(io.BytesIO(to_word(lay_out([saying(text)], True, str))))
    passages = [p.text for p in word.paragraphs if p.style.name == "Key Sentence"]
    assert passages == [printable(text)]


@given(st.text(st.characters(), min_size=1) | ANY_TEXT)
def test_any_document_exports_to_a_word_file_that_opens(text):
    document = ringkas.parse(f"The ferry left at noon. {text}")
    layout = lay_out([ringkas.summarize(document, percent=100)], True, str)
    paragraphs = docx.Document(io.BytesIO(to_word(layout))).paragraphs
    assert len(paragraphs) > len(document.blocks)


@given(ANY_TEXT)
@example("1. one")
@example("---")
@example("![x](y) <script>")
@example("</title><script>")
def test_text_never_becomes_markup(text):
    assert not lxml.html.fromstring(as_html(saying(text))).xpath("//script")
    markdown = to_markdown(lay_out([saying(text)], False, str))
    for html in (as_html(saying(text)), MarkdownIt().enable("strikethrough").render(markdown)):
        (item,) = lxml.html.fromstring(html).iter("li")
        assert len(item) == 0
        assert item.text_content().split() == printable(text).split()
