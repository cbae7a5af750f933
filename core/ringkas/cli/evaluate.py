"""Compare methods by ROUGE against reference summaries.

CORPUS is a JSON Lines file, plain or .xz. Each line has a "text", a "summary" with one sentence
to a line and, if it likes, a "title". Scores are F1 in percent, with 95% bootstrap intervals.

examples:
  ringkas-cli evaluate news.jsonl.xz
  ringkas-cli evaluate essays.jsonl --method auto --method luhn --percent 25
  ringkas-cli evaluate news.jsonl.xz --method auto --rewrite --words 65 --documents 200
"""

import argparse
from functools import partial
from pathlib import Path

import ringkas
from ringkas.cli import terminal
from ringkas.ranking.methods import METHODS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("corpus", type=Path, metavar="CORPUS", help="the texts and their reference summaries")
    add("--method", action="append", choices=METHODS, help="repeat for several (default: all)")
    add("--documents", type=_count, metavar="N", help="use N documents, spread over the corpus")
    add("--language", metavar="CODE", help="use this language's word lists; 'und' for none")
    add("--json", action="store_true", help="print the results as one line of JSON")
    length = parser.add_argument_group("length (the default is the references' median)")
    add = length.add_mutually_exclusive_group().add_argument
    for unit, kind in (("words", int), ("sentences", int), ("percent", float)):
        add(f"--{unit}", type=kind, metavar="N", help=f"summaries of N {unit}")
    add = parser.add_argument_group("shortening, as for `summarize`").add_argument
    add("--rewrite", action="store_true", help="shorten the chosen sentences")
    add("--model", help='"bilstm", or a folder that `train` wrote')
    add("--no-guard", dest="guard", action="store_false", help="score the model's raw output")


def run(args: argparse.Namespace) -> int:
    from ringkas.evaluation import evaluate, load_pairs, typical_words

    records = load_pairs(args.corpus, args.documents)
    if args.words is None and args.sentences is None and args.percent is None:
        args.words = typical_words(records)
    names = ("words", "sentences", "percent", "rewrite", "model", "guard")
    options = {name: getattr(args, name) for name in names}
    systems = {m: partial(ringkas.summarize, method=m, **options) for m in args.method or METHODS}
    results = evaluate(records, systems, args.language)
    if args.json:
        terminal.print_json({method: result._asdict() for method, result in results.items()})
        return 0
    print("| Method    |             ROUGE-1 |             ROUGE-2 |             ROUGE-L | Words |")
    print("| --------- | ------------------: | ------------------: | ------------------: | ----: |")
    for method, result in results.items():
        cells = (f"{s.mean:.2f} ({s.low:.1f}-{s.high:.1f})".rjust(19) for s in result[:3])
        print(f"| {method:9} | {' | '.join(cells)} | {result.words:5.0f} |")
    return 0


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError("give a whole number above 0")
    return int(text)
