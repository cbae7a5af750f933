import lzma
import random
import re

import pytest

from ringkas.models.pieces import load_pieces
from ringkas.rewriting.tokens import split_words
from ringkas.rewriting.vocabulary import CLOSING_WORDS, END, BilingualVocabulary
from ringkas.training import corpus_cuts, marked_cuts
from ringkas.training.provisos import GRAMMARS, write_proviso


def examples_of(marked, language="en"):
    record = {"marked": marked, "language": language}
    return marked_cuts.cut_examples(BilingualVocabulary(load_pieces().splitter), [record], seed=0)


@pytest.mark.parametrize(
    ("marked", "target"),
    [
        ("[Sadly,] Lim[, 40,] left [early].", "lim left ."),
        ("[Sadly], Lim left {by boat}.", "lim left by boat ."),
        ("Lim left, [and Ana, too].", "lim left ."),
        ("Lim left.", "lim left ."),
    ],
)
def test_the_target_is_what_remains_with_its_commas_mended(marked, target):
    symbols = [*CLOSING_WORDS, *(word.form for word in split_words(re.sub(r"[][{}]", "", marked)))]
    *written, end = examples_of(marked)[0].targets
    assert (" ".join(symbols[symbol] for symbol in written), end) == (target, END)


def test_neighbouring_phrases_can_go_alone_or_together_and_braces_mark_what_is_vital():
    example = examples_of("Lim left {by boat} [at dawn][, quietly].")[0]
    assert example.omissible == [(4, 5), (4, 7), (7, 7)]
    assert example.vital == [2, 3]


@pytest.mark.parametrize("language", GRAMMARS)
def test_a_proviso_takes_the_place_of_a_spare_ending_and_must_stay(language, monkeypatch):
    monkeypatch.setattr(marked_cuts, "WITH_PROVISO", 1)
    _, qualified = examples_of("Lim left [at dawn].", language)
    assert not qualified.omissible and qualified.vital
    chance = random.Random(0)
    assert not any("<" in write_proviso(chance, language) for _ in range(500))


def test_our_own_sentences_are_well_marked():
    records = marked_cuts.own_cuts()
    assert {record["language"] for record in records} == {"en", "ms"}
    form = re.compile(r"([^][{}]|\[[^][{}]+\]|\{[^][{}]+\})+")
    assert [record["marked"] for record in records if not form.fullmatch(record["marked"])] == []


def test_cuts_are_placed_in_the_text_that_they_were_made_for(tmp_path, monkeypatch):
    text = "Judul\n\nNamun, anak - anak itu bisa pulang karena hujan. Sekian."
    line = f"{corpus_cuts.checksum(text)}\t7\t48\t0-6 !35-47\n"
    (tmp_path / "id-news.tsv.xz").write_bytes(lzma.compress(line.encode()))
    monkeypatch.setattr(corpus_cuts, "PLACES", tmp_path)
    monkeypatch.setattr(corpus_cuts, "IN_MALAY_WORDS", 1)
    assert list(corpus_cuts.corpus_cuts([{"text": text}, {"text": f"Lain. {text}"}], seed=0)) == [
        {"language": "ms", "marked": "[Namun,] anak-anak itu boleh pulang {kerana hujan}."}
    ]
