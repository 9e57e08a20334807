"""A map as arrays."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, NoReturn

import numpy as np

from rltui.common.errors import InputError, at
from rltui.common.language import tr
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.worlds.maps.squares import START, WALL, WINDS, Square, read_square
from rltui.worlds.maps.writing import MapCells, Written, read_cells, row_and_column


class Layout(NamedTuple):
    """Rows count from the top here. People see (x, y), from (1, 1) at the bottom left."""

    cells: MapCells
    walls: Bools
    exits: Bools
    sends_back: Bools
    rewards: Floats
    """NaN where a square has no number of its own."""
    wind: Ints
    """How many squares it pushes."""
    wind_way: Ints
    states: Ints
    """Each square's state; −1 for a wall."""
    places: Ints
    """Each state's row and column."""
    landing: Ints
    """By state: where a teleport pad leads; −1 for any other."""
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

    @property
    def open(self) -> Bools:
        """Indexing by it turns an array of squares into one of states."""
        return ~self.walls

    @property
    def is_plain(self) -> bool:
        """Whether it has no teleport, wind or back-to-start square."""
        return not (self.wind.any() or self.sends_back.any() or (self.landing >= 0).any())

    @property
    def unlanded(self) -> str:
        """The letter of a pad that lands on itself, as the editor's do until they get a landing."""
        loops = self.places[self.landing == np.arange(len(self.landing))].tolist()
        return next((read_square(self.cells[row][column]).pad for row, column in loops), "")

    def at(self, x: int, y: int) -> Square:
        row, column = self.place(x, y)
        return read_square(self.cells[row][column])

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
    squares = [read_square(cell) for cell in kinds]

    def each(meaning: Callable[[Square], object]) -> Any:
        return np.array([meaning(square) for square in squares])[codes]

    walls, starts = each(lambda s: s.ground == WALL), each(lambda s: s.ground == START)
    if walls.all():
        raise InputError(tr("The map is all walls. Add some floor (.)."))
    if starts.sum() > 1:
        _refuse(np.argwhere(starts)[1], tr("A second start. Keep only one S."))
    choices = (starts, each(lambda s: s.is_floor), each(lambda s: s.can_be_stood_on))
    if (candidates := next((choice for choice in choices if choice.any()), None)) is None:
        _refuse(np.argwhere(~walls)[0], tr("There is no start to go back to. Add an S."))
    states = np.where(walls, -1, (~walls).cumsum().reshape(walls.shape) - 1)
    return Layout(
        cells,
        walls,
        exits=each(lambda s: s.is_exit),
        sends_back=each(lambda s: s.sends_back),
        rewards=each(lambda s: s.reward),
        wind=each(lambda s: len(s.wind)),
        wind_way=each(lambda s: WINDS.index(s.wind[:1])),
        states=states,
        places=np.argwhere(~walls),
        landing=_landings(squares, codes, states)[~walls],
        start=int(states[::-1][candidates[::-1]][0]),
        assumed=assumed,
    )


def _landings(squares: list[Square], codes: Ints, states: Ints) -> Ints:
    """By square: the state that its pad leads to. `codes` says which of `squares` each is."""
    landing = np.full(codes.shape, -1)
    for letter in dict.fromkeys("".join(s.pad + s.landings for s in squares)):
        pads = np.array([s.pad == letter for s in squares])[codes]
        ends = np.argwhere(np.array([letter in s.landings for s in squares])[codes])
        if not len(ends):
            words = tr(
                "“{pad}” is a teleport pad with no landing. Write {pad}' on the square that it "
                "leads to. If it is no teleport: . is floor, # a wall and a number an exit.",
                pad=letter,
            )
            _refuse(np.argwhere(pads)[0], words)
        if len(ends) > 1:
            _refuse(ends[1], tr("A second landing for {pad}. Keep only one {pad}'.", pad=letter))
        if not pads.any():
            words = tr("{pad}' is a landing with no pad. Add one, such as {pad}+10.", pad=letter)
            _refuse(ends[0], words)
        landing[pads] = states[tuple(ends[0])]
    return landing


def _refuse(place: Ints, words: str) -> NoReturn:
    with at(row_and_column(*place)):
        raise InputError(words)
