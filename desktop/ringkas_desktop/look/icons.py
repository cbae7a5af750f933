"""Line icons, drawn in the theme's colours and sharp at any scale."""

from functools import cache

from PySide6.QtGui import QIcon, QPixmap

from ringkas_desktop.look.theme import colours
from ringkas_resources import FOLDER

_RING = "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18"
_STROKES = {
    "back": "M15 5l-7 7 7 7",
    "up": "M6 15l6-6 6 6",
    "down": "M6 9l6 6 6-6",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "close": "M6 6l12 12M18 6L6 18",
    "find": "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13M15.5 15.5L20 20",
    "file": "M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6M9.5 17h4",
    "lock": "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
    "options": "M4 8h8M17 8h3M4 16h3M12 16h8M14.5 5.5v5M9.5 13.5v5",
    "contents": "M4 7h16M4 12h16M4 17h10",
    "widen": "M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4",
    "done": _RING + "M8 12.5l3 3 5-6",
    "waiting": _RING + "M12 7.5V12l3 2",
    "notice": _RING + "M12 11v5.5M12 7.7v.1",
    "problem": _RING + "M12 7.5V13M12 16.3v.1",
}


def icon(name: str, colour: str | None = None, size: int = 18) -> QIcon:
    return _draw(name, colour or colours().text, size)


def app_icon() -> QIcon:
    return QIcon(str(FOLDER / "icons" / "ringkas.svg"))


@cache
def _draw(name: str, colour: str, size: int) -> QIcon:
    drawn = QIcon()
    for side in (size, 2 * size, 3 * size):
        pixmap = QPixmap()
        pixmap.loadFromData(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" width="{side}" '
            f'height="{side}"><path d="{_STROKES[name]}" fill="none" stroke="{colour}" '
            f'stroke-width="{1.8 if size < 32 else 1.3}" stroke-linecap="round" '
            'stroke-linejoin="round"/></svg>'.encode()
        )
        drawn.addPixmap(pixmap)
    return drawn
