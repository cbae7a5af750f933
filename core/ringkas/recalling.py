"""Two ways of not doing work twice."""

from collections.abc import Callable, Hashable, Iterator
from itertools import count, islice
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")


class Recent:
    """Keeps the few results that were used last."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._results: dict[Hashable, Any] = {}

    def recall(self, key: Hashable, make: Callable[[], Value]) -> Value:
        result: Value = self._results.pop(key) if key in self._results else make()
        self._results[key] = result
        if len(self._results) > self._most:
            del self._results[next(iter(self._results))]
        return result


class Replayed(Generic[Value]):
    """A sequence whose items are each worked out when first needed, and can be gone over again."""

    def __init__(self, source: Iterator[Value], ready: int = 0) -> None:
        self._source = source
        self.known = list(islice(source, ready))

    def __iter__(self) -> Iterator[Value]:
        for rank in count():
            if rank == len(self.known):
                self.known += islice(self._source, 1)
            if rank == len(self.known):
                return
            yield self.known[rank]
