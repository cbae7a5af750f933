import json

import pytest
from PIL import Image
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

import ringkas
from reading.made_files import column
from reading.made_photos import photographed, sheet
from ringkas_desktop.state.session import Place
from ringkas_desktop.state.settings import Settings
from ringkas_desktop.state.workspace import Screen
from ringkas_desktop.summary.rows import summary_rows
from ringkas_desktop.work.listing import MOST_LOOKED_AT, FindDocuments

LINES = [
    "The council voted on Tuesday to rebuild the sea wall.",
    "Every owner on the quay must pay 142 pounds to the",
    "harbour office before 19 February, or move the boat.",
    "A public meeting will be held in the middle of March.",
]


@pytest.fixture
def photos(tmp_path):
    (folder := tmp_path / "photos").mkdir()
    paths = [folder / "IMG_9.jpg", folder / "IMG_10.jpg"]
    for path, lines in zip(paths, (LINES[:2], LINES[2:]), strict=True):
        note = sheet(column(lines, 50, 80, 20), 1.5, 220)
        photographed(note, 4, size=(1000, 500)).save(path)
    return paths


def test_dropped_photos_become_one_document_whose_work_comes_back(start, photos):
    user = start()
    user.drop(*reversed(photos))
    user.wait_to_see("Are these 2 photos the pages of one document?")
    user.click("Read as one document")
    user.settle()
    assert user.sentences == [LINES[0], f"{LINES[1]} {LINES[2]}"]
    assert user.window.windowTitle().startswith("IMG_9.jpg and 1 more")
    assert user.document.view is user.document.pages
    user.settle()
    user.workspace.choices.toggle(Place(user.session.document, 2))
    user.settle()
    left = user.sentences
    assert LINES[3] in left
    user.window.close()

    user = start()
    user.click("IMG_9.jpg and 1 more")
    user.settle()
    assert (user.session.document.page_count, user.sentences) == (2, left)


def test_photos_can_be_kept_apart(user, photos):
    user.drop(*photos)
    user.click("Keep them separate")
    assert not user.button("Read as one document")
    user.wait(lambda: len(user.workspace.batch.summaries) == 2)
    assert user.workspace.screen is Screen.FILES
    assert [summary.document.page_count for summary in user.workspace.batch.summaries] == [1, 1]


def test_in_a_folder_only_pictures_of_print_are_read(user, photos, write_report):
    Image.linear_gradient("L").save(photos[1])
    (photos[0].parent / "broken.png").write_bytes(b"\x89PNG\r\n")
    user.drop(write_report("photos/report.txt").parent)
    user.wait_to_see("2 of 2 files summarised  ·  2 skipped")
    entries = user.workspace.batch.entries
    assert [entry.path.name for entry in entries if entry.summary] == ["report.txt", "IMG_9.jpg"]
    assert not any(entry.error for entry in entries) and not user.button("Read as one document")


def test_an_album_is_listed_and_not_read(tmp_path):
    for number in range(MOST_LOOKED_AT + 2):
        (tmp_path / f"{number}.JPG").touch()
    listing = FindDocuments((tmp_path, tmp_path / "7.JPG")).run(None)
    assert [listed.path.name for listed in listing if not listed.skipped] == ["7.JPG"]
    assert len(listing) == MOST_LOOKED_AT + 2


def test_joined_photos_are_remembered_only_as_long_as_they_are_recent(tmp_path):
    file, (a, b, c, d) = tmp_path / "settings.json", (tmp_path / name for name in "abcd")
    one, other = Settings.load(file), Settings.load(file)
    for settings, files in ((one, (a, b)), (other, (c, d))):
        settings.remember(*files)
        settings.save()
    assert [Settings.load(file).files_of(first) for first in (a, c)] == [(a, b), (c, d)]
    one.remember(a)
    one.save()
    assert Settings.load(file).files_of(a) == (a,)
    one.forget_recent()
    assert json.loads(file.read_bytes())["further"] == {}
    file.write_text(json.dumps({"recent": [str(a)], "further": {str(a): [1, None], "x": 2}}))
    assert Settings.load(file).files_of(a) == (a,)


def test_a_pasted_picture_is_shown_as_a_page_and_can_be_saved(user, photos, tmp_path):
    QApplication.clipboard().setImage(QImage(str(photos[0])))
    user.click("Paste text")
    user.settle()
    assert (user.sees("Pasted picture"), user.document.view) == (True, user.document.pages)
    assert [row.place + row.spoken_place for row in summary_rows(user.session.summary)] == [""]
    assert LINES[0] in user.session.document.text
    assert user.workspace.settings.recent == []
    ringkas.export(user.session.summary, tmp_path / "note.pdf")
    assert b"/Highlight" in (tmp_path / "note.pdf").read_bytes()
