"""Photos read from end to end, with real recognition."""

import json

import numpy as np
import pypdfium2
import pytest
from PIL import Image

import ringkas
import trial_files
from reading.made_files import body, column, read, width
from reading.made_photos import HEIC, photographed, saved, sheet
from ringkas.cli import main
from ringkas.exporting import as_text
from ringkas.reading import boxes_of

LINES = [
    "The council voted on Tuesday to rebuild the sea wall.",
    "Every owner on the quay must pay 142 pounds to the",
    "harbour office before 19 February, or move the boat.",
    "A public meeting will be held in the middle of March.",
]


def note(lines):
    return sheet(column(lines, 50, 80, 20), 1.5, 220)


@pytest.fixture(scope="module")
def two_photos(tmp_path_factory):
    """One is stored sideways with its tag. The other is nearer, and upside down with none."""
    folder = tmp_path_factory.mktemp("photos")
    first = photographed(note(LINES[:2]), 5, -15, size=(1200, 700), fill=0.55)
    second = photographed(note(LINES[2:]), 177, size=(1200, 700), fill=0.9)
    paths = [folder / "page 10.jpg", folder / "page 9.jpg"]
    paths[0].write_bytes(saved(second, "JPEG"))
    paths[1].write_bytes(saved(first.transpose(Image.Transpose.ROTATE_90), "JPEG", orientation=6))
    return ringkas.read(paths)


def test_a_sentence_that_runs_over_two_photos_is_one(two_photos):
    assert body(two_photos) == [LINES[0], f"{LINES[1]} {LINES[2]}", LINES[3]]
    assert [sentence.page for sentence in two_photos.sentences] == [1, 1, 2]
    assert [path.name for path in two_photos.files] == ["page 9.jpg", "page 10.jpg"]
    assert "Summary of page 9.jpg and 1 more · 2 pages" in as_text(ringkas.summarize(two_photos))
    assert two_photos.notices == ("Check names and numbers: they were read from a picture.",)


def test_a_highlight_starts_at_its_own_letter_after_narrow_ones(tmp_path):
    first, second = "It is still a little late to fill it in.", "Women may come now."
    document = read(tmp_path, saved(note([f"{first} {second}", *LINES]), "PNG"))
    (line, *_), (part,) = boxes_of(document, [document.blocks[0][:2], document.sentences[1][:2]], 1)
    share = (part.left - line.left) / (line.right - line.left)
    assert share == pytest.approx(width(f"{first} ") / width(f"{first} {second}"), abs=0.03)


@pytest.mark.parametrize("number", [1, 2])
def test_the_pages_stand_upright_and_the_boxes_cover_their_lines(two_photos, number):
    with pypdfium2.PdfDocument(two_photos.pdf) as pdf:
        tones = np.array(pdf[number - 1].render(3, grayscale=True).to_numpy())
    ((upper, lower),) = boxes_of(two_photos, [(0, len(two_photos.text))], number)
    assert upper.top < lower.top
    assert upper.bottom - upper.top == pytest.approx(11, rel=0.1)  # near or far
    left, top, right, foot = (round(3 * edge) for edge in (*upper[1:3], *lower[3:]))
    inside = (tones[top:foot, left:right] < 110).sum()
    around = (tones[top - 24 : foot + 24, left - 24 : right + 24] < 110).sum()
    assert inside > 0.95 * around > 1000


def test_photos_are_saved_as_a_highlighted_pdf_even_once_they_are_gone(two_photos, tmp_path):
    for path in two_photos.files:
        path.unlink()
    ringkas.export(ringkas.summarize(two_photos, percent=100), target := tmp_path / "letter.pdf")
    with pypdfium2.PdfDocument(target) as pdf:
        assert [pypdfium2.raw.FPDFPage_GetAnnotCount(page) > 0 for page in pdf] == [True, True]


def test_a_picture_is_known_by_its_content(tmp_path):
    assert body(read(tmp_path, HEIC.read_bytes(), "note.txt")) == list(trial_files.LINES)


def test_a_photo_with_nothing_to_read_is_named(tmp_path):
    Image.new("RGB", (900, 200), "tan").save(blurred := tmp_path / "2.png")
    with pytest.raises(ringkas.NoTextFound, match=r"No text could be read in 2\.png"):
        ringkas.read(blurred)
    (first := tmp_path / "1.heic").write_bytes(HEIC.read_bytes())
    assert "No text could be read on page 2." in ringkas.read([first, blurred]).notices


def test_the_command_line_joins_photos(tmp_path, capsys):
    paths = [str(tmp_path / name) for name in ("1.png", "2.png")]
    note(LINES[:2]).save(paths[0])
    note(LINES[2:]).save(paths[1])
    assert main(["summarize", *paths, "--join", "--percent=100", "--json"]) == 0
    fields = json.loads(capsys.readouterr().out)
    assert fields["files"] == paths
    assert fields["passages"][1]["text"] == f"{LINES[1]} {LINES[2]}"
