"""Time each format, method, model and export through the API, the command line and the window.

Needs Linux and the `ocr` and `bench` extras. Each cell is a time and a peak memory.
"""

import argparse
import json
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from feature_parts import QUESTION, RECOGNISED, files_to_read
from timing import Measured, duration, measure_process, print_table

SIZES = {"page": 400, "paper": 6_000, "book": 100_000, "10 books": 1_000_000}  # in words
FEATURES = [
    *(
        f"read {name}"
        for name in ("txt", "md", "html", "rtf", "odt", "epub", "docx", "pdf", "scan")
    ),
    *(f"read {name}" for name in ("pptx", "odp")),
    *(f"read {name}" for name in ("eml", "msg", "attachment", "srt", "vtt")),
    *(f"read {name}" for name in ("jpg", "png", "tif", "heic", "photos")),
    *(f"method {name}" for name in ("lead", "luhn", "edmundson", "lexrank", "auto")),
    *(f"model {name}" for name in ("default", "bilstm")),
    *(f"find {name}" for name in ("facts", "answer", "notes", "overview")),
    *(f"export {name}" for name in ("docx", "html", "md", "txt", "pdf")),
]
# Each peer's name, and how many of the sizes it gets through in a few seconds.
PEERS = {
    "read docx": ("python-docx, text only", 4),
    "read pdf": ("pdfminer.six, text only", 2),
    "method luhn": ("sumy", 3),
    "method lexrank": ("sumy", 2),
    "export docx": ("python-docx, add_paragraph", 3),
}
EXPORTING = ["--full-text", "--leave-out=facts", "--force"]
LEGEND = """\
The sizes are {sizes} words. A model row includes ranking, an export holds the full text
and no key facts, notes are for every chapter, and an overview is of the text in two formats.
The HEIC holds three lines, and "photos" joins the JPEG and the PNG. The .eml is HTML, the
.msg is plain text of at most 3 million characters, and "attachment" is the PDF in an empty e-mail.

- API: the step alone, with its libraries loaded; the best of five if it is quick. A read gives
  sentences, and a method starts from plain text.
- Command line: the whole process, from start-up to output. Memory is its largest process's.
  It includes reading, so most of an overview's time is that of `read pdf`.
- Window: from the action to the result on screen, to the nearest 20 ms. Memory is the sum for the
  window and its workers, without the short-lived process that reads a PDF. Methods and key facts
  are timed from opening the file, and exports have the facts.
"""

Cell = tuple[float, float]  # seconds, megabytes


def run_part(name: str, *arguments: object) -> Measured:
    return measure_process(sys.executable, "-m", f"feature_parts.{name}", *arguments)


def shown(cell: Cell | None) -> str:
    return f"{duration(cell[0])}, {cell[1]:.0f} MB" if cell else ""


def features_for(folder: Path) -> list[str]:
    """Recognition takes the same time for each page, so one stands for all. It has no chapters."""
    left_out = ["find notes"] if folder.name == "page" else [f"read {name}" for name in RECOGNISED]
    return [name for name in FEATURES if name not in left_out]


def through_api(feature: str, folder: Path, by: str = "ringkas") -> Cell:
    result = run_part("in_api", by, *feature.split(), folder)
    return float(result.output), result.megabytes


def through_command_line(feature: str, folder: Path) -> Cell:
    kind, name = feature.split()
    text, pdf = folder / "text.txt", folder / "text.pdf"
    arguments = {
        "read": [*files_to_read(folder, name), *["--join"] * (name == "photos")],
        "method": [text, "--method", name],
        "model": [text, "--rewrite", "--device=cpu", *["--model=bilstm"] * (name == "bilstm")],
        "export": [pdf if name == "pdf" else text, *EXPORTING, "-o", folder / f"out.{name}"],
        "find": [text, *{"notes": ["--by-chapter"], "overview": [pdf, "--together"]}.get(name, [])],
    }[kind]
    command = {"facts": ["facts", text], "answer": ["ask", text, QUESTION]}.get(name)
    command = command or ["summarize", *arguments]
    return measure_process(sys.executable, "-m", "ringkas.cli", *command)[:2]


def through_window(folder: Path) -> dict[str, Cell]:
    result = run_part("in_window", folder, *features_for(folder))
    return {name: (seconds, size) for name, (seconds, size) in json.loads(result.output).items()}


def measured(feature: str, folders: list[Path], measure: Callable[..., Cell]) -> list[Cell | None]:
    return [measure(feature, f) if feature in features_for(f) else None for f in folders]


def api_rows(folders: list[Path]) -> Iterator[list[str]]:
    for feature in FEATURES:
        ours = measured(feature, folders, through_api)
        yield [feature, *map(shown, ours)]
        if feature in PEERS:
            peer, reach = PEERS[feature]
            theirs = measured(feature, folders[:reach], partial(through_api, by="peer"))
            cells = [
                f"{shown(slow)} ({slow[0] / fast[0]:.1f}× ours)"
                for slow, fast in zip(theirs, ours, strict=False)
                if slow and fast
            ]
            yield [f"peer: {peer}", *cells, *[""] * (len(folders) - len(cells))]


def report(way: str, folders: list[Path]) -> None:
    names = [folder.name for folder in folders]
    if way == "api":
        print_table(["API", *names], api_rows(folders))
    elif way == "cli":
        rows = ([f, *map(shown, measured(f, folders, through_command_line))] for f in FEATURES)
        print_table(["Command line", *names], rows)
    else:
        columns = [through_window(folder) for folder in folders]
        rows = ([f, *(shown(column.get(f)) for column in columns)] for f in FEATURES)
        print_table(["Window", *names], rows)


def main() -> None:
    ways = ["api", "cli", "window"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--up-to", choices=SIZES, default="10 books", help="the largest size")
    parser.add_argument("--through", choices=ways, nargs="+", default=ways, help="the tables")
    args = parser.parse_args()
    os.chdir(Path(__file__).parent)
    names = list(SIZES)[: list(SIZES).index(args.up_to) + 1]
    print(LEGEND.format(sizes=" / ".join(f"{SIZES[name]:,}" for name in names)))
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, name) for name in names]
        for folder in folders:
            run_part("generated", folder, SIZES[folder.name])
        for way in args.through:
            report(way, folders)


if __name__ == "__main__":
    main()
