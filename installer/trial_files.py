"""Write one small file for each of the readers into a folder, to try a frozen program on."""

import ctypes
import shutil
import sys
from pathlib import Path

import docx
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from compressed_rtf import compress
from PIL import Image

import trial_mail
import trial_slides

LINES = (
    "The ferry to the islands will not run on Sunday morning.",
    "Passengers may change their tickets at the harbour office.",
    "The service starts again on Monday if the wind has dropped.",
)


def write_pdfs(folder: Path) -> None:
    pdf = pdfium.PdfDocument.new()
    page = pdf.new_page(420, 160)
    for row, line in enumerate(LINES):
        text = raw.FPDFPageObj_NewTextObj(pdf, b"Helvetica", 12)
        characters = ctypes.create_string_buffer(f"{line}\0".encode("utf-16-le"))
        raw.FPDFText_SetText(text, ctypes.cast(characters, raw.FPDF_WIDESTRING))
        raw.FPDFPageObj_Transform(text, 1, 0, 0, 1, 40, 95 - 16 * row)
        raw.FPDFPage_InsertObject(page, text)
    page.gen_content()
    pdf.save(folder / "text.pdf")
    picture = page.render(scale=2).to_pil()
    picture.save(folder / "scan.pdf", resolution=144)
    write_pictures(folder, picture)
    pdf.close()


def write_pictures(folder: Path, page: Image.Image) -> None:
    page.rotate(3, Image.Resampling.BICUBIC, fillcolor="grey").save(folder / "photo.jpg")
    page.save(folder / "screenshot.png")
    page.convert("1", dither=Image.Dither.NONE).save(folder / "fax.tif", compression="group4")
    # No library that we may ship can write this format.
    shutil.copy(Path(__file__).with_name("sideways.heic"), folder / "phone.heic")


def write_mail(folder: Path, text: str) -> None:
    attached = [("times.pdf", (folder / "text.pdf").read_bytes())]
    (folder / "reply.eml").write_bytes(trial_mail.eml(text, f"<p>{text}</p>", "Ferry", attached))
    rtf = compress(rf"{{\rtf1\ansi {text}\par}}".encode())
    (folder / "outlook.msg").write_bytes(trial_mail.msg({trial_mail.RTF: rtf}, attached))
    (folder / "only attached.msg").write_bytes(trial_mail.msg({}, attached))


def write_subtitles(folder: Path) -> None:
    cues = "".join(
        f"{n}\n00:00:0{n}.000 --> 00:00:0{n}.900\n{t}\n\n" for n, t in enumerate(LINES, 1)
    )
    (folder / "film.srt").write_text(cues.replace(".000", ",000").replace(".900", ",900"))
    (folder / "call.vtt").write_text(f"WEBVTT\n\n{cues}")


def write_all(folder: Path) -> None:
    text = " ".join(LINES)
    write_pdfs(folder)
    write_mail(folder, text)
    write_subtitles(folder)
    word = docx.Document()
    word.add_paragraph(text)
    word.save(str(folder / "word.docx"))
    style = "<style>.old { display: none }</style>"
    (folder / "page.html").write_text(f"<!DOCTYPE html>{style}<body><p>{text}</p></body>")
    (folder / "letter.rtf").write_text(rf"{{\rtf1\ansi {text}\par}}")
    (folder / "notes.md").write_text(f"# Ferry\n\n{text}\n\n```\nferry --times\n```\n")
    (folder / "old.txt").write_text(f"{text} The café stays open.", "cp1252")
    (folder / "talk.pptx").write_bytes(trial_slides.pptx([("Ferry", LINES)]))
    (folder / "talk.odp").write_bytes(trial_slides.odp([("Ferry", LINES)]))
    (folder / "malay.txt").write_text("Feri ke pulau itu tidak akan beroperasi pada hari Ahad.")


if __name__ == "__main__":
    write_all(Path(sys.argv[1]))
