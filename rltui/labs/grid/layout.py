"""A map as text, and as arrays."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from rltui.common.errors import InputError, at
from rltui.common.language import tr
from rltui.common.numbers import parse_number
from rltui.common.text import shorten
from rltui.rl.chance import Bools, Floats, Ints

MOST_SIDE = 200
MOST_REWARD = 10**6
FLOOR, WALL, START = ".", "#", "S"
Cells = tuple[tuple[str, ...], ...]


class Layout(NamedTuple):
    """Rows count from the top here. People see (x, y), from (1, 1) at the bottom left."""

    cells: Cells
    walls: Bools
    exits: Bools
    rewards: Floats
    """NaN where the step reward applies."""
    states: Ints
    """Each square's state; −1 for a wall."""
    places: Ints
    """Each state's row and column."""
    start: int
    """S, or else the floor square nearest the bottom left."""

    @property
    def height(self) -> int:
        return len(self.cells)

    @property
    def width(self) -> int:
        return len(self.cells[0])

    def place(self, x: int, y: int) -> tuple[int, int]:
        if not (1 <= x <= self.width and 1 <= y <= self.height):
            raise InputError(tr("({x},{y}) is off the map.", x=x, y=y))
        return self.height - y, x - 1

    def state(self, x: int, y: int) -> int:
        state = int(self.states[self.place(x, y)])
        if state < 0:
            raise InputError(tr("({x},{y}) is a wall.", x=x, y=y))
        return state

    def square(self, state: int) -> tuple[int, int]:
        row, column = self.places[state].tolist()
        return column + 1, self.height - row

    def name(self, state: int) -> str:
        return "({},{})".format(*self.square(state))

    def table(self, per_state: list[Any], wall: object = None) -> list[list[Any]]:
        return [[wall if s < 0 else per_state[s] for s in row] for row in self.states.tolist()]


@lru_cache(maxsize=4)
def parse_map(text: str) -> Layout:
    cells = tuple(row for line in text.splitlines() if (row := tuple(line.split())))
    _check_shape(cells)
    kinds: dict[str, int] = {}
    codes = np.array([[kinds.setdefault(cell, len(kinds)) for cell in row] for row in cells])
    meanings = []
    for cell, code in kinds.items():
        try:
            meanings.append(_meaning(cell))
        except InputError:
            with at(_row_and_column(codes == code)):
                raise
    walls, exits, starts, rewards = (np.array(part)[codes] for part in zip(*meanings, strict=True))
    if walls.all():
        raise InputError(tr("The map is all walls. Add some floor (.)."))
    if starts.sum() > 1:
        with at(_row_and_column(starts, skip=1)):
            raise InputError(tr("A second start. Keep only one S."))
    states = np.where(walls, -1, (~walls).cumsum().reshape(walls.shape) - 1)
    floor = ~walls & ~exits
    candidates = starts if starts.any() else floor if floor.any() else exits
    start = int(states[::-1][candidates[::-1]][0])
    return Layout(cells, walls, exits, rewards, states, np.argwhere(~walls), start)


def map_text(cells: Cells) -> str:
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "".join("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in cells)


def _check_shape(cells: Cells) -> None:
    if not cells:
        raise InputError(tr("The map is empty. Write rows of cells, such as “S . +1”."))
    if len(cells) > MOST_SIDE or max(map(len, cells)) > MOST_SIDE:
        raise InputError(tr("The map is larger than the limit of {most}×{most}.", most=MOST_SIDE))
    for number, row in enumerate(cells, 1):
        if len(row) != len(cells[0]):
            raise InputError(
                tr(
                    "row {row}, column {column}: this row has {count} cells, but the first has "
                    "{first}. Make them equal, with spaces between the cells.",
                    row=number,
                    column=min(len(row), len(cells[0])) + 1,
                    count=len(row),
                    first=len(cells[0]),
                )
            )


def _row_and_column(marked: Bools, skip: int = 0) -> str:
    row, column = np.argwhere(marked)[skip] + 1
    return tr("row {row}, column {column}", row=row, column=column)


def _meaning(cell: str) -> tuple[bool, bool, bool, float]:
    """Whether it is a wall, an exit or the start, and its own reward."""
    if cell.upper() in (FLOOR, WALL, START):
        return cell == WALL, False, cell.upper() == START, np.nan
    try:
        reward = float(parse_number(cell.removeprefix("~")))
    except InputError:
        raise InputError(
            tr(
                "“{cell}” is not a cell. Use . (floor), # (wall), S (start), a number (exit) or "
                "~-0.5 (floor with a reward), with spaces between them.",
                cell=shorten(cell),
            )
        ) from None
    if abs(reward) > MOST_REWARD:
        raise InputError(tr("A reward is past the limit of ±{most:,}.", most=MOST_REWARD))
    return False, not cell.startswith("~"), False, reward
