"""Files that are sound, and only old, deep or large, are never called damaged."""

import io
import struct
import zipfile

import pytest

import ringkas
from reading import made_slides
from reading import test_other_formats as formats
from reading.made_doc import compound
from reading.made_files import SENTENCES, package, read, word_parts

WORDS = SENTENCES[0].replace("Tuesday", "Friday")
NAME = b"A. Writer".ljust(4092)


@pytest.mark.parametrize(
    "data",
    [
        compound({"WordDocument": struct.pack("<HH", 0xA5DC, 101) + WORDS.encode()}),
        compound({"WordDocument": struct.pack("<HH", 0xA5DC, 104) + WORDS.encode()}),
        b"\xdb\xa5\x2d\0" + bytes(380) + WORDS.encode(),
        compound({"PowerPoint Document": b"", "Current User": struct.pack("<I", len(NAME)) + NAME}),
    ],
    ids=["Word 6", "Word 95", "Word 2", "PowerPoint 95"],
)
def test_an_old_format_is_named_with_the_way_out(tmp_path, data):
    with pytest.raises(ringkas.UnreadableFile, match=r"old format.*save it as PDF"):
        read(tmp_path, data)


def with_more(data, part, end, more, before=""):
    with zipfile.ZipFile(io.BytesIO(data)) as made:
        parts = {name: made.read(name).decode() for name in made.namelist()}
    return package(parts | {part: before + parts[part].replace(end, more + end)})


def odt(more, before=""):
    return with_more(formats.ODT, "content.xml", "</o:text>", more, before)


def nested(opening, closing, depth, inside=WORDS):
    return opening * depth + inside + closing * depth


def ppt(depth):
    shapes = made_slides.ppt_shape(made_slides.ppt_text(4, WORDS))
    for _ in range(min(depth, 500)):
        shapes = made_slides.ppt_group(shapes)
    return made_slides.ppt(*made_slides.ppt_stream((b"", shapes, "", False)))


CELL = "<w:tbl><w:tr><w:tc>", "</w:tc></w:tr></w:tbl>"
DEEP = {
    "html": lambda n: f"<html>{nested('<table><tr><td>', '</table>', n)}".encode(),
    "epub": lambda n: with_more(
        formats.EPUB, "a.xhtml", "</body>", nested("<div><b>", "</b></div>", n)
    ),
    "docx": lambda n: package(word_parts(nested(*CELL, n, f"<w:p><w:t>{WORDS}</w:t></w:p>"))),
    "odt": lambda n: odt(nested("<list><list-item>", "</list-item></list>", n, f"<p>{WORDS}</p>")),
    "rtf": lambda n: (r"{\rtf1 " + nested(r"{\shptxt ", "}", n) + "}").encode(),
    "rtf table": lambda n: rf"{{\rtf1 \intbl\itap{n} {WORDS}\nestcell}}".encode(),
    "pptx": lambda n: package(
        made_slides.deck(nested("<p:grpSp>", "</p:grpSp>", n, made_slides.shape(WORDS)))
    ),
    "ppt": ppt,
}


@pytest.mark.parametrize("name", DEEP)
def test_nesting_is_read_up_to_the_limit_and_refused_by_it(tmp_path, name):
    assert WORDS in read(tmp_path, DEEP[name](100)).text
    for depth in (1500, 5000):
        with pytest.raises(ringkas.TooLarge, match="nested more than 100 deep"):
            read(tmp_path, DEEP[name](depth))


@pytest.mark.parametrize("mark", ["> ", "- "])
@pytest.mark.parametrize("depth", [50, 51, 100, 101, 400])
def test_deep_markdown_loses_no_words(mark, depth):
    assert WORDS in ringkas.parse(f"See [this](http://a.example).\n\n{mark * depth}{WORDS}").text


def test_a_selector_of_many_steps_spoils_no_page(tmp_path):
    page = f"<html><style>{'div ' * 110}p {{ color: red }}</style><p>{WORDS}"
    assert read(tmp_path, page.encode()).text == WORDS


def test_a_large_picture_inside_a_part_is_no_damage(tmp_path):
    picture = f"<frame><image><binary-data>{'A' * 11_000_000}</binary-data></image></frame>"
    assert WORDS in read(tmp_path, odt(f"{picture}<p>{WORDS}</p>")).text


def test_entities_cannot_swell_a_part(tmp_path):
    steps = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(7))
    with pytest.raises(ringkas.UnreadableFile):
        read(tmp_path, odt('<p a="&e7;">&e7;</p>', f'<!DOCTYPE a [<!ENTITY e0 "ha">{steps}]>'))
