"""Results over many casinos: the arena, and the sweep of one agent's number."""

from collections.abc import Sequence
from functools import partial

from rltui.common.language import tr
from rltui.labs.charts import Chart
from rltui.labs.curves import Estimate
from rltui.labs.slots.arena import Arena, Sweep
from rltui.labs.slots.entrants import Entrant
from rltui.labs.slots.results import Results
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.lines import Block, Line, Span, beside, indent, joined, stack, window, wrap
from rltui.ui.drawing.panels import split
from rltui.ui.keys import Key, key
from rltui.ui.views.slots.cast import Character, robot
from rltui.ui.views.slots.lanes import Lane, draw_lanes
from rltui.ui.views.slots.layout import ROOMY
from rltui.ui.views.slots.podium import LEAST_ROWS, Finisher, draw_podium
from rltui.ui.views.slots.street import draw_street
from rltui.ui.views.slots.view import AgentsView

NOTHING = Span("·", "dim")


class ArenaView(AgentsView):
    _chart = 0
    """Which of the charts is the large one, or the only one."""

    def about(self) -> str:
        return tr(
            "Every agent plays in many casinos, so that luck averages out. Regret is what "
            "it lost, on average, by not pulling the best machine. ± is the standard error."
        )

    def keys(self) -> list[Key]:
        return [
            self.key(self.go_keys("a"), tr("run"), "arena"),
            *self.agent_keys(),
            key("v", tr("next chart"), self._next_chart, "arena"),
            self.key("w", tr("sweep"), "sweep"),
        ]

    def _next_chart(self) -> None:
        self._chart = (self._chart + 1) % len(self.lab.mode.charts())

    def draw_with(self, entrant: Entrant, width: int, height: int) -> Block:
        cast = [robot(index, each) for index, each in enumerate(self.lab.line_up)]
        top = [_status(self, self._progress())]
        if self.shows("results"):
            room = height * 2 // 5 if self.shows("chart") else height - 2
            each = min(max(room // len(cast), 1), 4 if height >= ROOMY else 2)
            rows = min(each * len(cast) + 1, height - 1)
            top += self.card("results", "", partial(self._standings, cast), width - 1, rows)
        else:
            top += wrap([" ", *joined(([who.tag] for who in cast), "   ")], width)
        room = height - len(top) - (height > 18)
        return stack(top, self._charts(cast, width - 1, room), height=height)

    def _charts(self, cast: Sequence[Character], width: int, rows: int) -> Block:
        arena = self.lab.mode_of(Arena)
        charts = list(arena.charts().values())
        main, *others = charts[self._chart :] + charts[: self._chart]
        if not any(each.played or each.under_way for each in arena.results):
            return _street(self, cast, width, rows)
        if width < 95 or rows < 18:
            return _chart(self, main, width, rows)
        left = width - max(width * 2 // 5, 41)
        small = map(partial(_chart, self), others, [width - left] * 2, split(rows, (1, 1)))
        return beside(_chart(self, main, left, rows), stack(*small, height=rows), gap=0)

    def _progress(self) -> str:
        played = self.lab.mode_of(Arena).played()
        return (
            "  " + tr("{played:,} so far", played=played)
            if played and not self.lab.finished()
            else ""
        )

    def _standings(self, cast: Sequence[Character], width: int, rows: int) -> Block:
        arena, lanes = self.lab.mode_of(Arena), []
        places = arena.places() if len(cast) > 1 else []
        regrets = [each.regret_so_far.mean if each.played else 0 for each in arena.results]
        for index in window(len(cast), rows - 1, self.lab.chosen):
            who, won = cast[index], bool(places) and places[index] == 1
            name = ["▶ " if index == self.lab.chosen else "  ", who.tag]
            if places and width >= 90:
                name.insert(0, Span(f"#{places[index]:<2} ", "gold bold" if won else "dim"))
            figures = _figures(arena.results[index] if arena.results else None)
            if won:
                figures[0] = figures[0]._replace(ink="gold bold")
            share = regrets[index] / (max(regrets) or 1) if regrets else 0
            lanes.append(Lane(who, name, share if len(cast) > 1 else None, figures, cheering=won))
        heads = [tr("regret"), tr("$ per pull"), tr("late pulls on best"), tr("tried")]
        return draw_lanes(lanes, width, rows, heads, spare=(2, 3, 1))


class SweepView(AgentsView):
    def about(self) -> str:
        return tr("The arena, run once for each setting of one agent's ε, τ, c or α.")

    def keys(self) -> list[Key]:
        has_dial = bool(self.lab.entrant and self.lab.entrant.dial)
        sweep = self.key(self.go_keys(), tr("sweep"), "sweep", in_footer=has_dial)
        return [sweep, *self.agent_keys(turning=False)]

    def draw_with(self, entrant: Entrant, width: int, height: int) -> Block:
        who, rows = robot(self.lab.chosen, entrant), height - 1
        if entrant.dial is None:
            why = tr(
                "{name} has no ε, τ, c or α to sweep. Choose another agent.", name=entrant.label
            )
            return indent(draw_street((who,), why, width - 2, height))
        left = (width * 11 // 20 if self.shows("results") else width - 1) * self.shows("chart")
        sweep = self.lab.mode_of(Sweep)
        status = _status(self, "  " + entrant.label_for_any_dial)
        if left and not sweep.regrets():
            return [status, *_street(self, [who], width - 1, rows)]
        chart = sweep.charts()["regret"]
        if left <= 74:
            chart = chart._replace(x=chart.x._replace(ticks=chart.x.ticks[::2]))
        plot = _chart(self, chart, left, rows)
        results = self._results(who, entrant.dial.symbol, width - left - 1, rows)
        return [status, *beside(plot, results, gap=0)]

    def _results(self, who: Character, symbol: str, width: int, rows: int) -> Block:
        """Where there are too few rows to space the standings out, a podium takes the rest."""
        sweep, standings = self.lab.mode_of(Sweep), partial(self._standings, who, symbol)
        regrets, count = sweep.regrets(), len(sweep.playing())
        spare = rows - count - 1
        if not (self.lab.finished() and regrets and LEAST_ROWS <= spare < count):
            return self.card("results", "", standings, width, rows)
        finishers = [
            Finisher(
                who,
                1 + sum(other.mean < regrets[each].mean for other in regrets.values()),
                f"{symbol} {each.number:g}",
            )
            for each in sorted(regrets, key=lambda each: regrets[each].mean)
        ]
        podium = draw_podium(finishers, width - 1, spare, False, 1).block()
        return self.card("results", "", standings, width, count + 1) + self.part("results", podium)

    def _standings(self, who: Character, symbol: str, width: int, rows: int) -> Block:
        sweep, lanes = self.lab.mode_of(Sweep), []
        regrets, leader = sweep.regrets(), sweep.leader()
        worst = max((regret.mean for regret in regrets.values()), default=0) or 1
        for entrant in sweep.playing():
            regret = regrets.get(entrant)
            won = bool(regret and leader and leader.entrant == entrant)
            ink = "gold bold" if won else ""
            name = [Span("★ " if won else "  ", ink), Span(f"{symbol} {entrant.number:g}", ink)]
            figure = Span(regret.text(), ink) if regret else NOTHING
            lanes.append(Lane(who, name, regret.mean / worst if regret else 0, [figure], "", won))
        best = next((index for index, lane in enumerate(lanes) if lane.cheering), 0)
        shown = [lanes[index] for index in window(len(lanes), rows - 1, best)]
        return draw_lanes(shown, width, rows, [tr("regret")])


def _chart(view: AgentsView, chart: Chart, width: int, rows: int) -> Block:
    return view.card("chart", "", partial(draw_chart, chart), width, rows) if rows > 4 else []


def _street(view: AgentsView, cast: Sequence[Character], width: int, rows: int) -> Block:
    """In the chart's place, but without its axes, between which scenery would read as data."""
    if rows <= 4 or width < 2:
        return []
    return view.part("chart", draw_street(tuple(cast), _advice(view), width - 1, rows))


def _advice(view: AgentsView) -> str:
    lab, page = view.lab, view.page
    waiting = not lab.finished() and not page.runner.busy and page.allows(lab.mode.name)
    return tr("Space runs them.") if waiting else ""


def _status(view: AgentsView, detail: str) -> Line:
    runs, pulls = view.lab.settings.runs, view.lab.settings.pulls
    size = tr("{runs:,} casinos, {pulls:,} pulls each", runs=runs, pulls=pulls)
    return [" ", Span(size, "bold"), Span(detail, "dim"), "   ", Span(_advice(view), "gold")]


def _figures(results: Results | None) -> list[Span]:
    if results is None or not results.played:
        return [NOTHING] * 4
    if not results.complete:
        return [Span(results.regret_so_far.text(), "dim"), NOTHING, NOTHING, NOTHING]
    share, error = results.best_share
    return [
        Span(results.regret.text(), "bold"),
        Span(results.reward.text(2)),
        Span(Estimate(100 * share, None if error is None else 100 * error).text() + "%"),
        Span(f"{results.tried:.1f}"),
    ]
