"""Every state's value as a column, so that a long table's shape shows at a glance."""

import numpy as np

from rltui.common.language import tr
from rltui.rl.arrays import Ints
from rltui.ui.drawing.bars import Ruler, colour_of
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.lines import Block, Line, Span, cut, number
from rltui.ui.drawing.picture import Picture
from rltui.ui.views.states.depiction import Depiction

AXIS = 7
CLICK_WIDTH = 8
"""The ruler tells each column from the next; above it, they share a click, which is cheaper."""


def overview(picture: Depiction, rows: range, width: int, height: int) -> Block:
    """Columns in the table's order, over a ruler that marks the `rows` in sight. Click to jump."""
    count, across = len(picture.world.states), width - AXIS - 1
    firsts = np.arange(across) * count // across
    lasts = np.maximum(firsts, np.append(firsts[1:], count) - 1)
    here = (firsts <= picture.focus) & (picture.focus <= lasts)
    in_sight = (lasts >= rows.start) & (firsts < rows.stop)
    ruler: Line = [
        Span(
            "▲" if at else "━" if seen else "─",
            "accent" if seen else "faint",
            picture.on_click(first),
        )
        for at, seen, first in zip(here, in_sight, firsts.tolist(), strict=True)
    ]
    columns = _columns(picture, firsts, here.tolist(), height - 1) if height > 1 else []
    return [*columns, [" " * (AXIS + 1), *ruler]]


def _columns(picture: Depiction, firsts: Ints, here: list[bool], height: int) -> Block:
    """Each reaches as far each way as any of its states."""
    assert picture.values is not None
    values = picture.world.shown(np.where(np.isfinite(picture.values), picture.values, 0))
    paper, left = Picture(AXIS + 1 + len(firsts), height), AXIS + 1
    scale, (least, greatest) = Ruler.of(picture.span, paper.height), picture.span
    paper.rect(left, 0, len(firsts), paper.height, "track")
    highs = np.maximum.reduceat(values, firsts).clip(min=0).tolist()
    lows = np.minimum.reduceat(values, firsts).clip(max=0).tolist()
    for x, (high, low, lit) in enumerate(zip(highs, lows, here, strict=True), left):
        if lit:
            paper.rect(x, 0, 1, paper.height, mix("card", "gold", 0.25))
        for value in filter(None, (high, low)):
            start, size = scale.reach(value)
            paper.rect(x, paper.height - start - size, 1, size, "gold" if lit else colour_of(value))
    for x in range(0, len(firsts), CLICK_WIDTH):
        if click := picture.on_click(int(firsts[min(x + CLICK_WIDTH // 2, len(firsts) - 1)])):
            paper.clickable(left + x, 0, CLICK_WIDTH, paper.height, click)
    ticks = {max(paper.height - scale.zero - 1, 0) // 2: "0"}
    for row, extreme in ((0, greatest), (height - 1, least)):
        if extreme:
            ticks[row] = number(extreme, 2, AXIS)
    for row, tick in ticks.items():
        paper.text(AXIS, 2 * row, tick, "dim", ">")
    if not least and not greatest:
        words = cut(tr("All are 0 so far. Press Space."), len(firsts))
        paper.text(left + len(firsts) / 2, height - 1, words, "dim", "^")
    return paper.block()
