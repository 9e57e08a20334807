"""The planning lab."""

from functools import partial

import numpy as np

from rltui.common.language import tr
from rltui.labs.grid.lab import Grid
from rltui.labs.grid.words import MOST_NAMED_ON_SCREEN
from rltui.ui.drawing.lines import Block, Line, Span, indent, number, spread, width_of, wrap
from rltui.ui.keys import Key, arrows
from rltui.ui.views.grid import panels
from rltui.ui.views.grid.cells import Picture
from rltui.ui.views.grid.mapview import MapView
from rltui.ui.views.view import FLAT_OUT

MOST_FLASHED = 2000


class GridView(MapView[Grid]):
    def about(self) -> str:
        return {
            "plan": tr(
                "Each square shows its value, the return to expect from there, and its best "
                "moves. A sweep updates every square from its neighbours' values. Turning a "
                "setting shows the new answer at once; r goes back to sweep 0."
            ),
            "q": tr(
                "Each move's Q-value: the return to expect if you make that move and then do your "
                "best. A solid arrow marks the best."
            ),
            "walk": tr(
                "Steer the walker (@) to an exit. ↯ marks a slip. A reward that comes t moves "
                "later counts γᵗ times."
            ),
            "edit": self.editor_about(),
        }[self.lab.mode]

    def opened(self) -> None:
        self.page.runner.run(self.lab.planner.solve())

    def paces(self) -> tuple[tuple[float, ...], float] | None:
        return None if self.lab.mode == "edit" else ((1, 2, 4, 12, 60, FLAT_OUT), 2)

    def keys(self) -> list[Key]:
        lab = self.lab
        if lab.mode == "edit":
            return self.editor_keys()
        if lab.mode == "walk":
            return [
                arrows(tr("walk"), lambda way: self.page.act("move", to=way), "move"),
                self.key(
                    "space enter", tr("new walk") if lab.walk.over else tr("best move"), "step"
                ),
                self.key("a", tr("1,000 walks"), "walks"),
            ]
        step = tr("sweep")
        if lab.settings.method == "policy":
            step = tr("improve") if lab.phases() % 2 else tr("evaluate")
        cursor, *zoom = self.cursor_keys()
        by_square = [self.key("enter", tr("one square"), "square")] * (
            lab.settings.method != "policy"
        )
        return [
            self.key("space", step, "step"),
            self.key("backspace", tr("rewind"), "back"),
            *zoom,
            cursor,
            *by_square,
        ]

    def draw(self, width: int, height: int) -> Block:
        lab = self.lab
        top: Block = [spread([" ", *self._status()], [*self.knob_line(), " "], width)]
        if width_of(top[0]) > width:
            top = [[" ", *self._status()]]
        if lab.mode in ("plan", "q") and not self.shows("sweeps"):
            top = [spread([], [*self.knob_line(), " "], width)]
        if lab.planner.diverges or lab.planner.frame.shortcut:
            top += indent(wrap(Span(lab.outcome(MOST_NAMED_ON_SCREEN), "bad"), width - 2))
        room = height - len(top)
        if lab.mode == "edit":
            return top + self.arrange(self._solved_picture(), self.editor_panel, None, width, room)
        if lab.mode == "walk":
            ledger = partial(panels.ledger, self) if self.shows("ledger") else None
            return top + self.arrange(self._walk_picture(), ledger, None, width, room)
        microscope = partial(panels.microscope, self) if self.shows("microscope") else None
        plot = partial(panels.change_chart, self) if self.shows("chart") else None
        return top + self.arrange(self._plan_picture(), microscope, plot, width, room)

    def _status(self) -> Line:
        lab, frame = self.lab, self.lab.planner.frame
        if lab.mode == "edit":
            return [
                Span(tr("Editing {square}", square=lab.looking_at()), "bold"),
                Span(f"   {lab.layout.width}×{lab.layout.height}", "dim"),
            ]
        if lab.mode == "walk":
            so_far = tr("return {value}", value=number(lab.walk_return())) * self.shows(
                "discounting"
            )
            again = " " + tr("Any arrow starts a new walk.") if self.page.allows("move") else ""
            over = tr("An exit!") + again if lab.walk.over else ""
            return [
                Span(tr("Moves: {moves}", moves=lab.walk.moves), "bold"),
                "   " + so_far if so_far else "",
                "   ",
                Span(over, "gold"),
            ]
        sweep = (
            tr("Round {n:,}", n=lab.sweeps())
            if lab.settings.method == "policy"
            else tr("Sweep {n:,}", n=lab.sweeps())
        )
        if lab.settled() and frame.shortcut:
            news = Span(tr("solved directly"), "bold")
        elif lab.settled():
            news = Span(tr("✓ settled"), "good bold")
        elif lab.squares_done:
            news = Span(
                tr(
                    "+ {done} of {count} squares",
                    done=lab.squares_done,
                    count=lab.oldworld.size - 1,
                )
            )
        elif not frame.number:
            news = Span(tr("every value starts at 0"), "dim")
        elif frame.switched is not None:
            news = Span(tr("improved: {count} arrows turned", count=frame.switched))
        elif frame.policy is not None:
            news = Span(tr("evaluated these arrows"))
        else:
            news = Span(
                tr(
                    "largest change {change}",
                    change=number(frame.change, 3 if frame.change > 1e-3 else 7),
                )
            )
        return [Span(sweep, "bold"), "   ", news]

    def _plan_picture(self) -> Picture:
        lab, frame = self.lab, self.lab.planner.frame
        unevaluated = lab.planner.valueless & (frame.policy is not None)
        picture = self.picture(np.where(unevaluated, np.nan, lab.values))
        picture.valueless = lab.planner.valueless
        picture.arrows = lab.arrows.T if self.shows("arrows") else None
        picture.q = lab.q_values.T if lab.mode == "q" else None
        inks = {}
        if self.shows("microscope"):
            picture.cursor = lab.cursor
            if (state := lab.cursor_state) >= 0:
                inks = dict.fromkeys(
                    set(lab.oldworld.neighbour[:, state].tolist()) - {state}, "gold bold"
                )
        elif self.shows("cursor"):
            picture.cursor = lab.cursor
        if lab.squares_done:
            inks[lab.squares_done - 1] = "flash"
        elif self.moving("step", "square") > 1 and lab.oldworld.size < MOST_FLASHED:
            inks |= dict.fromkeys(
                np.flatnonzero(abs(frame.values - frame.earlier) > 5e-4).tolist(), "flash"
            )
        picture.inks = inks
        return picture

    def _solved_picture(self) -> Picture:
        lab, truth = self.lab, self.lab.planner.truth
        picture = self.picture(truth.values if truth else None)
        if truth and self.shows("arrows"):
            picture.arrows = truth.best.T
        picture.cursor, picture.valueless = lab.cursor, lab.planner.valueless
        return picture

    def _walk_picture(self) -> Picture:
        lab = self.lab
        picture = (
            self._solved_picture() if lab.planner.frame.arrived or lab.crowd else self.picture()
        )
        picture.cursor, picture.walker = None, lab.walk.state
        picture.inks = dict.fromkeys(lab.walk.visited, "lit")
        return picture
