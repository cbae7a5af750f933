"""Summarise files, and print or save the summaries.

examples:
  ringkas-cli summarize report.pdf
  ringkas-cli summarize report.pdf --words 200 --rewrite -o summary.docx
  ringkas-cli summarize book.pdf --by-chapter --sentences 2
  ringkas-cli summarize one.pdf two.pdf --together --ask "what did it cost"
  ringkas-cli summarize page1.jpg page2.jpg --join
  ringkas-cli summarize report.pdf -o highlighted.pdf
  ringkas-cli summarize report.pdf minutes.docx -o digest.docx
  ringkas-cli summarize report.pdf minutes.docx -o summaries/ --format md
"""

import argparse
import os
import re
import sys
from dataclasses import fields
from pathlib import Path

import ringkas
from ringkas import exporting
from ringkas.cli import terminal
from ringkas.cli.outline import section_named
from ringkas.document import Document
from ringkas.errors import ExportFailed
from ringkas.exporting.files import make_folder
from ringkas.exporting.formats import OPTIONAL_PARTS, USUAL_FORMAT
from ringkas.exporting.lines import printable
from ringkas.messages import Hint, Message
from ringkas.models.devices import DEVICES
from ringkas.ranking.methods import METHODS
from ringkas.request import Request
from ringkas.summary import Summary
from ringkas.wildcards import Files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", type=Path, action=Files, metavar="FILE", help="the documents"
    )
    terminal.add_opening(parser)
    terminal.add_join(parser)

    length = parser.add_argument_group("length (the default suits the document)")
    add = length.add_mutually_exclusive_group().add_argument
    add("--words", type=int, metavar="N", help="about N words")
    add("--sentences", type=int, metavar="N", help="N sentences")
    add("--percent", type=float, metavar="N", help="N percent of the document's words")

    add = parser.add_argument_group("choosing sentences").add_argument
    add("--method", default=Request.method, help=f"{', '.join(METHODS)} (default: %(default)s)")
    add("--focus", metavar="WORDS", help="lean toward this topic")
    add("--pages", type=_page_range, metavar="FIRST-LAST", help="use only these pages or slides")
    add("--section", metavar="NAME", help="use only this one: its title, or its `outline` number")
    add("--by-chapter", action="store_true", help="notes for every chapter, each of the length")
    add("--together", action="store_true", help="one overview of all the files")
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

    add = parser.add_argument_group("shortening sentences (English and Malay)").add_argument
    add("--rewrite", action="store_true", help="shorten the chosen sentences")
    add("--model", help='"bilstm", or a folder that `train` wrote, in place of the default model')
    add(
        "--no-guard",
        dest="guard",
        action="store_false",
        help="show the model's raw output, even where it changes the meaning",
    )
    add("--device", choices=DEVICES, default=Request.device, help="where the model runs")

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
        default=USUAL_FORMAT[1:],
        help="of the files in a folder (default: %(default)s)",
    )
    add(
        "--ask",
        dest="questions",
        action="append",
        default=[],
        metavar="QUESTION",
        help="add a question and its answer; repeat for several",
    )
    add(
        "--leave-out",
        action="append",
        default=[],
        choices=OPTIONAL_PARTS,
        help="a part that is not wanted; repeat for several",
    )
    add("--force", action="store_true", help="replace the file OUT without asking")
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
        if not args.force:
            _ask_before_replacing(target)
    done: list[Summary] = []
    failed, printed, password = False, False, None
    every = terminal.grouped(args)
    for groups in [every] if args.together else [[group] for group in every]:
        opened = terminal.open_documents(groups, args)
        failed |= len(opened) < len(groups)
        if not opened:
            continue
        document, password = next(iter(opened.items()))
        path = None if args.together else document.source
        try:
            summary = _summarize(list(opened), args)
            if folder:
                own_file = exporting.unused_path(summary, folder, f".{args.format}")
                _save([summary], own_file, args, password)
        except Exception as error:
            terminal.complain(error, path)
            failed = True
            continue
        if target and not folder:
            done.append(summary)
        if args.json:
            terminal.print_json(_fields(summary))
            continue
        if not target:
            text = exporting.as_text(summary, full_text=args.full_text, leave_out=args.leave_out)
            print("\n" * printed + text, end="", flush=True)
            printed = True
        for notice in summary.notices:
            if target or isinstance(notice, Hint):  # the others are in the text
                print(printable(f"{path.name}: {notice}" if path else notice), file=sys.stderr)
    if target and done:
        _save(done, target, args, password)
    return int(failed)


def _summarize(documents: list[Document], args: argparse.Namespace) -> Summary:
    options = {f.name: getattr(args, f.name) for f in fields(Request) if f.name in args}
    options["section"] = args.section and section_named(documents[0], args.section)
    with terminal.progress_line() as progress:
        return ringkas.summarize(documents, progress=progress, **options)


def _ask_before_replacing(target: Path) -> None:
    if not os.path.lexists(target):
        return
    if sys.stdin and sys.stdin.isatty():
        print(printable(f"Replace {target.name}? [y/N] "), end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() in ("y", "yes"):
            return
    raise ExportFailed(
        Message(
            "{name} exists already, and was left as it is. Choose another name, or add --force.",
            name=target.name,
        )
    )


def _save(
    summaries: list[Summary], path: Path, args: argparse.Namespace, password: str | None
) -> None:
    options = {"full_text": args.full_text, "leave_out": args.leave_out}
    for notice in exporting.export(summaries, path, password=password, **options):
        print(printable(notice), file=sys.stderr)


def _names_a_folder(output: str) -> bool:
    return output.endswith(("/", os.sep)) or Path(output).is_dir() or not Path(output).suffix


def _fields(summary: Summary) -> dict[str, object]:
    return terminal.document_fields(summary.document) | {
        "key_phrases": summary.key_phrases,
        "scope": summary.scope,
        "passages": list(map(terminal.passage_fields, summary.passages)),
        "answers": list(map(terminal.answer_fields, summary.answers)),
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
