"""n-step TD: Sutton and Barto, section 7.1."""

from numpy.random import Generator

from rltui.rl.agents.predictor import Predictor
from rltui.rl.agents.tabular import Dials
from rltui.rl.arrays import Floats
from rltui.rl.returns import Step, discounted_return


class NStepPrediction(Predictor):
    waiting: list[Step]
    """The last few steps, which haven't been updated yet."""

    def __init__(self, policy: Floats, guesses: Floats, dials: Dials, rng: Generator) -> None:
        super().__init__(policy, guesses, dials, rng)
        self.waiting = []
        self.ahead = 0.0

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        """A step waits for n real rewards, and then counts on a guess at the rest, as TD does."""
        self.waiting.append((state, action, reward))
        self.ahead = 0.0 if terminated else self.values[next_state]
        if len(self.waiting) == self.dials.n:
            self.update_oldest()

    def end_episode(self) -> None:
        """No more rewards are coming, so the last steps make do with fewer."""
        while self.waiting:
            self.update_oldest()

    def update_oldest(self) -> None:
        target = discounted_return(self.waiting, self.ahead, self.dials.gamma)
        state, _, _ = self.waiting.pop(0)
        self.update(state, target)
