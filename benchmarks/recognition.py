"""Text recognition beside Tesseract 5: time, memory and errors, on scans and on photos.

    python benchmarks/recognition.py SERIF.ttf SANS.ttf

It needs Linux, and `tesseract` with its English and Malay data. Each page is a whole process, from
start-up to the text. Ringkas's quick reader was trained on many fonts: name others, such as
PT Serif and Clear Sans. Both texts are model-written.
"""

import argparse
import os
import re
import resource
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from timing import duration, measure_process, print_table

PARTS = Path(__file__).parent / "recognition_parts"
KINDS = "scan", "photo", "poor photo"
LANGUAGES = {"en": "eng", "ms": "msa"}  # and Tesseract's names for them
READ = "import sys, ringkas; print(ringkas.read(sys.argv[1]).text)"
SAME_SIGNS = str.maketrans("‘’“”", "''\"\"")


class Run(NamedTuple):
    processor: float  # seconds, of all its processes and threads
    wall: float
    megabytes: float
    words: list[str]


def run(*command: object) -> Run:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds, megabytes, output = measure_process(*command)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return Run(sum(after[:2]) - sum(before[:2]), seconds, megabytes, words_of(output))


def words_of(text: str) -> list[str]:
    return text.translate(SAME_SIGNS).split()


def figures_in(words: list[str]) -> list[str]:
    return re.findall(r"\d+(?:[.,:]\d+)*", " ".join(words))


def edits(read: Sequence[str], printed: Sequence[str]) -> int:
    """The fewest to change, add or drop."""
    row = list(range(len(printed) + 1))
    for place, word in enumerate(read, 1):
        above, row = row, [place]
        for right, corner, over in zip(printed, above, above[1:], strict=False):
            row.append(min(corner + (word != right), over + 1, row[-1] + 1))
    return row[-1]


def rows(kind: str, fonts: Sequence[Path], seed: int, folder: Path) -> Iterator[list[object]]:
    runs: dict[str, list[Run]] = {}
    printed = []
    for place, (language, known_as) in enumerate(LANGUAGES.items()):
        text, page, turn = PARTS / f"{language}.txt", folder / "page", place + KINDS.index(kind)
        font, page_seed = fonts[turn % len(fonts)], seed + 10 * turn + place
        measure_process(sys.executable, PARTS / "pages.py", text, font, kind, page_seed, page)
        printed.append(words_of(text.read_text("utf-8")))
        ours = sys.executable, "-c", READ, f"{page}.pdf" if kind == "scan" else f"{page}.jpg"
        theirs = "tesseract", f"{page}.jpg", "-", "-l", known_as, "-c", f"debug_file={os.devnull}"
        commands = {"Ringkas": ours, "Tesseract": ("env", "OMP_THREAD_LIMIT=1", *theirs)}
        if kind == "scan":
            commands["Tesseract, with its threads"] = theirs
        else:  # its usual threshold takes a shadow for ink
            commands["Tesseract, Sauvola"] = *commands["Tesseract"], "-c", "thresholding_method=2"
        for name, command in commands.items():
            runs.setdefault(name, []).append(run(*command))
    for name, made in runs.items():
        pairs = [(one.words, words) for one, words in zip(made, printed, strict=True)]
        figures = [(figures_in(read), figures_in(words)) for read, words in pairs]
        yield [
            kind,
            name,
            duration(fmean(one.processor for one in made)),
            duration(fmean(one.wall for one in made)),
            f"{max(one.megabytes for one in made):.0f} MB",
            *(
                f"{sum(edits(*pair) for pair in each)} of {sum(len(pair[1]) for pair in each)}"
                for each in (pairs, figures)
            ),
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, nargs="+", help="taken in turn")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--kind", choices=KINDS, action="append", help="all, unless given")
    given = parser.parse_args()
    header = "Page", "Reader", "Processor", "Wall", "Memory", "Wrong words", "Wrong figures"
    with tempfile.TemporaryDirectory() as folder:
        kinds = given.kind or KINDS
        print_table(
            header,
            (row for kind in kinds for row in rows(kind, given.fonts, given.seed, Path(folder))),
        )


if __name__ == "__main__":
    main()
