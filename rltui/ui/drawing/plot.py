"""A chart's plot: plotext draws the axes and lines, and we lay them over bands and a grid."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import cycle
from typing import NamedTuple

import numpy as np
from PIL import Image

from rltui.rl.arrays import Bools, Floats
from rltui.ui.drawing.axes import Scale
from rltui.ui.drawing.braille import BLANK, dots_in
from rltui.ui.drawing.lines import Block, cut, text_width
from rltui.ui.drawing.picture import Picture, kept

_COLOURED = re.compile(r"\x1b\[(?:38;5;(\d+)|[\d;]*)m([^\x1b]*)")
STRAND = 2
"""Lines that share cells take turns to colour them, this many columns at a time."""
MARK_EVERY = 24
GRID_EVERY = 4
BAND_STRENGTH = 0.18


class Pen(NamedTuple):
    label: str
    ink: str
    mark: str = ""
    """Shown in the legend and along the line. A reference line has none."""
    tip: str = "braille"


class Stroke(NamedTuple):
    """Its points, and the edges of any band, as shares of the plot's width and height."""

    pen: Pen
    xs: tuple[float, ...]
    ys: tuple[float, ...]
    lows: tuple[float, ...] = ()
    highs: tuple[float, ...] = ()


class _Area(NamedTuple):
    """Inside the axes. A share of 0 or 1 is the middle of a cell at the edge."""

    left: int
    columns: int
    rows: int

    def across(self, shares: Sequence[float]) -> Floats:
        return np.interp(shares, (0, 1), (self.left + 0.5, self.left + self.columns - 0.5))

    def down(self, shares: Sequence[float]) -> Floats:
        return np.interp(shares, (0, 1), (2 * self.rows - 1, 1))


@kept
def plot(
    strokes: tuple[Stroke, ...], x: Scale, y: Scale, x_label: str, width: int, height: int
) -> Block:
    levels = [stroke for stroke in strokes if dots_in(stroke.pen.tip)]
    strokes = tuple(stroke for stroke in strokes if stroke not in levels)
    rows = _plotted(strokes, x, y, width, height)
    left = "".join(text for _, text in rows[-2]).find("└") + 1
    picture, area = Picture(width, height), _Area(left, width - left, height - 2)
    lines = [stroke for stroke in strokes if stroke.pen.mark]
    _grid(picture, area, y, _shade(picture, area, lines, floored=y.low == 0))
    for stroke in levels:
        _level(picture, area, stroke)
    woven = _woven(area, lines)
    for row, pieces in enumerate(rows):
        column = 0
        for pen, text in pieces:
            ink = strokes[int(pen) - 16].pen.ink if pen else "dim"
            if pen and dots_in(text):
                for at, dots in enumerate(text, column):
                    picture.braille(at, row, _thick(dots), woven.get((row, at), ink))
            elif text_width(text) == len(text):
                picture.scatter(column, 2 * row, text, ink)
            else:  # a tick's label in Chinese
                picture.text(column, 2 * row, text.rstrip(), ink)
            column += text_width(text)
    _mark(picture, area, lines)
    picture.text(width - 2, 2 * area.rows, f" {cut(x_label, width // 2)} ", "dim", ">")
    return picture.block()


def _plotted(
    strokes: Sequence[Stroke], x: Scale, y: Scale, width: int, height: int
) -> list[list[tuple[str, str]]]:
    """Each row's pieces of text, with the number of the pen that drew them, from 16."""
    import plotext

    plotext.terminal.limit(False, False)
    figure = plotext.figure
    figure.clear()
    figure.plot_size(width, height)
    figure.theme("simple")
    figure.axes(False, side=1)
    for number, stroke in enumerate(strokes, 16):
        points = _simplified(np.array(stroke.xs), np.array(stroke.ys), slack=0.04 / height)
        tip = plotext.marker(stroke.pen.tip, plotext.pixel(foreground=number))
        signal = figure.signal(*points, marker=tip)
        # Or plotext spends half its time listing the colours in use, to choose others.
        signal._get_unique_pixels = list
        figure.draw(signal.lines())
    for name, scale in (("x", x), ("y", y)):
        shares = scale.shares([at for at, _ in scale.ticks]).tolist()
        figure.ruler(name).lim(0, 1).ticks(shares, [label for _, label in scale.ticks])
    return [_COLOURED.findall("\x1b[m" + row) for row in figure.build().string().splitlines()]


def _simplified(xs: Floats, ys: Floats, slack: float) -> tuple[list[float], list[float]]:
    """Without points that lie within `slack` of a straight line. plotext takes time over each."""
    for _ in range(3):
        needed = np.ones(len(xs), bool)
        needed[1:-1:2] = abs(np.interp(xs, xs[::2], ys[::2]) - ys)[1:-1:2] >= slack
        xs, ys = xs[needed], ys[needed]
    return xs.tolist(), ys.tolist()


def _shade(picture: Picture, area: _Area, lines: Sequence[Stroke], floored: bool) -> Bools:
    """Each line's band of error, or the area under a lone line. Gives the pixels that it tinted."""
    shaded = np.zeros((2 * area.rows, picture.width), bool)
    levels = np.arange(2 * area.rows)[:, None]
    for stroke in lines:
        if not stroke.lows and floored and len(lines) == 1:
            stroke = stroke._replace(lows=(0,) * len(stroke.xs), highs=stroke.ys)
        if stroke.lows:
            xs = area.across(stroke.xs)
            columns = np.arange(int(xs[0]), int(xs[-1]) + 1)
            top, bottom = (
                np.interp(columns + 0.5, xs, area.down(e)) for e in (stroke.highs, stroke.lows)
            )
            halves = np.round(
                2 * (np.minimum(bottom, levels + 1) - np.maximum(top, levels)).clip(0, 1)
            )
            veil = Image.fromarray((halves * 255 * BAND_STRENGTH / 2).astype(np.uint8))
            picture.veil(int(xs[0]), 0, veil, stroke.pen.ink)
            shaded[:, columns] |= halves > 0
    return shaded


def _grid(picture: Picture, area: _Area, y: Scale, shaded: Bools) -> None:
    """Dots along each tick's row. They keep out of the bands, whose edges they would blur."""
    for level in area.down(y.shares([at for at, _ in y.ticks]).tolist()).tolist():
        row = int(level // 2)
        taken = (shaded[2 * row] | shaded[2 * row + 1])[area.left :].tolist()
        dots = (" " if tinted or n % GRID_EVERY else "·" for n, tinted in enumerate(taken, 1))
        picture.scatter(area.left, level, "".join(dots), "faint")


def _level(picture: Picture, area: _Area, guide: Stroke) -> None:
    row, height = divmod(int(2 * area.down(guide.ys)[0]), 4)
    left, right = (dots_in(dot) for dot in ("⠁⠈", "⠂⠐", "⠄⠠", "⡀⢀")[height])
    dashes = {"⠒": chr(BLANK | left | right), "⠂": chr(BLANK | left), " ": " "}
    for column, tip in zip(range(area.left, picture.width), cycle(guide.pen.tip)):
        picture.braille(column, row, dashes[tip], guide.pen.ink)


@cache
def _thick(character: str) -> str:
    """Two dots deep, so that a line stands out from the grid and the guides."""
    dots = dots_in(character)
    below = (dots & 0b011011) << 1 | (dots & 0b100) << 4 | (dots & 0b100000) << 2
    above = (dots & 0b1000000) >> 4 | (dots & 0b10000000) >> 2  # where there is no room below
    return chr(BLANK | dots | below | above)


def _woven(area: _Area, lines: Sequence[Stroke]) -> dict[tuple[int, int], str]:
    """By row and column, the ink for each cell that several lines cross."""
    crossing: dict[tuple[int, int], list[str]] = {}
    edges = np.arange(area.left, area.left + area.columns + 1)
    for stroke in lines if len(lines) > 1 else ():
        xs = area.across(stroke.xs)
        rows = (np.interp(edges - 0.25, xs, area.down(stroke.ys)) // 2).astype(int).tolist()
        for column in range(int(xs[0]), int(xs[-1]) + 1):
            one, other = rows[column - area.left : column - area.left + 2]
            for row in range(min(one, other), max(one, other) + 1):
                crossing.setdefault((row, column), []).append(stroke.pen.ink)
    return {
        (row, column): inks[column // STRAND % len(inks)]
        for (row, column), inks in crossing.items()
        if len(inks) > 1
    }


def _mark(picture: Picture, area: _Area, lines: Sequence[Stroke]) -> None:
    """At a line's end, along it if it has rivals, or at each of a few points. None overlap."""
    taken: set[tuple[int, int]] = set()
    for number, stroke in enumerate(lines):
        xs, ys = area.across(stroke.xs), area.down(stroke.ys)
        first = int(xs[0]) + MARK_EVERY * (number + 1) // (len(lines) + 1)
        end = int(xs[-1])
        along = range(first, end - 8, MARK_EVERY) if len(lines) > 1 else ()
        # Just past a line's end is truer to that end than some way back along the line.
        beyond = range(end, min(end + len(lines), picture.width))
        few = len(lines) == 1 and bool((np.diff(xs) >= 3).all())
        for wanted in xs.astype(int).tolist() if few else (end, *along):
            past = beyond if wanted == end else ()
            for column in (*past, *range(wanted, int(xs[0]) - 1, -1)):
                row = int(np.interp(column + 0.5, xs, ys) // 2)
                if (row, column) not in taken:
                    taken.add((row, column))
                    picture.text(column, 2 * row, stroke.pen.mark, stroke.pen.ink)
                    break
