import pytest

from ringkas.language.languages import language_of
from ringkas.language.terms import Terms, tokenize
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
