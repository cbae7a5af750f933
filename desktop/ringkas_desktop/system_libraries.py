"""What Qt loads from a Linux system, and the command that installs it.

installer/bootstrap.py uses this before any package is installed: import only Python's own modules.
"""

from __future__ import annotations

import ctypes
import shlex
import shutil
import sys
from typing import NoReturn

# With the Debian package of each.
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


def missing_packages() -> list[str]:
    """Named as this system's package manager knows them."""
    missing = [library for library in QT_LIBRARIES if not _loads(library)]
    if shutil.which("apt-get"):
        return [QT_LIBRARIES[library] for library in missing]
    return [f"{library}()(64bit)" for library in missing] if _rpm_manager() else missing


def install_command(packages: list[str]) -> list[str] | None:
    if shutil.which("apt-get"):
        return ["apt-get", "install", "-y", "--no-install-recommends", *packages]
    manager = _rpm_manager()
    return [manager, "install", "-y", *packages] if manager else None


def stop_and_ask_for(packages: list[str]) -> NoReturn:
    if command := install_command(packages):
        sys.exit(f"Install what Ringkas needs, then try again:\n  sudo {shlex.join(command)}")
    sys.exit(f"Install these with your package manager, then try again: {' '.join(packages)}")


def _rpm_manager() -> str | None:
    return next(filter(shutil.which, ("dnf", "zypper")), None)


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
