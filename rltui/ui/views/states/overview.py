"""Every state's value in one strip, so that a long table's shape shows at a glance."""

import numpy as np

from rltui.ui.drawing.lines import Block, Span, number
from rltui.ui.views.states.picture import Picture

EIGHTHS = " ▁▂▃▄▅▆▇█"
AXIS = 7


def overview(picture: Picture, rows: range, width: int, height: int) -> Block:
    """Columns in the table's order, over a ruler that marks the `rows` in sight. Click to jump."""
    count = len(picture.world.states)
    across = width - AXIS - 1
    if count <= across:
        across -= across % count
    firsts = np.arange(across) * count // across
    here = np.maximum(firsts, np.append(firsts[1:], count) - 1) >= picture.focus
    here &= firsts <= picture.focus
    clicks = [picture.on_click(int(first)) for first in firsts]
    lines: Block = []
    if picture.values is not None and height > 1:
        values = picture.world.shown(np.where(np.isfinite(picture.values), picture.values, 0))
        means = np.add.reduceat(values, firsts) / np.maximum(np.diff(firsts, append=count), 1)
        least, greatest = picture.span
        eighths = 1 + np.rint((means - least) / (greatest - least or 1) * (8 * height - 9))
        inks = np.where(here, "accent", np.where(means < 0, "bad", "good")).tolist()
        for level in reversed(range(height - 1)):
            tick = {0: least, height - 2: greatest}.get(level)
            label = "" if tick is None or (level and least == greatest) else number(tick, 2, AXIS)
            cells = np.clip(eighths - 8 * level, 0, 8).astype(int).tolist()
            bars = map(Span, (EIGHTHS[cell] for cell in cells), inks, clicks)
            lines.append([Span(label.rjust(AXIS) + " ", "dim"), *bars])
    in_sight = here | ((firsts >= rows.start) & (firsts < rows.stop))
    ruler = [
        Span("▲" if at else "━" if seen else "─", "accent" if seen else "faint", click)
        for at, seen, click in zip(here, in_sight, clicks, strict=True)
    ]
    return [*lines, [" " * (AXIS + 1), *ruler]]
