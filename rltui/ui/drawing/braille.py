"""Thin lines, in braille's dots: two across and two down to a pixel."""

from functools import lru_cache

BLANK = 0x2800
_BITS = ((1, 8), (2, 16), (4, 32), (64, 128))
"""By a dot's row and column in its cell."""
Dot = tuple[int, int]


def dots_in(character: str) -> int:
    return ord(character[0]) - BLANK if "\u2800" <= character[:1] <= "\u28ff" else 0


@lru_cache(maxsize=2048)
def stroke(start: Dot, end: Dot, every: int) -> tuple[tuple[int, int, int], ...]:
    """The column, row and dots of each cell that a line crosses, keeping one dot in `every`."""
    (x0, y0), (x1, y1) = start, end
    steps = max(abs(x1 - x0), abs(y1 - y0), 1)
    cells: dict[tuple[int, int], int] = {}
    for step in range(0, steps + 1, every):
        column, across = divmod(round(x0 + (x1 - x0) * step / steps), 2)
        row, down = divmod(round(y0 + (y1 - y0) * step / steps), 4)
        cells[column, row] = cells.get((column, row), 0) | _BITS[down][across]
    return tuple((column, row, dots) for (column, row), dots in cells.items())
