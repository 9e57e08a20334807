"""Many agents of each kind, on the same episodes."""

from rltui.common.language import tr
from rltui.labs.charts import span_of
from rltui.labs.predict.charts import COLOURS
from rltui.labs.predict.modes import Race
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import Block, Line, Span, bar, beside, table, widest
from rltui.ui.keys import Key
from rltui.ui.views.predict.base import PredictView

UNKNOWN = "·"
ROWS_FOR_BARS = 18


class RaceView(PredictView):
    def about(self) -> str:
        return tr(
            "Many agents of each kind learn from the same episodes. A curve is their mean RMS "
            "error: square each state's distance from its true value, average, and take the root. "
            "Each kind has a step size of its own, in the settings."
        )

    def keys(self) -> list[Key]:
        return [self.key("space enter a", tr("race"), "race")]

    def draw(self, width: int, height: int) -> Block:
        top = self.top([self._so_far()], width)
        room = height - len(top)
        if room < ROWS_FOR_BARS:
            scores = self._short_scores()
            results = self.card("results", "", scores, widest(scores) + 3, room)
            return top + beside(self.curves(width - 1 - widest(results), room), results, gap=0)
        scores = self._scores(width - 6)
        results = self.card("results", "", [[], *scores], width - 1, len(scores) + 2)
        curves = self.curves(width - 1, room - len(results) - bool(results))
        return [*top, *curves, *[[]] * bool(curves and results), *results]

    def _so_far(self) -> Span:
        race, runs = self.lab.mode_of(Race), self.lab.settings.runs
        if not race.trials and self.page.allows("race"):
            words = tr("Space trains {runs} agents of each kind in this world.", runs=runs)
            return Span(words, "gold")
        if race.finished() or not race.trials:
            return Span(tr("{runs} agents of each kind", runs=runs), "bold")
        done = span_of(race.runs_behind())
        if self.page.runner.busy:
            return Span(tr("{done} of {runs} agents charted so far", done=done, runs=runs), "gold")
        return Span(tr("Stopped at {done} of {runs} agents.", done=done, runs=runs), "gold")

    def _figures(self, name: str) -> tuple[str, str, str, float]:
        """Its α, final error and mean error; and the last as a number."""
        alpha = f"{self.lab.settings.dials(name).alpha:g}"
        trial = self.lab.mode_of(Race).trials.get(name)
        if not (trial and trial.runs_done and self.lab.is_measurable):
            return alpha, UNKNOWN, UNKNOWN, 0.0
        overall = trial.overall()
        decimals = 3 if overall < 100 else 0
        return alpha, trial.final().text(decimals), f"{overall:,.{decimals}f}", overall

    def _scores(self, width: int) -> Block:
        figures = {name: self._figures(name) for name in self.predictors}
        heads = ("", "α", tr("final error"), tr("mean error"))
        rows: Block = [[self.label(name), *each[:3]] for name, each in figures.items()]
        written = table([[Span(head, "dim") for head in heads], *rows], "<>>>", gap=4)
        worst = max((each[3] for each in figures.values()), default=0) or 1
        length = width - widest(written) - 2
        bars: Block = [
            [bar(each[3] / worst, length, series_ink(COLOURS[name]))]
            for name, each in figures.items()
        ]
        note: Line = [Span(tr("shorter is better"), "dim")]
        return beside(written, [note, *bars]) if length >= widest([note]) else written

    def _short_scores(self) -> Block:
        lines: Block = []
        for name in self.predictors:
            alpha, final, mean, _ = self._figures(name)
            rows: list[list[Span | str]] = [
                [Span(tr("final error"), "dim"), final.partition(" ")[0].rjust(5)],
                [Span(tr("mean error"), "dim"), mean],
            ]
            lines += [[self.label(name), Span(f"  α {alpha}", "dim")], *table(rows, "<>"), []]
        return lines[:-1]
