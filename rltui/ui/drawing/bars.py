"""Numbers as bars from a line at 0: blue for a gain and orange for a loss."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rltui.ui.drawing.colours import Colour, mix
from rltui.ui.drawing.lines import Block, cut, text_width
from rltui.ui.drawing.picture import Picture

THICKEST = 3
"""In rows, with the gap under it."""
LONGEST_NAME = 14
LEAST_LENGTH = 6
LEAST_UPRIGHT = 5
NAMED_UPRIGHT = 6
"""The columns that each upright bar needs to have its name under it."""


class Bar(NamedTuple):
    name: str
    value: float
    """One that isn't finite has no length."""
    figure: str
    chosen: bool = False
    click: Callable[[], object] | None = None
    ink: str = ""
    """Of its name."""


class Ruler(NamedTuple):
    """Pixels along a bar, from the end where losses are."""

    zero: int
    per_unit: float

    @classmethod
    def of(cls, values: Iterable[float], length: int) -> "Ruler":
        finite = [0.0, *filter(math.isfinite, values)]
        least, greatest = min(finite), max(finite)
        # Each side keeps a pixel, however small its bars.
        both = least < 0 < greatest
        per_unit = (length - both) / (greatest - least or 1)
        return cls(min(math.ceil(-least * per_unit - 1e-9), length - both), per_unit)

    def reach(self, value: float) -> tuple[int, int]:
        """Where its bar begins, and how long it is. Only 0 is too small to see."""
        size = max(round(abs(value) * self.per_unit), 1) if value and math.isfinite(value) else 0
        return self.zero - size * (value < 0), size


def colour_of(value: float, strong: bool = True) -> Colour:
    colour = "bad" if value < 0 else "good"
    return colour if strong else mix("card", colour, 0.5)


def draw_bars(bars: Sequence[Bar], span: Sequence[float], width: int, height: int) -> Block:
    """Lying down if each has a row, or else upright. Empty if there is no room for either.

    A lying scale takes in `span` too, so that a small number doesn't fill it. An upright one has
    too few pixels to spare.
    """
    span = [*span, *(bar.value for bar in bars)]
    if len(bars) <= height:
        return _lying(bars, span, width, min(height // len(bars), THICKEST))
    fits = height >= LEAST_UPRIGHT and len(bars) <= width and len(bars) > LEAST_UPRIGHT
    return _upright(bars, width, height) if fits else []


def _lying(bars: Sequence[Bar], span: Sequence[float], width: int, pitch: int) -> Block:
    names = min(max(text_width(bar.name) for bar in bars), LONGEST_NAME, width * 2 // 5)
    figures = max(text_width(bar.figure) for bar in bars)
    left, length = names + 1, width - names - figures - 4
    if length < LEAST_LENGTH:
        return []
    # Text is level with a bar's middle: one row thick, or a row and a pixel on each side.
    thickness, above = {1: (2, 0), 2: (2, 0), 3: (4, 1)}[pitch]
    picture = Picture(width, pitch * len(bars) - (pitch == 2))
    scale, plain = Ruler.of(span, length), not any(b.chosen for b in bars)
    for place, bar in enumerate(bars):
        y, ink = 2 * (place * pitch + above), "gold bold" if bar.chosen else ""
        start, size = scale.reach(bar.value)
        if pitch > 1 or place % 2 == 0:  # tracks with no gap between them are drawn by turns
            picture.rect(left, y - above, length, thickness, "track")
        colour = colour_of(bar.value, bar.chosen or plain)
        picture.rect(left + start, y - above, size, thickness, colour)
        picture.text(0, y, cut(bar.name, names), ink or bar.ink)
        picture.text(width - 2, y, bar.figure, ink, ">")
        picture.text(width - 1, y, "★" if bar.chosen else "", ink)
        if bar.click:
            picture.clickable(0, y, width, 2, bar.click)
    return picture.block()


def _upright(bars: Sequence[Bar], width: int, height: int) -> Block:
    """If they are thin, only the first and the last are named."""
    picture, pitch, length = Picture(width, height), width // len(bars), 2 * height - 4
    scale, plain = Ruler.of((bar.value for bar in bars), length), not any(b.chosen for b in bars)
    thickness, foot = max(pitch - 1, 1), picture.height - 2
    for place, bar in enumerate(bars):
        x, (start, size) = place * pitch, scale.reach(bar.value)
        picture.rect(x, 2, thickness, length, "track")
        colour = colour_of(bar.value, bar.chosen or plain)
        picture.rect(x, 2 + length - start - size, thickness, size, colour)
        picture.text(x + thickness / 2, 0, "★" if bar.chosen else "", "gold bold", "^")
        if bar.click:
            picture.clickable(x, 0, pitch, picture.height, bar.click)
        if pitch >= NAMED_UPRIGHT:
            picture.text(x + thickness / 2, foot, cut(bar.name, thickness), "dim", "^")
    if pitch < NAMED_UPRIGHT:
        right = pitch * (len(bars) - 1) + thickness
        picture.text(0, foot, cut(bars[0].name, right // 2 - 1), "dim")
        picture.text(right, foot, cut(bars[-1].name, right // 2 - 1), "dim", ">")
    return picture.block()
