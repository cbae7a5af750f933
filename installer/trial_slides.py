"""The least that makes a .pptx or an .odp file, for trials, tests and benchmarks."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from html import escape

_OFFICE = "http://schemas.openxmlformats.org"
_RELATION = f"{_OFFICE}/officeDocument/2006/relationships"
PPTX_NAMES = (
    f'xmlns:p="{_OFFICE}/presentationml/2006/main" xmlns:a="{_OFFICE}/drawingml/2006/main" '
    f'xmlns:r="{_RELATION}"'
)
_ODF_NAMES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "style", "text", "table", "draw", "presentation", "svg", "fo")
)

Slide = tuple[str, Sequence[str]]  # its title and its bullets


def zipped(parts: Mapping[str, str]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return out.getvalue()


def links(*targets: tuple[str, str]) -> str:
    """Each is a kind and a part, and its id is "r" and its turn from 0."""
    entries = "".join(
        f'<Relationship Id="r{turn}" Type="{_RELATION}/{kind}" Target="{part}"/>'
        for turn, (kind, part) in enumerate(targets)
    )
    return f'<Relationships xmlns="{_OFFICE}/package/2006/relationships">{entries}</Relationships>'


def pptx_sheet(shapes: str, attributes: str = "", before: str = "", after: str = "") -> str:
    tree = f"<p:cSld>{before}<p:spTree>{shapes}</p:spTree></p:cSld>"
    return f"<p:sld {PPTX_NAMES} {attributes}>{tree}{after}</p:sld>"


def pptx_parts(slides: Sequence[str], attributes: str = "") -> dict[str, str]:
    names = [f"slide{turn + 1}.xml" for turn in range(len(slides))]
    entries = "".join(f'<p:sldId id="{256 + n}" r:id="r{n}"/>' for n in range(len(slides)))
    return {
        "_rels/.rels": links(("officeDocument", "ppt/presentation.xml")),
        "ppt/presentation.xml": f"<p:presentation {PPTX_NAMES} {attributes}>"
        f"<p:sldIdLst>{entries}</p:sldIdLst></p:presentation>",
        "ppt/_rels/presentation.xml.rels": links(*(("slide", name) for name in names)),
        **{f"ppt/{name}": slide for name, slide in zip(names, slides, strict=True)},
    }


def odp_parts(pages: str, styles: str = "") -> dict[str, str]:
    return {
        "mimetype": "application/vnd.oasis.opendocument.presentation",
        "content.xml": f"<office:document-content {_ODF_NAMES}>"
        f"<office:automatic-styles>{styles}</office:automatic-styles><office:body>"
        f"<office:presentation>{pages}</office:presentation></office:body>"
        "</office:document-content>",
    }


def pptx(slides: Sequence[Slide]) -> bytes:
    def shape(kind: str, lines: Sequence[str], bullet: str) -> str:
        text = "".join(
            f"<a:p><a:pPr>{bullet}</a:pPr><a:r><a:t>{escape(line)}</a:t></a:r></a:p>"
            for line in lines
        )
        about = f'<p:nvSpPr><p:nvPr><p:ph type="{kind}"/></p:nvPr></p:nvSpPr>'
        return f"<p:sp>{about}<p:txBody>{text}</p:txBody></p:sp>"

    sheets = [
        pptx_sheet(shape("title", [title], "") + shape("body", lines, '<a:buChar char="•"/>'))
        for title, lines in slides
    ]
    return zipped(pptx_parts(sheets))


def odp(slides: Sequence[Slide]) -> bytes:
    frame = '<draw:frame presentation:class="{}"><draw:text-box>{}</draw:text-box></draw:frame>'
    item = "<text:list><text:list-item><text:p>{}</text:p></text:list-item></text:list>"
    pages = (
        frame.format("title", f"<text:p>{escape(title)}</text:p>")
        + frame.format("outline", "".join(item.format(escape(line)) for line in lines))
        for title, lines in slides
    )
    return zipped(odp_parts("".join(f"<draw:page>{page}</draw:page>" for page in pages)))
