"""What the views of `mdp` share: Gymnasium's numbers, explained."""

from rltui.labs.mdp.lab import Mdp
from rltui.ui.drawing.lines import Block
from rltui.ui.views.planning.view import PlanningView
from rltui.ui.views.states.meanings import captioned, meaning
from rltui.worlds.world import World


class MdpView(PlanningView[Mdp]):
    @property
    def world(self) -> World:
        return captioned(self.lab.world, self.lab.settings)

    @property
    def focus(self) -> int:
        raise NotImplementedError

    def top(self, width: int) -> Block:
        return super().top(width) + meaning(self.lab.world, self.lab.settings, self.focus, width)
