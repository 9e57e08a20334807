"""What the agents that predict have in common: they follow a fixed policy, and learn its values."""

from numpy.random import Generator

from rltui.rl.agents.tabular import Dials
from rltui.rl.arrays import Floats
from rltui.rl.choosing import draw


class Predictor:
    def __init__(self, policy: Floats, guesses: Floats, dials: Dials, rng: Generator) -> None:
        self.policy = policy  # in each state, a chance for each action
        self.values = guesses.copy()
        self.dials = dials
        self.alpha = dials.alpha
        self.rng = rng

    def act(self, state: int) -> int:
        """Follow the policy. Nothing that it learns changes what it does."""
        return draw(self.policy[state], self.rng)

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        raise NotImplementedError

    def end_episode(self) -> None:
        """Only an agent that has been waiting has anything to do here."""

    def update(self, state: int, target: float) -> None:
        """Move V(state) a fraction α of the way to the target."""
        error = target - self.values[state]
        self.values[state] += self.alpha * error
