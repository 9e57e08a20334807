"""Going about a map: one real move taken apart, and the route that arrows mark out."""

from typing import NamedTuple

from rltui.rl.arrays import Bools
from rltui.worlds.maps.world import MapWorld


class Step(NamedTuple):
    source: int
    aimed: int
    gone: int
    """The direction that it really took."""
    entered: int
    """Where it ended, before any fall sent the walker back."""
    teleported: bool
    fell: bool

    @property
    def slipped(self) -> bool:
        return self.gone != self.aimed


def step_of(world: MapWorld, state: int, move: int, outcome: int) -> Step:
    gone = world.direction(state, move, outcome)
    entered = int(world.moves.entered[state, gone])
    teleported = bool(world.layout.landing[state] >= 0)
    return Step(state, move, gone, entered, teleported, fell=not world.standing[entered])


def route_by(world: MapWorld, arrows: Bools) -> list[int]:
    """From the start to an exit, if nothing slips. Empty if the arrows loop or leave it open."""
    visited, state = dict[int, None](), world.layout.start
    while not world.exits[state]:
        ways = arrows[state].tolist()
        undecided = all(ways) and world.layout.landing[state] < 0
        if state in visited or undecided or not any(ways):
            return []
        visited[state] = None
        state = int(world.neighbour[state, ways.index(True)])
    return [*visited, state]
