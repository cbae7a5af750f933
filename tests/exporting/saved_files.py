import docx
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph


def word_paragraphs(path):
    """In order, with those in tables."""
    document = docx.Document(path)
    return [Paragraph(element, document) for element in document.element.iter(qn("w:p"))]


def word_text(path):
    return "\n".join(paragraph.text for paragraph in word_paragraphs(path))
