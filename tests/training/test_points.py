"""`train encoder` and `train points`, from a tiny random model to a summary."""

import io
import json
import random

import numpy as np
import pytest
import sentencepiece
import torch
import transformers

import ringkas
from ringkas.cli import main
from ringkas.models import encoder, pieces
from ringkas.ranking import verdicts
from ringkas.ranking.body import Body
from ringkas.training import bilingual, encoder_recipe, genres, points_recipe
from ringkas.training.points_examples import labels_of

NOUNS = ["owl", "cat", "dog", "hen", "fox", "elk", "yak", "ant", "eel", "ram", "cod", "bat"]


def letter(chance):
    """Its one point, which is also its one fact, may stand anywhere."""
    lines = ["The {} met a {} by the {}.".format(*chance.sample(NOUNS, 3)) for _ in range(8)]
    point = "You must feed the {} and the {}.".format(*chance.sample(NOUNS, 2))
    lines.insert(chance.randrange(9), point)
    labels = [{"evidence": [point], "kinds": ["duty"]}]
    return {"text": " ".join(lines), "language": "en", "points": labels, "facts": labels}


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder, chance = tmp_path_factory.mktemp("points"), random.Random(0)
    records, definition = [letter(chance) for _ in range(120)], io.BytesIO()
    (folder / "labelled.jsonl").write_text("\n".join(map(json.dumps, records)))
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=(record["text"] for record in records),
        model_writer=definition,
        vocab_size=70,
        hard_vocab_limit=False,
        minloglevel=2,
    )
    torch.manual_seed(0)
    shape = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}
    config = transformers.BertConfig(vocab_size=80, **shape)
    transformers.BertModel(config).save_pretrained(folder / "bert")
    (folder / "bert" / bilingual.PIECES_FILE).write_bytes(definition.getvalue())
    with pytest.MonkeyPatch.context() as patch:
        for recipe in (encoder_recipe, points_recipe):
            patch.setattr(recipe, "load_letters", lambda: records[:4])
        patch.setattr(points_recipe, "JUDGES", 2)
        patch.setattr(genres, "STEPS", 50)
        given = [str(folder / "labelled.jsonl"), "-o", str(folder)]
        assert main(["train", "encoder", *given, "--pretrained", str(folder / "bert")]) == 0
        assert main(["train", "points", *given]) == 0
        yield folder, given


def test_what_was_trained_finds_points_and_facts_in_new_letters(trained, monkeypatch):
    folder, load = trained[0], encoder.load_encoder
    monkeypatch.setattr(verdicts, "SHIPPED", folder / "points")
    monkeypatch.setattr(verdicts, "load_pieces", lambda: pieces.load_pieces(folder))
    monkeypatch.setattr(encoder, "load_encoder", lambda provider: load(provider, folder))
    for seed in range(1, 6):
        unseen = letter(random.Random(seed))
        document, point = ringkas.parse(unseen["text"]), unseen["points"][0]["evidence"]
        assert [p.text for p in ringkas.summarize(document, sentences=1).passages] == point
        facts = ringkas.key_facts(document)
        assert [(fact.passage.text, fact.kinds) for fact in facts] == [(point[0], ("duty",))]


def test_a_second_run_encodes_nothing_and_writes_the_same_model(trained, monkeypatch):
    folder, given = trained
    manifest = (folder / "points" / "model.json").read_text()
    monkeypatch.delattr(encoder.Encoder, "states")
    assert main(["train", "points", *given]) == 0
    assert (folder / "points" / "model.json").read_text() == manifest


def test_the_exported_chain_gives_the_pretrained_models_states(trained):
    folder = trained[0]
    reader = encoder.load_encoder(models=folder)
    whole = sentencepiece.SentencePieceProcessor(str(folder / "bert" / bilingual.PIECES_FILE))
    text = "You must feed the owl."
    rows = torch.tensor([[0, *(piece + 1 for piece in whole.encode(text)), 2]])
    with torch.no_grad():
        model = transformers.BertModel.from_pretrained(folder / "bert")
        expected = model(rows, output_hidden_states=True).hidden_states
    [found] = reader.states(reader.pieces.of_sentences([text]), 12)
    for depth, states in found.items():
        assert states == pytest.approx(expected[depth][0].numpy(), abs=0.15)


def test_a_quotation_marks_its_sentence_wherever_it_was_cut():
    long = "The committee agreed after a long debate that the hall will close on Mondays from June"
    body = Body(ringkas.parse(f"Tea was served. {long}. It reopens in May.", language="en"))
    record = {
        "points": [{"evidence": [f"Item 4: {long} next"]}, {"evidence": ["It reopens in May."]}],
        "needs": [["It reopens in May.", long]],
    }
    labels = dict(zip(verdicts.OUTPUTS, labels_of(record, body).T, strict=True))
    assert labels["point"].tolist() == [0, 1, 1]
    assert labels["leaning"][1:].tolist() == [0, 1]
    assert np.isnan(labels["fact"]).all()
