"""What a sentence is shown with: its number, and the words that it cannot be read without."""

from bisect import bisect_right
from collections import defaultdict

from ringkas.document import Document, Sentence, Span

_LEADS_ON = tuple(":：;,.?!…-–—")


def label_of(document: Document, sentence: Sentence) -> str | None:
    label = document.blocks[sentence.block].label
    return document.text_of(label) if label else None


def lead_in_of(document: Document, sentence: Sentence) -> str | None:
    """Its parts as one line, such as "Before surgery – 4.2 You must not:"."""
    text = ""
    for span in lead_in_spans(document, sentence):
        block = document.blocks[bisect_right(document.blocks, span[0], key=lambda b: b.start) - 1]
        if text:
            text += " " if text.endswith(_LEADS_ON) else " – "
        if block.label and block.label[1] <= span[0]:
            text += document.text_of(block.label) + " "
        text += document.text_of(span)
    return text or None


def lead_in_spans(document: Document, sentence: Sentence) -> list[Span]:
    """Without any that is part of the sentence itself, as a run-in "Myth:" may be."""
    spans = document.blocks[sentence.block].lead_in
    return [span for span in spans if span[1] <= sentence.start or sentence.end <= span[0]]


class Openings:
    """The sentences that are others' lead-ins, and so never stand alone.

    Sentences are named by their place in the document.
    """

    def __init__(self, document: Document) -> None:
        sentences = document.sentences
        led: defaultdict[Span, list[int]] = defaultdict(list)
        for block in document.blocks:
            for place in document.places_within(block[:2]) if block.lead_in else ():
                for span in lead_in_spans(document, sentences[place]):
                    led[span] += [place] * sentences[place].body
        self._items: dict[int, list[int]] = {}
        for span, items in led.items():
            for place in document.places_within(span) if items else ():
                self._items.setdefault(place, []).extend(items)

    def __contains__(self, place: int) -> bool:
        return place in self._items

    def items_of(self, place: int) -> list[int]:
        """The sentences that it leads to and that can stand, or else the sentence itself."""
        if place not in self._items:
            return [place]
        return [item for item in self._items[place] if item not in self._items]
