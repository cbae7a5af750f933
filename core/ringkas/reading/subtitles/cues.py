"""From a subtitle file's cues to what is said: once, and without markup."""

import re
from collections.abc import Iterator, Sequence
from html import unescape
from itertools import pairwise
from typing import NamedTuple

from ringkas.language.phrasing import Phrasing
from ringkas.reading.raw_blocks import tidy

_TIME = r"((?:\d{1,3}:)?\d{1,2}:\d{1,2}(?:[.,]\d{1,3})?)"
_TIMING = re.compile(rf"\s*(?:\d{{1,6}}\s+)?{_TIME} *--> *{_TIME}")
_NOT_A_CUE = re.compile(r"(?:NOTE|STYLE|REGION)(?:\s|$)")
_VOICE = re.compile(r"<v(?:\.[\w.-]+)? ([^<>]{1,80})>")
_MARKUP = re.compile(
    r"<rt>[^<]*+|</?(?:[bcisuv]|font|lang|ruby|rt|span)(?:[. ][^<>]{0,200})?>|<[\d:.]{5,12}>"
    r"|\{(?:\\[^{}]{1,200}|/?[biu])\}|[♪♫]",
    re.IGNORECASE,
)
_LINE_BREAK = re.compile(
    r"\\[Nn]|<br ?/?>|(?=<v[ .])|(?=>>|&gt;&gt;)(?<=\s)|(?<=[.?!]) (?=- ?[A-Z])"
)
_NEW_TURN = re.compile(r">>+ ?|[-–—](?: |(?=[^\W\d]))")
_SPEAKER = re.compile(r"\[?((?:[A-Z][\w.'’-]{0,20}+ ?){1,4}(?:#?\d{1,2}|\([^()]{1,30}\))?)\]?: ")
_BRACKETED = re.compile(r"\[[^\[\]]{1,60}\]|\([^()]{1,60}\)")
_SOUND = Phrasing(r"\b<sounds>\b", topic="subtitles")
_MISSED = Phrasing(r"\b<missed>\b", topic="subtitles")

_LINES_BEFORE, _MOST_LINES_TO_A_CUE = 6, 8
_LONGEST_SOUND, _SURE_REPEAT, _LONGEST_REPEAT = 3, 3, 60  # words
_ROLLING = 0.25  # of the cues, that repeat the one before


class Said(NamedTuple):
    text: str
    start: float  # in seconds
    end: float
    speaker: str | None = None  # if named here. Empty for a new speaker who is not named.


def first_cue(lines: Sequence[str]) -> int | None:
    """The line on which it starts, if the text is subtitles and not a text about them."""
    timings = [at for at, line in enumerate(lines) if "-->" in line and _TIMING.match(line)]
    if not timings or _is_webvtt(lines):
        return 0 if timings else None
    before = sum(1 for line in lines[: timings[0]] if line.strip())
    written = sum(1 for line in lines if line.strip())
    if before > _LINES_BEFORE or written > _MOST_LINES_TO_A_CUE * len(timings):
        return None
    if any(line.startswith("```") for line in lines[: timings[0]]):
        return None
    numbers = (at for at in range(timings[0]) if lines[at].strip().isdigit())
    return max(numbers, default=timings[0])


def said_in(lines: Sequence[str]) -> list[Said]:
    cues = [said for cue in _cues(lines) if (said := list(_without_markup(*cue)))]
    repeats = [0, *(_repeated_words(before, cue) for before, cue in pairwise(cues))]
    if sum(map(bool, repeats)) <= _ROLLING * len(cues):  # people repeat themselves too
        return [said for cue in cues for said in cue]
    return [said for cue, count in zip(cues, repeats, strict=True) for said in _less(cue, count)]


def _is_webvtt(lines: Sequence[str]) -> bool:
    return next(filter(str.strip, lines), "").lstrip().startswith("WEBVTT")


def _cues(lines: Sequence[str]) -> Iterator[tuple[list[str], float, float]]:
    timings = [(at, found) for at, line in enumerate(lines) if (found := _TIMING.match(line))]
    is_webvtt = _is_webvtt(lines)
    is_numbered = any(line.strip().isdigit() for line in lines[: timings[0][0]])
    for (at, timing), end in zip(timings, [*(at for at, _ in timings[1:]), 0], strict=True):
        text = [line.strip() for line in lines[at + 1 : end or len(lines)]]
        if ":" not in (rest := lines[at][timing.end() :]):  # or else it is the cue's settings
            text.insert(0, rest.strip())
        while text and not text[-1] and is_numbered:
            text.pop()
        is_name = is_webvtt and text[-2:-1] == [""] and not lines[end - 2] and end - 2 > at
        if end and text and (is_name or (is_numbered and text[-1].isdigit())):
            text.pop()  # of the next cue
        if is_webvtt:
            notes = (
                n for n in range(1, len(text)) if not text[n - 1] and _NOT_A_CUE.match(text[n])
            )
            text = text[: next(notes, len(text))]
        yield text, _seconds(timing[1]), _seconds(timing[2])


def _seconds(time: str) -> float:
    parts = reversed(time.replace(",", ".").split(":"))
    return sum(float(part) * unit for part, unit in zip(parts, (1, 60, 3600), strict=False))


def _without_markup(lines: Sequence[str], start: float, end: float) -> Iterator[Said]:
    speaker = None
    for line in (part for whole in lines for part in _LINE_BREAK.split(whole)):
        if voice := _VOICE.search(line):
            speaker = tidy(unescape(voice[1]))
        text = tidy(unescape(_MARKUP.sub("", line)))
        if turn := _NEW_TURN.match(text):
            speaker, text = speaker or "", text[turn.end() :]
        text = _without_sounds(text) if "[" in text or "(" in text else text
        if named := _SPEAKER.match(text + " "):
            speaker, text = named[1].strip(), text[named.end() :]
        if text:
            yield Said(text, start, end, speaker)
            speaker = None


def _without_sounds(line: str) -> str:
    def shown(found: re.Match[str]) -> str:
        words = found[0]
        if _MISSED.search(words) or line.startswith(":", found.end()):
            return words
        is_all = words == line and (words[0] == "[" or words.isupper() or line.count(" ") < 2)
        is_short = words.count(" ") < _LONGEST_SOUND
        is_sound = (is_all or (is_short and _SOUND.search(words))) and not re.search(r"\d", words)
        return "" if is_sound else words

    return tidy(_BRACKETED.sub(shown, line))


def _repeated_words(before: Sequence[Said], cue: Sequence[Said]) -> int:
    """How many of its first words ended the cue before it, as in captions that roll."""
    old = [word for said in before for word in said.text.split()][-_LONGEST_REPEAT:]
    new = [word for said in cue for word in said.text.split()]
    if cue[0].speaker and before[-1].speaker and cue[0].speaker != before[-1].speaker:
        return 0
    for count in range(min(len(old), len(new)), 0, -1):
        if old[-count] == new[0] and old[-count:] == new[:count]:
            is_whole = count in (len(old), len(cue[0].text.split()))
            return count if is_whole or count >= _SURE_REPEAT else 0
    return 0


def _less(cue: Sequence[Said], count: int) -> Iterator[Said]:
    for said in cue:
        words = said.text.split()
        if len(words) > count:
            yield said._replace(text=" ".join(words[count:]), speaker=None) if count else said
        count = max(count - len(words), 0)
