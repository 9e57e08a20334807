"""Softmax: explore, but favour the machines that look promising."""

from rltui.rl.agents.bandit import Bandit
from rltui.rl.choosing import draw
from rltui.rl.softmax import softmax


class Softmax(Bandit):
    def choose(self) -> int:
        return draw(softmax(self.q, self.dials.tau), self.rng)
