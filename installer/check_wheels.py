"""Check that `pip install .` and `.[ocr]` compile nothing, on each system that Ringkas covers."""

import os
import subprocess
import sys
from itertools import product
from typing import NamedTuple

from bootstrap import ROOT
from building import uv

PYTHONS = ("3.11", "3.12", "3.13", "3.14")
WITH_ONNX_RUNTIME_1_23 = PYTHONS[:3]  # the last for Intel Macs and for macOS 13


class System(NamedTuple):
    name: str
    platform: str  # as uv names it
    pythons: tuple[str, ...] = PYTHONS
    macos: str = ""


# The oldest of each kind, since a newer system can take the same wheels.
SYSTEMS = (
    System("Windows, x86-64", "x86_64-pc-windows-msvc"),
    System("Linux, x86-64", "x86_64-manylinux_2_34"),
    System("Linux, arm64", "aarch64-manylinux_2_39"),
    System("macOS 13, Intel", "x86_64-apple-darwin", WITH_ONNX_RUNTIME_1_23, "13.0"),
    System("macOS 13, Apple", "aarch64-apple-darwin", WITH_ONNX_RUNTIME_1_23, "13.0"),
    System("macOS 14, Apple", "aarch64-apple-darwin", PYTHONS, "14.0"),
)


class Unresolved(Exception):
    pass


def resolve(system: System, python: str, *options: str) -> set[str]:
    command = [str(uv()), "pip", "compile", "--quiet", "--no-header", "--no-annotate", *options]
    command += [f"--python-platform={system.platform}", f"--python-version={python}"]
    command += [f"--python={sys.executable}", str(ROOT / "pyproject.toml")]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": system.macos or "13.0"}
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    if result.returncode:
        raise Unresolved(result.stderr)
    return set(result.stdout.split())


def fault(system: System, python: str, *options: str) -> str | None:
    """pip takes a newer source archive before an older wheel, so a wheel must be the newest."""
    try:
        from_wheels = resolve(system, python, *options, "--only-binary=:all:")
        compiled = resolve(system, python, *options) - from_wheels
    except Unresolved as error:
        return str(error)
    if not compiled:
        return None
    names = {pin.partition("==")[0] for pin in compiled}
    instead = sorted(pin for pin in from_wheels if pin.partition("==")[0] in names)
    return f"pip would compile {' '.join(sorted(compiled))}. Wheels exist for {' '.join(instead)}."


def main() -> int:
    failed = False
    for system in SYSTEMS:
        for python, extras in product(system.pythons, ([], ["--extra=ocr"])):
            if found := fault(system, python, *extras):
                print(f"{system.name}, Python {python}", *extras, f"\n  {found}")
                failed = True
                break
        else:
            print(f"{system.name}: wheels for Python {', '.join(system.pythons)}", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
