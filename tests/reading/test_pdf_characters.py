"""Characters of a PDF that would come out as others."""

import pytest

from reading.made_files import PROSE, body, column, pdf, put, read, stream, width

HEBREW = "אבגדהוזחטיךכלםמןנסעףפץצקרשת"


def last(tmp_path, *operators, **options):
    return body(read(tmp_path, pdf([*column(PROSE), *operators], **options)))[-1]


def line(*parts):
    """A part is plain text, or text with its font, size and rise."""
    runs = [(part, "plain", 10, 0) if isinstance(part, str) else part for part in parts]
    shown = " ".join(f"/{font} {size} Tf {rise} Ts ({text}) Tj" for text, font, size, rise in runs)
    return f"q BT 60 500 Td {shown} ET Q\n"


def raised(text, rise=4, size=6):
    return text, "plain", size, rise


def font(name, codes):
    """The options for a font called "odd", whose codes stand for other characters."""
    pairs = " ".join(f"<{ord(code):02x}> <{ord(sign):04x}>" for code, sign in codes.items())
    table = f"1 begincodespacerange <00> <ff> endcodespacerange {len(codes)} beginbfchar {pairs}"
    entries = f"/Type /Font /Subtype /Type1 /BaseFont /{name} /ToUnicode @signs"
    return {"more_fonts": f"/odd << {entries} >>", "signs": stream(f"{table} endbfchar")}


@pytest.mark.parametrize(
    ("name", "code", "sign"),
    [
        ("Symbol", "\uf06d", "µ"),
        ("SymbolMT", "m", "µ"),
        ("OpenSymbol", "m", "µ"),
        ("OpenSymbol", "\uf0a3", "≤"),
        ("Helvetica", "\uf02d", "−"),
        ("Symbol", "±", "±"),
    ],
)
def test_a_symbol_fonts_code_is_the_sign_that_it_draws(tmp_path, name, code, sign):
    drawn = line("The powder weighs about 20 ", ("m", "odd", 10, 0), "g before drying.")
    told = last(tmp_path, drawn, **font(name, {"m": code}))
    assert told == f"The powder weighs about 20 {sign}g before drying."


@pytest.mark.parametrize(("code", "sign"), [("\uf0a8", "☐"), ("o", "☐"), ("\uf0fe", "☑")])
def test_a_wingdings_box_is_a_tick_box(tmp_path, code, sign):
    page = [*column(PROSE), line(("o", "odd", 10, 0), " The boat is insured.")]
    document = read(tmp_path, pdf(page, **font("Wingdings-Regular", {"o": code})))
    assert document.text.endswith(f"{sign} The boat is insured.")


@pytest.mark.parametrize(
    ("parts", "told"),
    [
        (["10", raised("6")], "10⁶"),
        (["10", raised("-3")], "10⁻³"),
        (["10", raised("4", size=10)], "10⁴"),
        (["2021", raised("7")], "2021"),
        (["12,500", raised("14")], "12,500"),
        (["4", raised("o"), "C"], "4°C"),
        ([raised("3", 3), "/", raised("4", 0)], "¾"),
        (["2", raised("1"), "/", raised("2", -3)], "2½"),
        (["1", raised("3"), "\\244", raised("16", 0)], "1 3/16"),
        (["12/03/2024"], "12/03/2024"),
    ],
)
def test_raised_figures_never_join_a_number(tmp_path, parts, told):
    drawn = line("The gauge showed ", *parts, " when the tide turned.")
    assert last(tmp_path, drawn) == f"The gauge showed {told} when the tide turned."


def test_a_fraction_built_on_a_bar(tmp_path):
    x = 60 + width("Add ")
    fraction = [put("3", x + 1, 295, 7), put("4", x + 1, 304, 7), f"{x} 503 m {x + 6} 503 l S\n"]
    drawn = [put("Add", 60, 300), *fraction, put("of a cup of lime to the mortar.", x + 9, 300)]
    assert last(tmp_path, *drawn) == "Add ¾ of a cup of lime to the mortar."


@pytest.mark.parametrize("drawn_first", [True, False])
@pytest.mark.parametrize(
    ("capital", "rest", "opening"),
    [("N", "ever moor", "Never moor"), ("A", "boat on", "A boat on"), ("A", "void", "Avoid")],
)
def test_a_drop_capital_opens_the_first_line(tmp_path, drawn_first, capital, rest, opening):
    lines = [
        f"{rest} the steps at low water, since the mud there is deep and",
        "a boat that settles in it may not rise again with the tide, as the",
        "owners of two of them learned last year.",
    ]
    drawn = [put(capital, 60, 324, 42), *column(lines, 93, 300)]
    told = last(tmp_path, *(drawn if drawn_first else drawn[1:] + drawn[:1]))
    assert told == " ".join(lines).replace(rest, opening, 1)


@pytest.mark.parametrize("order", ["before", "after", "last"])
def test_an_accent_goes_to_the_letter_under_it(tmp_path, order):
    before, after = "They met at the caf", " beside the quay."
    x = 60 + width(before)
    accent, letter = put("\\302", x + 1, 299.6), put("e", x, 300)
    drawn = [put(before, 60, 300), letter, put(after, x + width("e"), 300)]
    drawn.insert({"before": 1, "after": 2, "last": 3}[order], accent)
    assert last(tmp_path, *drawn) == "They met at the café beside the quay."


@pytest.mark.parametrize(
    ("shown", "told"),
    [
        ("[(n) -300 (o) -300 (t)] TJ", "not"),
        ("[(n) -300 (o) -300 (t ) -300 (e) -300 (v) -300 (e) -300 (r)] TJ", "not ever"),
        ("(n e v e r) Tj", "never"),
        ("(a b c d) Tj", "a b c d"),
        ("(1 2 5 0) Tj", "1 2 5 0"),
    ],
)
def test_spaced_letters_are_one_word(tmp_path, shown, told):
    drawn = f"BT /plain 10 Tf 60 500 Td (Visitors must ) Tj {shown} ( feed the gulls.) Tj ET"
    assert last(tmp_path, drawn) == f"Visitors must {told} feed the gulls."


def test_numbers_keep_their_place_in_a_line_from_the_right(tmp_path):
    codes = dict(zip("abcdefghijklmnopqrstuvwxyzA", HEBREW, strict=True))
    printed = [".2031", "בשנת"[::-1], "שקלים"[::-1], "1,250", "עולה"[::-1], "הקיר"[::-1]]
    shown = " ".join(printed).translate({ord(sign): code for code, sign in codes.items()})
    document = read(tmp_path, pdf([put(shown, 200, 300, font="odd")], **font("Helvetica", codes)))
    assert document.text == "הקיר עולה 1,250 שקלים בשנת 2031."
