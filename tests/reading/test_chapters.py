from itertools import pairwise

import pytest

from reading.made_books import chapters, outline, page, prose, typed
from reading.made_files import body, paragraph, pdf, read, run, with_role, word
from ringkas import parse
from ringkas.reading.outline.numbers import heading_number

NAMES = ["The Ferry", "A Long Winter", "When Night Came"]


def bold(text):
    return paragraph(run(text, "<w:b/>"))


@pytest.mark.parametrize(
    ("text", "value", "rest"),
    [
        ("CHAPTER TWENTY-ONE: Home", 21, "Home"),
        ("Chapter Two Three Sisters", 2, "Three Sisters"),
        ("BAB DUA BELAS", 12, ""),
        ("Bahagian II – Sewa", 2, "Sewa"),
        ("XIV. The Vision", 14, "The Vision"),
        ("Appendix C", 3, ""),
        ("2.0 Method", 2, "Method"),
        ("6.Aspek", 6, "Aspek"),
        ("ELEVEN", 11, ""),
    ],
)
def test_a_headings_number(text, value, rest):
    number = heading_number(text)
    assert (number.value, number.rest, number.depth) == (value, rest, 1)


@pytest.mark.parametrize(
    "text", ["Chapter 3 describes it", "Two Sisters", "Book Club", "CIVIL WAR"]
)
def test_words_that_are_no_number(text):
    assert heading_number(text) is None


@pytest.mark.parametrize(
    "numbers",
    [
        ["CHAPTER I.", "CHAPTER II.", "CHAPTER III."],
        ["BAB 1", "BAB 2", "BAB 3"],
        ["Chapter One", "Chapter Two", "Chapter Three"],
        ["I", "II", "III"],
    ],
)
def test_a_number_and_the_title_beneath_it_are_one_heading(numbers):
    lines = [line for pair in zip(numbers, NAMES, strict=True) for line in (*pair, ..., ...)]
    document = parse(typed("The Salt Road", *lines, "Epilogue", ..., sentences=8))
    titles = [f"{number} {name}" for number, name in zip(numbers, NAMES, strict=True)]
    assert chapters(document) == [*titles, "Epilogue"]
    assert all(a.end < b.start for a, b in pairwise(document.chapters))


def test_a_books_chapters_are_not_its_parts_nor_what_surrounds_them():
    part = ["Chapter 1: Out", ..., "Chapter 2: Back", ...]
    lines = ["# Tides", "Dedication", ..., "Preface", ..., "PART ONE", *part, "PART TWO", *part]
    document = parse(typed(*lines, "Glossary", ...))
    assert chapters(document) == ["Preface", *["Chapter 1: Out", "Chapter 2: Back"] * 2]
    assert [title for level, title in outline(document) if level == 1] == [
        *("Dedication", "Preface", "PART ONE", "PART TWO", "Glossary")
    ]


def test_a_short_reports_parts_are_its_chapters():
    lines = ["Bahagian I: Sewa", "Bayaran", ..., "Lewat", ..., "Bahagian II: Rumah", "Kunci", ...]
    document = parse(typed("Panduan Penyewa", ..., *lines))
    assert chapters(document) == ["Bahagian I: Sewa", "Bahagian II: Rumah"]


def test_numbers_outrank_styles_that_were_given_carelessly(tmp_path):
    parts = [paragraph("Wall Report", "Title")]
    for title in ["I. Aims", "A. Height", "B. Length", "II. Costs", "III. Plans", "A. Dates"]:
        parts += [paragraph(title, "heading 2") if title != "II. Costs" else bold(title)]
        parts += [paragraph(prose())]
    assert chapters(read(tmp_path, word("".join(parts)))) == ["I. Aims", "II. Costs", "III. Plans"]


def test_a_heading_in_which_words_contents_end_is_a_heading(tmp_path):
    field = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    opening = field("begin") + "<w:r><w:instrText>TOC</w:instrText></w:r>" + field("separate")
    parts = [paragraph("Wall Report", "Title"), paragraph(opening + run("Aims 2"), "toc 1")]
    parts += [paragraph(field("end") + run("Aims"), "heading 2"), paragraph(prose())]
    parts += [paragraph("Costs", "heading 2"), paragraph(prose())]
    assert chapters(read(tmp_path, word("".join(parts)))) == ["Aims", "Costs"]


def test_the_printed_contents_tell_chapters_from_the_headings_in_them():
    contents = ["Contents", *(f"{name} {number}" for number, name in enumerate(NAMES, 2))]
    inner = ["Ropes", "Snow", "Lamps"]
    lines = [
        line for pair in zip(NAMES, inner, strict=True) for line in (pair[0], ..., pair[1], ...)
    ]
    document = parse(typed("The Salt Road", *contents, *lines))
    assert chapters(document) == NAMES
    assert with_role(document, "contents") == contents


def test_contents_without_a_heading_open_no_sections(tmp_path):
    titles = [f"{number} {name}" for number, name in enumerate(NAMES, 1)]
    parts = [paragraph("The Salt Road", "Title"), *map(bold, titles), paragraph(prose(1))]
    parts += [bold(title) + paragraph(prose(8)) for title in titles]
    assert outline(read(tmp_path, word("".join(parts)))) == [(1, title) for title in titles]


def test_a_leases_clauses_are_its_chapters():
    titles = ["1. Rent", "2. Late Payment", "3. Conflicts of Interest"]
    above = [line for n, t in enumerate(titles, 1) for line in (t, f"{n}.1 {prose()}")]
    assert chapters(parse(typed("Tenancy Agreement", ..., *above))) == titles
    run_in = parse(typed("Tenancy Agreement", *(f"{title}. {prose()}" for title in titles)))
    assert chapters(run_in) == titles


def test_a_paper_in_one_type_has_subsections_under_its_method(tmp_path, in_process):
    titles = ["Abstract", "Introduction", "Method", "Gauges", "Results", "Heights", "Discussion"]
    lines = [line for title in titles for line in ((title, 10, "bold"), ...)]
    document = read(tmp_path, pdf(page(("Tides", 20), *lines[:6]), page(*lines[6:])))
    assert chapters(document) == ["Introduction", "Method", "Results", "Discussion"]


def test_sizes_of_type_give_the_levels(tmp_path, in_process):
    pages = [page((name, 16, "bold"), ..., (f"More on {name}", 12, "bold"), ...) for name in NAMES]
    document = read(tmp_path, pdf(page(("The Salt Road", 24)), *pages))
    assert [level for level, _ in outline(document)] == [1, 2] * 3


@pytest.mark.parametrize(
    "others",
    [
        pytest.param([bold("MARTHA"), paragraph(prose(1))] * 4, id="speakers"),
        pytest.param(
            [*map(bold, ["Price", "Size", "Age", "Place"]), paragraph(prose())], id="cells"
        ),
        pytest.param([bold("Box 2: Tides"), paragraph(prose())], id="label"),
        pytest.param([bold("Ada Finch"), paragraph("Harbour master, Orwin")], id="name"),
        pytest.param(
            [paragraph("She sang it softly,"), bold("Over the Hill"), paragraph(prose())],
            id="verse",
        ),
        pytest.param(
            [paragraph("14. Two things in particular mark this coast:", "heading 2")], id="clause"
        ),
    ],
)
def test_what_is_only_set_like_a_heading_opens_no_section(tmp_path, others):
    first, second = (paragraph(name, "heading 2") + paragraph(prose()) for name in NAMES[:2])
    content = paragraph("The Salt Road", "Title") + first + "".join(others) + second
    assert outline(read(tmp_path, word(content))) == [(1, name) for name in NAMES[:2]]


@pytest.mark.parametrize(
    "lines",
    [
        ["Dear Mrs Finch,", ..., ..., "Yours sincerely"],
        ["# Notice", ..., "## Enquiries", ...],
        ["# Notice", ..., ..., ..., ..., "## Phone", "Ring us.", "## Post", "Write to us."],
    ],
)
def test_a_document_without_real_divisions_has_no_chapters(lines):
    assert chapters(parse(typed(*lines))) == []


def test_page_numbers_in_plain_text_are_no_chapters():
    cut = [line for n in "123" for line in (prose(16) + " And then the", n)]
    document = parse(typed(*cut, ...))
    assert not document.chapters and len(body(document)) > 48
