"""The planning lab on a map."""

from dataclasses import replace
from typing import ClassVar

from rltui.common.language import phrase, tr
from rltui.labs.grid.flows import Flows, flows_of
from rltui.labs.grid.lab import Grid
from rltui.labs.planning.microscope import Update
from rltui.labs.planning.walks import Stride
from rltui.rl.arrays import Floats
from rltui.ui.drawing.lines import Block, wrap
from rltui.ui.keys import Key, arrows
from rltui.ui.views.grid.arrangement import Panels
from rltui.ui.views.grid.editor import EditorView
from rltui.ui.views.grid.legend import described
from rltui.ui.views.grid.mapview import MapView
from rltui.ui.views.grid.markings import Markings
from rltui.ui.views.grid.panels import WIDE, MoveSums
from rltui.ui.views.grid.robot import seconds_for
from rltui.ui.views.planning import SweepView, WalkView
from rltui.worlds.maps.world import ARROWS

LEDGER_ROWS = 7
MOST_FLOWING = 2000
"""A map with more squares has no tiles for values to flow across."""


class GridPlan(MapView[Grid], SweepView[Grid]):
    one_state: ClassVar = ("square", phrase("one square"))
    part_done: ClassVar = phrase("+ {done} of {count} squares")
    switched: ClassVar = phrase("improved: {count} arrows turned")
    evaluated: ClassVar = phrase("evaluated these arrows")
    subject: ClassVar = phrase("Square {name}")

    def about(self) -> str:
        return tr(
            "Each square shows its value, the return to expect from there, and its best moves. A "
            "sweep updates every square from its neighbours' values. Turning a setting shows the "
            "new answer at once; r goes back to sweep 0."
        )

    def keys(self) -> list[Key]:
        cursor, *zoom = self.cursor_keys()
        return self.sweep_keys([*zoom, cursor])

    def draw(self, width: int, height: int) -> Block:
        top = self.top(width)
        microscope = self.if_shown("microscope", self.still(self._microscope))
        cards = microscope, self.if_shown("chart", self.chart)
        markings = self.page.motion.once("board", self.board)
        if markings.flows:
            markings = replace(markings, progress=self.sweeping)
        panels = Panels(*cards, self._microscope_rows)
        return top + self.arrange(markings, panels, width, height - len(top))

    def motion_seconds(self, action: str) -> float:
        return super().motion_seconds(action) if len(self.values) <= MOST_FLOWING else 0

    def _microscope_rows(self, width: int) -> int:
        """A title and a table, with the sum under it unless it can stand beside."""
        table = 6 + bool(self.lab.settings.slip)
        return table + self.lab.planner.in_place + (0 if width > WIDE + 6 else 3 + self.by_rounds)

    def board(self) -> Markings:
        lab, planner = self.lab, self.lab.planner
        markings = self.markings(lab.world.shown(self.values))
        markings.valueless = planner.valueless
        if self.shows("arrows"):
            markings.arrows, markings.route = planner.arrows, lab.planned_route()
        if self.shows("microscope") or self.shows("cursor"):
            markings.cursor = lab.cursor
        if self.shows("microscope") and (state := lab.cursor_state) >= 0:
            neighbours = set(lab.map_world.neighbour[state].tolist()) - {state}
            markings.inks = dict.fromkeys(neighbours, "gold bold")
        if planner.states_done:
            newest = int(planner.turns[planner.states_done - 1])
            markings.inks = {**markings.inks, newest: "on:#ffc857 on_bright"}
        if self.sweeping < 1 and self.shows("values"):
            markings.flows, markings.progress = self._flows(), self.sweeping
        return markings

    def _flows(self) -> Flows:
        """They show the best moves, so without the arrows only the microscope's can be seen."""
        lab = self.lab
        earlier, pairs = flows_of(lab.planner, one_state=self.progress("square") < 1)
        if not (self.shows("arrows") or lab.planner.at_random):
            told = self.shows("microscope") and self.shows("verdict")
            pairs = [pair for pair in pairs if told and pair[1] == lab.cursor_state]
        return Flows(lab.world.shown(earlier), pairs)

    def _microscope(self, width: int, height: int) -> Block:
        lab, state = self.lab, self.lab.cursor_state
        if state < 0:
            words = tr("{square} is a wall.", square=lab.looking_at())
        elif lab.map_world.exits[state]:
            words = tr(
                "{square} is an exit. The walk ends here, so it is worth {worth:g}.",
                square=lab.looking_at(),
                worth=lab.microscope(state).shared_reward,
            )
        elif not lab.map_world.standing[state]:
            words = tr("Nobody stays on {square}, so it has no value.", square=lab.looking_at())
            words = f"{described(lab.layout, *lab.cursor)} {words}"
        else:
            return self.microscope(state, width, height)
        return wrap(words, width)

    def compared(self, update: Update) -> Floats:
        return MoveSums(self.lab, update, judged=True).averages

    def arithmetic(self, update: Update, width: int, height: int) -> Block:
        return MoveSums(self.lab, update, self.shows("verdict")).draw(width, height)


class GridQValues(GridPlan):
    def about(self) -> str:
        return f"{self.about_q()} {tr('A solid arrow marks the chosen move.')}"

    def board(self) -> Markings:
        markings = super().board()
        if self.shows("values"):
            markings.q = self.lab.world.shown(self.lab.planner.q_values)
        return markings


class GridWalk(MapView[Grid], WalkView[Grid]):
    ending: ClassVar = phrase("An exit!")
    again: ClassVar = ("move", phrase("Any arrow starts a new walk."))

    def about(self) -> str:
        return tr(
            "Steer the robot to an exit. ↯ marks a slip. A reward that comes t moves later "
            "counts γᵗ times."
        )

    def keys(self) -> list[Key]:
        steer = arrows(tr("walk"), lambda way: self.page.act("move", to=way), "move")
        return [steer, *self.walk_keys()]

    def motion_seconds(self, action: str) -> float:
        walk = self.lab.walk
        return seconds_for(walk.last_step, walk.state) if action in ("step", "move") else 0

    def draw(self, width: int, height: int) -> Block:
        walk, top = self.lab.walk, self.top(width)
        markings = solved(self) if self.shows_answer else self.markings()
        markings.walker, markings.step, markings.progress = (
            walk.state,
            walk.last_step,
            self.striding,
        )
        if not markings.route:
            markings.route, markings.route_colour = walk.trail, "good"
        title = tr("This walk") if height > 24 else ""
        panels = Panels(self.if_shown("ledger", self.ledger, title), None, lambda _: LEDGER_ROWS)
        return top + self.arrange(markings, panels, width, height - len(top))

    def went(self, stride: Stride) -> str:
        if stride.action is None:
            return tr("exit")
        direction = self.lab.walk.direction(stride)
        slip = "" if direction == stride.action else f" ↯{ARROWS[direction]}"
        return ARROWS[stride.action] + slip

    def remark(self, stride: Stride) -> str:
        events = self.lab.map_world.events(stride.source, self.lab.walk.direction(stride))
        return events[-1] if events else ""


class GridEditor(EditorView[Grid]):
    def opened(self) -> None:
        self.page.runner.run(self.lab.planner.solve())

    def backdrop(self) -> Markings:
        return solved(self)

    def warning(self) -> str:
        return self.lab.trouble()


def solved(view: MapView[Grid]) -> Markings:
    """The true values and best moves, once they are known."""
    lab, truth = view.lab, view.lab.planner.truth
    markings = view.markings(lab.world.shown(truth.values) if truth else None)
    if truth and view.shows("arrows"):
        markings.arrows, markings.route = truth.best, lab.solved_route()
    markings.valueless = lab.planner.valueless
    return markings
