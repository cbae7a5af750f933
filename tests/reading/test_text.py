import textwrap

import pytest

from reading.made_files import PROSE, SENTENCES, TITLE, body, read, with_role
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
    "aside",
    [
        "Figure 2: The wall as it stood after the last storm.",
        "Keywords: walls, floods and the towns that have them.",
        "Copyright 2020 Harbour Press. It may not be sold or lent.",
        "This work is licensed under a licence that lets you share it.",
        "Lim, A. B. (1998). Walls that stand against the sea. Harbour Press.",
        "The old wall and its history . . . . . . . 12",
        "# References\n\nHarbour Board (1998). An essay on the walls of small harbours.",
        "*** END OF THE PROJECT GUTENBERG EBOOK ***\n\nYou may give this book away to anyone.",
    ],
)
def test_asides_are_shown_but_not_body(aside):
    document = parse("\n\n".join([*SENTENCES, aside]))
    assert body(document) == SENTENCES
    assert aside[-20:] in document.text


@pytest.mark.parametrize(
    "sentence",
    [
        "Figure 2 shows the wall as it stood after the last storm.",
        "Copyright law gives the author a right to be named.",
        "Lim, A. B. showed in 1998 that walls of this kind fail.",
    ],
)
def test_prose_that_resembles_an_aside_is_body(sentence):
    assert body(parse(f"{PROSE}\n\n{sentence}"))[-1] == sentence


def test_an_early_section_named_references_may_be_prose():
    assert body(parse(f"# References\n\n{PROSE}" + f"\n\n{PROSE}" * 4)) == SENTENCES * 5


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
