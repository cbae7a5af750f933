"""Whatever goes in, out comes a well-formed document or a plain refusal."""

import re
from contextlib import suppress
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reading import made_slides
from reading import test_other_formats as formats
from reading import test_slides as slides
from reading import test_word as words
from reading.made_files import (
    PROSE,
    SENTENCES,
    column,
    package,
    paragraph,
    pdf,
    put,
    read,
    word_parts,
)
from ringkas import RingkasError, parse
from ringkas.reading import boxes_of

TOKENS = [
    *"\n\n\n   ...!?。\"“”'()[]*_`#>|-–•:;,\t\r\x0b\x00\xad\ufb01\ud800中😀",
    *("\n\n", "Dr.", "U.S.", "1.", "(a) ", "```", "===", "](", "word", "Word", "co-\n", "x" * 300),
    *("References", "Contents", "Abstract: ", "Figure 1:", "© 2020", "Title: ", "<!--", *SENTENCES),
    *(
        "Myth: ",
        "Do not",
        "☐ ",
        "\n- ",
        "\n  2. ",
        "\n|-|-|\n",
        "~~",
        "**",
        "&amp;",
        "3.1 ",
        "\n# ",
    ),
]
TEXTS = st.lists(st.sampled_from(TOKENS) | st.text(max_size=3), max_size=40).map("".join)
DRAWN = st.builds(
    put,
    st.sampled_from(
        [*SENTENCES, "1", "12", "\\267", "A", "and so-", "(a)", "Contents", " ", "x = y"]
    ),
    st.sampled_from([-50, 30, 60, 66, 300, 420]),
    st.sampled_from([10, 100, 104, 112, 124, 400, 700, 790]),
    st.sampled_from([0, 1, 6, 10, 10, 10, 14, 40, -10]),
    st.sampled_from(["plain", "plain", "bold", "code"]),
    st.sampled_from(["", "", "", "3 Tr", "1 g", "0 1 -1 0 600 0 Tm", "0 0 0 0 0 0 Tm", "9 Tw"]),
)
EDITS = st.lists(st.tuples(*[st.integers(0, 9999)] * 3), min_size=1, max_size=5)


def assert_well_formed(document):
    text = document.text
    assert "\n\n".join(map(document.text_of, document.blocks)) == text
    for before, after in pairwise(document.sentences):
        assert before.end <= after.start
    for sentence in document.sentences:
        block, said = document.blocks[sentence.block], document.text_of(sentence)
        assert block.start <= sentence.start < sentence.end <= block.end
        assert said == " ".join(said.split())
        assert len(said) <= 700
        assert (sentence.page is None) == (document.last_page is None)
    for block in document.blocks:
        for start, end in filter(None, (block.label, *block.lead_in)):
            assert start < end <= block.end
            assert text[start:end] == " ".join(text[start:end].split())
    assert text.encode().decode() == text
    assert len(document.language) == 2


def assert_read_or_refused(folder, data):
    with suppress(RingkasError):
        document = read(folder, data)
        assert_well_formed(document)
        assert any(sentence.body for sentence in document.sentences)


def mutated(pieces, edits):
    """Each edit puts one piece in the place of up to two others."""
    pieces = list(pieces)
    for place, source, length in edits:
        at = place % len(pieces)
        pieces[at : at + length % 3] = [pieces[source % len(pieces)]]
    return pieces


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


@settings(max_examples=400)
@given(TEXTS, st.sampled_from(["en", "ms", "de", "zh"]))
def test_any_text_gives_ordered_spans(text, language):
    assert_well_formed(parse(text, language=language))


@given(st.lists(st.sampled_from(SENTENCES), min_size=1), st.sampled_from([" ", "\n", "\n\n"]))
def test_no_sentence_is_lost(sentences, between):
    document = parse(between.join(sentences))
    assert [document.text_of(found) for found in document.sentences if found.body] == sentences


@settings(max_examples=80)
@given(st.lists(st.lists(DRAWN, max_size=12), min_size=1, max_size=3))
def test_any_layout_gives_sentences_with_boxes(folder, pages):
    document = read(folder, pdf(*pages, column(PROSE)))
    assert_well_formed(document)
    for sentence in document.sentences[:4]:
        assert boxes_of(document, [sentence[:2]], sentence.page)[0]


@settings(max_examples=150)
@given(EDITS, st.sampled_from(["word/document.xml", "word/styles.xml", "_rels/.rels"]))
def test_rearranged_word_xml(folder, edits, name):
    content = words.table(["Year", PROSE]) + paragraph(words.field("TOC", words.END), "Title")
    parts = word_parts(content + paragraph(words.START + words.BOX, "heading 2"))
    # Swapping the names of elements keeps the XML well formed, so that the walk itself is tried.
    names = sorted(set(re.findall(r"(?<=<w:)\w+", parts[name]))) or ["none"]
    for first, second, _ in edits:
        old, new = names[first % len(names)], names[second % len(names)]
        parts[name] = re.sub(rf"(</?w:){old}\b", rf"\g<1>{new}", parts[name])
    assert_read_or_refused(folder, package(parts))


@settings(max_examples=150)
@given(EDITS, st.booleans())
def test_rearranged_slides(folder, edits, is_odp):
    """The names of elements are swapped, and the values of attributes."""
    parts = dict(slides.ODP if is_odp else slides.FULL_PPTX)
    for first, second, turn in edits:
        name = (
            sorted(parts)[turn % len(parts)]
            if turn % 2
            else max(parts, key=lambda n: len(parts[n]))
        )
        for pattern in (r"(?:(?<=<)|(?<=</))\w+:[\w-]+", r'(?<==")[^"/:]*(?=")'):
            names = sorted(set(re.findall(pattern, parts[name]))) or ["none"]
            swap = {names[first % len(names)]: names[second % len(names)]}
            parts[name] = re.sub(pattern, lambda m, s=swap: s.get(m[0], m[0]), parts[name])
    assert_read_or_refused(folder, package(parts))


@settings(max_examples=150)
@given(EDITS)
def test_damaged_records_of_old_slides(folder, edits):
    stream, edit = bytearray(slides.PPT[0]), slides.PPT[1]
    for first, second, _ in edits:
        stream[first % len(stream)] = second % 256
    assert_read_or_refused(folder, made_slides.ppt(bytes(stream), edit))


@settings(max_examples=100)
@given(EDITS)
def test_rearranged_web_pages(folder, edits):
    page = formats.PAGE + b"<table><tr><td><pre>a</pre><li><h2><br><sup>2</sup></table>"
    assert_read_or_refused(folder, b"".join(mutated(re.split(rb"(<[^>]*>)", page), edits)))


@pytest.mark.parametrize(
    "data",
    [pdf(column(PROSE)), package(word_parts(paragraph(PROSE))), formats.RTF, formats.EPUB],
    ids=["pdf", "docx", "rtf", "epub"],
)
@settings(max_examples=40)
@given(edits=EDITS)
def test_damaged_bytes(folder, data, edits):
    assert_read_or_refused(folder, bytes(mutated(data, edits)))
