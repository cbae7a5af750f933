"""One set of named colours for light and one for dark. No widget holds a colour of its own."""

from string import Template
from typing import NamedTuple, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from ringkas_resources import FOLDER


class Colours(NamedTuple):
    window: str
    surface: str
    desk: str  # behind the pages
    sheet: str  # the whitest that a page may be
    hover: str
    line: str
    outline: str  # of a control
    text: str
    muted: str
    faint: str  # only for what is disabled
    accent: str
    accent_hover: str
    on_accent: str
    accent_wash: str
    highlight: str  # a sentence of the summary
    highlight_left_out: str  # the words that shortening took from it
    current: str
    current_left_out: str
    own: str  # the reader's words
    own_highlight: str
    found: str
    found_current: str
    mark: str  # on the scroll bar
    found_mark: str
    notice: str
    danger: str
    danger_wash: str


LIGHT = Colours(
    window="#f7f6f3",
    surface="#ffffff",
    desk="#ebe9e4",
    sheet="#ffffff",
    hover="#edebe6",
    line="#dfdcd5",
    outline="#c4c0b7",
    text="#1f2426",
    muted="#5a6164",
    faint="#a3a5a3",
    accent="#0f6b63",
    accent_hover="#0b5750",
    on_accent="#ffffff",
    accent_wash="#e2f1ee",
    highlight="#fdeea3",
    highlight_left_out="#fef9e0",
    current="#ffd35c",
    current_left_out="#fff1cb",
    own="#5b3a9e",
    own_highlight="#c4efcb",
    found="#c6e4fa",
    found_current="#84c5f5",
    mark="#b98100",
    found_mark="#1c74b8",
    notice="#f6f1e1",
    danger="#a3281d",
    danger_wash="#fbeae7",
)
DARK = Colours(
    window="#1d2022",
    surface="#24282a",
    desk="#151718",
    sheet="#e6e5e2",
    hover="#313638",
    line="#363b3e",
    outline="#545b5f",
    text="#e9e7e2",
    muted="#a9afb1",
    faint="#666c6f",
    accent="#63cbbd",
    accent_hover="#83dace",
    on_accent="#0b2522",
    accent_wash="#213d3a",
    highlight="#524818",
    highlight_left_out="#353422",
    current="#785c0a",
    current_left_out="#443c1f",
    own="#c9b3f7",
    own_highlight="#1f4d2b",
    found="#1d4463",
    found_current="#1b6299",
    mark="#dcb33c",
    found_mark="#6db8f0",
    notice="#33322a",
    danger="#ffa79c",
    danger_wash="#432826",
)
PAPER = LIGHT  # a PDF's pages are light in both themes

_SMALLEST_POINTS = 10.0
_current = LIGHT


def colours() -> Colours:
    return _current


def request_scheme(choice: str) -> Colours:
    """Tell the system, for the title bar and its dialogs, and give the colours that match."""
    hints, scheme = QGuiApplication.styleHints(), Qt.ColorScheme
    hints.setColorScheme({"light": scheme.Light, "dark": scheme.Dark}.get(choice, scheme.Unknown))
    if (
        choice == "system"
        and hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast
    ):
        return of_contrast_theme(_system_palette())
    system_is_dark = hints.colorScheme() == scheme.Dark
    return DARK if choice == "dark" or (choice == "system" and system_is_dark) else LIGHT


def _system_palette() -> QPalette:
    """Ours is lifted to see it: a palette with no colours of its own gives way to the system's."""
    ours, empty = QApplication.palette(), QPalette()
    empty.setResolveMask(0)
    QApplication.setPalette(empty)
    system = QApplication.palette()
    QApplication.setPalette(ours)
    return system


def of_contrast_theme(system: QPalette) -> Colours:
    """The system's own colours, as in Windows' contrast themes. Only the highlights stay ours."""
    role = QPalette.ColorRole
    ground, ink, link = (system.color(r).name() for r in (role.Base, role.Text, role.Link))
    nearest = DARK if QColor(ground).lightness() < QColor(ink).lightness() else LIGHT
    grounds = ("window", "surface", "desk", "notice", "danger_wash", "on_accent")
    return nearest._replace(
        **dict.fromkeys(grounds, ground),
        **dict.fromkeys(("text", "muted", "line", "outline", "danger"), ink),
        **dict.fromkeys(("accent", "accent_hover", "own"), link),
        faint=system.color(QPalette.ColorGroup.Disabled, role.Text).name(),
    )


def use_colours(chosen: Colours) -> None:
    global _current
    app = cast(QApplication, QApplication.instance())
    if app.styleSheet() and chosen == _current:
        return
    _current = chosen
    if not app.styleSheet():
        app.setStyle("Fusion")
        font = app.font()
        if font.family() in ("Sans Serif", "DejaVu Sans"):  # Qt's last resort, on a bare desktop
            font.setFamilies(["Noto Sans", font.family()])
        font.setPointSizeF(max(font.pointSizeF(), _SMALLEST_POINTS))
        app.setFont(font)
    app.setPalette(_palette(chosen))
    sheet = Template((FOLDER / "icons" / "window.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.substitute(chosen._asdict(), icons=(FOLDER / "icons").as_posix()))


def font(scale: float = 1.0, *, bold: bool = False) -> QFont:
    """The interface's font at another size."""
    scaled = QFont(QApplication.font())
    scaled.setPointSizeF(scaled.pointSizeF() * scale)
    scaled.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return scaled


def _palette(chosen: Colours) -> QPalette:
    palette, role = QPalette(QColor(chosen.window), QColor(chosen.window)), QPalette.ColorRole
    for colour, roles in (
        (chosen.surface, (role.Base, role.Button, role.ToolTipBase)),
        (chosen.window, (role.AlternateBase,)),
        (chosen.text, (role.Text, role.WindowText, role.ButtonText, role.ToolTipText)),
        (chosen.muted, (role.PlaceholderText,)),
        (chosen.accent, (role.Highlight, role.Accent, role.Link)),
        (chosen.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.faint))
    return palette
