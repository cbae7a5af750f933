import shutil
import subprocess

import pytest

import ringkas
from reading.made_files import SENTENCES, TITLE, body, package, read

PARAGRAPHS = "".join(f"<p>{sentence}</p>" for sentence in SENTENCES)
RTF = (
    rf"{{\rtf1\ansi {TITLE}\par "
    + "".join(rf"{sentence}\par " for sentence in SENTENCES).replace(
        "voted", r"{\deleted never }voted"
    )
    + "}"
).encode()
ODF = "urn:oasis:names:tc:opendocument:xmlns"
ODT = package({
    "mimetype": "application/vnd.oasis.opendocument.text",
    "content.xml": f'<o:document-content xmlns:o="{ODF}:office:1.0" xmlns="{ODF}:text:1.0">'
    f"<o:body><o:text><h>{TITLE}</h>{PARAGRAPHS}</o:text></o:body></o:document-content>",
})  # fmt: skip
EPUB = package({
    "mimetype": "application/epub+zip",
    "META-INF/container.xml": '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container">'
    '<rootfiles><rootfile full-path="book.opf"/></rootfiles></container>',
    "book.opf": '<package xmlns="http://www.idpf.org/2007/opf"><manifest><item id="a" '
    'href="a.xhtml" media-type="application/xhtml+xml"/></manifest>'
    '<spine><itemref idref="a"/></spine></package>',
    "a.xhtml": '<html xmlns="http://www.w3.org/1999/xhtml">'
    f"<body><h1>{TITLE}</h1>{PARAGRAPHS}</body></html>",
})  # fmt: skip
PAGE = f"""<!DOCTYPE html><title>{TITLE} | Coast News</title><script>say("Not this one.")</script>
<h1>Coast News</h1><nav><p>Choose a part of the site from this menu.</p></nav>
<div class="page with-sidebar"><h1>{TITLE}</h1>
{PARAGRAPHS.replace("winters.", 'winters.<sup><a href="#n">[1]</a></sup>')}
<figure><figcaption>The wall stood for a hundred years.</figcaption></figure>
<p hidden>Nobody sees this sentence.</p><p><a href="/more">Read our other story about it.</a></p>
<div class="comments"><p>A reader did not like the plan at all.</p></div></div>
<footer>Write to us if you have a story.</footer>""".encode()


@pytest.mark.parametrize("data", [RTF, ODT, EPUB, PAGE], ids=["rtf", "odt", "epub", "html"])
def test_the_content_decides_the_format(tmp_path, data):
    document = read(tmp_path, data, "file.txt")
    assert (document.title, body(document)) == (TITLE, SENTENCES)


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice makes the file")
def test_a_legacy_word_file_with_a_tracked_deletion(tmp_path):
    (tmp_path / "old.rtf").write_bytes(RTF)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "doc", "old.rtf"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    assert "never".encode("utf-16-le") in (tmp_path / "old.doc").read_bytes()
    assert body(ringkas.read(tmp_path / "old.doc")) == SENTENCES


@pytest.mark.parametrize("tag", ["font", "span", "div"])
@pytest.mark.parametrize("depth", [300, 3000])
def test_a_deeply_nested_page_is_read_whole_or_refused(tmp_path, tag, depth):
    page = f"<html><body><p>{SENTENCES[0]}</p>{f'<{tag}>' * depth}<p>{SENTENCES[1]}".encode()
    if depth < 1000:
        assert body(read(tmp_path, page)) == SENTENCES[:2]
    else:
        with pytest.raises(ringkas.TooLarge, match="nested more than 100 deep"):
            read(tmp_path, page)
