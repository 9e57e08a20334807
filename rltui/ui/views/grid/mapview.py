"""What every view of a map shares: laying out the board, and the cursor."""

from functools import partial
from typing import Any, TypeVar

import numpy as np

from rltui.common.language import tr
from rltui.labs.world.maplab import MapLab
from rltui.labs.world.reports import choosing
from rltui.rl.arrays import Floats
from rltui.ui.drawing.lines import Block, Line, Span
from rltui.ui.drawing.panels import Drawer
from rltui.ui.keys import STEPS, Key, arrows, key
from rltui.ui.views.grid.arrangement import Panels, arranged, best_plan
from rltui.ui.views.grid.board import draw_board
from rltui.ui.views.grid.legend import legend
from rltui.ui.views.grid.markings import Markings
from rltui.ui.views.grid.sizes import COMPACT, ZOOMED, ZOOMED_Q, Size, fitting
from rltui.ui.views.view import View

M = TypeVar("M", bound=MapLab[Any])


class MapView(View[M]):
    _compact = False

    def markings(self, values: Floats | None = None) -> Markings:
        layout = self.lab.layout
        # Beside a cliff's −100, every value would be pale.
        shown = values if self.shows("values") else None
        others = layout.rewards[layout.sends_back] if shown is None else shown
        numbers = np.nan_to_num(np.concatenate([layout.rewards[layout.exits], others, [0]]))
        # Tiny values stay pale, however they compare with one another.
        least = abs(numbers).max() / 5 or 1
        scales = (float(max(-numbers.min(), least)), float(max(numbers.max(), least)))
        return Markings(layout, self._look, shown, self.lab.settings.slip, scales=scales)

    def _look(self, x: int, y: int) -> None:
        self.page.act("look", x=x, y=y)

    def if_shown(self, part: str, inside: Drawer, title: str = "") -> Drawer | None:
        """A card, for `Panels`."""
        return partial(self.card, part, title, inside) if self.shows(part) else None

    def arrange(self, markings: Markings, panels: Panels, width: int, height: int) -> Block:
        """The board, as large as it can be, with the panels beside it or under it."""
        plan, size = best_plan(markings, panels, width, height)
        self._compact = markings.q is None and not (size and size.holds_value)
        if size is None or (self._compact and self.lab.zoomed):
            size = ZOOMED_Q if markings.q is not None else ZOOMED if self.lab.zoomed else COMPACT
        across, down = width - 1 - plan.columns, height - plan.rows
        marks = self._legend(markings, size, across) if size.rows <= 2 else []
        if size is not COMPACT and fitting(markings.layout, across, down - len(marks)) != size:
            marks = []
        board = self.part("board", draw_board(markings, size, across, down - len(marks)) + marks)
        return arranged(board, plan, panels, width, height)

    def _legend(self, markings: Markings, size: Size, width: int) -> Block:
        tied = np.zeros(1) if markings.arrows is None else markings.arrows @ np.ones(4)
        most_tied = int((tied * choosing(self.lab.world)).max())
        return legend(markings.layout, width, size.width, most_tied)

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
