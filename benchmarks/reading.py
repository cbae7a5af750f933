"""Time the reading of a long PDF, beside pdfminer.six and at ten times the pages.

Usage: python benchmarks/reading.py BOOK.pdf
"""

import argparse
import sys
import tempfile
from pathlib import Path

from timing import Measured, duration, measure_process, print_table

PEER = "import sys; from pdfminer.high_level import extract_text; extract_text(sys.argv[1])"
REPEAT = """
import sys, pypdfium2
book, copy = pypdfium2.PdfDocument(sys.argv[1]), pypdfium2.PdfDocument.new()
for _ in range(10):
    copy.import_pages(book)
copy.save(sys.argv[2])
"""


def quickest(*command: object) -> Measured:
    return min(measure_process(*command) for _ in range(3))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", type=Path, help="a PDF of some hundreds of pages")
    book = parser.parse_args().book
    cli = Path(sys.executable).with_name("ringkas-cli")
    with tempfile.TemporaryDirectory() as folder:
        tenfold = Path(folder, "tenfold.pdf")
        measure_process(sys.executable, "-c", REPEAT, book, tenfold)
        runs = {
            "`ringkas-cli summarize`": quickest(cli, "summarize", book),
            "pdfminer.six, text only": quickest(sys.executable, "-c", PEER, book),
            "`ringkas-cli summarize`, ten times the pages": quickest(cli, "summarize", tenfold),
        }
    base = next(iter(runs.values())).seconds
    print_table(
        ("Whole process, best of three", "Time", "Against the first row", "Peak memory"),
        (
            (name, duration(run.seconds), f"{run.seconds / base:.1f}×", f"{run.megabytes:.0f} MB")
            for name, run in runs.items()
        ),
    )


if __name__ == "__main__":
    main()
