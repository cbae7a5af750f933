"""Requests, anchors, what a summary says of itself, and several documents."""

import json
import pickle
from dataclasses import replace

import pytest

import ringkas
from ringkas import Analysis, Anchor, Request
from ringkas.exporting import as_html, as_text

ORCHARD = "The orchard will open to pickers in August. Baskets are lent at the gate for a pound."


def test_a_request_survives_json_and_gives_the_same_summary(ferry, ferry_text):
    summary = ringkas.summarize(ferry, "luhn", words=40, focus="puffins", pinned=[3], excluded=[0])
    request = Request.from_json(json.loads(json.dumps(summary.request.to_json())))
    assert request == summary.request and hash(request) == hash(summary.request)
    assert Analysis(ringkas.parse(ferry_text)).summarize(request).passages == summary.passages


def test_an_anchor_survives_another_split_of_its_text_and_holds_in_no_other(ferry):
    first, second, *rest = ferry.sentences
    middle = (first.start + first.end) // 2
    halves = (first._replace(end=middle), first._replace(start=middle))
    split = replace(ferry, sentences=(*halves, second, *rest))
    joined = replace(ferry, sentences=(first._replace(end=second.end), *rest))
    assert Anchor.of(ferry, first).places_in(split) == [0, 1]
    assert Anchor.of(ferry, second).places_in(split) == [2]
    assert Anchor.of(ferry, second).places_in(joined) == [0]
    assert Anchor.of(ferry, first).places_in(ringkas.parse(ORCHARD)) == []


def test_a_pickled_document_keeps_its_id_and_leaves_its_analysis_behind(ferry):
    ringkas.summarize(ferry)
    copy = pickle.loads(pickle.dumps(ferry))
    assert copy.id == ferry.id and ferry.memo and not copy.memo


@pytest.mark.parametrize("write", [as_text, as_html])
def test_a_partial_summary_says_so_and_hints_stay_out_of_it(ferry, write):
    sentences = tuple(s._replace(page=s.block + 1) for s in ferry.sentences)
    paged = replace(ferry, sentences=sentences, page_count=4)
    summary = ringkas.summarize(paged, pages=(3, 9), sentences=1, focus="puffins, lava")
    words = len(summary.passages[0].text.split())
    whole = sum(len(paged.text_of(s).split()) for s in sentences if s.page >= 3)
    scope = f"Only pages 3 to 4 · Focused on “puffins, lava” · {words} words, from {whole}"
    assert scope in write(summary)
    assert "Try other" in summary.notices[0] and "Try other" not in write(summary)
    assert not ringkas.summarize(paged, pages=(1, 4), focus="lava").scope


@pytest.mark.parametrize("options", [{"pinned": [0]}, {"pages": (1, 1)}])
def test_what_names_a_place_in_one_document_is_refused_for_several(ferry, options):
    with pytest.raises(ringkas.InvalidOption):
        ringkas.summarize([replace(ferry, page_count=1), ringkas.parse(ORCHARD)], **options)
