"""Tiny models, from torch through ONNX to the decoding loop."""

import numpy as np
import onnxruntime
import pytest
import torch

from ringkas.models.arrays import padded
from ringkas.models.graphs import graph_name
from ringkas.rewriting.decoding import GENERATED, Hypothesis, search
from ringkas.rewriting.free_writing import FreeRules
from ringkas.rewriting.leaving_out import InOrderRules
from ringkas.rewriting.pointer_model import BILINGUAL, load_pointer_model
from ringkas.rewriting.tokens import split_words
from ringkas.rewriting.vocabulary import END
from ringkas.training.bilstm import BiLstmPointer
from ringkas.training.highlights import highlight_examples
from ringkas.training.onnx_export import export_model, trace_graphs
from ringkas.training.pointer import Batch, Example, mix, negative_log_likelihood
from ringkas.training.recipes import pretrained_layers
from ringkas.training.shortener import Shortener

SOURCES = [
    split_words("Zorblat sold the old boat to devi after a long wait."),
    split_words("The town was quiet, and the price low."),
]


@pytest.fixture(scope="module", params=["bilstm", BILINGUAL])
def tiny(request, records, pretrained, tmp_path_factory):
    torch.manual_seed(1)
    folder, others = tmp_path_factory.mktemp(request.param), []
    if request.param == "bilstm":
        vocabulary, _ = highlight_examples(records)
        model = BiLstmPointer(vocabulary.size, len(vocabulary.generated), width=16)
        others.append(vocabulary.save(folder))
    else:
        model = Shortener(pretrained_layers(pretrained))
    export_model(model, request.param, folder, others)
    return model, load_pointer_model(folder), folder


def inputs_for(network, sources):
    return network.inputs(sources) | {
        "previous": padded([[END, 2, 2, 3, 2]] * len(sources)),
        "pointed": padded([[0, 1, 4, 5, 9]] * len(sources)),
    }


@torch.no_grad()
def in_torch(model, inputs):
    tensors = {name: torch.as_tensor(value) for name, value in inputs.items()}
    encoded = model.encode(tensors)
    return {name: v.numpy() for name, v in (encoded | model.decode(tensors | encoded)).items()}


def in_onnx(graphs, inputs):
    values = dict(inputs)
    for session in map(onnxruntime.InferenceSession, graphs):
        outputs = session.run(None, {i.name: values[i.name] for i in session.get_inputs()})
        values |= zip((o.name for o in session.get_outputs()), outputs, strict=True)
    return values


def rules_for(network, words):
    forms = [word.form for word in words]
    if network.in_order:
        return InOrderRules(forms, np.triu(np.ones((len(forms) + 1,) * 2, bool)))
    return FreeRules(network.vocabulary.generated, forms, 6)


def test_onnx_gives_torchs_numbers(tiny):
    model, network, _ = tiny
    inputs = inputs_for(network, [*SOURCES, SOURCES[0]])
    found = in_onnx([graph.SerializeToString() for graph in trace_graphs(model).values()], inputs)
    for name, expected in in_torch(model, inputs).items():
        np.testing.assert_allclose(found[name], expected, atol=1e-4, err_msg=name)


@pytest.mark.parametrize("integer", [True, False])
def test_the_quantised_graphs_stay_close(tiny, integer):
    model, network, folder = tiny
    inputs = inputs_for(network, SOURCES)
    found = in_onnx([folder / graph_name(part, integer) for part in ("encoder", "decoder")], inputs)
    for name, expected in in_torch(model, inputs).items():
        assert np.abs(found[name] - expected).sum() < 0.05 * np.abs(expected).sum(), name


def test_neighbours_in_a_batch_change_nothing(tiny):
    _, network, _ = tiny
    together, alone = network.encode(SOURCES), network.encode(SOURCES[1:])
    np.testing.assert_allclose(together["memory"][1, :10], alone["memory"][0], atol=1e-5)


def greedy(network, words):
    """One word at a time, from the whole prefix: no batch, draft or carried state."""
    rules, encoded, so_far = rules_for(network, words), network.encode([words]), Hypothesis(0)
    generated, forms = network.vocabulary.generated, rules.forms
    while END not in so_far.symbols and len(so_far.symbols) < rules.longest:
        steps = {"previous": padded([so_far.previous]), "pointed": padded([so_far.pointed])}
        outputs = network.decode(encoded | steps)
        mixture = np.concatenate([outputs["generate"][0, -1], np.zeros(len(forms), np.float32)])
        for symbol, weight in zip(rules.symbols, outputs["copy"][0, -1], strict=True):
            mixture[symbol] += weight
        rules.restrict(so_far, mixture[None])
        symbol = int(mixture.argmax())
        holders = [at for at, held in enumerate(rules.symbols) if held == symbol]
        attended = max(holders, key=lambda at: outputs["copy"][0, -1, at], default=GENERATED)
        place = so_far.pointed[-1] if so_far.pointed[-1] in holders else attended
        form = generated[symbol] if place == GENERATED else forms[place]
        so_far = Hypothesis(
            0,
            (*so_far.symbols, symbol),
            (*so_far.places, place),
            (*so_far.previous, network.vocabulary.previous(form)),
            (*so_far.pointed, so_far.pointed[-1] if place == GENERATED else place + 1),
        )
    return so_far.symbols


def test_one_beam_is_greedy_search(tiny):
    _, network, _ = tiny
    rules = [rules_for(network, words) for words in SOURCES]
    found = search(network, network.encode(SOURCES), rules, beams=1)
    assert [best.symbols for best in found] == [greedy(network, words) for words in SOURCES]


def test_beams_end_no_worse_than_greedy_search(tiny):
    _, network, _ = tiny
    encoded, rules = network.encode(SOURCES[:1]), [rules_for(network, SOURCES[0])]
    [one], [eight] = (search(network, encoded, rules, beams) for beams in (1, 8))
    assert eight.score >= one.score - 1e-6


def test_the_loss_sums_copying_and_generating():
    # p_copy = 1/2, four words to generate, and word 3 at two of the source's three places.
    step = mix(torch.zeros(1, 2, 1), torch.zeros(1, 2, 4), torch.zeros(1, 2, 3))
    example = Example([5, 6, 5, 1], [0, 1, 2], [3, 5, 3], [1, 3], [0, 0], targets=[3, 5])
    expected = -(np.log(1 / 2 * 2 / 3 + 1 / 2 * 1 / 4) + np.log(1 / 2 * 1 / 3)) / 2
    assert negative_log_likelihood(step, Batch.of([example])).item() == pytest.approx(expected)
