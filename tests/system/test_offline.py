import os
import shutil
import subprocess
import sys
from pathlib import Path

import docx
import pytest
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

import trial_mail
from reading import made_slides
from trial_files import LINES, write_all
from trial_slides import links, zipped

HERE = Path(__file__).parent
PORT = 8321  # of the watcher's own listener, inside the namespace
LISTENER = f"http://127.0.0.1:{PORT}"
NEW_NETWORK = ["unshare", "--map-root-user", "--net"]


@pytest.fixture
def watched(tmp_path, new_user):
    """Runs Python in a network of its own. Gives its attempts to send, and what it printed."""
    allowed = shutil.which("unshare") and subprocess.call([*NEW_NETWORK, "true"]) == 0
    if not allowed and not os.getenv("CI"):
        pytest.skip("this system gives no network namespaces")

    def run(*arguments):
        report = tmp_path / "attempts"
        watch = [sys.executable, HERE / "network_watch.py", report, str(PORT)]
        command = [*NEW_NETWORK, *watch, sys.executable, *arguments]
        result = subprocess.run(command, env=new_user, capture_output=True, text=True, timeout=600)
        assert result.returncode == 0, result.stderr
        return int(report.read_text()), result.stdout + result.stderr

    return run


@pytest.fixture
def documents(tmp_path):
    folder, text = tmp_path / "documents", " ".join(LINES)
    folder.mkdir()
    write_all(folder)
    (folder / "page.html").write_text(
        f'<!DOCTYPE html SYSTEM "{LISTENER}/a.dtd"><html><head>'
        f'<link rel="stylesheet" href="{LISTENER}/a.css"><script src="{LISTENER}/a.js"></script>'
        f'</head><body><p>{text}</p><img src="{LISTENER}/a.png"></body></html>'
    )
    page = (folder / "page.html").read_text()
    (folder / "reply.eml").write_bytes(trial_mail.eml(html=page))
    (folder / "outlook.msg").write_bytes(trial_mail.msg({trial_mail.HTML: page}))
    (folder / "notes.md").write_text(f"{text}\n\n![map]({LISTENER}/a.png)\n")
    word = docx.Document()
    link = word.part.relate_to(f"{LISTENER}/a.png", RELATIONSHIP_TYPE.IMAGE, is_external=True)
    picture = (
        f"<w:drawing {nsdecls('w', 'wp', 'a', 'pic', 'r')}><wp:inline><a:graphic><a:graphicData>"
        f'<pic:pic><pic:blipFill><a:blip r:link="{link}"/></pic:blipFill></pic:pic>'
        "</a:graphicData></a:graphic></wp:inline></w:drawing>"
    )
    word.add_paragraph(text).add_run()._r.append(parse_xml(picture))
    word.save(folder / "word.docx")
    slide = made_slides.deck(made_slides.shape(text) + made_slides.graphic('<relIds r:dm="r0"/>'))
    slide["ppt/_rels/slide1.xml.rels"] = links(("diagramData", f"{LISTENER}/a.xml"))
    (folder / "talk.pptx").write_bytes(zipped(slide))
    shapes = made_slides.ppt_shape(made_slides.ppt_text(4, text))
    (folder / "talk.ppt").write_bytes(
        made_slides.ppt(*made_slides.ppt_stream((b"", shapes, "", 0)))
    )
    return sorted(folder.iterdir())


def test_the_watch_sees_an_attempt(watched):
    attempts, _ = watched("-c", f"import socket; socket.create_connection(('127.0.0.1', {PORT}))")
    assert attempts > 0


def test_the_app_sends_nothing_and_leaves_no_trace(watched, documents, new_user, tmp_path):
    out = tmp_path / "out"
    out.mkdir()
    attempts, printed = watched(HERE / "app_session.py", out, *documents)

    assert attempts == 0
    assert len(list(out.glob("*.docx"))) == len(documents)
    for name in ("scan.pdf", "photo.jpg", "screenshot.png", "fax.tif", "phone.heic"):
        assert "ferry" in (out / f"{name}.txt").read_text("utf-8")
    assert not any(LISTENER in path.read_text("utf-8") for path in out.glob("*.html"))
    assert "ferry" not in printed
    assert not list(Path(new_user["TMPDIR"]).iterdir())
    kept = [path for path in Path(new_user["HOME"]).rglob("*") if path.is_file()]
    assert kept and not any(b"ferry" in path.read_bytes().lower() for path in kept)


def test_the_command_line_sends_nothing(watched, documents, new_user, tmp_path):
    digest = tmp_path / "digest.docx"
    options = ("--rewrite", "--device", "gpu", "-o", digest)
    attempts, _ = watched("-m", "ringkas.cli", "summarize", *documents, *options)
    assert attempts == 0 and digest.exists()
    assert not list(Path(new_user["TMPDIR"]).iterdir())
