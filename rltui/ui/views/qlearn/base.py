"""What the learning lab's views share: the top line, and a board for any world."""

from functools import partial

from rltui.common.language import tr
from rltui.labs.charts import Chart
from rltui.labs.qlearn.lab import QLearn
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.lines import Block, Line, Span, spread, width_of
from rltui.ui.views.grid.mapview import MapView
from rltui.ui.views.states import Board
from rltui.ui.views.states.meanings import captioned
from rltui.ui.views.view import ViewHost
from rltui.worlds.world import World


class LearnerView(MapView[QLearn]):
    def __init__(self, lab: QLearn, page: ViewHost) -> None:
        super().__init__(lab, page)
        self.states = Board(page)
        """For a world that has no map."""

    @property
    def world(self) -> World:
        """As it is drawn."""
        return captioned(self.lab.world, self.lab.settings)

    def curve(self, chart: Chart, width: int, height: int) -> Block:
        return self.card("curves", "", partial(draw_chart, chart), width, height)

    def status(self, width: int) -> Line:
        lab = self.lab
        done = tr(
            "{done:,} of {episodes:,} episodes",
            done=lab.episodes_done(),
            episodes=lab.settings.episodes,
        )
        return self.with_knobs([" ", Span(tr(lab.learner.label), "bold"), "  ", done], width)

    def with_knobs(self, left: Line, width: int) -> Line:
        lab, settings = self.lab, self.lab.settings
        alpha = "1/n" if settings.average else f"{settings.alpha:g}"
        dials = Span(f"α {alpha}  ε {settings.epsilon:g}  ", "dim")
        aim = "  min" if lab.world.seeks_least else ""
        world = self.knob_line() if lab.has_map else [Span(f"γ {settings.gamma:g}{aim}", "dim")]
        knobs = [dials, *world, " "]
        fits = width_of([*left, *knobs]) < width
        return spread(left, knobs, width) if self.shows("numbers") and fits else left
