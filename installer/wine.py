"""A Wine that can run Windows builds. Nothing here goes into the installer."""

import os
import shutil
from pathlib import Path

from bootstrap import run
from building import ON_A_SCREEN

_ICU = (
    "UCNV_FROM_U_CALLBACK_SUBSTITUTE UCNV_TO_U_CALLBACK_SUBSTITUTE ucnv_cbFromUWriteUChars "
    "ucnv_cbToUWriteUChars ucnv_close ucnv_countAvailable ucnv_fromUCountPending ucnv_fromUnicode "
    "ucnv_getAvailableName ucnv_getFromUCallBack ucnv_getMaxCharSize ucnv_getName "
    "ucnv_getStandardName ucnv_getToUCallBack ucnv_open ucnv_reset ucnv_setFromUCallBack "
    "ucnv_setToUCallBack ucnv_toUCountPending ucnv_toUnicode"
)
_COLOUR = "CloseColorProfile GetColorProfileFromHandle OpenColorProfileW WcsCreateIccProfile"

# Parts of Windows 10 that Wine 8 lacks. Qt copes when these functions return nothing.
_STAND_INS = {
    "bcryptprimitives": ["ProcessPrng = advapi32.SystemFunction036"],
    "icuuc": [f"{name} = nothing" for name in _ICU.split()],
    "mscms": [f"{name} = nothing" for name in _COLOUR.split()],
}
_NOTHING = ".globl nothing\nnothing: xor %eax, %eax\nret\n"


class Wine:
    def __init__(self, prefix: Path, python_folder: Path) -> None:
        self.drive = prefix / "drive_c"
        self._environment = {
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;mscms,ucrtbase=n,b",
        }
        ready = prefix / "ready"
        if not ready.exists():
            self.run("wineboot", "--init")
            self.run("winecfg", "-v", "win10")
            system = self.drive / "windows/system32"
            # Wine's own C runtime lacks the complex functions that NumPy calls.
            shutil.copyfile(python_folder / "ucrtbase.dll", system / "ucrtbase.dll")
            for name, exports in _STAND_INS.items():
                _link_stand_in(system / f"{name}.dll", exports, prefix)
            ready.touch()

    def run(self, *command: object, **environment: str) -> None:
        """Returns once every process that the command started has ended."""
        words = [windows_path(word) if isinstance(word, Path) else word for word in command]
        # Windows Python cannot use a Unix file as a standard stream, but can use a pipe.
        script = 'set -o pipefail; : | wine "$@" 2>&1 | cat; status=$?; wineserver -w; exit $status'
        run(*ON_A_SCREEN, "bash", "-c", script, "bash", *words, **self._environment, **environment)


def windows_path(path: Path) -> str:
    return "Z:" + os.fspath(path).replace("/", "\\")


def _link_stand_in(library: Path, exports: list[str], scratch: Path) -> None:
    source, code, definitions = (scratch / f"stand-in.{suffix}" for suffix in ("s", "o", "def"))
    source.write_text(_NOTHING)
    definitions.write_text("\n".join([f"LIBRARY {library.name}", "EXPORTS", *exports, ""]))
    run("x86_64-w64-mingw32-as", "-o", code, source)
    run("x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", library, code, definitions)
