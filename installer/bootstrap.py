"""Run or test Ringkas from a checkout, on a machine that has only Python 3.11 or later.

  python installer/bootstrap.py run [FILE...]     open the window
  python installer/bootstrap.py test [OPTION...]  run the tests; options go to pytest

Packages go into .venv in the checkout, and are installed again when pyproject.toml changes.
"""

import hashlib
import os
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT / "desktop"))

from ringkas_desktop import system_libraries  # noqa: E402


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
    command = system_libraries.install_command(packages)
    if not command or sys.platform == "win32" or os.geteuid() != 0:
        system_libraries.stop_and_ask_for(packages)
    if command[0] == "apt-get":
        subprocess.call(["apt-get", "update"])  # one unreachable source must not stop the rest
    run(*command, DEBIAN_FRONTEND="noninteractive")


def install_qt_libraries() -> None:
    if missing := system_libraries.missing_packages():
        install_system_packages(missing)


def install_project(environment: Path, extra: str) -> None:
    stamp = environment / f"{extra}.installed"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if not (stamp.exists() and stamp.read_text() == wanted):
        print("Installing packages. This takes a few minutes, the first time only.", flush=True)
        python = program(environment, "python")
        options = ("--quiet", "--prefer-binary", "--editable")
        run(python, "-m", "pip", "install", *options, f"{ROOT}[{extra}]")
        stamp.write_text(wanted)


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
