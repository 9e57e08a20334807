"""The part of a map that is in sight, and where its squares lie in the picture."""

from dataclasses import dataclass

from rltui.ui.drawing.picture import Picture
from rltui.ui.views.grid.markings import Markings, Tile
from rltui.ui.views.grid.tiles import Style

LEFT = 1
"""The picture begins with a gap, for the cursor's frame."""


@dataclass
class Stage:
    picture: Picture
    markings: Markings
    style: Style
    rows: range
    columns: range

    def corner_of(self, row: int, column: int) -> tuple[int, int]:
        size = self.style.size
        across, down = column - self.columns.start, row - self.rows.start
        return LEFT + across * size.columns, 2 * down * size.rows

    def corner(self, state: int) -> tuple[int, int]:
        return self.corner_of(*self.markings.layout.places[state].tolist())

    def centre(self, state: int) -> tuple[float, float]:
        (x, y), (across, down) = self.corner(state), self.style.centre
        return x + across + 0.5, y + down + 0.5

    def tile(self, state: int) -> Tile:
        row, column = self.markings.layout.places[state].tolist()
        return self.markings.tiles(row, range(column, column + 1))[0]
