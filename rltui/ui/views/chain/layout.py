"""Sharing the window between panes. One that is None leaves its room to the others."""

from collections.abc import Callable

from rltui.ui.drawing.lines import Block, beside, fill, stack
from rltui.ui.drawing.panels import split

Pane = Callable[[int, int], Block]
"""Fills exactly this many columns and rows, its left margin included."""
Share = tuple[Pane | None, float]
GAPS_FROM, TALL, WIDE = 11, 28, 120


def usable(width: int) -> int:
    """A margin on the right matches the one on the left, where a column can be spared."""
    return width - (width > 80)


def across(*shares: Share) -> Pane | None:
    panes, weights = _present(shares)

    def draw(width: int, height: int) -> Block:
        sized = zip(panes, split(width, weights, gap=0), strict=True)
        return beside(*(pane(columns, height) for pane, columns in sized), gap=0)

    return draw if panes else None


def down(*shares: Share) -> Pane | None:
    panes, weights = _present(shares)

    def draw(width: int, height: int) -> Block:
        sized = zip(panes, split(height, weights, int(height >= GAPS_FROM)), strict=True)
        return stack(*(fill(pane(width, rows), rows) for pane, rows in sized), height=height)

    return draw if panes else None


def _present(shares: tuple[Share, ...]) -> tuple[list[Pane], list[float]]:
    return [pane for pane, _ in shares if pane], [max(size, 1) for pane, size in shares if pane]
