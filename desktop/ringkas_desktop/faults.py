"""What becomes of an error that nobody foresaw."""

import sys

from ringkas.errors import RingkasError
from ringkas.messages import Message


def report_fault(error: BaseException) -> RingkasError:
    """Say where it happened on standard error, and return a plain sentence for the reader.

    The error's own words are left out, because they may quote the document.
    """
    import traceback

    if sys.stderr:
        frames = "".join(traceback.format_tb(error.__traceback__))
        print(f"{type(error).__name__} at:\n{frames}", file=sys.stderr)
    return RingkasError(
        Message("Something went wrong inside Ringkas. Your files are unchanged. Please try again.")
    )
