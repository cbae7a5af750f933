import pytest
import torch

import ringkas
from ringkas.cli import main
from ringkas.training import recipes, trainer
from ringkas.training.bilstm import BiLstmPointer
from ringkas.training.highlights import highlight_examples

SALE = "However, devi sold the old boat to amin (after a long wait)."


def written_by(folder, text):
    document = ringkas.parse(text, language="en")
    summary = ringkas.summarize(document, percent=100, rewrite=True, model=folder, guard=False)
    return summary.passages[0].text


def test_a_trained_bilstm_copies_a_word_that_it_never_saw(corpus, tmp_path):
    options = ["--steps", "60", "--batch-size", "8", "--out", str(tmp_path)]
    assert main(["train", "bilstm", str(corpus), *options]) == 0
    assert "Zorblat" in written_by(tmp_path, SALE.replace("devi", "Zorblat"))


def test_a_trained_shortener_leaves_out_what_its_labels_do(
    corpus, pretrained, tmp_path, monkeypatch
):
    monkeypatch.setattr(recipes, "own_cuts", list)
    options = ["--steps", "60", "--batch-size", "4", "--out", str(tmp_path)]
    assert main(["train", "shortener", str(corpus), *options, "--pretrained", pretrained]) == 0
    assert written_by(tmp_path, SALE) == "Devi sold the old boat to amin."


def test_the_shortener_needs_marked_sentences(tmp_path, capsys):
    (tmp_path / "plain.jsonl").write_text('{"text": "A sale.", "summary": "Sold."}')
    assert main(["train", "shortener", str(tmp_path / "plain.jsonl"), "-o", str(tmp_path)]) != 0
    assert "plain.jsonl has no marked sentences" in capsys.readouterr().err


def test_an_interrupted_run_resumes_to_the_same_weights(records, tmp_path, monkeypatch):
    vocabulary, examples = highlight_examples(records)
    monkeypatch.setattr(trainer, "CHECKPOINT_STEPS", 3)

    def train(folder, stop_at=None, steps=8):
        torch.manual_seed(0)
        model, seen = BiLstmPointer(vocabulary.size, len(vocabulary.generated), width=4), []

        def count(*_):
            seen.append(1)
            if len(seen) == stop_at:
                raise KeyboardInterrupt

        model.register_forward_hook(count)
        folder.mkdir(exist_ok=True)
        trainer.fit(model, examples, trainer.Schedule(steps, 4, seed=0), folder)
        return model.state_dict(), len(seen)

    whole, _ = train(tmp_path / "whole")
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path / "parts", stop_at=5)
    resumed, steps_left = train(tmp_path / "parts")
    assert steps_left == 5
    torch.testing.assert_close(resumed, whole, rtol=0, atol=0)
    with pytest.raises(ringkas.InvalidOption, match="other training settings"):
        train(tmp_path / "parts", steps=9)
