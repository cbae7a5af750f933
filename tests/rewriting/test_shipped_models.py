import shutil
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ringkas
from ringkas.rewriting import pointer_model, rewriter
from ringkas.rewriting.tokens import split_words

NEWS = [
    "Zubaidah Quennell, a retired teacher from Ipoh, won the national chess title on Sunday "
    "after a final that lasted six hours.",
    "The tournament, which began in 1962, drew 340 players from every state in the country.",
    "However, the organisers said that the prize fund had fallen sharply since last year.",
    "Quennell thanked her grandson and flew home to Perak on Monday, carrying the silver cup.",
    "Her rival, Tobias Renwick, left the hall before the ceremony and spoke to reporters outside.",
    "The federation has promised new training centres for young players in three cities.",
]
TERMS = {
    "The hirer may keep the van overnight, so long as the depot has agreed in writing.": "agreed",
    "Members get a refund of the whole fee, minus the cost of any lessons taken.": "minus",
    "The minister took money from the builders, a story her office calls invented.": "invented",
    "The cream cleared the rash within a week, at least among the younger patients.": "younger",
    "The council will pay for the new roof, should the parish raise half of the cost.": "should",
    "Officials said the water was safe to drink after boiling for three minutes.": "boiling",
    "Police believe that the driver fell asleep at the wheel shortly after midnight.": "believe",
    "The vaccine did not prevent mild illness in any of the four groups that were studied.": "not",
}


def news():
    return ringkas.parse(" ".join(NEWS), language="en")


def shorten(document, **options):
    return ringkas.summarize(document, rewrite=True, **({"percent": 100} | options))


def forms_of(text):
    return [word.form for word in split_words(text)]


def test_the_default_shortens_and_says_what_it_kept():
    document = news()
    passages = shorten(document).passages
    assert sum(passage.shortened for passage in passages) >= 3
    for passage in passages:
        [source] = passage.sources
        assert passage.shortened == (len(passage.text) < source.end - source.start)
        assert all(source.start <= start < end <= source.end for start, end in passage.kept)
        kept = forms_of(" ".join(document.text[start:end] for start, end in passage.kept))
        assert forms_of(passage.text) in (kept, [*kept, "."])
        assert passage.text[0].isupper() and passage.text.endswith(".")


@pytest.mark.parametrize("model", [None, "bilstm"])
@pytest.mark.parametrize("sentence", TERMS)
def test_conditions_denials_and_hedges_survive(sentence, model):
    [passage] = shorten(ringkas.parse(sentence, language="en"), model=model).passages
    assert TERMS[sentence] in passage.text


def test_a_sentence_comes_out_the_same_whatever_is_beside_it():
    together = [passage.text for passage in shorten(news()).passages]
    alone = [shorten(ringkas.parse(text, language="en")).passages[0].text for text in NEWS]
    assert together == alone


def test_the_budget_counts_the_shortened_words():
    texts = [passage.text for passage in shorten(news(), method="lead").passages]
    budget = sum(len(text.split()) for text in texts[:5])
    summary = shorten(news(), method="lead", percent=None, words=budget)
    assert [passage.text for passage in summary.passages] == texts[:5]


def test_a_new_length_shortens_no_sentence_twice(monkeypatch):
    document, seen, condense = news(), [], rewriter.leave_words_out
    monkeypatch.setattr(rewriter, "leave_words_out", lambda *a: seen.extend(a[-1]) or condense(*a))
    for words in (30, 60, 200, 30):
        shorten(document, percent=None, words=words)
    assert sorted(seen) == list(document.sentences)


@pytest.mark.parametrize(
    "sentence",
    [
        "However, the sign over the door, which was red, read 欢迎光临 in gold letters.",
        "However, the codes were " + " ".join(f"x{n}q7z{n}w" for n in range(45)) + ".",
    ],
)
def test_what_the_model_cannot_take_in_is_kept_whole(sentence):
    [passage] = shorten(ringkas.parse(sentence, language="en")).passages
    assert (passage.text, passage.shortened) == (sentence, False)


def test_other_languages_get_key_sentences_and_a_notice():
    text = "Kerajaan akan membina sebuah jambatan baharu di Kuala Terengganu pada tahun hadapan."
    summary = shorten(ringkas.parse(text, language="ms"))
    assert [passage.text for passage in summary.passages] == [text]
    assert "English" in summary.notices[0]


def test_the_bilstm_copies_unknown_names_with_their_capitals_and_ends_whole():
    passages = shorten(news(), model="bilstm", guard=False).passages
    text = " ".join(passage.text for passage in passages)
    assert "Quennell" in text and "quennell" not in text and "<" not in text
    assert all(passage.text.endswith(".") and passage.sources for passage in passages)
    assert any(passage.shortened for passage in passages)


def test_the_guard_leaves_the_bilstm_only_the_sources_own_words():
    document = news()
    for passage in shorten(document, model="bilstm").passages:
        source = iter(forms_of(document.text_of(passage.sources[0])))
        assert all(form in source for form in forms_of(passage.text))


@settings(max_examples=25)
@given(
    st.lists(st.sampled_from([*" ".join(NEWS).split(), *"\"'()[]—;?🌊"]), min_size=2, max_size=50),
    st.sampled_from([None, "bilstm"]),
    st.booleans(),
)
def test_any_jumble_gives_passages_that_point_into_it(words, model, guard):
    document = ringkas.parse("It said " + " ".join(words), language="en")
    passages = shorten(document, model=model, guard=guard).passages
    assert passages
    assert all(p.text.strip() and set(p.sources) <= set(document.sentences) for p in passages)


@pytest.mark.parametrize("damage", ["missing", "cut", "flipped"])
def test_a_damaged_model_is_named_and_key_sentences_still_work(tmp_path, damage):
    folder = shutil.copytree(pointer_model.SHIPPED["bilstm"], tmp_path / "mine")
    weights = (folder / "encoder.bin").read_bytes()
    (folder / "encoder.bin").unlink()
    if damage != "missing":
        (folder / "encoder.bin").write_bytes(weights[:999] if damage == "cut" else weights[::-1])
    with pytest.raises(ringkas.ModelUnavailable, match="mine is missing or damaged"):
        shorten(news(), model=folder)
    assert ringkas.summarize(news(), model=folder).passages


def test_shortening_needs_no_training_library():
    script = (
        "import sys, ringkas\n"
        f"ringkas.summarize(ringkas.parse({NEWS[0]!r}), rewrite=True)\n"
        "print(sys.modules.keys() & {'onnxruntime', 'torch', 'transformers', 'spacy', 'onnx'})"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.strip() == "{'onnxruntime'}"
