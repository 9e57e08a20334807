"""What the planning and the learning labs share: a world, a cursor and a map editor."""

import math
from collections import deque
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import numpy as np

from rltui.common.errors import InputError, at
from rltui.common.files import read_text
from rltui.common.language import phrase, tr
from rltui.common.work import Work
from rltui.labs.grid.doubts import doubts
from rltui.labs.grid.layout import parse_map
from rltui.labs.grid.writing import (
    FLOOR,
    MOST_REWARD,
    MOST_SIDE,
    START,
    WALL,
    Cells,
    Written,
    map_text,
    one_cell,
    read_cells,
)
from rltui.labs.lab import Lab, Reading, action, fact, index_of
from rltui.labs.report import Table
from rltui.labs.settings import Knob, Settings
from rltui.rl.chance import Floats, Ints
from rltui.rl.mdp import MOVES, World, build_world

Move = Literal["up", "down", "left", "right"]
ARROWS = "↑↓←→"
NO_VALUE = "✗"
UNDO_DEPTH = 100
Method = Literal["value", "policy", "random"]


class WorldSettings(Settings, frozen=True):
    map: Annotated[
        Written,
        Knob(
            phrase("map"),
            phrase("The world, top row first."),
            shape=phrase("text, or a list of rows"),
            in_pane=False,
        ),
    ] = ".  .  .  +1\n.  #  .  -1\nS  .  .  .\n"
    gamma: Annotated[
        float,
        Knob(
            phrase("γ discount"),
            phrase("What a reward is worth when it comes one move later."),
            0,
            1,
            0.01,
        ),
    ] = 0.9
    slip: Annotated[
        float,
        Knob(
            phrase("slip"),
            phrase("The chance of going sideways instead, half each way."),
            0,
            1,
            0.01,
            chance=True,
        ),
    ] = 0.0
    step_reward: Annotated[
        float,
        Knob(
            phrase("step reward"),
            phrase("The reward of a plain floor square."),
            -MOST_REWARD,
            MOST_REWARD,
            0.01,
        ),
    ] = -0.04
    reward_on: Annotated[
        Literal["state", "entry"],
        Knob(
            phrase("reward for"),
            phrase("A move pays for the square that you are on, or for the one that you enter."),
            names={"state": phrase("being on"), "entry": phrase("entering")},
        ),
    ] = "state"
    objective: Annotated[
        Literal["max", "min"],
        Knob(
            phrase("seek"),
            phrase("Seek the most reward, or the least."),
            names={"max": phrase("max"), "min": phrase("min")},
        ),
    ] = "max"

    def __post_init__(self) -> None:
        with at("map"):
            parse_map(self.map)

    def world(self) -> World:
        layout = parse_map(self.map)
        return build_world(
            layout.walls,
            layout.exits,
            np.where(np.isnan(layout.rewards), self.step_reward, layout.rewards),
            gamma=self.gamma,
            slip=self.slip,
            on_entry=self.reward_on == "entry",
            sign=1 if self.objective == "max" else -1,
        )

    def notices(self) -> list[str]:
        layout = parse_map(self.map)
        return [*map(tr, layout.assumed), *doubts(layout, self.world())]


W = TypeVar("W", bound=WorldSettings)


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
        self.cursor = self.layout.square(self.layout.start)

    def reset(self) -> None:
        layout = self.layout = parse_map(self.settings.map)
        self.cursor = (min(self.cursor[0], layout.width), min(self.cursor[1], layout.height))
        self.world = self.settings.world()

    @property
    def cursor_state(self) -> int:
        """−1 on a wall."""
        return int(self.layout.states[self.layout.place(*self.cursor)])

    @action
    def look(self, x: int, y: int) -> None:
        """Put the cursor on a square."""
        self.layout.place(x, y)
        self.cursor = (x, y)

    @action
    def paint(self, x: int, y: int, cell: str) -> Work[None] | None:
        """Change one square of the map to `.`, `#`, `S`, `+1` or `~-0.5`."""
        row, column = self.layout.place(x, y)
        cells, cell = list(self.layout.cells), one_cell(cell)
        if cell == START:
            cells = [tuple(FLOOR if c == START else c for c in line) for line in cells]
        cells[row] = (*cells[row][:column], cell, *cells[row][column + 1 :])
        return self._redraw(tuple(cells))

    @action
    def wall(self, x: int, y: int) -> Work[None] | None:
        """Turn plain floor into wall, or wall into floor."""
        row, column = self.layout.place(x, y)
        cell = self.layout.cells[row][column]
        return self.paint(x, y, {FLOOR: WALL, WALL: FLOOR}.get(cell, cell))

    @action
    def resize(self, width: int, height: int) -> Work[None] | None:
        """Add or remove columns on the right and rows at the top."""
        index_of(width, MOST_SIDE, tr("width"))
        index_of(height, MOST_SIDE, tr("height"))
        rows = (*[()] * height, *self.layout.cells)[-height:]
        return self._redraw(tuple((*row, *[FLOOR] * width)[:width] for row in rows))

    @action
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
        """The states that a policy visits if nothing slips, up to an exit or a loop."""
        visited, state = dict[int, None](), self.layout.start
        while state not in visited and state != self.world.size - 1:
            visited[state] = None
            state = int(self.world.neighbour[policy[state], state])
        return list(visited)

    def tables(self, values: Floats, policy: Ints) -> tuple[dict[str, object], list[Table], Table]:
        """Values and a policy as JSON, as readable tables and as CSV. NaN is no value."""
        layout = self.layout
        valueless = np.isnan(values)
        chosen = np.where(valueless, 5, np.where(self.world.exits, 4, policy)).tolist()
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
