"""Monte Carlo control, at every visit: Sutton and Barto, section 5.4."""

from numpy.random import Generator

from rltui.rl.agents.tabular import Dials, TabularAgent
from rltui.rl.arrays import Bools
from rltui.rl.choosing import epsilon_greedy
from rltui.rl.returns import Step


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
        """Only take notes."""
        self.steps.append((state, action, reward))
        self.last_state, self.terminated = next_state, terminated

    def end_episode(self) -> None:
        """Walk back from the end. Each step's target is all that really followed it."""
        self.ahead = 0.0
        if not self.terminated:  # it was cut short, so the rest has to be a guess
            self.ahead = self.q[self.last_state, self.act(self.last_state)]
        earned = self.ahead
        while self.steps:
            state, action, reward = self.steps.pop()
            earned = reward + self.dials.gamma * earned
            self.update(state, action, earned)
