"""Monte Carlo that explores only at the start of an episode: after Sutton and Barto, section 5.3.

A random move later on would spoil the returns of the moves before it. This needs a world in which
every state can come first, as in blackjack.
"""

from rltui.rl.agents.monte_carlo import MonteCarlo
from rltui.rl.choosing import epsilon_greedy


class ExploringStarts(MonteCarlo):
    def act(self, state: int) -> int:
        """Only the first move may be random. After that it does its best."""
        epsilon = self.dials.epsilon if len(self.steps) == 0 else 0.0
        return epsilon_greedy(self.q[state], epsilon, self.rng)
