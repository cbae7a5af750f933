"""Mail in HTML or RTF. Nothing that it links to is opened, on the network or on disk."""

from dataclasses import replace

from lxml import etree

from ringkas.reading.mail.lines import ATTRIBUTION, DELIMITER, QUOTE_MARKS, Line, runs_on
from ringkas.reading.mail.short_lines import mark_short_lines
from ringkas.reading.mail.thread import Thread
from ringkas.reading.raw_blocks import RawBlock, tidy
from ringkas.reading.styled.block_writer import BlockWriter, Paragraph
from ringkas.reading.styled.looks import Run
from ringkas.reading.styled.packages import Element
from ringkas.reading.web.declarations import ElementStyle
from ringkas.reading.web.html_body import HtmlBody, Place, Step
from ringkas.reading.web.page import parsed

_QUOTE_CLASSES = ("gmail_quote", "protonmail_quote", "yahoo-quoted", "iosymail")
_SIGNATURE_NAMES = ("gmail_signature", "moz-signature", "Signature")
# Outlook hides the first, and senders name what only a list of messages is meant to show.
_UNSHOWN = (
    "//link | //body//*[contains(translate(@style, ' ', ''), 'mso-hide:all') and"
    " (contains(@style, 'hidden') or contains(translate(@style, ' ', ''), 'max-height:0'))]"
)
_FILLERS = dict.fromkeys(map(ord, "\u034f\u200c\u2007\u200e\u200f\u00ad "))
# A page's names for its menus and side boxes mean nothing in mail.
_PLAIN_TAGS = ("aside", "footer", "address", "nav")
_OWN_ROWS = "tr | */tr[parent::tbody or parent::thead or parent::tfoot]"


class MailWriter(BlockWriter):
    """Keeps apart the lines of a header or a signature, which a paragraph's would be joined."""

    def paragraph(self, paragraph: Paragraph) -> list[RawBlock]:
        if paragraph.item or paragraph.mark or not any("\n" in run[0] for run in paragraph.runs):
            return super().paragraph(paragraph)
        blocks = []
        for runs in _unwrapped(paragraph.runs):
            blocks += super().paragraph(replace(paragraph, runs=runs))
        return blocks


def _unwrapped(runs: list[Run]) -> list[list[Run]]:
    lines: list[list[Run]] = [[]]
    for text, look in runs:
        first, *others = text.split("\n")
        lines[-1].append((first, look))
        lines += [[(other, look)] for other in others]
    paragraphs: list[list[Run]] = []
    last = ""
    for line in lines:
        text = tidy("".join([words for words, _ in line]))
        if text and last and runs_on(last, text):
            paragraphs[-1] += [("\n", line[0][1]), *line]
        else:
            paragraphs.append(line)
        last = text
    return paragraphs


class _MailBody(HtmlBody):
    def _block(self, element: Element, style: ElementStyle, place: Place) -> Step:
        blocks, first = place.blocks, len(place.blocks)
        names = f"{element.get('class', '')} {element.get('id', '')}"
        if any(name in _SIGNATURE_NAMES for name in names.split()):
            blocks.append(RawBlock(DELIMITER))
        is_quoted = element.tag == "blockquote" and (
            element.get("type") == "cite"
            or any(name in names for name in _QUOTE_CLASSES)
            or (first and ATTRIBUTION.fullmatch(blocks[first - 1].text))
        )
        yield super()._block(element, style, place)
        if is_quoted:
            for block in blocks[first:]:
                block.quote_depth += 1

    def _mark_of(self, element: Element) -> None:
        return None


def html_blocks(html: str, writer: MailWriter) -> list[RawBlock]:
    root = parsed(html, writer.path)
    for element in root.xpath(_UNSHOWN):
        element.clear(keep_tail=True)
    for element in root.iter(*_PLAIN_TAGS):
        element.tag = "div"
    for element in list(root.iter("pre")):
        _break_lines(element)
    for table in _frames(root):
        for row in table.xpath(_OWN_ROWS):
            for element in (row, *row.iterchildren("td", "th")):
                element.tag = "div"
        table.tag = "div"
    return _MailBody(root, lambda _: None, writer).read(whole=True)


def _frames(root: Element) -> set[Element]:
    """The tables that only lay out the page, as they hold other tables or a quotation."""
    inner = root.iter("table", "blockquote")
    return {
        table for part in inner if (table := next(part.iterancestors("table"), None)) is not None
    }


def _break_lines(pre: Element) -> None:
    """Thunderbird and others put plain text there, and not code."""
    lines = "".join(pre.itertext()).split("\n")
    pre.tag, pre.text, pre[:] = "div", None, []
    for line in lines:
        etree.SubElement(pre, "br").tail = tidy(line)


def with_thread_marks(
    blocks: list[RawBlock], subject: str, is_reply: bool
) -> tuple[list[RawBlock], Thread]:
    blocks = [block for block in blocks if block.text.translate(_FILLERS).strip(">_ ")]
    lines = []
    for block in blocks:
        marks = found[0] if (found := QUOTE_MARKS.match(block.text)) else ""
        lines.append(Line(block.text[len(marks) :], block.quote_depth + marks.count(">")))
    thread = Thread(lines, subject, is_reply)
    for at, block in enumerate(blocks):
        if thread.quotes_mail and not block.in_table:
            block.text = lines[at].text
        if mark := thread.marks.get(at):
            block.mark, block.level, block.in_table = mark, 0, None
    blocks = [block for block in blocks if block.text not in ("", DELIMITER)]
    mark_short_lines(blocks)
    return blocks, thread
