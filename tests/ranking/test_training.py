"""The trainer learns, repeats itself, and agrees with the numpy that runs its model."""

import json
import random

import numpy as np
import pytest
import torch

import ringkas
from ringkas.ranking import learned
from ringkas.ranking.body import Body
from ringkas.ranking.features import features_of
from ringkas.ranking.network import forward
from ringkas.training import ranker
from ringkas.training.ranker_examples import sentence_labels
from ringkas.training.ranker_variants import variants

NOUNS = ["owl", "cat", "dog", "hen", "fox", "elk", "yak", "ant", "eel", "ram", "cod", "bat"]


def record(chance):
    """Its summary is the one sentence that opens with "Notably"."""
    lines = ["The {} met a {} by the {}.".format(*chance.sample(NOUNS, 3)) for _ in range(8)]
    summary = "Notably, {} and {} sang.".format(*chance.sample(NOUNS, 2))
    lines.insert(chance.randrange(9), summary)
    return {"text": " ".join(lines), "summary": summary}


def test_labels(ferry):
    terms = Body(ferry).terms
    summary = terms.spell("Wardens count the puffins. Islanders have complained about breakdowns.")
    key, phrasing = sentence_labels(terms, summary)
    assert np.flatnonzero(key).tolist() == [2, 10]
    assert phrasing[[0, 2, 10]] == pytest.approx([0, 4 / 8, 3 / 8])


def test_variants_keep_what_the_summary_needs():
    chance = random.Random(0)
    corpus = [record(chance) for _ in range(1000)]
    copies = [copy for original in corpus[:40] for copy in variants(original, corpus, chance)]
    assert {"\n" in copy["summary"] for copy in copies} == {True, False}
    assert all(c["summary"] in c["text"] for c in copies if "\n" not in c["summary"])


def test_training_learns_and_is_seeded(tmp_path, monkeypatch):
    chance = random.Random(0)
    corpus = tmp_path / "corpus.jsonl"
    corpus.write_text("\n".join(json.dumps(record(chance)) for _ in range(40)))
    monkeypatch.setattr(ranker, "BATCH_SENTENCES", 30)
    for name in ("first", "second"):
        ranker.train_ranker([corpus], tmp_path / name, seed=3)
    first, second = (learned.load_ranker(tmp_path / n) for n in ("first", "second"))
    assert all(np.array_equal(first.weights[name], second.weights[name]) for name in first.weights)
    for unseen in (record(chance) for _ in range(5)):
        body = Body(ringkas.parse(unseen["text"]))
        assert body.texts[learned.forecast(body, first).key.argmax()] == unseen["summary"]


def test_a_batch_in_torch_gives_each_documents_numbers_in_numpy(ferry):
    weights, vocabulary = learned.load_ranker().weights, learned.load_ranker().vocabulary
    bodies = [Body(ringkas.parse(record(random.Random(0))["text"])), Body(ferry)]
    words = [learned.embedding_rows(body.terms.names, vocabulary) for body in bodies]
    batch = ranker.as_tensors(learned.inputs_of(list(map(features_of, bodies)), words))
    tensors = {name: torch.from_numpy(weight) for name, weight in weights.items()}
    sentences, terms = (
        logits.sigmoid().numpy() for logits in forward(tensors, batch, ranker.TORCH)
    )
    alone = learned.forecast(bodies[1])
    assert alone.key == pytest.approx(sentences[bodies[0].size :, 0], abs=1e-5)
    assert alone.mention == pytest.approx(terms[bodies[0].terms.term_count :, 0], abs=1e-5)


def test_the_shipped_model_is_small():
    assert (learned.SHIPPED / learned.WEIGHTS).stat().st_size < 1_000_000
