"""Word's sixteen colours, and its shading."""

from ringkas.reading.styled.looks import BLACK, UNKNOWN, WHITE, Colour

# In the order of their codes, from 1.
COLOURS: dict[str, Colour] = {
    "black": BLACK,
    "blue": (0, 0, 255),
    "cyan": (0, 255, 255),
    "green": (0, 255, 0),
    "magenta": (255, 0, 255),
    "red": (255, 0, 0),
    "yellow": (255, 255, 0),
    "white": WHITE,
    "darkBlue": (0, 0, 128),
    "darkCyan": (0, 128, 128),
    "darkGreen": (0, 128, 0),
    "darkMagenta": (128, 0, 128),
    "darkRed": (128, 0, 0),
    "darkYellow": (128, 128, 0),
    "darkGray": (128, 128, 128),
    "lightGray": (192, 192, 192),
}


def shading(fill: Colour | None, ink: Colour | None, *, clear: bool, solid: bool) -> Colour | None:
    """A pattern in one colour over a fill of another. None lets what is behind show."""
    if clear:
        return fill
    return (ink or BLACK) if solid else UNKNOWN
