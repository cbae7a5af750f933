"""Summarise PDF, Word and text files, with no network."""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ringkas.cli.terminal import complain
from ringkas.version import __version__

# Each is a module here with a docstring for its help, `add_arguments` and `run`.
COMMANDS = ["summarize", "facts", "ask", "outline", "read"]
if not getattr(sys, "frozen", False):  # the installers leave out the libraries for research
    COMMANDS += ["evaluate", "train"]

_OBJECTS_BETWEEN_COLLECTIONS = 200_000  # a document is many objects, and next to no garbage
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # as a shell reports those signals


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # idle threads spin, and gain nothing here
    if argv is None:  # the process is ours
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        atexit.register(gc.freeze)  # or leaving would first search a book for garbage
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    arguments = list(sys.argv[1:] if argv is None else argv)
    try:
        args = _parser(arguments[:1]).parse_args(arguments)
        status: int = args.run(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except Exception as error:
        complain(error)
        return 1
    return status


def _parser(first_word: list[str]) -> argparse.ArgumentParser:
    """Loads only the command that was named, if one was."""
    parser = argparse.ArgumentParser(prog="ringkas-cli", description=__doc__)
    parser.add_argument("--version", action="version", version=f"Ringkas {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in [name for name in COMMANDS if name in first_word] or COMMANDS:
        module = import_module(f"ringkas.cli.{name}")
        description = module.__doc__ or ""
        command = commands.add_parser(
            name,
            help=description.partition("\n")[0],
            description=description,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser
