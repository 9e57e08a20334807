"""One walker, and a lane for each predictor, in which the episode's credit flows back."""

from functools import partial

from rltui.common.language import tr
from rltui.labs.predict.charts import COLOURS
from rltui.labs.predict.strip import Strip
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    bar,
    beside,
    fill,
    joined,
    number,
    spread,
    widest,
    width_of,
)
from rltui.ui.drawing.panels import centred, padding, panel
from rltui.ui.keys import Key, arrows, out_of_footer
from rltui.ui.views.grid.board import draw_board
from rltui.ui.views.grid.markings import Markings
from rltui.ui.views.grid.sizes import COMPACT, fitting
from rltui.ui.views.predict.base import PredictView
from rltui.ui.views.predict.lane import WAITING, Lane, draw_lane
from rltui.ui.views.predict.stage import HOP, Spacing, draw_stage
from rltui.ui.views.predict.update import (
    LONGEST_ROUTE,
    describe_exit,
    describe_move,
    describe_route,
    draw_update,
)
from rltui.ui.views.states.names import longest
from rltui.ui.views.view import FLAT_OUT
from rltui.worlds.maps.world import MapWorld

MOVING = ("step", "move", "episode")
SIDE, WIDE_SIDE = 35, 42
ROWS_FOR_A_CHART = 8
ROWS_FOR_A_MAP = 6
TALLEST_STAGE = 14


class CreditView(PredictView):
    def about(self) -> str:
        return tr(
            "The walker follows a fixed policy, and three agents learn its values from the same "
            "moves. A bar is a guess, faded unless this episode has changed it; the ticks beside "
            "it mark the truth. Arcs carry the last move's credit back. In most worlds the bars "
            "follow the walker's own path. If you steer, they learn the values of your steering."
        )

    def paces(self) -> tuple[tuple[float, ...], float]:
        return (1, 2, 4, 12, 60, FLAT_OUT), 4

    def keys(self) -> list[Key]:
        going = [
            self.key("space", tr("its move"), "step"),
            self.key("enter", tr("one episode"), "episode"),
        ]
        if ways := " ".join(self.lab.ways):
            going.append(arrows(tr("steer"), lambda to: self.page.act("move", to=to), "move", ways))
            # For when the arrows are turning a setting.
            going.append(self.key("z", tr("steer left"), "move", False, to="left"))
            going.append(self.key("x", tr("steer right"), "move", False, to="right"))
        if self.lab.finished():
            going = [self.key("r", tr("restart"), "restart"), *out_of_footer(going)]
        return [*going, self.key("a", tr("race"), "race")]

    def motion_seconds(self, action: str) -> float:
        if action not in MOVING or not self.lab.moves() or self.lab.finished():
            return 0
        return 1.1 if self.lab.walk.over else 0.6

    def draw(self, width: int, height: int) -> Block:
        top, names = self.top(self._status(width), width), self.predictors
        room, progress = height - len(top), self.progress(*MOVING)
        side = (WIDE_SIDE if width >= 120 else SIDE) if self.shows("update") and width >= 60 else 0
        across = width - 2 - side
        if across < 20 or room < 1 + 2 * len(names):
            return top
        pitch = min(max(longest(self.lab.world.states) + 1, 7), 12)
        strip = Strip(self.lab, max(across // pitch, 3), across // 2)
        spacing = Spacing.of(strip, across)
        stage, each = self._rows(room, len(names))
        lines = top + self._upper(strip, spacing, side, stage, progress)
        columns = {name: strip.columns(name) for name in names}
        extent = [
            *(place.reward for place in strip.places if place.terminal and not strip.is_path),
            *(
                value
                for lane in columns.values()
                for column in lane.values()
                for value in column[:2]
            ),
            *(strip.truths if self.shows("truth") else ()),
        ]
        gap, truth = each >= 6, self.shows("truth")
        for name in names:
            title = [] if side else self._title(name, 0)
            lane = Lane(
                strip, spacing, columns[name], series_ink(COLOURS[name]), extent, truth, title
            )
            bars = self.part(name, draw_lane(lane, each - gap, progress))
            heading = self._title(name, side - 1 - 2 * padding(side - 1))
            card = self.card(
                "update", heading, partial(draw_update, self.lab, name), side, each - gap
            )
            lines += [*[[]] * gap, *beside(bars, card, gap=0)]
        return lines

    def _rows(self, room: int, lanes: int) -> tuple[int, int]:
        """The stage's, and each lane's."""
        share = 0.36 if self._has_map else 0.27 if lanes > 2 else 0.4
        stage = max(min(round(room * share), TALLEST_STAGE), 3 if room >= 3 + 3 * lanes else 1)
        each = (room - stage) // max(lanes, 1)
        return room - each * lanes, each

    @property
    def _has_map(self) -> bool:
        return isinstance(self.lab.world, MapWorld)

    def _status(self, width: int) -> Line:
        lab = self.lab
        done = tr(
            "{done:,} of {episodes:,} episodes",
            done=lab.episodes_done(),
            episodes=lab.settings.episodes,
        )
        if not (lab.episodes_done() or lab.world.mdp.terminated.any()):
            done = tr("A walk with no end")
        line: Line = [Span(done, "bold")]
        notes = [Span(tr("move {count:,}", count=len(lab.walk.steps)))]
        if lab.moves() > len(lab.walk.steps):
            notes.append(Span(tr("{count:,} in all", count=lab.moves())))
        fresh = not (lab.walk.steps or self.page.runner.busy) and self.page.allows("step")
        if fresh:
            notes = [Span(tr("Space makes a move."), "gold")]
        elif exit_sum := describe_exit(lab):
            notes = [Span(exit_sum)]
        elif lab.walk.over and not lab.walk.terminated:
            notes.append(Span(tr("stopped before its end"), "bad"))
        if self.shows("truth"):
            notes.append(Span("⠒ " + tr("true value"), "dim"))
        if any(map(lab.walk.waiting, self.predictors)):
            notes.append(Span(f"{WAITING} " + tr("update due"), "dim"))
        if fresh and self.page.allows("finish"):
            end = Span(tr("End plays all."), "gold")
            everything = joined([line, *([note] for note in (*notes, end))], "   ")
            if width_of([*everything, *self.conditions()]) + 2 < width:
                notes.insert(1, end)
        for note in notes:
            line = [*line, "   ", note] if width_of([*line, note]) + 4 < width else line
        return line

    def _title(self, name: str, width: int) -> Line:
        """With its error on the right, if that fits the `width`. With 0, anything fits."""
        alpha = Span(f"  α {self.lab.settings.dials(name).alpha:g}", "dim")
        left, error = [self.label(name), alpha], self.lab.read(f"error[{name}]")
        if error is None or not self.shows("truth"):
            return left
        right = [Span(f"RMS {number(error, 3, 5)}", "dim")]
        return spread(left, right, width) if width_of([*left, *right]) < width else left

    def _upper(
        self, strip: Strip, spacing: Spacing, side: int, rows: int, progress: float
    ) -> Block:
        """The world, and beside it the curves, or else the news."""
        charted = side and rows >= ROWS_FOR_A_CHART and self.shows("curves") and self.shows("truth")
        news = partial(self.card, "update", "", self._news)
        curves = (self.curves if charted else news)(side, rows)
        if self._has_map and rows > ROWS_FOR_A_MAP:
            world = self._map(spacing.width, rows - 1, progress) + draw_stage(
                strip, spacing, 1, progress
            )
        else:
            world = draw_stage(strip, spacing, rows, progress)
        return beside(
            self.part("board", world) or [[" " * (spacing.width + 1)]] * rows, curves, gap=0
        )

    def _news(self, width: int, height: int) -> Block:
        """The last move, and how far each predictor is from the truth, or else the route."""
        lines = [describe_move(self.lab, width)]
        errors = {name: self.lab.read(f"error[{name}]") for name in self.predictors}
        if self.shows("truth") and self.lab.is_measurable and 1 < len(errors) <= height - 2:
            worst = max(max(each.values(), default=0) for each in self.lab.errors.values())
            longest_bar = max(worst, *(error or 0 for error in errors.values()), 1e-9)
            labels: Block = [[self.label(name)] for name in errors]
            length = width - widest(labels) - 2
            bars: Block = [
                [bar((error or 0) / longest_bar, length, series_ink(COLOURS[name]))]
                for name, error in errors.items()
            ]
            heading: Line = [Span(tr("RMS error: shorter is better"), "dim")]
            lines += [*[[]] * (height > len(errors) + 3), heading, *beside(labels, bars)]
        elif height > 2:
            lines += [[], *describe_route(self.lab, width, height - 2)]
        return lines[:height]

    def _map(self, width: int, rows: int, progress: float) -> Block:
        world, walk = self.lab.world, self.lab.walk
        assert isinstance(world, MapWorld)
        route = [*(state for state, _, _ in walk.steps[-LONGEST_ROUTE:]), walk.at]
        markings = Markings(world.layout, slip=self.lab.settings.slip, walker=walk.at, route=route)
        markings.step, markings.progress = self.lab.last_step(), min(progress / HOP, 1)
        room = width - 2 * padding(width)
        board = draw_board(markings, fitting(world.layout, room, rows) or COMPACT, room, rows)
        return panel("", fill(centred(board, room, rows), rows), width)
