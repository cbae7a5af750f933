"""Write the notices of everything in a frozen program, and say what has none."""

import shutil
import sys
import tomllib
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from bootstrap import ROOT
from building import emptied
from notices import fetching, inner_code
from notices.packages import Package

HERE = Path(__file__).parent
SUPPLEMENTS: dict[str, Any] = tomllib.loads((HERE / "supplements.toml").read_text("utf-8"))

_DEBIAN_TEXTS = {name: name for name in ("Apache-2.0", "CC0-1.0", "GPL-3", "LGPL-2.1", "LGPL-3")}
_DEBIAN_TEXTS |= {"BSD-3-Clause": "BSD", "MPL-2.0": "MPL-2.0"}
_FOR_CRATES = {"Apache-2.0", "BSD-3-Clause", "MIT", "Unicode-3.0"}  # introduction.txt finds each


def gather(sources: set[Path], packages: Iterable[Package], folder: Path) -> None:
    """`sources` are the files that were frozen. Stops the build if any lacks a notice."""
    emptied(folder)
    shutil.copyfile(ROOT / "LICENSE", folder / "Ringkas.txt")
    for name, file in _DEBIAN_TEXTS.items():
        shutil.copyfile(f"/usr/share/common-licenses/{file}", folder / f"{name}.txt")
    rows, lacking, unowned = set(), [], set(sources)
    for package in packages:
        if bundled := package.files & unowned:
            unowned -= bundled
            rows.add(f"{package.name} {package.version}")
            lacking += write_notices(package, bundled, folder / package.name)
    lacking += (f"{path}, which is from no known package" for path in sorted(unowned))
    models = sorted({path.parent.name for path in sources if path.name == "model.json"})
    lacking += (f"the model {name}" for name in models if name not in SUPPLEMENTS["models"])
    if lacking:
        listed = "".join(f"\n  {line}" for line in lacking)
        sys.exit(f"These have no notice. See installer/notices/supplements.toml.{listed}")
    introduction = (HERE / "introduction.txt").read_text("utf-8")
    origins = "\n".join(f"{name}: {SUPPLEMENTS['models'][name]}" for name in models)
    text = introduction.format(models=origins, packages="\n".join(sorted(rows)))
    (folder / "README.txt").write_text(text, "utf-8")


def write_notices(package: Package, bundled: set[Path], folder: Path) -> list[str]:
    """Gives what is left without one."""
    supplement = SUPPLEMENTS["packages"].get(package.name, {})
    folder.mkdir(exist_ok=True)
    for name, file in package.notices.items():
        shutil.copyfile(file, folder / name)
    if "notice" in supplement:
        (folder / "NOTICE.txt").write_text(supplement["notice"], "utf-8")
    lacking = [] if any(folder.iterdir()) else [package.name]
    _add_from_debian(supplement.get("debian", ()), folder)
    if supplement.get("qt"):
        texts = [file.read_text("utf-8") for file in fetching.qt_inventories()]
        _write_parts([p for text in texts for p in inner_code.qt_parts(text)], folder / "parts.txt")
    if package.is_wheel:
        lacking += _cover_libraries(package, bundled, folder)
        lacking += _cover_crates(package, bundled, folder)
        (folder / "METADATA.txt").write_text(package.description, "utf-8")
    return lacking


def _cover_libraries(package: Package, bundled: set[Path], folder: Path) -> Iterator[str]:
    """Each must be named by the wheel's own notices, or have a supplement."""
    told = "".join(file.read_text("utf-8", "replace") for file in package.notices.values()).lower()
    supplements = SUPPLEMENTS["libraries"].items()
    for file in sorted(bundled):
        if not (name := inner_code.library_name(file)):
            continue
        found = [debian for glob, debian in supplements if fnmatch(file.as_posix(), f"*/{glob}")]
        _add_from_debian(found[0] if found else (), folder)
        if not found and name.lower().removeprefix("lib") not in told:
            yield f"{file.name}, in {package.name}"


def _cover_crates(package: Package, bundled: set[Path], folder: Path) -> Iterator[str]:
    if not any(map(inner_code.holds_rust, bundled)):
        return
    crates = list(inner_code.crates(package.files))
    if not crates:
        yield f"the Rust crates in {package.name}, which does not list them"
    for crate in crates:
        if not inner_code.is_met_by(crate.licence, _FOR_CRATES):
            yield f"the crate {crate.name} ({crate.licence}), in {package.name}"
    _write_parts(crates, folder / "crates.txt")
    _add_from_debian(SUPPLEMENTS["rust"]["debian"], folder)


def _write_parts(parts: Iterable[inner_code.Part], file: Path) -> None:
    file.write_text("\n".join(map(str, sorted(set(parts)))), "utf-8")


def _add_from_debian(packages: Iterable[str], folder: Path) -> None:
    for package in packages:
        shutil.copyfile(fetching.debian_copyright(package), folder / f"debian-{package}.txt")
