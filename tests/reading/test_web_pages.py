import pytest

from reading.made_files import PROSE, SENTENCES, body, read
from reading.made_markup import blocks, epub, page
from ringkas import NoTextFound, UnreadableFile

SENTENCE = "The pump is serviced in May."
SHOWN = f"<p>{SENTENCE}</p>"
page_or_book = pytest.mark.parametrize("made", [page, epub])


@pytest.mark.parametrize(
    "opening",
    [
        "<script>var p = '<p>';</script>",
        '<link rel="icon" href="a.ico">',
        "<style>p { margin: 0 }</style>",
        "<!-- saved -->" * 9,
        f"<!-- {'long ' * 9000} -->\n",
        '<?xml version="1.0"?>\n<noscript>Turn it on.</noscript>',
    ],
    ids=lambda opening: opening[:9],
)
def test_a_page_may_open_with_anything_unseen(tmp_path, opening):
    assert blocks(tmp_path, f"{opening}\n{SHOWN}\n".encode()) == [SENTENCE]


def test_markdown_may_open_with_html(tmp_path):
    text = f"<!-- draft -->\n<img src='a.png'>\n\n# Pumps\n\n{SENTENCE}\n\n<br>"
    assert read(tmp_path, text.encode()).title == "Pumps"


@page_or_book
@pytest.mark.parametrize(
    ("css", "content"),
    [
        ("", "<p><strike>Unseen.</strike></p>" + SHOWN),
        ("", '<p><font color="white">Unseen.</font></p>' + SHOWN),
        ("div.a p { visibility: hidden }", '<div class="a"><p>Unseen.</p></div>' + SHOWN),
        ("@media screen { #a { font-size: 0 } }", '<p id="a">Unseen.</p>' + SHOWN),
        (".a { position: absolute; left: -9999px }", '<p class="a">Unseen.</p>' + SHOWN),
        (".a { opacity: 0 !important }", '<p class="a" style="opacity: 1">Unseen.</p>' + SHOWN),
        ("@media print { p { display: none } }", SHOWN),
        ("@media (max-width: 30em) { p { display: none } }", SHOWN),
        (
            "p.a { display: block } p { display: none }",
            f'<p class="a">{SENTENCE}</p><p>Unseen.</p>',
        ),
        ("body { display: none }", SHOWN),
        ("div { font-size: 0 } p { font-size: 1rem }", f"<div>Unseen.{SHOWN}</div>"),
        ("p { opacity: 0; transition: opacity 1s }", SHOWN),
        (
            "#a { display: none }",
            f'<button aria-controls="a">More</button><p id="a">{SENTENCE}</p>',
        ),
        ("body { background: navy } p { color: white }", SHOWN),
        ("div { background: url(a.jpg) } p { color: white }", f"<div>{SHOWN}</div>"),
        (".a { float: left }", f'<div><div class="a">T</div>{SENTENCE[1:]}</div>'),
        (".a { font-size: 300% }", f'<div class="a">T</div><p>{SENTENCE[1:]}</p>'),
        ("", f'<p><img alt="T" src="t.png"/>{SENTENCE[1:]}</p>'),
    ],
)
def test_only_what_is_shown_is_read(tmp_path, made, css, content):
    assert blocks(tmp_path, made(content, css=css)) == [SENTENCE]


@pytest.mark.parametrize(
    ("style", "shown"),
    [
        ("background: #111; color: transparent", "███"),
        ("background-color: currentColor", "███"),
        ("background: #111; color: var(--pale)", "Bo"),
    ],
)
def test_a_bar_over_words_is_a_gap(tmp_path, style, shown):
    content = f'<p>We saw <span style="{style}">Bo</span> leave.</p>'
    assert blocks(tmp_path, page(content)) == [f"We saw {shown} leave."]


def test_only_style_sheets_saved_with_the_page_are_followed(tmp_path):
    (folder := tmp_path / "saved").mkdir()
    for place in (tmp_path, folder):
        (place / "a.css").write_text(".a { display: none }")
    content = '<link rel="stylesheet" href="{}"><p class="a">It is old.</p><p style="color: #fff">'
    saved = page(content.format("a.css").replace("#fff", "red") + SENTENCE)
    assert blocks(folder, saved) == [SENTENCE]
    # With a sheet missing, the white words may lie on any colour.
    assert blocks(folder, page(content.format("../a.css") + SENTENCE)) == ["It is old.", SENTENCE]


@page_or_book
@pytest.mark.parametrize(
    ("middle", "shown"),
    [
        ("<sup>6</sup>", "⁶"),
        ('<sup><a href="#n">6</a></sup>', ""),
        ("<sup>[a source is still wanted]</sup>", ""),
        ('<a href="#n"><sup>6</sup></a>', ""),
        ('<a epub:type="noteref" href="#n">6</a>', ""),
        ("<sup>1</sup>&frasl;<sub>3</sub>", "⅓"),
        ('<span class="frac"><span>1</span><span class="sr-only">/</span><b>4</b></span>', "¼"),
        ('<span><i>2</i><i style="display: block">7</i></span>', " 2/7"),
        (' <font face="Symbol">m</font>g', " µg"),
        ("<math><mfrac><mn>5</mn><mn>12</mn></mfrac></math>", " 5/12"),
        ("<math><mo>×</mo><msup><mn>10</mn><mn>5</mn></msup></math>", "×10⁵"),
        (
            '<span><span style="display: none"><math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>'
            '</span><span aria-hidden="true">21</span></span>',
            "½",
        ),
    ],
)
def test_what_follows_a_number(tmp_path, made, middle, shown):
    assert blocks(tmp_path, made(f"<p>Take 2{middle} of it.</p>")) == [f"Take 2{shown} of it."]


@page_or_book
@pytest.mark.parametrize(
    ("css", "content", "labels"),
    [
        ("", '<ol start="4" type="i">[][]</ol>', ["iv.", "v."]),
        ("", '<ol reversed="">[][]</ol>', ["2.", "1."]),
        ("", '<ol><li value="7">*</li><li hidden="">*</li>[]</ol>', ["7.", "8."]),
        ("ol ol { list-style: lower-alpha }", "<ol>[<ol>[]</ol>][]</ol>", ["1.", "a.", "2."]),
        (
            "ol { counter-reset: c; list-style: none } li::before "
            '{ counter-increment: c; content: counters(c, ".") " " }',
            "<ol>[<ol>[][]</ol>][<ol>[]</ol>]</ol>",
            ["1", "1.1", "1.2", "2", "2.1"],
        ),
        ('li::before { content: "\\2610" }', "<ul>[]</ul>", ["☐"]),
        (
            "",
            '<p><input type="checkbox"/>*</p><p><input type="radio" checked=""/>*</p>',
            ["☐", "☑"],
        ),
    ],
)
def test_numbers_and_boxes(tmp_path, made, css, content, labels):
    content = content.replace("[", "<li>*").replace("]", "</li>").replace("*", SENTENCE)
    assert blocks(tmp_path, made(content, css=css)) == [f"{label} {SENTENCE}" for label in labels]


def test_a_form_shows_its_values(tmp_path):
    chosen = "<select><option>granted<option selected>refused</select>"
    content = f'<p>It is {chosen} to <input value="Bo"><input type="hidden" value="x">.</p>'
    content += '<input type="checkbox" role="button">'
    assert blocks(tmp_path, page(content)) == ["It is refused to Bo."]


@pytest.mark.parametrize(
    ("box", "is_prose"),
    [
        ('<div class="note">{}</div>', True),
        ('<div class="amaran banner">{}</div>', True),
        ('<aside role="note">{}</aside>', True),
        ("<aside><h3>Warning</h3>{}</aside>", True),
        ("<aside>{}</aside>", False),
        ('<div class="cookie-notice">{}</div>', False),
        ('<div class="footnote">{}</div>', False),
    ],
)
def test_a_note_or_warning_box_is_prose(tmp_path, box, is_prose):
    document = read(tmp_path, page(f"<p>{PROSE}</p>" + box.format(SHOWN)))
    assert body(document) == SENTENCES + [SENTENCE] * is_prose


def test_what_is_not_read_is_named(tmp_path):
    prose, picture = f"<p>{PROSE}</p>", '<img src="a.png"/>'
    assert not read(tmp_path, epub(picture, prose + picture)).notices
    assert "large pictures" in read(tmp_path, epub(prose, picture)).notices[0]
    assert not read(tmp_path, page(prose + '<iframe src="/film"></iframe>')).notices
    assert "embedded objects" in read(tmp_path, page(prose + '<embed src="a.pdf">')).notices[0]
    for made in (page, epub):
        with pytest.raises(NoTextFound, match="only pictures"):
            read(tmp_path, made(picture))
    lock = '<encryption><CipherReference URI="text/0.xhtml"/></encryption>'
    with pytest.raises(UnreadableFile, match="protected"):
        read(tmp_path, epub(prose, parts={"META-INF/encryption.xml": lock}))


def test_a_book_that_names_a_dtd_is_read_without_opening_it(tmp_path):
    (dtd := tmp_path / "book.dtd").write_text("<!this would stop the parser")
    listing = '<manifest><item id="a" href="text/0.xhtml"/></manifest><itemref idref="a"/>'
    parts = {"book.opf": f'<!DOCTYPE package SYSTEM "{dtd.as_uri()}"><package>{listing}</package>'}
    assert body(read(tmp_path, epub(f"<p>{PROSE}</p>", parts=parts))) == SENTENCES
