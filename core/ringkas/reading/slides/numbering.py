"""PowerPoint's bullets and automatic numbers, as the levels of a list."""

from ringkas.reading.styled.list_numbers import BY_FIRST_NUMBER, Item, ListLevel, RunningCounter

_FIRST_NUMBERS = {"alphaLc": "a", "alphaUc": "A", "romanLc": "i", "romanUc": "I"}
_TEMPLATES = {"ParenBoth": "(%{})", "ParenR": "%{})", "Plain": "%{}"}


def automatic_number(scheme: str, start: int, at: int) -> ListLevel:
    """From a name such as "romanLcParenBoth", for the level `at`, from 0."""
    first = next((n for name, n in _FIRST_NUMBERS.items() if scheme.startswith(name)), "1")
    template = next((t for name, t in _TEMPLATES.items() if scheme.endswith(name)), "%{}.")
    return ListLevel(template.format(at + 1), BY_FIRST_NUMBER[first], start)


def next_item(counter: RunningCounter, at: int, bullet: ListLevel | None) -> Item | None:
    """A paragraph without a bullet is an item if it is indented."""
    item = counter.item(lambda _: bullet, at)
    return item if at or bullet else None
