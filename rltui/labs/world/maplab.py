"""What the planning and the learning labs share: a world, a cursor and a map editor."""

import math
from collections import deque
from pathlib import Path
from typing import Any, Literal, TypeVar

import numpy as np

from rltui.common.errors import InputError
from rltui.common.files import read_text
from rltui.common.language import tr
from rltui.common.work import Work
from rltui.labs.lab import Lab, Reading, cursor_action, fact, index_of, interrupting_action
from rltui.labs.report import Table
from rltui.labs.world.settings import MapSettings
from rltui.rl.arrays import Floats, Ints
from rltui.rl.oldmdp import MOVES
from rltui.worlds.maps.layout import Layout
from rltui.worlds.maps.world import ARROWS, MapWorld
from rltui.worlds.maps.writing import (
    FLOOR,
    MOST_SIDE,
    START,
    WALL,
    Cells,
    Written,
    map_text,
    one_cell,
    read_cells,
)

Move = Literal["up", "down", "left", "right"]
NO_VALUE = "✗"
UNDO_DEPTH = 100

W = TypeVar("W", bound=MapSettings)


class MapLab(Lab[W]):
    @classmethod
    def read_scene(cls, path: Path) -> Reading:
        """A scene, or a bare map: TOML has an = in it, and no map does."""
        text, suffix = read_text(path), path.suffix.lower()
        if "=" in text:
            return super().read_scene(path)
        try:
            cells, assumed = read_cells(text, spreadsheet=suffix in (".csv", ".tsv"))
        except InputError:
            if suffix != ".toml":
                raise
            return super().read_scene(path)
        return Reading({"map": map_text(cells)}, [tr(words) for words in assumed])

    def begin(self, settings: W, seed: int) -> None:
        self.cursor = (1, 1)
        self._earlier_maps: deque[Written] = deque(maxlen=UNDO_DEPTH)
        super().begin(settings, seed)
        if self.has_map:
            self.cursor = self.layout.square(self.layout.start)

    def reset(self) -> None:
        self.world = self.settings.world()
        if self.has_map:
            x, y = self.cursor
            self.cursor = (min(x, self.layout.width), min(y, self.layout.height))
            self.oldworld = self.settings.oldworld()  # TRANSITIONAL

    @property
    def has_map(self) -> bool:
        """False if the scene is a table of transitions."""
        return isinstance(self.world, MapWorld)

    @property
    def map_world(self) -> MapWorld:
        if not isinstance(self.world, MapWorld):
            raise InputError(tr("This scene has no map."))
        return self.world

    @property
    def layout(self) -> Layout:
        return self.map_world.layout

    @property
    def cursor_state(self) -> int:
        """−1 on a wall."""
        return int(self.layout.states[self.layout.place(*self.cursor)])

    @cursor_action
    def look(self, x: int, y: int) -> None:
        """Put the cursor on a square."""
        self.layout.place(x, y)
        self.cursor = (x, y)

    @interrupting_action
    def paint(self, x: int, y: int, cell: str) -> Work[None] | None:
        """Change one square of the map to `.`, `#`, `S`, `+1` or `~-0.5`."""
        row, column = self.layout.place(x, y)
        cells, cell = list(self.layout.cells), one_cell(cell)
        if cell == START:
            cells = [tuple(FLOOR if c == START else c for c in line) for line in cells]
        cells[row] = (*cells[row][:column], cell, *cells[row][column + 1 :])
        return self._redraw(tuple(cells))

    @interrupting_action
    def wall(self, x: int, y: int) -> Work[None] | None:
        """Turn plain floor into wall, or wall into floor."""
        row, column = self.layout.place(x, y)
        cell = self.layout.cells[row][column]
        return self.paint(x, y, {FLOOR: WALL, WALL: FLOOR}.get(cell, cell))

    @interrupting_action
    def resize(self, width: int, height: int) -> Work[None] | None:
        """Add or remove columns on the right and rows at the top."""
        index_of(width, MOST_SIDE, tr("width"))
        index_of(height, MOST_SIDE, tr("height"))
        rows = (*[()] * height, *self.layout.cells)[-height:]
        return self._redraw(tuple((*row, *[FLOOR] * width)[:width] for row in rows))

    @interrupting_action
    def undo(self) -> Work[None] | None:
        """Take back the last change to the map."""
        return self.set(map=self._earlier_maps.pop()) if self._earlier_maps else None

    def _redraw(self, cells: Cells) -> Work[None] | None:
        if cells == self.layout.cells:
            return None
        before = self.settings.map
        work = self.set(map=map_text(cells))
        self._earlier_maps.append(before)
        return work

    @fact
    def looking_at(self) -> str:
        """The cursor's square, such as `"(3,1)"`."""
        return "({},{})".format(*self.cursor)

    def route(self, policy: Ints) -> list[int]:
        # TRANSITIONAL: until every lab asks its `map_world`.
        return self.map_world.route(policy)

    def tables(self, values: Floats, policy: Ints) -> tuple[dict[str, object], list[Table], Table]:
        """Values and a policy as JSON, as readable tables and as CSV. NaN is no value."""
        layout = self.layout
        valueless = np.isnan(values)
        chosen = np.where(valueless, 5, np.where(self.oldworld.exits, 4, policy)).tolist()
        numbers = layout.table([None if math.isnan(v) else v for v in values.tolist()])
        moves = layout.table([[*MOVES, None, None][move] for move in chosen])
        arrows = layout.table([(ARROWS + "*" + NO_VALUE)[move] for move in chosen], wall="#")
        shown = layout.table([NO_VALUE if math.isnan(v) else v for v in values.tolist()])
        header = ["y\\x", *map(str, range(1, layout.width + 1))]

        def labelled(title: str, rows: list[list[Any]]) -> Table:
            return Table(title, header, [[layout.height - i, *row] for i, row in enumerate(rows)])

        tidy = [
            (column + 1, layout.height - row, numbers[row][column], moves[row][column])
            for row, column in layout.places.tolist()
        ]
        return (
            {"values": numbers, "policy": moves},
            [labelled(tr("Values"), shown), labelled(tr("Policy (* is an exit)"), arrows)],
            Table("", ["x", "y", "value", "policy"], tidy),
        )
