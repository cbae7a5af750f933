import json
import lzma

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

import ringkas
from ringkas import cli
from ringkas.evaluation import estimate, load_corpus, load_pairs, rouge
from ringkas.ranking.methods import METHODS

WORDS = ["The", "cats", "cat", "running", "runs", "was", "U.S.", "3.5", "café", "\n", "—", "dying"]
TEXTS = st.lists(st.sampled_from(WORDS), max_size=30).map(" ".join)


@given(TEXTS, TEXTS, st.sampled_from(["en", "ms"]))
def test_rouge_matches_the_rouge_score_package(reference, summary, language):
    scorer = RougeScorer(["rouge1", "rouge2", "rougeLsum"], use_stemmer=language == "en")
    expected = [score.fmeasure for score in scorer.score(reference, summary).values()]
    assert rouge(reference, summary, language) == pytest.approx(expected)


def test_rouge_reads_other_scripts():
    assert rouge("кошка спит", "кошка ест", "ru") == (0.5, 0, 0.5)


def test_the_interval_is_about_two_standard_errors():
    mean, low, high = estimate(np.array([0.0, 2.0] * 200))
    assert (mean, low, high) == pytest.approx((1, 0.902, 1.098), abs=0.015)


def test_a_limit_spreads_over_the_corpus(tmp_path):
    path = tmp_path / "corpus.jsonl.xz"
    path.write_bytes(lzma.compress("".join(f'{{"id": {i}}}\n' for i in range(10)).encode()))
    assert [record["id"] for record in load_corpus(path, 3)] == [0, 3, 6]


@pytest.mark.parametrize("name", ["bad.jsonl", "bad.xz"])
@pytest.mark.parametrize("content", [b"", b"prose", b"[1]", b'{"text": "No summary."}', b"\xff"])
def test_what_is_not_a_corpus_is_refused_by_name(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ringkas.UnreadableFile, match=name):
        load_pairs(tmp_path / name)


def test_the_command_compares_methods(tmp_path, ferry_text, capsys):
    path = tmp_path / "corpus.jsonl"
    path.write_text(json.dumps({"text": ferry_text, "summary": ferry_text.partition(". ")[0]}))
    assert cli.main(["evaluate", str(path)]) == 0
    rows = capsys.readouterr().out.splitlines()[2:]
    assert [row.split()[1] for row in rows] == list(METHODS)
    assert rows[1].count("100.00 (100.0-100.0)") == 3

    assert cli.main(["evaluate", str(path), "--method", "lead", "--sentences", "2", "--json"]) == 0
    lead = json.loads(capsys.readouterr().out)["lead"]
    assert lead["words"] == 26
    assert lead["rouge1"][0] == pytest.approx(100 * 2 * 14 / (14 + 26))
