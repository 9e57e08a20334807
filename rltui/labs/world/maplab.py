"""A lab whose world may be a map: a cursor on it, and the editor's actions."""

from collections import deque
from pathlib import Path
from typing import Literal

from rltui.common.errors import InputError
from rltui.common.files import read_text
from rltui.common.language import tr
from rltui.common.work import Work
from rltui.labs.arguments import index_of
from rltui.labs.lab import Reading, cursor_action, fact, interrupting_action
from rltui.labs.world.lab import W, WorldLab
from rltui.worlds.maps import edits
from rltui.worlds.maps.layout import Layout
from rltui.worlds.maps.squares import BACK, FLOOR, WALL, WINDS, signed
from rltui.worlds.maps.world import MOVES, MapWorld
from rltui.worlds.maps.writing import MOST_SIDE, MapCells, Written, map_text, read_cells

Move = Literal["up", "down", "left", "right"]
UNDO_DEPTH = 100


class MapLab(WorldLab[W]):
    zoomed = False
    """Whether every mode scrolls through a big map's numbers, instead of showing compact cells."""

    @classmethod
    def read_scene(cls, path: Path) -> Reading:
        return cls.read_map(path, read_text(path))

    @classmethod
    def read_map(cls, path: Path, text: str) -> Reading:
        """A scene, or a bare map: TOML has an = in it, and no map does."""
        suffix = path.suffix.lower()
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
        super().reset()
        if self.has_map:
            x, y = self.cursor
            self.cursor = (min(x, self.layout.width), min(y, self.layout.height))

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
        """Change one square to any cell, such as `#`, `+1`, `~-0.5`, `!-100`, `A+10` or `^^`."""
        return self._redraw(edits.painted(self.layout, x, y, cell))

    @interrupting_action
    def wall(self, x: int, y: int) -> Work[None] | None:
        """Turn plain floor into wall, or wall into floor."""
        other = {FLOOR: WALL, WALL: FLOOR}.get(self.layout.at(x, y).text)
        return self.paint(x, y, other) if other else None

    @interrupting_action
    def teleport(self, x: int, y: int, reward: float | None = None) -> Work[None] | None:
        """With a reward, place a pad. Without, put down its landing, or pick one up."""
        layout, square = self.layout, self.layout.at(x, y)
        if reward is None and layout.unlanded:
            return self.paint(x, y, f"{layout.unlanded}'")
        if reward is None and square.landings:
            return self._redraw(edits.picked_up(layout, square.landings[0]))
        return self.paint(x, y, (square.pad or edits.free_letter(layout)) + signed(reward))

    @interrupting_action
    def send_back(self, x: int, y: int, reward: float | None = None) -> Work[None] | None:
        """Make a square send the walker back to the start."""
        return self.paint(x, y, BACK + signed(reward))

    @interrupting_action
    def wind(self, x: int, y: int, to: Move) -> Work[None] | None:
        """Make a square's wind one stronger that way, or its opposite wind one weaker."""
        return self._redraw(edits.with_more_wind(self.layout, x, y, WINDS[MOVES.index(to)]))

    @interrupting_action
    def wind_column(self, x: int, y: int) -> Work[None] | None:
        """Give a square's wind to all the floor in its column."""
        return self._redraw(edits.with_windy_column(self.layout, x, y))

    @interrupting_action
    def resize(self, width: int, height: int) -> Work[None] | None:
        """Add or remove columns on the right and rows at the top."""
        index_of(width, MOST_SIDE, tr("width"))
        index_of(height, MOST_SIDE, tr("height"))
        return self._redraw(edits.resized(self.layout, width, height))

    @interrupting_action
    def undo(self) -> Work[None] | None:
        """Take back the last change to the map."""
        return self.set(map=self._earlier_maps.pop()) if self._earlier_maps else None

    def _redraw(self, cells: MapCells) -> Work[None] | None:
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
