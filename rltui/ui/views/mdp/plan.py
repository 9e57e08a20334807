"""Watching a plan being made on any world."""

from functools import partial

from rltui.common.language import tr
from rltui.labs.mdp.lab import Mdp
from rltui.ui.drawing.lines import Block
from rltui.ui.keys import Key, out_of_footer
from rltui.ui.views.mdp.arranging import Panel, arrange
from rltui.ui.views.mdp.base import MdpView
from rltui.ui.views.mdp.hints import hinted
from rltui.ui.views.planning import SweepView
from rltui.ui.views.states import Board, Depiction
from rltui.ui.views.view import ViewHost

CHART_ROWS = 8
AROUND_THE_SUMS = 3
"""The microscope's title, rule and result."""


class PlanView(MdpView, SweepView[Mdp]):
    def __init__(self, lab: Mdp, page: ViewHost) -> None:
        super().__init__(lab, page)
        self.board = Board(page, lambda state: page.act("look", state=lab.world.states[state]))

    def about(self) -> str:
        return tr(
            "Each state shows its value, the return to expect from there. In the diagram, a dot "
            "is an action, and its arrows are its outcomes, each with its chance and reward; ★ "
            "marks the best. A sweep updates every state from the values of those it leads to. "
            "Turning a setting shows the new answer at once; r goes back to sweep 0."
        )

    @property
    def focus(self) -> int:
        return self.lab.cursor

    def keys(self) -> list[Key]:
        looking = [*self._board_keys(), *self.action_keys(self.lab.cursor)]
        return self.sweep_keys(out_of_footer(looking))

    def _board_keys(self) -> list[Key]:
        return self.board.keys(self.lab.world, self.lab.cursor)

    def draw(self, width: int, height: int) -> Block:
        room, mdp, panels = height - len(self.top(width)), self.lab.world.mdp, []
        if self.shows("microscope"):
            sums = min(int((mdp.allowed[:100] + mdp.count[:100]).sum(axis=1).max()), 100)
            rows = sums + AROUND_THE_SUMS + self.by_rounds
            microscope = self.still(partial(self.microscope, self.lab.cursor))
            panels.append(Panel("microscope", microscope, rows, 3))
        if self.shows("chart"):
            panels.append(Panel("chart", self.chart, CHART_ROWS, 2, optional=True))
        body = arrange(self, self.board, self.picture(), panels, width, room)
        return hinted(self, self._board_keys(), width) + body

    def picture(self) -> Depiction:
        lab, planner = self.lab, self.lab.planner
        best = planner.best if planner.settled else planner.arrows
        return Depiction(
            self.world,
            self.values if self.shows("values") else None,
            best=best if self.shows("arrows") else None,
            valueless=planner.valueless,
            cursor=lab.cursor if self.shows("microscope") or self.shows("cursor") else None,
            inks=self.flashes(),
            flow=planner.just_read if self.sweeping < 1 and self.shows("values") else None,
            is_policy=planner.by_rounds and not planner.settled,
        )


class QView(PlanView):
    def about(self) -> str:
        return self.about_q()

    def picture(self) -> Depiction:
        picture = super().picture()
        picture.q = self.lab.planner.q_values
        return picture
