"""Whether what a reader typed is a question, or only a topic."""

from ringkas.language.languages import in_any_language

_LONGEST_TOPIC = 4  # words


def is_question(text: str) -> bool:
    words = text.lower().split()
    if not words or "?" in text or "？" in text or len(words) > _LONGEST_TOPIC:
        return bool(words)
    first = words[0].replace("’", "'").partition("'")[0]
    asks_anywhere = not set(in_any_language("asking", "anywhere")).isdisjoint(words)
    return asks_anywhere or first in in_any_language("asking", "openings")
