import io

import numpy as np
import pypdfium2 as pdfium
import pytest
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import resolve1
from pdfminer.utils import decode_text

import ringkas
from reading.made_files import PROSE, column, pdf, read
from trial_files import LINES, write_pdfs


@pytest.fixture
def source(tmp_path):
    write_pdfs(tmp_path)
    return tmp_path / "text.pdf"


def second_sentence_of(path):
    return ringkas.summarize(ringkas.read(path), sentences=1, pinned=[1])


def annotations(path):
    """As another library reads them."""
    pages = PDFPage.get_pages(io.BytesIO(path.read_bytes()))
    return [resolve1(entry) for page in pages for entry in resolve1(page.annots) or ()]


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_the_highlight_covers_its_sentence_on_a_turned_and_cropped_page(source, rotation):
    turned, copy = source.with_name("turned.pdf"), source.with_name("copy.pdf")
    with pdfium.PdfDocument(source) as file:
        page = file[0]
        page.set_rotation(rotation)
        page.set_cropbox(20, 15, 410, 150)
        file.save(turned)
    before = turned.read_bytes()

    ringkas.export(second_sentence_of(turned), copy)

    (annotation,) = annotations(copy)
    assert annotation["Subtype"].name == "Highlight" and len(annotation["QuadPoints"]) == 8
    with pdfium.PdfDocument(copy) as file:
        assert file[0].get_textpage().get_text_bounded(*annotation["Rect"]).strip() == LINES[1]
        pixels = np.array(file[0].render().to_pil().convert("RGB"), dtype=int)
    assert ((pixels[..., 0] - pixels[..., 2]) > 100).sum() > 1000, "nothing yellow is drawn"
    assert turned.read_bytes() == before


def test_a_source_that_has_gone_or_changed_is_named(source):
    summary, copy = second_sentence_of(source), source.with_name("copy.pdf")
    source.write_bytes(source.with_name("scan.pdf").read_bytes())
    with pytest.raises(ringkas.ExportFailed, match=r"text\.pdf"):
        ringkas.export(summary, copy)
    source.unlink()
    with pytest.raises(ringkas.ExportFailed, match=r"text\.pdf"):
        ringkas.export(summary, copy)
    assert not copy.exists()


@pytest.mark.parametrize(("value", "told"), [("/V << /Type /Sig /Contents <3082> >>", 1), ("", 0)])
def test_the_copy_of_a_signed_file_is_said_to_be_unsigned(tmp_path, value, told):
    form = f"/AcroForm << /Fields [<< /FT /Sig /T (Tenant) {value} >>] >> /Pages"
    document = read(tmp_path, pdf(column(PROSE)).replace(b"/Pages", form.encode(), 1), "lease.pdf")
    notices = ringkas.export(ringkas.summarize(document), tmp_path / "copy.pdf")
    assert ["unsigned" in notice for notice in notices] == [True] * told


def test_the_highlights_of_a_partial_summary_say_so(tmp_path):
    document = read(tmp_path, pdf(column(PROSE), column(PROSE)), "lease.pdf")
    ringkas.export(ringkas.summarize(document, pages=(2, 2)), tmp_path / "copy.pdf")
    comments = {decode_text(note["Contents"]) for note in annotations(tmp_path / "copy.pdf")}
    assert [comment.partition(" · ")[0] for comment in comments] == ["Only page 2"]
