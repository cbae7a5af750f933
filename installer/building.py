"""The steps that both installers share. They run on Debian."""

import os
import runpy
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from bootstrap import ROOT, create_environment, install_system_packages, program, run

HERE = ROOT / "installer"
# Outside the checkout, since Wine's folders link to the whole disk.
BUILD = Path(os.getenv("XDG_CACHE_HOME") or Path.home() / ".cache", "ringkas-build").resolve()
DIST = ROOT / "dist"
ICON = ROOT / "resources/ringkas_resources/icons/ringkas.svg"
VERSION: str = runpy.run_path(str(ROOT / "core/ringkas/version.py"))["__version__"]
LARGEST_DOWNLOAD = 250_000_000
ON_A_SCREEN = ("xvfb-run", "-a", "--server-args=-screen 0 1366x768x24 -ac", "timeout", 900)

Launch = Callable[..., None]
"""Runs the frozen program of the given name, with the arguments that follow."""


def need(*packages: str) -> None:
    def installed(package: str) -> bool:
        query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}", package]
        return subprocess.run(query, capture_output=True).stdout.startswith(b"installed")

    if not shutil.which("dpkg-query"):
        sys.exit("The installers are built on Debian.")
    if missing := [package for package in packages if not installed(package)]:
        install_system_packages(missing)


def uv() -> Path:
    """For what pip cannot do: resolve for another system than the one that it runs on."""
    tools = BUILD / "tools"
    create_environment(tools)
    if not program(tools, "uv").exists():
        run(program(tools, "python"), "-m", "pip", "install", "--quiet", "uv")
    return program(tools, "uv")


def conda_environment(folder: Path, *wanted: str) -> None:
    if not shutil.which("micromamba"):
        sys.exit("Install micromamba, which fetches packages from conda-forge, then try again.")
    options = ("--yes", "--quiet", "--channel=conda-forge")
    run("micromamba", "create", *options, "--prefix", folder, *wanted)


def install_for_freezing(python: Path, *uv_options: object) -> None:
    install = (uv(), "pip", "install", "--quiet", "--python", python)
    wanted = (f"{ROOT}[ocr]", "pip", "pyinstaller>=6.10")
    run(*install, *uv_options, "--exact", "--reinstall-package=ringkas", *wanted)


def pyinstaller_arguments(work: Path) -> tuple[object, ...]:
    """The frozen program will be in `work`/Ringkas."""
    places = ("--workpath", work / "analysis", "--distpath", work)
    return ("-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places, HERE / "ringkas.spec")


def frozen_sources(work: Path) -> set[Path]:
    """The files that went into the frozen program, as the spec lists them."""
    lines = (work / "sources.txt").read_text("utf-8").splitlines()
    paths = set(map(_real_path, lines))
    return {p for p in paths if not (p.is_relative_to(HERE) or p.is_relative_to(work / "analysis"))}


def _real_path(name: str) -> Path:
    """Wine calls the root Z:, and finds a file whatever the case of its name."""
    path = Path(name.removeprefix("Z:"))
    if not path.exists():
        path = next(p for p in path.parent.iterdir() if p.name.lower() == path.name.lower())
    return path.resolve()


def draw_icon(size: int, path: Path, *options: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    run("rsvg-convert", "--width", size, "--height", size, *options, "--output", path, ICON)
    return path


def emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def check_size(download: Path) -> None:
    size = download.stat().st_size
    print(f"{download.relative_to(ROOT)}: {size / 1e6:.0f} MB", flush=True)
    if size >= LARGEST_DOWNLOAD:
        sys.exit(f"That is over the limit of {LARGEST_DOWNLOAD / 1e6:.0f} MB.")


def try_out(launch: Launch, trial: Path) -> None:
    """Freezing loses whatever is loaded by name, so use each reader as well as the window."""
    documents, out = trial / "documents", emptied(trial / "out")
    launch("ringkas-cli", "summarize", *sorted(documents.iterdir()), "-o", out / "all.txt")
    launch("ringkas-cli", "summarize", documents / "text.pdf", "-o", out / "marked.pdf")
    launch("ringkas", "--self-test", out)
    if not any(out.glob("*.docx")):
        sys.exit("The self-test wrote no Word file.")
