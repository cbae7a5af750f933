"""A number that is put into a document of any format comes out with the same value."""

import html
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reading.made_files import SENTENCES, body, column, pdf, read
from reading.made_markup import WRITERS, styled

WHOLE = st.integers(0, 9_999_999)
SMALL = st.integers(1, 99)
PLAIN_NUMBERS = st.one_of(
    SMALL.map(str),
    WHOLE.map(str),
    WHOLE.map("{:,}".format),
    st.builds("{}.{}".format, SMALL, SMALL),
    st.builds("{}{}".format, st.sampled_from(["-", "+", "$", "RM", "<", ">", "~", "0.0"]), SMALL),
    st.builds("{}{}{}".format, SMALL, st.sampled_from("-/:*x"), SMALL),
    st.builds("{0}*{1}*{0}".format, SMALL, SMALL),
    st.builds("{} 1/{}".format, SMALL, SMALL),
    SMALL.map("{}%".format),
)
NUMBERS = PLAIN_NUMBERS | st.builds(
    str.format,
    st.sampled_from(["−{}", "£{}.50", "{}½", "{}–120", "≥ {}", "{} × 10⁶", "{} µg"]),
    SMALL,
)
PLACES = st.sampled_from(
    [
        "{} was the reading that the warden took at noon.",
        "The warden wrote down {} for the tide on that day.",
        "On that day the reading on the post by the steps of the quay rose to {}.",
    ]
)


def wrapped(text, width):
    return textwrap.wrap(text, width, break_on_hyphens=False)


def as_markdown(text, _):
    return f"# Tides\n\n```\ncode\n```\n\n- **Quay**\n\n{text}".encode()


TYPED = {
    "text": lambda text, _: text.encode("utf-8-sig"),
    "wrapped text": lambda text, width: "\n".join(wrapped(text, width)).encode("utf-8-sig"),
    "markdown": lambda text, _: b"\xef\xbb\xbf" + as_markdown(text, _),
}


def written(format_, text, width):
    if format_ in TYPED:
        return TYPED[format_](text, width)
    return styled(format_, text if format_ in ("doc", "rtf") else html.escape(text))


def paragraph_with(sentence, place):
    return [*SENTENCES[:place], sentence, *SENTENCES[place:4]]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("numbers")


@pytest.mark.parametrize("format_", [*TYPED, *WRITERS])
@settings(max_examples=25)
@given(number=NUMBERS, frame=PLACES, place=st.integers(0, 4), width=st.integers(50, 80))
def test_a_number_keeps_its_value(folder, format_, number, frame, place, width):
    sentences = paragraph_with(frame.format(number), place)
    document = read(folder, written(format_, " ".join(sentences), width))
    assert body(document)[-5:] == sentences


@settings(max_examples=25)
@given(number=PLAIN_NUMBERS, frame=PLACES, place=st.integers(0, 4), width=st.integers(60, 95))
def test_a_number_keeps_its_value_on_a_page(folder, number, frame, place, width):
    sentences = paragraph_with(frame.format(number), place)
    assert body(read(folder, pdf(column(wrapped(" ".join(sentences), width))))) == sentences


@pytest.mark.parametrize("format_", WRITERS)
@settings(max_examples=8)
@given(base=SMALL, power=st.integers(2, 9))
def test_a_raised_digit_never_joins_its_number(folder, format_, base, power):
    runs = f"The sample held {base} × 10", (str(power), "raised"), " germs in each litre."
    raised = "⁰¹²³⁴⁵⁶⁷⁸⁹"[power]
    assert body(read(folder, styled(format_, *runs))) == [runs[0] + raised + runs[2]]
