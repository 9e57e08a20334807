"""What stands still behind the two games."""

from math import sin

from rltui.ui.drawing.picture import Picture, kept

GROUND = 3
"""In pixels: an edge, and a row for text."""


def _stars(picture: Picture, colour: str) -> None:
    """None in the middle, where they would blot the pole's limits."""
    width, high = max(picture.width, 1), max(picture.height * 3 // 5, 1)
    count = width * high // 150
    stars = [(int(n * n * 0.618 % 1 * width), 3 + n * 7 % high) for n in range(count)]
    picture.dots([(x, y) for x, y in stars if abs(x - width / 2) > 0.7 * high + 4], colour)


def _moon(picture: Picture, across: float, colour: str) -> None:
    if picture.height >= 30 and picture.width >= 60:
        size = picture.height // 6
        picture.oval(across * picture.width, size, size, size, colour)


def _hills(picture: Picture, colour: str, tall: float, stretch: float) -> None:
    foot = picture.height - GROUND
    waves = (sin(x / stretch + tall) + 0.5 * sin(2.3 * x / stretch) for x in range(picture.width))
    tops = [(x, foot - tall * (0.55 + 0.3 * wave)) for x, wave in enumerate(waves)]
    picture.polygon([(0, foot), *tops, (picture.width, foot)], colour)


@kept
def dusk(width: int, rows: int) -> Picture:
    picture = Picture(width, rows)
    picture.gradient("#131838", "#7c3f68", range(0, picture.height, 2), rows)
    _stars(picture, "#8c90c4")
    _moon(picture, 0.86, "#e9d9c0")
    _hills(picture, "#48305c", 0.6 * rows, 9)
    _hills(picture, "#2b2449", 0.35 * rows, 14)
    picture.rect(0, picture.height - GROUND, width, GROUND, "#1c1a36")
    return picture


@kept
def grove(width: int, rows: int) -> Picture:
    picture = Picture(width, rows)
    picture.gradient("#0e1634", "#28607a", range(0, picture.height, 2), rows)
    _stars(picture, "#6f8fb8")
    _moon(picture, 0.8, "#dfe8d8")
    _hills(picture, "#1a4058", 0.55 * rows, 12)
    picture.rect(0, picture.height - GROUND, width, GROUND, "#12291f")
    picture.rect(0, picture.height - GROUND, width, 1, "#3c8a55")
    return picture
