"""List the deadlines, sums, duties and decisions that concern the reader.

Each is one of the document's own sentences. `summarize -o` saves them with the summary.
"""

import argparse
import sys
from pathlib import Path

import ringkas
from ringkas.cli import terminal
from ringkas.exporting.passages import PassageWriter
from ringkas.wildcards import Files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", type=Path, action=Files, metavar="FILE", help="the documents"
    )
    terminal.add_opening(parser)
    terminal.add_join(parser)
    parser.add_argument("--json", action="store_true", help="print the facts' fields as JSON")


def run(args: argparse.Namespace) -> int:
    groups = terminal.grouped(args)
    documents = list(terminal.open_documents(groups, args))
    if not documents:
        return 1
    with terminal.progress_line() as progress:
        facts = ringkas.key_facts(documents, progress=progress)
    if args.json:
        listed = [vars(fact) | {"passage": terminal.passage_fields(fact.passage)} for fact in facts]
        terminal.print_json({"facts": listed})
    elif facts:
        terminal.print_lines(PassageWriter(documents, str).facts(facts, level=1, most=len(facts)))
    else:
        print("No deadlines, sums, duties or decisions were found.", file=sys.stderr)
    terminal.print_notices(documents)
    return int(len(documents) < len(groups))
