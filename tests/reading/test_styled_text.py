"""What a sentence says is what it shows, in every format that has markup."""

import re
import unicodedata
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reading.made_markup import WRITERS, blocks, styled

every_format = pytest.mark.parametrize("format_", WRITERS)


@every_format
@pytest.mark.parametrize(
    ("runs", "shown"),
    [
        (["Use 10 ", ("m", "Symbol"), "g at ", ("-", "Symbol"), "4."], "Use 10 µg at −4."),
        (["Use 10 \uf06dg if ", ("\uf0b3", "Symbol"), " 3 kg."], "Use 10 µg if ≥ 3 kg."),
        ([("o", "Wingdings"), " The shed is allowed."], "☐ The shed is allowed."),
        ([("\uf0fe", "Wingdings"), " The shed is refused."], "☑ The shed is refused."),
        (["It holds 10", ("6", "raised"), " spores."], "It holds 10⁶ spores."),
        (["It holds 10", ("-", "lifted"), ("3", "lifted"), " parts."], "It holds 10⁻³ parts."),
        (["It shut in 2019", ("3", "raised"), " for good."], "It shut in 2019 for good."),
        (["Write 101", ("2", "lowered"), " for CO", ("2", "lowered"), "."], "Write 101₂ for CO2."),
        (["Add 1", ("1", "raised"), "/", ("2", "lowered"), " cups."], "Add 1½ cups."),
        (["Add 2", ("3", "raised"), "⁄", ("16", "lowered"), " inch."], "Add 2 3/16 inch."),
        (["Add 1", ("1", "raised"), "/4 cups."], "Add 1¼ cups."),
        (["Add 1", ("1/2", "small"), " cups."], "Add 1 1/2 cups."),
        (["Date it by ", ("14", "raised"), "C alone."], "Date it by ¹⁴C alone."),
        (["Dogs are ", ("not ", "hidden"), "welcome."], "Dogs are welcome."),
        (["Dogs are ", ("not ", "struck"), "welcome."], "Dogs are welcome."),
        (["Dogs are", (" not ", "white"), "welcome."], "Dogs are welcome."),
        (["Dogs are ", ("not", "white on black"), " welcome."], "Dogs are not welcome."),
        (["We saw ", ("Mr ", "blacked"), ("Tan", "blacked"), " leave."], "We saw ███ leave."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_sentence_reads_as_it_is_shown(tmp_path, format_, runs, shown):
    assert blocks(tmp_path, styled(format_, *runs)) == [shown]


def value_of(text):
    whole, raised, sign, over, under = re.fullmatch(
        r"([0-9]+)(?:([⁰¹²³⁴-⁹]+)|([¼-¾⅐-⅞])| ([0-9]+)/([0-9]+))?", text
    ).groups()
    if sign:
        over, under = unicodedata.normalize("NFKC", sign).split("⁄")
    exponent = int(unicodedata.normalize("NFKC", raised or "1"))
    return int(whole) ** exponent + Fraction(int(over or 0), int(under or 1))


WHOLE, SMALL = st.integers(1, 1400), st.integers(1, 32)
NUMBERS = st.one_of(
    st.builds(lambda n, e: ([str(n), (str(e), "raised")], n**e), WHOLE, SMALL),
    st.builds(
        lambda n, a, b: (
            [str(n), (str(a), "raised"), "/", (str(b), "lowered")],
            n + Fraction(a, b),
        ),
        *(WHOLE, SMALL, SMALL),
    ),
    st.builds(
        lambda old, n, look: ([(str(old), look), (str(n), "Symbol")], n),
        *(WHOLE, WHOLE, st.sampled_from(["hidden", "struck", "white"])),
    ),
)


@every_format
@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(number=NUMBERS)
def test_a_number_keeps_its_value(tmp_path_factory, format_, number):
    runs, value = number
    (text,) = blocks(tmp_path_factory.getbasetemp(), styled(format_, "Weigh ", *runs, " grams."))
    assert value_of(text.removeprefix("Weigh ").removesuffix(" grams.")) == value
