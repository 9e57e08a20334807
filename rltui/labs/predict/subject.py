"""What is to be predicted: a world, a policy in it, and that policy's true values."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rltui.common.work import Work
from rltui.labs.predict.settings import PredictSettings
from rltui.labs.world.reports import choosing
from rltui.labs.world.tables import shared_world
from rltui.numerics.jobs import frozen
from rltui.numerics.truth import true_solution
from rltui.rl.arrays import Floats, Ints
from rltui.worlds.world import World, starting_anywhere


class Truth(NamedTuple):
    values: Floats
    """NaN where a state has none."""
    causes: Ints
    measured: Ints
    """The states that an error is taken over: those that have a value, and aren't terminal."""


class Subject:
    """Its numbers are the MDP's own."""

    def __init__(self, world: World, policy: str, random_starts: bool) -> None:
        self.world = world
        self.ongoing = choosing(world)
        """By state: whether it isn't terminal."""
        self.mdp = world.played
        if random_starts:
            self.mdp = starting_anywhere(self.mdp, self.ongoing)
        self.truth: Truth | None = None
        self._at_random = policy == "random"
        allowed = self.mdp.allowed
        self.policy: Floats = frozen(allowed / np.maximum(allowed.sum(axis=1, keepdims=True), 1))
        """By state and action. The best policy takes its place once the world is solved."""

    def solve(self) -> Work[Truth]:
        if self.truth is None:
            found = yield from true_solution(self.world.mdp, self._at_random)
            if not self._at_random:
                chosen = np.arange(self.policy.shape[1]) == found.policy[:, None]
                self.policy = frozen(chosen.astype(float))
            measured = np.flatnonzero(self.ongoing & (found.causes == 0))
            self.truth = Truth(frozen(found.values.copy()), found.causes, frozen(measured))
        return self.truth

    def guesses(self, initial: float) -> Floats:
        return np.where(self.ongoing, self.world.shown(float(initial)), 0.0)


_shared = lru_cache(maxsize=2)(Subject)


def subject_of(settings: PredictSettings) -> Subject:
    """Settings that differ only in how they learn share one, so that it is solved only once."""
    return _shared(shared_world(settings), settings.policy, settings.random_starts)
