"""Every failure that a reader can meet. Each names its cause and the next step."""

from ringkas.messages import Message


class RingkasError(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class UnreadableFile(RingkasError):
    """The file is missing, damaged or not a document."""


class PasswordNeeded(RingkasError):
    """The file is locked, and no password or a wrong one was given."""


class NoTextFound(RingkasError):
    """The file opened, but holds no text to summarise."""


class TooLarge(RingkasError):
    """The file is past one of the stated limits."""


class InvalidOption(RingkasError, ValueError):
    """An option has a value that cannot be used."""


class ModelUnavailable(RingkasError):
    """A model is missing or damaged."""


class ExportFailed(RingkasError):
    """The summary was not saved. Any earlier file is whole."""


class Cancelled(RingkasError):
    """Raised by a progress callback to stop the work."""

    def __init__(self, message: Message | None = None) -> None:
        super().__init__(message or Message("Cancelled."))
