"""Pulling at random: all exploring, and no exploiting."""

from rltui.rl.agents.bandit import Bandit
from rltui.rl.choosing import roll_die


class Blind(Bandit):
    def choose(self) -> int:
        return roll_die(len(self.q), self.rng)
