"""Results over many casinos: the arena, and the sweep of one agent's number."""

from rltui.common.language import tr
from rltui.labs.curves import Estimate
from rltui.labs.slots.arena import Arena, Sweep
from rltui.labs.slots.entrants import Entrant
from rltui.labs.slots.results import Results
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.lines import Block, Cells, Line, Span, beside, stack, table, widest, wrap
from rltui.ui.keys import Key, key
from rltui.ui.views.slots.view import AgentsView, name_tag


class ArenaView(AgentsView):
    _chart = 0
    """Which of the charts shows, where only one fits."""

    def about(self) -> str:
        return tr(
            "Every agent plays in many casinos, so that luck averages out. Regret is what "
            "it lost, on average, by not pulling the best machine. ± is the standard error."
        )

    def keys(self) -> list[Key]:
        return [
            self.key("space enter a", tr("run"), "arena"),
            *self.agent_keys(),
            key("v", tr("next chart"), self._next_chart, "arena"),
            self.key("w", tr("sweep"), "sweep"),
        ]

    def _next_chart(self) -> None:
        self._chart = (self._chart + 1) % len(self.lab.mode.charts())

    def draw_with(self, entrant: Entrant, width: int, height: int) -> Block:
        top = [_status(self, self._progress()), *self.part("results", self._table())]
        room = height - len(top) - (height > 18)
        charts = list(self.lab.mode.charts().values())

        def drawn(which: int, width: int, height: int) -> Block:
            return self.part("chart", draw_chart(charts[which], width, height))

        if width >= 100 and room >= 20:
            half = (width - 5) // 2
            lower = beside(drawn(1, half, room // 2), drawn(2, half, room // 2), gap=1)
            return stack(top, drawn(0, width - 2, room - room // 2) + lower, height=height)
        return stack(top, drawn(self._chart, width - 2, room), height=height)

    def _progress(self) -> str:
        played = self.lab.mode_of(Arena).played()
        return (
            "  " + tr("{played:,} so far", played=played)
            if played and not self.lab.finished()
            else ""
        )

    def _table(self) -> Block:
        results = self.lab.mode_of(Arena).results
        heads = ["", tr("regret"), tr("$ per pull"), tr("late pulls on best"), tr("tried")]
        rows: list[Cells] = [[Span(head, "dim") for head in heads]]
        for index, entrant in enumerate(self.lab.line_up):
            name = name_tag(index + 1, entrant.label)
            pointer = "▶ " if index == self.lab.chosen else "  "
            figures = _figures(results[index] if results else None)
            rows.append([name._replace(text=pointer + name.text), *figures])
        return table(rows, "<>>>>", gap=2)


class SweepView(AgentsView):
    def about(self) -> str:
        return tr("The arena, run once for each setting of one agent's ε, τ or c.")

    def keys(self) -> list[Key]:
        has_dial = bool(self.lab.entrant and self.lab.entrant.dial)
        sweep = self.key("space enter", tr("sweep"), "sweep", in_footer=has_dial)
        return [sweep, *self.agent_keys()[-1:]]

    def draw_with(self, entrant: Entrant, width: int, height: int) -> Block:
        if entrant.dial is None:
            why = tr("{name} has no number to sweep. Choose another agent.", name=entrant.label)
            return wrap(" " + why, width)
        results = self.part("results", self._table(entrant.dial.symbol))
        room = width - max(widest(results), 24) - 4
        chart = self.lab.mode.charts()["regret"]
        if room <= 70:
            chart = chart._replace(x=chart.x._replace(ticks=chart.x.ticks[::2]))
        plot = self.part("chart", draw_chart(chart, room, height - 1))
        return [_status(self), *beside(plot, results)]

    def _table(self, symbol: str) -> Block:
        sweep = self.lab.mode_of(Sweep)
        regrets, leader = sweep.regrets(), sweep.leader()
        rows: list[Cells] = [[Span(symbol, "dim"), Span(tr("regret"), "dim"), ""]]
        for entrant in sweep.playing():
            stop, regret = f"{entrant.number:g}", regrets.get(entrant)
            if regret and leader and leader.entrant == entrant:
                rows.append([stop, Span(regret.text(), "gold bold"), Span("★", "gold")])
            else:
                rows.append([stop, regret.text() if regret else "·", ""])
        return table(rows, ">><")


def _status(view: AgentsView, progress: str = "") -> Line:
    lab, page = view.lab, view.page
    size = tr(
        "{runs:,} casinos, {pulls:,} pulls each", runs=lab.settings.runs, pulls=lab.settings.pulls
    )
    waiting = not lab.finished() and not page.runner.busy and page.allows(lab.mode.name)
    advice = tr("Space runs them.") if waiting else ""
    return [" ", Span(size, "bold"), Span(progress, "dim"), "   ", Span(advice, "gold")]


def _figures(results: Results | None) -> list[Span | str]:
    if results is None or not results.played:
        return ["·"] * 4
    if not results.complete:
        return [Span(results.regret_so_far.text(), "dim"), "·", "·", "·"]
    share, error = results.best_share
    return [
        Span(results.regret.text(), "bold"),
        results.reward.text(2),
        Estimate(100 * share, None if error is None else 100 * error).text() + "%",
        f"{results.tried:.1f}",
    ]
