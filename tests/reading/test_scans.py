import io
import random
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

import pypdfium2
import pytest

from reading.made_files import PROSE, SENTENCES, body, box, column, pdf, put, read, stream
from ringkas import Cancelled, ModelUnavailable, NoTextFound, UnreadableFile
from ringkas.reading.pdf import reader
from ringkas.reading.recognition import lines, networks, package


def with_picture_page(printed=None, rotation=0):
    """A PDF whose last page is a picture of two sentences."""
    out = io.BytesIO()
    shown = pdf(column(SENTENCES[:2], 30, size=14))
    with (
        pypdfium2.PdfDocument(shown) as source,
        pypdfium2.PdfDocument(printed or pdf([])) as target,
    ):
        image = pypdfium2.PdfImage.new(target)
        image.set_bitmap(source[0].render(2, rotation=rotation, grayscale=True))
        size = (800, 600) if rotation % 180 else (600, 800)
        image.set_matrix(pypdfium2.PdfMatrix().scale(*size))
        page = target.new_page(*size)
        page.insert_obj(image)
        page.gen_content()
        target.save(out)
    return out.getvalue()


@pytest.fixture
def without_recognition(monkeypatch):
    monkeypatch.setattr(reader, "can_recognise", lambda: False)


@pytest.mark.parametrize("rotation", [90, 180, 270])
def test_a_scan_fed_sideways_or_upside_down_is_recognised(tmp_path, rotation):
    stages = []
    data = with_picture_page(rotation=rotation)
    document = read(tmp_path, data, progress=lambda stage, *_: stages.append(stage))
    assert body(document) == SENTENCES[:2]
    assert "recognising" in stages
    assert document.notices == ("Check names and numbers on page 2, read from a scan.",)


def test_recognition_can_be_cancelled(tmp_path, monkeypatch):
    def cancel(stage, done, total):
        if stage == "recognising":
            raise Cancelled

    monkeypatch.setattr(reader, "can_recognise", lambda: True)
    with pytest.raises(Cancelled):
        read(tmp_path, with_picture_page(), progress=cancel)


@pytest.mark.usefixtures("without_recognition")
def test_without_recognition_a_scan_is_refused_as_one(tmp_path):
    with pytest.raises(NoTextFound, match=r"letter\.pdf is a scan"):
        read(tmp_path, with_picture_page(), "letter.pdf")


@pytest.mark.usefixtures("without_recognition")
def test_unread_pages_are_named_and_blank_ones_are_not(tmp_path):
    unmapped = [put("\\001\\002\\003\\004 \\005\\006\\020\\021" * 8, 60, y) for y in (200, 212)]
    document = read(tmp_path, with_picture_page(pdf(column(PROSE), [], unmapped)))
    assert body(document) == SENTENCES
    assert document.notices == ("No text could be read on pages 3–4.",)


def with_picture(*pages, shown=None, tones=None):
    """A PDF whose pages can draw "/picture": a rendering of the operators, or the given tones."""
    size = 100, 100
    if shown:
        with pypdfium2.PdfDocument(pdf(shown)) as source:
            pixels = source[0].render(2, grayscale=True).to_numpy()
        tones, size = pixels.tobytes(), pixels.shape[1::-1]
    entries = "/Subtype /Image /Width {} /Height {} /ColorSpace /DeviceGray /BitsPerComponent 8"
    picture = stream(zlib.compress(tones).hex() + ">", entries.format(*size) + PACKED)
    return pdf(*pages, resources="/XObject << /picture @image >>", image=picture)


PACKED = " /Filter [/ASCIIHexDecode /FlateDecode]"
BESIDE, WHOLE = "q 450 0 0 600 60 0 cm /picture Do Q\n", "q 600 0 0 800 0 0 cm /picture Do Q\n"
LETTER = column(SENTENCES[4:6], 30, 200, 14)
PRINTED = column(SENTENCES[:4])


@pytest.fixture
def recognising(monkeypatch, in_process):
    """Makes recognition give three long lines with this text and confidence."""

    def give(text, confidence):
        found = [lines.Line(text, confidence, (550, y), 900, 26, 0) for y in (200, 250, 300)]
        monkeypatch.setattr(lines, "find_lines", lambda *_: [])
        monkeypatch.setattr(lines.Sheet, "read", lambda _: found)
        monkeypatch.setattr(reader, "can_recognise", lambda: True)

    return give


@pytest.mark.parametrize("drawn", [BESIDE, WHOLE])
def test_a_picture_of_text_is_read_with_the_real_text_beside_or_on_it(tmp_path, drawn):
    document = read(tmp_path, with_picture([drawn, *PRINTED], shown=LETTER))
    assert body(document) == SENTENCES[:6]
    assert ["read from a scan" in str(notice) for notice in document.notices] == [True]


@pytest.mark.usefixtures("without_recognition")
def test_a_picture_of_text_that_is_not_read_is_named(tmp_path):
    (notice,) = read(tmp_path, with_picture([BESIDE, *PRINTED], shown=LETTER)).notices
    assert notice == "Text in a picture on page 1 could not be read."


@pytest.mark.parametrize(
    "picture",
    [
        {"tones": random.Random(1).randbytes(10_000)},
        {"shown": [put("The Harbour", 90, 300, 70, "bold"), box((100, 100, 500, 200), "0.5 g")]},
        {"shown": [*LETTER[:1], *(box((x, 100, x + 40, x), "0.3 g") for x in range(150, 500, 70))]},
    ],
    ids=["photograph", "cover", "chart"],
)
def test_other_pictures_are_not_recognised_and_earn_no_notice(tmp_path, picture):
    stages = []
    data = with_picture([WHOLE], [BESIDE, *PRINTED], **picture)
    document = read(tmp_path, data, progress=lambda stage, *_: stages.append(stage))
    assert (body(document), document.notices, "recognising" in stages) == (SENTENCES[:4], (), False)


@pytest.mark.parametrize("guess", [("UAILU UCCU XAL ULA UCUL CACU UCXU IUACILIU", 0.86), ("2.", 1)])
def test_an_alphabet_that_recognition_lacks_is_never_given_as_other_letters(
    tmp_path, recognising, guess
):
    recognising(*guess)
    document = read(tmp_path, with_picture([BESIDE, *PRINTED], shown=LETTER))
    assert document.text.split() == " ".join(SENTENCES[:4]).split()
    assert ["could not be read" in str(notice) for notice in document.notices] == [True]
    with pytest.raises(UnreadableFile, match="alphabet"):
        read(tmp_path, with_picture_page())


@pytest.fixture
def models(tmp_path, monkeypatch, in_process):
    """A copy of rapidocr's models, which recognition then uses."""
    source, copy = package.package_folder(), tmp_path / "rapidocr"
    shutil.copytree(source / "models", copy / "models")
    shutil.copy(source / "default_models.yaml", copy)
    monkeypatch.setattr(package, "package_folder", lambda: copy)
    networks.detector.cache_clear()
    yield copy
    networks.detector.cache_clear()


@pytest.mark.parametrize("harm", [Path.unlink, lambda model: model.write_bytes(b"cut short")])
def test_a_missing_or_damaged_model_is_reported(tmp_path, models, harm):
    harm(next(models.glob("models/*_det_*")))
    with pytest.raises(ModelUnavailable, match="reads scans"):
        read(tmp_path, with_picture_page())
    document = read(tmp_path, with_picture([BESIDE, *PRINTED], shown=LETTER))
    assert body(document) == SENTENCES[:4]
    assert "missing or damaged" in str(document.notices[0])


def test_recognition_runs_none_of_rapidocrs_code_which_downloads_and_needs_opencv(tmp_path):
    (scan := tmp_path / "scan.pdf").write_bytes(with_picture_page())
    script = (
        "import sys, pypdfium2; from ringkas.reading.pdf.scans import recognise_page\n"
        "page = recognise_page(pypdfium2.PdfDocument(sys.argv[1])[1], 2)\n"
        "print(bool(page.pieces), {'rapidocr', 'cv2', 'shapely'} & {*sys.modules})"
    )
    said = subprocess.check_output([sys.executable, "-c", script, scan], text=True)
    assert said.strip() == "True set()"
