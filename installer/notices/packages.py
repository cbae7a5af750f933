"""The packages that a frozen program's files can have come from, each with its own notices."""

import json
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

_NOTICE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
_CODE = (".py", ".pyc", ".pyi")


class Package(NamedTuple):
    name: str
    version: str
    files: set[Path]
    notices: dict[str, Path]  # by the name that each ships under
    description: str = ""  # a wheel's, which names its authors

    @property
    def is_wheel(self) -> bool:
        return bool(self.description)


def wheels(site_packages: Path) -> Iterator[Package]:
    for wheel in distributions(path=[str(site_packages)]):
        files = {Path(str(file.locate())).resolve(): file for file in wheel.files or ()}
        notices = {
            "-".join(file.parts[1:][-3:] or file.parts): path
            for path, file in files.items()
            if _NOTICE.search(str(file)) and file.suffix not in _CODE
        }
        name = re.sub(r"[_.]", "-", wheel.name.lower())
        yield Package(name, wheel.version, set(files), notices, wheel.read_text("METADATA") or "")


def conda_packages(environment: Path) -> Iterator[Package]:
    for record in environment.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        licences = Path(package["link"]["source"], "info/licenses").rglob("*")
        yield Package(
            package["name"],
            package["version"],
            {(environment / file).resolve() for file in package["files"]},
            {file.name: file for file in licences if file.is_file()},
        )


def this_python(sources: set[Path]) -> Package:
    library = Path(sysconfig.get_path("stdlib")).resolve()
    files = {
        path
        for path in sources
        if (path.is_relative_to(library) and "site-packages" not in path.parts)
        or path.name.startswith("libpython")
    }
    return Package("python", sys.version.split()[0], files, {"LICENSE": library / "LICENSE.txt"})


def debian_packages(sources: set[Path]) -> Iterator[Package]:
    def ask(*query: str) -> str:
        return subprocess.run(["dpkg-query", *query], capture_output=True, text=True).stdout

    for path in sorted(sources):
        if path.parent.name.endswith("-linux-gnu") and (
            name := ask("--search", f"*-linux-gnu/{path.name}").partition(":")[0]
        ):
            notice = Path("/usr/share/doc", name, "copyright")
            version = ask("--show", "--showformat=${Version}", name)
            yield Package(name, version, {path}, {"copyright": notice} if notice.exists() else {})
