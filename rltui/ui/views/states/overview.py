"""Every state's value in one strip, so that a long table's shape shows at a glance."""

import numpy as np

from rltui.common.language import tr
from rltui.rl.arrays import Floats, Ints
from rltui.ui.drawing.lines import Block, Span, cut, number
from rltui.ui.views.states.picture import Picture

RISING = " ▁▂▃▄▅▆▇█"
HANGING = " ▔▔▀▀▀▀██"
AXIS = 7
LEAST_ROWS = 4
"""For a title, a row each of gains and losses, and the ruler."""


def overview(picture: Picture, rows: range, width: int, height: int) -> Block:
    """Columns in the table's order, over a ruler that marks the `rows` in sight. Click to jump."""
    count, across = len(picture.world.states), width - AXIS - 1
    firsts = np.arange(across) * count // across
    lasts = np.maximum(firsts, np.append(firsts[1:], count) - 1)
    here = (firsts <= picture.focus) & (picture.focus <= lasts)
    in_sight = (lasts >= rows.start) & (firsts < rows.stop)
    clicks = [picture.on_click(first) for first in firsts.tolist()]
    ruler = [
        Span("▲" if at else "━" if seen else "─", "accent" if seen else "faint", click)
        for at, seen, click in zip(here, in_sight, clicks, strict=True)
    ]
    lines: Block = []
    if height >= LEAST_ROWS:
        title = tr("Values of all {count:,} states", count=count)
        lines.append([" " * (AXIS + 1), Span(cut(title, across), "dim")])
        for tick, cells, ink in _bars(picture, firsts, height - 2):
            bars = map(Span, cells, np.where(here, "accent", ink).tolist(), clicks)
            lines.append([Span(tick.rjust(AXIS) + " ", "dim"), *bars])
    return [*lines, [" " * (AXIS + 1), *ruler]]


def _bars(picture: Picture, firsts: Ints, height: int) -> list[tuple[str, str, str]]:
    """Each row's tick, cells and ink. A column reaches as far each way as any of its states."""
    assert picture.values is not None
    values = picture.world.shown(np.where(np.isfinite(picture.values), picture.values, 0))
    least, greatest = picture.span
    below = round(height * -least / (greatest - least or 1))
    below = min(max(below, int(least < 0)), height - (greatest > 0))
    above = height - below
    per_row = max(greatest / (above or 1), -least / (below or 1)) or 1

    def cells(reach: Floats, level: int, glyphs: str) -> str:
        eighths = np.ceil(8 * (reach / per_row - level) - 1e-6).clip(0, 8).astype(int)
        return "".join(glyphs[each] for each in eighths.tolist())

    gains, losses = np.maximum.reduceat(values, firsts), -np.minimum.reduceat(values, firsts)
    rows = [(cells(gains, level, RISING), "good") for level in reversed(range(above))]
    rows += [(cells(losses, level, HANGING), "bad") for level in range(below)]
    ticks = {max(above - 1, 0): "0"}
    for extreme in (least, greatest):
        if extreme:
            reached = max(int(np.ceil(abs(extreme) / per_row - 1e-6)), 1)
            ticks[above - reached if extreme > 0 else above + reached - 1] = number(
                extreme, 2, AXIS
            )
    return [(ticks.get(row, ""), *each) for row, each in enumerate(rows)]
