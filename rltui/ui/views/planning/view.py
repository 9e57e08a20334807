"""The top line, which every mode of a planning lab has."""

from typing import Any, TypeVar

from rltui.labs.planning.lab import PlanningLab
from rltui.ui.drawing.lines import Block, Line, Span, indent, spread, width_of, wrap
from rltui.ui.views.view import FLAT_OUT, View
from rltui.worlds.world import World

P = TypeVar("P", bound=PlanningLab[Any])


class PlanningView(View[P]):
    @property
    def world(self) -> World:
        """As it is drawn."""
        return self.lab.world

    def opened(self) -> None:
        self.page.runner.run(self.lab.planner.solve())

    def paces(self) -> tuple[tuple[float, ...], float]:
        return (1, 2, 4, 12, 60, FLAT_OUT), 2

    def top(self, width: int) -> Block:
        """The status and the settings, over any warning."""
        status = [" ", *self.status()]
        line = spread(status, [*self.knob_line(), " "], width)
        lines: Block = [line if width_of(line) <= width else status]
        if trouble := self.lab.trouble():
            lines += indent(wrap(Span(trouble, "bad"), width - 2))
        return lines

    def status(self) -> Line:
        raise NotImplementedError

    def knob_line(self) -> Line:
        settings = self.lab.settings
        words = f"γ {settings.gamma:g}" + ("  min" if self.lab.world.seeks_least else "")
        return [Span(words, "dim")] if self.shows("numbers") else []
