"""Bars made of block characters, where a pixel is too coarse or half a row off."""

from rltui.ui.drawing.colours import Colour
from rltui.ui.drawing.picture import Picture

RISING, WIDENING = " ▁▂▃▄▅▆▇", " ▏▎▍▌▋▊▉"
STRIP = "▇"
"""Fills its row, but for a hairline that parts it from the bar above."""


def marks(picture: Picture, x: int, y: int, text: str, colour: Colour) -> None:
    """Narrow characters in exactly this colour, whereas text is tinted until it is legible."""
    for column, character in enumerate(text, x) if 0 <= y < picture.height else ():
        picture.braille(column, y // 2, character, colour)


def upright(picture: Picture, x: int, width: int, foot: int, top: float, colour: Colour) -> None:
    """From the pixel row `foot` up to `top`, to an eighth of a row. Even 0 leaves a line."""
    eighths = max(round(4 * (picture.height - top)), 4 * (picture.height - foot) + 1)
    whole, part = divmod(eighths, 8)
    edge = picture.height - 2 * whole
    if edge < foot:
        picture.rect(x, edge, width, foot - edge, colour)
    if edge > foot:  # a block character would reach below the foot
        picture.rect(x, foot - 1, width, 1, colour)
    elif part:
        marks(picture, x, edge - 2, RISING[part] * width, colour)


def lying(picture: Picture, x: int, y: int, length: float, rows: int, colour: Colour) -> None:
    """To an eighth of a column."""
    whole, part = divmod(round(8 * length), 8)
    picture.rect(x, y, whole, 2 * rows, colour)
    for row in range(rows if part else 0):
        marks(picture, x + whole, y + 2 * row, WIDENING[part], colour)
