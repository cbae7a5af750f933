"""However a picture was saved, it gives the same page. No text is recognised here."""

import io
import random
import struct
import zlib
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageOps, TiffImagePlugin

import ringkas
from reading.made_files import PROSE, column, put, read
from reading.made_photos import HEIC, photographed, saved, sheet
from ringkas import NoTextFound, RingkasError, TooLarge, UnreadableFile
from ringkas.reading import limits, shows_print
from ringkas.reading.name_order import in_name_order
from ringkas.reading.photos import preparing, reader
from ringkas.reading.photos.decoding import pages_in
from ringkas.reading.photos.straightening import straightened
from trial_files import LINES

NOTE = sheet(column(LINES, 30, 40, 14), 1.5, 100)
GREY = NOTE.convert("L")
LETTER = sheet(
    [put("Harbour Council", 60, 70, 20, "bold"), *column(PROSE, 60, 140, 12, letters=80)]
)
TURN = Image.Transpose


def difference(picture, other=GREY):
    assert picture.size == other.size
    return np.abs(np.asarray(picture.convert("L"), int) - np.asarray(other.convert("L"))).mean()


def clear(colour):
    """The note's letters in that colour, on clear pixels that have it too."""
    picture = Image.new("RGBA", NOTE.size, colour)
    picture.putalpha(ImageOps.invert(GREY))
    return picture


def deep(white):
    return Image.fromarray((np.asarray(GREY) * (white / 255)).astype(np.uint16))


FORMS = {
    "progressive": lambda: saved(NOTE, "JPEG", progressive=True),
    "CMYK JPEG": lambda: saved(NOTE.convert("CMYK"), "JPEG"),
    "CMYK TIFF": lambda: saved(NOTE.convert("CMYK"), "TIFF", compression="tiff_lzw"),
    "second picture": lambda: saved(NOTE, "MPO", Image.new("RGB", (90, 15))),
    "video after it": lambda: saved(NOTE, "JPEG") + b"\0\0\0\x18ftypmp42" + bytes(900),
    "spoilt tags": lambda: saved(NOTE, "JPEG", exif=b"Exif\0\0no tags here"),
    "animated": lambda: saved(NOTE, "PNG", Image.new("RGB", NOTE.size)),
    "palette": lambda: saved(NOTE.quantize(16), "PNG"),
    "clear": lambda: saved(clear("black"), "PNG"),
    "clear grey": lambda: saved(clear("black").convert("LA"), "PNG"),
    "16 bits": lambda: saved(deep(65535), "PNG"),
    "12 bits": lambda: saved(deep(4095), "TIFF"),
    "BigTIFF": lambda: saved(NOTE, "TIFF", big_tiff=True),
    "HEIC": HEIC.read_bytes,
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_picture_gives_the_same_page(form):
    (page,) = pages_in(FORMS[form]())
    assert difference(page) < 2.5


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF"])
@pytest.mark.parametrize(
    ("tag", "stored"),
    [(2, TURN.FLIP_LEFT_RIGHT), (3, TURN.ROTATE_180), (6, TURN.ROTATE_90), (8, TURN.ROTATE_270)],
)
def test_a_picture_is_turned_by_its_tag(kind, tag, stored):
    (page,) = pages_in(saved(NOTE.transpose(stored), kind, orientation=tag))
    assert difference(page) < 2.5


def test_pale_letters_on_nothing_are_given_a_dark_ground():
    (page,) = pages_in(saved(clear("white"), "PNG"))
    assert difference(page, ImageOps.invert(GREY)) < 1


def test_a_fax_has_its_pages_in_their_true_shape_and_no_preview():
    coarse = GREY.resize((900, 75)).convert("1", dither=Image.Dither.NONE)
    with TiffImagePlugin.AppendingTiffWriter(out := io.BytesIO()) as file:
        for picture, kind in ((coarse, 2), (coarse.resize((90, 15)), 1), (coarse, 2)):
            picture.save(file, "TIFF", compression="group3", dpi=(204, 102), tiffinfo={254: kind})
            file.newFrame()
    assert [difference(page) < 9 for page in pages_in(out.getvalue())] == [True, True]


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_large_picture_is_kept_no_finer_than_reading_needs(kind, monkeypatch):
    monkeypatch.setattr("ringkas.reading.photos.decoding._FINE_ENOUGH", 150)
    (page,) = pages_in(saved(NOTE.resize((3600, 600), Image.Resampling.NEAREST), kind))
    assert difference(page) < 2.5


def lines_of(picture):
    """The top, foot, left and right of each band of dark print on the sheet."""
    tones = np.asarray(picture.convert("L"))
    top, left = np.array(tones.shape) // 20
    ink = tones[top:-top, left:-left] < 130
    bands = np.flatnonzero(np.diff(ink.any(1), prepend=False, append=False)).reshape(-1, 2)
    return np.array([(a, b, *np.flatnonzero(ink[a:b].any(0))[[0, -1]]) for a, b in bands])


@pytest.mark.parametrize(
    "angles", [(3, 0, 0), (-20, 0, 0), (0, -30, 0), (4, 0, 25), (8, -25, -15), (93, 0, 15)]
)
def test_a_sheet_seen_at_an_angle_comes_out_square(angles):
    photo = photographed(LETTER, *angles, size=(1700, 1700), fill=0.5)
    found, true = lines_of(straightened(photo)), lines_of(LETTER)
    assert len(found) == len(true)
    assert np.ptp(found[:, 2]) <= 4  # the margin is plumb
    scales = (found[:, 3] - found[:, 2]) / (true[:, 3] - true[:, 2])
    down = (found[-1, 0] - found[0, 0]) / (true[-1, 0] - true[0, 0])
    assert scales == pytest.approx(down, rel=0.06)


@pytest.mark.parametrize("page", [LETTER, NOTE, ImageOps.invert(LETTER)])
def test_a_square_page_is_left_as_it_is(page):
    assert difference(straightened(page), page) == 0


def test_the_table_is_cut_away_but_never_writing_beside_the_sheet():
    photo = photographed(LETTER, 4, fill=0.5, table=(60, 60, 60))
    assert straightened(photo).height < 0.6 * photo.height
    words = ImageOps.invert(sheet([put("Paid in June", 10, 20, 16)], 2, 30).convert("L"))
    photo.paste((255, 255, 0), (20, 1500), words)

    def yellow(picture):
        pixels = np.asarray(picture, int)
        return (pixels[..., 0] - pixels[..., 2] > 128).sum()

    assert yellow(straightened(photo)) == pytest.approx(yellow(photo), rel=0.1)


def test_a_speckled_worktop_is_cut_away_and_a_dark_letterhead_is_not():
    worktop = Image.frombytes("L", (300, 400), random.Random(3).randbytes(120_000))
    page = LETTER.copy()
    page.paste(ImageOps.invert(page.crop((0, 0, page.width, 220))))
    photo = photographed(
        page, 5, -10, fill=0.6, table=worktop.point(lambda t: 30 + t // 2).convert("RGB")
    )
    assert straightened(photo).size == pytest.approx((745, 990), rel=0.04)


def test_a_long_screenshot_is_cut_into_pages_between_its_lines():
    long = Image.new("RGB", (900, 84 * 80))
    for top in range(0, long.height, 84):
        long.paste(NOTE.crop((0, 40, 900, 124)), (0, top))
    _, *pages = preparing.prepare(Path("long.png"), saved(long, "PNG"))
    heights = []
    for page in pages:
        with pypdfium2.PdfDocument(page) as pdf:
            tones = np.asarray(next(pdf[0].get_objects()).get_bitmap().to_pil().convert("L"))
        heights.append(len(tones))
        assert tones[[0, -1]].min() > 200
    assert (sum(heights), max(heights) < 2.5 * long.width) == (long.height, True)


def test_a_glance_tells_a_letter_from_a_view_or_a_logo(tmp_path):
    view = Image.frombytes("L", (200, 150), random.Random(1).randbytes(30_000)).resize((1200, 900))
    logo = sheet([put("Harbour", 90, 100, 90, "bold")], 1, 140)
    found = []
    for picture in (photographed(LETTER, 9, -20), view, logo):
        picture.save(path := tmp_path / "picture.jpg")
        found.append(shows_print(path))
    assert found == [True, False, False]


def claiming(kind, width, height):
    """A small file that says that it is so large."""
    data = saved(NOTE, kind)
    if kind == "JPEG":
        return data.replace(struct.pack(">HH", 150, 900), struct.pack(">HH", height, width), 1)
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("claim", "limit"),
    [
        (("PNG", 9000, 9000), 80),
        (("JPEG", 16_000, 16_000), 250),
        (("JPEG", 2000, 50_000), 80),
        (("JPEG", 60_000, 60_000), 250),
    ],
)
def test_too_many_pixels_are_refused_before_any_is_unpacked(tmp_path, claim, limit):
    with pytest.raises(TooLarge, match=f"more than {limit} megapixels"):
        read(tmp_path, claiming(*claim))


def test_a_heic_and_a_tiffs_pages_have_limits_too(tmp_path, monkeypatch, in_process):
    monkeypatch.setattr(limits, "PICTURES", 2)
    with pytest.raises(TooLarge, match="more than 2 pages"):
        read(tmp_path, saved(NOTE, "TIFF", NOTE, NOTE))
    monkeypatch.setattr(limits, "MEGAPIXELS", 0.1)
    with pytest.raises(TooLarge, match="megapixels"):
        read(tmp_path, HEIC.read_bytes())


@pytest.mark.parametrize("form", ["progressive", "palette", "CMYK TIFF", "12 bits", "HEIC"])
def test_a_file_that_was_cut_short_is_called_damaged(tmp_path, form):
    data = FORMS[form]()
    with pytest.raises(UnreadableFile, match=r"letter\.jpg is damaged"):
        read(tmp_path, data[: 3 * len(data) // 4], "letter.jpg")


def test_spoilt_pictures_give_pages_or_a_refusal():
    chance, outcomes = random.Random(16), set()
    for make in FORMS.values():
        data = bytearray(make())
        for _ in range(3):
            data[chance.randrange(12, 400)] = chance.randrange(256)
        try:
            count, *pages = preparing.prepare(Path("picture"), bytes(data))
            assert len(pages) >= count >= 1
            outcomes.add("pages")
        except RingkasError:
            outcomes.add("refusal")
    assert outcomes == {"pages", "refusal"}


@pytest.mark.parametrize("size", [(1, 1), (1, 3000), (9000, 2), (40, 40)])
def test_a_picture_of_any_shape_makes_a_page(size):
    specks = Image.frombytes("L", size, random.Random(2).randbytes(size[0] * size[1]))
    _, first, *_ = preparing.prepare(Path("picture"), saved(specks, "PNG"))
    assert first.startswith(b"%PDF")


def test_without_recognition_a_picture_is_refused_as_one(tmp_path, monkeypatch):
    monkeypatch.setattr(reader, "can_recognise", lambda: False)
    with pytest.raises(NoTextFound, match=r"note\.png is a picture.*ringkas\[ocr\]"):
        read(tmp_path, saved(NOTE, "PNG"), "note.png")


def test_among_several_the_file_at_fault_is_named(tmp_path):
    first, second = tmp_path / "1.png", tmp_path / "2.png"
    NOTE.save(first)
    with pytest.raises(UnreadableFile, match=r"2\.png was not found"):
        ringkas.read([first, second])
    second.write_text(PROSE)
    with pytest.raises(UnreadableFile, match=r"2\.png is not a picture"):
        ringkas.read([first, second])
    second.write_bytes(first.read_bytes()[:900])
    with pytest.raises(UnreadableFile, match=r"2\.png is damaged"):
        ringkas.read([first, second])
    with pytest.raises(ringkas.InvalidOption):
        ringkas.read([])


def test_names_are_in_the_order_of_their_numbers():
    names = ["9/b.jpg", "10/a.jpg", "page.jpg", "Page 2.png", "page 10.jpg", "page (2).jpg"]
    assert in_name_order(map(Path, reversed(names))) == list(map(Path, names))
