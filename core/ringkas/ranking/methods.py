"""The methods. The API, the command line and the window all take their list from here.

A method's module has `score(body)`, with a number for each sentence. One that orders the sentences
itself has `best_first(body, pull, device)` instead.
"""

from typing import NamedTuple

from ringkas.messages import Message


class Method(NamedTuple):
    title: Message
    explanation: Message


# Each name is that of a module in this package, which is imported on first use.
METHODS = {
    "auto": Method(
        Message("Automatic (recommended)"), Message("Weighs many signs to suit each document.")
    ),
    "lead": Method(Message("Opening sentences (Lead)"), Message("Takes the start. Good for news.")),
    "luhn": Method(
        Message("Frequent words (Luhn)"), Message("Prefers sentences full of much-used words.")
    ),
    "edmundson": Method(
        Message("Cue words (Edmundson)"),
        Message("Goes by headings and words like “in conclusion”."),
    ),
    "lexrank": Method(
        Message("Central sentences (LexRank)"),
        Message("Prefers sentences that resemble many others."),
    ),
}
WITHOUT_A_MODEL = "lexrank"  # what stands in for a method whose model is damaged
