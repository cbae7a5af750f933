import json
import shutil
import subprocess
import sys

import numpy as np
import pytest

import ringkas
from ringkas.models.manifest import MANIFEST, SHIPPED_MODELS
from ringkas.ranking import learned
from ringkas.ranking.body import Body


def edit_manifest(folder, edit):
    fields = json.loads((folder / MANIFEST).read_text())
    edit(fields)
    (folder / MANIFEST).write_text(json.dumps(fields))


@pytest.fixture
def ranker(tmp_path, monkeypatch):
    folder = shutil.copytree(learned.SHIPPED, tmp_path / "ranker")
    monkeypatch.setattr(learned, "SHIPPED", folder)
    return folder


@pytest.mark.parametrize("folder", list(SHIPPED_MODELS.iterdir()), ids=lambda folder: folder.name)
def test_every_shipped_model_names_its_inputs_and_vouches_for_every_file(folder):
    fields = json.loads((folder / MANIFEST).read_text())
    is_a_table = fields["backbone"] == "pieces"  # which is looked up, and not run
    assert is_a_table or (fields["inputs"] and all(fields["inputs"].values()))
    assert {*fields["checksums"], MANIFEST} == {path.name for path in folder.iterdir()}


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / learned.WEIGHTS).write_bytes(b"PK cut short"),
        lambda folder: (folder / learned.WEIGHTS).unlink(),
        lambda folder: (folder / MANIFEST).write_text("[1"),
        lambda folder: edit_manifest(folder, lambda fields: fields.update(format=2)),
        lambda folder: edit_manifest(folder, lambda f: f["inputs"]["terms"].append("colour")),
    ],
)
def test_with_a_damaged_ranker_lexrank_chooses_and_a_notice_says_why(ranker, ferry, damage):
    damage(ranker)
    summary = ringkas.summarize(ferry)
    assert summary.passages == ringkas.summarize(ferry, "lexrank").passages
    assert "missing or damaged" in summary.notices[0] and "LexRank" in summary.notices[1]
    assert summary.key_phrases


def test_the_ranker_is_fed_its_features_by_name(ranker, ferry):
    usual = learned.forecast(Body(ferry), learned.load_ranker(SHIPPED_MODELS / "ranker"))
    edit_manifest(ranker, lambda fields: fields["inputs"]["sentences"].reverse())
    assert not np.allclose(learned.forecast(Body(ferry)).key, usual.key)


def test_a_folder_of_release_1_0_names_no_inputs_and_still_runs(tmp_path, ferry):
    folder = shutil.copytree(SHIPPED_MODELS / "bilstm", tmp_path / "mine")
    edit_manifest(folder, lambda fields: fields.pop("inputs"))
    mine, shipped = (
        ringkas.summarize(ferry, rewrite=True, guard=False, model=model).passages
        for model in (folder, "bilstm")
    )
    assert mine == shipped


def test_a_graph_that_takes_other_inputs_than_its_manifest_names_is_refused(tmp_path, ferry):
    folder = shutil.copytree(SHIPPED_MODELS / "bilstm", tmp_path / "mine")
    edit_manifest(folder, lambda fields: fields["inputs"]["encoder"].append("colour"))
    with pytest.raises(ringkas.ModelUnavailable, match="mine is missing or damaged"):
        ringkas.summarize(ferry, rewrite=True, model=folder)


def test_telemetry_is_turned_off_by_the_call_that_windows_heeds():
    script = (
        "import onnxruntime, ringkas\n"
        "onnxruntime.disable_telemetry_events = lambda: print('off')\n"
        "ringkas.summarize(ringkas.parse('The ferry will not run on Sunday.'), rewrite=True)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "off"
