"""Train a model and export it.

Corpora are JSON Lines files (plain or .xz) with the fields `text` and `summary`. The folder
holds a checkpoint: run the same command again to go on from it. Needs the `train` extra.
"""

import argparse
from pathlib import Path

from ringkas.errors import ModelUnavailable
from ringkas.messages import Message

STEPS = {"bilstm": 7000, "t5": 5400}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "model",
        choices=["encoder", "points", "answers", "ranker", *STEPS],
        help="encoder reads English and Malay, points and ranker choose sentences,"
        " answers finds those that answer a question,"
        " t5 shortens them, bilstm is Gui et al.'s model",
    )
    add("corpora", nargs="+", type=Path, metavar="CORPUS", help="texts with their summaries")
    add("-o", "--out", type=Path, required=True, metavar="FOLDER", help="where the model goes")
    add("--seed", type=int, default=0, help="the same seed gives the same model (default: 0)")
    add(
        "--steps",
        type=_positive,
        help="batches to train on (default: {bilstm} for bilstm, {t5} for t5)".format(**STEPS),
    )
    add("--batch-size", type=_positive, default=32, help="examples a step (default: %(default)s)")
    add("--pretrained", metavar="NAME", help="for encoder and answers: a model, or its folder")
    add = parser.add_argument_group("t5 only").add_argument
    add("--sentences", type=_positive, default=43_000, help="to label (default: %(default)s)")
    add("--backbone", default="google-t5/t5-small", help="name or folder (default: %(default)s)")
    add("--parser", default="en_core_web_trf", help="spaCy pipeline (default: %(default)s)")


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
    from ringkas.training.recipes import train_bilstm, train_t5
    from ringkas.training.trainer import Schedule

    schedule = Schedule(args.steps or STEPS[args.model], args.batch_size, args.seed)
    if args.model == "bilstm":
        train_bilstm(args.corpora, args.out, schedule)
    else:
        options = {name: getattr(args, name) for name in ("sentences", "backbone", "parser")}
        train_t5(args.corpora, args.out, schedule, **options)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number above 0")
    return int(text)
