"""Two tiny folders that 1.0's `train t5` and `train bilstm` wrote, from sentences like SALE."""

import json
import tarfile
from pathlib import Path

import pytest

import ringkas
from ringkas.cli import main

SALE = "However, devi sold the old boat to amin (after a long wait)."
BACKBONES = ["t5", "bilstm"]


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    with tarfile.open(Path(__file__).with_name("folders_of_1_0.tar.xz")) as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.mark.parametrize("backbone", BACKBONES)
def test_it_writes_what_it_wrote_in_1_0(folders, backbone, tmp_path, capsys):
    (tmp_path / "sale.txt").write_text(SALE)
    command = ["summarize", str(tmp_path / "sale.txt"), "--json", "--rewrite"]
    assert main([*command, "--model", str(folders / backbone), "--no-guard"]) == 0
    [passage] = json.loads(capsys.readouterr().out)["passages"]
    assert passage["text"] == "Devi sold the old boat to amin."


@pytest.mark.parametrize("backbone", BACKBONES)
def test_todays_guard_watches_over_it(folders, backbone):
    def written(guard):
        document = ringkas.parse(SALE.replace("after", "not"), language="en")
        summary = ringkas.summarize(document, rewrite=True, model=folders / backbone, guard=guard)
        return summary.passages[0].text

    assert "(not" in written(guard=True) and "not" not in written(guard=False)


@pytest.mark.parametrize("backbone", BACKBONES)
def test_it_is_not_given_malay(folders, backbone):
    text = "Bagaimanapun, Devi menjual bot lama itu kepada Amin (selepas lama menunggu)."
    document = ringkas.parse(text, language="ms")
    summary = ringkas.summarize(document, rewrite=True, model=folders / backbone, guard=False)
    assert summary.passages[0].text == text
    assert "only English" in summary.notices[0]
