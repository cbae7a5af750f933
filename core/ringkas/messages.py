"""Sentences that the engine says to a reader."""

from collections.abc import Callable
from typing import Self


class Message(str):
    """An English sentence that remembers its template, so that the window can translate it.

    Always pass the template as a literal: translations are collected from the source.
    """

    template: str
    values: dict[str, str | int]

    def __new__(cls, template: str, /, **values: str | int) -> Self:
        message = super().__new__(cls, template.format(**values))
        message.template, message.values = template, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, str | int]]:
        return (self.template,), self.values


class Hint(Message):
    """A notice about this run, such as what to try next. It is shown, and never saved."""


Labels = Callable[[Message], str]
"""Translates one of the engine's messages. `str` leaves it in English."""
