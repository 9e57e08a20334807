"""ε-greedy: Sutton and Barto, section 2.2."""

from rltui.rl.agents.bandit import Bandit
from rltui.rl.choosing import epsilon_greedy


class EpsilonGreedy(Bandit):
    def choose(self) -> int:
        return epsilon_greedy(self.q, self.dials.epsilon, self.rng)
