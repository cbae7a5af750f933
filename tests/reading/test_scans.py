import io

import pypdfium2
import pytest

from reading.made_files import PROSE, SENTENCES, body, column, pdf, put, read
from ringkas import Cancelled, NoTextFound
from ringkas.reading.pdf import reader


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


def test_a_scan_fed_sideways_is_recognised(tmp_path):
    pytest.importorskip("rapidocr")
    stages = []
    data = with_picture_page(rotation=270)
    document = read(tmp_path, data, progress=lambda stage, *_: stages.append(stage))
    assert body(document) == SENTENCES[:2]
    assert "recognising" in stages
    assert [notice.values for notice in document.notices] == [{"pages": "2"}]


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
    assert [notice.values for notice in document.notices] == [{"pages": "3–4"}]
