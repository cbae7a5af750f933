"""Write one text in every format, at a given length, from prose that Ringkas was not tuned to.

Usage: python -m feature_parts.generated FOLDER WORDS

The prose is the language reference that ships with Python. Past its end, each sentence is the
start of one and the end of another, so that few repeat.
"""

import os
import pickle
import random
import re
import runpy
import shutil
import sys
import textwrap
import zipfile
from collections.abc import Iterator
from html import escape
from itertools import pairwise
from pathlib import Path
from pydoc_data.topics import topics

import docx
import pypdfium2
from PIL import Image
from PySide6.QtGui import QGuiApplication, QPdfWriter, QTextDocument, QTextDocumentWriter

import ringkas

Chapter = tuple[str, list[str]]

TITLE = "Notes on a programming language"
PARAGRAPHS_IN_A_CHAPTER = 12
MOST_SLIDES = 20_000
LONGEST_MSG = 3_000_000  # characters, which is as much as its maker can pack
MOST_WORDS_TYPESET = 100_000  # a longer PDF repeats its pages


def paragraphs() -> Iterator[str]:
    found = re.findall(r"\n\n([A-Z](?:.+\n(?=\S))*.+\.)(?=\n\n)", "\n\n".join(topics.values()))
    plain = (" ".join(re.sub(r'["*\\{}<>]', "", text).split()) for text in found)
    real = list(dict.fromkeys(text.encode("ascii", "ignore").decode() for text in plain))
    yield from real
    sentences = [text.split() for text in re.split(r"(?<=\.) (?=[A-Z])", " ".join(real))]
    pick = random.Random(1).choice
    while True:
        pairs = [(pick(sentences), pick(sentences)) for _ in range(4)]
        yield " ".join(word for a, b in pairs for word in a[: len(a) // 2] + b[len(b) // 2 :])


def chapters(words: int) -> list[Chapter]:
    made: list[Chapter] = []
    for place, paragraph in enumerate(paragraphs()):
        if place % PARAGRAPHS_IN_A_CHAPTER == 0:
            made.append((f"Chapter {len(made) + 1}", []))
        made[-1][1].append(paragraph)
        words -= len(paragraph.split())
        if words <= 0:
            break
    return made


def marked_up(book: list[Chapter], title: str, heading: str, paragraph: str) -> str:
    return title % TITLE + "".join(
        heading % name + "".join(paragraph % text for text in texts) for name, texts in book
    )


def as_html(book: list[Chapter]) -> str:
    book = [(name, [escape(text) for text in texts]) for name, texts in book]
    body = marked_up(book, "<h1>%s</h1>", "<h2>%s</h2>", "<p>%s</p>\n")
    return f'<!DOCTYPE html><html xmlns="http://www.w3.org/1999/xhtml"><body>{body}</body></html>'


def write_word(book: list[Chapter], path: Path) -> None:
    word = docx.Document()
    word.add_heading(TITLE, 0)
    end = word.add_paragraph()
    for name, texts in book:
        end.insert_paragraph_before(name)._p.style = "Heading1"
        for text in texts:
            end.insert_paragraph_before(text)
    word.save(str(path))


def write_epub(html: str, path: Path) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as epub:
        epub.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)
        epub.writestr(
            "META-INF/container.xml",
            '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
            '<rootfile full-path="book.opf"/></rootfiles></container>',
        )
        epub.writestr(
            "book.opf",
            '<package xmlns="http://www.idpf.org/2007/opf"><metadata/><manifest>'
            '<item id="text" href="text.xhtml" media-type="application/xhtml+xml"/></manifest>'
            '<spine><itemref idref="text"/></spine></package>',
        )
        epub.writestr("text.xhtml", html)


def write_slides(book: list[Chapter], folder: Path) -> None:
    """A slide for each paragraph, with its sentences as bullets."""
    makers = runpy.run_path(str(Path(__file__).parents[2] / "installer" / "trial_slides.py"))
    slides = [(name, re.split(r"(?<=\.) ", text)) for name, texts in book for text in texts]
    for kind in ("pptx", "odp"):
        (folder / f"text.{kind}").write_bytes(makers[kind](slides[:MOST_SLIDES]))


def write_mail(html: str, folder: Path) -> None:
    makers = runpy.run_path(str(Path(__file__).parents[2] / "installer" / "trial_mail.py"))
    text, attached = (folder / "text.txt").read_text(), (folder / "text.pdf").read_bytes()
    (folder / "text.eml").write_bytes(makers["eml"](html=html, subject=TITLE))
    (folder / "text.msg").write_bytes(makers["msg"]({makers["BODY"]: text[:LONGEST_MSG]}))
    (folder / "text.attachment").write_bytes(makers["eml"](attached=[("text.pdf", attached)]))


def write_subtitles(book: list[Chapter], folder: Path) -> None:
    """The .vtt rolls and has no punctuation, as automatic captions do."""
    lines = [line for _, texts in book for text in texts for line in textwrap.wrap(text, 42)]
    bare = ["", *(re.sub(r"[^\w ]", "", line).lower() for line in lines)]
    times = [f"{n // 3600:02}:{n // 60 % 60:02}:{n % 60:02}.000" for n in range(len(lines) + 1)]
    timings = [f"{start} --> {end}" for start, end in pairwise(times)]
    srt = (f"{n + 1}\n{timings[n].replace('.', ',')}\n{line}\n\n" for n, line in enumerate(lines))
    vtt = (f"{timing}\n{bare[n]} \n{bare[n + 1]}\n\n" for n, timing in enumerate(timings))
    (folder / "text.srt").write_text("".join(srt))
    (folder / "text.vtt").write_text("WEBVTT\n\n" + "".join(vtt))


def typeset(html: str) -> QTextDocument:
    document = QTextDocument()
    document.setHtml(html)
    return document


def write_pdfs(words: int, folder: Path) -> None:
    part = folder / "part.pdf"
    typeset(as_html(chapters(min(words, MOST_WORDS_TYPESET)))).print_(QPdfWriter(str(part)))
    with pypdfium2.PdfDocument(part) as pages, pypdfium2.PdfDocument.new() as whole:
        for _ in range(max(words // MOST_WORDS_TYPESET, 1)):
            whole.import_pages(pages)
        whole.save(folder / "text.pdf")
        page = pages[0].render(scale=2).to_pil()
        page.save(folder / "scan.pdf", resolution=144)
        write_pictures(page, folder)


def write_pictures(page: Image.Image, folder: Path) -> None:
    """The JPEG is askew, and as large as a phone's. The HEIC is three lines, made beforehand."""
    photo = page.resize((2500, 3500)).rotate(6, Image.Resampling.BICUBIC, True, fillcolor="brown")
    photo.save(folder / "text.jpg")
    page.save(folder / "text.png")
    page.convert("1", dither=Image.Dither.NONE).save(folder / "text.tif", compression="group4")
    shutil.copy(Path(__file__).parents[2] / "installer" / "sideways.heic", folder / "text.heic")


def main(folder: Path, words: int) -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _ = QGuiApplication()
    folder.mkdir(parents=True, exist_ok=True)
    book = chapters(words)
    html = as_html(book)
    rtf = marked_up(book, r"{\b %s}\par ", r"{\b %s}\par ", "%s\\par\n")
    (folder / "text.txt").write_text(marked_up(book, "%s\n\n", "%s\n\n", "%s\n\n"))
    (folder / "text.md").write_text(marked_up(book, "# %s\n\n", "## %s\n\n", "%s\n\n"))
    (folder / "text.rtf").write_text(rf"{{\rtf1\ansi {rtf}}}")
    (folder / "text.html").write_text(html)
    write_word(book, folder / "text.docx")
    write_epub(html, folder / "text.epub")
    QTextDocumentWriter(str(folder / "text.odt"), b"odf").write(typeset(html))
    write_slides(book, folder)
    write_pdfs(words, folder)
    write_mail(html, folder)
    write_subtitles(book, folder)
    for name in ("text.txt", "text.pdf"):
        (folder / f"{name}.pickle").write_bytes(pickle.dumps(ringkas.read(folder / name)))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
