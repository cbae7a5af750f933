import pytest
from hypothesis import given
from hypothesis import strategies as st

import ringkas
from ringkas.rewriting.tokens import split_words
from ringkas.rewriting.wording import written


def rewritten(text, picks):
    document = ringkas.parse(text, language="en")
    words = split_words(document.text)
    chosen = [pick if isinstance(pick, str) else words[pick] for pick in picks]
    return document, written(document, document.sentences[:1], chosen)


@pytest.mark.parametrize(
    "word",
    ["$1,450", "2.5", "4.7%", "KT-410", "O’Brien", "U.S.", "8:15", "Aurèle", "ana@example.org"],
)
def test_names_and_numbers_are_one_word(word):
    assert [w.end - w.start for w in split_words(f"see {word} here")] == [3, len(word), 4]


@given(st.text())
def test_words_cover_all_but_the_spaces(text):
    found = "".join(text[word.start : word.end] for word in split_words(text))
    assert "".join(found.split()) == "".join(text.split())


def test_copied_words_keep_their_spelling_and_spacing():
    text = "However, the NHS’s clinic (opened 1990) treats O’Brien on Fridays."
    document, passage = rewritten(text, [2, 3, 4, 5, 10, 11, "."])
    assert passage.text == "The NHS’s clinic treats O’Brien."
    assert [document.text[a:b] for a, b in passage.kept] == ["the NHS’s clinic", "treats O’Brien"]


def test_a_word_with_capitals_of_its_own_is_not_given_another():
    _, passage = rewritten("Meanwhile, mRNA levels fell in the second group.", range(2, 10))
    assert passage.text == "mRNA levels fell in the second group."


def test_quotes_hug_their_words_across_a_gap():
    _, passage = rewritten("She called it, sadly, “a waste” last week.", [0, 1, 2, 6, 7, 8, 9, "."])
    assert passage.text == "She called it “a waste”."
