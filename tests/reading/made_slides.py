"""Slides in each format. Places are in points, on a slide of 960 by 540."""

import struct

from reading.made_doc import compound
from trial_slides import PPTX_NAMES, links, pptx_parts, pptx_sheet

BULLET = '<a:buChar char="•"/>'


def run(text, attributes="", inside=""):
    return f"<a:r><a:rPr {attributes}>{inside}</a:rPr><a:t>{text}</a:t></a:r>"


def line(text, bullet="", level=0):
    runs = text if text.startswith("<") else run(text)
    return f'<a:p><a:pPr lvl="{level}">{bullet}</a:pPr>{runs}</a:p>'


def bullets(*texts):
    return "".join(line(text, BULLET) for text in texts)


def filled(colour):
    kind = "srgbClr" if colour.isupper() or colour.isdigit() else "schemeClr"
    return f'<a:solidFill><a:{kind} val="{colour}"/></a:solidFill>'


def place(box, prefix=""):
    x, y, width, height = (12_700 * side for side in box)
    corner, size = ("chOff", "chExt") if prefix else ("off", "ext")
    return f'<a:{corner} x="{x}" y="{y}"/><a:{size} cx="{width}" cy="{height}"/>'


def shape(text, box=(50, 150, 800, 300), kind=None, fill="", attributes=""):
    lines = text if text.startswith("<a:p>") else line(text)
    holder = f'<p:ph type="{kind}"/>' if kind else ""
    about = f"<p:nvSpPr><p:cNvPr {attributes}/><p:nvPr>{holder}</p:nvPr></p:nvSpPr>"
    where = f"<a:xfrm>{place(box)}</a:xfrm>" if box else ""
    return f"<p:sp>{about}<p:spPr>{where}{fill}</p:spPr><p:txBody>{lines}</p:txBody></p:sp>"


def title(text):
    return shape(text, (50, 20, 800, 80), "title")


def group(shapes, box, inner):
    where = f"<a:xfrm>{place(box)}{place(inner, 'ch')}</a:xfrm>"
    return f"<p:grpSp><p:grpSpPr>{where}</p:grpSpPr>{shapes}</p:grpSp>"


def graphic(content):
    data = f"<a:graphic><a:graphicData>{content}</a:graphicData></a:graphic>"
    return f"<p:graphicFrame><p:xfrm>{place((50, 150, 800, 300))}</p:xfrm>{data}</p:graphicFrame>"


def table(*rows):
    cell = "<a:tc><a:txBody>{}</a:txBody></a:tc>"
    cells = ("".join(cell.format(line(text)) for text in row) for row in rows)
    return graphic("<a:tbl>" + "".join(f"<a:tr>{row}</a:tr>" for row in cells) + "</a:tbl>")


def deck(*slides, notes=None, diagram="", decoration="", attributes=""):
    """Its parts. The master is white with black text, and gives the body bullets."""
    sheets = [slide if slide.startswith("<p:sld") else pptx_sheet(slide) for slide in slides]
    parts = pptx_parts(sheets, attributes)
    for number in range(1, len(slides) + 1):
        parts[f"ppt/_rels/slide{number}.xml.rels"] = links(
            ("diagramData", "diagram.xml"),
            ("slideLayout", "layout.xml"),
            ("notesSlide", f"notes{number}.xml"),
        )
    for number, text in (notes or {}).items():
        shapes = shape(text, kind="body") + shape(str(number), kind="sldNum")
        parts[f"ppt/notes{number}.xml"] = pptx_sheet(shapes)
    level = f'<a:lvl1pPr>{BULLET}<a:defRPr sz="2000">{filled("tx1")}</a:defRPr></a:lvl1pPr>'
    colours = '<a:dk1><a:srgbClr val="000000"/></a:dk1><a:lt1><a:sysClr lastClr="FFFFFF"/></a:lt1>'
    return parts | {
        "ppt/layout.xml": pptx_sheet(decoration + shape("Click to add text", kind="body")),
        "ppt/_rels/layout.xml.rels": links(("slideMaster", "master.xml")),
        "ppt/master.xml": pptx_sheet(
            "",
            before=f"<p:bg><p:bgPr>{filled('bg1')}</p:bgPr></p:bg>",
            after='<p:clrMap bg1="lt1" tx1="dk1"/>'
            f"<p:txStyles><p:bodyStyle>{level}</p:bodyStyle></p:txStyles>",
        ),
        "ppt/_rels/master.xml.rels": links(("theme", "theme.xml")),
        "ppt/theme.xml": f"<a:theme {PPTX_NAMES}><a:themeElements><a:clrScheme>{colours}"
        "</a:clrScheme></a:themeElements></a:theme>",
        "ppt/diagram.xml": f"<dataModel {PPTX_NAMES}>{diagram}</dataModel>",
    }


def record(type_, *content, instance=0):
    data = b"".join(content)
    return struct.pack("<HHI", instance << 4, type_, len(data)) + data


def ppt_text(type_, *runs, level=0):
    """Each run is its words, or those and how far they are raised."""
    runs = [(given, 0) if isinstance(given, str) else given for given in runs]
    text = "".join(words for words, _ in runs)
    styles = struct.pack("<IHI", len(text.encode("utf-16-le")) // 2 + 1, level, 0)
    for turn, (words, shift) in enumerate(runs, 1):
        count = len(words.encode("utf-16-le")) // 2 + (turn == len(runs))
        styles += struct.pack("<IIh", count, 1 << 19, shift)
    header = record(0x0F9F, struct.pack("<I", type_))
    return header + record(0x0FA0, text.encode("utf-16-le")) + record(0x0FA1, styles)


def ppt_shape(text, top=150):
    """`text` may be the turn of one in the outline, where PowerPoint keeps placeholders' text."""
    text = record(0x0F9E, struct.pack("<I", text)) if isinstance(text, int) else text
    where = struct.pack("<4h", 8 * top, 400, 6000, 8 * top + 400)
    return record(0xF004, record(0xF010, where), record(0xF00D, text))


def ppt_group(*shapes):
    return record(0xF003, record(0xF004), *shapes)


def ppt_stream(*slides, stale=b""):
    """Each slide is its outline's texts, its shapes, its notes, and whether it is hidden.

    `stale` shapes are on the first slide as it was before a quick save.
    """

    def sheet(shapes, notes=0, hidden=False):
        facts = record(0x03EF, struct.pack("<12x2I4x", 900, notes))
        show = record(0x03F9, struct.pack("<10xH4x", 4 * hidden))
        return record(0x03EE, facts, show, record(0x040C, record(0xF002, ppt_group(shapes))))

    def entry(name):
        return record(0x03F3, struct.pack("<I8xI4x", name, name))

    with_bullets = record(0x0FA3, struct.pack("<HIHI", 1, 1, 1, 0), instance=1)
    sheets, listed, spoken = {900: record(0x03F8, with_bullets)}, b"", b""
    for name, (outline, shapes, notes, hidden) in enumerate(slides, 2):
        sheets[name] = sheet(shapes, 100 + name, hidden)
        sheets[100 + name] = sheet(ppt_shape(ppt_text(2, notes)))
        listed, spoken = listed + entry(name) + outline, spoken + entry(100 + name)
    sheets[1] = record(
        0x03E8,
        record(0x03E9, struct.pack("<2i24xH6x", 7680, 4320, 1)),
        *(record(0x0FF0, part, instance=n) for n, part in enumerate((listed, entry(900), spoken))),
    )
    stream, edit = b"", 0
    for saved in (sheets | {2: sheet(stale)}, {2: sheets[2]}):
        directory = b""
        for name, content in saved.items():
            directory += struct.pack("<2I", 1 << 20 | name, len(stream))
            stream += content
        facts = struct.pack("<IHBB4IHH", 0, 0, 0, 3, edit, len(stream), 1, 901, 1, 0)
        stream += record(0x1772, directory)
        stream, edit = stream + record(0x0FF5, facts), len(stream)
    return stream, edit


def ppt(stream, edit):
    user = record(0x0FF6, struct.pack("<3I2H2B2xI", 20, 0xE391C05F, edit, 0, 0x03F4, 3, 0, 8))
    return compound({"PowerPoint Document": stream, "Current User": user})
