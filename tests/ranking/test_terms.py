import numpy as np
import pytest

import ringkas
from reading.made_files import PROSE
from ringkas.language.languages import language_of
from ringkas.language.terms import Terms, sorted_with_places, tokenize
from ringkas.language.words import count_words


@pytest.mark.parametrize(
    ("text", "words"),
    [("", 0), ("A well-kept  secret.", 3), ("今天天气很好。", 3), ("用 Python 写程序", 3)],
)
def test_count_words(text, words):
    assert count_words(text) == words


def test_unspaced_scripts_become_pairs_between_particles():
    assert tokenize("太阳能的成本") == ["太阳", "阳能", "的", "成本"]


def test_combining_marks_stay_inside_words():
    assert tokenize("हिन्दी भाषा।") == ["हिन्दी", "भाषा", "।"]


@pytest.mark.parametrize(
    ("language", "text", "stems"),
    [
        ("en", "The Rivers of a river", 1),
        ("ms", "pembangunan dan membangunkan bangunan", 1),
        ("id", "makanan yang dimakan", 1),
        ("de", "die Häuser und das Haus", 1),
        ("es", "los gatos y el gato", 1),
        ("und", "the rivers river", 3),
    ],
)
def test_stop_words_and_stems(language, text, stems):
    assert Terms([text], language_of(language)).is_content.sum() == stems


def test_matrix_counts_words_by_sentence():
    terms = Terms(["Cats chase cats.", "...", "Dogs chase 2."], language_of("en"))
    assert terms.weigh(terms.found_in("cat")).tolist() == [2, 0, 0]
    assert terms.weigh(terms.is_number).tolist() == [0, 0, 1]
    assert terms.sentence_frequency[terms.spell("chased")].tolist() == [2]


def test_pairs_stop_at_particles_signs_and_other_scripts():
    assert tokenize("中国GDP增长了吗，ニュー・ヨーク") == [
        "中国", "GDP", "增长", "了", "吗", "，",
        "ニュ", "ュー", "ー", "・", "・", "ヨ", "ヨー", "ーク",
    ]  # fmt: skip


@pytest.mark.parametrize("scale", [1, 1 << 60], ids=["packed", "too large to pack"])
def test_keys_are_sorted_with_their_places_in_order(scale):
    keys = np.random.default_rng(1).integers(0, 7, 200) * scale
    ordered, places = sorted_with_places(keys)
    assert places.tolist() == np.argsort(keys, kind="stable").tolist()
    assert ordered.tolist() == sorted(keys.tolist())


def test_working_in_parts_changes_no_summary(monkeypatch):
    def summary():
        found = ringkas.summarize(ringkas.parse(PROSE), sentences=3)
        return found.passages, found.key_phrases

    whole = summary()
    monkeypatch.setattr("ringkas.language.terms._SENTENCES_AT_ONCE", 3)
    monkeypatch.setattr("ringkas.ranking.learned._ROWS_AT_ONCE", 5)
    assert summary() == whole
