"""A walk on a map, where moves slip, and an exit's prize is collected on arriving."""

from numpy.random import Generator

from rltui.labs.planning.walks import Stride, Walk
from rltui.labs.world.steps import Step, step_of
from rltui.rl.loop import Agent
from rltui.worlds.maps.world import MapWorld


class MapWalk(Walk):
    world: MapWorld

    def __init__(self, world: MapWorld, rng: Generator) -> None:
        super().__init__(world, rng)
        self.slips = 0
        self.last_step: Step | None = None
        self._collect_prize()

    def move(self, walker: Agent) -> None:
        super().move(walker)
        source, action, outcome, *_ = self.strides[-1]
        self.last_step = step_of(self.world, source, action or 0, outcome)
        self.slips += self.last_step.slipped
        self._collect_prize()

    @property
    def trail(self) -> list[int]:
        """The squares of its latest moves, since it last fell."""
        trail = [self.state]
        for stride in reversed(self.strides):
            entered = self.world.moves.entered[stride.source, self.direction(stride)]
            if not self.world.standing[entered]:
                break
            trail += [stride.source] * (stride.source != trail[-1])
        return trail[::-1]

    def direction(self, stride: Stride) -> int:
        """The way that a move really went."""
        return self.world.direction(stride.source, stride.action or 0, stride.outcome)

    def _collect_prize(self) -> None:
        self.over = bool(self.world.exits[self.state])
        leaving = int(self.world.mdp.first[self.state, 0])
        if self.over and self.world.mdp.reward[leaving]:
            self._earn(None, leaving)
