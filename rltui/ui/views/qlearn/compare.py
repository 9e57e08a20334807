"""A hundred learners of each kind, side by side."""

from functools import partial

from rltui.common.language import tr
from rltui.labs.charts import Chart
from rltui.labs.qlearn import verdict
from rltui.labs.qlearn.beliefs import Beliefs
from rltui.labs.qlearn.charts import empty_curves
from rltui.labs.qlearn.experiment import Results
from rltui.labs.qlearn.modes import Compare
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import Block, Line, Span, beside, indent, stack, widest, width_of
from rltui.ui.drawing.panels import centred, padding, panel, split
from rltui.ui.keys import Key
from rltui.ui.views import states
from rltui.ui.views.grid.board import draw_board
from rltui.ui.views.grid.legend import legend
from rltui.ui.views.grid.markings import Markings
from rltui.ui.views.grid.sizes import COMPACT, fitting
from rltui.ui.views.qlearn.base import LearnerView
from rltui.ui.views.qlearn.scores import draw_scores, learner_label, score_table

CHART_ROWS = 9
ROOMY_ROWS = 26


class CompareView(LearnerView):
    def about(self) -> str:
        return tr(
            "{runs} agents of each kind learn this world. The final return is their mean over "
            "the last tenth of the episodes (± the standard error), and the value error is "
            "their distance from the optimal values. A map shows the commonest route of their "
            "favourite moves, and how many take it. It may loop, since they get out by exploring.",
            runs=self.lab.mode_of(Compare).runs,
        )

    def keys(self) -> list[Key]:
        return [self.key("space enter a", tr("compare"), "compare")]

    def draw(self, width: int, height: int) -> Block:
        mode = self.lab.mode_of(Compare)
        top: Block = [self.with_knobs([" ", self._so_far(mode)], width)]
        room, rows = height - len(top), len(mode.learners) + 1
        returns, moves = (
            mode.charts() or empty_curves(self.lab.world, self.lab.settings.episodes)
        ).values()
        if not self.lab.has_map:
            return top + self._without_map(returns, moves, width - 1, room)
        if not self.shows("curves"):
            lower = rows + 6 if room >= ROOMY_ROWS else rows
            routes = self._routes(width - 1, room - lower - 1)
            return top + stack(
                routes, self._results(width - 1, room - len(routes) - 1), height=room
            )
        routes = self._routes(width - 1, self._route_rows(room, rows))
        rest = room - len(routes) - (room >= ROOMY_ROWS)
        if room < ROOMY_ROWS and rest - rows >= CHART_ROWS:
            results = self._results(width - 1, rows)
            return top + results + routes + self.curve(returns, width - 1, rest - len(results))
        results = self._results(widest(score_table(mode)) + 5, rest)
        curve = self.curve(returns, width - 1 - widest(results), rest)
        return top + stack(routes, beside(results, curve, gap=0), height=room)

    def _route_rows(self, room: int, results: int) -> int:
        if room >= ROOMY_ROWS:
            return room * 4 // 7
        whole = self.lab.layout.height + 2 - self.lab.layout.is_plain
        return max(min(whole, room // 2), room - results - CHART_ROWS)

    def _without_map(self, returns: Chart, moves: Chart, width: int, height: int) -> Block:
        mode = self.lab.mode_of(Compare)
        if not mode.results:
            world = states.Depiction(self.world)
            return self.part("board", self.states.draw(world, width - 1, height))
        results = self._results(width, len(mode.learners) + 1 + 6 * (height >= ROOMY_ROWS))
        (left, right), room = split(width, (1, 1), gap=0), height - len(results) - 1
        both = beside(self.curve(returns, left, room), self.curve(moves, right, room), gap=0)
        return stack(results, both, height=height)

    def _results(self, width: int, height: int) -> Block:
        mode = self.lab.mode_of(Compare)
        return self.card("results", "", partial(draw_scores, mode), width, height)

    def _so_far(self, mode: Compare) -> Span:
        runs = mode.runs
        if not mode.results and self.page.allows("compare"):
            return Span(
                tr("Space trains {runs} agents of each kind in this world.", runs=runs), "gold"
            )
        if mode.finished() or not mode.results:
            return Span(tr("{runs} agents of each kind", runs=runs), "bold")
        done = min(len(each.final_returns) for each in mode.results.values())
        if self.page.runner.busy:
            return Span(tr("{done} of {runs} agents so far", done=done, runs=runs), "gold")
        return Span(tr("Stopped at {done} of {runs} agents.", done=done, runs=runs), "gold")

    def _routes(self, width: int, height: int) -> Block:
        """A map for each kind of learner, no taller than it needs to be."""
        mode, layout = self.lab.mode_of(Compare), self.lab.layout
        each = width // len(mode.learners) - 1
        room = each - 2 * padding(each)
        size = fitting(layout, room, height) or COMPACT
        marks = indent(legend(layout, width - 2, size.width)) if size.rows <= 2 else []
        if fitting(layout, room, height - len(marks)) is None and size is not COMPACT:
            marks = []
        size = fitting(layout, room, height - len(marks)) or COMPACT
        maps = []
        for index, name in enumerate(mode.learners):
            results = mode.results.get(name)
            route = self._route(index, next(iter(results.commonest()), None) if results else None)
            board = draw_board(route, size, room, height - len(marks))[:-1]
            card = panel(_heading(index, name, results, room), centred(board, room, 0), each)
            maps.append(self.part("board", card))
        return beside(*maps, gap=0) + (marks if self.shows("board") else [])

    def _route(self, index: int, beliefs: Beliefs | None) -> Markings:
        """The robot stands at the start, so that a map too large to fit shows that part."""
        markings, world = self.markings(), self.lab.map_world
        markings.click, markings.walker = None, world.layout.start
        if beliefs and self.shows("arrows"):
            route = world.route(beliefs.policy)
            # One step more closes a loop.
            markings.route = [*route, int(world.neighbour[route[-1], beliefs.policy[route[-1]]])]
            markings.route_colour = series_ink(index)
        return markings


def _heading(index: int, name: str, results: Results | None, width: int) -> Line:
    label, words = learner_label(index, name), Span(" " + tr("commonest route"), "dim")
    if results and (alike := results.commonest()):
        if verdict.is_lost(alike[0]):
            words = Span(" " + tr("commonest route loops"), "bad")
        share = Span(f" {len(alike)}/{len(results.final_returns)}", "dim")
        if width_of([label, words, share]) <= width:
            return [label, words, share]
    return [label, words] if width_of([label, words]) <= width else [label]
