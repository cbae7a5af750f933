"""Which words of an e-mail are body: pasted, as a file's plain text, and as its HTML."""

from html import escape

import pytest

import ringkas
from reading.made_files import body, read, with_role
from trial_mail import eml

NEW = "The hall is flooded, so the concert has moved to the school."
OLD = "The spring concert will go ahead in the town hall on 12 April."
FEE = "Please pay the £15 fee by 3 March."
OUTLOOK = "From: Lee Tan\nSent: Monday, 4 January 2027 10:15\nTo: Dana\nSubject: Concert\n\n"
FORWARD = (
    "---------- Forwarded message ---------\nFrom: School <office@example.org>\n"
    "Date: Mon, 4 Jan 2027 at 10:15\nSubject: Concert\nTo: <dana@example.org>\n\n"
)
LEGAL = (
    "This email and any attachments are confidential and intended solely for the addressee. If\n"
    "you have received it in error, please tell the sender and delete it at once."
)


@pytest.fixture(params=["pasted", "plain", "html"])
def mail(request, tmp_path):
    def made(text, subject="Re: Concert"):
        if request.param == "pasted":
            return ringkas.parse(text)
        if request.param == "plain":
            return read(tmp_path, eml(text, subject=subject))
        return read(tmp_path, eml(html=escape(text).replace("\n", "<br>"), subject=subject))

    return made


@pytest.mark.parametrize(
    "earlier",
    [
        f"On Mon, 4 Jan 2027 at 10:15, Lee Tan <lee@example.org> wrote:\n\n> {OLD}\n>\n> Lee",
        f"On Mon, Jan 4, 2027 at 10:15 AM Lee Tan Wei Ming <\nlee@example.org> wrote:\n\n> {OLD}",
        f"On Mon, 4 Jan 2027 at 10:15, Lee Tan Wei Ming <lee@example.org>\nwrote:\n\n{OLD}",
        f"> On 4 Jan 2027, at 10:15, Lee <lee@example.org> wrote:\n>\n> {OLD}",
        f"On 04/01/2027 10:15, Lee wrote:\n> {OLD}\n>> An even older message was quoted here.",
        f"On Monday, Lee wrote:\n> {OLD}",
        f"Lee wrote:\n> {OLD}",
        f"Lee wrote on 3 March:\n> {OLD}",
        f"> {OLD}",
        f"---- Lee Tan <lee@example.org> wrote ----\n\n{OLD}",
        f"Am 04.01.2027 um 10:15 schrieb Lee Tan:\n> {OLD}",
        f"-----Original Message-----\n{OUTLOOK}{OLD}",
        f"________________________________\n{OUTLOOK}{OLD}\n\n{OUTLOOK}So was this old one sent.",
        f"*From:* Lee <lee@example.org>\n*Date:* 4 January 2027\n*Subject:* Concert\n\n{OLD}",
        f"From: Lee\nSent: 4/1/2027 10:15\nTo: Dana;\nSam; Kim\nSubject: Concert\n\n{OLD}",
        f"Pada Isn, 4 Jan 2027, 10:15 PG Lee Tan Wei Ming <lee@example.org>\nmenulis:\n\n> {OLD}",
        f"Daripada: Lee\nDihantar: Isnin, 4 Jan 2027 10:15\nKepada: Dana\nSubjek: Konsert\n{OLD}",
        f"-------- Mesej asal --------\nDaripada: Lee\nTarikh: 4/1/27\n\n{OLD}",
    ],
)
def test_only_the_newest_message_is_body(mail, earlier):
    document = mail(f"Lee,\n\n{NEW}\n\nDana\n\n{earlier}\n")
    assert body(document) == [NEW]
    assert OLD in with_role(document, "quoted mail")
    assert any("quotes are not summarised" in notice for notice in document.notices)


def test_a_reply_below_or_between_the_quotations(mail):
    document = mail(
        f"On 04/01/2027 10:15, Lee wrote:\n> {OLD}\n\n{NEW}\n\n> What do I owe for it?\n{FEE}\n"
        "\n> Is there anything else?\n\n-- \nDana Ross\nOur choir sings in every village."
    )
    assert body(document) == [NEW, FEE]


def test_the_rest_of_a_quoted_line_that_was_wrapped_again_is_quoted():
    document = ringkas.parse(
        f"{NEW}\n\nOn 4/1/2027 10:15, Lee wrote:\n> The spring concert will go ahead in the town\n"
        "hall with the choir and the band, as we all agreed.\n> Tickets are on sale."
    )
    assert body(document) == [NEW]


@pytest.mark.parametrize(
    "signature",
    [
        "Sent from my iPhone",
        "Sent from my Samsung Galaxy smartphone.",
        "Dihantar daripada telefon pintar Samsung Galaxy saya.",
        "Get Outlook for Android<https://example.org/get>",
        "-- \nDana Ross\nWe make the finest music in the whole county.",
        "Kind regards,\nDana Ross\nHead of Music and the Performing Arts at Hill School\n"
        "Tel: 01632 960123\nWe have taught music here since 1987.\n"
        "My working days are Monday to Wednesday.\n\n"
        f"Please consider the environment before printing this email.\n\n{LEGAL}",
        f"Dana Ross | Head of Music\ndana@example.org\n\n{LEGAL}",
        "Sekian, terima kasih.\n\nSaya yang menjalankan amanah,\nAminah binti Yusof\n"
        "Tel: 03-8000 8000\n\n"
        "PENAFIAN: Jika anda bukan penerima yang dimaksudkan, sila padamkan e-mel ini.",
    ],
)
def test_a_signature_is_shown_and_is_not_body(mail, signature):
    document = mail(f"Hi Lee,\n\n{NEW}\n\n{signature}\n", "Concert")
    assert body(document) == [NEW]
    assert signature.split()[-1] in document.text


@pytest.mark.parametrize(
    "ending",
    [
        f"Regards,\nDana\nTel: 01632 960123\n\nP.S. {FEE}\n\n{LEGAL}",
        f"-- \nDana Ross\nHill School\n\nPS: {FEE}",
        f"Thanks,\nDana\n\n{FEE}",
        f"--\n\n{FEE}",
        f"Thanks!\n\n{FEE}",
        f"Sent from my iPhone\n\n{FEE}",
        f"This email is confidential, so tell nobody yet.\n\n{FEE}",
    ],
)
def test_what_is_written_after_a_signature_is_body(mail, ending):
    said = body(mail(f"{NEW}\n\n{ending}\n\n{OUTLOOK}{OLD}"))
    assert said[0] == NEW and said[-1].endswith(FEE)


def test_details_that_a_message_ends_with_are_no_signature(mail):
    document = mail(f"{NEW}\n\nRing the caretaker:\nJoe Bloggs\n01632 960123\n\n{OUTLOOK}{OLD}")
    assert not with_role(document, "signature")


def test_thanks_that_are_all_of_a_reply_are_its_body(mail):
    assert body(mail(f"Many thanks!\n\nDana\n\n{OUTLOOK}{OLD}")) == ["Many thanks!"]


@pytest.mark.parametrize("said", ["Hi Lee cancelled sorry", "Yes,", "Approved", "No."])
def test_a_reply_of_a_few_words_is_never_taken_for_none(mail, said):
    assert body(mail(f"{said}\n\nSent from my iPhone\n\n{OUTLOOK}{OLD}")) == [said]


def test_a_reply_that_is_only_a_signature_does_not_revive_what_it_quotes(tmp_path):
    data = eml(f"Cheers,\nDana\n\n{OUTLOOK}{OLD}", subject="Re: Concert")
    assert body(read(tmp_path, data)) == ["Re: Concert"]


@pytest.mark.parametrize(
    "line",
    [
        "Sent from my phone so I must be brief but the meeting is moved to 3pm.",
        "If you do not want to be charged you must unsubscribe in your settings.",
        "Do not reply to this email. To avoid a late fee, pay through the app.",
        "Amount due: £84.20",
    ],
)
def test_words_that_only_look_like_a_footer_or_a_label_are_body(mail, line):
    assert " ".join(body(mail(f"{NEW}\n\n{line}\n\n{OUTLOOK}{OLD}"))) == f"{NEW} {line}"


def test_a_line_with_no_full_stop_is_not_joined_to_the_opening_under_it(mail):
    assert body(mail(f"Hi Lee,\n{NEW[:-1]}\nLee Tan wrote:\n> {OLD}")) == [NEW[:-1]]


def test_a_pasted_reply_needs_no_addresses():
    header = "From: Lee\nTo: Dana\nSubject: Concert\n\n"
    top = header.replace("Concert", "Re: Concert")
    for earlier in (header, "On Monday, Lee wrote:\n"):
        assert body(ringkas.parse(f"{top}{NEW}\n\n{earlier}{OLD}")) == [NEW]


def test_a_warning_about_outside_mail_is_not_body(mail):
    banner = "CAUTION: This email originated from outside the school. Do not click on links."
    assert body(mail(f"{banner}\n\n{NEW}\n\n{OUTLOOK}{OLD}")) == [NEW]


@pytest.mark.parametrize(
    "forward",
    [
        f"{FORWARD}{OLD}",
        f"FYI\n\nSent from my iPhone\n\n{OUTLOOK}{OLD}\n\nRegards,\nLee Tan",
        f"Begin forwarded message:\n\n> From: Lee <lee@example.org>\n> Subject: Tea\n>\n> {OLD}",
        f"{FORWARD}{FORWARD}{OLD}\n\nOn 02/01/2027 10:15, Sam wrote:\n> Is it still going ahead?",
        f"---------- Mesej yang dimajukan ---------\nDaripada: Lee <lee@example.org>\n\n{OLD}",
    ],
)
def test_a_forward_is_about_the_forwarded_message(mail, forward):
    assert body(mail(forward, "Fwd: Concert")) == [OLD]


def test_a_covering_note_is_body_with_the_forward_unless_it_withdraws_it(mail):
    assert body(mail(f"{FEE}\n\n{FORWARD}{OLD}", "Fwd: Concert")) == [FEE, OLD]
    off = "Ignore this, as the concert is cancelled."
    assert body(mail(f"{off}\n\n{FORWARD}{OLD}", "Fwd: Concert")) == [off]
    assert OLD not in body(mail(f"{NEW} " * 6 + f"\n\n{FORWARD}{OLD}", "Fwd: Concert"))


def test_a_pasted_header_gives_the_title():
    document = ringkas.parse(f"{OUTLOOK}{NEW}\n\nYours sincerely,\nLee Tan")
    assert (document.title, body(document), document.notices) == ("Concert", [NEW], ())
    assert with_role(document, "signature") == ["Yours sincerely,", "Lee Tan"]


def test_of_messages_saved_in_order_the_last_is_the_newest():
    reply = OUTLOOK.replace("Subject:", "Subject: RE:")
    assert body(ringkas.parse(f"{OUTLOOK}{OLD}\n\n{reply}{NEW}")) == [NEW]


def test_a_first_message_may_quote_something_that_is_not_mail(tmp_path):
    assert OLD in body(read(tmp_path, eml(f"The poster says this:\n\n> {OLD}\n\n{FEE}")))


@pytest.mark.parametrize(
    "text",
    [
        f"# Notes\n\n{NEW}\n\nOn Monday, Lee wrote:\n\n> {OLD}\n",
        f"{NEW}\n\nOn 3 May 1863, the mayor wrote:\n\n> {OLD}\n",
        f"Dear Editor,\n\n{NEW}\n\nYour critic wrote:\n\n> {OLD}\n\n{FEE}\n\nYours truly,\nLee",
        f"MEMO\nFrom: Dana\nTo: All staff\nDate: 4 January 2027\nSubject: Concert\n\n{NEW}\n\n"
        f"From: Lee\nTo: All staff\nDate: 5 January 2027\nSubject: Concert\n\n{OLD}",
        f"{NEW}\n\nFrom: Leeds\nTo: York\nDate: 4 May 2027 10:15\n\n{OLD}",
        f"{NEW}\n\nThe parcel was sent from my office.\n\nKind regards,\nDana Ross\n\n{OLD}",
    ],
)
def test_other_documents_are_not_taken_for_mail(text):
    document = ringkas.parse(text)
    assert OLD in body(document)
    assert not with_role(document, "quoted mail") + with_role(document, "signature")


def test_quoted_mail_is_never_told_as_current_but_can_be_added_by_hand():
    document = ringkas.parse(f"{NEW}\n\n{OUTLOOK}{OLD} {FEE}")
    told = [
        *ringkas.summarize(document, percent=100).passages,
        *(fact.passage for fact in ringkas.key_facts(document)),
        *ringkas.ask(document, "When must I pay the fee?").passages,
    ]
    assert {passage.text for passage in told} == {NEW}
    quoted = next(n for n, s in enumerate(document.sentences) if OLD in document.text_of(s))
    added = ringkas.summarize(document, pinned=[quoted])
    assert OLD in [passage.text for passage in added.passages]
