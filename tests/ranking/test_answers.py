"""Questions and focus words, with the shipped models."""

import shutil

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ringkas
from ringkas.models.manifest import SHIPPED_MODELS
from ringkas.ranking import answers
from ringkas.ranking.answers import find_answers
from ringkas.ranking.body import Body
from ringkas.ranking.focus import focus_on
from ringkas.ranking.questions import lexicon
from ringkas.ranking.questions.glossary import english_of, word_for_word
from ringkas.ranking.questions.query import understand
from ringkas.ranking.questions.rereading import SHORTLIST
from ringkas.ranking.questions.spelling import corrected

NOTICE = """\
Persatuan kami telah berkhidmat kepada penduduk taman ini sejak sekian lama.

Bekalan air akan dihentikan pada hari Sabtu dari pukul 9 pagi hingga 5 petang. \
Penduduk tidak dibenarkan memelihara anjing di dalam bangunan. \
Yuran keselamatan akan dinaikkan kepada RM60 sebulan.

Kami mengucapkan terima kasih atas kerjasama tuan.
"""


def body_of(text):
    return Body(ringkas.parse(text))


def asked(bodies, question, **options):
    found, sure = find_answers(bodies, question, "cpu", **options)
    return [" ".join(bodies[n].texts[at] for at in run) for n, run in found], sure


@pytest.fixture
def damaged(tmp_path):
    shutil.copytree(SHIPPED_MODELS / lexicon.FOLDER_NAME, tmp_path / lexicon.FOLDER_NAME)
    (tmp_path / lexicon.FOLDER_NAME / lexicon.WORDS).write_bytes(b"not a table")
    return tmp_path


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("can I have a dog", "pets"),
        ("what if my rent is late", "overdue"),
        ("rubbish collection", "bins"),
        ("how much is the depsoit", "£1,095"),
        ("boleh bela kucing tak", "pets"),
        ("berapa sewa sebulan", "£950"),
    ],
)
def test_a_question_in_other_words_finds_its_answer(lease, question, answer):
    texts, _ = asked([Body(lease)], question)
    assert len(texts) == 3
    assert answer in texts[0]


@pytest.mark.parametrize(
    ("question", "answer"), [("when is the water off", "Sabtu"), ("can I have a puppy", "anjing")]
)
def test_an_english_question_finds_a_malay_passage(question, answer):
    assert answer in asked([body_of(NOTICE)], question)[0][0]


def test_paying_late_is_not_music_late_at_night(lease):
    found = " ".join(asked([Body(lease)], "What happens if I pay late?")[0])
    assert "overdue" in found
    assert "music" not in found


def test_it_is_sure_only_of_what_the_document_answers(lease):
    assert asked([Body(lease)], "how much is the deposit")[1]
    assert not asked([Body(lease)], "is there a swimming pool nearby")[1]


def test_a_lead_in_is_never_an_answer_and_is_read_with_its_items(lease):
    texts, _ = asked([Body(lease)], "what must I not do")
    assert "You must not:" not in texts
    assert {"pets", "music"} <= set(" ".join(texts).split())


def test_one_question_searches_several_documents(ferry, lease):
    bodies = [Body(ferry), body_of(NOTICE), Body(lease), Body(lease)]
    assert "Puffins nest" in asked(bodies, "where do the seabirds breed")[0][0]
    texts, _ = asked(bodies, "how much is the deposit")
    assert "£1,095" in texts[0]
    assert len(set(texts)) == 3


@pytest.mark.parametrize(
    ("shares", "passages"),
    [
        ([0.6, 0.01, 0.16, 0.14, 0.12], [[0], [3], [4]]),
        ([0.4, 0.3, 0.01, 0.14, 0.12], [[0, 1], [3], [4]]),
    ],
    ids=["a close call goes to another paragraph", "a likely neighbour joins an answer"],
)
def test_shares_become_passages(shares, passages):
    body = body_of(
        "The mill shut. The farm went. The inn burnt.\n\nRain fell hard.\n\nIce came too."
    )
    by_place = {(0, at): share for at, share in enumerate(shares)}
    assert [run for _, run in answers._best([body], by_place)] == passages


def test_the_encoder_reads_only_a_shortlist_and_nothing_twice(book_text, monkeypatch):
    read, reading = [], answers._read
    monkeypatch.setattr(answers, "_read", lambda t, p: read.extend(t) or reading(t, p))
    body = body_of(f"{book_text} The cook fell ill after eating bad oysters.")
    assert "oysters" in asked([body], "who got food poisoning")[0][0]
    asked([body], "who got food poisoning")
    assert len(read) == len(set(read)) < 1.5 * SHORTLIST < body.size


def test_with_a_damaged_model_words_still_match_and_it_is_not_sure(lease, damaged):
    texts, sure = asked([Body(lease)], "how much is the deposit", models=damaged)
    assert "£1,095" in texts[0]
    assert not sure


def test_another_language_is_searched_by_its_words():
    body = body_of("房租每月三千元。租客不得饲养宠物。垃圾每周二收集。")
    texts, sure = asked([body], "可以养宠物吗")
    assert "宠物" in texts[0]
    assert not sure


@settings(max_examples=25)
@given(st.text(st.sampled_from("ab é太İß_1'?-\u200b\ud800😀ก"), max_size=12))
def test_any_question_gets_places_in_the_document(question):
    body = body_of("The rent is due on Monday.")
    assert find_answers([body], question, "cpu")[0] in ([], [(0, [0])])
    assert np.isfinite(focus_on(body, question).relevance).all()


def test_a_slip_is_put_right_by_the_document_before_the_dictionary():
    ranks = {"form": 0, "farm": 1, "eagle": 2}
    assert corrected("fsrm", set(), ranks) == "form"
    assert corrected("fsrm", {"farm"}, ranks) == "farm"
    assert corrected("acomodation", {"accommodation"}, ranks) == "accommodation"
    assert corrected("beagle", set(), ranks) == "beagle"


def test_a_known_word_is_not_taken_for_a_slip(lease):
    query = understand("who cuts the gardn", [Body(lease)], lexicon.load_lexicon())
    assert query.words[-1] == "garden"
    assert "tent" in understand("a tent", [Body(lease)], lexicon.load_lexicon()).words


def test_malay_words_are_found_by_their_roots_and_phrases_whole():
    assert english_of(["rumahnya", "membayar", "menanam", "xyz"]) == [
        "house, home", "pay", "plant", "",
    ]  # fmt: skip
    assert word_for_word(["tuan", "rumah", "baiki", "wifi"]) == ["landlord", "repair", "wifi"]


@pytest.mark.parametrize(
    ("words", "wanted"), [("dogs", "pets"), ("depost", "deposit"), ("haiwan", "animals")]
)
def test_focus_words_match_by_meaning(lease, words, wanted):
    body = Body(lease)
    relevance, missing = focus_on(body, words)
    assert wanted in body.texts[relevance.argmax()]
    assert not missing


def test_the_focus_word_itself_counts_for_more_than_one_like_it():
    relevance, _ = focus_on(body_of("The dog barked. Rain fell. The puppy slept."), "puppy")
    assert relevance[2] > relevance[0] > relevance[1]


def test_focus_does_not_miss_the_words_that_frame_a_question(lease):
    assert focus_on(Body(lease), "what happens to the deposit? volcano").missing == ["volcano"]


def test_focus_matches_words_when_the_model_is_damaged(lease, damaged, monkeypatch):
    loading = lexicon.load_lexicon
    monkeypatch.setattr(lexicon, "load_lexicon", lambda: loading(damaged))
    body = Body(lease)
    relevance, missing = focus_on(body, "bins dogs")
    assert "bins" in body.texts[relevance.argmax()]
    assert missing == ["dogs"]
