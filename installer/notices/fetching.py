"""Notices that wheels leave out, from the same software's packages in Debian and conda-forge."""

import os
import shutil
import subprocess
from contextlib import chdir
from functools import cache
from pathlib import Path

from bootstrap import run
from building import BUILD, conda_environment, emptied

KEPT = BUILD / "notices"


def debian_copyright(package: str) -> Path:
    """The package is unpacked, and never installed."""
    kept = KEPT / f"{package}.txt"
    if not kept.exists():
        _refresh_lists()
        scratch = emptied(KEPT / "unpacked")
        with chdir(scratch):
            run("apt-get", "-qq", "-o", "APT::Sandbox::User=root", "download", package)
        run("dpkg-deb", "--extract", *scratch.glob("*.deb"), scratch)
        shutil.copyfile(scratch / f"usr/share/doc/{package}/copyright", kept)
        shutil.rmtree(scratch)
    return kept


def qt_inventories() -> list[Path]:
    """Qt's own lists of the code that it takes from others, in SPDX's text form."""
    folder = KEPT / "qt/lib/qt6/sbom"
    if not folder.exists():
        conda_environment(KEPT / "qt", "--platform=linux-64", "--no-deps", "qt6-main")
    return [next(folder.glob(f"{part}-*.spdx")) for part in ("qtbase", "qtsvg")]


@cache
def _refresh_lists() -> None:
    if os.geteuid() == 0:
        subprocess.call(["apt-get", "-qq", "update"])
