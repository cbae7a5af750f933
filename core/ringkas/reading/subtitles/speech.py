"""From what subtitles say to paragraphs, each of which knows when its words were said."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ringkas.document import Kind
from ringkas.language.phrasing import Phrasing
from ringkas.language.sentences import is_finished
from ringkas.reading.raw_blocks import Mark, RawBlock, takes_no_space
from ringkas.reading.subtitles.cues import Said

_SPEECH = Mark(Kind.PARAGRAPH, "speech in subtitles")
_OPENER = Phrasing(r"<openers>\b", topic="subtitles")
_SUBJECT = Phrasing(r"<subjects>(?: |$)", topic="subtitles")
_LINK = Phrasing(r"<links>", topic="subtitles")
_WAITING = Phrasing(r"<joining>|<waiting>|<negations>|<subjects>")
_DOTS = ("...", "…")

_PAUSE, _LONG_PAUSE = 0.7, 2.0  # seconds
# In characters.
_USUAL_PARAGRAPH, _MOST_WITHOUT_A_STOP = 450, 400
_SHORTEST_PIECE, _USUAL_PIECE, _LONGEST_PIECE = 25, 120, 260
# How surely a sentence starts at a word.
_AFTER_A_PAUSE, _AT_A_CAPITAL, _AT_AN_OPENER, _AT_A_SUBJECT, _AT_A_LINE, _TIED = 6, 4, 3, 1.5, 1, -8
_SURE = 5


class _Piece(NamedTuple):
    text: str
    time: float
    pause: float | None = None  # before it, if it starts a line


def speech_blocks(speech: Sequence[Said]) -> list[RawBlock]:
    stops = sum(is_finished(said.text) or ". " in said.text for said in speech)
    is_punctuated = stops * _MOST_WITHOUT_A_STOP > sum(len(said.text) for said in speech)
    blocks = []
    for speaker, pieces in _turns(speech):
        for part in _paragraphs(pieces) if is_punctuated else _sentences(pieces):
            blocks.append(_block(speaker, part))
    return blocks


def _turns(speech: Sequence[Said]) -> Iterator[tuple[str, list[_Piece]]]:
    """Each speaker's lines. One who is named in every cue is named in every paragraph."""
    speaker, pieces, ended, named = "", list[_Piece](), 0.0, 0
    for text, start, end, name in speech:
        goes_on = name == "" and pieces and text[0].islower() and pieces[-1].text[-1] in ",;"
        if name is not None and (name != speaker or not name) and not goes_on:
            yield from _as_turns(speaker, pieces, named)
            speaker, pieces, named = name, [], 0
        named += bool(name)
        before = pieces[-1].text if pieces else ""
        if before.endswith(_DOTS) and before.strip(".…") and text.strip(".… "):  # noqa: SIM102
            if text.startswith(_DOTS) or text[0].islower():
                pieces[-1] = pieces[-1]._replace(text=before.rstrip(".… "))
                text = text.lstrip(".… ")
        pieces.append(_Piece(text, start, start - ended))
        ended = end
    yield from _as_turns(speaker, pieces, named)


def _as_turns(speaker: str, pieces: list[_Piece], named: int) -> Iterator[tuple[str, list[_Piece]]]:
    if pieces and named == 1:  # it may be no name, as in "Remember: ...", and so is said once
        yield "", [pieces[0]._replace(text=f"{speaker}: {pieces[0].text}"), *pieces[1:]]
    elif pieces:
        yield speaker, pieces


def _paragraphs(pieces: Sequence[_Piece]) -> Iterator[Sequence[_Piece]]:
    start = length = 0
    for at, piece in enumerate(pieces):
        is_due = length > _USUAL_PARAGRAPH or (piece.pause or 0) >= _LONG_PAUSE
        if at > start and is_due and not piece.text[0].islower() and _ends(pieces[at - 1].text):
            yield pieces[start:at]
            start, length = at, 0
        length += len(piece.text)
    yield pieces[start:]


def _ends(line: str) -> bool:
    """A title such as "Dr." ends no sentence."""
    return is_finished(line) and not (line[-1] == "." and line.rpartition(" ")[2].istitle())


def _sentences(lines: Sequence[_Piece]) -> Iterator[Sequence[_Piece]]:
    """With no punctuation to go by, speech is cut at its pauses and where its words allow."""
    words = [
        _Piece(word, line.time, None if place else line.pause)
        for line in lines
        for place, word in enumerate(line.text.split())
    ]
    start = 0
    while start < len(words):
        best, length = (float("-inf"), start + 1), 0
        for at in range(start + 1, len(words) + 1):
            length += len(words[at - 1].text) + 1
            if length > _LONGEST_PIECE:
                break
            odds = _odds_of_a_start(words, at) if at < len(words) else _AT_AN_OPENER
            if length >= _SHORTEST_PIECE or at == len(words):
                best = max(best, (odds - abs(length - _USUAL_PIECE) / _LONGEST_PIECE, at))
                if odds >= _SURE:
                    best = odds, at
                    break
        yield words[start : best[1]]
        start = best[1]


def _odds_of_a_start(words: Sequence[_Piece], at: int) -> float:
    before, (word, _, pause) = words[at - 1].text, words[at]
    opening = " ".join([piece.text for piece in words[at : at + 2]])
    odds = _AT_AN_OPENER if _OPENER.match(opening) else _AT_A_SUBJECT * bool(_SUBJECT.match(word))
    if pause is not None:
        is_capital = word[0].isupper() and word != "I" and not word.isupper()
        odds += _AT_A_LINE + _AFTER_A_PAUSE * (pause >= _PAUSE) + _AT_A_CAPITAL * is_capital
    if _WAITING.fullmatch(before) or _LINK.fullmatch(before):
        return _TIED
    return _TIED if word.islower() and _LINK.fullmatch(word) else odds


def _block(speaker: str, pieces: Sequence[_Piece]) -> RawBlock:
    texts = [f"{speaker}:"] if speaker else []
    length, times = sum(map(len, texts)), [(0, pieces[0].time)]
    for text, time, _ in pieces:
        if texts and not (takes_no_space(text[0]) and takes_no_space(texts[-1][-1])):
            texts.append(" ")
            length += 1
        if time != times[-1][1]:
            times.append((length, time))
        texts.append(text)
        length += len(text)
    return RawBlock("".join(texts), mark=_SPEECH, times=times)
