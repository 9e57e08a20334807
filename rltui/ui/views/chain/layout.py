"""Sharing the window between panes. One that is None leaves its room to the others."""

from collections.abc import Callable

from rltui.ui.drawing.lines import Block
from rltui.ui.drawing.panels import split

Pane = Callable[[int, int], Block]
"""Fills exactly this many columns and rows, its left margin included; or is empty."""
Share = tuple[Pane | None, float]
GAPS_FROM, TALL, WIDE = 11, 28, 120


def usable(width: int) -> int:
    """A margin on the right matches the one on the left, where a column can be spared."""
    return width - (width > 80)


def across(*shares: Share) -> Pane | None:
    panes, weights = _present(shares)

    def draw(width: int, height: int) -> Block:
        sized = zip(panes, split(width, weights, gap=0), strict=True)
        blocks = (_exactly(pane, columns, height) for pane, columns in sized)
        # Nothing need be measured, which is most of what `beside` costs.
        return [[span for line in row for span in line] for row in zip(*blocks, strict=True)]

    return draw if panes else None


def down(*shares: Share) -> Pane | None:
    panes, weights = _present(shares)

    def draw(width: int, height: int) -> Block:
        gap: Block = [[" " * width]] if height >= GAPS_FROM else []
        sized = zip(panes, split(height, weights, len(gap)), strict=True)
        lines = [line for pane, rows in sized for line in gap + _exactly(pane, width, rows)]
        return lines[len(gap) :]

    return draw if panes else None


def _exactly(pane: Pane, width: int, height: int) -> Block:
    drawn = pane(width, height) if width > 4 and height > 0 else []
    return drawn or [[" " * width]] * height


def _present(shares: tuple[Share, ...]) -> tuple[list[Pane], list[float]]:
    return [pane for pane, _ in shares if pane], [max(size, 1) for pane, size in shares if pane]
