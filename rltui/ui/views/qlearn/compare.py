"""A hundred learners of each kind, side by side."""

from collections.abc import Mapping

import numpy as np

from rltui.common.language import tr
from rltui.labs.qlearn import verdict
from rltui.labs.qlearn.beliefs import Beliefs
from rltui.labs.qlearn.experiment import Results
from rltui.labs.qlearn.learners import LEARNERS
from rltui.labs.qlearn.modes import Compare
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.inks import marker, series_ink
from rltui.ui.drawing.lines import Block, Line, Span, beside, number, stack, table, widest, width_of
from rltui.ui.keys import Key
from rltui.ui.views import states
from rltui.ui.views.grid.board import draw_board, fitting
from rltui.ui.views.grid.cells import COMPACT, MINIATURE, Size
from rltui.ui.views.grid.legend import legend
from rltui.ui.views.qlearn.base import LearnerView

CHART_HEIGHT = 9


class CompareView(LearnerView):
    def about(self) -> str:
        return tr(
            "{runs} agents of each kind learn this world. The final return is their mean over "
            "the last tenth of the episodes (± the standard error), and the value error is "
            "their distance from the optimal values. On a map, the first agent's "
            "favourite moves are drawn. They may loop, since it gets out by exploring.",
            runs=self.lab.mode_of(Compare).runs,
        )

    def keys(self) -> list[Key]:
        return [self.key("space enter a", tr("compare"), "compare")]

    def draw(self, width: int, height: int) -> Block:
        mode = self.lab.mode_of(Compare)
        if not mode.results:
            return self._invitation(width, height)
        results, charts = self.part("results", _table(mode.results)), mode.charts()
        if not mode.finished():
            results.append([" ", Span(self._so_far(mode), "gold")])
        if not self.lab.has_map:
            room = height - len(results) - 1
            both = (draw_chart(chart, (width - 4) // 2, room) for chart in charts.values())
            return stack(results, self.part("curves", beside(*both)), height=height)
        routes = self.part("board", self._routes(mode.results, width, min(height // 2 - 1, 12)))
        if (room := height - len(results) - len(routes)) >= CHART_HEIGHT:
            plot = draw_chart(charts["return"], width - 2, room - 2 if room > 11 else room)
            return stack(results, routes, self.part("curves", plot), height=height)
        plot = draw_chart(charts["return"], width - widest(results) - 4, height - len(routes))
        return stack(beside(results, self.part("curves", plot)), routes, height=height)

    def _so_far(self, mode: Compare) -> str:
        done = min(len(each.final_returns) for each in mode.results.values())
        if self.page.runner.busy:
            return tr("{done} of {runs} agents so far", done=done, runs=mode.runs)
        return tr("Stopped at {done} of {runs} agents.", done=done, runs=mode.runs)

    def _invitation(self, width: int, height: int) -> Block:
        note = tr(
            "Space trains {runs} agents of each kind in this world.",
            runs=self.lab.mode_of(Compare).runs,
        )
        top: Block = [
            self.status(width),
            [" ", Span(note if self.page.allows("compare") else "", "gold")],
        ]
        if self.lab.has_map:
            return top + self.arrange(self.picture(), None, None, width, height - 2)
        return top + self.part(
            "board", self.states.draw(states.Picture(self.world), width - 2, height - 2)
        )

    def _routes(self, everyone: Mapping[str, Results], width: int, height: int) -> Block:
        each, maps, layout = width // len(everyone) - 3, [], self.lab.layout
        size = fitting(layout, [MINIATURE, COMPACT], each, height)
        for index, (name, results) in enumerate(everyone.items()):
            lost = results.first and verdict.is_lost(results.first)
            whose = tr("one agent's route loops") if lost else tr("one agent's route")
            heading: Line = [_label(index, name), Span(f" {whose}", "bad" if lost else "dim")]
            heading = heading if width_of(heading) <= each + 2 else heading[:1]
            maps.append([heading, *self._route(results.first, size, each, height)])
        return beside(*maps, gap=3) + legend(layout, width - 2, (size or COMPACT).width)

    def _route(self, beliefs: Beliefs | None, size: Size | None, width: int, height: int) -> Block:
        picture = self.picture()
        if beliefs:
            on_route = self.lab.map_world.route(beliefs.policy)
            picture.arrows = np.zeros(beliefs.q.shape, dtype=bool)
            picture.arrows[on_route, beliefs.policy[on_route]] = True
            picture.inks = dict.fromkeys(on_route, "gold bold")
        if size is None:  # only a part can show, so let it be where the route begins
            picture.walker = picture.layout.start
        return draw_board(picture, size or COMPACT, width, height)[:-1]


def _label(index: int, name: str) -> Span:
    return Span(f"{marker(index)} {tr(LEARNERS[name].label)}", series_ink(index))


def _table(everyone: Mapping[str, Results]) -> Block:
    """Its numbers sharpen as the runs come in."""
    costs = any(results.world.seeks_least for results in everyone.values())
    heads = (
        "",
        tr("final cost") if costs else tr("final return"),
        tr("value error"),
        tr("cut short"),
    )
    rows: list[list[Span | str]] = [[Span(head, "dim") for head in heads]]
    for index, (name, results) in enumerate(everyone.items()):
        error = results.error()
        final = results.final_return().text(2) if results.episodes else "·"
        rows.append(
            [
                _label(index, name),
                Span(final, "bold" if results.done else "dim"),
                "·" if error is None else Span(number(error), "" if results.done else "dim"),
                f"{results.share_cut_short:.0%}",
            ]
        )
    columns = 4 if any(each.share_cut_short >= 0.01 for each in everyone.values()) else 3
    return table([row[:columns] for row in rows], "<>>>"[:columns])
