"""The planning lab on a map."""

from typing import ClassVar

from rltui.common.language import phrase, tr
from rltui.labs.grid.lab import Grid
from rltui.labs.planning.microscope import Update
from rltui.labs.planning.walks import Stride
from rltui.rl.arrays import Floats
from rltui.ui.drawing.lines import Block, wrap
from rltui.ui.keys import Key, arrows
from rltui.ui.views.grid.cells import Picture
from rltui.ui.views.grid.editor import EditorView
from rltui.ui.views.grid.legend import described
from rltui.ui.views.grid.mapview import MapView
from rltui.ui.views.grid.panels import MoveSums
from rltui.ui.views.planning import SweepView, WalkView
from rltui.worlds.maps.world import ARROWS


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
        microscope = self._microscope if self.shows("microscope") else None
        chart = self.chart if self.shows("chart") else None
        return top + self.arrange(self.board(), microscope, chart, width, height - len(top))

    def panel_height(self, width: int) -> int:
        return super().panel_height(width) + self.by_rounds

    def board(self) -> Picture:
        lab, planner = self.lab, self.lab.planner
        picture = self.picture(lab.world.shown(self.values))
        picture.valueless = planner.valueless
        picture.arrows = self.lab.planner.arrows if self.shows("arrows") else None
        if self.shows("microscope") or self.shows("cursor"):
            picture.cursor = lab.cursor
        neighbours: set[int] = set()
        if self.shows("microscope") and (state := lab.cursor_state) >= 0:
            neighbours = set(lab.map_world.neighbour[state].tolist()) - {state}
        picture.inks = dict.fromkeys(neighbours, "gold bold") | self.flashes()
        return picture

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
        return self.part("microscope", wrap(words, width))

    def compared(self, update: Update) -> Floats:
        return MoveSums(self.lab, update, judged=True).averages

    def arithmetic(self, update: Update, width: int, height: int) -> Block:
        return MoveSums(self.lab, update, self.shows("verdict")).draw(width, height)


class GridQValues(GridPlan):
    def about(self) -> str:
        return f"{self.about_q()} {tr('A solid arrow marks the chosen move.')}"

    def board(self) -> Picture:
        picture = super().board()
        picture.q = self.lab.world.shown(self.lab.planner.q_values)
        return picture


class GridWalk(MapView[Grid], WalkView[Grid]):
    ending: ClassVar = phrase("An exit!")
    again: ClassVar = ("move", phrase("Any arrow starts a new walk."))

    def about(self) -> str:
        return tr(
            "Steer the walker (@) to an exit. ↯ marks a slip. A reward that comes t moves later "
            "counts γᵗ times."
        )

    def keys(self) -> list[Key]:
        steer = arrows(tr("walk"), lambda way: self.page.act("move", to=way), "move")
        return [steer, *self.walk_keys()]

    def draw(self, width: int, height: int) -> Block:
        walk, top = self.lab.walk, self.top(width)
        picture = solved(self) if self.shows_answer else self.picture()
        picture.walker, picture.inks = walk.state, dict.fromkeys(walk.visited, "lit")
        ledger = self.ledger if self.shows("ledger") else None
        return top + self.arrange(picture, ledger, None, width, height - len(top))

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

    def backdrop(self) -> Picture:
        return solved(self)

    def warning(self) -> str:
        return self.lab.trouble()


def solved(view: MapView[Grid]) -> Picture:
    """The true values and best moves, once they are known."""
    lab, truth = view.lab, view.lab.planner.truth
    picture = view.picture(lab.world.shown(truth.values) if truth else None)
    if truth and view.shows("arrows"):
        picture.arrows = truth.best
    picture.valueless = lab.planner.valueless
    return picture
