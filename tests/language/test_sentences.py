import pytest

from ringkas.language.sentences import LONGEST_SENTENCE, split_sentences


def split(text, language="en", **options):
    return [text[start:end] for start, end in split_sentences(text, language, **options)]


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("en", "Dr. Lim met Prof. J. R. Smith at 3 p.m. on Friday.|They talked."),
        ("en", "It costs $3.50 in the U.S.|The price rose.|Why?|Nobody knows!"),
        ("en", "See Fig. 2 and No. 5 in Lee et al. (2019).|He said no.|Then he left."),
        ("en", "The U.S. Senate met.|Sales at Acme Inc. Europe fell."),
        ("en", "Mail info@example.com or open Example.Com for node.js help."),
        ("en", "“Stop!” she cried.|“It is late. Go home,” he said."),
        ("en", "It works (we tried. It did) most days.|We like it."),
        ("en", "It was proved.[3]|Others agree."),
        ("en", "We tried it.|iPhones were slower."),
        ("en", "Nobody said that Cllr. May took it.|It was lost."),
        ("en", "The claim against Wdn. Okoro failed.|Nobody asked whether Archim. Petros knew."),
        ("en", "No fault lay with Prov. Quill.|Exec. Marsh agreed."),
        ("en", "The stall opens in May.|Hugo runs it with Anna.|Traders like them."),
        ("ms", "Tiada bukti bahawa Pengar. Rosli menipu.|Kes ditutup."),
        ("ms", "Syarikat Maju Sdn. Bhd. beroperasi di Kg. Baru.|En. Ali dan Pn. Hj. Aminah hadir."),
        ("de", "Das gilt z. B. für Dr. Meier.|Er kommt."),
        ("zh", "今天下雨。|我们没有出门！|他说：“好。”|然后走了。"),
    ],
)
def test_splits_at_the_marked_places(language, marked):
    expected = marked.split("|")
    assert split(("" if language == "zh" else " ").join(expected), language) == expected


def test_finds_the_end_where_the_space_is_missing():
    text = "Projek itu sudah siap.Rakyat berpuas hati."
    assert split(text, "ms") == ["Projek itu sudah siap.", "Rakyat berpuas hati."]


def test_splits_a_text_typed_without_capitals():
    text = "we met mr. lim today. he was late."
    assert split(text, cased=False) == ["we met mr. lim today.", "he was late."]


@pytest.mark.parametrize("closing", ["”", ""])
def test_splits_a_long_or_unclosed_quotation(closing):
    assert len(split("“" + " ".join(["The river rose all night."] * 20) + closing)) == 20


@pytest.mark.parametrize("text", ["word " * 999 + "end", "a clause, " * 500 + "end", "字" * 5000])
def test_no_sentence_runs_on_without_bound(text):
    found = split(text)
    assert max(map(len, found)) <= LONGEST_SENTENCE
    assert "".join(found).replace(" ", "") == text.replace(" ", "")
