"""Thompson sampling: imagine a plausible average for each machine, and pull the best of those."""

from math import inf, sqrt

import numpy as np
from numpy.random import Generator

from rltui.rl.agents.bandit import COINS, Bandit, Dials
from rltui.rl.choosing import greedy


class Thompson(Bandit):
    def __init__(self, arms: int, dials: Dials, rng: Generator) -> None:
        super().__init__(arms, dials, rng)
        self.guesses = np.zeros(arms)

    def choose(self) -> int:
        for action in range(len(self.q)):
            self.guesses[action] = self.imagine(self.q[action], self.n[action])
        return greedy(self.guesses, self.rng)

    def imagine(self, mean: float, count: int) -> float:
        """Draw a chance of heads that fits the coins won and lost so far."""
        won = mean * count
        lost = COINS * count - won
        return COINS * self.rng.beta(1 + won, 1 + lost)


class GaussianThompson(Thompson):
    """For bell-curve machines."""

    def imagine(self, mean: float, count: int) -> float:
        """One payout strays by about 1, so a mean of n strays by 1 / √n."""
        if count == 0:
            return inf  # it could pay anything, so it comes first
        return self.rng.normal(mean, 1 / sqrt(count))
