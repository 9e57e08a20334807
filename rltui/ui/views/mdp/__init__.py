"""The planning lab on any world."""

from functools import cached_property

from rltui.common.language import tr
from rltui.labs.mdp.lab import Mdp
from rltui.labs.planning.modes import Plan, QValues, Walking
from rltui.ui.drawing.lines import Block, beside, stack
from rltui.ui.keys import Key, digits
from rltui.ui.views.planning import SweepView, WalkView
from rltui.ui.views.states import Board, Picture

PANEL_WIDTH = 38


class MdpPlan(SweepView[Mdp]):
    @cached_property
    def board(self) -> Board:
        return Board(self.page, lambda s: self.page.act("look", state=self.lab.world.states[s]))

    def about(self) -> str:
        return tr("A sweep updates every state from the values of those that it may lead to.")

    def keys(self) -> list[Key]:
        lab = self.lab
        looking = self.board.keys(lab.world, lab.cursor)
        return [*self.sweep_keys(looking), *self.action_keys(lab.cursor)]

    def picture(self) -> Picture:
        lab, planner = self.lab, self.lab.planner
        values = self.values if self.shows("values") else None
        best = planner.arrows if self.shows("arrows") else None
        return Picture(lab.world, values, None, best, None, planner.valueless, lab.cursor)

    def draw(self, width: int, height: int) -> Block:
        top = self.top(width)
        room, side = height - len(top), max(PANEL_WIDTH, width // 3)
        board = self.part("board", self.board.draw(self.picture(), width - side - 3, room))
        panel = self.microscope(self.lab.cursor, side, room)
        chart = self.chart(side, room - len(panel) - 1)
        return top + beside(board, stack(panel, chart, height=room), gap=1)


class MdpQValues(MdpPlan):
    def picture(self) -> Picture:
        picture = super().picture()
        picture.q = self.lab.planner.q_values
        return picture


class MdpWalk(WalkView[Mdp]):
    @cached_property
    def board(self) -> Board:
        return Board(self.page)

    def about(self) -> str:
        return tr("Choose actions. A reward that comes t moves later counts γᵗ times.")

    def keys(self) -> list[Key]:
        world = self.lab.world
        names = [world.actions[a] for a in world.mdp.allowed[self.lab.walk.state].nonzero()[0]]
        choose = digits(
            tr("action"), len(names), lambda n: self.page.act("move", action=names[n - 1]), "move"
        )
        return [*([choose] if names else []), *self.walk_keys()]

    def draw(self, width: int, height: int) -> Block:
        top, picture = self.top(width), Picture(self.lab.world, walker=self.lab.walk.state)
        room = height - len(top)
        board = self.part("board", self.board.draw(picture, width - PANEL_WIDTH - 3, room))
        return top + beside(board, self.ledger(PANEL_WIDTH, room), gap=1)


VIEWS = {Plan: MdpPlan, QValues: MdpQValues, Walking: MdpWalk}
