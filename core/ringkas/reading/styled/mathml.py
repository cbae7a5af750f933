"""An equation in MathML, as one line of text. Web pages and OpenDocument hold them so."""

from ringkas.reading.styled.equation_text import over, root, with_scripts
from ringkas.reading.styled.packages import Element, local_name

_UNSEEN = ("annotation", "annotation-xml", "mphantom", "none")
_WORDS = ("mi", "mn", "mo", "ms", "mtext")
_SEPARATORS = {"mtable": "; ", "mtr": " "}


def mathml_text(element: Element) -> str:
    name = local_name(element.tag).rpartition(":")[2]
    if name in _UNSEEN:
        return ""
    if name in _WORDS:
        return "".join(element.itertext()).replace("\n", " ").strip(" " * (name != "mtext"))
    parts = [mathml_text(child) for child in element]
    match name, parts:
        case "mfrac", [top, bottom]:
            return over(top, bottom, ruled=element.get("linethickness") not in ("0", "0pt", "0px"))
        case "msup" | "mover", [base, raised]:
            return with_scripts(base, "", raised)
        case "msub" | "munder", [base, lowered]:
            return with_scripts(base, lowered, "")
        case "msubsup" | "munderover", [base, lowered, raised]:
            return with_scripts(base, lowered, raised)
        case "mroot", [base, degree]:
            return root(base, degree)
        case "msqrt", _:
            return root("".join(parts))
        case "mfenced", _:
            return f"{element.get('open', '(')}{', '.join(parts)}{element.get('close', ')')}"
        case "mspace", _:
            return " "
        case "semantics", [shown, *_]:
            return shown
    return _SEPARATORS[name].join(parts) if name in _SEPARATORS else "".join(parts)
