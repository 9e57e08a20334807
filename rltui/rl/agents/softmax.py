"""Softmax: explore, but favour the machines that look promising."""

import numpy as np
from numpy.random import Generator

from rltui.rl.agents.bandit import Bandit, Dials
from rltui.rl.choosing import draw
from rltui.rl.softmax import fill_softmax


class Softmax(Bandit):
    def __init__(self, arms: int, dials: Dials, rng: Generator) -> None:
        super().__init__(arms, dials, rng)
        self.chances = np.zeros(arms)

    def choose(self) -> int:
        fill_softmax(self.chances, self.q, self.dials.tau)
        return draw(self.chances, self.rng)
