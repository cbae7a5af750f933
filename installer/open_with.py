"""Write what puts Ringkas under "Open with", for every format that it reads.

open_with.py linux SHARE_FOLDER
open_with.py windows NSIS_FILE
"""

import sys
from pathlib import Path

from ringkas.reading import suffixes

MENU_ENTRY = Path(__file__).with_name("linux") / "ringkas.desktop"
MEDIA_TYPES = Path("/usr/share/mime/globs2")  # lines of weight:type:pattern, the weightiest first
UNKNOWN_TO_DESKTOPS = {".msg": "application/vnd.ms-outlook"}
# Where nobody has chosen a default, a desktop takes the first of the entries by name.
LAST_BY_NAME = "zz-ringkas.desktop"


def write_for_linux(share: Path, media_types: Path = MEDIA_TYPES) -> None:
    rows = [line.split(":") for line in media_types.read_text("utf-8").splitlines()]
    known = {row[2].removeprefix("*"): row[1] for row in reversed(rows) if row[0].isdigit()}
    types = dict.fromkeys(UNKNOWN_TO_DESKTOPS.get(suffix) or known[suffix] for suffix in suffixes())
    entry = MENU_ENTRY.read_text("utf-8")
    offer = f"NoDisplay=true\nInitialPreference=0\nMimeType={';'.join(types)};\n"
    definitions = "".join(
        f'<mime-type type="{name}"><glob pattern="*{suffix}" weight="40"/></mime-type>'
        for suffix, name in UNKNOWN_TO_DESKTOPS.items()
    )
    namespace = "http://www.freedesktop.org/standards/shared-mime-info"
    for name, text in {
        f"applications/{MENU_ENTRY.name}": entry,
        f"applications/{LAST_BY_NAME}": entry + offer,
        "mime/packages/ringkas.xml": f'<mime-info xmlns="{namespace}">{definitions}</mime-info>\n',
    }.items():
        (share / name).parent.mkdir(parents=True, exist_ok=True)
        (share / name).write_text(text, "utf-8")


def write_for_windows(file: Path) -> None:
    lines = "".join(f'!insertmacro ${{ACTION}} "{suffix}"\n' for suffix in suffixes())
    file.write_text(f"!macro EachSuffix ACTION\n{lines}!macroend\n", "utf-8")


if __name__ == "__main__":
    write = write_for_linux if sys.argv[1] == "linux" else write_for_windows
    write(Path(sys.argv[2]))
