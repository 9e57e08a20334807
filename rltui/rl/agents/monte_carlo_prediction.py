"""Monte Carlo prediction, at every visit: Sutton and Barto, sections 5.1 and 6.1."""

from numpy.random import Generator

from rltui.rl.agents.predictor import Predictor
from rltui.rl.agents.tabular import Dials
from rltui.rl.arrays import Floats
from rltui.rl.returns import Step


class MonteCarloPrediction(Predictor):
    steps: list[Step]

    def __init__(self, policy: Floats, guesses: Floats, dials: Dials, rng: Generator) -> None:
        super().__init__(policy, guesses, dials, rng)
        self.steps = []
        self.ahead = 0.0

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        """Only take notes. It guesses at what lies ahead only if the episode is cut short."""
        self.steps.append((state, action, reward))
        self.ahead = 0.0 if terminated else self.values[next_state]

    def end_episode(self) -> None:
        """Walk back from the end. Each step's target is all that really followed it."""
        earned = self.ahead
        while self.steps:
            state, _, reward = self.steps.pop()
            earned = reward + self.dials.gamma * earned
            self.update(state, earned)
