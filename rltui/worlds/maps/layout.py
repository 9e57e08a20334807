"""A map as arrays."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from rltui.common.errors import InputError, at
from rltui.common.language import tr
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.worlds.maps.writing import (
    FLOOR,
    START,
    WALL,
    Cells,
    Written,
    own_reward,
    read_cells,
    row_and_column,
)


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
    assumed: tuple[str, ...]
    """Phrases for what had to be assumed to read it."""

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
def parse_map(written: Written) -> Layout:
    cells, assumed = read_cells(written)
    kinds: dict[str, int] = {}
    codes = np.array([[kinds.setdefault(cell, len(kinds)) for cell in row] for row in cells])
    meanings = map(_meaning, kinds)
    walls, exits, starts, rewards = (np.array(part)[codes] for part in zip(*meanings, strict=True))
    if walls.all():
        raise InputError(tr("The map is all walls. Add some floor (.)."))
    if starts.sum() > 1:
        with at(row_and_column(*np.argwhere(starts)[1])):
            raise InputError(tr("A second start. Keep only one S."))
    states = np.where(walls, -1, (~walls).cumsum().reshape(walls.shape) - 1)
    floor = ~walls & ~exits
    candidates = starts if starts.any() else floor if floor.any() else exits
    start = int(states[::-1][candidates[::-1]][0])
    return Layout(cells, walls, exits, rewards, states, np.argwhere(~walls), start, assumed)


def _meaning(cell: str) -> tuple[bool, bool, bool, float]:
    """Whether it is a wall, an exit or the start, and its own reward."""
    if cell in (FLOOR, WALL, START):
        return cell == WALL, False, cell == START, np.nan
    return False, not cell.startswith("~"), False, own_reward(cell)
