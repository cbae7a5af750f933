"""Build dist/ringkas_VERSION_amd64.deb and the portable archive, then run the self-test."""

import argparse
import os
import platform
import shutil
import sys
import tempfile
from pathlib import Path

from bootstrap import create_environment, install_qt_libraries, program, run
from building import (
    BUILD,
    DIST,
    HERE,
    ICON,
    ON_A_SCREEN,
    VERSION,
    check_size,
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
from ringkas_desktop.system_libraries import QT_LIBRARIES

WORK = BUILD / "linux"
ENVIRONMENT = WORK / "environment"
PYTHON = program(ENVIRONMENT, "python")
TRIAL = WORK / "trial"
DEB = DIST / f"ringkas_{VERSION}_amd64.deb"
ARCHIVE = DIST / f"Ringkas-{VERSION}-linux-x86_64.tar.xz"


def freeze() -> Path:
    create_environment(ENVIRONMENT)
    install_for_freezing(PYTHON)
    run(PYTHON, *pyinstaller_arguments(WORK))
    run(PYTHON, HERE / "trial_files.py", emptied(TRIAL / "documents"))

    frozen = WORK / "Ringkas"
    version = f"python3.{sys.version_info.minor}"
    (frozen / "ringkas-cli").symlink_to("ringkas")
    # Only Python itself: stripping breaks libraries that were patched to fit into a wheel.
    for pattern in ("libpython*", f"{version}/lib-dynload/*.so"):
        for library in (frozen / "_internal").glob(pattern):
            run("strip", "--strip-unneeded", library)
    sources = frozen_sources(WORK)
    wheels = packages.wheels(ENVIRONMENT / "lib" / version / "site-packages")
    system = (packages.this_python(sources), *packages.debian_packages(sources))
    gather(sources, [*wheels, *system], frozen / "licences")
    run("chmod", "-R", "u=rwX,go=rX", frozen)
    return frozen


def pack_deb(frozen: Path) -> None:
    tree = emptied(WORK / "deb")

    def place(name: str) -> Path:
        (tree / name).parent.mkdir(parents=True, exist_ok=True)
        return tree / name

    shutil.copytree(frozen, place("opt/ringkas"), symlinks=True, copy_function=os.link)
    for name in ("ringkas", "ringkas-cli"):
        place(f"usr/bin/{name}").symlink_to(f"/opt/ringkas/{name}")
    run(PYTHON, HERE / "open_with.py", "linux", tree / "usr/share")
    shutil.copyfile(ICON, place("usr/share/icons/hicolor/scalable/apps/ringkas.svg"))
    for size in (48, 256):
        draw_icon(size, tree / f"usr/share/icons/hicolor/{size}x{size}/apps/ringkas.png")
    shutil.copyfile(frozen / "licences/Ringkas.txt", place("usr/share/doc/ringkas/copyright"))
    place("usr/share/doc/ringkas/licences").symlink_to("/opt/ringkas/licences")
    control = (HERE / "linux/control").read_text()
    place("DEBIAN/control").write_text(
        control.format(
            version=VERSION,
            kibibytes=sum(path.lstat().st_size for path in frozen.rglob("*")) // 1024,
            glibc=platform.libc_ver()[1],
            qt=", ".join(QT_LIBRARIES.values()),
        )
    )
    run("dpkg-deb", "--root-owner-group", "-Zzstd", "-z12", "--build", tree, DEB)


def pack_archive(frozen: Path) -> None:
    options = ("--owner=0", "--group=0", "--sort=name", "--directory", frozen.parent)
    run("tar", "-cJf", ARCHIVE, *options, frozen.name, XZ_OPT="-1 --threads=0")


def try_program(folder: Path, *wrapper: object) -> None:
    """With a real X server, an empty home folder and none of this shell's settings."""
    with tempfile.TemporaryDirectory() as home:
        settings = (f"HOME={home}", f"XDG_RUNTIME_DIR={home}", "PATH=/usr/sbin:/usr/bin")
        clean = ("sh", "-c", 'exec env -i DISPLAY="$DISPLAY" LANG=C.UTF-8 "$@"', "sh", *settings)

        def launch(name: str, *arguments: object) -> None:
            run(*ON_A_SCREEN, *clean, *wrapper, folder / name, *arguments)

        try_out(launch, TRIAL)


def try_in_minimal_debian() -> None:
    """The root gets only what the package depends on. The X server stays outside it."""
    need("debootstrap")
    base, root = WORK / "debian", WORK / "debian-trial"
    if not (base / "etc/debian_version").exists() or (base / "debootstrap").exists():
        release = platform.freedesktop_os_release()["VERSION_CODENAME"]
        run("debootstrap", "--variant=minbase", release, emptied(base))
    run("cp", "-a", f"{base}/.", emptied(root))
    inside = ("unshare", "--mount", "sh", HERE / "linux/enter-root.sh", root, TRIAL)
    run(*inside, "apt-get", "-qq", "update")
    shutil.copyfile(DEB, root / "srv/ringkas.deb")
    install = ("apt-get", "-qq", "install", "--no-install-recommends", "/srv/ringkas.deb")
    run(*inside, *install, DEBIAN_FRONTEND="noninteractive")
    if any(root.glob("usr/bin/python*")):
        sys.exit("The package brought Python in with it.")
    try_program(Path("/usr/bin"), *inside)
    run(*inside, "dpkg", "--purge", "ringkas")
    if (root / "opt/ringkas").exists():
        sys.exit("Removing the package left files in /opt/ringkas.")
    run("tar", "-xf", ARCHIVE, "--directory", root / "srv")
    try_program(Path("/srv/Ringkas"), *inside)
    shutil.rmtree(root)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--minimal-debian",
        action="store_true",
        help="run the self-test from each download in a new Debian root with no Python (as root)",
    )
    args = parser.parse_args()
    os.umask(0o022)
    need("binutils", "librsvg2-bin", "shared-mime-info", "xauth", "xvfb", "xz-utils")
    install_qt_libraries()
    DIST.mkdir(exist_ok=True)
    frozen = freeze()
    pack_deb(frozen)
    pack_archive(frozen)
    check_size(DEB)
    check_size(ARCHIVE)
    if args.minimal_debian:
        try_in_minimal_debian()
    else:
        try_program(frozen)


if __name__ == "__main__":
    main()
