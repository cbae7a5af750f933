"""`train answers`, with a tiny teacher and a few made-up notices."""

import json
from itertools import pairwise

import pytest
import torch
import transformers

import ringkas
from ringkas.cli import main
from ringkas.ranking.answers import find_answers
from ringkas.ranking.body import Body
from ringkas.training import answer_examples, answer_recipe, word_table
from ringkas.training.labelled import load_letters

THINGS = ["boat", "house", "farm", "shop", "horse", "piano"]
TEXT = " ".join(f"The {thing} was sold in week {n}." for n, thing in enumerate(THINGS))


@pytest.fixture
def teacher(tmp_path):
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *THINGS, "sold", "week"]
    vocabulary = {piece: number for number, piece in enumerate(pieces)}
    transformers.BertTokenizer(vocab=vocabulary).save_pretrained(tmp_path / "teacher")
    torch.manual_seed(0)
    shape = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = transformers.BertConfig(vocab_size=len(pieces), intermediate_size=16, **shape)
    transformers.BertModel(config).save_pretrained(tmp_path / "teacher")
    return tmp_path / "teacher"


def test_the_command_builds_a_model_that_has_learned_its_labels(tmp_path, teacher, monkeypatch):
    """The labels point at the sentence after the one that matches, which no search would give."""
    questions = [
        {"question": f"when did the {thing} go", "evidence": [f"The {after} was sold in week {n}."]}
        for n, (thing, after) in enumerate(pairwise(THINGS), 1)
    ]
    corpus = tmp_path / "sales.jsonl"
    corpus.write_text(json.dumps({"text": TEXT, "language": "en", "questions": questions}))
    monkeypatch.setattr(answer_recipe, "load_letters", list)
    monkeypatch.setattr(answer_recipe, "MEMBERS", 1)
    monkeypatch.setattr(answer_recipe, "PASSES", 80)
    monkeypatch.setattr(word_table, "WIDTH", 8)
    out = tmp_path / "models"
    assert not main(["train", "answers", str(corpus), "-o", str(out), "--pretrained", str(teacher)])
    found, sure = find_answers([Body(ringkas.parse(TEXT))], "when did the farm go", "cpu", out)
    assert THINGS.index("shop") in found[0][1]
    assert sure


def test_every_translated_question_is_one_of_the_letters():
    asked = {asked["question"] for letter in load_letters() for asked in letter["questions"]}
    translated = answer_examples.translations()
    assert translated.keys() <= asked
    assert all(translated.values())
