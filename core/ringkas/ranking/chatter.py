"""The "Yes." and "OK." of a transcript, which only the speakers' names tell apart."""

from collections import Counter
from collections.abc import Sequence

_LONGEST_NAME, _LONGEST_REMARK = 30, 20  # characters
_FEWEST_TURNS = 10  # with which a label is a speaker's, and not a form's


def chatter_in(texts: Sequence[str]) -> list[int]:
    turns = {at: text.partition(": ") for at, text in enumerate(texts) if ": " in text}
    speakers = Counter(name for name, _, _ in turns.values() if len(name) <= _LONGEST_NAME)
    return [
        at
        for at, (name, _, remark) in turns.items()
        if speakers[name] >= _FEWEST_TURNS
        and len(remark) <= _LONGEST_REMARK
        and not any(map(str.isdigit, remark))
    ]
