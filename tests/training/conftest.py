import io
import json
import random

import pytest
import sentencepiece
import torch
import transformers

NAMES = ["amin", "bella", "chong", "devi", "elena", "farid", "grace", "hakim"]
THINGS = ["boat", "house", "farm", "shop", "horse", "piano"]


@pytest.fixture(scope="session")
def records():
    chance = random.Random(0)

    def record(number):
        name, thing = chance.choice(NAMES), chance.choice(THINGS)
        sale = f"{name} sold the old {thing} to {chance.choice(NAMES)}"
        text = f"However, {sale} (after a long wait).\n\nThe price was low, and the town was quiet."
        return {"id": str(number), "title": None, "text": text, "summary": f"{sale}."}

    return [record(number) for number in range(64)]


@pytest.fixture(scope="session")
def corpus(records, tmp_path_factory):
    path = tmp_path_factory.mktemp("corpus") / "sales.jsonl"
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


@pytest.fixture(scope="session")
def backbone(records, tmp_path_factory):
    """A T5 of a few thousand random weights, laid out as the real one is."""
    folder, pieces = tmp_path_factory.mktemp("backbone"), io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=(record["text"] for record in records),
        model_writer=pieces,
        vocab_size=60,
        hard_vocab_limit=False,
        pad_id=0,
        eos_id=1,
        unk_id=2,
        bos_id=-1,
        minloglevel=2,
    )
    (folder / "spiece.model").write_bytes(pieces.getvalue())
    torch.manual_seed(0)
    shape = {"d_model": 64, "d_kv": 16, "d_ff": 128, "num_layers": 2, "num_heads": 4}
    transformers.T5Model(transformers.T5Config(vocab_size=60, **shape)).save_pretrained(folder)
    return folder
