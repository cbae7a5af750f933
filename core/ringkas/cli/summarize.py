"""Summarise files, and print or save the summaries.

examples:
  ringkas-cli summarize report.pdf
  ringkas-cli summarize report.pdf --words 200 --rewrite -o summary.docx
  ringkas-cli summarize report.pdf -o highlighted.pdf
  ringkas-cli summarize report.pdf minutes.docx -o digest.docx
  ringkas-cli summarize report.pdf minutes.docx -o summaries/ --format md
"""

import argparse
import os
import re
import sys
from pathlib import Path

import ringkas
from ringkas import exporting
from ringkas.cli import terminal
from ringkas.exporting.files import make_folder
from ringkas.summary import Summary


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="the documents")
    terminal.add_password(parser)

    length = parser.add_argument_group("length (the default suits the document)")
    add = length.add_mutually_exclusive_group().add_argument
    add("--words", type=int, metavar="N", help="about N words")
    add("--sentences", type=int, metavar="N", help="N sentences")
    add("--percent", type=float, metavar="N", help="N percent of the document's words")

    add = parser.add_argument_group("choosing sentences").add_argument
    add("--method", default="auto", help="auto (the default), lead, luhn, edmundson or lexrank")
    add("--focus", metavar="WORDS", help="lean toward this topic")
    add("--pages", type=_page_range, metavar="FIRST-LAST", help="use only these pages of a PDF")
    for flag, name, action in (("--pin", "pinned", "keep"), ("--exclude", "excluded", "leave out")):
        add(
            flag,
            dest=name,
            type=_numbers,
            action="extend",
            default=[],
            metavar="N,N",
            help=f"{action} these sentences, as `read --sentences` numbers them",
        )

    add = parser.add_argument_group("shortening sentences (English only)").add_argument
    add("--rewrite", action="store_true", help="shorten the chosen sentences")
    add("--model", help='"bilstm", or a folder that `train` wrote, in place of the default model')
    add(
        "--no-guard",
        dest="guard",
        action="store_false",
        help="show the model's raw output, even where it changes the meaning",
    )
    add("--device", choices=("auto", "cpu", "gpu"), default="auto", help="where the model runs")

    add = parser.add_argument_group("output").add_argument
    add(
        "-o",
        "--output",
        metavar="OUT",
        help=f"a file ({' '.join(exporting.FORMATS)}), or a folder for one file each; "
        "a .pdf is a highlighted copy of the source",
    )
    add(
        "--format",
        choices=[suffix[1:] for suffix in exporting.FORMATS],
        default="docx",
        help="of the files in a folder (default: docx)",
    )
    add("--full-text", action="store_true", help="add the whole text, with its highlights")
    add("--json", action="store_true", help="print each summary's fields as one line of JSON")


def run(args: argparse.Namespace) -> int:
    """A bad file does not stop the rest, but makes the exit status 1."""
    target = Path(args.output) if args.output else None
    folder = target if target and _names_a_folder(args.output) else None
    if folder:
        make_folder(folder)
    elif target:
        exporting.check_target(target, args.files)
    done: list[Summary] = []
    failed, password = False, None
    for place, path in enumerate(args.files):
        try:
            summary, password = _summarize(path, args)
            if folder:
                own_file = exporting.unused_path(summary, folder, f".{args.format}")
                exporting.export(summary, own_file, full_text=args.full_text, password=password)
        except Exception as error:
            terminal.complain(error, path)
            failed = True
            continue
        if target and not folder:
            done.append(summary)
        if args.json:
            terminal.print_json(_fields(summary))
        elif target:
            for notice in summary.notices:
                print(f"{path.name}: {notice}", file=sys.stderr)
        else:
            text = exporting.as_text(summary, full_text=args.full_text)
            print("\n" * bool(place) + text, end="", flush=True)
    if target and done:
        exporting.export(done, target, full_text=args.full_text, password=password)
    return int(failed)


def _summarize(path: Path, args: argparse.Namespace) -> tuple[Summary, str | None]:
    document, password = terminal.open_document(path, args.password)
    with terminal.progress_line() as progress:
        summary = ringkas.summarize(
            document,
            args.method,
            words=args.words,
            sentences=args.sentences,
            percent=args.percent,
            focus=args.focus,
            pages=args.pages,
            pinned=args.pinned,
            excluded=args.excluded,
            rewrite=args.rewrite,
            model=args.model,
            guard=args.guard,
            device=args.device,
            progress=progress,
        )
    return summary, password


def _names_a_folder(output: str) -> bool:
    return output.endswith(("/", os.sep)) or Path(output).is_dir() or not Path(output).suffix


def _fields(summary: Summary) -> dict[str, object]:
    document = summary.document
    passages = [
        vars(passage)
        | {
            "sources": [
                terminal.sentence_fields(source) | {"text": document.text_of(source)}
                for source in passage.sources
            ]
        }
        for passage in summary.passages
    ]
    return terminal.document_fields(document) | {
        "key_phrases": summary.key_phrases,
        "passages": passages,
        "device": summary.device,
        "notices": summary.notices,
    }


def _page_range(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d+)\s*(?:[-–]\s*(\d+)\s*)?", text)
    if not match:
        raise argparse.ArgumentTypeError("give a page or a range, such as 7 or 3-12")
    return int(match[1]), int(match[2] or match[1])


def _numbers(text: str) -> list[int]:
    if not re.fullmatch(r"\s*\d+(\s*,\s*\d+)*\s*", text):
        raise argparse.ArgumentTypeError("give sentence numbers, such as 4 or 4,17")
    return [int(number) for number in text.split(",")]
