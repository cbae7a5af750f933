import json
import random

import pytest
import torch
import transformers

from ringkas.rewriting.pointer_model import SHARED_LAYERS

NAMES = ["amin", "bella", "chong", "devi", "elena", "farid", "grace", "hakim"]
THINGS = ["boat", "house", "farm", "shop", "horse", "piano"]


@pytest.fixture(scope="session")
def records():
    chance = random.Random(0)

    def record(number):
        name, thing = chance.choice(NAMES), chance.choice(THINGS)
        sale = f"{name} sold the old {thing} to {chance.choice(NAMES)}"
        text = f"However, {sale} (after a long wait).\n\nThe price was low, and the town was quiet."
        marked = f"[However,] {sale} [(after a long wait)]."
        return {"id": str(number), "text": text, "summary": f"{sale}.", "marked": marked}

    return [record(number) for number in range(64)]


@pytest.fixture(scope="session")
def corpus(records, tmp_path_factory):
    path = tmp_path_factory.mktemp("corpus") / "sales.jsonl"
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


@pytest.fixture(scope="session")
def pretrained(tmp_path_factory):
    """Random layers as wide as the shared encoder's, with one above those that it shares."""
    folder = tmp_path_factory.mktemp("pretrained")
    torch.manual_seed(0)
    shape = {"hidden_size": 384, "intermediate_size": 16, "num_hidden_layers": SHARED_LAYERS + 1}
    config = transformers.BertConfig(vocab_size=4, **shape)
    transformers.BertModel(config, add_pooling_layer=False).save_pretrained(folder)
    return str(folder)
