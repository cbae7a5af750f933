"""Whether what stands on the two sides of a gap still makes one sentence, of the same scope."""

from ringkas.rewriting.guard_lists import Listed
from ringkas.rewriting.tokens import is_punctuation

SEPARATORS = frozenset([",", ";", ":", "--", "-"])
FINAL = frozenset(".!?)]")

_LONGEST_ITEM = 5  # words of an item in a list


def joins_soundly(listed: Listed, start: int, stop: int) -> bool:
    """With the words from `start` up to `stop` left out."""
    gap = _Gap(listed, start, stop)
    faults = (
        gap.unpairs,
        gap.mispunctuates,
        gap.breaks_a_phrase,
        gap.breaks_a_list,
        gap.widens_a_superlative,
        gap.widens_a_condition,
        gap.takes_a_sign,
        gap.takes_what_was_announced,
    )
    return not any(fault() for fault in faults)


class _Gap:
    def __init__(self, listed: Listed, start: int, stop: int) -> None:
        self._listed, self._forms, self._start, self._stop = listed, listed.forms, start, stop
        self._before = self._forms[start - 1] if start else ","
        self._after = self._forms[stop] if stop < len(self._forms) else "."
        self._clause = max((at for at in range(start) if self._forms[at] in SEPARATORS), default=0)

    def unpairs(self) -> bool:
        gap = self._forms[self._start : self._stop]
        if self._start == 0 and gap[0] == '"' and '"' not in self._forms[1:]:
            gap = gap[1:]  # legislation opens each quoted paragraph and closes only the last
        paired = gap.count("(") == gap.count(")") and gap.count("[") == gap.count("]")
        return bool(not paired or gap.count('"') % 2 or gap.count("'") % 2)

    def mispunctuates(self) -> bool:
        rest = self._forms[self._stop :]
        # A dropped ending takes its full stop along; the model then writes a new one.
        ends_wrongly = rest == ["."] or (not rest and "." not in self._forms[-2:])
        dangles = self._before in SEPARATORS or self._before in "(["
        asks = "?" in self._forms[self._start : self._stop]
        stops = "." if is_punctuation(self._after) else ".:;"
        merges = self._forms[self._start] in stops and bool(rest)
        return ends_wrongly or asks or merges or (dangles and self._after in SEPARATORS | FINAL)

    def breaks_a_phrase(self) -> bool:
        start, stop, has = self._start, self._stop, self._has
        article = self._before in ("a", "an") and (self._before == "an") != (
            self._after[0] in "aeiou"
        )
        # "in partnership [with]", "focus [on doing]" and "so near [that]"
        idiom = (has("idiom_openers", start - 2) and has("links", start)) or has(
            "complements", start
        )
        degree = has("degrees", 1, start) and has("results", start + 1, stop)
        # "the method of [(Lim, 2004)] for" and "[The dean] said"
        ends_there = is_punctuation(self._after) or has("links", stop) or has("joiners", stop)
        unfinished = has("unfinished", start - 1) and ends_there
        opens = start == 0 and not is_punctuation(self._forms[stop - 1])
        speaker = opens and self._listed["qualifiers.attribution"][stop : stop + 1].any()
        # "If you want a copy[, please write]."
        is_main = has("subordinators", 0) and stop == len(self._forms) and self._forms[start] == ","
        main_clause = is_main and "," not in self._forms[:start]
        unfinished = unfinished or has("after_an_opening", stop + (self._after == ","))
        # "bring the club [under the council]"
        placed = has("placing", self._clause, start) and has("places", start)
        return bool(article or idiom or degree or unfinished or speaker or main_clause or placed)

    def breaks_a_list(self) -> bool:
        forms, start, stop, has = self._forms, self._start, self._stop, self._has
        opening = next(place for place in range(start, stop) if not is_punctuation(forms[place]))
        if has("joiners", opening):  # "rice, flour[, and oil]"
            before = forms[max(start - _LONGEST_ITEM, 0) : max(start - 1, 0)]
            is_paired = has("pairs", start - 2 * _LONGEST_ITEM, start)  # "between Ipoh [and Kulim]"
            return is_paired or "," in before or "," in forms[opening : stop - 1]
        if has("relatives", opening):  # "the old court[, which stays, and a new one]"
            return any(forms[at - 1] == "," and has("joiners", at) for at in range(opening, stop))
        # "rice[, flour,] and oil"
        is_item = "," in forms[max(start - 1, 0) : opening] and not has("asides", opening)
        rest = stop + (self._after == ",")
        one_more = forms[rest + 1 : rest + 2] == [","] and has("joiners", rest + 2)
        if is_item and (one_more or has("joiners", rest)):
            return True
        # "rice[, flour and oil]"
        is_noun = self._listed.content[opening] and not self._listed["shapes.openers"][opening]
        is_noun = is_noun and self._listed.words[opening].spelling.islower()
        # "tell the nurse[, the doctor, or any other officer]"
        is_noun = is_noun or (has("determiners", opening) and "," in forms[opening : stop - 1])
        return bool(
            is_item and is_noun and has("joiners", opening, min(stop, opening + 2 * _LONGEST_ITEM))
        )

    def widens_a_superlative(self) -> bool:
        """As in "the longest bridge [in the county]"."""
        listed, start = self._listed, self._start
        marks = listed["superlatives.marks"] & ~listed["superlatives.lookalikes"]
        return bool(listed["superlatives.fields"][start] and marks[self._clause : start].any())

    def widens_a_condition(self) -> bool:
        """As in "if a snake [(cobra or krait)] bites you"."""
        listed, start = self._listed, self._start
        is_worded = self._forms[start] == "(" and listed.words[start + 1].spelling.islower()
        return bool(is_worded and listed["qualifiers.condition"][self._clause : start].any())

    def takes_a_sign(self) -> bool:
        """As in "blood of group O[- (rare)]"."""
        words, start = self._listed.words, self._start
        is_attached = start > 0 and words[start - 1].end == words[start].start
        return is_attached and self._forms[start] == "-"

    def takes_what_was_announced(self) -> bool:
        """As in "for two reasons[: it is cheap, and it is quick]"."""
        start = self._start
        return self._forms[start] in (":", "--") and self._has("announcers", 0, start)

    def _has(self, name: str, first: int, stop: int | None = None) -> bool:
        """Is the word at `first`, or any from there up to `stop`, in this list?"""
        places = slice(max(first, 0), max(first + 1 if stop is None else stop, 0))
        return bool(self._listed[f"constructions.{name}"][places].any())
