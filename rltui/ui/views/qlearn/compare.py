"""A hundred learners of each kind, side by side."""

from functools import partial

from rltui.common.language import tr
from rltui.labs.charts import Chart, span_of
from rltui.labs.qlearn import verdict
from rltui.labs.qlearn.charts import empty_curves, legible
from rltui.labs.qlearn.learners import LEARNERS
from rltui.labs.qlearn.modes import Compare
from rltui.labs.qlearn.settings import checked_rivals
from rltui.ui.drawing.lines import Block, Span, beside, fill, indent, stack, widest, wrap
from rltui.ui.drawing.panels import split
from rltui.ui.keys import Key, digits, key
from rltui.ui.views import states
from rltui.ui.views.qlearn.lineup import draw_lineup
from rltui.ui.views.qlearn.routes import RoutesView
from rltui.ui.views.qlearn.scores import Scoring, draw_scores, score_table

CHART_ROWS = 9
ROOMY_ROWS = 26
CHART_COLUMNS = 30
LEAST_CHART_ROWS = 5
TABLE_MARGINS = 5
FEW = 3
"""With more learners than this, a chart leaves their names to the table."""


class CompareView(RoutesView):
    _swapped = False
    """Whether the learner has asked for the moves, in place of the returns."""

    def about(self) -> str:
        race = tr(
            "{runs} agents of each kind learn this world. The final return is their mean over "
            "the last tenth of the episodes (± the standard error), and the value error is "
            "their distance from the optimal values. A map shows the commonest route of their "
            "favourite moves, and how many take it. It may loop, since they get out by exploring.",
            runs=self.lab.mode_of(Compare).runs,
        )
        if not self.page.allows("line_up"):
            return race
        own = tr("A rival can have settings of its own: press t, and type “sarsa alpha=0.1”, say.")
        return f"{race} {own}"

    def keys(self) -> list[Key]:
        return [
            self.key("space enter a", tr("compare"), "compare"),
            digits(tr("who races"), len(LEARNERS), self._switch, "rival"),
            key("t", tr("own settings"), self._ask_rivals, "line_up"),
            *self._swap_keys(),
            *self.route_keys(),
        ]

    def _swap_keys(self) -> list[Key]:
        if not (self.shows("returns") and self.page.allows("rival")):
            return []
        return [key("v", tr("see returns") if self._swapped else tr("see moves"), self._swap)]

    def _swap(self) -> None:
        self._swapped = not self._swapped

    def _scoring(self) -> Scoring:
        corner: list[Span] = []
        for each in self._swap_keys():
            corner += [Span("v ", "accent", self._swap), Span(each.label, "dim", self._swap)]
        return Scoring((self._swapped and bool(corner)) or not self.shows("returns"), corner)

    def _switch(self, number: int) -> None:
        self.page.act("rival", learner=list(LEARNERS)[number - 1])

    def _ask_rivals(self) -> None:
        def submit(text: str) -> None:
            self.page.act("line_up", rivals=", ".join(checked_rivals(text)))

        question = tr("Name the rivals and their own settings, as in “sarsa, dyna-q planning=50”:")
        self.page.ask(question, submit, ", ".join(self.lab.racing))

    def draw(self, width: int, height: int) -> Block:
        mode = self.lab.mode_of(Compare)
        top: Block = [self.with_knobs([" ", self._so_far(mode)], width)]
        if self.page.allows("rival") and height > len(mode.learners) + 4:
            tune = self._ask_rivals if self.page.allows("line_up") else None
            top += draw_lineup(mode.learners, self._switch, tune, width)
        notes: Block = []
        if mode.finished() and self.shows("results"):
            for caveat in self._caveats(mode):
                notes += indent(wrap(Span(caveat, "dim"), width - 1))
        room = height - len(top) - len(notes)
        if room <= len(mode.learners):
            notes, room = [], height - len(top)
        body = self._with_map if self.lab.has_map else self._without_map
        return top + fill(body(width - 1, room), room) + notes

    def _caveats(self, mode: Compare) -> list[str]:
        caveats = [*verdict.caveats(mode.results.values())]
        if self.lab.casino and self.shows("curves"):
            caveats.append(tr("The bias shows in the trips that go left, more than in the table."))
        return caveats

    def _charts(self) -> list[Chart]:
        """The return, and the moves."""
        mode = self.lab.mode_of(Compare)
        charts = mode.charts() or empty_curves(self.lab.world, self.lab.settings.episodes)
        crowded = len(mode.learners) > FEW and self.shows("results")
        return [legible(chart, crowded) for chart in charts.values()]

    def _with_map(self, width: int, room: int) -> Block:
        rows = len(self.lab.mode_of(Compare).learners) + 1
        chart = self._charts()[self._scoring().by_moves]
        if room < ROOMY_ROWS and rows > FEW + 1:
            return self._crowded(chart, width, room, rows)
        if room < 2 * (CHART_ROWS - 2) and room // 2 < self._map_rows() <= room - rows:
            routes = self.routes(width, room - rows)  # whole, rather than beside a sliver of chart
            return routes + self._results(width, room - len(routes))
        if not self.shows("curves"):
            lower = rows + 6 if room >= ROOMY_ROWS else rows
            routes = self.routes(width, room - lower - 1)
            return stack(routes, self._results(width, room - len(routes) - 1), height=room)
        routes = self.routes(width, self._route_rows(room, rows))
        rest = room - len(routes) - (room >= ROOMY_ROWS)
        if room < ROOMY_ROWS and rest - rows >= CHART_ROWS - 2:
            results = self._results(width, rows)
            return results + routes + self.curve(chart, width, rest - len(results))
        results = self._results(self._table_width(width - CHART_COLUMNS), rest)
        curve = self.curve(chart, width - widest(results), rest)
        return stack(routes, beside(results, curve, gap=0), height=room)

    def _crowded(self, chart: Chart, width: int, room: int, rows: int) -> Block:
        """The table, with a map or two beside it, over the chart."""
        if room - rows < LEAST_CHART_ROWS or not self.shows("curves"):
            rows = room
        results = self._results(self._table_width(width - self.card_columns()), rows)
        upper = beside(results, self.routes(width - widest(results), rows, filling=True), gap=0)
        return upper + self.curve(chart, width, room - rows)

    def _table_width(self, most: int) -> int:
        written = score_table(self.lab.mode_of(Compare), self._scoring(), most - TABLE_MARGINS)
        return min(widest(written) + TABLE_MARGINS, most)

    def _route_rows(self, room: int, results: int) -> int:
        if room >= ROOMY_ROWS:
            return min(room * 4 // 7 + 2 * (results > FEW + 1), room - results - 1)
        return max(min(self._map_rows(), room // 2), room - results - CHART_ROWS)

    def _map_rows(self) -> int:
        """The fewest that show it whole."""
        return self.lab.layout.height + 2 - self.lab.layout.is_plain

    def _without_map(self, width: int, height: int) -> Block:
        mode, (returns, moves) = self.lab.mode_of(Compare), self._charts()
        if not mode.results:
            world = states.Depiction(self.world)
            return self.part("board", self.states.draw(world, width - 1, height))
        rows = len(mode.learners) + 1
        results = self._results(width, rows + max(rows + 1, 6) * (height >= ROOMY_ROWS))
        (left, right), room = split(width, (1, 1), gap=0), height - len(results) - 1
        if not self.shows("returns"):
            return stack(results, self.curve(moves, width, room), height=height)
        both = beside(self.curve(returns, left, room), self.curve(moves, right, room), gap=0)
        return stack(results, both, height=height)

    def _results(self, width: int, height: int) -> Block:
        mode = self.lab.mode_of(Compare)
        return self.card("results", "", partial(draw_scores, mode, self._scoring()), width, height)

    def _so_far(self, mode: Compare) -> Span:
        runs = mode.runs
        if not mode.results and self.page.allows("compare"):
            return Span(
                tr("Space trains {runs} agents of each kind in this world.", runs=runs), "gold"
            )
        if mode.finished() or not mode.results:
            return Span(tr("{runs} agents of each kind", runs=runs), "bold")
        done = span_of(mode.runs_behind())
        if self.page.runner.busy:
            return Span(tr("{done} of {runs} agents charted so far", done=done, runs=runs), "gold")
        return Span(tr("Stopped at {done} of {runs} agents.", done=done, runs=runs), "gold")
