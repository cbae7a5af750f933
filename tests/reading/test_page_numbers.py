import pytest

from reading.made_books import bookmarked_pdf, page
from reading.made_files import put, read
from ringkas import parse

pytestmark = pytest.mark.usefixtures("in_process")


def labels_of(tmp_path, footers, labels=""):
    pages = [page(...) + [put(text, 280, 770, 8)] * (text != "_") for text in footers]
    document = read(tmp_path, bookmarked_pdf(*pages, labels=labels))
    assert all(s.page_label == document.page_label(s.page) for s in document.sentences)
    return " ".join(document.page_labels)


@pytest.mark.parametrize(
    ("printed", "labels"),
    [
        ("_,1044,1045,_,1047", "1043 1044 1045 1046 1047"),
        ("_,ii,iii,_,2,3,4", "i ii iii 1 2 3 4"),
        ("- 7 -,- 8 -", "7 8"),
        ("Page 3 of 9,Page 4 of 9", "3 4"),
        ("_,Halaman 12,Halaman 13", "11 12 13"),
        ("40 THE TIDES,SPRINGS 41,42 THE TIDES,NEAPS 43", "40 41 42 43"),
        ("A-1,A-2,A-3,B-1,B-2", "A-1 A-2 A-3 B-1 B-2"),
        ("21,22,28,24,25", "21 22 23 24 25"),  # misread
        ("4,10,15,27,28", "4 10 15 27 28"),  # a selection of pages
        ("11,12,_,_,13,14", "11 12 3 4 13 14"),  # plates that are not counted
        ("1,2,1,2,_", "1 2 1 2 5"),  # several letters in one file
    ],
)
def test_numbers_in_the_margin_are_carried_over_pages_without(tmp_path, printed, labels):
    assert labels_of(tmp_path, printed.split(",")) == labels


@pytest.mark.parametrize(
    "printed",
    [
        "_,_,_",
        "_,57,_",
        "Report 2026,Report 2026,Report 2026",
        "Question No. 41,Question No. 42,Question No. 43",
        "Chapter 4,Chapter 5,Chapter 6",
    ],
)
def test_other_numbers_are_not_taken_for_the_pages(tmp_path, printed):
    assert labels_of(tmp_path, printed.split(",")) == ""


def test_the_files_labels_count_only_where_the_print_bears_them_out(tmp_path):
    labels = "0 << /P (Cover) >> 1 << /S /D /St 5 >>"
    assert labels_of(tmp_path, ["_", "5", "6"], labels) == "Cover 5 6"
    assert labels_of(tmp_path, ["_", "31", "32"], labels) == "30 31 32"
    assert labels_of(tmp_path, ["_", "_", "_"], labels) == ""


def test_text_without_pages_has_no_labels():
    document = parse("The tide is out.")
    assert (document.page_labels, document.sentences[0].page_label) == ((), None)
