"""Find the passages that answer a question.

The answer is always the documents' own words. All the files are searched together.

examples:
  ringkas-cli ask lease.pdf "can I have a dog"
  ringkas-cli ask one.pdf two.pdf "how many people took part" --context
"""

import argparse
from dataclasses import replace
from pathlib import Path

import ringkas
from ringkas.cli import terminal
from ringkas.exporting.passages import PassageWriter
from ringkas.wildcards import Files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", type=Path, action=Files, metavar="FILE", help="the documents")
    add("question", metavar="QUESTION", help="in English or Malay, inside quotation marks")
    terminal.add_opening(parser)
    terminal.add_join(parser)
    add("--context", action="store_true", help="show the sentences around each passage")
    add("--json", action="store_true", help="print the answer's fields as JSON")


def run(args: argparse.Namespace) -> int:
    groups = terminal.grouped(args)
    documents = list(terminal.open_documents(groups, args))
    if not documents:
        return 1
    answer = ringkas.ask(documents, args.question)
    if args.json:
        terminal.print_json(terminal.answer_fields(answer))
    else:
        if args.context:
            wider = (replace(p, text=p.surroundings, label=None) for p in answer.passages)
            answer = answer._replace(passages=tuple(wider))
        terminal.print_lines(PassageWriter(documents, str).answers([answer], level=1))
    terminal.print_notices(documents)
    return int(len(documents) < len(groups))
