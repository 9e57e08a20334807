"""Axes on a picture, for drawing in the numbers of a graph."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from rltui.rl.arrays import Floats
from rltui.ui.drawing.axes import round_ticks
from rltui.ui.drawing.picture import Box, Picture, Point

Range = tuple[float, float]


class Frame:
    def __init__(self, picture: Picture, box: Box, across: Range, up: Range) -> None:
        self.picture, self.box, self.across, self.up = picture, box, across, up

    @classmethod
    def with_axes(cls, picture: Picture, across: Range, up: Range, name: str) -> "Frame":
        """It fills the picture. `name` is of what goes across."""
        levels = _ticks(up, min(max(picture.height // 6, 2), 6))
        left = max((len(label) for _, label in levels), default=0) + 1
        box = Box(left, 0, max(picture.width - left, 2), max(picture.height - 2, 4))
        frame = cls(picture, box, across, up)
        for level, label in levels:
            picture.text(left - 1, frame.y(level), label, "dim", ">")
        picture.text(picture.width, box.height, name, "bold", ">")
        for at, label in _ticks(across, max(int(box.width) // 5, 2) if box.width < 40 else 8):
            if frame.x(at) + len(label) / 2 + len(name) + 1 <= picture.width or not name:
                x = min(frame.x(at), picture.width - len(label) / 2)
                picture.text(x, box.height, label, "dim", "^")
        return frame

    def x(self, value: float) -> float:
        low, high = self.across
        return self.box.x + 0.5 + (value - low) / (high - low) * (self.box.width - 1)

    def y(self, value: float) -> float:
        low, high = self.up
        return self.box.y + 0.5 + (high - value) / (high - low) * (self.box.height - 1)

    def at(self, x: float, y: float) -> Point:
        """What lies outside is held at the edge."""
        return self.x(_within(x, self.across)), self.y(_within(y, self.up))

    def holds(self, x: float, y: float) -> bool:
        return x == _within(x, self.across) and y == _within(y, self.up)

    def columns(self) -> Floats:
        """The value at the middle of each."""
        return np.linspace(*self.across, int(self.box.width))

    def curve(
        self, xs: Floats, ys: Floats, colour: str, every: int = 1, bold: bool = False
    ) -> None:
        for start, end in pairwise(zip(xs.tolist(), ys.tolist(), strict=True)):
            for ends in self.inside(start, end):
                self.picture.line(ends, colour, every)
                if bold:
                    self.picture.line([(x, y - 0.5) for x, y in ends], colour)

    def inside(self, start: Point, end: Point) -> Iterator[list[Point]]:
        """The part of a stretch that is in the frame, if any."""
        first, last = 0.0, 1.0
        for a, b, (low, high) in zip(start, end, (self.across, self.up), strict=True):
            if a != b:
                enters, leaves = sorted(((low - a) / (b - a), (high - a) / (b - a)))
                first, last = max(first, enters), min(last, leaves)
            elif not low <= a <= high:
                return
        if first <= last:
            (x, y), (to_x, to_y) = start, end
            yield [self.at(x + (to_x - x) * t, y + (to_y - y) * t) for t in (first, last)]


def padded(low: float, high: float, share: float) -> Range:
    margin = share * (high - low if high - low > 1e-6 else 10)
    return low - margin, high + margin


def _within(value: float, bounds: Range) -> float:
    return min(max(value, bounds[0]), bounds[1])


def _ticks(bounds: Range, most: int) -> list[tuple[float, str]]:
    ticks = (at for at in round_ticks(*bounds, most) if at == _within(at, bounds))
    return [(at, f"{at:z.5g}".replace("e+0", "e").replace("e+", "e")) for at in ticks]
