"""`*.docx` on a command line. Windows' shells leave it to each program to find the files."""

import argparse
import re
import sys
from pathlib import Path
from typing import Any

SHELL_EXPANDS = sys.platform != "win32"
_WILDCARD = re.compile(r"(?<!^\\\\)[*?]")  # but for the mark of a long path, \\?\


class Files(argparse.Action):
    """For an argument that takes several paths."""

    def __call__(self, parser: Any, namespace: Any, values: Any, option: Any = None) -> None:
        setattr(namespace, self.dest, [path for value in values for path in _expand(value)])


def _expand(pattern: Path) -> list[Path]:
    """A pattern that matches nothing stays, so that it is reported as a missing file."""
    if SHELL_EXPANDS or not _WILDCARD.search(str(pattern)):
        return [pattern]
    import glob

    plain_brackets = str(pattern).replace("[", "[[]")  # Windows has only * and ?
    matches = sorted(map(Path, glob.glob(plain_brackets)))  # noqa: PTH207 (the path may be absolute)
    # Word keeps a hidden ~$ file beside each document that it has open.
    return [path for path in matches if not path.name.startswith("~$")] or [pattern]
