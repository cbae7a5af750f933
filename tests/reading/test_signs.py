import pytest

from ringkas.reading.superscripts import fraction, lowered_text, raised_text
from ringkas.reading.symbol_fonts import as_drawn, without_private_codes


@pytest.mark.parametrize(
    ("font", "codes", "signs"),
    [
        ("Symbol", "m-\xb3\xa3\xb1\xb4\xb0~W\xe5\xf2", "µ−≥≤±×°∼Ω∑∫"),
        ("ABCDEF+SymbolMT", "\uf06d \uf0b9 25", "µ ≠ 25"),
        ("Wingdings", "o\xa8x\xfd\xfe\xfc\xfb\xe0Jl", "☐☐☒☒☑✓✗→☺●"),
        ("Wingdings 2", "\xa3RTPO", "☐☑☒✓✗"),
        ("ZapfDingbats", "48o\xd5", "✔✘☐→"),
        ("Segoe UI Symbol", "m\uf06d\uf0fe", "mµ☑"),
    ],
)
def test_a_symbol_font_gives_the_signs_that_it_draws(font, codes, signs):
    assert as_drawn(codes, font) == signs


def test_private_codes_alone_can_be_mended():
    assert without_private_codes("10 \uf06dg", "Symbol") == "10 µg"


@pytest.mark.parametrize(
    ("before", "raised", "kept"),
    [
        ("over 10", "6", "⁶"),
        ("over 128", "2 ", "² "),
        ("in 2019", "3", ""),
        ("cost 4,500", "3", ""),
        ("5 km", "2", "²"),
        ("the report", "2", ""),
        ("part of it", "2", ""),
        ("10", "-3", "⁻³"),
        ("10", "1.5", "^1.5"),
        ("2", "n+1", "ⁿ⁺¹"),
        ("the 4", "th", "th"),
        ("at 37", "o", "°"),
    ],
)
def test_raised_text_never_joins_a_number(before, raised, kept):
    assert raised_text(before, raised) == kept


def test_an_index_or_a_fraction_never_joins_a_number():
    assert (lowered_text("101", "2"), lowered_text("CO", "2")) == ("₂", "2")
    assert (fraction("1", "1", "2"), fraction("1", "3", "16")) == ("½", " 3/16")
    assert fraction("", "a+b", "2c") == "(a+b)/(2c)"
