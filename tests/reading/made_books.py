"""Books and reports that the tests make for themselves."""

from itertools import count

from reading.made_files import SENTENCES, column, package, pdf, put

_PARAGRAPHS = count()


def prose(sentences=4):
    """No two paragraphs open alike, as running headers do."""
    start = next(_PARAGRAPHS)
    return " ".join(SENTENCES[(start + step) % len(SENTENCES)] for step in range(sentences))


def typed(*lines, sentences=4):
    """Plain text, in which each `...` is a paragraph."""
    return "\n\n".join(prose(sentences) if line is ... else line for line in lines)


def page(*lines, top=120):
    """A line is text and its size and font, or `...` for a paragraph."""
    operators = []
    for line in lines:
        drawn = column(prose(6), y=top) if line is ... else [put(line[0], 60, top, *line[1:])]
        operators += drawn
        top += 12 * len(drawn) + 22
    return operators


def bookmarked_pdf(*pages, bookmarks=(), labels=""):
    """A bookmark is a title and a page, and then perhaps those under it or its place's height."""

    def chain(entries):
        (title, number, *more), *rest = entries
        below = next((f"/First {chain(x)}" for x in more if isinstance(x, list)), "")
        view = next((f"/XYZ 0 {800 - x} 0" for x in more if isinstance(x, int)), "/Fit")
        following = f"/Next {chain(rest)}" if rest else ""
        return f"<< /Title ({title}) /Dest [{2 + 2 * number} 0 R {view}] {below} {following} >>"

    entries = f"/Outlines << /First {chain(bookmarks)} >>" if bookmarks else ""
    entries += f" /PageLabels << /Nums [{labels}] >>" if labels else ""
    return pdf(*pages).replace(b"/Outlines 3 0 R", entries.encode())


def listed_epub(parts, listing, properties):
    items = "".join(f'<item id="{name}" href="text/{name}"/>' for name in parts)
    order = "".join(f'<itemref idref="{name}"/>' for name in parts)
    return package({
        "META-INF/container.xml": '<container><rootfile full-path="book.opf"/></container>',
        "book.opf": f"<package><title>Tides</title><manifest>{items}"
        f"<item href='list' {properties}/>"
        f"</manifest><spine>{order}</spine></package>",
        "list": listing,
        **{f"text/{name}": f"<html><body>{body}</body></html>" for name, body in parts.items()},
    })  # fmt: skip


def outline(document):
    return [(section.level, section.title) for section in document.sections]


def chapters(document):
    return [chapter.title for chapter in document.chapters]
