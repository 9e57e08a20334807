"""What the agents that keep a table of Q-values have in common."""

from dataclasses import dataclass
from math import inf

import numpy as np
from numpy.random import Generator

from rltui.rl.arrays import Bools, Floats


@dataclass(frozen=True)
class Dials:
    """Each is the setting of that name."""

    alpha: float
    epsilon: float
    gamma: float
    shrink_alpha: bool = False
    n: int = 1
    planning: int = 0
    average: bool = False


class TabularAgent:
    """Every Q starts at 0, or at −∞ for an action that isn't allowed."""

    def __init__(self, allowed: Bools, dials: Dials, rng: Generator) -> None:
        self.q = new_q_table(allowed)
        self.updates = np.zeros(allowed.shape, dtype=np.int64)
        self.dials = dials
        self.rng = rng

    def act(self, state: int) -> int:
        raise NotImplementedError

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        raise NotImplementedError

    def end_episode(self) -> None:
        """Most agents have nothing to do here."""

    def update(self, state: int, action: int, target: float) -> None:
        """Move Q(state, action) a fraction α of the way to the target."""
        alpha = self.step_size(state, action)
        self.q[state, action] += alpha * (target - self.q[state, action])
        self.updates[state, action] += 1

    def step_size(self, state: int, action: int) -> float:
        return step_size_after(self.updates[state, action], self.dials)


def step_size_after(updates: int, dials: Dials) -> float:
    """α may shrink as an action is tried, so that luck averages out."""
    if dials.average:
        return 1 / (updates + 1)
    if dials.shrink_alpha:
        return 5 * dials.alpha / (5 + dials.alpha * updates)
    return dials.alpha


def new_q_table(allowed: Bools) -> Floats:
    q = np.where(allowed, 0.0, -inf)
    q[~allowed.any(axis=1)] = 0  # a terminal state is worth 0
    return q
