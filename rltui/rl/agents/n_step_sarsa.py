"""n-step SARSA: Sutton and Barto, section 7.2."""

from numpy.random import Generator

from rltui.rl.agents.sarsa import UNDECIDED, Sarsa
from rltui.rl.agents.tabular import Dials
from rltui.rl.arrays import Bools
from rltui.rl.returns import Step, discounted_return


class NStepSarsa(Sarsa):
    waiting: list[Step]
    """The last few steps, which haven't been updated yet."""

    def __init__(self, allowed: Bools, dials: Dials, rng: Generator) -> None:
        super().__init__(allowed, dials, rng)
        self.waiting = []
        self.ahead = 0.0

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        """A step waits for n real rewards, and then counts on the next action, as SARSA does."""
        self.waiting.append((state, action, reward))
        self.ahead = 0.0
        if not terminated:
            self.next_action = self.choose(next_state)
            self.ahead = self.q[next_state, self.next_action]
        while len(self.waiting) >= self.dials.n:
            self.update_oldest()

    def end_episode(self) -> None:
        """No more rewards are coming, so the last steps make do with fewer."""
        while self.waiting:
            self.update_oldest()
        self.next_action = UNDECIDED

    def update_oldest(self) -> None:
        target = discounted_return(self.waiting, self.ahead, self.dials.gamma)
        state, action, _ = self.waiting.pop(0)
        self.update(state, action, target)
