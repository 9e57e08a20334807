"""What the prediction lab's views share: the top line, and which predictors are on show."""

from functools import partial

from rltui.common.language import tr
from rltui.labs.predict.charts import COLOURS
from rltui.labs.predict.lab import Predict
from rltui.labs.predict.predictors import PREDICTORS
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.inks import marker, series_ink
from rltui.ui.drawing.lines import Block, Line, Span, indent, spread, width_of, wrap
from rltui.ui.views.view import View


class PredictView(View[Predict]):
    @property
    def predictors(self) -> list[str]:
        return [name for name in PREDICTORS if self.shows(name)]

    def label(self, name: str) -> Span:
        colour = COLOURS[name]
        return Span(
            f"{marker(colour)} {self.lab.settings.label(name)}", f"{series_ink(colour)} bold"
        )

    def conditions(self) -> Line:
        """What the true values depend on."""
        lab = self.lab
        knobs = [f"γ {lab.settings.gamma:g}"]
        if len(lab.world.actions) > 1:
            best = lab.settings.policy == "best"
            knobs.append(tr("best policy") if best else tr("random policy"))
        if lab.world.seeks_least:
            knobs.append("min")
        return [Span("  ".join(knobs), "dim"), " "]

    def top(self, left: Line, width: int) -> Block:
        right = self.conditions()
        fits = self.shows("numbers") and width_of([*left, *right]) + 2 < width
        status = spread([" ", *left], right, width) if fits else [" ", *left]
        caveat = self._caveat() if self.shows("truth") else None
        return [status, *(indent(wrap(caveat, width - 2)) if caveat else [])]

    def _caveat(self) -> Span | None:
        """What keeps the error from meaning what it seems to."""
        settings = self.lab.settings
        if troubles := self.lab.troubles():
            return Span(troubles, "bad")
        if settings.policy == "best" and not settings.random_starts:
            words = tr("Unvisited states count in the error too. Random starts would reach them.")
            return Span(words, "dim")
        return None

    def curves(self, width: int, height: int) -> Block:
        chart = self.lab.mode.charts()["error"]
        shown = chart._replace(series=[line for line in chart.series if self.shows(line.name)])
        return self.card("curves", "", partial(draw_chart, shown), width, height)
