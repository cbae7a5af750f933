import pytest

from reading.made_books import bookmarked_pdf, chapters, listed_epub, outline, page, prose
from reading.made_files import body, read, with_role

pytestmark = pytest.mark.usefixtures("in_process")

COVER = page(("The Book of Tides", 24, "bold"))
NAMES = ["Springs", "Neaps", "Currents"]
HEADED = [page((name, 16, "bold"), ..., ...) for name in NAMES]


def test_bookmarks_make_headings_of_lines_in_any_type(tmp_path):
    pages = [page((f"CHAPTER {n}: {name}", 10, "code"), ...) for n, name in enumerate(NAMES, 1)]
    part = page(("The Sea", 20, "bold"))
    marks = [("The Sea", 2, [("1: Springs", 3), ("2: Neaps", 4), ("3: Currents", 5)])]
    document = read(tmp_path, bookmarked_pdf(COVER, part, *pages, bookmarks=marks))
    titles = ["CHAPTER 1: Springs", "CHAPTER 2: Neaps", "CHAPTER 3: Currents"]
    assert outline(document) == [(1, "The Sea"), *((2, title) for title in titles)]
    assert chapters(document) == titles
    assert {b.rule for b in document.blocks if b.kind == "heading"} == {
        "named in the file's outline"
    }


def test_a_bookmark_opens_a_section_where_no_heading_is_printed(tmp_path):
    marks = [("Springs", 1), ("Neaps", 1, 210), ("Currents", 2)]
    document = read(tmp_path, bookmarked_pdf(page(..., ...), page(...), bookmarks=marks))
    assert chapters(document) == NAMES
    assert [chapter[2:] for chapter in document.chapters] == [b[:2] for b in document.blocks]
    assert len(body(document)) == 18


@pytest.mark.parametrize(
    "marks",
    [
        [("Page 1", 1), ("Page 2", 2), ("Page 3", 3), ("Page 4", 4)],
        [("cover.pdf", 1), ("final draft.docx", 2), ("scan_0003", 4)],
        [("_Toc48211", 2), ("OLE_LINK1", 3), ("bookmark3", 4)],
        [("Figure 1: A gauge", 2, 300), ("Table 1: Heights", 3, 300)],
        [(name, 2) for name in ("Rocks", "Sand", "Mud", "Weed")],
        [(prose(1), 2, 200), (prose(1), 3, 200)],
    ],
)
def test_junk_bookmarks_give_way_to_the_print(tmp_path, marks):
    document = read(tmp_path, bookmarked_pdf(COVER, *HEADED, bookmarks=marks))
    assert outline(document) == [(1, name) for name in NAMES]


def test_bookmarks_of_one_level_are_nested_by_their_numbers(tmp_path):
    titles = ["1 Springs", "1.1 Moon", "1.2 Sun", "2 Neaps", "2.1 Quarters"]
    pages = [page((title, 12, "bold"), ...) for title in titles]
    marks = [(title, number) for number, title in enumerate(titles, 2)]
    document = read(tmp_path, bookmarked_pdf(COVER, *pages, bookmarks=marks))
    assert [level for level, _ in outline(document)] == [1, 2, 2, 1, 2]


def test_a_heading_that_the_bookmarks_omit_stands_under_the_one_before(tmp_path):
    marks = [("Springs", 2), ("Currents", 4)]
    document = read(tmp_path, bookmarked_pdf(COVER, *HEADED, bookmarks=marks))
    assert outline(document) == [(1, "Springs"), (2, "Neaps"), (1, "Currents")]


NCX = (
    '<?xml version="1.0"?><!DOCTYPE ncx SYSTEM "ncx.dtd"><ncx><navMap>'
    '<navPoint><navLabel><text>Springs</text></navLabel><content src="text/a"/>'
    '<navPoint><navLabel><text>The&nbsp;Moon</text></navLabel><content src="text/a#moon"/>'
    "</navPoint></navPoint>"
    '<navPoint><navLabel><text>Neaps</text></navLabel><content src="text/b#lost"/></navPoint>'
    "</navMap></ncx>"
)
NAV = (
    '<html><body><nav epub:type="page-list"><ol><li><a href="text/a">One</a></li></ol></nav>'
    '<nav epub:type="toc"><ol><li><a href="text/a">Springs</a><ol>'
    '<li><a href="text/a#moon">The <i>Moon</i></a></li></ol></li>'
    '<li><a href="text/b">Neaps</a></li></ol></nav></body></html>'
)


@pytest.mark.parametrize(
    ("listing", "properties"),
    [(NCX, 'media-type="application/x-dtbncx+xml"'), (NAV, 'properties="nav"')],
    ids=["ncx", "nav"],
)
def test_an_epubs_contents_give_its_sections(tmp_path, listing, properties):
    parts = {
        "a": f"<p>SPRINGS</p><p>{prose()}</p><p><a id='moon'></a>The Moon</p><p>{prose()}</p>",
        "b": f"<p>{prose(8)}</p>",
    }
    document = read(tmp_path, listed_epub(parts, listing, properties))
    assert outline(document) == [(1, "SPRINGS"), (2, "The Moon"), (1, "Neaps")]
    assert chapters(document) == ["SPRINGS", "Neaps"]
    assert with_role(document, "heading") == ["SPRINGS", "The Moon"]
