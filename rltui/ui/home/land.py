"""The map's scenery: an island for each chapter, and the road over them."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from rltui.ui.drawing.colours import by_theme, mix, palette
from rltui.ui.drawing.depths import Depth
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.sprites import sprite
from rltui.ui.home.route import HARBOUR, MARGIN, Plot


class Land(NamedTuple):
    dark: str
    of_256: str
    """Dark colours would all be rounded to grey."""
    light: str
    plant: str


LANDS = (
    Land("#1d5433", "#005f00", "#b4e3a0", "tree"),
    Land("#5c4220", "#875f00", "#f5dfa4", "palm"),
    Land("#414654", "#444444", "#e4e4e0", "maple"),
    Land("#452a66", "#5f0087", "#dfc6f2", "toadstool"),
    Land("#612733", "#5f0000", "#f9c6bd", "blossom"),
    Land("#44501e", "#5f5f00", "#dbe4a0", "rock"),
    Land("#6e3418", "#870000", "#fbcfa0", "cactus"),
    Land("#145552", "#005f5f", "#b9f0e0", "pine"),
    Land("#5e2450", "#5f005f", "#f7c8e8", "crystal"),
)
SAND, CLIFF, WOOD, GOLD = "#d9bd82", "#3b2a22", "#9a5f2c", "#ffc857"

Patch = tuple[int, int, int, int]
"""Left, top, right and bottom."""


class Ground(NamedTuple):
    """How a map is scaled: its width, and the rows of text to each row of the road."""

    width: int
    rows: int
    above: int = 0
    """The pixels of open sea over the first row. It is negative once the map has scrolled."""

    def road(self, plot: Plot) -> int:
        """The top of the road, in pixels. Two rows of names and the shore lie under it."""
        return self.above + 2 * self.rows * (plot.row + 1) - 8

    def shore(self, plot: Plot) -> int:
        return self.above + 2 * self.rows * plot.row + 2 + (self.rows - 6) // 2


def sea_colour() -> str:
    return by_theme("#173a66" if palette().depth is Depth.TRUE else "#00005f", "#7cc4f2")


def _colours(chapter: int) -> tuple[str, str]:
    """Of its ground and its shore. With 16 colours, names are legible only on plain ground."""
    land, depth = LANDS[chapter % len(LANDS)], palette().depth
    if depth is Depth.COLOURS_16:
        return "paper", land.of_256
    ground = by_theme(land.dark if depth is Depth.TRUE else land.of_256, land.light)
    return ground, mix(ground, SAND, 0.4)


def draw_sea(picture: Picture, top: int) -> None:
    """Ripples from `top` down. In the straits between islands they would be mere specks."""
    ripple = mix(sea_colour(), "#ffffff", 0.14)
    for y in range(top, picture.height, 6):
        waves = range(y * 7 % 29, picture.width, 29)
        picture.dots([(x + n, y + (n in (0, 3))) for x in waves for n in range(4)], ripple)


def draw_islands(picture: Picture, plots: Sequence[Plot], ground: Ground, seen: range) -> None:
    near = [plot for plot in plots if seen.start - 1 <= plot.row <= seen.stop + 1]
    for chapter, own in groupby(near, lambda plot: plot.place.chapter):
        patches = list(_patches(list(own), ground))
        _fill(picture, patches, by_theme(CLIFF, "#a8805a"), 1, 0, 2)
        land, shore = _colours(chapter)
        _fill(picture, patches, shore, 1, 1, 1)
        _fill(picture, patches, land, 0, 0, 0)
    for number, (plot, following) in enumerate(pairwise(plots)):
        between = plot.row == following.row and following.place.kind in ("lesson", "challenge")
        clear = plot.row in seen and not (plot.place.here or following.place.here)
        if between and clear and plot.place.kind == "lesson" and number % 3:
            plant = sprite(f"home.{LANDS[plot.place.chapter % len(LANDS)].plant}")
            x = (plot.middle + following.middle) // 2 - 1
            picture.sprite(x, ground.road(plot) - 4 - (ground.rows > 7), plant)


def _patches(plots: Sequence[Plot], ground: Ground) -> Iterator[Patch]:
    """One island, as rectangles."""
    strips = []
    for _, own in groupby(plots, lambda plot: plot.row):
        row = list(own)
        first, last = row[0], row[-1]
        start = first.left if first.way > 0 else first.right
        end = last.right if last.way > 0 else last.left
        start += first.way * (HARBOUR - 1 if first.place.kind == "landmark" else 2 - MARGIN)
        end += last.way * (MARGIN - 2 if last is not plots[-1] else 0)
        left, right = sorted((start, end))
        strips.append((left, ground.shore(first) + 1, right, ground.road(first) + 6))
        for plot in row[first.row % 2 :: 2]:  # headlands, so that the coast isn't a ruler
            yield plot.middle - 3, ground.shore(plot), plot.middle + 6, ground.road(plot)
    yield from strips
    for (left, _, right, bottom), (next_left, top, next_right, _) in pairwise(strips):
        yield max(left, next_left), bottom - 2, min(right, next_right), top + 2


def _fill(
    picture: Picture, patches: Sequence[Patch], colour: str, out: int, up: int, down: int
) -> None:
    """Grown by so many pixels, and with round corners."""
    for left, top, right, bottom in patches:
        width, height = right - left + 2 * out, bottom - top + up + down
        picture.rect(left - out + 1, top - up, width - 2, height, colour)
        picture.rect(left - out, top - up + 1, width, height - 2, colour)


def draw_road(picture: Picture, plots: Sequence[Plot], ground: Ground) -> None:
    """Gold on the way to what is done, and nowhere else."""
    for number, (start, end) in enumerate(pairwise(plots), 1):
        goal = next(plot.place for plot in plots[number:] if plot.place.kind != "landmark")
        colour = by_theme("#d9a441", "#f0a030") if goal.done else by_theme("#8a8474", "#fffaf0")
        y, next_y = ground.road(start), ground.road(end)
        turn = end.middle if y == next_y else ground.width - MARGIN if start.way > 0 else MARGIN - 2
        picture.rect(min(start.middle, turn), y, abs(turn - start.middle) + 2, 2, colour)
        if y != next_y:
            picture.rect(turn, y, 2, next_y - y, colour)
            picture.rect(min(end.middle, turn), next_y, abs(turn - end.middle) + 2, 2, colour)
        if end.place.kind == "landmark":
            _bridge(picture, start, end, ground, turn)
        elif y == next_y and start.place.kind != "landmark" and not start.place.here:
            arrow = "›" if end.way > 0 else "‹"
            picture.text((start.middle + end.middle) // 2, y, arrow, "bold")


def _bridge(picture: Picture, start: Plot, end: Plot, ground: Ground, turn: int) -> None:
    y, planks = ground.road(end), (WOOD, "#c98a48")
    foot = end.left + HARBOUR - 1 if end.way > 0 else end.right - HARBOUR + 1
    head = foot - end.way * (HARBOUR - 1)
    if start.row != end.row:
        head = turn + 2 * (end.way < 0)
        drop = y - ground.road(start)
        picture.tiles(turn, y - drop, [[planks[n % 2]] for n in range(drop)], 2, drop)
    if span := abs(head - foot):
        picture.tiles(min(head, foot), y, [[planks[n % 2] for n in range(span)]], span, 2)
