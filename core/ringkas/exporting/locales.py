"""The paper that the reader prints on, and the dictionary that Word should proof with."""

import os
import re
import sys

RIGHT_TO_LEFT = frozenset({"ar", "fa", "he", "ps", "ur", "yi"})
EAST_ASIAN = frozenset({"ja", "ko", "zh"})

A4, LETTER = (11906, 16838), (12240, 15840)  # in twentieths of a point

# From Unicode CLDR's measurement data.
_LETTER_REGIONS = re.compile("BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE")
_USUAL_TAGS = (
    "ar-SA ca-ES cs-CZ da-DK de-DE el-GR es-ES et-EE fa-IR fi-FI fr-FR he-IL hi-IN hu-HU id-ID "
    "it-IT ja-JP ko-KR lt-LT ms-MY nb-NO nl-NL pl-PL pt-BR ro-RO ru-RU sv-SE ta-IN th-TH tr-TR "
    "uk-UA ur-PK vi-VN zh-CN"
)
_TAG_OF = {tag[:2]: tag for tag in _USUAL_TAGS.split()} | {"no": "nb-NO"}
_BRITISH = ("isation", "ised ", "ising ", "colour", "favour", "labour", "haviour", "centre")
_AMERICAN = ("ization", "ized ", "izing ", "color", "favor", "labor ", "havior", "center")


def paper_size() -> tuple[int, int]:
    return LETTER if _LETTER_REGIONS.fullmatch(_region()) else A4


def proofing_tag(language: str, text: str) -> str:
    """English follows the text's own spelling, so that Word does not underline it."""
    if language != "en":
        return _TAG_OF.get(language, language)
    lead = sum(map(text.count, _AMERICAN)) - sum(map(text.count, _BRITISH))
    return "en-US" if lead > 0 or (lead == 0 and _region() == "US") else "en-GB"


def _region() -> str:
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(8)
        ctypes.windll.kernel32.GetUserDefaultGeoName(name, len(name))
        return name.value
    setting = os.getenv("LC_ALL") or os.getenv("LC_PAPER") or os.getenv("LANG") or ""
    return setting.partition("_")[2][:2]
