"""The one selector: from sentences in order of merit to a summary of the length asked for."""

from collections.abc import Callable, Collection, Iterable


def select(
    best_first: Iterable[int],
    size_of: Callable[[int], int],
    budget: float,
    pinned: Collection[int] = (),
) -> list[int]:
    """The pinned, then the best for as long as one more brings the size nearer to the budget."""
    chosen = set(pinned)
    total = sum(map(size_of, chosen))
    for place in best_first:
        if place in chosen:
            continue
        size = size_of(place)
        if chosen and total + size / 2 > budget:
            break
        chosen.add(place)
        total += size
    return sorted(chosen)
