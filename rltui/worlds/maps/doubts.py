"""Maps that can be read, but probably don't say what their writers meant."""

import re

import numpy as np

from rltui.common.language import tr
from rltui.common.text import shorten
from rltui.numerics.routes import Graph
from rltui.worlds.maps.layout import Layout
from rltui.worlds.maps.world import MapWorld
from rltui.worlds.maps.writing import LETTERED


def doubts(world: MapWorld) -> list[str]:
    layout = world.layout
    found = (_run_together(layout) or _numbers_for_floor(layout, world), _headings(layout))
    return [doubt for doubt in (*found, _unlanded(layout), _no_way_out(layout, world)) if doubt]


def _run_together(layout: Layout) -> str | None:
    """Such as `0010` or `0,1`: with a digit, a point or a comma for each square."""
    if layout.width > 1:
        return None
    numbers = (cell for (cell,) in layout.cells if re.fullmatch(r"[\d.,]{2,}", cell))
    if (first := next(numbers, None)) is None:
        return None
    return tr(
        "The row “{row}” was read as one number, an exit, so the map is one square wide. Put "
        "spaces between the cells, and write . for floor and # for a wall.",
        row=shorten(first, 20),
    )


def _numbers_for_floor(layout: Layout, world: MapWorld) -> str | None:
    floor = int((~layout.walls & ~layout.exits).sum())
    zeros = int((layout.exits & (layout.rewards == 0)).sum())
    mend = tr("Write . for floor, ~-1 for floor with a reward, and # for a wall.")
    if not floor:
        cause = tr("Every number is an exit, 0 too, so the map has no floor and starts on an exit.")
    elif LETTERED in layout.assumed:
        return None
    elif zeros > floor:
        cause = tr(
            "Every number is an exit, so each of the {count:,} zeros ends the walk.", count=zeros
        )
    elif _hemmed_in(layout, world):
        cause = tr("Every number is an exit, so any move off the start ends the walk.")
    else:
        return None
    return f"{cause} {mend}"


def _hemmed_in(layout: Layout, world: MapWorld) -> bool:
    """Whether exits alone stand between the start and the rest of the map."""
    beside = set(world.neighbour[layout.start].tolist()) - {layout.start}
    return 0 < len(beside) < len(layout.places) - 1 and bool(world.exits[list(beside)].all())


def _headings(layout: Layout) -> str | None:
    """A spreadsheet's own numbering, under a corner cell or not."""
    for line in (layout.cells[0], tuple(row[0] for row in layout.cells)):
        counted = [tuple(map(str, range(first, first + len(line) - 1))) for first in (0, 1, 2)]
        if len(line) > 2 and (line[1:] in counted or line[:0:-1] in counted[:2]):
            return tr(
                "The numbers {numbers}… along the map's edge were read as exits. If they only "
                "number the rows or columns, take them out.",
                numbers=" ".join(line[1:4]),
            )
    return None


def _unlanded(layout: Layout) -> str | None:
    if not (pad := layout.unlanded):
        return None
    return tr(
        "The teleport {pad} lands on its own pad. Move {pad}' to where it should lead.", pad=pad
    )


def _no_way_out(layout: Layout, world: MapWorld) -> str | None:
    """A map that carries the walker round again may well be meant to go on for ever."""
    start = layout.name(layout.start)
    if not layout.exits.any():
        if layout.sends_back.any() or (layout.landing >= 0).any():
            return None
        return tr("The map has no exit, so no walk ever ends. A number, such as +1, is an exit.")
    if world.exits[_reached(world)].any():
        return None
    if not layout.is_plain:
        return tr("No moves lead from the start, {square}, to an exit.", square=start)
    return tr("Walls cut the start, {square}, off from every exit.", square=start)


def _reached(world: MapWorld) -> list[int]:
    """From the start. Whatever the slip, some move can go each way."""
    size, ways = world.neighbour.shape
    graph = Graph(size, np.arange(size).repeat(ways), world.neighbour.ravel())
    return graph.flood([world.layout.start], [-1] * size)
