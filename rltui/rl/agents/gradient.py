"""The gradient bandit: preferences, not estimates. Sutton and Barto, section 2.8."""

import numpy as np
from numpy.random import Generator

from rltui.rl.agents.bandit import Bandit, Dials
from rltui.rl.averages import running_mean
from rltui.rl.choosing import draw
from rltui.rl.softmax import fill_softmax


class Gradient(Bandit):
    def __init__(self, arms: int, dials: Dials, rng: Generator) -> None:
        super().__init__(arms, dials, rng)
        self.h = np.zeros(arms)  # preferences
        self.chances = np.full(arms, 1 / arms)
        self.baseline = 0.0

    def choose(self) -> int:
        return draw(self.chances, self.rng)

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        """Above the baseline, this machine gains and the others lose."""
        if self.dials.baseline:
            self.baseline = running_mean(self.baseline, self.t, reward)
        push = self.push(reward)
        for other in range(len(self.h)):
            self.h[other] -= push * self.chances[other]
        self.h[action] += push
        fill_softmax(self.chances, self.h, 1.0)
        self.count(action)

    def push(self, reward: float) -> float:
        return self.dials.alpha * (reward - self.baseline)
