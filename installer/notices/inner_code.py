"""Others' code inside a wheel: shared libraries, Rust crates and what Qt has compiled in."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

_LIBRARY = re.compile(r"(lib.+?)(-[0-9a-f]{8,})*\.so[\d.]*|(.+?)(-[0-9a-f]+)*\.dll", re.IGNORECASE)
_NATIVE = re.compile(r"\.(so[\d.]*|dll|pyd)$")
_QT_PART = re.compile(
    r"^PackageName: (?!Network|Test|Platform)\w+_Attribution_(\S+)$.*?"
    r"^PackageLicenseConcluded: (.*?)$.*?"
    r"^PackageCopyrightText: (?:<text>(.*?)</text>|NOASSERTION)",
    re.MULTILINE | re.DOTALL,
)


class Part(NamedTuple):
    name: str
    licence: str  # an SPDX expression
    credit: str

    def __str__(self) -> str:
        return f"{self.name}\nLicence: {self.licence}\n{self.credit}\n"


def library_name(file: Path) -> str | None:
    """`libheif` for libheif-7a3e919c.so.1.23.0, and None for what is no shared library."""
    match = _LIBRARY.fullmatch(file.name)
    return match and (match[1] or match[3])


def holds_rust(file: Path) -> bool:
    return bool(_NATIVE.search(file.name) and re.search(rb"/rustc/[0-9a-f]{40}", file.read_bytes()))


def crates(wheel_files: Iterable[Path]) -> Iterator[Part]:
    """From the wheel's CycloneDX inventories."""
    for file in sorted(wheel_files):
        if file.parent.name != "sboms" or file.suffix != ".json":
            continue
        for part in json.loads(file.read_bytes()).get("components", ()):
            if part.get("purl", "").startswith("pkg:cargo/") and part.get("scope") != "excluded":
                licences = (
                    line.get("expression") or line["license"].get("id", "unnamed")
                    for line in part.get("licenses", ())
                )
                sources = [
                    r["url"] for r in part.get("externalReferences", ()) if r["type"] == "vcs"
                ]
                holders = part.get("author") or f"the authors of {part['name']}"
                credit = "\n".join([f"Copyright {holders}", *sources])
                yield Part(f"{part['name']} {part['version']}", " AND ".join(licences), credit)


def qt_parts(inventory: str) -> Iterator[Part]:
    for package in re.split(r"(?m)^(?=PackageName: )", inventory):
        if match := _QT_PART.match(package):
            yield Part(match[1], match[2], match[3] or "")


def is_met_by(expression: str, licences: set[str]) -> bool:
    """Whether keeping to these licences is enough for an SPDX expression."""
    while inner := re.search(r"\(([^()]*)\)", expression):
        settled = min(licences) if is_met_by(inner[1], licences) else "unmet"
        expression = expression.replace(inner[0], settled)
    return any(
        all(term.split(" WITH ")[0].strip() in licences for term in choice.split(" AND "))
        for choice in expression.split(" OR ")
    )
