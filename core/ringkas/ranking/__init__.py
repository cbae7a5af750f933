"""Score a document's sentences, and choose among them."""

from ringkas.document import Document

METHODS = ("auto", "lead", "luhn", "edmundson", "lexrank")

_PAGE_WORDS = 450


def body_words(document: Document) -> int:
    """The number of words that a summary is chosen from."""
    from ringkas.ranking.ranked import ranked

    return int(ranked(document).body.words.sum())


def default_words(document: Document) -> int:
    return suitable_words(body_words(document))


def suitable_words(words: int) -> int:
    """About a quarter of a short text, levelling off at about a page."""
    quarter = words / 4
    return max(1, round(quarter / (1 + (quarter / _PAGE_WORDS) ** 1.5) ** (1 / 1.5)))
