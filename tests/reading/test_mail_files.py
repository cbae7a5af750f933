"""Decoding .eml and .msg files, and reading their attachments."""

import base64
import os
import pickle

import pytest
from asn1crypto import cms
from compressed_rtf import compress

import ringkas
import trial_mail as made
from reading.made_files import body, paragraph, pdf, put, read, run, with_role, word
from ringkas.reading import boxes_of
from trial_mail import EightBit, eml, message, msg

PRICE = "The builder’s price for the roof is £716.00 in all."
OLD = "The roof will be mended for nothing next week."
BILL = "The deposit must be paid within ten days of this bill."
PDF, DOCX = pdf(put(BILL, 60, 120)), word(paragraph(run(OLD)))
HEAD = b"From: dana@example.org\r\nSubject: Roof\r\nMIME-Version: 1.0\r\n"


@pytest.mark.parametrize("cte", ["quoted-printable", "base64", "8bit"])
@pytest.mark.parametrize("charset", ["utf-8", "cp1252", "gb18030"])
def test_any_encoding_of_plain_text_or_html(tmp_path, cte, charset):
    for parts in ((PRICE,), (None, f"<p>{PRICE}</p>"), ("Read this as HTML.", PRICE)):
        data = eml(*parts, subject="Bumbung – £716 屋顶", cte=cte, charset=charset)
        document = read(tmp_path, data)
        assert (body(document), document.title) == ([PRICE], "Bumbung – £716 屋顶")


@pytest.mark.parametrize(
    ("stated", "real"),
    [
        ("iso-8859-1", "cp1252"),
        ("iso-8859-1", "utf-8"),
        ("us-ascii", "utf-8"),
        ("nonsense", "utf-8"),
    ],
)
def test_a_charset_that_is_stated_wrongly(tmp_path, stated, real):
    head = f"Content-Type: text/plain; charset={stated}\r\n\r\n".encode()
    assert body(read(tmp_path, HEAD + head + PRICE.encode(real))) == [PRICE]


@pytest.mark.parametrize(
    "subject",
    [
        "Café £5",
        "=?iso-8859-1?Q?Caf=E9?= =?utf-8?B?IMKjNQ==?=",
        "=?utf-8?Q?Caf=C3?=\r\n =?utf-8?Q?=A9_=C2=A35?=",
    ],
)
def test_a_subject_in_any_encoding(tmp_path, subject):
    data = f"From - Mon Jan 4 10:15:00 2027\nMessage-ID: <1@x>\nSubject: {subject}\n\n{PRICE}"
    assert read(tmp_path, data.encode()).title == "Café £5"


def test_the_source_of_a_message_may_be_pasted():
    document = ringkas.parse(eml(PRICE, cte="base64", attached=[("bill.pdf", PDF)]).decode())
    assert (body(document), document.title, document.attachments) == ([PRICE], "Roof", ())
    assert "bill.pdf" in document.notices[0]


def test_flowed_lines_are_joined(tmp_path):
    head = b"Content-Type: text/plain; format=flowed; delsp=yes\r\n\r\n"
    text = b"Ask  \r\nDana Ross about the extra \r\nordinary price of the roof.\r\n"
    assert body(read(tmp_path, HEAD + head + text)) == [
        "Ask Dana Ross about the extraordinary price of the roof."
    ]


@pytest.mark.parametrize(
    "html",
    [
        '<div dir="ltr">{new}</div><div class="gmail_signature">Dana<br>We mend every kind of roof.'
        '</div><div class="gmail_quote"><div class="gmail_attr">On Mon, 4 Jan 2027 at 10:15, Lee '
        '&lt;<a href="mailto:l@x.org">l@x.org</a>&gt; wrote:<br></div>'
        '<blockquote class="gmail_quote">{old}</blockquote></div>',
        '<p class="MsoNormal">{new}<o:p></o:p></p><div style="border-top:solid"><p><b>From:</b> Lee'
        "<br><b>Sent:</b> 4 January 2027 10:15<br><b>To:</b> Dana<br><b>Subject:</b> Roof</p></div>"
        "<p>{old}</p><ul><li>The old gutters will be taken down.</li></ul>",
        '{new}<br><div>Sent from my iPhone</div><blockquote type="cite">On 4 Jan 2027, at 9:15, Lee'
        ' wrote:<br></blockquote><blockquote type="cite"><table><tr><td>{old}</table></blockquote>',
        '<div class="moz-cite-prefix">On 04/01/2027 10:15, Lee wrote:</div><blockquote type="cite">'
        '<pre>{old}</pre></blockquote><p>{new}</p><pre class="moz-signature">-- \nDana\n'
        "We mend every kind of roof.</pre>",
        "<div>Lee wrote:</div><blockquote>{old}</blockquote>{new}",
        '<blockquote style="margin:0 0 0 40px;border:none">{new}</blockquote>',
        '<table class="newsletter"><tr><td>&nbsp;<td><table><tr><td>{new}</table></table>'
        '<p>You received this email because you are a customer. <a href="x">Unsubscribe</a></p>',
    ],
)
def test_html_as_each_program_writes_it(tmp_path, html):
    data = eml(html=html.format(new=PRICE, old=OLD), subject="RE: Roof")
    document = read(tmp_path, data)
    assert body(document) == [PRICE]
    assert (OLD in with_role(document, "quoted mail")) == ("{old}" in html)


@pytest.mark.parametrize(
    "style",
    ["display:none", "max-height:0;overflow:hidden", "font-size:1px", "color:#fff", "opacity:0",
     "visibility:hidden", "mso-hide:all;max-height:0"],
)  # fmt: skip
def test_a_hidden_preheader_is_not_read(tmp_path, style):
    sheet = '<link rel="stylesheet" href="https://example.org/mail.css">'
    html = f'{sheet}<body><div style="{style}">{OLD}</div><div>&#847;&zwnj;&nbsp;</div><p>{PRICE}'
    document = read(tmp_path, eml(f"{OLD}\n\n{PRICE}", html))
    assert document.text.endswith(f"lee@example.org\n\n{PRICE}")


def test_plain_text_is_read_where_the_html_is_empty(tmp_path):
    assert body(read(tmp_path, eml(PRICE, "<html><body>&nbsp;</body></html>"))) == [PRICE]


def test_a_thunderbird_forward_has_its_header_in_a_table(tmp_path):
    rows = {"Subject": "Roof", "Date": "Mon, 4 Jan 2027 10:15", "From": "Lee &lt;l@x.org&gt;"}
    table = "".join(f"<tr><th>{name}: </th><td>{value}</td></tr>" for name, value in rows.items())
    html = f"<div>-------- Forwarded Message --------<table>{table}</table><br><p>{PRICE}</p></div>"
    assert body(read(tmp_path, eml(html=html, subject="Fwd: Roof"))) == [PRICE]


def _smime(kind, content):
    return cms.ContentInfo({"content_type": kind, "content": content}).dump()


INNER = b"Content-Type: text/plain; charset=utf-8\r\n\r\n" + PRICE.encode()
SIGNED = _smime(
    "signed_data",
    {
        "version": "v1",
        "digest_algorithms": [],
        "encap_content_info": {"content_type": "data", "content": INNER},
        "signer_infos": [],
    },
)
CLEAR_SIGNED = (
    b'Content-Type: multipart/signed; boundary="b"\r\n\r\n--b\r\n' + INNER + b"\r\n--b\r\n"
    b"Content-Type: application/pkcs7-signature; name=smime.p7s\r\n\r\nAAAA\r\n--b--\r\n"
)
AS_SMIME = (
    HEAD + b"Content-Type: application/pkcs7-mime\r\nContent-Transfer-Encoding: base64\r\n\r\n"
)
ENVELOPED = bytes.fromhex("300b06092a864886f70d010703")


@pytest.mark.parametrize(
    "data",
    [
        HEAD + CLEAR_SIGNED,
        AS_SMIME + base64.encodebytes(SIGNED),
        eml(
            f"-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\n{PRICE}\n"
            "-----BEGIN PGP SIGNATURE-----\n\niQEzBAEB\n-----END PGP SIGNATURE-----\n"
        ),
        msg({made.CLASS: "IPM.Note.SMIME.MultipartSigned"}, [("smime.p7m", CLEAR_SIGNED)]),
        msg({made.CLASS: "IPM.Note.SMIME"}, [("smime.p7m", SIGNED)]),
    ],
    ids=range(5),
)
def test_signed_mail_is_read(tmp_path, data):
    document = read(tmp_path, data)
    assert document.text.endswith(PRICE) and not document.notices


@pytest.mark.parametrize(
    "data",
    [
        AS_SMIME + base64.encodebytes(ENVELOPED),
        HEAD + b'Content-Type: multipart/encrypted; boundary="b"\r\n\r\n--b\r\n\r\nx\r\n--b--\r\n',
        eml("-----BEGIN PGP MESSAGE-----\n\nhQEMA\n-----END PGP MESSAGE-----\n"),
        msg({made.CLASS: "IPM.Note.SMIME"}, [("smime.p7m", ENVELOPED)]),
    ],
    ids=range(4),
)
def test_encrypted_mail_is_named_with_the_way_out(tmp_path, data):
    with pytest.raises(ringkas.UnreadableFile, match=r"encrypted e-mail.*paste"):
        read(tmp_path, data)


RTF_PRICE = rb"The builder\rquote s price for the roof is \'a3716.00 in all."
HTML_IN_RTF = (
    rb"{\rtf1\ansi\ansicpg1252\fromhtml1{\fonttbl{\f0 Arial;}}{\*\htmltag64 <p hidden>}"
    + OLD.encode()
    + rb"{\*\htmltag72 </p>}{\*\htmltag64 <p>}\htmlrtf {\b Only in RTF.\htmlrtf0 "
    + RTF_PRICE
    + rb"\htmlrtf }\par\htmlrtf0{\*\htmltag72 </p>}}"
)
REPLY_IN_RTF = (
    rb"{\rtf1\ansi\ansicpg1252 " + RTF_PRICE + rb"\par From:\tab Lee\line Sent:\tab 4 May 2026 "
    rb"10:15\line Subject:\tab Roof\par " + OLD.encode() + rb"\par}"
)


@pytest.mark.parametrize(
    "properties",
    [
        {made.BODY: PRICE},
        {made.BODY: PRICE, made.HTML_CODE_PAGE: 38598},  # which the library does not know
        {made.BODY: EightBit(PRICE.encode("cp1252") + b"\0"), made.CODE_PAGE: 1252},
        {made.HTML: f"<p>{PRICE}".encode("cp1252"), made.HTML_CODE_PAGE: 28591},
        {made.HTML: f"<p>{PRICE}<s>{OLD}</s>", made.BODY: PRICE + OLD},
        {made.RTF: compress(HTML_IN_RTF)},
        {made.RTF: compress(REPLY_IN_RTF)},
    ],
)
def test_a_msg_with_any_kind_of_body(tmp_path, properties):
    document = read(tmp_path, msg({made.SUBJECT: "Roof", made.SENDER: "Dana"} | properties))
    assert (body(document), document.title) == ([PRICE], "Roof")
    assert with_role(document, "byline") == ["From: Dana"]
    assert "Only in RTF" not in document.text


@pytest.fixture(params=["eml", "msg"])
def carrying(request, tmp_path):
    """Reads a mail with this text and these attachments. A string stands for a message."""

    def made_and_read(text, *attached, subject="Roof", **options):
        is_eml = request.param == "eml"
        inner = message if is_eml else lambda words: {made.SUBJECT: "Roof", made.BODY: words}
        attached = [(n, inner(c) if isinstance(c, str) else c) for n, c in attached]
        if is_eml:
            return read(tmp_path, eml(text, subject=subject, attached=attached), **options)
        return read(tmp_path, msg({made.SUBJECT: subject, made.BODY: text}, attached), **options)

    return made_and_read


def test_attachments_are_offered_and_a_pdf_has_its_pages(carrying, tmp_path):
    mail = carrying(PRICE, ("bil é.pdf", PDF), ("sums.xlsx", b"PK"), ("terms.docx", DOCX))
    assert [attachment.name for attachment in mail.attachments] == ["bil é.pdf", "terms.docx"]
    assert ["sums.xlsx" in notice for notice in mail.notices] == [True, False]
    bill, terms = map(ringkas.read, pickle.loads(pickle.dumps(mail.attachments)))
    assert (body(bill), body(terms)) == ([BILL], [OLD])
    assert (bill.file_name, bill.source, bill.page_count) == ("bil é.pdf", mail.source, 1)
    ((box,),) = boxes_of(bill, [(4, 11)], 1)
    assert 70 < box.left < box.right < 120
    ringkas.export(ringkas.summarize(bill), tmp_path / "marked.pdf")
    assert body(ringkas.read(tmp_path / "marked.pdf")) == [BILL]


@pytest.mark.parametrize("text", ["", "Sent from my iPhone", "Hi Lee,\n\nRegards,\nDana Ross"])
def test_a_mail_with_no_words_leads_to_its_attachment(carrying, text):
    document = carrying(text, ("empty.txt", b" "), ("bill.pdf", PDF), ("terms.docx", DOCX))
    assert (body(document), document.title, document.page_count) == ([BILL], "Roof", 1)
    assert "bill.pdf was read" in document.notices[0]
    assert body(ringkas.read(document.attachments[-1])) == [OLD]


def test_an_attached_message_is_a_forward_or_is_offered(carrying):
    assert body(carrying("FYI", ("", OLD), subject="FW: Roof")) == [OLD]
    mail = carrying(PRICE, ("", OLD))
    assert (body(mail), body(ringkas.read(*mail.attachments))) == ([PRICE], [OLD])


def test_an_attachment_of_an_attached_message(tmp_path):
    mail = read(tmp_path, eml(PRICE, attached=[("", message(OLD, attached=[("b.pdf", PDF)]))]))
    assert body(ringkas.read(*ringkas.read(*mail.attachments).attachments)) == [BILL]


def test_a_logo_is_not_offered(tmp_path):
    mail = message(PRICE, f'<p>{PRICE}<img src="cid:logo">')
    mail.get_payload()[1].add_related(b"\x89PNG\r\n", "image", "png", cid="<logo>")
    document = read(tmp_path, mail.as_bytes())
    assert not (document.attachments or document.notices)
    mail.add_attachment(b"\x89PNG\r\n", "image", "png", cid="<f_1>", filename="ticket.png")
    assert [each.name for each in read(tmp_path, mail.as_bytes()).attachments] == ["ticket.png"]


@pytest.mark.parametrize("name", ["../../other.txt", "/other.txt", "C:\\other.txt", "other.txt"])
def test_a_name_is_never_a_path_and_nothing_is_written(carrying, tmp_path, monkeypatch, name):
    (tmp_path / "other.txt").write_text(OLD)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr("tempfile.tempdir", None)
    (attachment,) = carrying(PRICE, (name, PDF)).attachments
    assert not set(attachment.name) & set("/\\:")
    assert body(ringkas.read(attachment)) == [BILL]
    assert sorted(os.listdir()) == ["file", "other.txt"]  # noqa: PTH208


def test_an_attachment_that_fails_is_named(carrying):
    (broken,) = carrying(PRICE, ("bill.pdf", b"%PDF-1.7 and no more")).attachments
    with pytest.raises(ringkas.UnreadableFile, match=r"^bill\.pdf is damaged"):
        ringkas.read(broken)
    carrying(PRICE, ("other.pdf", PDF))
    with pytest.raises(ringkas.UnreadableFile, match=r"^bill\.pdf was not found"):
        ringkas.read(broken)


def test_a_large_message_is_refused_before_it_is_decoded(tmp_path):
    (path := tmp_path / "large.eml").write_bytes(eml(PRICE))
    os.truncate(path, 101 << 20)
    with pytest.raises(ringkas.TooLarge, match="100 MB"):
        ringkas.read(path)


def test_messages_inside_messages_have_a_limit(tmp_path):
    data = HEAD + b"Content-Type: message/rfc822\r\n\r\n" * 150 + b"\r\n" + PRICE.encode()
    with pytest.raises(ringkas.TooLarge):
        read(tmp_path, data)
