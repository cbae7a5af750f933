import pytest

import ringkas
from reading.made_files import body, read

ASKED = "New keepers often ask me whether you should open the hive in winter."
ANSWER = "You should never feed the bees with honey from a shop."


def srt(*cues, gap=0.1, length=3):
    def time(seconds):
        return f"00:{int(seconds // 60):02}:{seconds % 60:06.3f}".replace(".", ",")

    starts = (n * (length + gap) for n in range(len(cues)))
    return "".join(
        f"{n}\n{time(start)} --> {time(start + length)}\n{cue}\n\n"
        for n, (start, cue) in enumerate(zip(starts, cues, strict=True), 1)
    )


PLAIN = srt(
    "New keepers often\nask me whether",
    "you should open the hive in winter. You should never",
    "feed the bees with honey from a shop.",
)
STYLED = srt(
    '{\\an8}<i>New keepers</i> often <font color="#ff0">ask</font> me whether...',
    "[BEES BUZZING]",
    "...you should open the hive in winter. (laughs)",
    "♪ ♪",
    "You should never feed the bees\\Nwith honey from a shop.",
)
VTT = """\
WEBVTT - Bees
Kind: captions

STYLE
::cue { color: yellow; }

intro
00:01.000 --> 00:04.000 align:start position:0%
<c.loud>New keepers</c> often<00:02.000> ask me&nbsp;whether

NOTE Check this line
with the speaker.

a1b2/17-0
00:04.000 --> 00:08.000
you should open the hive in winter.

01:00:08.000 --> 01:00:09.000
You should never feed the bees with honey from a shop.
"""


@pytest.mark.parametrize(
    "text",
    [PLAIN, STYLED, VTT, PLAIN.replace("\n\n", "\n"), PLAIN.replace("\n", "\n\n")],
    ids=["srt", "styled", "vtt", "no blank lines", "double spaced"],
)
def test_cues_become_running_sentences(tmp_path, text):
    saved = text.replace("\n", "\r\n")
    files = (read(tmp_path, saved.encode(code), "talk.txt") for code in ("utf-8-sig", "utf-16"))
    for document in (ringkas.parse(text), *files):
        assert " ".join(document.text.split()) == f"{ASKED} {ANSWER}"
        assert body(document) == [ASKED, ANSWER]


def test_a_sentence_is_cited_by_its_time(tmp_path):
    document = ringkas.parse(VTT)
    assert [sentence.time for sentence in document.sentences] == [1, 3608]
    ringkas.export(ringkas.summarize(document, percent=100), tmp_path / "summary.txt")
    saved = " ".join((tmp_path / "summary.txt").read_text("utf-8").split())
    assert f"{ASKED} (at 0:01)" in saved and f"{ANSWER} (at 1:00:08)" in saved


def test_a_number_that_is_said_is_kept():
    said = srt("The fee for this year is", "250", "pounds, or [inaudible] less (for members).")
    assert body(ringkas.parse(said)) == [
        "The fee for this year is 250 pounds, or [inaudible] less (for members)."
    ]


@pytest.mark.parametrize(
    "cues",
    [
        ["<v Dana>Shall we open</v>", "<v Dana>the hive today?</v>", "<v Lee>It is too cold.</v>"],
        ["Dana: Shall we open", "Dana: the hive today?", "Lee: It is too cold."],
        [">> Dana: Shall we open", "the hive today? >> Lee: It is", "too cold."],
    ],
)
def test_speakers_are_named_once_a_turn(cues):
    assert (
        ringkas.parse(srt(*cues)).text
        == "Dana: Shall we open the hive today?\n\nLee: It is too cold."
    )


def test_a_dash_starts_another_speaker():
    assert (
        ringkas.parse(srt("- Shall we open it?\n- Not today.")).text
        == "Shall we open it?\n\nNot today."
    )


@pytest.mark.parametrize(
    "cues",
    [
        [" \nNew keepers often", "New keepers often\n ", "New keepers often\nask me whether you",
         "ask me whether you\n ", "ask me whether you\nshould open the hive in winter."],
        ["New keepers", "New keepers often ask", "New keepers often ask me whether you",
         "me whether you should open the hive in winter."],
    ],
)  # fmt: skip
def test_rolling_captions_say_each_word_once(cues):
    assert ringkas.parse(srt(*cues, gap=0)).text == ASKED


def test_what_someone_says_twice_is_kept():
    assert ringkas.parse(srt(ASKED, "No.", "No.", ANSWER, "That is all.")).text.count("No.") == 2


def test_speech_without_punctuation_is_cut_where_its_words_allow():
    said = [
        "today we are looking at how to keep a colony of bees alive through a long cold winter",
        "so you should never feed the bees with honey from a shop because it can carry disease "
        "into the hive and kill them",
        "now the best food is plain white sugar unless the colony has enough stores of its own",
        "next we check the roof for leaks and put a guard on the door to keep the mice out",
    ]
    words = " ".join(said).split()
    cues = [" ".join(words[at : at + 7]) for at in range(0, len(words), 7)]
    sentences = body(ringkas.parse(srt(*cues)))
    assert " ".join(sentences) == " ".join(said) and len(sentences) > 2
    assert all(any(whole in sentence for sentence in sentences) for whole in said)
    paused = ["the hive must stay closed all winter", "bees eat their stores very slowly"]
    assert body(ringkas.parse(srt(*paused, gap=1.5))) == paused


def test_no_piece_ends_at_a_word_that_governs_the_next():
    for lead in range(0, 30, 3):
        said = "x" * lead + " keepers must never feed honey" * 20
        assert not any(s.endswith(("must", "never")) for s in body(ringkas.parse(srt(said))))


def test_subtitles_of_nothing_but_sounds_have_no_text(tmp_path):
    with pytest.raises(ringkas.NoTextFound):
        read(tmp_path, srt("[Music]", "♪").encode())


def test_a_text_about_subtitles_is_not_taken_for_them():
    text = f"{ASKED}\n\n```\n{srt('An example.')}```\n\n{ANSWER}"
    assert "-->" in ringkas.parse(text).text
