import os

import pytest


@pytest.fixture
def new_user(tmp_path):
    """The environment of someone with an empty home folder and an empty temporary folder."""
    folders = {name: tmp_path / name.lower() for name in ("HOME", "TMPDIR", "XDG_RUNTIME_DIR")}
    for folder in folders.values():
        folder.mkdir(mode=0o700)
    settings = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "QT_QPA_PLATFORM": "offscreen"}
    return settings | {name: str(folder) for name, folder in folders.items()}
