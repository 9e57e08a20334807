"""The screens on which a chain is watched: its three views, its diagram and its chart."""

from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from rltui.common.language import tr
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.lines import Block, cut
from rltui.ui.views.chain.arithmetic import arithmetic_panel
from rltui.ui.views.chain.bars import Shares, bar_panels, chances, distributions, upright_width
from rltui.ui.views.chain.diagram import Diagram
from rltui.ui.views.chain.layout import TALL, WIDE, Pane, across, down
from rltui.ui.views.chain.matrix import matrix_panel
from rltui.ui.views.chain.path import path_panel
from rltui.ui.views.chain.placing import MOST_STATES, is_line
from rltui.ui.views.chain.view import SteppingView

SCENE_ABOVE_FROM = 24
SCENE_WIDTH = 34
"""The least that is worth having beside upright bars."""


class Watching(SteppingView):
    """Its panes are None where a lesson hides them."""

    def scene(self) -> Pane | None:
        return self.pane("path", path_panel)

    def bars(self) -> Pane | None:
        shown = distributions(self)
        return partial(bar_panels, self, shown) if shown else None

    def diagram(self) -> Diagram:
        return Diagram(self, self.followed(), crowded=True)

    def chart(self) -> Pane | None:
        return self._chart if self.shows("chart") else None

    def _chart(self, width: int, height: int) -> Block:
        data = self.lab.mode.charts()["distribution"]
        series = tuple(
            each._replace(label=cut(each.label, 11), x=_fixed(each.x), y=_fixed(each.y))
            for each in data.series
        )
        data = data._replace(series=series, guides=tuple(data.guides) * self.shows("stationary"))
        return self.kept_card("chart", "", draw_chart, data)(width, height)


def _fixed(numbers: ArrayLike) -> tuple[float, ...]:
    return tuple(np.asarray(numbers).tolist())


class ThrowView(Watching):
    def about(self) -> str:
        return tr(
            "Three views of one chain: where this thrower went, how often they were in each "
            "state, and the exact chances. The lit row of the matrix gives their next throw."
        )

    def panes(self, width: int, height: int) -> Pane | None:
        matrix, sums = self.pane("matrix", matrix_panel), self.pane("arithmetic", arithmetic_panel)
        count, scene, bars = len(self.lab.names), self.scene(), self.bars()
        pictured = height >= TALL and self._picture(width)
        if sums and count <= 4 and height >= 4 * count + 7 and not pictured:
            return self._worked(width, height, matrix, sums)
        if height >= TALL:
            return self._roomy(width, matrix, sums)
        rows = min(count, 7, max((height - 2) // 2, 1)) + 1
        if not sums:
            return across((scene, 4), (down((bars, rows), (matrix, rows + 3)), 5))
        working = across((matrix, 3 if count <= 3 else 5), (sums, 5))
        if count <= 3 and height >= 2 * rows + 8:
            rows *= 2
        elif height >= 2 * rows + 10:
            return down((scene, height - 2 * rows - 2), (bars, rows), (working, rows))
        return down((across((scene, 3), (bars, 5)), height - rows - 1), (working, rows))

    def _worked(self, width: int, height: int, matrix: Pane | None, sums: Pane) -> Pane | None:
        """For a few states, with room between the matrix's tiles, and tall bars if they fit."""
        count, scene, bars = len(self.lab.names), self.scene(), self.bars()
        tiled, upright = 2 * count + 3, upright_width(count, len(distributions(self)))
        if bars and height >= tiled + 12 and width >= upright + SCENE_WIDTH:
            upright, tiled = max(upright, 9 * width // 20), max(tiled, 2 * height // 5)
            above = across((scene, width - upright), (bars, upright))
            return down((above, height - tiled - 1), (across((matrix, 3), (sums, 4)), tiled))
        rows = count + 1 if height < tiled + 4 * count + 6 else 2 * count + 1
        above = across((scene, 5), (matrix, count + 1))
        return down((above, height - 2 * rows - 2), (bars, rows), (sums, rows))

    def _roomy(self, width: int, matrix: Pane | None, sums: Pane | None) -> Pane | None:
        count, scene, bars = len(self.lab.names), self.scene(), self.bars()
        picture, working = self._picture(width), across((matrix, 5), (sums, 6))
        above = across((scene, 2), (picture, 3))
        if count > 7:
            return down((across((scene, 2), (bars, 3)), 1), (across((matrix, 3), (sums, 2)), 1))
        if count > 4:
            return down((scene, 16), (bars, 9), (working, count + 2))
        if not sums:
            return down((above, 7), (across((matrix, 5), (bars, 4)), 4))
        if width < WIDE:
            return down((across((above, 5), (bars, 4)), 7), (working, 4))
        working = down((matrix, count + 2), (sums, 2 * count + 1))
        return down((above, 30 - 3 * count), (across((working, 3), (bars, 5)), 3 * count + 4))

    def _picture(self, width: int) -> Pane | None:
        """The diagram, or the chart if a lesson would rather have that."""
        pointed = self.page.pointed_part() == "chart"
        if self.shows("chart") and (pointed or not self.shows("diagram")):
            return self.chart()
        return self.diagram().panel if self.shows("diagram") and width >= WIDE else None


class DiagramView(Watching):
    def about(self) -> str:
        return tr(
            "Each arrow is a move and its chance, and a loop (↺) is staying put. 1,000 throwers "
            "all throw at once, and wear the colour of where they just were. ▶ marks "
            "where this thrower is."
        )

    def panes(self, width: int, height: int) -> Pane | None:
        if (
            height >= SCENE_ABOVE_FROM
            and len(self.lab.names) <= MOST_STATES
            and is_line(len(self.lab.names), self.lab.possible_moves())
        ):
            return down((self.scene(), 4), (self._diagram, 5))
        return self._diagram

    def _diagram(self, width: int, height: int) -> Block:
        """Where it doesn't fit, the matrix stands in for the arrows, and bars for the crowd."""
        if drawn := self.diagram().panel(width, height):
            return drawn
        shares = Shares("crowd", tr("The crowd"), chances(self.lab.crowd_shares()))
        crowd = partial(bar_panels, self, [shares]) if self.shows("crowd") else None
        both = across((self.pane("matrix", matrix_panel), 5), (crowd, 3)) or self.scene()
        return both(width, height) if both else []


class HistoryView(Watching):
    def about(self) -> str:
        return tr(
            "Each state's exact chance, step by step. The dotted lines are its share in the "
            "long run."
        )

    def panes(self, width: int, height: int) -> Pane | None:
        chart = self.chart()
        if height >= TALL and (self.shows("path") or len(distributions(self)) > 1):
            above = across((self.scene(), 4), (self.bars(), 1 + 2 * len(distributions(self))))
            return down((above, 17), (chart, 18))
        if len(distributions(self)) == 1:
            return across((chart, 5), (self.bars(), 2))
        rows = min(len(self.lab.names), height // 3, 7) + 1
        return down((self.bars(), rows), (chart, height - rows - (height >= 16)))
