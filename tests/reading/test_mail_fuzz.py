"""Whatever is done to an e-mail or to subtitles, out comes a document or a plain refusal."""

import re
from contextlib import suppress
from html import escape

import pytest
from compressed_rtf import compress
from hypothesis import given, settings
from hypothesis import strategies as st

import ringkas
import trial_mail as made
from reading import test_mail_files as files
from reading import test_mail_threads as threads
from reading import test_subtitles as subtitles
from reading.made_files import read
from reading.test_properties import EDITS, assert_read_or_refused, assert_well_formed, mutated

THREAD = [
    *(
        "",
        "",
        ">",
        "> ",
        ">> x",
        "--",
        "-- ",
        "Regards,",
        "Thanks",
        "Dana",
        "Tel: 01632 960123",
        "P.S.",
    ),
    *("On 04/01/2027 10:15, Lee wrote:", "> On Monday, Lee wrote:", "Sent from my iPhone", "Hi,"),
    *(
        threads.NEW,
        f"> {threads.OLD}",
        threads.LEGAL,
        threads.OUTLOOK,
        threads.FORWARD,
        "From:",
        "•",
    ),
    *("Subject: Re: Concert", "Begin forwarded message:", "| a | b |", "[cid:a]", "___", "\u200c"),
]
TAGS = [
    '<blockquote type="cite">',
    "</blockquote>",
    "<br>",
    "<p>",
    "<pre>",
    "<table><tr><td>",
    "<td>",
    "</table>",
    '<div id="Signature">',
    "<li>",
    "<h1>",
]
INNER = made.message(files.OLD, attached=[("é.txt", b"The gutters are sound.")])
MIME = made.message(files.PRICE, f"<p>{files.PRICE}", "Fwd: é", [("", INNER), ("a.txt", b"A b.")])
for number, part in enumerate(part for part in MIME.walk() if "multi" in part.get_content_type()):
    part.set_boundary(f"part{number}")  # or else it is random
MSG = made.msg(
    {made.SUBJECT: "Roof", made.BODY: made.EightBit(b"It costs \xa35."), made.CODE_PAGE: 1252},
    [("a.txt", b"The gutters are sound."), ("", {made.BODY: files.OLD})],
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


def pieces(data):
    return re.findall(rb"\w+|\W", data)


@settings(max_examples=150)
@given(st.lists(st.sampled_from(THREAD), max_size=12), st.sampled_from(["", "Re: x", "Fw: x"]))
def test_any_thread(folder, lines, subject):
    assert_well_formed(ringkas.parse(text := "\n".join(lines)))
    assert_read_or_refused(folder, made.eml(text, subject=subject))


@settings(max_examples=100)
@given(st.lists(st.sampled_from(TAGS) | st.sampled_from(THREAD).map(escape), max_size=20))
def test_any_html(folder, parts):
    assert_read_or_refused(folder, made.eml(html="".join(parts), subject="Re: x"))


@settings(max_examples=100)
@given(EDITS, st.sampled_from([MIME.as_bytes(), files.HEAD + files.CLEAR_SIGNED]))
def test_rearranged_mime(folder, edits, data):
    assert_read_or_refused(folder, b"".join(mutated(pieces(data), edits)))
    with suppress(ringkas.RingkasError):
        for attachment in ringkas.read(folder / "file").attachments:
            assert_well_formed(ringkas.read(attachment))


@settings(max_examples=100)
@given(EDITS, st.booleans())
def test_damaged_bytes_of_a_msg_or_a_signature(folder, edits, is_signed):
    data = bytearray(files.SIGNED if is_signed else MSG)
    for first, second, _ in edits:
        data[first % len(data)] = second % 256
    wrapped = made.msg({made.CLASS: "IPM.Note.SMIME"}, [("smime.p7m", bytes(data))])
    assert_read_or_refused(folder, wrapped if is_signed else bytes(data))


@settings(max_examples=150)
@given(EDITS)
def test_rearranged_html_in_rtf(folder, edits):
    rtf = b"".join(mutated(pieces(files.HTML_IN_RTF), edits))
    assert_read_or_refused(folder, made.msg({made.RTF: compress(rtf, compressed=False)}))


@settings(max_examples=150)
@given(
    EDITS,
    st.sampled_from([subtitles.STYLED, subtitles.VTT, subtitles.srt("<v A>so we", ">> B: -")]),
)
def test_rearranged_subtitles(edits, text):
    assert_well_formed(ringkas.parse("".join(mutated(re.findall(r"-->|\w+|\W", text), edits))))


def test_the_files_that_are_damaged_are_sound(folder):
    assert all(read(folder, data).attachments for data in (MIME.as_bytes(), MSG))
