"""One self-contained HTML page, in the part of CSS that Word and Qt's printing also draw."""

from collections.abc import Iterator
from html import escape
from itertools import groupby

from ringkas.exporting.lines import Division, Ink, Layout, Line, Run, Style
from ringkas.exporting.locales import RIGHT_TO_LEFT

_STYLED_INKS = (Ink.PAGE, Ink.STRONG, Ink.HIGHLIGHT, Ink.OWN, Ink.MARKED)
_PAGE = """\
<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
body {{ font-family: Calibri, Carlito, "Noto Sans", sans-serif; font-size: 11pt; color: #1f2328; }}
h1, h2, h3, h4, h5, h6 {{ color: #17494d; margin-top: 18px; margin-bottom: 6px; }}
h1 {{ font-size: 22pt; }}
h2 {{ font-size: 15pt; }}
h3, h4, h5, h6 {{ font-size: 12pt; }}
p, li {{ line-height: 130%; margin-top: 0; margin-bottom: 8px; }}
.source, .page, .aside {{ color: #59636e; font-size: 10pt; }}
.notice {{ background-color: #fff6e0; padding: 6px; }}
ul {{ margin-top: 0; margin-bottom: 0; }}
li.lead-in {{ font-weight: bold; margin-bottom: 4px; }}
ul.led {{ list-style-type: circle; margin-left: 24px; }}
.phrases {{ color: #17494d; }}
.strong {{ font-weight: bold; }}
.own, .note {{ color: #5b3a9e; font-style: italic; }}
.own {{ text-decoration: underline; }}
.note {{ margin-left: 48px; }}
.marked {{ background-color: #bdeec4; }}
.highlight {{ background-color: #ffe98a; }}
.new-page {{ page-break-before: always; }}
division {{ max-width: 42em; margin: 0 auto; }}
</style>
</head>
<body>
{body}
</body>
</html>
"""


def to_html(layout: Layout) -> str:
    body = "\n".join(tag for division in layout.divisions for tag in _division(division))
    language = escape(layout.divisions[0].language)
    return _PAGE.format(language=language, title=escape(layout.title), body=body)


def _division(division: Division) -> Iterator[str]:
    direction = "rtl" if division.language in RIGHT_TO_LEFT else "ltr"
    yield f'<section lang="{escape(division.language)}" dir="{direction}">'
    for style, lines in groupby(division.lines, lambda line: line.style):
        if style in (Style.PASSAGE, Style.LEAD_IN, Style.LED, Style.LIST_ITEM):
            yield from (f'<ul class="{style}">', *(_element("li", line) for line in lines), "</ul>")
        elif style in (Style.TITLE, Style.HEADING):
            yield from (_element(f"h{min(line.level + 1, 6)}", line) for line in lines)
        else:
            yield from (_element("p", line) for line in lines)
    yield "</section>"


def _element(tag: str, line: Line) -> str:
    name = "new-page" if line.new_page else line.style
    return f'<{tag} class="{name}">{"".join(map(_run, line.runs))}</{tag}>'


def _run(run: Run) -> str:
    text = escape(run.text, quote=False)
    return f'<span class="{run.ink}">{text}</span>' if run.ink in _STYLED_INKS else text
