"""The reader's words are told apart from the document's in every format."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ringkas
from exporting.saved_files import word_paragraphs
from ringkas import Analysis, Anchor, Request
from ringkas.own_words import Rewording
from ringkas.request import Edit, Note

WORDS = st.lists(
    st.sampled_from(["the", "pier", "shut", "in", "May", ",", "🌊", "3.5"]), max_size=9
)


@given(WORDS.map(" ".join), WORDS.map(" ".join))
def test_a_rewording_gives_back_what_was_typed_and_marks_all_that_is_new(original, changed):
    text, own = Rewording.between(original, changed).applied_to(original)
    assert text == changed
    for start, end in reversed(own):
        text = text[:start] + " " + text[end:]
    assert all(word in original for word in text.split())


@pytest.fixture
def shaped(ferry):
    first, second, third = (Anchor.of(ferry, ferry.sentences[n]) for n in (5, 9, 10))
    rewording = Rewording.between(ferry.text_of(first[1:]), "The weather was <foul> on Tuesday.")
    request = Request(
        sentences=1,
        edits=(Edit(first, rewording),),
        notes=(Note(second, "Bring binoculars."), Note(None, "Ask about fares.")),
        marked={third},
        title=Rewording.between("", "Island trip"),
    )
    assert Request.from_json(json.loads(json.dumps(request.to_json()))) == request
    assert rewording.typed == "<foul>"
    return Analysis(ferry).summarize(request)


def test_in_word_they_have_styles_of_their_own(shaped, tmp_path):
    ringkas.export(shaped, tmp_path / "out.docx", full_text=True)
    paragraphs = word_paragraphs(tmp_path / "out.docx")
    runs = [run for paragraph in paragraphs for run in paragraph.runs]
    assert [r.text for r in runs if r.style and r.style.name == "My Words"] == [
        "Island trip",
        "<foul>",
    ]
    assert [p.text for p in paragraphs if p.style.name == "My Note"] == [
        "My note: Bring binoculars.",
        "My note: Ask about fares.",
    ]
    assert any(p.text.endswith("Tuesday.\xa0(edited)") for p in paragraphs)
    green = [r.text for r in runs if "GREEN" in str(r.font.highlight_color)]
    assert green == ["Wardens count the puffins from a small boat."]


@pytest.mark.parametrize(
    ("suffix", "marked"),
    [(".txt", "[<foul>]"), (".md", r"\[\<foul\>\]"), (".html", '<span class="own">&lt;foul&gt;')],
)
def test_in_text_formats_they_are_marked_and_notes_can_be_left_out(
    shaped, tmp_path, suffix, marked
):
    for leave_out, kept in (((), True), (["notes", "phrases"], False)):
        ringkas.export(shaped, path := tmp_path / f"out{suffix}", leave_out=leave_out)
        text = path.read_text("utf-8")
        assert marked in text
        parts = ("My note: Bring", "Ask about fares", "My highlights", "Key phrases")
        assert [part in text for part in parts] == [kept] * 4
    with pytest.raises(ringkas.InvalidOption):
        ringkas.export(shaped, path, leave_out=["title"])
