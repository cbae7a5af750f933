"""Length, the reader's say, and what holds for any text."""

import subprocess
import sys
import weakref
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import ringkas
from ringkas.language.words import count_words
from ringkas.ranking import learned
from ringkas.ranking.methods import METHODS
from ringkas.summarizing.selecting import suitable_words


def texts(document, *args, **options):
    return [p.text for p in ringkas.summarize(document, *args, **options).passages]


def places(document, **options):
    passages = ringkas.summarize(document, **options).passages
    return [document.sentences.index(p.sources[0]) for p in passages]


@pytest.fixture
def paged(ferry):
    """A paragraph to a page, and a fifth page with no text."""
    sentences = tuple(s._replace(page=s.block + 1) for s in ferry.sentences)
    return replace(ferry, sentences=sentences, page_count=5)


@pytest.mark.parametrize(("budget", "count"), [(1, 1), (6, 1), (7, 2), (12, 2), (13, 3)])
def test_selector_stops_when_one_more_would_be_further_from_the_budget(budget, count):
    text = "The old ferry sank. Nobody on board was hurt then. Divers will raise it next week."
    assert len(texts(ringkas.parse(text, language="en"), "lead", words=budget)) == count


@pytest.mark.parametrize("method", METHODS)
def test_each_way_of_giving_the_length(ferry, method):
    assert len(texts(ferry, method, sentences=3)) == 3
    assert sum(map(count_words, texts(ferry, method, words=60))) == pytest.approx(60, abs=8)
    assert texts(ferry, method, percent=50) == texts(
        ferry, method, words=count_words(ferry.text) // 2
    )
    assert len(texts(ferry, method, percent=100)) == len(ferry.sentences)


def test_default_length_is_a_quarter_between_a_few_lines_and_a_page(ferry):
    counts = ringkas.summarize(ferry).counts
    assert counts.words == pytest.approx(80, abs=8)
    assert [suitable_words(words) for words in (50, 150, 400)] == [30, 80, 94]
    assert 400 < suitable_words(10_000) < suitable_words(1_000_000) <= 450


def test_a_longer_summary_only_adds_sentences_and_ranks_no_more(ferry, monkeypatch):
    shorter = texts(ferry, sentences=1)
    monkeypatch.delattr(learned, "forecast")
    for count in range(2, 13):
        longer = texts(ferry, sentences=count)
        assert set(shorter) < set(longer)
        shorter = longer


def test_the_ranking_does_not_keep_its_document_alive(ferry_text):
    document = ringkas.parse(ferry_text)
    ringkas.summarize(document)
    ringkas.summarize(document, rewrite=True)
    reference = weakref.ref(document)
    del document
    assert reference() is None


@pytest.mark.parametrize("method", METHODS)
def test_focus_pulls_the_summary(ferry, method):
    assert "uffin" not in " ".join(texts(ferry, method, sentences=1))
    summary = ringkas.summarize(ferry, method, sentences=1, focus="the PUFFIN")
    assert "uffin" in summary.passages[0].text
    assert not summary.notices


def test_focus_words_that_do_not_occur_get_a_notice(ferry):
    summary = ringkas.summarize(ferry, focus="Volcano, of lava")
    assert [p.text for p in summary.passages] == texts(ferry)
    assert summary.notices[0].values == {"words": "Volcano, lava"}


def test_focus_finds_a_word_that_is_only_in_a_heading(ferry_text):
    document = ringkas.parse(ferry_text.replace("Puffins nest", "# Wildlife\n\nPuffins nest"))
    summary = ringkas.summarize(document, sentences=1, focus="wildlife")
    assert summary.passages[0].sources[0].start > document.text.index("Wildlife")
    assert not summary.notices


def test_pages_limit_the_summary(paged):
    summary = ringkas.summarize(paged, pages=(2, 3), percent=100, focus="puffins")
    assert [p.page for p in summary.passages] == [2, 2, 2, 3, 3, 3]
    assert "these pages" in summary.notices[0]
    assert {p.page for p in ringkas.summarize(paged, pages=(4, 99)).passages} == {4}


@pytest.mark.parametrize("pages", [(0, 2), (3, 2), (6, 9), (5, 5)])
def test_pages_without_text_are_refused(paged, pages):
    with pytest.raises(ringkas.InvalidOption, match=f"Pages {pages[0]} to {pages[1]}"):
        ringkas.summarize(paged, pages=pages)


def test_pins_count_toward_the_length_and_are_never_dropped(ferry):
    assert places(ferry, sentences=2, pinned=[5]) == sorted([5, *places(ferry, sentences=1)])
    assert places(ferry, words=1, pinned=[8, 4]) == [4, 8]


def test_leaving_a_sentence_out_brings_in_the_next(ferry):
    first, *rest = places(ferry, sentences=3)
    assert set(rest) < set(places(ferry, sentences=3, excluded=[first])) - {first}


@pytest.mark.parametrize(
    "options",
    [
        {"method": "best"},
        {"device": "tpu"},
        {"words": 10, "percent": 5},
        {"words": 0},
        {"sentences": -1},
        {"percent": 101},
        {"percent": float("nan")},
        {"pinned": [12]},
        {"excluded": [-1]},
        {"pinned": [1], "excluded": [1]},
        {"excluded": range(12)},
        {"pages": (1, 1)},
    ],
)
def test_bad_options_are_refused(ferry, options):
    with pytest.raises(ringkas.InvalidOption):
        ringkas.summarize(ferry, **options)


def test_an_empty_document_is_refused():
    with pytest.raises(ringkas.NoTextFound):
        ringkas.summarize(ringkas.parse(" \n"))


@pytest.mark.parametrize(("method", "needed"), [("lexrank", []), ("auto", ["onnxruntime"])])
def test_key_sentences_need_no_slow_import(ferry_text, method, needed):
    code = (
        f"import ringkas, sys; ringkas.summarize(ringkas.parse({ferry_text!r}), {method!r});"
        "print([*{'torch', 'scipy', 'networkx', 'nltk', 'onnxruntime'} & set(sys.modules)])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == str(needed)


PIECES = [
    "He",
    "However,",
    "river",
    "Bank",
    "the",
    "7",
    "_",
    "-",
    ". ",
    "? ",
    "\n\n",
    "\n# ",
    "水库",
]
ANY_TEXT = st.text() | st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map(" ".join)
ANY_LENGTH = st.one_of(
    st.just({}),
    st.fixed_dictionaries({"words": st.integers(1, 10**6)}),
    st.fixed_dictionaries({"sentences": st.integers(1, 50)}),
    st.fixed_dictionaries({"percent": st.floats(0.001, 100)}),
)


@settings(max_examples=400)
@given(
    ANY_TEXT,
    st.sampled_from([None, "en", "ms", "zh", "tr"]),
    st.sampled_from(list(METHODS)),
    ANY_LENGTH,
    st.none() | ANY_TEXT,
)
def test_any_summary_points_into_its_document_and_is_neither_empty_nor_longer(
    text, language, method, length, focus
):
    document = ringkas.parse(text, language=language)
    assume(document.sentences)
    summary = ringkas.summarize(document, method, focus=focus, **length)
    assert 0 < sum(len(p.text) for p in summary.passages) <= len(document.text)
    starts = [p.sources[0].start for p in summary.passages]
    assert starts == sorted(set(starts))
    for passage in summary.passages:
        (source,) = passage.sources
        assert source in document.sentences
        assert passage.text == document.text[source.start : source.end]
    assert all(phrase in document.text for phrase in summary.key_phrases)
