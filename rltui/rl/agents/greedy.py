"""Greedy: all exploiting, and no exploring. Sutton and Barto, section 2.2."""

from rltui.rl.agents.bandit import Bandit
from rltui.rl.choosing import greedy


class Greedy(Bandit):
    def choose(self) -> int:
        return greedy(self.q, self.rng)
