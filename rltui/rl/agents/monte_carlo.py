"""Monte Carlo control, at every visit: Sutton and Barto, section 5.4."""

from numpy.random import Generator

from rltui.rl.agents.tabular import Dials, TabularAgent
from rltui.rl.arrays import Bools
from rltui.rl.choosing import epsilon_greedy
from rltui.rl.returns import Step

MOST_NOTES = 1000
"""Or a policy that loops would never be corrected, and a world with no end never learned."""


class MonteCarlo(TabularAgent):
    steps: list[Step]

    def __init__(self, allowed: Bools, dials: Dials, rng: Generator) -> None:
        super().__init__(allowed, dials, rng)
        self.steps = []
        self.last_state, self.terminated = 0, False
        self.ahead = 0.0

    def act(self, state: int) -> int:
        return epsilon_greedy(self.q[state], self.dials.epsilon, self.rng)

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        """Take notes, until the episode ends or the notebook is full."""
        self.steps.append((state, action, reward))
        self.last_state, self.terminated = next_state, terminated
        if len(self.steps) == MOST_NOTES:
            self.look_back()

    def end_episode(self) -> None:
        if self.steps:
            self.look_back()

    def look_back(self) -> None:
        """Walk back from the end. Each step's target is all that really followed it."""
        self.ahead = 0.0
        if not self.terminated:  # the rest wasn't seen, so it has to be a guess
            self.ahead = self.q[self.last_state, self.act(self.last_state)]
        earned = self.ahead
        while self.steps:
            state, action, reward = self.steps.pop()
            earned = reward + self.dials.gamma * earned
            self.update(state, action, earned)
