"""Showing a colour in a terminal that has fewer.

Rounding each channel would turn a dark blue teal and a dark orange olive, so we keep the hue.
"""

from colorsys import rgb_to_hsv
from enum import Enum, auto
from functools import cache
from itertools import product

from rich.color import Color

RGB = tuple[int, int, int]
SIXTEEN: tuple[RGB, ...] = (
    (0, 0, 0), (170, 0, 0), (0, 170, 0), (170, 85, 0),
    (0, 0, 170), (170, 0, 170), (0, 170, 170), (170, 170, 170),
    (85, 85, 85), (255, 85, 85), (85, 255, 85), (255, 255, 85),
    (85, 85, 255), (255, 85, 255), (85, 255, 255), (255, 255, 255),
)  # fmt: skip
HUES_OF_SIXTEEN = ((24, 1), (70, 3), (165, 2), (200, 6), (265, 4), (335, 5), (360, 1))
"""Up to each hue, in degrees, the number of its darker colour."""
GREYS_OF_SIXTEEN = ((52, 0), (128, 8), (212, 7), (255, 15))
NEAR_HUE = 16


class Depth(Enum):
    TRUE = auto()
    COLOURS_256 = auto()
    COLOURS_16 = auto()


DEPTHS = {"256": Depth.COLOURS_256, "standard": Depth.COLOURS_16, "windows": Depth.COLOURS_16}
"""By Rich's name for them."""


def shown(colour: RGB, depth: Depth, grey: bool = False) -> tuple[RGB, Color]:
    """The colour as it will look, and as the terminal is told it."""
    if grey:
        colour = (_brightness(colour),) * 3
    if depth is Depth.COLOURS_16:
        number = _of_sixteen(colour)
        return SIXTEEN[number], Color.from_ansi(number)
    if depth is Depth.COLOURS_256:
        colour, number = _of_256(colour)
        return colour, Color.from_ansi(number)
    return colour, Color.from_rgb(*colour)


def contrast(one: RGB, other: RGB) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: RGB) -> float:
    red, green, blue = (
        c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _brightness(colour: RGB) -> int:
    return round(0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2])


def _hue(colour: RGB) -> float:
    return 360 * rgb_to_hsv(*colour)[0]


def _of_sixteen(colour: RGB) -> int:
    if colour in SIXTEEN:
        return SIXTEEN.index(colour)
    if max(colour) - min(colour) < 48:
        return next(number for most, number in GREYS_OF_SIXTEEN if _brightness(colour) <= most)
    darker = next(number for most, number in HUES_OF_SIXTEEN if _hue(colour) <= most)
    return darker + 8 if max(colour) > 205 else darker


@cache
def _xterm() -> list[tuple[RGB, int, float | None]]:
    """Colours 16 to 255, each with its number and any hue."""
    colours = [
        *product((0, 95, 135, 175, 215, 255), repeat=3),
        *((g,) * 3 for g in range(8, 239, 10)),
    ]
    return [
        ((r, g, b), number, None if r == g == b else _hue((r, g, b)))
        for number, (r, g, b) in enumerate(colours, 16)
    ]


def _of_256(colour: RGB) -> tuple[RGB, int]:
    (red, green, blue), hue = colour, _hue(colour)
    _, nearest, number = min(
        (3 * (r - red) ** 2 + 4 * (g - green) ** 2 + 2 * (b - blue) ** 2, (r, g, b), number)
        for (r, g, b), number, its_hue in _xterm()
        if its_hue is None or not NEAR_HUE < abs(its_hue - hue) < 360 - NEAR_HUE
    )
    return nearest, number
