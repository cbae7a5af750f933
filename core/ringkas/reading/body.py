"""Which sentences of the prose could stand in a summary."""

import re
import string

from ringkas.language.sentences import is_finished
from ringkas.reading.raw_blocks import length_in_words

# Looking for a few plain cues first is many times faster than running the pattern everywhere.
_NOTICE_CUES = (
    *("opyright", "COPYRIGHT", "©", "icens", "icenc", "ights reserved", "ights Reserved", "ISBN"),
    *("ISSN", "doi", "DOI", "ermission", "rademark", "reprints", "ak cipta", "ak Cipta", "cookies"),
    *(
        "rinted in",
        "ownloaded from",
        "last edited",
        "full text",
        "WARRANT",
        "free software",
        " thank ",
        "supported",
        "funded",
        "版权",
    ),
)
_NOTICE = re.compile(
    r"©|copyright:? (?:\(c\) ?)?(?:by |\d{4})|^copyright \S+ .{0,40}\d{4}"
    r"|all rights reserved|hak cipta (?:terpelihara|dilindungi)|版权所有|is[bs]n\b:? ?[\d(\[-]"
    r"|doi(?::|\.org| 10\.)|this is an open.access article|to copy otherwise, "
    r"|this\b.{0,60} (?:is|are) (?:\w+ )?(?:licen[sc]ed|distributed|released) under"
    r"|under (?:the terms of )?(?:an?|the) (?:creative commons|cc[ -]by)[\w ,.-]{0,60}licen[sc]e"
    r"|under the terms of the (?:gnu|apache|mit) "
    r"|permission (?:to make digital|is (?:hereby )?granted)"
    r"|no part of this \w+ may be|(?:is a|are) (?:registered )?trademarks? (?:or|of)"
    r"|(?:purchase|order) reprints|site uses cookies|we use cookies"
    r"|^downloaded from"
    r"|^printed in [\w ]{2,30}\.?$|this page was last edited"
    r"|full text archive of this journal"
    r"|^(?:we|the authors?) (?:also )?(?:would like to |wish to )?thank "
    r"|^this (?:work|research|study) (?:was|is) (?:\w+ly )?(?:supported|funded) (?:in part )?by"
    r"|comes with absolutely no warranty|this is free software"
    r"|without warrant(?:y|ies) of any kind"
)
_ADDRESS = re.compile(r"(?:https?://|www\.)\S+|[\w}]@[\w-]+\.[a-z]\S*")
_CODE = re.compile(
    r"::=|[{};]$(?<![\w)”\"'.%];)|\w\(\);|^[$>#]|:~[$#] | (?:--|–)[a-z]{3}|</\w+>$|[=!]==|&&"
)
_NOT_LETTERS = (string.digits + string.punctuation).encode()
_FORMULA_SIGNS = re.compile("[=<>|^{}←-⋿⟨⟩⟦-⟿⨀-⫿\U0001d400-\U0001d7ff\ufffd\ue000-\uf8ff]")


def has_notice_cue(text: str) -> bool:
    return any(map(text.__contains__, _NOTICE_CUES))


def is_notice(sentence: str) -> bool:
    """Is it the publisher's or printer's wording: a copyright, a licence, an ISBN?"""
    return has_notice_cue(sentence) and bool(_NOTICE.search(sentence.lower()))


def is_readable(sentence: str) -> bool:
    """Is it words, rather than figures, a formula, code or an address?"""
    if sentence[0] in ",;:)":
        return False
    encoded = sentence.encode()
    spaces = encoded.count(b" ")
    signs = len(encoded) - len(encoded.translate(None, _NOT_LETTERS))
    size = len(sentence) - spaces
    if signs > (0.5 if is_finished(sentence) else 0.35) * size and signs > 3:
        return False
    if size < 2.6 * spaces or not (sentence[0].isalpha() or any(map(str.isalpha, sentence))):
        return False
    if len(encoded) > len(sentence) or "=" in sentence or "{" in sentence:
        formula = len(_FORMULA_SIGNS.findall(sentence))
        if formula > 2 - ("=" in sentence) and formula * 6 > length_in_words(sentence):
            return False
        if formula and (size < 3.7 * spaces or _FORMULA_SIGNS.search(sentence, 0, 2)):
            return False
    if "@" in sentence or "//" in sentence or "www." in sentence:
        rest = _ADDRESS.sub("", sentence)
        if len(rest) < len(sentence) and (length_in_words(rest) < 5 or not is_finished(sentence)):
            return False
    return "......" not in sentence and (sentence[-1] == "." or not _CODE.search(sentence))


def is_fragment(sentence: str, *, fewest: int) -> bool:
    """Is it a label or a name? Without a full stop, it takes `fewest` words to be more."""
    if is_finished(sentence):
        named = len(sentence) < 60 and sentence[-1] == "." and " " in sentence
        return named and (sentence.istitle() or sentence.isupper())
    if length_in_words(sentence) < fewest:
        return True
    words = sentence.split()
    return sum(word[0].islower() for word in words) < sum(word[0].isupper() for word in words)


def is_cut_off(sentence: str, *, opens: bool) -> bool:
    """Is it only part of a sentence, as a formula or an unread page leaves behind?"""
    first = sentence.partition(" ")[0]
    headless = opens and (first[0] == "." or (first.islower() and first.rstrip(",").isalpha()))
    return headless or not (is_finished(sentence) or sentence.rstrip("-–—").endswith((":", "：")))
