"""An equation in Word's own markup, as one line of text."""

from ringkas.reading.styled.equation_text import over, root, with_scripts
from ringkas.reading.styled.packages import Element, attributes, local_name

_BUILT = (
    *("f", "sSup", "sSub", "sSubSup", "sPre", "limLow", "limUpp", "nary", "rad", "acc", "bar"),
    *("d", "eqArr", "m", "func", "phant"),
)
# The names of an equation's elements, which RTF writes as control words.
PARTS = frozenset(
    (
        *_BUILT,
        *(name + "Pr" for name in _BUILT),
        *("r", "e", "num", "den", "sub", "sup", "lim", "deg", "mr", "fName", "ctrlPr"),
        *("type", "chr", "begChr", "endChr", "sepChr"),
    )
)

_UNSEEN = ("del", "moveFrom", "phant")
_CROSSED_OUT = ("vanish", "strike", "dstrike")
_SEPARATORS = {"eqArr": "; ", "m": "; ", "mr": " ", "oMathPara": " ", "func": " "}


def omml_text(element: Element) -> str:
    name = local_name(element.tag)
    if name == "t":
        return str(element.text or "").replace("&", "")  # which only aligns lines
    if name in _UNSEEN or name.endswith("Pr"):
        return ""
    settings = {
        local_name(setting.tag): attributes(setting).get("val", "on" * (name == "r"))
        for setting in element.iterfind(f"{{*}}{name}Pr/*")
    }
    if any(settings.get(setting) in ("on", "1", "true") for setting in _CROSSED_OUT):
        return ""
    texts = [(local_name(child.tag), omml_text(child)) for child in element]
    parts, named = [text for _, text in texts if text], dict(texts)
    base, lowered, raised = (named.get(part, "") for part in ("e", "sub", "sup"))
    match name:
        case "f":
            top, bottom = (named.get(part, "") for part in ("num", "den"))
            return over(top, bottom, ruled=settings.get("type") != "noBar")
        case "sSup" | "sSub" | "sSubSup":
            return with_scripts(base, lowered, raised)
        case "sPre":
            return " " + with_scripts("", lowered, raised) + base
        case "limLow":
            return with_scripts(base, named.get("lim", ""), "")
        case "limUpp":
            return with_scripts(base, "", named.get("lim", ""))
        case "nary":
            return with_scripts(settings.get("chr", "∫"), lowered, raised) + " " + base
        case "rad":
            return root(base, named.get("deg", ""))
        case "acc":
            return base + settings.get("chr", "\u0302")
        case "bar":
            return base + "\u0305"
        case "d":
            inside = settings.get("sepChr", "|").join(parts)
            return settings.get("begChr", "(") + inside + settings.get("endChr", ")")
    return _SEPARATORS.get(name, "").join(parts)
