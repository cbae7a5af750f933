"""A paper's authors, year and DOI."""

import zipfile

import docx
import pytest

import ringkas
from reading.made_files import PROSE, column, pdf, put, read
from ringkas.document import Citation

ABSTRACT = (
    "## Abstract\n\nWe counted puffins on the northern cliffs for ten summers. The colony grew "
    "wherever rats had been removed, and a seabird survey shows that it shrank elsewhere."
)
WORKPLACE = "Department of Zoology, University of Skerry"


def paper(*heading, after=""):
    return ringkas.parse("\n\n".join(["# Puffins and rats", *heading, ABSTRACT, after])).citation


@pytest.mark.parametrize(
    ("heading", "authors"),
    [
        (
            ["Ida Marsh1*, Tan Wei2 and J. R. van der Berg1,2", WORKPLACE],
            "Ida Marsh|Tan Wei|J. R. van der Berg",
        ),
        (
            ["Dr. Aminah binti Yusof & Ravi a/l Kumar", "Universiti Pulau"],
            "Aminah binti Yusof|Ravi a/l Kumar",
        ),
        (["Ida Marsh, PhD", WORKPLACE, "Tan Wei", "Harbour College"], "Ida Marsh|Tan Wei"),
        (["Ida Marsh", "Tan Wei", WORKPLACE], "Ida Marsh|Tan Wei"),
        (["Seabird Survey", "Ida Marsh", WORKPLACE], "Ida Marsh"),
        (["By Ida Marsh"], "Ida Marsh"),
        (["Ida Marsh", "marsh@example.org"], "Ida Marsh"),
    ],
)
def test_authors_under_the_title(heading, authors):
    assert paper(*heading).authors == tuple(authors.split("|"))


@pytest.mark.parametrize(
    "heading",
    [
        [WORKPLACE],
        ["Original Article"],
        ["Northern Cliffs", WORKPLACE],
        ["Anonymous Author", WORKPLACE],
        ["Ida Marsh", "Blue Kestrel"],
        ["Ida Marsh Tan Wei", WORKPLACE],
        ["Ida Marsh, Suharto", WORKPLACE, "Tan Wei", WORKPLACE],
    ],
)
def test_no_authors_rather_than_wrong_ones(heading):
    assert paper(*heading).authors == ()


@pytest.mark.parametrize(
    ("line", "year"),
    [
        ("Received 3 May 2019; Accepted 9 June 2020; Published 2 January 2021", 2021),
        ("Diterima: 3 Mei 2019 Diterbitkan: 2 Ogos 2020", 2020),
        ("© 2018 Skerry Press", 2018),
        ("March 2017", 2017),
        ("Received 3 May 2019", None),
        ("Room 2019", None),
        ("Protected under the Copyright Act 1987", None),
    ],
)
def test_the_year_is_that_of_publication(line, year):
    assert paper("By Ida Marsh", line).year == year


@pytest.mark.parametrize(
    ("line", "doi"),
    [
        ("DOI: 10.1000/sea.2021(4)17.", "10.1000/sea.2021(4)17"),
        ("https://doi.org/10.1000/sea17", "10.1000/sea17"),
        ("The counts are kept with the data at https://doi.org/10.1000/counts3", None),
        ("DOI: 10.1000/sea.2021. 0417", None),
        ("DOI: 10.1000/nnnnnnn.nnnnnnn", None),
        ("DOI: 10.1000/sea17\n\nDOI: 10.1000/sea18", None),
        ("## References\n\nBerg, J. (2009). Rats. Isles, 4, 1-9.\n\ndoi:10.1000/rats9", None),
    ],
)
def test_the_doi_is_the_papers_own(line, doi):
    assert paper(after=line).doi == doi


def test_a_letter_has_no_citation():
    letter = "# Your tenancy\n\nIda Marsh\n\nHarbour College\n\n3 May 2021\n\nYour rent is due."
    assert ringkas.parse(letter).citation == Citation()


def word_file(path, stated, printed):
    document = docx.Document()
    document.core_properties.author = stated
    document.add_heading("Notes on puffins", 0)
    document.add_paragraph(printed)
    document.add_paragraph("Puffins nest on the northern cliffs between April and July.")
    document.save(path)
    return path


@pytest.mark.parametrize(
    ("stated", "printed", "authors"),
    [
        ("Ida Marsh", "IDA MARSH", ("Ida Marsh",)),
        ("Marsh, Ida", "Ida Marsh", ("Ida Marsh",)),
        ("Tan Wei", "Ida Marsh", ()),
        ("Ida Marsh", "Ida Marsh and Tan Wei", ()),
        ("Microsoft Office User", "Microsoft Office User", ()),
    ],
)
def test_a_stated_author_counts_where_it_is_printed(tmp_path, stated, printed, authors):
    assert ringkas.read(word_file(tmp_path / "a.docx", stated, printed)).citation.authors == authors


def test_a_pdfs_first_page(tmp_path):
    first = [
        put("Sea walls and their piles", 60, 60, 20, "bold"),
        put("Ida Marsh and Tan Wei", 60, 95, 12),
        put("Harbour College", 60, 125, 9),
        put("Abstract", 60, 160, 12, "bold"),
        *column(PROSE, y=180),
        put("Coastal Notes, Vol. 4, 2021. doi:10.1000/wall4", 60, 30, 8),
    ]
    second = [*column(PROSE), put("doi:10.1000/other7", 60, 400)]
    citation = read(tmp_path, pdf(first, second)).citation
    assert citation == Citation(("Ida Marsh", "Tan Wei"), 2021, "10.1000/wall4")


def test_damaged_properties_do_not_stop_the_reading(tmp_path):
    with (
        zipfile.ZipFile(word_file(tmp_path / "a.docx", "Ida Marsh", "Ida Marsh")) as whole,
        zipfile.ZipFile(tmp_path / "b.docx", "w") as damaged,
    ):
        for name in whole.namelist():
            damaged.writestr(name, b"<" if name == "docProps/core.xml" else whole.read(name))
    assert "Puffins nest" in ringkas.read(tmp_path / "b.docx").text


@pytest.mark.parametrize("is_printed", [True, False])
def test_a_web_pages_tags_count_where_they_are_printed(tmp_path, is_printed):
    printed = "<p>Ida Marsh, Tan Wei</p><p>Seabirds 4 (2021), doi 10.1000/sea17</p>"
    (tmp_path / "a.html").write_text(
        '<html><head><meta name="citation_author" content="Marsh, Ida">'
        '<meta name="citation_author" content="Tan Wei">'
        '<meta name="citation_publication_date" content="2021/03/04">'
        '<meta name="citation_doi" content="10.1000/sea17"></head><body><h1>Puffins and rats</h1>'
        f"{printed * is_printed}<p>We counted puffins on the cliffs for ten summers.</p>"
    )
    stated = Citation(("Ida Marsh", "Tan Wei"), 2021, "10.1000/sea17")
    assert ringkas.read(tmp_path / "a.html").citation == (stated if is_printed else Citation())
