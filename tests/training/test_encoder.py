"""The shipped encoder, and the letters that train its heads."""

import numpy as np
import pytest

from ringkas.models.encoder import load_encoder
from ringkas.models.pieces import MOST_PIECES, load_pieces, sums_of_runs, unit
from ringkas.training.labelled import load_letters

ENGLISH = ["The rent must be paid every month .", "Dogs and cats are not allowed in the house ."]
MALAY = ["Sewa mesti dibayar setiap bulan .", "Anjing dan kucing tidak dibenarkan di dalam rumah ."]


def encoded(texts):
    encoder = load_encoder()
    return encoder.states(encoder.pieces.of_sentences(texts), 12)


def by_encoder(texts):
    return unit(np.array([layers[12].mean(0) for layers in encoded(texts)]))


def by_table(texts):
    return unit(np.array([load_pieces().word_vectors(text.split()).sum(0) for text in texts]))


@pytest.mark.parametrize("vectors", [by_encoder, by_table])
def test_a_sentence_is_nearest_to_its_translation(vectors):
    likeness = vectors(ENGLISH) @ vectors(MALAY).T
    assert likeness.diagonal().min() > np.fliplr(likeness).diagonal().max() + 0.2


def test_a_sentence_does_not_change_with_its_batch():
    alone, beside = encoded(ENGLISH[:1])[0], encoded(ENGLISH)[0]
    assert alone[8] == pytest.approx(beside[8], abs=0.05)


def test_any_text_can_be_split():
    pieces = load_pieces()
    assert max(map(len, pieces.of_sentences(["", "\ud800", "word " * 500]))) == MOST_PIECES
    assert np.isfinite(pieces.word_vectors(["\n", "\ud800", "太阳", "İ"])).all()


def test_sums_of_runs():
    table = np.array([[1.0], [10.0], [100.0]])
    sums = sums_of_runs(table, np.array([0, 1, 2, 2, 2]), np.array([2, 0, 1, 2]))
    assert sums[:, 0].tolist() == [11, 0, 100, 200]


def test_a_letter_gives_its_text_and_labels(tmp_path):
    marked = (
        "=== en bill\n{X|Since 1921.} {G P1 money date A1|Pay £8 by May.}\n\n? 1 when\n? - why\n"
    )
    (tmp_path / "one.txt").write_text(marked, "utf-8")
    [letter] = load_letters(tmp_path)
    assert letter["text"] == "Since 1921. Pay £8 by May."
    assert letter["facts"] == [{"kinds": ["money", "date"], "evidence": [letter["gist"]]}]
    assert letter["distractors"] == ["Since 1921."]
    assert [question["evidence"] for question in letter["questions"]] == [["Pay £8 by May."], []]
    (tmp_path / "one.txt").write_text(marked.replace("money", "mony"), "utf-8")
    with pytest.raises(ValueError, match="one-1"):
        load_letters(tmp_path)


def test_the_projects_letters_load_and_two_in_five_are_malay():
    letters = load_letters()
    assert all(letter["points"] for letter in letters)
    assert 0.35 < np.mean([letter["language"] == "ms" for letter in letters]) < 0.45
