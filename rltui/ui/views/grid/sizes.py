"""How large the tiles of a map are."""

from typing import NamedTuple

from rltui.worlds.maps.layout import Layout

WIDEST_FLAT = 19
"""However few its rows, a tile may be this wide, for the sake of its numbers."""


class Size(NamedTuple):
    """The columns and rows from one tile to the next."""

    columns: int
    rows: int

    @property
    def width(self) -> int:
        """In pixels, without the gap."""
        return self.columns - (self.columns > 3 or self.rows > 1)

    @property
    def height(self) -> int:
        """In pixels. Low tiles can't spare one for a gap, and are chequered instead."""
        return 2 * self.rows - (self.rows > 2)

    @property
    def foot(self) -> int:
        """The row for a tile's value."""
        return self.rows - (2 if self.rows > 3 else 1)

    @property
    def holds_value(self) -> bool:
        return self.width >= 5

    @property
    def holds_q(self) -> bool:
        return self.width >= 10 and self.rows >= 3


COMPACT = Size(2, 1)
ZOOMED = Size(9, 2)
ZOOMED_Q = Size(15, 4)
"""A map that doesn't fit scrolls, in one of these."""


def margin(layout: Layout) -> int:
    """The columns that the rows' numbers take."""
    return len(str(layout.height)) + 1


def fitting(layout: Layout, width: int, height: int) -> Size | None:
    """The largest tiles, not far from square, in which the whole map fits."""
    columns, rows = (width - margin(layout)) // layout.width, (height - 1) // layout.height
    if columns < COMPACT.columns or rows < 1:
        return None
    rows = min(rows, 2 * columns // 3)
    return Size(min(columns, max(3 * rows, min(WIDEST_FLAT, 7 * rows + 3))), rows)
