"""The upper confidence bound: Sutton and Barto, section 2.7."""

from math import inf, log, sqrt

import numpy as np
from numpy.random import Generator

from rltui.rl.agents.bandit import Bandit, Dials
from rltui.rl.arrays import Floats
from rltui.rl.choosing import greedy


class UCB(Bandit):
    def __init__(self, arms: int, dials: Dials, rng: Generator) -> None:
        super().__init__(arms, dials, rng)
        self.bounds = np.full(arms, inf)

    def choose(self) -> int:
        return greedy(self.upper_bounds(), self.rng)

    def upper_bounds(self) -> Floats:
        """Each estimate plus a bonus for doubt. Untried machines lead."""
        ln_t = log(max(self.t, 1))
        for action in range(len(self.q)):
            if self.n[action] > 0:
                bonus = self.dials.c * sqrt(ln_t / self.n[action])
                self.bounds[action] = self.q[action] + bonus
        return self.bounds
