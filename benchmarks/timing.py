"""What the benchmarks share: timing a call or a whole process, and printing a table."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple


class Measured(NamedTuple):
    seconds: float
    megabytes: float  # peak, of the largest process
    output: str = ""


def best_of(action: Callable[[], object], repeats: int = 3) -> float:
    """The least time, in seconds: the rest is other work on the machine."""
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        action()
        times.append(time.perf_counter() - started)
    return min(times)


def measure_process(*command: object) -> Measured:
    """Call it from a small process: Linux starts a child's peak memory at its parent's."""
    words = [str(word) for word in command]
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is compiled already
    started = time.perf_counter()
    with subprocess.Popen(words, stdout=subprocess.PIPE, encoding="utf-8") as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    if status:
        sys.exit(f"This failed: {' '.join(words)}")
    return Measured(
        seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 1024), output
    )


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{seconds * 1000:.{0 if seconds >= 0.01 else 1}f} ms"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """In Markdown, each row as soon as it is known."""
    print("|", " | ".join(header), "|")
    print("| --- " * len(header) + "|")
    for row in rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)
    print()
