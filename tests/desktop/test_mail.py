import pytest

from reading.made_files import pdf, put
from ringkas_desktop.state.workspace import Screen
from trial_mail import eml

NOTE = "The builder has sent his price for the roof."
BILL = "The deposit must be paid within ten days of this bill."
TERMS = "All the work is guaranteed for twelve years."


@pytest.fixture
def write_mail(tmp_path):
    def write(*attached):
        (path := tmp_path / "roof.eml").write_bytes(eml(NOTE, attached=attached))
        return path

    return write


def shows(user, sentence):
    user.wait(
        lambda: user.session.document and user.session.settled and user.sentences == [sentence]
    )


def test_a_click_opens_an_attachment_with_its_pages_and_another_leads_back(start, write_mail):
    user = start(show_pages=True)
    user.open(write_mail(("<b>A&B</b>.pdf", pdf(put(BILL, 60, 120)))))
    assert user.sentences == [NOTE] and not user.button("Back to the e-mail")
    user.click("Open the attachment <b>A&B<_b>.pdf")
    shows(user, BILL)
    user.wait(lambda: user.document.pages.store.images)
    assert user.document.view is user.document.pages
    assert user.window.windowTitle() == "<b>A&B<_b>.pdf – Ringkas"
    user.click("Back to the e-mail")
    shows(user, NOTE)


def test_the_keyboard_reaches_every_attachment(user, write_mail):
    user.open(
        write_mail(*((f"bill {n}.txt", BILL.encode()) for n in range(6)), ("z.txt", TERMS.encode()))
    )
    user.press("Ctrl+I")
    menu = user.document.attachments.menu
    user.wait(menu.isVisible)
    for key in ("Up", "Return"):
        user.qtbot.keySequence(menu, key)
    shows(user, TERMS)


def test_an_attachment_does_not_take_over_the_work_on_its_e_mail(user, write_mail):
    user.open(write_mail(("bill.txt", BILL.encode())))
    user.click_sentence(len(user.session.document.sentences) - 1)
    user.press("Ctrl+H")
    user.wait(lambda: user.session.request.marked)
    user.press("Ctrl+I")
    shows(user, BILL)
    assert not user.sees("This file has changed")
    user.choose("Summary", "Start again")
    user.press("Ctrl+W")
    shows(user, NOTE)
    assert user.session.request.marked


def test_the_list_of_files_outlasts_an_attachment(user, write_mail, write_report):
    user.drop(write_mail(("bill.txt", BILL.encode())), write_report())
    batch = user.workspace.batch
    user.wait(lambda: len(batch.summaries) == 2)
    entry = next(entry for entry in batch.entries if entry.path.suffix == ".eml")
    user.workspace.open_entry(entry)
    user.click("Open the attachment bill.txt")
    shows(user, BILL)
    assert entry.summary.passages[0].text == NOTE
    user.click("Back to the e-mail")
    shows(user, NOTE)
    user.press("Ctrl+W")
    user.wait(lambda: user.workspace.screen is Screen.FILES)
