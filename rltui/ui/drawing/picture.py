"""A picture: square pixels, two to a cell, with thin lines and text laid over them.

Every place is in pixels from the top left, so a row of text is two down. Whatever falls outside is
left out. Text and thin lines lie over all shapes, whichever came first; only a sprite hides them.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw

from rltui.common.text import printable
from rltui.ui.drawing.braille import BLANK, dots_in, stroke
from rltui.ui.drawing.cells import Cells, Click, Glyph
from rltui.ui.drawing.colours import Colour, mix, palette
from rltui.ui.drawing.keeping import keeping
from rltui.ui.drawing.lines import Block, Line, spans, text_width, width_of
from rltui.ui.drawing.sprites import Sprite

Point = tuple[float, float]
JOINER = "\u200d"


class Box(NamedTuple):
    """A rectangle, by its top left corner."""

    x: float
    y: float
    width: float
    height: float


class Picture:
    def __init__(self, columns: int, rows: int, background: Colour = "card") -> None:
        self.width, self.height = max(columns, 0), 2 * max(rows, 0)
        self._colours = palette()
        self._image = Image.new("RGB", (self.width, self.height), self._colours[background])
        self._draw = ImageDraw.Draw(self._image)
        self._glyphs: list[dict[int, Glyph]] = [{} for _ in range(rows)]
        self._clicks: list[list[tuple[int, int, Click]]] = [[] for _ in range(rows)]

    def rect(self, x: float, y: float, width: float, height: float, colour: Colour) -> None:
        self._image.paste(self._colours[colour], _box(x, y, width, height))

    def gradient(self, high: Colour, low: Colour, tops: Iterable[int], steps: float) -> None:
        """A sky of bands that begin at `tops`, and reach the low colour after so many steps."""
        for band, top in enumerate(tops):
            self.rect(0, top, self.width, self.height, mix(high, low, band / steps))

    def wash(
        self, x: float, y: float, width: float, height: float, colour: Colour, strength: float
    ) -> None:
        """A see-through rectangle, for fog, glow and bands."""
        left, top, right, bottom = _box(x, y, width, height)
        even = Image.new("L", (right - left, bottom - top), round(255 * min(max(strength, 0), 1)))
        self.veil(left, top, even, colour)

    def veil(self, x: int, y: int, strengths: Image.Image, colour: Colour) -> None:
        """A wash whose strength, from 0 to 255, is given pixel by pixel."""
        self._image.paste(self._colours[colour], (x, y), strengths)

    def frame(self, x: float, y: float, width: float, height: float, colour: Colour) -> None:
        left, top, right, bottom = _box(x, y, width, height)
        if left < right and top < bottom:
            self._draw.rectangle((left, top, right - 1, bottom - 1), outline=self._colours[colour])

    def oval(self, x: float, y: float, width: float, height: float, colour: Colour) -> None:
        left, top, right, bottom = _box(x, y, width, height)
        if min(right - left, bottom - top) < 3:
            self.rect(x, y, width, height, colour)
        else:
            self._draw.ellipse((left, top, right - 1, bottom - 1), self._colours[colour])

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        self._draw.polygon([(round(x), round(y)) for x, y in corners], self._colours[colour])

    def thick_line(self, points: Sequence[Point], colour: Colour, width: int = 1) -> None:
        self._draw.line([(round(x), round(y)) for x, y in points], self._colours[colour], width)

    def dots(self, points: Sequence[Point], colour: Colour) -> None:
        """Single pixels, many at once."""
        self._draw.point(points, self._colours[colour])

    def tiles(
        self, x: int, y: int, colours: Sequence[Sequence[Colour]], width: int, height: int
    ) -> None:
        """Rows of colours, such as a heat map's, stretched over a rectangle."""
        pixels = b"".join(bytes(self._colours[colour]) for row in colours for colour in row)
        small = Image.frombytes("RGB", (len(colours[0]), len(colours)), pixels)
        self._image.paste(small.resize((width, height), Image.Resampling.NEAREST), (x, y))

    def sprite(self, x: float, y: float, sprite: Sprite, opacity: float = 1) -> None:
        """With its top left corner there."""
        left, top, (width, height), mask = round(x), round(y), sprite.size, sprite.getchannel("A")
        faded = mask if opacity >= 1 else mask.point(lambda alpha: int(alpha * max(opacity, 0)))
        self._image.paste(sprite, (left, top), faded)
        solid = mask.tobytes()
        for level in range(max(top, 0), min(top + height, self.height)) if opacity > 0.5 else ():
            if glyphs := self._glyphs[level // 2]:
                for column in glyphs.keys() & range(left, left + width):
                    if solid[(level - top) * width + column - left]:
                        _clear(glyphs, column)

    def centre(self, x: float, y: float, sprite: Sprite, opacity: float = 1) -> None:
        """A sprite, with its middle there."""
        self.sprite(x - sprite.width / 2, y - sprite.height / 2, sprite, opacity)

    def line(self, points: Sequence[Point], colour: Colour, every: int = 1) -> None:
        """A thin line, dotted if `every` is over 1. A cell takes the colour of the last in it."""
        packed = int.from_bytes(self._colours[colour], "little")
        dots = [(math.floor(2 * x), math.floor(2 * y)) for x, y in points]
        for start, end in pairwise(dots):
            for column, row, bits in stroke(start, end, every):
                if 0 <= column < self.width and 0 <= 2 * row < self.height:
                    under, ink = self._glyphs[row].get(column, ("", 0))
                    if isinstance(ink, int):  # text stays on top
                        self._glyphs[row][column] = (chr(BLANK | bits | dots_in(under)), packed)

    def braille(self, column: int, row: int, dots: str, colour: Colour) -> None:
        """One cell of a thin line that was drawn elsewhere."""
        self._glyphs[row][column] = (dots, int.from_bytes(self._colours[colour], "little"))

    def scatter(self, x: int, y: float, text: str, ink: str) -> None:
        """Narrow characters, with spaces that let the picture show through."""
        if 0 <= y < self.height:
            marks = enumerate(text[: self.width - x], x)
            self._glyphs[int(y // 2)].update({at: (c, ink) for at, c in marks if c != " "})

    def text(self, x: float, y: float, words: str | Line, ink: str = "", align: str = "<") -> None:
        """`align` says whether x is its left, `^` its middle or `>` its right."""
        line = [words] if isinstance(words, str) else words
        column = math.floor(x + 0.5 - width_of(line) * {"<": 0, "^": 0.5, ">": 1}[align])
        if not 0 <= y < self.height:
            return
        for span in spans(line):
            if span.click:
                self.clickable(column, y // 2 * 2, text_width(span.text), 2, span.click)
            column = self._write(self._glyphs[int(y // 2)], column, span.text, f"{ink} {span.ink}")

    def _write(self, glyphs: dict[int, Glyph], column: int, text: str, ink: str) -> int:
        for character in printable(text):
            size = text_width(character)
            if not size and character != JOINER and (base := glyphs.get(column - 1, ("",))[0]):
                # An accent joins its letter, but what would widen it into an emoji is left out.
                if text_width(base + character) == 1:
                    glyphs[column - 1] = (base + character, ink)
            elif size and 0 <= column <= self.width - size:
                for cell in range(column, column + size):
                    if cell in glyphs:
                        _clear(glyphs, cell)
                glyphs[column] = (character, ink)
                if size > 1:
                    glyphs[column + 1] = ("", ink)
            column += size
        return column

    def clickable(self, x: float, y: float, width: float, height: float, click: Click) -> None:
        """Where two overlap, the later wins."""
        left, top, right, bottom = _box(x, y, width, height)
        left, right = max(left, 0), min(right, self.width)
        for clicks in (
            self._clicks[max(top, 0) // 2 : max(bottom + 1, 0) // 2] if left < right else ()
        ):
            clicks.append((left, right, click))

    def paste(self, x: int, y: int, other: "Picture") -> None:
        """Another picture, text and all, on top of this one. If it has text, y must be even."""
        self._image.paste(other._image, (x, y))
        for row, theirs in enumerate(other._glyphs, y // 2):
            if 0 <= row < len(self._glyphs):
                ours = self._glyphs[row]
                for column in ours.keys() & range(x, x + other.width):
                    _clear(ours, column)
                ours.update({x + column: glyph for column, glyph in theirs.items()})
                for outside in (-1, self.width):
                    _clear(ours, outside)

    def block(self) -> Block:
        pixels, stride = self._image.tobytes("raw", "RGBX") if self.width else b"", 4 * self.width
        lines: Block = []
        for row, (glyphs, clicks) in enumerate(zip(self._glyphs, self._clicks, strict=True)):
            cells = Cells(pixels[2 * row * stride : 2 * (row + 1) * stride], tuple(glyphs.items()))
            lines.append(cells.split(clicks))
        return lines


kept = keeping(64)


def _box(x: float, y: float, width: float, height: float) -> tuple[int, int, int, int]:
    left, top = math.floor(x + 0.5), math.floor(y + 0.5)
    return left, top, max(math.floor(x + width + 0.5), left), max(math.floor(y + height + 0.5), top)


def _clear(glyphs: dict[int, Glyph], column: int) -> None:
    """Half of a wide character takes the other half with it."""
    gone = glyphs.pop(column, None)
    if gone and not gone[0]:
        glyphs.pop(column - 1, None)
    elif gone and glyphs.get(column + 1, " ")[0] == "":
        del glyphs[column + 1]
