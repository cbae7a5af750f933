"""Gather the licence of everything in a frozen program."""

import json
import re
import shutil
import subprocess
from importlib.metadata import distributions
from pathlib import Path

from bootstrap import ROOT

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors|\.cdx\.json$", re.IGNORECASE)
_BUILD_TOOLS = {"altgraph", "pefile", "pip", "pyinstaller_hooks_contrib", "pywin32_ctypes", "wheel"}
_COMMON = ("Apache-2.0", "GPL-3", "LGPL-2.1", "LGPL-3", "MPL-2.0")


def gather(site_packages: Path, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    shutil.copyfile(ROOT / "LICENSE", folder / "Ringkas.txt")
    for name in _COMMON:
        shutil.copyfile(f"/usr/share/common-licenses/{name}", folder / f"{name}.txt")
    rows = []
    for package in distributions(path=[str(site_packages)]):
        if package.name.lower().replace("-", "_") in _BUILD_TOOLS:
            continue
        rows.append(f"{package.name} {package.version}")
        own = folder / package.name
        own.mkdir(exist_ok=True)
        (own / "METADATA.txt").write_text(package.read_text("METADATA") or "", "utf-8")
        for file in package.files or ():
            is_code = file.suffix in (".py", ".pyc", ".pyi")
            if _LICENCE_FILE.search(str(file)) and not is_code:
                shutil.copyfile(
                    str(file.locate()), own / "-".join(file.parts[1:][-3:] or file.parts)
                )
    introduction = (ROOT / "installer/licences.txt").read_text("utf-8")
    listing = "\n".join(sorted(rows, key=str.lower))
    (folder / "README.txt").write_text(f"{introduction}\n{listing}\n", "utf-8")


def add_debian_libraries(frozen_libraries: Path, folder: Path) -> None:
    for library in frozen_libraries.glob("lib*.so*"):
        if library.is_symlink():  # into a Python package, whose licence is gathered already
            continue
        query = ["dpkg-query", "--search", f"*-linux-gnu/{library.name}"]
        owner = subprocess.run(query, capture_output=True, text=True).stdout.partition(":")[0]
        if owner and (copyright_file := Path("/usr/share/doc", owner, "copyright")).exists():
            shutil.copyfile(copyright_file, folder / f"{owner}.txt")


def add_conda_packages(environment: Path, folder: Path) -> None:
    for record in environment.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        licences = Path(package["link"]["source"], "info/licenses")
        if package["name"] not in _BUILD_TOOLS and licences.is_dir():
            shutil.copytree(licences, folder / package["name"], dirs_exist_ok=True)
