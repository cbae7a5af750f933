"""The installers and the manual take their list of formats from the registry."""

import re

import open_with
from bootstrap import ROOT
from ringkas.reading import formats, suffixes


def test_the_manual_lists_the_registrys_suffixes():
    table = (ROOT / "docs/formats.md").read_text("utf-8").partition("\n## ")[0]
    first_cells = " ".join(re.findall(r"(?m)^\|([^|]*)\|", table))
    assert sorted(re.findall(r"\.\w+", first_cells)) == sorted(suffixes())


def test_a_new_format_is_offered_on_both_systems(monkeypatch, tmp_path):
    rows = ["# a comment", "80:text/x-memo:*.memo", "50:text/x-other:*.memo"]
    rows += [f"50:known/{suffix[1:]}:*{suffix}" for suffix in suffixes()]
    (tmp_path / "globs2").write_text("\n".join(rows))
    monkeypatch.setattr(formats, "FORMATS", [*formats.FORMATS, formats.Format((".memo",), b"", id)])

    open_with.write_for_windows(tmp_path / "list.nsh")
    assert tuple(re.findall('"(.*)"', (tmp_path / "list.nsh").read_text())) == suffixes()

    open_with.write_for_linux(tmp_path, tmp_path / "globs2")
    menu, offer = (file.read_text() for file in sorted(tmp_path.glob("applications/*")))
    assert "MimeType" not in menu and "NoDisplay=true" in offer
    types = re.search("MimeType=(.*);", offer)[1].split(";")
    assert len(types) == len(suffixes()) and {"text/x-memo", "known/pdf"} <= set(types)
