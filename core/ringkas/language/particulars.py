"""Where the dates, time limits and sums of money stand in a sentence."""

import re
from functools import cache

from ringkas.document import Span
from ringkas.language.languages import in_any_language


def particulars_in(text: str) -> tuple[Span, ...]:
    """By every language's words at once, since letters mix them."""
    return tuple(match.span() for match in _pattern().finditer(text))


@cache
def _pattern() -> re.Pattern[str]:
    def any_of(name: str) -> str:
        words = sorted(set(in_any_language("particulars", name)), key=len, reverse=True)
        return f"(?:{'|'.join(map(re.escape, words))})"

    figure = r"\d+(?:[.,]\d+)*"
    word = any_of("numbers")
    number = rf"(?:{figure}(?: {word})?|{word}(?:[ -](?:{any_of('joins')} )?{word})*)"
    day = rf"\d{{1,2}}{any_of('ordinals')}?"
    month = rf"(?=(?-i:[A-Z])){any_of('months')}"
    year = r"(?:,? \d{4})?"
    forms = (
        rf"(?:[£$€¥]|{any_of('money_before')}) ?{figure}(?: ?{any_of('multipliers')})?",
        rf"{number} ?{any_of('money_after')}",
        rf"{day} (?:of )?{month}{year}",
        rf"{month} (?:\d{{4}}|{day}{year})",
        r"\d{1,2}[/.-]\d{1,2}[/.-]\d{2,4}|\d{4}-\d\d-\d\d",
        rf"{number}(?: \(\d+\))?[ -](?:{any_of('before_periods')} )?{any_of('periods')}",
        rf"{figure} ?(?:%|{any_of('percent')})",
    )
    return re.compile(rf"(?<!\w)(?:{'|'.join(forms)})(?!\w)", re.IGNORECASE)
