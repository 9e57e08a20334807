"""n-step TD: Sutton and Barto, section 7.1."""

import numpy as np
from numpy.random import Generator

from rltui.rl.agents.predictor import Predictor
from rltui.rl.agents.tabular import Dials
from rltui.rl.arrays import Floats


class NStepPrediction(Predictor):
    def __init__(self, policy: Floats, guesses: Floats, dials: Dials, rng: Generator) -> None:
        super().__init__(policy, guesses, dials, rng)
        # The steps that await their update, each with its rewards so far, in a ring of n places.
        self.states = np.zeros(dials.n, int)
        self.earned = np.zeros(dials.n)
        self.newest = self.waiting = 0
        self.discounts = np.array([dials.gamma**delay for delay in range(dials.n + 1)], float)
        self.ahead = 0.0

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        """A step waits for n real rewards, and then counts on a guess at the rest, as TD does."""
        n = len(self.states)
        self.newest += 1
        if self.newest >= n:  # the waiting steps sit in a ring
            self.newest = 0
        self.states[self.newest] = state
        self.earned[self.newest] = 0.0
        self.waiting += 1
        if reward != 0:  # every waiting step earns it, discounted by how long ago that step was
            for delay in range(self.waiting):
                self.earned[self.newest - delay] += self.discounts[delay] * reward
        self.ahead = 0.0 if terminated else self.values[next_state]
        if self.waiting == n:
            self.update_oldest()

    def end_episode(self) -> None:
        """No more rewards are coming, so the last steps make do with fewer."""
        while self.waiting > 0:
            self.update_oldest()

    def update_oldest(self) -> None:
        oldest = self.newest - self.waiting + 1  # below 0, it counts back from the end
        target = self.earned[oldest] + self.discounts[self.waiting] * self.ahead
        self.update(self.states[oldest], target)
        self.waiting -= 1
