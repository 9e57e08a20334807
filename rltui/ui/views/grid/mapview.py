"""What every view of a map shares: laying out the board, and the cursor."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import numpy as np

from rltui.common.language import tr
from rltui.labs.world.maplab import MapLab
from rltui.labs.world.reports import choosing
from rltui.rl.arrays import Floats
from rltui.ui.drawing.lines import Block, Line, Span, beside, stack, widest
from rltui.ui.keys import STEPS, Key, arrows, key
from rltui.ui.views.grid.board import (
    BARE_SIZES,
    NARROW_SIZES,
    Q_SIZES,
    VALUE_SIZES,
    draw_board,
    fitting,
)
from rltui.ui.views.grid.cells import COMPACT, Picture, Size
from rltui.ui.views.grid.legend import legend
from rltui.ui.views.view import View

M = TypeVar("M", bound=MapLab[Any])
Panel = Callable[[int, int], Block]
PANEL_WIDTH = 36
PANEL_HEIGHT = 9
CHART_HEIGHT = 8


class MapView(View[M]):
    _compact = False

    def picture(self, values: Floats | None = None) -> Picture:
        layout = self.lab.layout
        # Beside a cliff's −100, every value would be pale.
        others = layout.rewards[layout.sends_back] if values is None else values
        numbers = np.nan_to_num(np.concatenate([layout.rewards[layout.exits], others, [0]]))
        # Tiny values stay pale, however they compare with one another.
        least = abs(numbers).max() / 5 or 1
        scales = (max(-numbers.min(), least), max(numbers.max(), least))
        shown = values if self.shows("values") else None
        return Picture(layout, lambda x, y: self.page.act("look", x=x, y=y), shown, scales=scales)

    def arrange(
        self, picture: Picture, panel: Panel | None, below: Panel | None, width: int, height: int
    ) -> Block:
        """The board, with a panel beside it or under it, and a chart in any room that is left."""
        least = self.panel_height(width - 2)
        size, side = _fitted(picture, bool(panel), bool(below), least, width - 1, height)
        self._compact = size is None and picture.q is None
        if size is None:
            size = _sizes(picture)[-1] if self.lab.zoomed or picture.q is not None else COMPACT
        across = width - 1 - side
        marks = self._legend(picture, size, across) if size.height == 1 else []
        left = height - len(marks) - (least if panel and not side else 0)
        if size is not COMPACT and not fitting(picture.layout, [size], across, left):
            marks = []
        board = self.part("board", draw_board(picture, size, across, height - len(marks)) + marks)
        room, rest = width - widest(board) - 3, height - len(board) - 1
        if not side:
            under = panel(width - 2, rest + 1) if panel and rest + 1 >= least else []
            rest -= len(under) + bool(under)
            return stack(
                board,
                under,
                below(width - 2, rest) if below and rest >= CHART_HEIGHT else [],
                height=height,
            )
        right = panel(room, height) if panel else []
        rest = height - max(len(board), len(right)) - 1
        if below and rest >= CHART_HEIGHT:
            return stack(beside(board, right, gap=1), below(width - 2, rest), height=height)
        rest = height - len(right) - bool(right)
        return beside(
            board,
            stack(
                right, below(room, rest) if below and rest >= CHART_HEIGHT else [], height=height
            ),
            gap=1,
        )

    def _legend(self, picture: Picture, size: Size, width: int) -> Block:
        tied = np.zeros(1) if picture.arrows is None else picture.arrows @ np.ones(4)
        most_tied = int((tied * choosing(self.lab.world)).max())
        return legend(picture.layout, width, size.width, most_tied)

    def panel_height(self, width: int) -> int:
        """The fewest rows that the panel needs when it stands under the board."""
        return PANEL_HEIGHT

    def knob_line(self) -> Line:
        settings = self.lab.settings
        words = [f"γ {settings.gamma:g}", tr("step reward") + f" {settings.step_reward:g}"]
        if settings.bump_reward:
            words.append(tr("bump") + f" {settings.bump_reward:g}")
        if settings.slip:
            words.append(tr("slip") + f" {settings.slip:g}")
        if self.lab.world.seeks_least:
            words.append("min")
        return [Span("  ".join(words), "dim")] if self.shows("numbers") else []

    def cursor_keys(self) -> list[Key]:
        leaps = {f"shift+{way}": partial(self._move_cursor, way, 10) for way in STEPS}
        zoom = key("z", tr("zoom"), lambda: setattr(self.lab, "zoomed", not self.lab.zoomed))
        return [
            arrows(tr("look"), self._move_cursor, "look"),
            *[zoom, Key("Shift+↑↓←→", tr("leap"), leaps)] * self._compact,
        ]

    def _move_cursor(self, way: str, by: int = 1) -> None:
        (x, y), (across, down), layout = self.lab.cursor, STEPS[way], self.lab.layout
        x, y = min(max(x + by * across, 1), layout.width), min(max(y - by * down, 1), layout.height)
        self.page.act("look", x=x, y=y)


def _sizes(picture: Picture) -> list[Size]:
    if picture.q is not None:
        return Q_SIZES
    return BARE_SIZES if picture.values is None else VALUE_SIZES


def _fitted(
    picture: Picture, panel: bool, chart: bool, under: int, width: int, height: int
) -> tuple[Size | None, int]:
    """The best cells in which the whole map fits, and the columns that are kept beside it."""
    sizes, narrow = _sizes(picture), NARROW_SIZES if picture.q is None else []
    side = PANEL_WIDTH + 2 if panel or chart else 0
    tall = [size for size in sizes if size.height > 1]
    marked = [] if picture.layout.is_plain else [size for size in narrow if size.height > 1]
    tries = [
        # The chart gets room only if that leaves the squares two rows tall.
        (tall, side, CHART_HEIGHT + 1 if chart and panel else 0),
        # Teleports and wind are clearer on a second line.
        (tall + marked + sizes, side, 0),
        # Fewer decimals are better than no panel, or no numbers.
        (sizes + narrow if panel else sizes, 0, under),
        (sizes if panel else sizes + narrow, 0, 0),
    ]
    for among, columns, rows in tries:
        if size := fitting(picture.layout, among, width - columns, height - rows):
            return size, columns
    return None, side if picture.q is None else 0
