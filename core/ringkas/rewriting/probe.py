"""The fixed work on which a GPU has to show that it is right and faster."""

from ringkas.models.arrays import Array, padded
from ringkas.rewriting.pointer_model import DEFAULT, load_pointer_model
from ringkas.rewriting.tokens import split_words
from ringkas.rewriting.vocabulary import END, UNKNOWN

SENTENCES = [
    "The harbour bridge, which opened in 1974, will close for repairs on Monday, the council said.",
    "However, the new filter (made in Ipoh) removed most of the silt and cost far less to run.",
    "Visitors must not feed the animals unless a keeper is there to help them.",
    "After a long and wet winter, the farmers planted their rice late, hoping for a mild spring.",
]


def run_probe(provider: str) -> list[Array]:
    model = load_pointer_model(DEFAULT, provider)
    sources = list(map(split_words, SENTENCES)) * 2
    encoded = model.encode(sources)
    previous = padded([[END] + [UNKNOWN] * len(words) for words in sources])
    pointed = padded([range(len(words) + 1) for words in sources])
    step = model.decode(encoded | {"previous": previous, "pointed": pointed})
    return [
        encoded["memory"],
        encoded["omissible"],
        encoded["spare"],
        step["copy"],
        step["generate"],
    ]
