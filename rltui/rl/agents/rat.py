"""A rat, which learns what each action brings at once, and never looks ahead."""

import numpy as np
from numpy.random import Generator

from rltui.rl.arrays import Floats
from rltui.rl.choosing import draw
from rltui.rl.softmax import softmax

TEMPERATURE = 0.1


class Rat:
    def __init__(self, rate: float, rng: Generator) -> None:
        self.worth = np.zeros((2, 2))  # by state and action
        self.rate = rate
        self.rng = rng

    def act(self, state: int) -> int:
        return draw(self.urges(state), self.rng)

    def urges(self, state: int) -> Floats:
        """The better pressing or waiting has been, the likelier it is."""
        return softmax(self.worth[state], TEMPERATURE)

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        """Move the action's worth a little toward what it just brought."""
        self.worth[state, action] += self.rate * (reward - self.worth[state, action])

    def end_episode(self) -> None:
        """Life in the box has no end."""
