"""A method or a format is one new file and one line. This adds one of each to a copy of the engine,
and uses them through the real window."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import ringkas
import ringkas_desktop
import ringkas_resources

ADDITIONS = [
    (
        "ranking/last.py",
        "import numpy as np\n\ndef score(body):\n    return np.arange(body.size) / body.size\n",
        "ranking/methods.py",
        '"last": Method(Message("Closing sentences"), Message("Takes the end.")),',
    ),
    (
        "reading/memo.py",
        "from ringkas.reading.raw_blocks import RawBlock, RawDocument\n\ndef read(source):\n"
        "    return RawDocument([RawBlock(part) for part in source.text.split('|')[1:]])\n",
        "reading/formats.py",
        'Format((".memo",), rb"MEMO[|]", reader_in(".memo")),',
    ),
    (
        "exporting/shouting.py",
        "def shout(layout):\n"
        "    return ' '.join(line.text for line in layout.divisions[0].lines).upper()\n",
        "exporting/formats.py",
        '".loud": SaveFormat("shouting:shout", Message("Shout"), Message("Save as a shout…")),',
    ),
]

READER = """
import sys
from pathlib import Path
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFileDialog
from ringkas_desktop.launch import application, open_window
from ringkas_desktop.self_test import wait_for

app, window = application(), open_window()
workspace, session = window.workspace, window.workspace.session

def choose(text):
    next(a for a in window.findChildren(QAction) if a.text() == text).trigger()

def dialog():
    return next((d for d in window.findChildren(QFileDialog) if d.isVisible()), None)

try:
    choose("Open…")
    assert "*.memo" in dialog().nameFilters()[0]
    dialog().reject()
    workspace.open_paths([Path(sys.argv[1])])
    wait_for(window, "listing", lambda: workspace.batch.summaries)
    workspace.open_entry(workspace.batch.entries[0])
    choose("More options…")
    methods = window.reading.summary.more_options.method.box
    methods.activated.emit(methods.findText("Closing sentences"))
    choose("Save as a shout…")
    wait_for(window, "asking where", dialog)
    dialog().accept()
    wait_for(window, "saving", lambda: not window.saver.busy)
finally:
    workspace.shut_down()
"""


def test_the_window_offers_a_new_method_and_new_formats(tmp_path, new_user):
    engine = shutil.copytree(ringkas.__path__[0], tmp_path / "engine" / "ringkas")
    for name, source, registry, line in ADDITIONS:
        (engine / name).write_text(source, "utf-8")
        listing = (engine / registry).read_text("utf-8")
        listing, count = re.subn(r"(?m)^(METHODS|FORMATS) = .$", rf"\g<0>\n    {line}", listing)
        assert count == 1
        (engine / registry).write_text(listing, "utf-8")
    (folder := tmp_path / "memos").mkdir()
    (folder / "a.memo").write_text("MEMO|The ferry is late.|The pier is shut.|The café is open.")
    homes = [engine, ringkas_desktop.__path__[0], ringkas_resources.__path__[0]]
    environment = new_user | {"PYTHONPATH": ":".join(str(Path(home).parent) for home in homes)}

    subprocess.run([sys.executable, "-c", READER, folder], env=environment, check=True)

    saved = (folder / "a - summary.loud").read_text("utf-8")
    assert saved.endswith("SUMMARY THE PIER IS SHUT. THE CAFÉ IS OPEN.")
