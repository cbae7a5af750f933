"""Build dist/Ringkas-VERSION-setup.exe under Wine, then install, self-test and uninstall it."""

import argparse
import shutil
import sys
from pathlib import Path

from bootstrap import run
from building import (
    BUILD,
    DIST,
    HERE,
    VERSION,
    check_size,
    conda_environment,
    draw_icon,
    emptied,
    frozen_sources,
    install_for_freezing,
    need,
    pyinstaller_arguments,
    try_out,
)
from notices import packages
from notices.gathering import gather
from wine import Wine, windows_path

WORK = BUILD / "windows"
PYTHON = WORK / "python"
TRIAL = WORK / "trial"
ICO = WORK / "ringkas.ico"
PICTURE = WORK / "side.bmp"
SUFFIXES = WORK / "suffixes.nsh"
SETUP = DIST / f"Ringkas-{VERSION}-setup.exe"
PYTHON_VERSION = "3.11"


def fetch_python() -> None:
    if not (PYTHON / "python.exe").exists():
        conda_environment(PYTHON, "--platform=win-64", f"python={PYTHON_VERSION}")


def draw_pictures(wine: Wine) -> None:
    sizes = [draw_icon(size, WORK / f"icons/{size}.png") for size in (16, 24, 32, 48, 64, 256)]
    run("icotool", "--create", "--output", ICO, *sizes)
    page = ("--page-width=328", "--page-height=628", "--left=68", "--top=64", "-b", "#e1f0ed")
    side = draw_icon(192, WORK / "icons/side.png", *page)
    convert = "import sys, PIL.Image; PIL.Image.open(sys.argv[1]).convert('RGB').save(sys.argv[2])"
    wine.run(PYTHON / "python.exe", "-c", convert, side, PICTURE)


def freeze(wine: Wine) -> Path:
    site_packages = PYTHON / "Lib/site-packages"
    target = ("--python-platform=x86_64-pc-windows-msvc", f"--python-version={PYTHON_VERSION}")
    install_for_freezing(Path(sys.executable), *target, "--target", site_packages)
    draw_pictures(wine)
    libraries = windows_path(PYTHON / "Library/bin")
    wine.run(PYTHON / "python.exe", *pyinstaller_arguments(WORK), WINEPATH=libraries)
    wine.run(PYTHON / "python.exe", HERE / "trial_files.py", emptied(TRIAL / "documents"))
    wine.run(PYTHON / "python.exe", HERE / "open_with.py", "windows", SUFFIXES)

    frozen = WORK / "Ringkas"
    known = [*packages.wheels(site_packages), *packages.conda_packages(PYTHON)]
    gather(frozen_sources(WORK), known, frozen / "licences")
    shutil.copyfile("/usr/share/doc/nsis-common/copyright", frozen / "licences/NSIS.txt")
    return frozen


def pack(frozen: Path) -> None:
    values = {"VERSION": VERSION, "FROZEN": frozen, "ICON": ICO, "PICTURE": PICTURE, "OUT": SETUP}
    values["SUFFIXES"] = SUFFIXES
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    run("makensis", "-V2", "-INPUTCHARSET", "UTF8", *definitions, HERE / "windows/ringkas.nsi")


def try_installer(wine: Wine) -> None:
    def traces() -> dict[str, bool]:
        registry = (wine.drive.parent / "user.reg").read_text("utf-8", errors="replace")
        return {
            "program": any(wine.drive.glob("users/*/AppData/Local/Programs/Ringkas")),
            "Start menu entry": any(wine.drive.glob("users/**/Start Menu/Programs/Ringkas.lnk")),
            "Open with entry": "Ringkas.Document" in registry,
            "uninstall entry": r"Uninstall\\Ringkas" in registry,
        }

    wine.run(SETUP, "/S")
    if missing := [name for name, found in traces().items() if not found]:
        sys.exit(f"The installer made no {', '.join(missing)}.")
    (folder,) = wine.drive.glob("users/*/AppData/Local/Programs/Ringkas")
    try_out(lambda name, *arguments: wine.run(folder / f"{name}.exe", *arguments), TRIAL)
    wine.run(folder / "ringkas-cli.exe", "facts", TRIAL / "documents/*.docx")
    wine.run(folder / "uninstall.exe", "/S")
    if left := [name for name, found in traces().items() if found]:
        sys.exit(f"The uninstaller left the {', '.join(left)}.")
    print("Installed, tested and uninstalled.")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    need("binutils-mingw-w64-x86-64", "icoutils", "librsvg2-bin", "nsis", "wine", "wine64")
    need("xauth", "xvfb")
    DIST.mkdir(exist_ok=True)
    fetch_python()
    wine = Wine(WORK / "wine", PYTHON)
    pack(freeze(wine))
    check_size(SETUP)
    try_installer(wine)


if __name__ == "__main__":
    main()
