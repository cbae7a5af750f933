import runpy
from pathlib import Path
from string import Formatter

from PySide6.QtCore import QTranslator

from ringkas_desktop.translation import CONTEXT, TRANSLATIONS

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "desktop" / "update_translations.py"))
REMEDY = "run desktop/update_translations.py"


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_sentence_is_in_the_compiled_malay_with_the_same_fields():
    templates, written = SCRIPT["templates"](), SCRIPT["translations"]("ms")
    assert {"Cancelled.", "Key phrases", "Drop a document here"} <= set(templates)
    assert set(templates) == set(written), REMEDY
    compiled = QTranslator()
    assert compiled.load(str(TRANSLATIONS / "ringkas_ms.qm"))
    for template in templates:
        assert written[template], template
        assert compiled.translate(CONTEXT, template) == written[template], REMEDY
        assert fields(written[template]) == fields(template)
