"""Small documents that the tests make for themselves."""

import io
import textwrap
import zipfile

from pdfminer.fontmetrics import FONT_METRICS

import ringkas

TITLE = "Harbour town votes to rebuild its sea wall"
SENTENCES = [
    "The council voted on Tuesday to rebuild the sea wall after three stormy winters.",
    "Engineers found that most of the timber piles under the old wall had rotted away.",
    "A second breach could flood six hundred homes and the school within an hour.",
    "The new wall will curve outward at the top to throw the waves back to the sea.",
    "Owners of the shops on the quay say that a higher wall will hide the view.",
    "The fishing cooperative supports the plan but wants the landing stage kept open.",
    "Two thirds of the money will come from the flood fund of the regional government.",
    "A public meeting on the design of the path will be held in the middle of February.",
]
PROSE = " ".join(SENTENCES)
WORD_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_FONTS = {
    "plain": "Helvetica",
    "bold": "Helvetica-Bold",
    "code": "Courier",
    "symbol": "Symbol",
    "dingbats": "ZapfDingbats",
}
_RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def body(document):
    return [document.text_of(sentence) for sentence in document.sentences if sentence.body]


def with_role(document, role):
    return [document.text_of(block) for block in document.blocks if block.kind == role]


def read(folder, data, name="file", **options):
    (path := folder / name).write_bytes(data)
    return ringkas.read(path, **options)


def put(text, x, y, size=10, font="plain", state=""):
    """PDF operators that draw a line, `y` points from the top of the page."""
    return f"q BT {state} /{font} {size} Tf {x} {800 - y} Td ({text}) Tj ET Q\n"


def width(text, size=10):
    """In the plain font."""
    return sum(FONT_METRICS["Helvetica"][1][letter] for letter in text) * size / 1000


def place(words, line, y, x=60):
    """The left, bottom, right and top in PDF space of some words of a line that `put` drew."""
    left = x + width(line[: line.index(words)])
    return round(left, 2), 797 - y, round(left + width(words), 2), 809 - y


def box(edges, paint="0 g", operator="f"):
    left, bottom, right, top = edges
    return f"q {paint} {left} {bottom} {right - left:.2f} {top - bottom:.2f} re {operator} Q\n"


def annotation(kind, edges, entries=""):
    return f"<< /Type /Annot /Subtype /{kind} /Rect [{' '.join(map(str, edges))}] {entries} >>"


def column(lines, x=60, y=120, size=10, font="plain", letters=95):
    """Lines one under another. A string is wrapped first."""
    lines = textwrap.wrap(lines, letters) if isinstance(lines, str) else lines
    return [put(line, x, y + 1.2 * size * row, size, font) for row, line in enumerate(lines)]


def stream(content, entries=""):
    return f"<< /Length {len(content)} {entries} >>\nstream\n{content}\nendstream"


def pdf(*pages, page_entries="", outline=(), catalogue="", resources="", more_fonts="", **extra):
    """Each page is a list of operators. The outline is a list of titles.

    Any other keyword is an object, to which "@keyword" refers.
    """
    fonts = " ".join(
        f"/{name} << /Type /Font /Subtype /Type1 /BaseFont /{base} >>"
        for name, base in _FONTS.items()
    )
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        f"<< /Type /Catalog /Pages 2 0 R /Outlines 3 0 R {catalogue} >>",
        f"<< /Type /Pages /Count {len(pages)} /Kids [{kids}] >>",
        f"<< /First {4 + 2 * len(pages)} 0 R >>" if outline else "<< >>",
    ]
    for operators in pages:
        content = "".join(operators)
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] {page_entries} "
            f"/Resources << /Font << {fonts} {more_fonts} >> {resources} >> "
            f"/Contents {len(objects) + 2} 0 R >>",
            stream(content),
        ]
    for title in outline:  # each under the one before, all on the first page
        child = f"/First {len(objects) + 2} 0 R" if title != outline[-1] else ""
        objects.append(f"<< /Title ({title}) /Dest [4 0 R /Fit] {child} >>")
    numbers = {name: number for number, name in enumerate(extra, len(objects) + 1)}
    objects += extra.values()
    for name, number in numbers.items():
        objects = [content.replace(f"@{name}", f"{number} 0 R") for content in objects]
    text, table = "%PDF-1.4\n", ""
    for number, content in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{content}\nendobj\n"
    size = len(objects) + 1
    trailer = f"trailer\n<< /Size {size} /Root 1 0 R >>\nstartxref\n{len(text)}\n%%EOF\n"
    return f"{text}xref\n0 {size}\n0000000000 65535 f \n{table}{trailer}".encode("latin-1")


def package(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as target:
        for name, content in parts.items():
            target.writestr(name, content)
    return out.getvalue()


def word_parts(content, namespace=WORD_NAMESPACE):
    spaces = f'xmlns:w="{namespace}" xmlns:mc="urn:compatibility"'
    styles = "".join(
        f'<w:style w:styleId="{name}"><w:name w:val="{name}"/></w:style>'
        for name in ("Title", "heading 2", "toc 1", "caption")
    )
    link = '<Relationships><Relationship Type="{}/{}" Target="{}"/></Relationships>'.format
    return {
        "_rels/.rels": link(_RELATION, "officeDocument", "word/document.xml"),
        "word/_rels/document.xml.rels": link(_RELATION, "styles", "styles.xml"),
        "word/styles.xml": f"<w:styles {spaces}>{styles}</w:styles>",
        "word/document.xml": f"<w:document {spaces}><w:body>{content}</w:body></w:document>",
    }


def word(content, namespace=WORD_NAMESPACE):
    return package(word_parts(content, namespace))


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(content, style="Normal"):
    content = content if content.startswith("<") else run(content)
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{content}</w:p>'
