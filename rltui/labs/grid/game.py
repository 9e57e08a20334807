"""The planning game on a map."""

from typing import Any

from numpy.random import Generator

from rltui.common.work import Work
from rltui.labs.grid.walks import MapWalk
from rltui.labs.lab import action
from rltui.labs.planning.lab import PlanningLab
from rltui.labs.planning.modes import Plan, PlanningMode, QValues, Walking
from rltui.labs.planning.settings import GridSettings
from rltui.labs.world.editing import Editing
from rltui.labs.world.maplab import MapLab, Move


class Edit(Editing[Any], PlanningMode):
    """The map is solved again after every change."""


class GridGame(PlanningLab[GridSettings], MapLab[GridSettings]):
    name = "grid"
    settings_type = GridSettings
    default_scene = "classic"
    mode_types = (Plan, QValues, Walking, Edit)
    walk: MapWalk

    def new_walk(self, rng: Generator) -> MapWalk:
        return MapWalk(self.map_world, rng)

    @property
    def state_in_view(self) -> int:
        return self.cursor_state if self.cursor_state >= 0 else self.layout.start

    @action
    def square(self) -> Work[None]:
        """Update one square, in reading order; the last one completes the sweep."""
        yield from self.planner.forward_one_state()
        self.cursor = self.layout.square(self.planner.upcoming)

    @action
    def move(self, to: Move) -> Work[None]:
        """Steer the walker. After an exit, a move begins a new walk."""
        return self.steer(self.action_named(to))
