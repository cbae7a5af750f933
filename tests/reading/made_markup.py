"""The same styled sentence in each format that has markup."""

from pathlib import Path

from reading.made_doc import doc, sprm
from reading.made_files import WORD_NAMESPACE, package, read, word_parts

_ODF = "urn:oasis:names:tc:opendocument:xmlns"
_ODF_PREFIXES = ("office", "text", "style", "table", "draw", "form", "fo", "svg", "xlink", "field")
_RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
RTF_TABLES = (
    r"{\fonttbl{\f0 Arial;}{\f1\fcharset2 Symbol;}{\f2\fcharset2 Wingdings;}}"
    r"{\colortbl;\red0\green0\blue0;\red255\green255\blue255;}"
)

# Each look in .docx, .odt, .rtf, CSS and .doc.
LOOKS = {
    "": ("", "", "", "", b""),
    "raised": (
        '<w:vertAlign w:val="superscript"/>', 'style:text-position="super 58%"', r"\super",
        "vertical-align: super", sprm(0x2A48, 1),
    ),
    "lifted": (
        '<w:position w:val="8"/>', 'style:text-position="33% 58%"', r"\up8",
        "position: relative; top: -0.5em", sprm(0x4845, 8, layout="h"),
    ),
    "lowered": (
        '<w:vertAlign w:val="subscript"/>', 'style:text-position="-33% 58%"', r"\sub",
        "vertical-align: sub", sprm(0x2A48, 2),
    ),
    "small": (
        '<w:sz w:val="12"/>', 'fo:font-size="50%"', r"\fs12", "font-size: 50%",
        sprm(0x4A43, 12, layout="H"),
    ),
    "hidden": ("<w:vanish/>", 'text:display="none"', r"\v", "display: none", sprm(0x083C, 1)),
    "struck": (
        "<w:dstrike/>", 'style:text-line-through-style="solid"', r"\striked1",
        "text-decoration: red line-through", sprm(0x0837, 0x81),
    ),
    "white": (
        '<w:color w:val="FFFFFF"/>', 'fo:color="#ffffff"', r"\cf2", "color: white",
        sprm(0x2A42, 8),
    ),
    "blacked": (
        '<w:highlight w:val="black"/>', 'fo:background-color="#000000"', r"\highlight1",
        "background: #000", sprm(0x2A0C, 1),
    ),
    "white on black": (
        '<w:color w:val="FFFFFF"/><w:shd w:val="clear" w:fill="000000"/>',
        'fo:color="#ffffff" fo:background-color="#000000"', r"\cf2\chcbpat1",
        "color: #fff; background-color: rgb(0, 0, 0)",
        sprm(0x2A42, 8) + sprm(0x4866, 1 << 5, layout="H"),
    ),
    **{
        font: (
            f'<w:rFonts w:ascii="{font}"/>', f'style:font-name="{font}"', rf"\f{number}",
            f"font-family: '{font}', serif", sprm(0x4A4F, number, layout="H"),
        )
        for number, font in enumerate(("Symbol", "Wingdings"), 1)
    },
}  # fmt: skip


def blocks(folder: Path, data):
    document = read(folder, data)
    return [document.text_of(block) for block in document.blocks]


def docx(content, styles="", **linked):
    """Each linked part is given as its relation's kind, and (name, content)."""
    parts = word_parts(content)
    spaces = f'xmlns:w="{WORD_NAMESPACE}" xmlns:m="urn:m" xmlns:r="urn:r" xmlns:x="urn:x"'
    parts["word/document.xml"] = f"<w:document {spaces}><w:body>{content}</w:body></w:document>"
    parts["word/styles.xml"] = parts["word/styles.xml"].replace(
        "</w:styles>", styles + "</w:styles>"
    )
    links = {"styles": "styles.xml"} | {kind: name for kind, (name, _) in linked.items()}
    parts["word/_rels/document.xml.rels"] = "<Relationships>{}</Relationships>".format(
        "".join(
            f'<Relationship Id="{kind}" Type="{_RELATION}/{kind}" Target="{name}"/>'
            for kind, name in links.items()
        )
    )
    return package(parts | {f"word/{name}": part for name, part in linked.values()})


def odt(content, styles="", parts=None):
    spaces = " ".join(f'xmlns:{prefix}="{_ODF}:{prefix}:1.0"' for prefix in _ODF_PREFIXES)
    return package({
        "mimetype": "application/vnd.oasis.opendocument.text",
        "content.xml": f"<office:document-content {spaces}><office:automatic-styles>{styles}"
        f"</office:automatic-styles><office:body><office:text>{content}</office:text>"
        "</office:body></office:document-content>",
        **(parts or {}),
    })  # fmt: skip


def rtf(content, tables=""):
    return rf"{{\rtf1\ansi\deff0{RTF_TABLES}{tables}\pard {content}}}".encode("latin-1")


def page(content, css=""):
    head = f'<meta charset="utf-8"><style>{css}</style>'
    return f"<!doctype html><html><head>{head}</head><body>{content}</body></html>".encode()


def epub(*chapters, css="", parts=None):
    names = [f"{number}.xhtml" for number, _ in enumerate(chapters)]
    items = "".join(f'<item id="{name}" href="text/{name}"/>' for name in names)
    order = "".join(f'<itemref idref="{name}"/>' for name in names)
    head = '<head><title/><link rel="stylesheet" href="../book.css"/></head>'
    return package({
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container><rootfile full-path="book.opf"/></container>',
        "book.opf": f"<package><manifest>{items}</manifest><spine>{order}</spine></package>",
        "book.css": css,
        **{
            f"text/{name}": f'<?xml version="1.0"?><html>{head}<body>{chapter}</body></html>'
            for name, chapter in zip(names, chapters, strict=True)
        },
        **(parts or {}),
    })  # fmt: skip


def _as_docx(runs):
    written = (f"<w:r><w:rPr>{look[0]}</w:rPr><w:t>{text}</w:t></w:r>" for text, look in runs)
    return docx(f"<w:p>{''.join(written)}</w:p>")


def _as_odt(runs):
    styles = "".join(
        f'<style:style style:name="T{at}" style:family="text">'
        f"<style:text-properties {look[1]}/></style:style>"
        for at, (_, look) in enumerate(runs)
    )
    spans = (f'<text:span text:style-name="T{at}">{r[0]}</text:span>' for at, r in enumerate(runs))
    return odt(f"<text:p>{''.join(spans)}</text:p>", styles)


def _as_rtf(runs):
    def escaped(text):
        return "".join(c if c.isascii() else rf"\u{ord(c) - 65536 * (c > '翿')}?" for c in text)

    return rtf("".join(rf"{{\uc1{look[2]} {escaped(text)}}}" for text, look in runs) + r"\par")


def _as_page(runs):
    return page("<p>" + "".join(f'<span style="{look[3]}">{text}</span>' for text, look in runs))


def _as_epub(runs):
    spans = "".join(f'<span class="c{at}">{text}</span>' for at, (text, _) in enumerate(runs))
    css = "".join(f"p > .c{at} {{ {look[3]} }}" for at, (_, look) in enumerate(runs))
    return epub(f"<p>{spans}</p>", css=css)


def _as_doc(runs):
    return doc([([*((text, look[4]) for text, look in runs), ("\r", b"")], b"")])


WRITERS = {
    "docx": _as_docx, "doc": _as_doc, "odt": _as_odt, "rtf": _as_rtf, "html": _as_page,
    "epub": _as_epub,
}  # fmt: skip


def styled(format_, *runs):
    """Each run is its text, or its text and the name of its look."""
    pairs = [(run, "") if isinstance(run, str) else run for run in runs]
    return WRITERS[format_]([(text, LOOKS[look]) for text, look in pairs])
