"""How a lesson's text and its lab share the window."""

from collections.abc import Callable

from rltui.course.scorekeeper import Scorekeeper
from rltui.ui.drawing.lines import Block, Span, beside, fill, fit, inked, width_of
from rltui.ui.keys import Handler
from rltui.ui.lesson.pane import Pane

SIDE_BY_SIDE = 120
LAB_ROWS = 14


class Frame:
    def __init__(self, pane: Pane, scores: Scorekeeper, onward: Handler) -> None:
        self._pane, self._scores, self._onward = pane, scores, onward
        self._tallest = 3
        """The pane never shrinks within a step, so that the lab doesn't jump about."""

    def draw(
        self, lab: Callable[[int, int], Block], reading: bool, width: int, height: int
    ) -> Block:
        margin = Span("▌", "accent") if reading else Span(" ")
        if width >= SIDE_BY_SIDE:
            side = min(max(width - 100, 39), 56)
            lines = self._pane.draw(self._scores, side - 4, height - 3)
            lines = [[], *lines, [], self._pane.cue(self._onward), []]
            left = [inked([margin, " ", *fit(line, side - 1)], "card") for line in lines]
            return beside(fill(left, height), lab(width - side - 1, height), gap=0)
        room = max(height - LAB_ROWS - 1, 4)
        lines = self._pane.draw(self._scores, width - 3, room)
        self._tallest = min(max(self._tallest, len(lines)), room)
        top: Block = [[margin, " ", *line] for line in fill(lines, self._tallest)]
        cue = [Span("── ", "faint"), *self._pane.cue(self._onward), " "]
        rule = [*cue, Span("─" * (width - width_of(cue)), "faint")]
        return [*top, rule, *lab(width, height - len(top) - 1)]
