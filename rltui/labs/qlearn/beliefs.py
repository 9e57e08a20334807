"""What a Q-table says: values, favourite actions, and where they lead."""

from functools import cached_property

import numpy as np

from rltui.labs.world.reports import choosing
from rltui.numerics.routes import ending_policy, moves_to_end
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.worlds.maps.world import MapWorld
from rltui.worlds.world import World


class Beliefs:
    """Its numbers are the MDP's own. Make a new one whenever the table changes."""

    def __init__(self, world: World, q: Floats) -> None:
        self.world, self.q = world, q
        if isinstance(world, MapWorld):  # an agent is told an exit's prize as it arrives
            prizes = world.mdp.reward[world.mdp.first[:, :1]]
            self.q = np.where(world.exits[:, None], prizes, q)

    @cached_property
    def _first_best(self) -> Ints:
        best: Ints = self.q.argmax(axis=1)
        return best

    @cached_property
    def values(self) -> Floats:
        return self.q[np.arange(len(self.q)), self._first_best]

    @cached_property
    def policy(self) -> Ints:
        """Of tied actions, one that gets somewhere. A tie at 0 is more likely sheer ignorance."""
        learned = self.favourites & ((self.values != 0) & choosing(self.world))[:, None]
        if learned.sum(axis=1).max() < 2:
            return self._first_best
        return ending_policy(self.world.mdp, learned | self.marked(self._first_best))

    def marked(self, policy: Ints) -> Bools:
        return np.asarray(np.arange(self.q.shape[1]) == policy[:, None])

    @cached_property
    def favourites(self) -> Bools:
        return np.asarray((self.q == self.values[:, None]) & self.world.mdp.allowed)

    @cached_property
    def stranded(self) -> Bools:
        """The states from which the policy never reaches an end, not even by luck."""
        return (moves_to_end(self.world.mdp, self.marked(self.policy)) < 0) & choosing(self.world)

    @property
    def reaches_end(self) -> bool:
        """Whether it can, from every start."""
        return not self.stranded[self.world.mdp.start > 0].any()


class Yardstick:
    """The true values, for us to measure agents by. They never see them."""

    def __init__(self, world: World, values: Floats, causes: Ints) -> None:
        self.values, self.causes = values, causes
        self.measured: Bools = choosing(world) & (causes == 0)

    def error(self, beliefs: Beliefs) -> float | None:
        """The mean distance from the true values, over the states that have a choice and one."""
        if not self.measured.any():
            return None
        return float(abs(beliefs.values - self.values)[self.measured].mean())
