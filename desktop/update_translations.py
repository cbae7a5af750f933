"""Collect every sentence that a reader can meet into the translation files, and compile them.

Run it after changing any `tr("...")` or `Message("...")`, fill in what it reports as missing with
Qt Linguist or a text editor, and run it again. To add a language, name it in `LANGUAGES` first.
"""

import ast
import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

import ringkas
import ringkas_desktop
from ringkas_desktop.translation import CONTEXT, LANGUAGES, TRANSLATIONS

FOR_DEVELOPERS = {"cli", "training", "evaluation.py"}  # these speak only English


def templates() -> list[str]:
    found: dict[str, None] = {}
    for package in (ringkas_desktop, ringkas):
        top = Path(package.__path__[0])
        for path in sorted(top.rglob("*.py")):
            if path.relative_to(top).parts[0] not in FOR_DEVELOPERS:
                found.update(dict.fromkeys(_templates_in(path)))
    return list(found)


def _templates_in(path: Path) -> list[str]:
    found = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.Call(
                func=ast.Name(id="tr" | "Message" | "Hint"), args=[ast.Constant(str(text))]
            ):
                found.append((node.lineno, text))
    return [text for _, text in sorted(found)]


def translations(language: str) -> dict[str, str]:
    path = TRANSLATIONS / f"ringkas_{language}.ts"
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {m.findtext("source", ""): m.findtext("translation", "") for m in messages}


def write(language: str, known: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for template in templates():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = template
        state = {} if known.get(template) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(template)
    ElementTree.indent(root)
    path = TRANSLATIONS / f"ringkas_{language}.ts"
    path.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def compile_all(language: str) -> None:
    """With qt_XX.ts, where Qt ships no translation of its own buttons and dialogs."""
    release = Path(sysconfig.get_path("scripts"), "pyside6-lrelease")
    sources = sorted(TRANSLATIONS.glob(f"*_{language}.ts"))
    compiled = TRANSLATIONS / f"ringkas_{language}.qm"
    subprocess.run([release, "-silent", *sources, "-qm", compiled], check=True)


def main() -> int:
    missing = []
    for language in sorted(LANGUAGES.keys() - {"en"}):
        write(language, translations(language))
        compile_all(language)
        missing += [f"{language}: {s}" for s, text in translations(language).items() if not text]
    print("\n".join(missing) or "Every sentence is translated.")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main())
