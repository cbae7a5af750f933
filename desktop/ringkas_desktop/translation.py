"""The language of the interface. Every sentence, the engine's too, is looked up by its template."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from ringkas.messages import Message
from ringkas_resources import FOLDER

CONTEXT = "Ringkas"
LANGUAGES = {"en": "English", "ms": "Bahasa Melayu"}
TRANSLATIONS = FOLDER / "translations"


def tr(template: str, /, **values: str | int) -> str:
    """Always pass the template as a literal: translations are collected from the source."""
    return say(Message(template, **values))


def say(message: Message) -> str:
    values = {
        name: say(value) if isinstance(value, Message) else value
        for name, value in message.values.items()
    }
    return (_translator().translate(CONTEXT, message.template) or message.template).format(**values)


def worded(text: str) -> str:
    """Our own words are translated, and the document's are not."""
    return say(text) if isinstance(text, Message) else text


def language_for(choice: str) -> str:
    """A key of `LANGUAGES`. Any other choice follows the system."""
    wanted = [choice, *(tag.partition("-")[0] for tag in QLocale.system().uiLanguages()), "en"]
    return next(code for code in wanted if code in LANGUAGES)


def use_language(language: str) -> None:
    translator = _translator()
    translator.load(str(TRANSLATIONS / f"ringkas_{language}.qm"))  # English has none: it empties
    if QCoreApplication.instance():  # for Qt's own menus and dialogs
        QCoreApplication.removeTranslator(translator)
        QCoreApplication.installTranslator(translator)


@cache
def _translator() -> QTranslator:
    return QTranslator()
