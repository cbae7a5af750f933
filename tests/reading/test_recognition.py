import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageOps

from reading.made_files import column, pdf, put
from reading.made_photos import sheet
from ringkas.reading.recognition import lettering
from ringkas.reading.recognition.finding import _patches
from ringkas.reading.recognition.lines import Sheet

LINES = [
    "The council voted on Tuesday to rebuild the sea wall.",
    "Setiap pemilik bot mesti membayar RM1,042.50 sebelum 19 Mac.",
    "A public meeting will follow in the middle of the year.",
]


def printed(lines=LINES):
    return sheet(column(lines, 50, 60, 15), 2, 160).convert("L")


def texts(picture):
    return [line.text for line in Sheet(picture, 1600).read()]


def in_shadow(picture):
    light = np.interp(np.arange(picture.width), [300, 500], [1, 0.35])
    return Image.fromarray((np.asarray(picture) * light).astype(np.uint8))


def curved(picture):
    drops = np.rint(22 * np.sin(np.linspace(0, 4, picture.width))).astype(int)
    columns = map(np.roll, np.asarray(picture).T, drops)
    return Image.fromarray(np.stack(list(columns), axis=1))


def slanted(picture):
    return picture.rotate(-5, Image.BICUBIC, fillcolor=255)


def faint(picture):
    return picture.point(lambda tone: 170 + tone // 4)


@pytest.mark.parametrize("harm", [in_shadow, curved, slanted, faint, ImageOps.invert])
def test_lines_are_read_however_they_lie_and_are_lit(harm):
    assert texts(harm(printed())) == LINES


def test_figures_are_always_read_by_the_careful_network_and_plain_words_are_not(monkeypatch):
    monkeypatch.setattr(lettering, "_read_carefully", lambda *_: lettering.Said("#", 1))
    assert texts(printed(["The harbour dues are 142 pounds from 19 March."])) == [
        "The harbour dues are # pounds from # March."
    ]


def test_a_space_between_figures_survives_their_second_reading(monkeypatch):
    monkeypatch.setattr(lettering, "_read_carefully", lambda *_: lettering.Said("8,5", 1))
    line = "The harbour has shut bays 3, 5 and the yard."
    assert texts(printed([line])) == [line.replace("3", "8")]


def test_a_digit_that_the_second_reading_takes_for_a_letter_stays_a_digit(monkeypatch):
    monkeypatch.setattr(lettering, "_read_carefully", lambda *_: lettering.Said("I4", 0.8))
    line = "The harbour dues are 14 pounds a year."
    assert texts(printed([line])) == [line]


def test_accents_are_kept():
    line = "Señor Müller opened a café beside the old hôtel."
    codes = "".join(f"\\{code:03o}" for code in line.encode("cp1252"))
    font = "/accented << /Subtype /Type1 /BaseFont /Times-Roman /Encoding /WinAnsiEncoding >>"
    page = pdf([put(codes, 50, 60, 15, "accented")], more_fonts=font)
    with pypdfium2.PdfDocument(page) as source:
        assert texts(source[0].render(2, grayscale=True).to_pil()) == [line]


def test_a_blank_picture_and_a_tiny_one_have_no_lines():
    assert texts(Image.new("L", (600, 400), 255)) == texts(Image.new("L", (1, 1))) == []


def test_pixels_that_touch_are_one_patch_even_round_a_bend():
    marked = np.array([[sign == "#" for sign in row] for row in ("#.#..#", "#.#...", "###.##")])
    assert sorted(len(rows) for rows, _ in _patches(marked)) == [1, 2, 7]
