"""What the planning labs share: the Bellman update on a known world, and walks to test it."""

from typing import TypeVar

from numpy.random import Generator

from rltui.common.work import Work
from rltui.labs.lab import action
from rltui.labs.planning.microscope import Update
from rltui.labs.planning.modes import PlanningMode, Walking
from rltui.labs.planning.planner import Planner
from rltui.labs.planning.settings import STARTING_OVER, GridSettings, MdpSettings
from rltui.labs.planning.walks import Crowd, Walk
from rltui.labs.settings import Settings
from rltui.labs.world.lab import WorldLab
from rltui.worlds.maps.world import MapWorld

P = TypeVar("P", bound=GridSettings | MdpSettings)


class PlanningGame(WorldLab[P]):
    mode: PlanningMode

    def reset(self) -> None:
        super().reset()
        self.planner = self.new_planner()
        self.mode_of(Walking).reset()

    def new_planner(self, watch_policy: bool = True) -> Planner:
        settings, naive = self.settings, not isinstance(self.world, MapWorld)
        return Planner(self.world.mdp, settings.method, settings.in_place, watch_policy, naive)

    def new_walk(self, rng: Generator) -> Walk:
        return Walk(self.world, rng)

    @property
    def state_in_view(self) -> int:
        """The cursor's state."""
        raise NotImplementedError

    def adapt(self, before: P) -> Work[None]:
        self.reset()
        if Settings.differences(self.settings, before).keys() & STARTING_OVER:
            return self.mode.enter()
        return self.mode.follow_knob()

    def restart(self, seed: int | None = None) -> Work[None]:
        super().restart(seed)
        return self.mode.enter()

    @property
    def walk(self) -> Walk:
        return self.mode_of(Walking).walk

    @property
    def crowd(self) -> Crowd | None:
        return self.mode_of(Walking).crowd

    @property
    def start_has_value(self) -> bool:
        """Whether the world has been solved, and every place to start from has a value."""
        starts = self.world.mdp.start > 0
        return self.planner.truth is not None and not self.planner.valueless[starts].any()

    @property
    def has_several_starts(self) -> bool:
        return bool((self.world.mdp.start > 0).sum() > 1)

    def true_value_of(self, state: int) -> float:
        assert self.planner.truth is not None
        return self.world.shown(float(self.planner.truth.values[state]))

    def microscope(self, state: int) -> Update:
        return Update(self.world, self.planner, state)

    def steer(self, action: int) -> Work[None]:
        self.switch_to(Walking).steer(action)
        return self.planner.solve()

    @action
    def back(self) -> Work[None]:
        """One sweep back; or, in a sweep that is half done, one update."""
        return self.planner.back()

    @action
    def walks(self) -> Work[None]:
        """Send 1,000 walkers along the best policy."""
        return self.switch_to(Walking).send_crowd()
