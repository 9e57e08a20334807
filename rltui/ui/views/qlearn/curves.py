"""One learner, episode by episode, and its curves."""

from functools import partial

from rltui.common.language import tr
from rltui.labs.charts import Chart
from rltui.labs.qlearn.beliefs import Beliefs
from rltui.ui.drawing.lines import (
    Block,
    Span,
    beside,
    fill,
    indent,
    wrap,
)
from rltui.ui.drawing.panels import split
from rltui.ui.keys import Key, out_of_footer
from rltui.ui.views import states
from rltui.ui.views.grid.arrangement import Panels
from rltui.ui.views.grid.markings import Markings
from rltui.ui.views.qlearn.base import LearnerView
from rltui.ui.views.view import FLAT_OUT

ROOMY_ROWS = 26
CHART_WIDTH, CHART_ROWS = 34, 9


class CurvesView(LearnerView):
    def about(self) -> str:
        return tr(
            "What each episode earned, and how far the agent's values are from the true ones "
            "that value iteration finds."
        )

    def paces(self) -> tuple[tuple[float, ...], float]:
        return (1, 4, 12, 60, 300, FLAT_OUT), 12

    def keys(self) -> list[Key]:
        going = self.while_learning([self.key("space enter", tr("one episode"), "step")])
        return [*going, self.key("a", tr("compare"), "compare")]

    def while_learning(self, keys: list[Key]) -> list[Key]:
        """After the last episode they do nothing, so the footer offers a restart instead."""
        if not self.lab.finished():
            return keys
        return [self.key("r", tr("restart"), "restart"), *out_of_footer(keys)]

    def draw(self, width: int, height: int) -> Block:
        top = self.top(width)
        room = height - len(top)
        if room < ROOMY_ROWS and self.shows("curves"):
            return top + self.curves(width - 1, room)
        curves = self.curves if self.shows("curves") else None
        if not self.lab.has_map:
            board = self.part("board", self.states.draw(self.diagram(), width - 2, room // 2))
            return (
                top
                + fill(board, room // 2)
                + (curves(width - 1, room - room // 2) if curves else [])
            )
        panels = Panels(curves, None, lambda _: room // 2, side=width * 3 // 7)
        return top + self.arrange(self.beliefs(), panels, width, room)

    def top(self, width: int) -> Block:
        troubles, remark = self.lab.troubles(), self.lab.remark()
        words = [Span(troubles, "bad"), " " if troubles and remark else "", Span(remark, "dim")]
        return [self.status(width), *(indent(wrap(words, width - 2)) if troubles or remark else [])]

    def charts(self) -> list[Chart]:
        return list(self.lab.mode.charts().values())

    def curves(self, width: int, height: int) -> Block:
        """The return and the error, in a row or in a column; or if need be, only the first."""
        first, *others = (partial(self.curve, chart) for chart in self.charts())
        if not others:
            return first(width, height)
        (second,) = others
        if height > 2 * CHART_ROWS and width < max(3 * height, 2 * CHART_WIDTH):
            upper, lower = split(height, (1, 1))
            return [*first(width, upper), [], *second(width, lower)]
        if width < 2 * CHART_WIDTH:
            return first(width, height)
        left, right = split(width, (1, 1), gap=0)
        return beside(first(left, height), second(right, height), gap=0)

    def beliefs(self, earlier: Beliefs | None = None) -> Markings:
        """The map, with what the agent has made of it; or had, part of the way through a move."""
        lab = self.lab
        markings = self.markings(lab.world.shown(lab.beliefs.values))
        if earlier and markings.values is not None:
            markings.values = lab.world.shown(earlier.values)
        if self.shows("arrows") and earlier:
            markings.arrows = earlier.favourites & lab.tried.any(axis=1, keepdims=True)
        elif self.shows("arrows"):
            markings.arrows = lab.favourites
            markings.route = lab.learned_route()
        markings.magnifies = lab.imagines  # the values that it spreads are tiny at first
        markings.values_exits, markings.valueless = False, lab.valueless
        markings.walker, markings.fog = int(lab.pupil.env.state), lab.unexplored
        return markings

    def diagram(self) -> states.Depiction:
        """The same, for a world that has no map."""
        lab = self.lab
        here = int(lab.pupil.env.state)
        picture = states.Depiction(self.world, valueless=lab.valueless, walker=here)
        if self.shows("values"):
            picture.values, picture.q, picture.tried = lab.beliefs.values, lab.beliefs.q, lab.tried
        if self.shows("arrows"):
            picture.best = lab.favourites
        return picture
