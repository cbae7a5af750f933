"""Jobs that find what is worth reading among dropped files and folders."""

import os
from pathlib import Path
from typing import NamedTuple

from ringkas_desktop.work.protocol import Workbench

MOST_LOOKED_AT = 40  # pictures in a folder: with more it is an album, and none is read unasked


class Listed(NamedTuple):
    path: Path
    is_picture: bool = False
    is_chosen: bool = True  # by the reader, and not just found in a folder
    skipped: bool = False  # of another kind, in an album, or a folder that could not be entered


class FindDocuments(NamedTuple):
    """The given files, and the documents in the given folders at any depth."""

    paths: tuple[Path, ...]

    def run(self, bench: Workbench) -> list[Listed]:
        """The pictures come after the documents, since they take longest."""
        from ringkas.reading.formats import PICTURES, suffixes
        from ringkas.reading.name_order import in_name_order

        chosen: dict[Path, bool] = {}
        for given in self.paths:
            for path in sorted(_files_under(given)) if given.is_dir() else [given]:
                chosen[path] = chosen.get(path) or path == given
        pictures = {path for path in chosen if path.suffix.lower() in PICTURES.suffixes}
        unwanted = (
            PICTURES.suffixes if sum(not chosen[p] for p in pictures) > MOST_LOOKED_AT else ()
        )
        wanted = set(suffixes()).difference(unwanted)
        listed = [
            Listed(
                path,
                path in pictures,
                chosen[path],
                not (chosen[path] or path.suffix.lower() in wanted),
            )
            for path in [
                *(path for path in chosen if path not in pictures),
                *in_name_order(pictures),
            ]
        ]
        return sorted(listed, key=lambda found: found.skipped)


class LookForPrint(NamedTuple):
    picture: Path

    def run(self, bench: Workbench) -> bool:
        from ringkas.reading import shows_print

        return shows_print(self.picture)


def _files_under(top: Path) -> list[Path]:
    """Those that a file manager shows, with each folder that is not entered."""
    found: list[Path] = []
    failures: list[OSError] = []
    for folder, folders, names in os.walk(top, onerror=failures.append):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += filter(Path.is_symlink, (Path(folder, name) for name in folders))
        # Word keeps a lock file, ~$name.docx, beside each open document.
        found += [Path(folder, name) for name in names if not name.startswith((".", "~$"))]
    return found + [Path(failure.filename) for failure in failures]
