"""Train a model and export it.

Corpora are JSON Lines files (plain or .xz) with the fields `text` and `summary`, or for the
shortener `marked`: a sentence with [brackets] around what can be left out. The folder
holds a checkpoint: run the same command again to go on from it. Needs the `train` extra.
"""

import argparse
from pathlib import Path

from ringkas.errors import ModelUnavailable
from ringkas.messages import Message
from ringkas.wildcards import Files

STEPS = {"shortener": 7500, "bilstm": 7000}
BATCH_SIZES = {"shortener": 16, "bilstm": 32}
_DEFAULTS = "(default: {shortener} for shortener, {bilstm} for bilstm)"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "model",
        choices=["encoder", "points", "answers", "ranker", *STEPS],
        help="encoder reads English and Malay, points and ranker choose sentences,"
        " answers finds those that answer a question,"
        " shortener shortens them, bilstm is Gui et al.'s model",
    )
    add(
        "corpora",
        nargs="+",
        type=Path,
        action=Files,
        metavar="CORPUS",
        help="texts with their summaries",
    )
    add("-o", "--out", type=Path, required=True, metavar="FOLDER", help="where the model goes")
    add("--seed", type=int, default=0, help="the same seed gives the same model (default: 0)")
    add("--steps", type=_positive, help=f"batches to train on {_DEFAULTS.format(**STEPS)}")
    add("--batch-size", type=_positive, help=f"examples a step {_DEFAULTS.format(**BATCH_SIZES)}")
    add(
        "--pretrained", metavar="NAME", help="for encoder, answers and shortener: a model or folder"
    )


def run(args: argparse.Namespace) -> int:
    try:
        _train(args)
    except ModuleNotFoundError as error:
        raise ModelUnavailable(
            Message(
                'Training needs {name}. Install it with: pip install ".[train]"',
                name=str(error.name),
            )
        ) from error
    print(f"Wrote {args.out}")
    return 0


def _train(args: argparse.Namespace) -> None:
    if args.model == "encoder":
        from ringkas.training.bilingual import PRETRAINED
        from ringkas.training.encoder_recipe import train_encoder

        train_encoder(args.corpora, args.out, args.seed, args.pretrained or PRETRAINED)
        return
    if args.model == "points":
        from ringkas.training.points_recipe import train_points

        train_points(args.corpora, args.out, args.seed)
        return
    if args.model == "answers":
        from ringkas.training.answer_recipe import train_answers
        from ringkas.training.word_table import TEACHER

        train_answers(args.corpora, args.out, args.seed, args.pretrained or TEACHER)
        return
    if args.model == "ranker":
        from ringkas.training.ranker import train_ranker

        train_ranker(args.corpora, args.out, args.seed)
        return
    from ringkas.training.recipes import train_bilstm, train_shortener
    from ringkas.training.trainer import Schedule

    batch_size = args.batch_size or BATCH_SIZES[args.model]
    schedule = Schedule(args.steps or STEPS[args.model], batch_size, args.seed)
    if args.model == "bilstm":
        train_bilstm(args.corpora, args.out, schedule)
    else:
        train_shortener(args.corpora, args.out, schedule, args.pretrained)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number above 0")
    return int(text)
