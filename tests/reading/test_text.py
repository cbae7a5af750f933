import textwrap

import pytest

from reading.made_files import PROSE, SENTENCES, TITLE, body, paragraph, read, with_role, word
from ringkas import parse
from ringkas.reading.joining import Joiner

PARAGRAPHS = [TITLE, " ".join(SENTENCES[:4]), " ".join(SENTENCES[4:])]
WRAPPED = [textwrap.fill(paragraph, 60) for paragraph in PARAGRAPHS]


@pytest.mark.parametrize(
    "text",
    [
        "\n\n".join(PARAGRAPHS),
        "\n".join(PARAGRAPHS),
        "\r".join(PARAGRAPHS),
        "\n\n".join(WRAPPED),
        "\r\n\r\n".join(WRAPPED).replace("wall", "\x1b[1mwall\x1b[0m"),
        "\n\n\n\n".join(part.replace("\n", "\n\n") for part in WRAPPED),
        textwrap.indent("\n\n".join(WRAPPED), "> "),
        textwrap.indent("\n\n".join(WRAPPED), "    "),
    ],
)
def test_any_way_of_typing_reads_the_same(text):
    document = parse(text)
    assert (document.title, body(document)) == (TITLE, SENTENCES)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((f"{PROSE} The café’s “œufs” cost €5.", code) for code in ("utf-8-sig", "cp1252")),
        *((PROSE, code) for code in ("utf-16", "utf-16-be", "utf-32")),
        ("Город решил заново построить стену, которая защищает гавань от моря.", "cp1251"),
        ("市は港を守る古い防波堤を来年の春から建て直すことを決めました。", "shift_jis"),
        ("市政府决定从明年春天开始重建保护港口的旧海堤，工程需要两年时间。", "gbk"),
    ],
)
def test_encodings(tmp_path, text, encoding):
    assert read(tmp_path, text.encode(encoding)).text == text


def test_markdown():
    document = parse(
        textwrap.dedent("""\
        Wall report
        ===========

        The **council** voted for the [new wall](https://example.org/a_(b)).[^1] ![map](map.png)

        ## Costs

        - The fund pays `two` thirds of it.
        - The town borrows _the rest_ of it.

        | Item | Cost |
        | --- | --- |
        | Stone | 40 |

        ```python
        # This comment is no heading.
        ```

        [^1]: This note stays out of the summary.
        """)
    )
    assert (document.title, with_role(document, "heading")) == ("Wall report", ["Costs"])
    assert body(document) == [
        "The council voted for the new wall.",
        "The fund pays two thirds of it.",
        "The town borrows the rest of it.",
    ]


def test_typed_signs_stay_text():
    text = "The form showed <b>bold</b> & my_file_name, and said that 2 * 3 * 4 is a lot."
    assert body(parse(text)) == [text]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Tan &amp; Sons charge &pound;4 in the caf&#233;.", "Tan & Sons charge £4 in the café."),
        ("The fee is ~~£40~~ £30 a year.", "The fee is £30 a year."),
        ("The fee is <del>£40</del> <s>£35</s> £30 a year.", "The fee is £30 a year."),
        ("The fee is <!-- at most\n£50 --> £30 a year.", "The fee is £30 a year."),
        ("The fee is <span hidden>not</span> £30 a year.", "The fee is £30 a year."),
        ('<p style="display: none">It is free.</p>\n\nIt is £30.', "It is £30."),
        ("[//]: # (It is really free.)\n\nIt is £30.", "It is £30."),
        ("See [the rules][r] first.\n\n[r]: https://example.org", "See the rules first."),
        ("A **big** stone is 2*3*4 feet.", "A big stone is 2*3*4 feet."),
        ("> 50 kg needs a crane to lift it.", "> 50 kg needs a crane to lift it."),
    ],
)
@pytest.mark.parametrize("rest", ["", "\n\n```\n```"], ids=["typed", "parsed"])
def test_markdown_reads_as_it_is_shown(typed, shown, rest):
    assert parse(typed + rest).text == shown


@pytest.mark.parametrize(
    "code",
    [
        '```toml title="a.toml"\ndays = 30\n```',
        "~~~ {.python}\n```\n~~~",
        "````\n```\nIt is code.\n```\n````",
        "- ```\n  days = 30",
        "```sh\nls -l",
        "~~~~~~~~~~",
    ],
)
def test_prose_after_a_fence_is_read(code):
    assert body(parse(f"{SENTENCES[0]}\n\n{code}\n\n{SENTENCES[1]}")) == SENTENCES[:2]


def test_markdown_numbers_count_as_they_are_shown():
    document = parse("```\n```\n1. Moor the boat.\n1. Pay the fee.\n1. Lock the gate.")
    assert [document.text_of(block.label) for block in document.blocks] == ["1.", "2.", "3."]


@pytest.mark.parametrize(
    "lines",
    [
        ["Owners of boats must not wait for a letter from", "Captain Rahman before they move."],
        ["Nobody at the meeting blamed the harbour master or Captain", "Rahman for the flood."],
        ["From the first day of May the fee for a week rises to", "45. It is due on Monday."],
        ["Pemilik bot tidak perlu menunggu surat daripada", "Kapten Rahman sebelum berpindah."],
    ],
)
def test_a_wrapped_line_does_not_cut_its_sentence(lines):
    assert parse("Notice\n\n" + "\n".join(lines)).text == "Notice\n\n" + " ".join(lines)


def test_a_short_line_that_holds_a_sentences_end_goes_on():
    lines = [
        "The water will be off in your street from eight on",
        "Tuesday 4 May. Please do not telephone",
        "Dr Amis about your tablets until the surgery",
        "reopens. We do not expect that the work in",
        "King Street will last beyond noon.",
    ]
    assert parse("\n".join(lines)).text == " ".join(lines)


def test_a_heading_that_ends_like_a_wrapped_line_stays_apart():
    document = parse(f"{PROSE}\nWhat the new wall is meant to be used for\n{PROSE}")
    assert with_role(document, "heading") == ["What the new wall is meant to be used for"]


def test_a_colon_at_the_end_of_a_wrapped_line_opens_no_list():
    lines = [
        "The engineers who looked at the old wall wrote this in their report:",
        "Harbour Street and the lanes behind it will flood in any gale from",
        "November to March, and the people who live there should not rely on",
        "sandbags to keep the water out.",
    ]
    assert body(parse("\n".join(lines))) == [" ".join(lines)]


def test_lines_pasted_as_paragraphs_are_joined(tmp_path):
    lines = ["Owners of boats must not wait for a letter from", "Captain Rahman before they move."]
    assert body(read(tmp_path, word("".join(map(paragraph, lines))))) == [" ".join(lines)]


def test_given_title_and_language_are_kept():
    document = parse(PROSE, title="Mine", language="ms")
    assert (document.title, document.language, document.text) == ("Mine", "ms", PROSE)


def test_a_text_of_labels_alone_still_has_a_body():
    assert body(parse("- Apples\n- Pears")) == ["Apples", "Pears"]


@pytest.mark.parametrize(
    ("lines", "joined"),
    [
        (["the govern-", "ment"], "the government"),
        (["the sea-", "wall"], "the sea-wall"),
        (["a well-", "known case"], "a well-known case"),
        (["langkah-", "langkah"], "langkah-langkah"),
        (["pre-", "and post-war"], "pre- and post-war"),
        (["anti-", "Dutch"], "anti-Dutch"),
        (["内容的真", "实、准确"], "内容的真实、准确"),
    ],
)
def test_line_ends(lines, joined):
    elsewhere = ["the government knows the sea-wall well and the council", "coun-", "cil"]
    assert Joiner(elsewhere + lines).join(lines) == joined
