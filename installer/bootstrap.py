"""Run or test Ringkas from a checkout, on a machine that has only Python 3.11 or later.

  python installer/bootstrap.py run [FILE...]     open the window
  python installer/bootstrap.py test [OPTION...]  run the tests; options go to pytest

Packages go into .venv in the checkout, and are installed again when pyproject.toml changes.
"""

import ctypes
import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# What Qt loads from a Linux system, and the Debian package of each.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def run(*command: object, **environment: str) -> None:
    """Stop with one line if the command fails: it has printed its own reasons."""
    words = [str(word) for word in command]
    status = subprocess.call(words, env=os.environ | environment, stdin=subprocess.DEVNULL)
    if status:
        sys.exit(f"This failed with status {status}: {shlex.join(words)}")


def program(environment: Path, name: str) -> Path:
    return environment / (f"Scripts/{name}.exe" if os.name == "nt" else f"bin/{name}")


def create_environment(folder: Path) -> None:
    if program(folder, "pip").exists() and program(folder, "python").exists():
        return
    if subprocess.call([sys.executable, "-c", "import ensurepip"], stderr=subprocess.DEVNULL):
        install_system_packages([f"python3.{sys.version_info.minor}-venv"])
    run(sys.executable, "-m", "venv", "--clear", folder)


def install_system_packages(packages: list[str]) -> None:
    """Install them as root. For anyone else, stop and print the command that does."""
    if shutil.which("apt-get"):
        command = ["apt-get", "install", "-y", "--no-install-recommends", *packages]
    elif manager := next(filter(shutil.which, ("dnf", "zypper")), None):
        command = [manager, "install", "-y", *packages]
    else:
        sys.exit(f"Install these with your package manager, then try again: {' '.join(packages)}")
    if sys.platform == "win32" or os.geteuid() != 0:
        sys.exit(f"Install what is missing, then try again:\n  sudo {shlex.join(command)}")
    if command[0] == "apt-get":
        subprocess.call(["apt-get", "update"])  # one unreachable source must not stop the rest
    run(*command, DEBIAN_FRONTEND="noninteractive")


def install_qt_libraries() -> None:
    missing = [library for library in QT_LIBRARIES if not _loads(library)]
    if missing and shutil.which("apt-get"):
        install_system_packages([QT_LIBRARIES[library] for library in missing])
    elif missing:
        install_system_packages([f"{library}()(64bit)" for library in missing])


def install_project(environment: Path, extra: str) -> None:
    stamp = environment / f"{extra}.installed"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if not (stamp.exists() and stamp.read_text() == wanted):
        print("Installing packages. This takes a few minutes, the first time only.", flush=True)
        python = program(environment, "python")
        run(python, "-m", "pip", "install", "--quiet", "--editable", f"{ROOT}[{extra}]")
        stamp.write_text(wanted)


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def main(arguments: list[str]) -> int:
    if arguments[:1] not in (["run"], ["test"]):
        print(__doc__)
        return 0 if arguments[:1] in (["-h"], ["--help"]) else 2
    if sys.version_info < (3, 11):  # noqa: UP036 (this file runs before pip can say so)
        sys.exit("Ringkas needs Python 3.11 or later.")
    action, *rest = arguments
    environment = ROOT / ".venv"
    if sys.platform == "linux":
        install_qt_libraries()
    create_environment(environment)
    install_project(environment, "ocr" if action == "run" else "dev")
    if action == "run":
        return subprocess.call([program(environment, "ringkas"), *rest])
    return subprocess.call([program(environment, "python"), "-m", "pytest", *rest], cwd=ROOT)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
