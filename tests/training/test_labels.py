import random
from functools import cache

import pytest
from spacy.lang.en import English
from spacy.tokens import Doc

from ringkas.training.compressions import kept_words, label
from ringkas.training.provisos import write_proviso

# If the plug-in for spaCy's transformer pipelines is installed, importing it warns.
pytestmark = pytest.mark.filterwarnings("ignore:`torch.jit.script`:DeprecationWarning")

PARTS = {"V": "VERB", "N": "NOUN", "M": "AUX", ",": "PUNCT", ".": "PUNCT"}


@cache
def english():
    return English().vocab


def tree(description):
    """Each word as word/tag/relation/head."""
    words, tags, relations, heads = zip(*(w.split("/") for w in description.split()), strict=True)
    return Doc(
        english(),
        list(words),
        tags=list(tags),
        pos=["PROPN" if tag == "NNP" else PARTS.get(tag[0], "X") for tag in tags],
        lemmas=list(words),
        deps=list(relations),
        heads=list(map(int, heads)),
    )


def shortened(description, summary=""):
    sentence = label(tree(description), set())
    kept = kept_words(sentence, {word[:5] for word in summary.split()})
    return " ".join(sentence.forms[place] for place in kept)


REMARK = (
    "lim/NNP/nsubj/6 ,/,/punct/0 who/WP/nsubj/3 teaches/VBZ/relcl/0 music/NN/dobj/3 ,/,/punct/0 "
    "sold/VBD/ROOT/6 the/DT/det/9 old/JJ/amod/9 boat/NN/dobj/6 ././punct/6"
)
AFTER = (
    "she/PRP/nsubj/2 {} the/DT/det/5 old/JJ/amod/5 boat/NN/dobj/2 "
    "after/IN/prep/2 the/DT/det/8 storm/NN/pobj/6 ././punct/2"
)


def test_a_remark_goes_with_its_commas():
    assert shortened(REMARK) == "lim sold the old boat ."


def test_a_phrase_that_the_summary_uses_stays():
    assert "who teaches music" in shortened(REMARK, summary="lim teaches music")


def test_an_event_can_lose_its_circumstances():
    event = AFTER.format("had/VBD/aux/2 sold/VBN/ROOT/2")
    assert shortened(event) == "she had sold the old boat"


@pytest.mark.parametrize("verb", ["may/MD/aux/2 sell/VB/ROOT/2", "never/RB/neg/2 sold/VBD/ROOT/2"])
def test_a_permission_or_a_denial_cannot(verb):
    assert shortened(AFTER.format(verb)).endswith("after the storm .")


def test_provisos_are_varied_and_fully_spelt_out():
    chance = random.Random(0)
    provisos = [write_proviso(chance) for _ in range(500)]
    assert len(set(provisos)) > 0.75 * len(provisos)
    assert not any("<" in proviso for proviso in provisos)
