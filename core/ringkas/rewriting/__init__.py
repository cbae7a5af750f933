"""Chosen sentences to condensed ones, on a GPU if there is a good one."""

from os import PathLike
from pathlib import Path
from typing import Literal, NamedTuple

from ringkas.document import Document
from ringkas.messages import Message
from ringkas.progress import Progress
from ringkas.rewriting.gpu import give_up_on, provider_for, try_gpu
from ringkas.rewriting.network import DEFAULT, SHIPPED, GpuFailed
from ringkas.rewriting.providers import CPU, gpu_provider_loads
from ringkas.rewriting.rewriter import Choose, Rewriter
from ringkas.summary import Passage

__all__ = ["Rewritten", "gpu_provider_loads", "rewrite", "try_gpu"]


class Rewritten(NamedTuple):
    passages: tuple[Passage, ...]
    device: Literal["cpu", "gpu"]
    notices: tuple[Message, ...] = ()


def rewrite(
    document: Document,
    choose: Choose,
    *,
    model: str | PathLike[str] | None,
    guard: bool,
    device: str,
    progress: Progress,
) -> Rewritten:
    """`choose` runs the selector, counting each sentence's words as it is told to."""
    if document.language != "en":
        passages = tuple(
            Passage.quoting(document, document.sentences[index]) for index in choose(None)
        )
        notice = Message("Only English can be shortened, so these sentences are as written.")
        return Rewritten(passages, "cpu", (notice,))

    folder = DEFAULT if model is None else SHIPPED.get(str(model), Path(model).absolute())

    def write(provider: str) -> tuple[Passage, ...]:
        return tuple(Rewriter(document, folder, guard, provider, progress).write(choose))

    if (provider := provider_for(device)) != CPU:
        try:
            return Rewritten(write(provider), "gpu")
        except GpuFailed:
            give_up_on(provider)
    notice = Message("No graphics card could be used, so the processor shortened the sentences.")
    return Rewritten(write(CPU), "cpu", (notice,) if device == "gpu" else ())
