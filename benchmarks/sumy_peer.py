"""sumy, as the peer of the benchmarks. Needs `pip install sumy`."""

import re
from functools import cache

import sentencex
import Stemmer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.summarizers.luhn import LuhnSummarizer
from sumy.utils import get_stop_words

_SUMMARIZERS = {"lexrank": LexRankSummarizer, "luhn": LuhnSummarizer}


class _Tokenizer:
    """Faster than sumy's own, which also needs a download."""

    def to_sentences(self, paragraph: str) -> list[str]:
        return list(filter(None, map(str.strip, sentencex.segment("en", paragraph))))

    def to_words(self, sentence: str) -> list[str]:
        return re.findall(r"[^\W\d_][\w'-]*", sentence)


def summarize_with_sumy(text: str, method: str, words: int) -> list[str]:
    """With a cached C stemmer, so that sumy is timed at its best."""
    summarizer = _SUMMARIZERS[method](cache(Stemmer.Stemmer("english").stemWord))
    summarizer.stop_words = get_stop_words("english")
    document = PlaintextParser(text, _Tokenizer()).document
    sentence_words = len(text.split()) / max(1, len(document.sentences))
    return list(map(str, summarizer(document, max(1, round(words / sentence_words)))))
