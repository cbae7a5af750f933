"""Chosen sentences to shorter ones. Nothing here knows how they were chosen."""

from threading import Thread

from ringkas.models.gpu import start_trial
from ringkas.rewriting.probe import run_probe

__all__ = ["try_gpu"]


def try_gpu() -> Thread | None:
    """Start the trial in the background, unless its verdict is known. Gives a thread to join."""
    return start_trial(run_probe)
