"""Wires as box-drawing characters, which join up and touch the tiles at any size."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rltui.ui.drawing.arrows import Curve
from rltui.ui.drawing.picture import Picture, kept

UP, DOWN, LEFT, RIGHT = 1, 2, 4, 8
ARMS = {(0, -1): UP, (0, 1): DOWN, (-1, 0): LEFT, (1, 0): RIGHT}
CROSSING = {UP | DOWN, LEFT | RIGHT}
# Each is indexed by the sum of a cell's arms.
THIN = " │││─╯╮┤─╰╭├─┴┬┼"
DASHED = " ┆┆┆┄╯╮┤┄╰╭├┄┴┬┼"
HEAVY = " ┃┃┃━┛┓┫━┗┏┣━┻┳╋"

Cell = tuple[int, int]


class Stroke(NamedTuple):
    path: Curve
    """It turns only at right angles, and begins and ends upright."""
    ink: str
    characters: str


@kept
def draw_strokes(strokes: Sequence[Stroke], width: int, rows: int) -> Picture:
    """Later ones lie on top. Those that part are joined, and those that merely cross are not."""
    paper = Picture(width, rows, "paper")
    passing: dict[Cell, list[tuple[int, Stroke]]] = defaultdict(list)
    for stroke in strokes:
        for cell, arms in _arms_along(stroke.path).items():
            passing[cell].append((arms, stroke))
    for (column, row), here in passing.items():
        (arms, top), every = here[-1], {arms for arms, _ in here}
        for others in every if every != CROSSING else ():
            arms |= others
        paper.scatter(column, 2 * row, top.characters[arms], top.ink)
    for (*_, (_, before), (x, y)), ink, _ in strokes:
        paper.scatter(int(x), y, "▼" if y > before else "▲", ink)
    return paper


def _arms_along(path: Curve) -> dict[Cell, int]:
    (column, row), *corners = [(int(x), int(y // 2)) for x, y in path]
    arms = {(column, row): UP if path[1][1] > path[0][1] else DOWN}
    for (x, y), (to_x, to_y) in pairwise([(column, row), *corners]):
        across, down = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
        for _ in range(abs(to_x - x) + abs(to_y - y)):
            arms[column, row] |= ARMS[across, down]
            column, row = column + across, row + down
            arms[column, row] = ARMS[-across, -down]
    return arms
